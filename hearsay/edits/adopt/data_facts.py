"""The facts of JSON, JSONL, YAML, TOML and CSV files. Records in a list are told apart by fields, never by position."""

import re
from collections.abc import Iterator
from contextlib import suppress

from hearsay import limits
from hearsay.edits.adopt.facts import COUNTER, NUMBERED_REPLICATE, REPLICATE, Fact, Role, Step, file_step
from hearsay.findings import Problem
from hearsay.sources.documents import Document, Trail
from hearsay.sources.pointers import label_of
from hearsay.sources.targets import escape_step

Record = dict[str, object]

_NAMING = re.compile(r"(?:.*[ _])?(?:name|model|method|system|experiment|dataset|split|metric)", re.IGNORECASE)
_INCIDENTAL = re.compile(
    r"(?:.*[ _])?(?:id|uuid|time|timestamp|date|path|file|url|hash|commit|notes?|comment|description|status|host)",
    re.IGNORECASE,
)
_SETTING = re.compile(
    r"(?:.*[ _])?(?:lr|rate|size|bs|batch|k|n|dim|depth|width|layers?|rank|alpha|beta|lambda|dropout|decay|wd"
    r"|threshold|temperature|threads|workers|bits|shots?|snr|length|version|id)",
    re.IGNORECASE,
)
_REPLICATE, _COUNTER = (re.compile(pattern, re.IGNORECASE) for pattern in (REPLICATE, COUNTER))
_NUMBER = re.compile(r"[-+]?[\d.,]*\d(?:e[-+]?\d+)?\s?%?|nan|null|none|~|", re.IGNORECASE)
_LONGEST_LABEL = 120
_LONGEST_SERIES = 200  # of a longer training curve only the end is a fact


class TooManyFacts(Exception):
    pass


def data_facts(path: str, document: Document) -> tuple[Step, list[Fact]]:
    step = file_step(path, aliases=_aliases(document.data))
    walker = _Walker(document)
    walker.walk(document.data, (), (step,), is_last=False)
    return step, walker.facts


class _Walker:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.facts: list[Fact] = []
        self._visits = 0
        self._leaves: dict[str, Step] = {}

    def walk(self, value: object, trail: Trail, steps: tuple[Step, ...], *, is_last: bool) -> None:
        self._visits += 1
        if self._visits > limits.ADOPT_VALUES or len(trail) > limits.NESTING:
            raise TooManyFacts
        if isinstance(value, dict):
            for key, child in value.items():
                self.walk(child, (*trail, key), (*steps, self._key_step(key, child, steps[-1])), is_last=is_last)
        elif not isinstance(value, list):
            with suppress(Problem):
                if (number := self.document.number(value, trail)) is not None and abs(number) < 1e100:
                    self.facts.append(Fact(steps, number, "last" if is_last else ""))
        elif value and all(type(item) is dict for item in value):
            self._records(value, trail, steps, is_last)
        elif 1 < len(value) <= _LONGEST_SERIES and not any(isinstance(item, list | dict) for item in value):
            for index, item in enumerate(value):
                self.walk(item, (*trail, index), (*steps, _unnamed()), is_last=is_last)

    def _key_step(self, key: str, child: object, parent: Step) -> Step:
        if not isinstance(child, dict) and key in self._leaves:
            return self._leaves[key]
        is_replicate = NUMBERED_REPLICATE.fullmatch(key) or (key.isdigit() and _REPLICATE.search(parent.said))
        step = Step(escape_step(key), key, "replicate" if is_replicate else "", aliases=_aliases(child))
        return step if isinstance(child, dict) or key.isdigit() else self._leaves.setdefault(key, step)

    def _records(self, records: list[Record], trail: Trail, steps: tuple[Step, ...], is_last: bool) -> None:
        if len(records) > limits.ADOPT_VALUES // 4:
            raise TooManyFacts
        keys = _identifying_keys(records)
        counter = next((key for key in keys if _COUNTER.fullmatch(key)), None)
        groups: dict[tuple[str, ...], list[int]] = {}
        for index, record in enumerate(records):
            groups.setdefault(tuple(label_of(record[key]) for key in keys if key != counter), []).append(index)

        def enter(index: int, *, as_last: bool = False, is_twin: bool = False) -> None:
            record, own = records[index], list(steps)
            for key in keys:
                aliases = _aliases(record) if key == keys[0] else ()
                own.append(
                    Step("", "final", "summary") if as_last and key == counter else _filter(key, record, aliases)
                )
            fields = {key: value for key, value in record.items() if key not in keys or (as_last and key == counter)}
            self.walk(fields, (*trail, index), (*own, *[_unnamed()] * is_twin), is_last=is_last or as_last)

        for indices in groups.values():
            for index in indices if len(indices) <= _LONGEST_SERIES else []:
                enter(index, is_twin=counter is None and len(indices) > 1)
            if counter:
                enter(indices[-1], as_last=True)


