"""Merged cells, and pandas in Excel, write a label only in the first of its rows."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

_BLANK = ("", None)


def row_left_out(labels: Sequence[object], picked: Iterable[int]) -> int | None:
    """A row under a picked one, whose blank label may mean the same as above. A lone gap is only a gap."""
    last = len(labels) - 1
    row = next((at + 1 for at in picked if at < last and labels[at + 1] in _BLANK and labels[at] not in _BLANK), None)
    gaps = (label not in _BLANK and below in _BLANK for label, below in pairwise(labels))
    return row if row and sum(gaps) > 1 else None
