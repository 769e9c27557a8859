"""A Markdown page, scanned on demand."""

import posixpath
import re
from functools import cached_property
from typing import TYPE_CHECKING

from hearsay.core import limits
from hearsay.core.fields import Field, read_yaml
from hearsay.core.findings import Place, Problem
from hearsay.core.languages import decimal_mark_of
from hearsay.core.lines import Lines

if TYPE_CHECKING:
    from hearsay.markdown.prose import Prose
    from hearsay.markdown.scan import Fence, Scan
    from hearsay.markdown.sections import Section

MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")
_FRONT_MATTER = re.compile(r"---[ \t]*(?:\r\n?|\n)(.*?)(?<=[\r\n])(?:---|\.\.\.)[ \t]*(?:\r\n?|\n|\Z)", re.DOTALL)


class Page:
    """`text` is the file without its BOM, line ends as they are. All offsets count its characters."""

    def __init__(self, path: str, text: str, lang: str) -> None:
        self.path = path
        self.folder = posixpath.dirname(path)
        self.text = text
        self.lines = Lines(path, text)
        self.meta: dict[str, Field] = {}
        self.body_start = 0
        if front_matter := _FRONT_MATTER.match(text):
            self._read_front_matter(front_matter)
        self.lang = self._setting("lang") or lang
        self.as_of = self._setting("as_of")
        mark = decimal_mark_of(self.lang)
        if mark is None:
            place = self.meta["lang"].place if "lang" in self.meta else Place(path)
            raise Problem("bad-page", f"unknown language `{self.lang}`", "use a tag such as en, vi or pt-BR", place)
        self.decimal_mark = mark

    @cached_property
    def scan(self) -> "Scan":
        from hearsay.markdown.scan import scan

        return scan(self.text, self.body_start)

    @cached_property
    def prose(self) -> "Prose":
        from hearsay.markdown.prose import Prose

        return Prose(self.text, self.body_start)

    @cached_property
    def sections(self) -> "dict[str, Section]":
        from hearsay.markdown.sections import find_sections

        return find_sections(self.scan, len(self.text))

    def file_offset(self, offset: int) -> int:
        """Where an offset of the Markdown stands in `lines.text`, the file that holds it."""
        return offset

    def place(self, start: int, end: int | None = None) -> Place:
        first = self.file_offset(start)
        return self.lines.place(first, self.file_offset(end - 1) + 1 - first if end else 0)

    def body_place(self, fence: "Fence") -> Place:
        """Where a fence's body begins."""
        opening = self.place(fence.start)
        return Place(self.path, opening.line + 1, opening.column)

    def _read_front_matter(self, match: re.Match[str]) -> None:
        try:
            fields = read_yaml(match[1], Place(self.path, 2), "bad-page")
        except Problem:
            if re.search(r"^(lang|as_of|values)\s*:", match[1], re.MULTILINE):
                raise
            return  # two rules with text between them, as MkDocs also takes it
        if isinstance(fields.value, dict):
            for key in fields.repeats.keys() & {"lang", "as_of", "values"}:
                raise Problem("bad-page", f"`{key}` is given twice", "", fields.repeats[key])
            for key in fields.value.keys() & {"as-of", "asof", "asOf", "as of"}:
                raise Problem("bad-page", f"`{key}` has no effect", "write `as_of`", fields.value[key].key_place)
            self.meta, self.body_start = fields.value, match.end()

    def _setting(self, key: str) -> str:
        return self.meta[key].text() if key in self.meta and not self.meta[key].is_empty else ""


class Passage(Page):
    """Markdown that stands in a scalar of a YAML file, such as a glossary's definition."""

    def __init__(self, file: Lines, field: Field, lang: str) -> None:
        super().__init__(file.path, field.text(), lang)
        self.lines = file
        self._span = field.span

    @cached_property
    def _file_offsets(self) -> list[int]:
        # Quoting and folding only add characters and change white space, so the rest can be matched in order.
        offsets, (cursor, end) = [], self._span
        if self.lines.text[cursor : cursor + 1] in ("|", ">"):
            cursor = self.lines.text.find("\n", cursor, end)
        for character in self.text:
            found = -1 if character.isspace() else self.lines.text.find(character, cursor, end)
            offsets.append(found if found >= 0 else cursor)
            cursor = max(cursor, found + 1)
        return [*offsets, cursor]

    def file_offset(self, offset: int) -> int:
        return self._file_offsets[offset]


def page_text(path: str, data: bytes, code: str = "bad-page") -> str:
    """Markdown is UTF-8, as it is for GitHub and MkDocs."""
    if len(data) > limits.PAGE_BYTES:
        raise Problem(code, f"`{path}` is over {limits.PAGE_BYTES:,} bytes", "", Place(path))
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        place = Place(path, data.count(b"\n", 0, error.start) + 1)
        raise Problem(code, f"`{path}` is not UTF-8", "save the file with the encoding UTF-8", place) from None
    if "\0" in text:
        raise Problem(code, f"`{path}` is not UTF-8: it holds NUL bytes", "save the file as UTF-8", Place(path))
    return text
