"""Structured sources as plain dicts, lists and scalars, with a way from any value to its place."""

import math
import unicodedata
from abc import ABC, abstractmethod
from typing import Any

from hearsay.core.figures import Figure, Number, lone_figure
from hearsay.core.findings import Place, Problem
from hearsay.core.units import converts, unit_at, unit_of_keys
from hearsay.sources.reading import value_and_unit

Trail = tuple[str | int, ...]  # the keys and indices that lead to a value
Selected = tuple[object, Trail]

_UNIT_FIELDS = {"unit", "Unit", "UNIT", "units", "Units", "time_unit", "timeUnit", "scoreUnit"}


class Repeated:
    """Stands for the value of a key that is given twice."""


class Document(ABC):
    def __init__(self, data: object) -> None:
        self.data = data
        # Caches for pointers, keyed by the steps to a list: its items with their keys, and its items grouped by a key.
        self.lists: dict[str, tuple[list[Selected], set[str]]] = {}
        self.groups: dict[tuple[str, str], dict[object, list[int]]] = {}

    @abstractmethod
    def locate(self, trail: Trail) -> Place: ...

    def near_key(self, record: dict[str, object], key: str) -> str | None:
        """The record's key that differs from this one in Unicode form only."""
        return None if key.isascii() else next((own for own in record if composed(own) == composed(key)), None)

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
        if type(value) is str and not value.replace(".", "").isdigit() and (figure := self._stated(value, trail)):
            own = value_and_unit(value.strip(), figure)[1]
            if own or (value.strip()[-1].isalpha() and not figure.scale):
                return own
        record: dict[str, object] = {}
        node: Any = self.data
        for key in trail:
            record, node = node if type(node) is dict else record, node[key]
        of_keys = unit_of_keys(trail)
        for name in _UNIT_FIELDS & record.keys():
            beside = unit_at(str(record[name]).strip())
            # A record's `unit` does not speak for a field that counts something else: `size_bytes` beside `unit: ms`.
            if beside and (converts(beside, of_keys) or not unit_of_keys(trail[-1:])):
                return beside
        return of_keys

    def _stated(self, text: str, trail: Trail) -> Figure | None:
        return self.figure(text, trail) or lone_figure(text, clocks=True)


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def unparsable(format_name: str, place: Place, detail: str) -> Problem:
    return Problem("bad-source", f"`{place.path}` is not valid {format_name} at line {place.line}", detail, place)
