"""The facts of files with keys. Records in a list are told apart by the fields that make them unique."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise

from hearsay.core import limits
from hearsay.core.figures import find_figures
from hearsay.core.findings import Problem
from hearsay.core.groups import grouped
from hearsay.sources.documents import Document, Trail, label_of
from hearsay.sources.facts import HIDDEN, Fact, Step, file_step, nth_step
from hearsay.sources.pointers import TRUTHS
from hearsay.sources.reading import SEVERAL_FIGURES, value_and_unit
from hearsay.sources.targets import escape_step

Record = dict[str, object]

_NUMBER = re.compile(r"[-+]?[\d.,]*\d(?:e[-+]?\d+)?\s?%?|nan|null|none|n/a|true|false|[-~]|", re.IGNORECASE)
_WHOLE = re.compile(r"\d+(?:\.0)?")
_INCIDENTAL = re.compile(r"\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d|[0-9a-f]{12}|://")  # changes with each run
_LONGEST_LABEL = 160
_LONGEST_SERIES = 200  # the items of a longer list of numbers count only through their summaries
_MOST_ALIASES = 5
_MOST_GROUPINGS = 2
_TEXT, _REGULAR, _FIRST, _LAST_RESORT = range(4)  # how fit a field is to be a key, best first


def record_facts(path: str, document: Document) -> list[Fact]:
    walker = _FactWalker(path, document)
    walker.walk(document.data, (), (file_step(path, *_aliases(document.data)),))
    return walker.facts


class _FactWalker:
    def __init__(self, path: str, document: Document) -> None:
        self.facts: list[Fact] = []
        self._document = document
        self._too_many = Problem("bad-source", f"`{path}` holds over {limits.ADOPT_VALUES:,} values")
        self._visits = 0
        self._steps: dict[object, Step] = {}

    def walk(self, value: object, trail: Trail, steps: tuple[Step, ...]) -> None:
        self._visits += 1
        if self._visits > limits.ADOPT_VALUES or len(trail) > limits.NESTING:
            raise self._too_many
        if isinstance(value, dict):
            is_series = len({float if type(child) is int else type(child) for child in value.values()}) == 1
            for key, child in value.items():
                self.walk(child, (*trail, key), (*steps, self._key_step(key, child, "*" if is_series else None)))
        elif isinstance(value, list):
            if value and all(type(item) is dict for item in value):
                self._records(value, trail, steps)
                return
            for index, item in enumerate(value):
                step = _position(index) if len(value) <= _LONGEST_SERIES else HIDDEN
                self.walk(item, (*trail, index), (*steps, step))
        elif type(value) is bool or (not self._document.stores_truths and str(value).lower() in TRUTHS):
            self.facts.append(Fact(steps, TRUTHS[str(value).lower()]))
        elif type(value) is str and len(value) <= _LONGEST_LABEL and SEVERAL_FIGURES.match(value):
            for at, figure in enumerate(find_figures(value, "."), 1):
                part, unit = value_and_unit(value, figure)
                is_spread = value[: figure.digits_start].rstrip().endswith(("±", "+/-"))
                step = nth_step(steps[-1], at, is_spread=is_spread)
                self.facts.append(Fact((*steps[:-1], step), part, unit or self._document.unit_around(trail)))
        elif type(value) is not str or not value[:1].isalpha():
            with suppress(Problem):
                number = self._document.number(value, trail)
                if number is not None and abs(number) < 1e100:
                    self.facts.append(Fact(steps, number, self._document.unit(value, trail)))

    def _key_step(self, key: str, child: object, text_for_all: str | None, guards: tuple[str, str] = ("", "")) -> Step:
        """A guard is a filter that leaves out the records without this field: for one value, and for a summary."""
        aliases, text = tuple(_aliases(child)), escape_step(key)
        if (known := (key, aliases, text_for_all, guards)) not in self._steps:
            self._steps[known] = Step("key", text, (key, *aliases), guards[0] + text, text_for_all, guards[1] + text)
        return self._steps[known]

    def _records(self, records: list[Record], trail: Trail, steps: tuple[Step, ...]) -> None:
        if len(records) * len(records[0]) > limits.ADOPT_VALUES:
            raise self._too_many
        columns = {
            field: [label_of(record[field]) for record in records]
            for field in records[0]
            if all(type(record.get(field)) in (str, int, float, bool) for record in records)
        }
        keys, groupings = _key_fields(columns)
        filters = [_filters(field, columns, is_implied=field in groupings) for field in (*groupings, *keys)]
        filled = [[field for field, value in record.items() if value not in (None, "")] for record in records]
        holders = Counter(field for fields in filled for field in fields)
        alike = grouped((tuple(columns[key][index] for key in keys), index) for index in range(len(records)))
        for indices in alike.values():
            here = Counter(field for index in indices for field in filled[index])
            settings = _settings([records[index] for index in indices]) if len(indices) <= _LONGEST_SERIES else []
            for position, index in enumerate(indices):
                own = (*steps, *(each[index] for each in filters))
                for field in filled[index]:
                    if field in keys:
                        continue
                    guard = f"{escape_step(field)}=*/" * (holders[field] < len(records))
                    value, path = records[index][field], own
                    if here[field] > 1 or not keys:
                        path += (_position(position, settings[position]) if settings else HIDDEN,)
                    step = self._key_step(field, value, None, (guard * (here[field] == 1 < len(indices)), guard))
                    self.walk(value, (*trail, index, field), (*path, step))


def _position(index: int, name: str = "") -> Step:
    return Step("position", f"#{index}{name}", (name,) if name else (), str(index), "")


def _settings(records: list[Record]) -> list[str]:
    """What each record is known by, where no field tells them apart but an object of settings does."""
    for field in records[0] if len(records) > 1 else ():
        objects = [own for record in records if isinstance(own := record.get(field), dict)]
        if len(objects) == len(records) and all(type(value) in (str, int) for own in objects for value in own.values()):
            names = [" ".join(f"{key} {value}" for key, value in own.items()) for own in objects]
            if len(set(names)) == len(names) and max(map(len, names)) <= _LONGEST_LABEL:
                return names
    return [""] * len(records)


def _key_fields(columns: dict[str, list[str]]) -> tuple[list[str], list[str]]:
    """As few fields as tell the records apart, and other text fields that put them into groups."""
    ranks = {field: _rank(labels, is_first=not at) for at, (field, labels) in enumerate(columns.items())}
    ranked = sorted((field for field in columns if ranks[field] is not None), key=lambda field: ranks[field] or 0)
    if not ranked:
        return [], []
    size = len(columns[ranked[0]])

    def distinct(fields: list[str]) -> int:
        return len(set(zip(*(columns[field] for field in fields), strict=True))) or 1

    keys: list[str] = []
    count = 1
    for field in ranked:
        more = distinct([*keys, field]) if count < size else count
        if more > count:
            keys, count = [*keys, field], more
    if count < size:  # a field that may be a measurement is no key unless that tells all records apart
        keys = [field for field in keys if ranks[field] != _LAST_RESORT]
        count = distinct(keys)
    for field in keys[:-1]:
        if distinct(others := [key for key in keys if key != field]) == count:
            keys = others
    groupings: list[str] = []
    for field in ranked:
        if ranks[field] == _TEXT and 1 < (own := distinct([field])) <= size / 2 and len(groupings) < _MOST_GROUPINGS:
            is_twin = any(own == distinct([other]) == distinct([other, field]) for other in keys + groupings)
            groupings += [field] * (not is_twin)
    # A lone record is named too, so that its selector still works when a second one is added.
    return keys or [field for field in ranked[:1] if size == 1 and ranks[field] == _TEXT], groupings


def _rank(labels: list[str], *, is_first: bool) -> int | None:
    """Judged by the field's values alone. None is for measurements, which change while their record stays the same."""
    counts = Counter(labels)
    if any(len(label) > _LONGEST_LABEL or "\n" in label for label in counts):
        return None
    numbers = [label for label in counts if _NUMBER.fullmatch(label)]
    if len(numbers) <= len(counts) / 2:
        return _LAST_RESORT if "" in counts or any(map(_INCIDENTAL.search, counts)) else _TEXT
    if "" in counts or len(counts) == 1:
        return None
    if all(label.lower() in TRUTHS for label in counts):
        return _LAST_RESORT
    are_whole = all(map(_WHOLE.fullmatch, counts))
    is_grid = min(counts.values()) > 1 and min(counts.values()) * 2 > max(counts.values())
    if is_grid or (are_whole and all(float(one) <= float(other) for one, other in pairwise(labels))):
        return _REGULAR
    is_typed = are_whole or all(len(re.sub(r"e.*|\D", "", label.lower()).strip("0")) <= 2 for label in counts)
    return _FIRST if is_first and is_typed else _LAST_RESORT if are_whole and len(counts) <= len(labels) / 2 else None


