"""Columns of labels, such as a split or a generator, compared as people mean them."""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from hearsay.scoring.scores import Integers, Mask

GroupLabel = str | float
_DECIMAL = re.compile(r"[+-]?\d+(?:[.,]\d*)?(?:e[+-]?\d+)?", re.ASCII | re.IGNORECASE)
_PLAIN_NUMBER = re.compile(r"(?![+-]?(?:0\d|[1-9]\d{0,2},\d{3}$))" + _DECIMAL.pattern, _DECIMAL.flags)


def as_decimal(label: str) -> float | None:
    return float(label.replace(",", ".")) if _DECIMAL.fullmatch(label) else None


def fold(label: object) -> str:
    """A label without letter case and stray spaces. `1.0` is `1`, while `007` and `1.10` stay as they are."""
    text = " ".join(unicodedata.normalize("NFC", str(label)).casefold().split())
    number = as_decimal(text) if "." in text or "," in text else None
    return str(int(number)) if number is not None and number.is_integer() else text


def typed(cells: Sequence[object]) -> Sequence[object]:
    """Numbers, or true and false, where every cell is one; else text. `007` and `1,234` are not surely numbers."""
    texts = {cell: str(cell).strip() for cell in dict.fromkeys(cells)}
    meanings: dict[object, object] = dict(texts)
    if all(text.lower() in ("true", "false") for text in texts.values()):
        meanings = {cell: text.lower() == "true" for cell, text in texts.items()}
    elif all(_PLAIN_NUMBER.fullmatch(text.replace("−", "-")) for text in texts.values()):
        meanings = {
            cell: int(text) if text.isdigit() else as_decimal(text.replace("−", "-")) for cell, text in texts.items()
        }
    return [meanings[cell] for cell in cells]


class Groups(NamedTuple):
    """A column's distinct labels as first spelled, in the order of their folded form, and each row's place in them."""

    labels: list[str]
    codes: Integers


def keys_of(ids: list[Hashable], per: Sequence[Groups]) -> list[Hashable]:
    """A key for each row: its id, with its folded label in each of the columns `per`."""
    columns = [np.array([fold(label) for label in labels], dtype=object)[codes].tolist() for labels, codes in per]
    return list(zip(ids, *columns, strict=True)) if per else ids


class Column:
    """One label for each row. The rows are grouped when something first asks."""

    def __init__(self, values: ArrayLike) -> None:
        self.values = values if isinstance(values, np.ndarray) else np.array(values, dtype=object)

    @cached_property
    def groups(self) -> Groups:
        values = self.values.tolist()
        folded = {value: fold(value) for value in dict.fromkeys(values)}
        spelling = {key: unicodedata.normalize("NFC", str(value).strip()) for value, key in reversed(folded.items())}
        places = {key: place for place, key in enumerate(sorted(spelling))}
        code_of = {value: places[key] for value, key in folded.items()}
        codes = np.fromiter(map(code_of.__getitem__, values), np.intp, len(values))
        return Groups([spelling[key] for key in places], codes)

    @cached_property
    def _codes(self) -> dict[str, int]:
        return {fold(label): code for code, label in enumerate(self.groups.labels)}

    def code(self, label: GroupLabel) -> int:
        """The group with this label, or -1. A number matches however the column writes it."""
        if isinstance(label, str | bool):
            return self._codes.get(fold(label), -1)
        codes = [code for key, code in self._codes.items() if as_decimal(key) == label]
        if len(codes) > 1:
            raise ValueError(f"several labels equal {label}: quote the one you mean")
        return codes[0] if codes else -1

    def is_reordering_of(self, other: "Column") -> bool:
        """Whether both give each row a name of its own, the same names in another order. Numbers may be ranks."""
        ours, theirs = self.values.tolist(), other.values.tolist()
        if ours == theirs or as_decimal(str(ours[0]).strip()) is not None:
            return False
        return len(names := set(ours)) == len(ours) == len(theirs) and names == set(theirs)

    def holds(self, labels: Iterable[GroupLabel]) -> Mask:
        """Which rows have one of these labels."""
        return np.isin(self.groups.codes, [self.code(label) for label in labels])