def _unnamed() -> Step:
    """One of several values that only their position tells apart. They count through their mean alone."""
    return Step("", "", "replicate", bare="")


def _filter(key: str, record: Record, aliases: Iterator[str] | tuple[()]) -> Step:
    label = label_of(record[key])
    role: Role = ""
    if label.isdigit():
        role = "replicate" if _REPLICATE.fullmatch(key) else "counter" if _COUNTER.fullmatch(key) else ""
    said = f"{key} {label}" if role == "counter" or label.lower() in ("true", "false") else label
    return Step(f"{escape_step(key)}={escape_step(label)}", said, role, "", aliases)


def _aliases(record: object) -> Iterator[str]:
    for key, value in record.items() if isinstance(record, dict) else ():
        if type(value) is str and len(value) <= _LONGEST_LABEL and not _NUMBER.fullmatch(value):
            yield value
        elif key == "seed" and type(value) in (int, str):
            yield str(value)


def _identifying_keys(records: list[Record]) -> list[str]:
    """The fields that tell the records apart, as few and as meaningful as can be. Measured values are never used."""
    columns: dict[str, list[str]] = {}
    ranks: dict[str, int] = {}
    for position, key in enumerate(records[0]):
        if all(type(record.get(key)) in (str, int, float, bool) for record in records):
            columns[key] = [label_of(record[key]) for record in records]
            if (rank := _rank(key, columns[key], is_first=not position)) is not None:
                ranks[key] = rank
    keys: list[str] = []
    distinct = 1
    for key in sorted(ranks, key=ranks.__getitem__):
        if distinct < len(records):
            count = len(set(zip(*(columns[each] for each in [*keys, key]), strict=True)))
            if count > distinct:
                keys, distinct = [*keys, key], count
    # A lone record is named too, so that its selector still works when a second one is added.
    return keys or [key for key in sorted(ranks, key=ranks.__getitem__) if ranks[key] < 2][:1]


def _rank(key: str, labels: list[str], *, is_first: bool) -> int | None:
    """How fit a field is to identify records: 0 is best."""
    if any(len(label) > _LONGEST_LABEL or "\n" in label for label in labels):
        return None
    if not all(_NUMBER.fullmatch(label) for label in labels):
        if any(_NUMBER.fullmatch(label) and "." in label for label in labels) and not _SETTING.fullmatch(key):
            return None  # a measure with gaps such as `n/a`
        return 6 if _INCIDENTAL.fullmatch(key) or not all(labels) else 0 if _NAMING.fullmatch(key) else 1
    if not all(labels):
        return None
    if _REPLICATE.fullmatch(key):
        return 3
    if _COUNTER.fullmatch(key):
        return 4
    if _SETTING.fullmatch(key) and len(set(labels)) < len(labels):
        return 2
    return 5 if _SETTING.fullmatch(key) or (is_first and key and all(label.isdigit() for label in labels)) else None