def _filters(field: str, columns: dict[str, list[str]], *, is_implied: bool) -> list[Step]:
    """Each record's step. Fields that go one to one with this one, such as a display name, give it other names."""
    labels = columns[field]
    count = len(set(labels))
    is_numeric = all(map(_NUMBER.fullmatch, set(labels)))
    twins = [
        other
        for other, own in columns.items()
        if other != field
        and (all(map(_WHOLE.fullmatch, own)) if is_numeric else not any(map(_NUMBER.fullmatch, own)))
        and len(set(own)) == count == len(set(zip(labels, own, strict=True)))
    ][:_MOST_ALIASES]
    steps: dict[str, Step] = {}
    for index, label in enumerate(labels):
        if label not in steps:
            said = [(own, columns[own][index][:_LONGEST_LABEL]) for own in (field, *twins)]
            names = tuple(f"{own} {value}" if _NUMBER.fullmatch(value) else value for own, value in said)
            text = f"{escape_step(field)}={escape_step(label)}"
            steps[label] = Step("ordered" if is_numeric else "filter", text, names, text * (not is_implied), "", text)
    return [steps[label] for label in labels]


def _aliases(record: object) -> Iterator[str]:
    """An object is also known by its first text fields, as in `"model": "wavlm"`."""
    values = record.values() if isinstance(record, dict) else ()
    texts = (value for value in values if type(value) is str and len(value) <= _LONGEST_LABEL)
    return islice((text for text in texts if not (_NUMBER.fullmatch(text) or _INCIDENTAL.search(text))), _MOST_ALIASES)
