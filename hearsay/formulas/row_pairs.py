"""Whether two lists that were taken from rows, and meet item by item, have their rows in the same order."""

import re
from collections import Counter
from collections.abc import Sequence

from hearsay.core.findings import Problem
from hearsay.formulas.values import Rows

# These number the rows as they stand, so they agree whatever the order.
_POSITION = re.compile(r"|#|unnamed.*|index|idx|rank|pos(?:ition)?|no\.?|row|line", re.IGNORECASE)
_NO_LABEL = re.compile(r"[-+]?[0-9]*[.,][0-9]+(?:e[-+]?[0-9]+)?%?|true|false|none|nan|", re.IGNORECASE)


def check_rows(first: Rows, second: Rows) -> None:
    """The rows pair up if the labels that agree tell them apart. They do not if a label has another order."""
    if first.origin == second.origin:
        return
    agreeing, doubt = list[Sequence[str]](), ""
    for name in filter(set(_label_fields(second)).__contains__, _label_fields(first)):
        ones, others = (list(map(str, rows.column(name))) for rows in (first, second))
        if len(ones) != len(others):
            return
        if ones == others:
            agreeing.append(ones)
            if len(set(zip(*agreeing, strict=True))) == len(ones):
                return
        elif not doubt and _are_out_of_step(ones, others):
            doubt = name
    if doubt:
        message = f"two lists meet item by item, but their rows differ in `{doubt}`"
        raise Problem("ambiguous", message, "sort both alike in the files; to pair them in this order, write `x[:]`")


def _label_fields(rows: Rows) -> list[str]:
    return [
        name
        for name, value in rows.other_fields().items()
        if type(value) in (str, int) and not (_POSITION.fullmatch(name) or _NO_LABEL.fullmatch(str(value)))
    ]


def _are_out_of_step(ones: Sequence[str], others: Sequence[str]) -> bool:
    """The same labels in another order, or names of which only some are in both. Counts may overlap by chance."""
    first, second = Counter(ones), Counter(others)
    are_names = len(first) == len(second) == len(ones) and not ones[0].lstrip("-").isdigit()
    return first == second or (are_names and not first.keys().isdisjoint(second))
