"""YAML as a tree of fields that know their line. Every scalar stays text (`1.10`, `no`), and no tag is ever run."""

import math
from collections.abc import Collection

from hearsay.core import limits
from hearsay.core.findings import Place, Problem, nearest


class Field:
    """A YAML value. Asking it for the wrong shape raises a problem at its line, under the reader's code."""

    __slots__ = ("code", "is_plain", "key_place", "place", "repeats", "span", "tag", "value")

    def __init__(self, value: "str | list[Field] | dict[str, Field]", place: Place, code: str) -> None:
        self.value = value
        self.place = place
        self.code = code
        self.key_place = place
        self.span = (0, 0)  # of a scalar, in characters of the YAML text
        self.tag = ""
        self.is_plain = False  # a scalar written without quotes
        self.repeats: dict[str, Place] = {}  # a mapping's keys that stand twice, at their second place

    def problem(self, message: str, help: str = "") -> Problem:
        return Problem(self.code, message, help, self.place)

    @property
    def is_empty(self) -> bool:
        return self.is_plain and self.value in ("", "~", "null", "Null", "NULL")

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.problem("expected text here", "quote text that starts with `{` or `[`, or holds `: `")
        return self.value

    def number(self) -> float:
        try:
            number = float(self.text())
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise self.problem(f"expected a number, not `{self.value}`")
        return number

    def choice(self, *choices: str) -> str:
        if self.text() not in choices:
            raise self.problem(f"expected one of {', '.join(choices)}, not `{self.value}`")
        return self.text()

    def flag(self) -> bool:
        word = self.text().lower()
        if word not in ("true", "yes", "on", "false", "no", "off"):
            raise self.problem(f"expected true or false, not `{self.value}`")
        return word in ("true", "yes", "on")

    def items(self) -> "list[Field]":
        """A list's items. A single value counts as a list of one."""
        if isinstance(self.value, list):
            return self.value
        return [] if self.is_empty else [self]

    def texts(self) -> list[str]:
        return [item.text() for item in self.items()]

    def mapping(self, allowed: Collection[str] | None = None, required: Collection[str] = ()) -> "dict[str, Field]":
        entries = {} if self.is_empty else self.value
        if not isinstance(entries, dict):
            raise self.problem("expected `key: value` pairs here")
        for key, place in self.repeats.items():
            raise Problem(self.code, f"`{key}` is given twice", "", place)
        for key, entry in entries.items():
            if allowed is not None and key not in allowed:
                raise Problem(self.code, f"unknown key `{key}`", nearest(key, allowed, "keys"), entry.key_place)
        for key in required:
            if key not in entries:
                raise self.problem(f"`{key}` is required here")
        return entries


def read_yaml(text: str | bytes, start: Place, code: str) -> Field:
    """Parse YAML whose first character stands at `start`. Several documents give a list.

    The tree is built from parser events, not by PyYAML's composer, which recurses without a limit. An alias shares
    its anchor's field, so nothing is expanded.
    """
    import yaml

    def place_of(line: int, column: int, width: int = 0) -> Place:
        return Place(start.path, start.line + line, start.column + column, width)

    anchors: dict[str, Field] = {}
    documents: list[Field] = []
    open_nodes: list[tuple[Place, str | None, str, list[Field]]] = [(start, None, "", documents)]
    try:
        for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            first, last = event.start_mark, event.end_mark
            assert first
            assert last
            if isinstance(event, yaml.ScalarEvent):
                width = last.column - first.column if last.line == first.line else 0
                field = Field(event.value, place_of(first.line, first.column, width), code)
                field.span, field.tag, field.is_plain = (first.index, last.index), event.tag or "", not event.style
                anchor = event.anchor
            elif isinstance(event, yaml.CollectionStartEvent):
                open_nodes.append((place_of(first.line, first.column), event.anchor, event.tag or "", []))
                if len(open_nodes) > limits.NESTING:
                    raise Problem(code, f"nested more than {limits.NESTING} deep", "", open_nodes[-1][0])
                continue
            elif isinstance(event, yaml.CollectionEndEvent):
                place, anchor, tag, children = open_nodes.pop()
                is_mapping = isinstance(event, yaml.MappingEndEvent)
                field = _mapping(children, place, code) if is_mapping else Field(children, place, code)
                field.tag = tag
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in anchors:
                    raise Problem(code, "an alias has no anchor before it", "", place_of(first.line, first.column))
                field, anchor = anchors[event.anchor], None
            else:
                continue
            if anchor:
                anchors[anchor] = field
            open_nodes[-1][3].append(field)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = place_of(mark.line, mark.column) if mark else start
        raise Problem(code, "the YAML does not parse", f"{error.problem}{_unseen_cause(text)}", place) from None
    except (yaml.reader.ReaderError, UnicodeError) as error:
        help = f"save it as UTF-8, without control characters ({getattr(error, 'reason', error)})"
        raise Problem(code, "the YAML is not UTF-8 or UTF-16 text", help, start) from None
    documents = [document for document in documents if not document.is_empty]
    return documents[0] if len(documents) == 1 else Field(documents or {}, start, code)


def _unseen_cause(text: str | bytes) -> str:
    data = text.encode(errors="replace") if isinstance(text, str) else text
    if b"\n\t" in data:
        return "; indent with spaces, not tabs"
    return "; the text holds a no-break space, which is no space to YAML" if "\u00a0".encode() in data else ""


def _mapping(children: list[Field], place: Place, code: str) -> Field:
    entries: dict[str, Field] = {}
    merged: dict[str, Field] = {}
    mapping = Field(entries, place, code)
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key.value, str):
            continue  # nothing can name a key that is a list or a mapping
        if key.value == "<<" and key.is_plain:
            for parent in value.items():
                if isinstance(parent.value, dict):
                    merged = parent.value | merged
                    mapping.repeats |= parent.repeats
            continue
        if key.value in entries:
            mapping.repeats.setdefault(key.value, key.place)
        value.key_place = key.place
        entries[key.value] = value
    if len(merged) > limits.MERGED_KEYS:
        raise mapping.problem(f"`<<` merges more than {limits.MERGED_KEYS:,} keys")
    mapping.value = merged | entries
    return mapping
