"""The values that formulas work with, and how one kind stands in for another."""

import math
import sys
from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, cast

from hearsay.core.figures import Number
from hearsay.core.findings import Problem
from hearsay.formulas.live import NUMBER, TEXT, TRUTH, Live
from hearsay.scoring.primitives import list_primitive

_LARGEST = 1e308


class UnknownName(Problem):
    """A formula uses a name that its scope does not have."""


class NotANumber(ValueError):
    """Text stands where a number is needed."""


class TextForNumber(Problem):
    """A formula failed for that reason. If the text is a source's, that source has more to say."""


class SummaryRows(Problem):
    """A list holds both rows and their total. A formula may yet leave the total out."""

    key: str  # the column that names every row, if there is one
    labels: Sequence[str]


class Rows(NamedTuple):
    """The records that a list's items are a field of."""

    origin: object  # equal for two fields of the same records
    field: str
    last: Mapping[str, object]  # a sample. A Parquet file has read no other without its whole columns
    column: Callable[[str], Sequence[object]]

    def only(self, positions: Sequence[int]) -> "Rows":
        def column(name: str) -> Sequence[object]:
            return list(map(self.column(name).__getitem__, positions))

        return self._replace(origin=(self.origin, positions), column=column)


class ItemKeys(NamedTuple):
    """What tells a list's items apart: the names that wildcards and ranges matched, or else their records."""

    names: Callable[[], Sequence[str]] | None
    must_pair: bool = True  # false after a range or a slice, by which the author chose what to pair
    rows: Rows | None = None
    are_files: bool = False  # which stand in the order of their names


class Several(list[object]):
    """What a selector gives when it passes through a list. It acts as a number where all its items are equal."""

    item_keys: ItemKeys | None = None

    def keyed(self, item_keys: ItemKeys | None) -> "Several":
        self.item_keys = item_keys
        return self


def as_number(value: object) -> Number:
    """A live number passes as it is, since it has a number's operators."""
    if type(value) is float or type(value) is int:
        if not -_LARGEST < value < _LARGEST:
            raise ValueError("the result is not a finite number")
        return value
    if type(value) is bool:
        return int(value)
    if isinstance(value, Live) and value.kind != TEXT:
        return cast("Number", value if value.kind == NUMBER else value.record("lookup", value, True, 1, False, 0))
    if isinstance(value, Several):
        return as_number(one_of(value))
    if (simple := plain(value)) is not value:
        return as_number(simple)
    if flaw := getattr(value, "flaw", None):  # a record, a table or a position
        raise flaw()
    raise (NotANumber if type(value) is str else ValueError)(f"expected a number, not {kind_of(value)}")


def as_whole(value: object, complaint: str = "an index must be a whole number") -> int:
    if isinstance(number := as_number(value), Live):
        raise ValueError("a slice needs a list, and ends that do not depend on an input")
    if number != int(number):
        raise ValueError(complaint)
    return int(number)


def as_numbers(value: object) -> list[Number]:
    """A list of numbers, from a list, a mapping's values or one number."""
    value = plain(value)
    items = value.values() if isinstance(value, Mapping) else value if isinstance(value, list) else [value]
    kinds = set(map(type, items))
    if kinds == {bool}:
        return list(bytes(cast("list[bool]", items)))  # several times faster than `int` on each
    # A sum that is finite has only finite terms, which spares a call for each item of a long list.
    if kinds <= {int, float} and -_LARGEST < sum(map(abs, numbers := cast("list[Number]", list(items)))) < _LARGEST:
        return numbers
    return [as_number(item) for item in items]


def are_truths(value: object) -> bool:
    return isinstance(value, list) and set(map(type, value)) == {bool}


def one_of(values: Several) -> object:
    if places := {value.place for value in values if isinstance(value, Live)}:
        if len(places) > 1:
            raise ValueError("the selector gives values that differ, where one is needed")
    elif any(value != values[0] for value in values):
        help = "narrow the selector with `key=value` or a phrase, or take them as a list: `= mean(x)`, `= last(x)`"
        raise Problem("ambiguous", f"the selector gives {len(values):,} values that differ, where one is needed", help)
    return values[0]


def as_truth(value: object) -> bool:
    if isinstance(value, Live) and value.kind == TRUTH:
        return cast("bool", value)
    if isinstance(value, list) and any(isinstance(item, Live) for item in value):
        return list_primitive("all", all)([as_truth(item) for item in value])
    verdict = truth_of(value)
    if verdict is None:
        raise ValueError(f"expected true or false, not {kind_of(value)}")
    return verdict


def truth_of(value: object) -> bool | None:
    """A truth value, or that of a verdict such as a gate's. A list of truths must be true throughout."""
    if are_truths(value):
        return all(cast("list[bool]", value))
    verdict = plain(getattr(value, "holds", value))
    return verdict if isinstance(verdict, bool) else None


def plain(value: object) -> object:
    """NumPy's scalars and arrays, other numbers and bare tuples, as Python's own numbers and lists."""
    if type(value) is tuple:
        return [plain(item) for item in value]
    if (numpy := sys.modules.get("numpy")) and isinstance(value, numpy.generic | numpy.ndarray):
        return value.tolist()
    return float(value) if type(value).__name__ in ("Decimal", "Fraction") and hasattr(value, "__float__") else value


def field_names(value: object) -> list[str]:
    """The fields of a cost or of a function's result. Nothing else of an object is open to formulas."""
    names = getattr(type(value), "_fields", None) or getattr(type(value), "__dataclass_fields__", ())
    return [name for name in names if not name.startswith("_")]


def significant(number: Number) -> Number:
    """A number without binary float error: 15 significant digits, unless it is an integer."""
    if isinstance(number, Live):
        return number.record("significant", number)
    return float(f"{number:.15g}") if isinstance(number, float) and not number.is_integer() else number


def kind_of(value: object) -> str:
    if isinstance(value, Live):
        return value.kind
    if isinstance(value, bool):
        return TRUTH
    if hasattr(value, "flaw"):
        return str(value)
    kinds = {int: "a number", float: "a number", str: "text", list: "a list", Several: "a list", type(None): "nothing"}
    name = kinds.get(type(value), f"a {type(value).__name__}")
    return f"{name} (its fields: {', '.join(field_names(value))})" if field_names(value) else name


def rough(value: Number) -> str:
    """Four significant digits, and every digit of a larger whole part."""
    if isinstance(value, int):
        return shown(value)
    return shown(float(f"{value:.4g}") if abs(value) < 1000 else round(value, 0))


def shown(value: object, most: int = 8) -> str:
    """A value for people to read, unrounded. Long lists are cut."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.15g}" if math.isfinite(value) else str(value)
    if isinstance(value, Several) and len(value) == 1:
        return shown(value[0])
    if isinstance(value, list | Mapping):
        parts = [
            f"{item}: {shown(value[item])}" if isinstance(value, Mapping) else shown(item, most)
            for item in islice(value, most)
        ]
        return f"[{', '.join(parts)}{f', … {len(value):,} in all' if len(value) > most else ''}]"
    return str(value)
