"""TOML."""

import re
import tomllib
from functools import cached_property
from typing import Any

from hearsay.core.findings import Place
from hearsay.core.lines import Lines
from hearsay.markdown.page import page_text
from hearsay.sources.documents import Document, Trail, unparsable
from hearsay.sources.formats.data_files import DataFile

_TOKEN = re.compile(
    r"""\#[^\n]*
    | (?P<word>\"\"\"(?:\\.|[^\\])*?\"{3,5} | '''.*?'{3,5} | "(?:\\.|[^"\\])*" | '[^']*'
        | \d{4}-\d\d-\d\d\ \d\d:[^\s,\]}\#]* | [^\s=,\[\]{}\#"']+)
    | [=,\[\]{}]""",
    re.VERBOSE | re.DOTALL,
)


class TomlDocument(Document):
    def __init__(self, path: str, data: bytes) -> None:
        self.lines = Lines(path, page_text(path, data, "bad-source"))
        try:
            super().__init__(tomllib.loads(self.lines.text))
        except (ValueError, RecursionError) as error:
            line = re.search(r"at line (\d+)", str(error))
            raise unparsable("TOML", Place(path, int(line[1]) if line else self.lines.count or 1), str(error)) from None

    def locate(self, trail: Trail) -> Place:
        spans = self._spans
        for key in trail:
            spans = spans[key]
        while not isinstance(spans, str):  # a table or array: its first value stands for it
            spans = next(iter(spans.values() if isinstance(spans, dict) else spans), "0 0")
        start, end = map(int, spans.split())
        return self.lines.place(start, end - start)

    @cached_property
    def _spans(self) -> Any:
        """The document again, parsed with each value replaced by its span: tomllib reports no positions."""
        brackets: list[str] = []  # the arrays and inline tables that are open
        expects_value = False

        def replace(token: re.Match[str]) -> str:
            nonlocal expects_value
            if token["word"] and expects_value:
                expects_value = False
                return f'"{token.start()} {token.end()}"'
            if token[0] in ("[", "{") and expects_value:
                brackets.append(token[0])
            elif token[0] in ("]", "}") and brackets:
                brackets.pop()
            if not token["word"] and token[0][0] != "#":
                expects_value = token[0] == "=" or (token[0] in ("[", ",") and brackets[-1:] == ["["])
            return token[0]

        return tomllib.loads(_TOKEN.sub(replace, self.lines.text))


class TomlFile(DataFile):
    parse = TomlDocument
    value_delimiter = ","
