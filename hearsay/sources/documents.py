"""Structured sources as dicts, lists, tables and scalars, with a way from any value to its place."""

import math
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from hearsay.core.figures import Figure, Number, lone_figure
from hearsay.core.findings import Place, Problem
from hearsay.core.units import converts, unit_at, unit_of_keys
from hearsay.sources.columns import RECORDS, DataTable, Row
from hearsay.sources.columns import Repeated as Repeated
from hearsay.sources.reading import value_and_unit

if TYPE_CHECKING:
    from hearsay.sources.items import Items

Trail = tuple[str | int, ...]  # the keys and indices that lead to a value

UNIT_FIELDS = {"unit", "Unit", "UNIT", "units", "Units", "time_unit", "timeUnit", "scoreUnit"}


class Document(ABC):
    has_bad_rows = False
    stores_truths = True  # or else the words `true` and `false` stand for them

    def __init__(self, root: object) -> None:
        """`root` holds dicts, lists and scalars. It, or each of its values, may be a `DataTable`."""
        self.root = root
        self.lists: dict[tuple[str, ...], Items] = {}  # by the steps to them: a bound table's cells all filter one list

    @cached_property
    def data(self) -> object:
        """The content with each table as a list of dicts."""
        if type(self.root) is dict:
            return {key: value.records() if type(value) is DataTable else value for key, value in self.root.items()}
        return self.root.records() if type(self.root) is DataTable else self.root

    @abstractmethod
    def locate(self, trail: Trail) -> Place: ...

    def near_key(self, record: Mapping[str, object], key: str) -> str | None:
        """The record's key that differs from this one in Unicode form only, or for a column in case and spaces."""
        if type(record) is not Row:
            return None if key.isascii() else next((own for own in record if composed(own) == composed(key)), None)
        names = [name for name in record if folded(name) == folded(key)]
        if len(names) > 1:
            place = self.locate(())
            raise Problem("ambiguous", f"two columns of `{place.path}` fit `{key}`", "write its exact case", place)
        return names[0] if names else None

    def is_plain(self, trail: Trail) -> bool:
        """Whether text such as `1.250`, here and in the rest of this column, is the number that Python reads."""
        return True

    def check_row(self, trail: Trail) -> None:  # noqa: B027
        """Raises if the record on this trail is malformed. It is called only if `has_bad_rows`."""

    def check_count(self) -> None:  # noqa: B027
        """Raises if it is in doubt where the records start."""

    def number(self, value: object, trail: Trail) -> Number | None:
        """A value as a number. Text counts where it is one figure; true, null and NaN do not."""
        if type(value) is str:
            figure = self._stated(value, trail)
            value = value_and_unit(value.strip(), figure)[0] if figure and not figure.bound else None
        if type(value) is int or (type(value) is float and math.isfinite(value)):
            return value
        return None

    def figure(self, text: str, trail: Trail) -> Figure | None:
        return lone_figure(text)

    def unit(self, value: object, trail: Trail) -> str:
        """The unit that a value's own text states, else a field beside it, else the keys that lead to it."""
        own = self.own_unit(value, trail)
        return self.unit_around(trail) if own is None else own

    def own_unit(self, value: object, trail: Trail) -> str | None:
        if type(value) is str and not value.replace(".", "").isdigit() and (figure := self._stated(value, trail)):
            own = value_and_unit(value.strip(), figure)[1]
            if own or (value.strip()[-1].isalpha() and not figure.scale):
                return own
        return None

    def unit_around(self, trail: Trail) -> str:
        node: Any = self.root
        records = [node] if trail and type(node) in RECORDS else []
        for key in trail[:-1]:
            if type(node := node[key]) in RECORDS:
                records.append(node)
        record: Mapping[str, object] = records[-1] if records else {}
        keys = (*trail, *_second_line(record, trail[-1])) if type(record) is Row else trail
        of_keys = unit_of_keys(keys, lambda key: any(key in each for each in records))
        for name in UNIT_FIELDS & record.keys():
            beside = unit_at(str(record[name]).strip())
            # A record's `unit` does not speak for a field that counts something else: `size_bytes` beside `unit: ms`.
            if beside and (converts(beside, of_keys) or not unit_of_keys(trail[-1:], record.__contains__)):
                return beside
        return of_keys

    def _stated(self, text: str, trail: Trail) -> Figure | None:
        return self.figure(text, trail) or lone_figure(text, clocks=True)


def _second_line(row: Row, name: str | int) -> list[str]:
    """A column's name and the words under it, where the header goes on in a row of units."""
    below = row.table.cell(0, name) if row.index and type(name) is str and name in row else None
    return [f"{name} {below}"] if type(below) is str and not any(map(str.isdigit, below)) else []


def label_of(value: object) -> str:
    if isinstance(value, bool) or value is None:
        return {True: "true", False: "false", None: "null"}[value]
    return composed(str(value).strip())


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


@lru_cache(maxsize=10_000)
def folded(name: str) -> str:
    return " ".join(composed(name).casefold().split())


def unparsable(format_name: str, place: Place, detail: str) -> Problem:
    return Problem("bad-source", f"`{place.path}` is not valid {format_name} at line {place.line}", detail, place)
