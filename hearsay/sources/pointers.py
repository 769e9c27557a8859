"""Pointers: JSON Pointer, with `key=value` filters and names on lists."""

import re

from hearsay.core import limits
from hearsay.core.figures import Number
from hearsay.core.findings import Problem, nearest
from hearsay.formulas.quantities import Form
from hearsay.sources.documents import Document, Repeated, Selected, Trail, composed
from hearsay.sources.reading import Reading
from hearsay.sources.targets import Target, unescape_step

# Text such as `3.0` or `1e-05`, which a filter also matches by value. `1.10` and `007` match only as text.
_PRINTED_FLOAT = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(?:\.0|(?:\.[0-9]+)?[eE][-+][0-9]{1,2})")


def read_numbers(document: Document, target: Target) -> Reading:
    items, is_list = Selection(document, target).select()
    numbers: list[Number] = []
    for value, trail in items:
        number = document.number(value, trail)
        if number is None:
            raise _no_number(document, target, value, trail, is_list)
        numbers.append(number)
    units = [document.unit(*item) for item in items]
    forms = list(map(Form, units)) if any(units) else ()
    return Reading(target, numbers, lambda index: document.locate(items[index][1]), is_list, forms=forms)


def read_labels(document: Document, target: Target) -> tuple[list[str], Reading]:
    items, _ = Selection(document, target).select()
    for value, trail in items:
        if isinstance(value, dict):
            raise _no_number(document, target, value, trail, False)
    return [label_of(value) for value, _ in items], Reading(target, (), lambda _: document.locate(items[0][1]))


def label_of(value: object) -> str:
    if isinstance(value, bool) or value is None:
        return {True: "true", False: "false", None: "null"}[value]
    return composed(str(value).strip())


class Selection:
    """Follows a pointer. Once it has passed through a list, each step applies to every item that is left."""

    def __init__(self, document: Document, target: Target) -> None:
        self.document = document
        self.target = target
        self.visited = 0

    def select(self) -> tuple[list[Selected], bool]:
        items: list[Selected] = [(self.document.data, ())]
        is_list = False
        steps = self.target.steps
        for depth, step in enumerate(steps):
            value, trail = items[0]
            if not is_list and type(value) is not list:
                items = [self._field(value, trail, unescape_step(step))]
            elif (index := _index(step)) is not None and (indexed := self._indexed(items, index)):
                items = indexed
            else:
                items, is_list = self._each(items, steps[:depth], step), True
        if is_list or type(items[0][0]) is list:
            return self._spread(items), True
        return items, False

    def _indexed(self, items: list[Selected], index: int) -> list[Selected]:
        """Index into each selected list, or else pick one of the selected items. Empty if the digits are a key."""
        lists = [(value, trail) for value, trail in items if type(value) is list]
        if len(lists) == len(items) and all(index < len(value) for value, _ in lists):
            return [(value[index], (*trail, index)) for value, trail in lists]
        if any(type(value) is dict and str(index) in value for value, _ in self._spread(items)[:1]):
            return []
        if not lists and index < len(items):
            return [items[index]]
        shortest, trail = min(lists, key=lambda item: len(item[0])) if lists else (items, items[0][1])
        help = f"the list has {len(shortest):,} items, counted from 0"
        raise self._problem("bad-selector", f"has no item {index}", help, trail)

    def _spread(self, items: list[Selected]) -> list[Selected]:
        """The items, with every list among them replaced by its own items."""
        while any(type(value) is list for value, _ in items):
            spread: list[Selected] = []
            for value, trail in items:
                if type(value) is not list:
                    spread.append((value, trail))
                    continue
                self.visited += len(value)
                if self.visited > limits.SELECTED_VALUES or len(trail) > limits.NESTING:
                    message = f"selects over {limits.SELECTED_VALUES:,} values, or lists over {limits.NESTING} deep"
                    raise Problem("bad-source", f"`{self.target}` {message}")
                if not value:
                    raise self._problem("bad-selector", "meets an empty list", "", trail)
                spread += [(item, (*trail, index)) for index, item in enumerate(value)]
            items = spread
        return items

    def _each(self, items: list[Selected], steps_before: list[str], step: str) -> list[Selected]:
        # A table's cells all filter one list, so the list is grouped once for each key.
        before = "/".join(["", *steps_before])
        if before not in self.document.lists:
            spread = self._spread(items)
            self.document.lists[before] = spread, {key for value, _ in spread if type(value) is dict for key in value}
        items, keys = self.document.lists[before]
        if "=" not in step or unescape_step(step) in keys:
            return [self._field(value, trail, unescape_step(step)) for value, trail in items]
        key, wanted = (unescape_step(part) for part in step.split("=", 1))
        if (before, key) not in self.document.groups:
            self.document.groups[before, key] = self._grouped(items, key)
        groups = self.document.groups[before, key]
        indices = sorted({*groups.get(label_of(wanted), []), *groups.get(_number(wanted), [])})
        if not indices:
            help = nearest(wanted, map(str, groups), f"values of {key}")
            raise self._problem("bad-selector", f"has no item with {key}={wanted}", help, items[0][1])
        return [items[index] for index in indices]

    def _grouped(self, items: list[Selected], key: str) -> dict[object, list[int]]:
        """The items' indices by their value of `key`. Numbers match by value, text as text: `007` is not `7`."""
        groups: dict[object, list[int]] = {}
        for index, (value, trail) in enumerate(items):
            if type(value) is dict and (key in value or self.document.near_key(value, key) is not None):
                label = self._field(value, trail, key)[0]
                if not isinstance(label, dict | list):
                    groups.setdefault(label if type(label) in (int, float) else label_of(label), []).append(index)
                if type(label) is str and _PRINTED_FLOAT.fullmatch(label):
                    groups.setdefault(float(label), []).append(index)
        if not groups:
            self._field(*items[0], key)
        return groups

    def _field(self, record: object, trail: Trail, key: str) -> Selected:
        if type(record) is not dict:
            raise self._problem("bad-selector", f"reaches a single value before `{key}`", "", trail)
        own = key if key in record else self.document.near_key(record, key)
        if own is None:
            raise self._problem("bad-selector", f"finds no key `{key}`", nearest(key, record, "keys"), trail)
        if record[own] is Repeated:
            raise self._problem("ambiguous", f"meets `{key}` twice", "rename one of the two", (*trail, own))
        return record[own], (*trail, own)

    def _problem(self, code: str, message: str, help: str, trail: Trail) -> Problem:
        return Problem(code, f"`{self.target}` {message}", help, self.document.locate(trail))


def _index(step: str) -> int | None:
    return int(step) if step.isascii() and step.isdigit() and len(step) < 10 and str(int(step)) == step else None


def _number(text: str) -> Number | None:
    try:
        return int(text) if text.isdigit() else float(text)
    except ValueError:
        return None


def _no_number(document: Document, target: Target, value: object, trail: Trail, is_list: bool) -> Problem:
    if isinstance(value, dict):
        message, help = "stops short of a number", nearest("", value, "keys")
    else:
        message = "has an item that is not a number" if is_list else "is not a number"
        help = f"the value is `{label_of(value)[:60]}`" if label_of(value) else "the value is empty"
    return Problem("bad-selector", f"`{target}` {message}", help, document.locate(trail))
