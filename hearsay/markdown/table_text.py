"""Writing the lines of a Markdown table."""

import re
from typing import NamedTuple

from hearsay.markdown.prose import Table

_PIPE = re.compile(r"(?<!\\)\|")


def as_text(label: str) -> str:
    """Markdown that shows just this label. Inside a word, `_` is safe and stays as it is."""
    return re.sub(r"[\\`*\[\]<>|&~${}]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", " ".join(label.split()))


def padded(text: str, width: int, rule: str) -> str:
    """A cell of this width, its spaces included, aligned as the dashes under its header say."""
    rule, inner = rule.strip(), max(0, width - 2)
    if rule.endswith(":"):
        return f" {text.center(inner) if rule.startswith(':') else text.rjust(inner)} "
    return f" {text.ljust(inner)} "


class TableLine(NamedTuple):
    start: int  # in the page, after the margin of a quote or list
    end: int  # before trailing spaces and the line's end
    cells: list[str]  # as written, with their padding
    has_edges: tuple[bool, bool]  # a pipe before the first cell, and after the last


class TableStyle:
    """How a table of a page is written: its header, its dashes and its rows."""

    def __init__(self, text: str, table: Table) -> None:
        self.lines: list[TableLine] = []
        for line in re.compile(r"[^\s>][^\r\n]*?(?=[ \t]*(?:[\r\n]|\Z))").finditer(text, table.start, table.end):
            edges = line[0].startswith("|"), line[0].endswith("|") and not line[0].endswith("\\|")
            cells = _PIPE.split(line[0])
            self.lines.append(TableLine(*line.span(), cells[edges[0] : len(cells) - edges[1]], edges))
        header, dashes = self.lines[:2]
        self.rules = dashes.cells
        self.line_break = text[header.end : dashes.start].lstrip(" \t")  # with the next line's margin
        # A label that was too long for its column does not undo the alignment of the others.
        same = sum([*map(len, line.cells)] == [*map(len, header.cells)] for line in self.lines[1:])
        self.is_aligned = 2 * same > len(self.lines) - 1
        self.space = " " * any(
            cell.endswith(" ") or cell.startswith(" ") for cell in self.lines[-1].cells + header.cells
        )

    def cell(self, text: str, width: int, rule: str) -> str:
        return padded(text, width, rule) if self.is_aligned else f"{self.space}{text}{self.space}"

    def row(self, texts: list[str]) -> str:
        header = self.lines[0]
        left, right = header.has_edges
        widths = [len(cell) for cell in header.cells]
        widths[0] += not left
        line = "|".join(self.cell(*each) for each in zip(texts, widths, self.rules, strict=True))
        return ("|" + line if left else line.lstrip()) + "|" if right else ("|" + line if left else line).strip()
