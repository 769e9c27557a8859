"""The facts of JSON, JSONL, YAML, TOML and CSV files. Records in a list are told apart by fields, never by position."""

import posixpath
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain

from hearsay.core import limits
from hearsay.core.findings import Problem
from hearsay.sources.documents import Document, Trail
from hearsay.sources.facts import (
    IS_COUNTER,
    IS_REPLICATE,
    NUMBERED_REPLICATE,
    Fact,
    Facts,
    Role,
    Step,
    file_name,
    file_step,
)
from hearsay.sources.pointers import label_of
from hearsay.sources.record_keys import LONGEST_LABEL, NUMBER, Record, identifying_keys
from hearsay.sources.targets import escape_step

_LONGEST_SERIES = 200  # of a longer training curve only the end is a fact
_MOST_PEERS = 4  # records of one step, each with fields of its own


def record_facts(path: str, document: Document) -> Facts:
    step = file_step(path, aliases=_aliases(document.data))
    walker = _Walker(path, document)
    walker.walk(document.data, (), (step,), is_last=False)
    return step, walker.facts


class _Walker:
    def __init__(self, path: str, document: Document) -> None:
        self.too_many = Problem("bad-source", f"`{path}` holds over {limits.ADOPT_VALUES:,} values")
        self.document = document
        self.facts: list[Fact] = []
        self._visits = 0
        self._leaves: dict[str, Step] = {}

    def walk(self, value: object, trail: Trail, steps: tuple[Step, ...], *, is_last: bool) -> None:
        self._visits += 1
        if self._visits > limits.ADOPT_VALUES or len(trail) > limits.NESTING:
            raise self.too_many
        if isinstance(value, dict):
            are_curves = any("loss" in key and type(child) is list for key, child in value.items())
            for key, child in value.items():
                path = (*steps, self._key_step(key, child, steps[-1]))
                self.walk(child, (*trail, key), path, is_last=is_last)
                if are_curves and type(child) is list and child and set(map(type, child)) <= {int, float}:
                    self.walk(child[-1], (*trail, key, len(child) - 1), (*path, _final("")), is_last=True)
        elif type(value) is str and value[:1].isalpha():
            return
        elif not isinstance(value, list):
            with suppress(Problem):
                if (number := self.document.number(value, trail)) is not None and abs(number) < 1e100:
                    unit = self.document.unit(value, trail)
                    self.facts.append(Fact(steps, number, "last" if is_last else "", unit=unit))
        elif value and all(type(item) is dict for item in value):
            self._records(value, trail, steps, is_last)
        elif 1 < len(value) <= _LONGEST_SERIES and not any(isinstance(item, list | dict) for item in value):
            for index, item in enumerate(value):
                self.walk(item, (*trail, index), (*steps, _unnamed()), is_last=is_last)

    def _key_step(self, key: str, child: object, parent: Step) -> Step:
        if not isinstance(child, dict) and key in self._leaves:
            return self._leaves[key]
        is_replicate = NUMBERED_REPLICATE.fullmatch(key) or (key.isdigit() and IS_REPLICATE.search(parent.said))
        step = Step(escape_step(key), key, "replicate" if is_replicate else "", aliases=_aliases(child))
        return step if isinstance(child, dict) or key.isdigit() else self._leaves.setdefault(key, step)

    def _records(self, records: list[Record], trail: Trail, steps: tuple[Step, ...], is_last: bool) -> None:
        if len(records) > limits.ADOPT_VALUES // 4:
            raise self.too_many
        keys = identifying_keys(records)
        counter = next((key for key in keys if IS_COUNTER.fullmatch(key)), None)
        labels = [tuple(label_of(record[key]) for key in keys) for record in records]
        selected = _indices_by(labels)  # by the same filters
        series = _indices_by([label_of(record[key]) for key in keys if key != counter] for record in records)

        def enter(index: int, fields: list[str], path: list[Step], *, as_last: bool = False) -> None:
            values = {field: records[index][field] for field in fields}
            self.walk(values, (*trail, index), (*steps, *path), is_last=is_last or as_last)

        def filters(index: int, *, as_final: bool = False) -> list[Step]:
            record = records[index]
            return [
                _final("") if as_final and key == counter else _filter(key, record, is_first=key == keys[0])
                for key in keys
            ]

        def enter_sparse(index: int, fields: list[str], holders: tuple[int, ...]) -> None:
            """Other records lack these fields, so the selector must end at this one alone."""
            path, peers = filters(index), selected[labels[index]]
            if not keys or len(peers) > _MOST_PEERS or len(set(peers).intersection(holders)) > 1:
                return
            if len(peers) > 1:
                path[-1].text += f"/{peers.index(index)}"
            enter(index, fields, path)
            if counter and index == holders[-1]:
                enter(index, fields, [_final(own.text) if own.role == "counter" else own for own in path])

        for indices in series.values():
            for holders, fields in _fields_by_holders(records, indices, keys).items():
                is_short = len(holders) <= _LONGEST_SERIES
                if len(holders) < len(indices):
                    for index in holders if is_short else holders[-1:]:
                        enter_sparse(index, fields, holders)
                    continue
                for index in holders if is_short else ():
                    enter(index, fields, filters(index) + [_unnamed()] * (counter is None and len(holders) > 1))
                if counter:
                    enter(holders[-1], [counter, *fields], filters(holders[-1], as_final=True), as_last=True)


def _indices_by(labels: Iterable[Iterable[str]]) -> dict[tuple[str, ...], list[int]]:
    groups: dict[tuple[str, ...], list[int]] = {}
    for index, own in enumerate(labels):
        groups.setdefault(tuple(own), []).append(index)
    return groups


def _fields_by_holders(records: list[Record], indices: list[int], keys: list[str]) -> dict[tuple[int, ...], list[str]]:
    """A trainer logs losses and evaluations in one list, and a selector must not reach a record without its field."""
    holders: dict[str, list[int]] = {}
    for index in indices:
        for field, value in records[index].items():
            if field not in keys and value not in (None, ""):
                holders.setdefault(field, []).append(index)
    fields: dict[tuple[int, ...], list[str]] = {tuple(indices): []}
    for field, own in holders.items():
        fields.setdefault(tuple(own), []).append(field)
    return fields


def _final(text: str) -> Step:
    return Step(text, "final", "summary", key="*final")


def _unnamed() -> Step:
    """One of several values that only their position tells apart. They count through their mean alone."""
    return Step("", "", "replicate", bare="")


def _filter(key: str, record: Record, *, is_first: bool) -> Step:
    label = label_of(record[key])
    text, aliases = f"{escape_step(key)}={escape_step(label)}", _aliases(record) if is_first else iter(())
    if label.isdigit() and IS_COUNTER.fullmatch(key):
        others = {own: label_of(value) for own, value in record.items() if own != key and IS_COUNTER.fullmatch(own)}
        counts = [f"{own} {value}" for own, value in others.items()]
        return Step(text, f"{key} {label}", "counter", "", chain(aliases, others.values()), counts=counts)
    role: Role = "replicate" if label.isdigit() and IS_REPLICATE.fullmatch(key) else ""
    return Step(text, f"{key} {label}" if label.lower() in ("true", "false") else label, role, "", aliases)


def _aliases(record: object) -> Iterator[str]:
    for key, value in record.items() if isinstance(record, dict) else ():
        if type(value) is str and len(value) <= LONGEST_LABEL and not NUMBER.fullmatch(value):
            yield value
            if "/" in value and "." in posixpath.basename(value):
                yield file_name(value)
        elif key == "seed" and type(value) in (int, str):
            yield str(value)
