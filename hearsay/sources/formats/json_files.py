"""JSON and JSON Lines."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from itertools import count

from hearsay.core.findings import Place, Problem
from hearsay.core.lines import Lines
from hearsay.sources.documents import Document, Repeated, Trail, unparsable
from hearsay.sources.formats.data_files import DataFile

_BETWEEN_VALUES = re.compile(r"[\s,:]*")
_BLOCK = 1_000  # items of a list, which one match steps over if none of them holds a list or nested objects
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_FLAT_ITEMS = rf'(?:(?:[^,"\[\]{{}}]++|{_STRING}|\{{(?:[^"{{}}]++|{_STRING})*+\}})*+,){{{_BLOCK}}}+'


def _record(pairs: list[tuple[str, object]]) -> dict[str, object]:
    record = dict(pairs)
    if len(record) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                record[key] = Repeated
            seen.add(key)
    return record


_READER = json.JSONDecoder(object_pairs_hook=_record)
_SKIPPER = json.JSONDecoder()


class JsonDocument(Document):
    def __init__(self, path: str, data: bytes) -> None:
        try:
            self.lines = Lines(path, data.decode(json.detect_encoding(data)))
        except UnicodeDecodeError as error:
            place = Place(path, data.count(b"\n", 0, error.start) + 1)
            raise Problem("bad-source", f"`{path}` is not UTF-8", "save the file as UTF-8", place) from None
        self._children: dict[int, tuple[dict[str | int, int], Iterator[tuple[str | int, int]]]] = {}
        self._blocks: dict[int, list[int]] = {}
        super().__init__(self._parse())

    def _parse(self) -> object:
        return self._decode(self.lines.text, 0)

    def _decode(self, text: str, start: int) -> object:
        try:
            return _READER.decode(text)
        except json.JSONDecodeError as error:
            reason = error.msg if text.strip() else "the file is empty"
            raise unparsable("JSON", self.lines.place(start + error.pos), reason) from None
        except (RecursionError, ValueError):
            help = "it is nested too deeply, or holds an integer of thousands of digits"
            raise unparsable("JSON", self.lines.place(start), help) from None

    def locate(self, trail: Trail) -> Place:
        return self._locate_from(0, trail)

    def _locate_from(self, start: int, trail: Trail) -> Place:
        start = self._skip(start)
        for key in trail:
            first = self._skip(start + 1)
            if isinstance(key, int) and key >= _BLOCK:
                first, key = self._block(first, key // _BLOCK), key % _BLOCK
            start = self._child(first, key)
        if self.lines.text[start : start + 1] in "[{":
            return self.lines.place(start, 1)
        return self.lines.place(start, _SKIPPER.raw_decode(self.lines.text, start)[1] - start)

    def _block(self, first: int, number: int) -> int:
        starts = self._blocks.setdefault(first, [first])
        while len(starts) <= number:
            flat = re.compile(_FLAT_ITEMS).match(self.lines.text, starts[-1])
            starts.append(self._skip(flat.end()) if flat else self._child(starts[-1], _BLOCK))
        return starts[number]

    def _child(self, first: int, key: str | int) -> int:
        """Where a value starts, from the start of the first key or item."""
        if first not in self._children:
            self._children[first] = {}, self._starts_of_children(first, has_keys=isinstance(key, str))
        known, further = self._children[first]
        while key not in known:
            known.update([next(further)])
        return known[key]

    def _starts_of_children(self, position: int, *, has_keys: bool) -> Iterator[tuple[str | int, int]]:
        """Steps over each child with the parser itself, so that no JSON syntax is restated here."""
        text = self.lines.text
        for key in count():
            if has_keys:
                key, position = _SKIPPER.raw_decode(text, position)
                position = self._skip(position)
            yield key, position
            position = self._skip(_SKIPPER.raw_decode(text, position)[1])

    def _skip(self, position: int) -> int:
        match = _BETWEEN_VALUES.match(self.lines.text, position)
        return match.end() if match else position


class JsonLinesDocument(JsonDocument):
    @cached_property
    def _records(self) -> list[re.Match[str]]:
        return list(re.finditer(r"\S[^\r\n]*", self.lines.text))

    def _parse(self) -> object:
        return [self._decode(line[0], line.start()) for line in self._records]

    def locate(self, trail: Trail) -> Place:
        return self._locate_from(self._records[int(trail[0])].start(), trail[1:]) if trail else Place(self.lines.path)


class JsonFile(DataFile):
    parse = JsonDocument
    value_delimiter = ","


class JsonLinesFile(JsonFile):
    parse = JsonLinesDocument
