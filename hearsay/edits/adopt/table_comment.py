"""One comment for a table: the templates that give most of its cells their bindings."""

import json
import re
from collections import Counter
from typing import NamedTuple

from hearsay.edits.adopt.derivations import Derivation, escaped
from hearsay.edits.adopt.evidence import names
from hearsay.edits.adopt.facts import Step
from hearsay.edits.adopt.grid import Grid
from hearsay.edits.adopt.names import Name, name_of, overlap
from hearsay.pages.figures import find_figures
from hearsay.pages.page import Page
from hearsay.sources.targets import escape_step, unescape_step
from hearsay.verify.table_comments import label

At = tuple[int, int]

_PLAIN_YAML = re.compile(r"(?!.*(?:: | #|-->))[\w.=/](?:[^\n]*[^\s:])?")


class TableComment(NamedTuple):
    lines: list[str]
    covered: set[At]  # the bound cells that need no link of their own


def table_comment(page: Page, grid: Grid, bound: dict[At, Derivation], cited: set[At]) -> TableComment | None:
    """None where fewer than two cells would gain from it. `cited` cells have a link already."""
    table = grid.table
    headers, row_labels = [label(cell) for cell in table.header], [label(row[0]) for row in table.rows]
    labels = _Labels(page, grid, bound)
    by_column = {at: labels.template(at, with_column=False) for at in bound}
    general = {at: labels.template(at, with_column=True) for at in bound}
    cells = _commonest(list(general.values()))
    if len({column for (_, column), own in general.items() if own == cells}) < min(2, len({at[1] for at in bound})):
        cells = ""
    elif len({at[1] for at in bound}) == 1:
        cells = _commonest(list(by_column.values()))
    columns: dict[str, str] = {}
    for column in sorted({at[1] for at in bound}):
        own = [at for at in bound if at[1] == column]
        template = _commonest([by_column[at] for at in own])
        if sum(by_column[at] == template for at in own) > sum(cells in (general[at], by_column[at]) for at in own):
            columns.setdefault(headers[column], template)

    def follows(at: At, template: str) -> bool:
        return template in (general[at], by_column[at])

    rows: dict[str, str] = {}
    for row in sorted({at[0] for at in bound}):
        own = [(row, column) for column in range(len(headers)) if (row, column) in bound]
        template = _commonest([general[at] for at in own])
        gain = sum(follows(at, template) - follows(at, columns.get(headers[at[1]], cells)) for at in own)
        if gain > 0 and row_labels.count(row_labels[row]) == 1:
            rows[row_labels[row]] = template

    def template_of(at: At) -> str:
        return rows.get(row_labels[at[0]]) or columns.get(headers[at[1]], cells)

    with_figures = {
        (row, column)
        for row, own in enumerate(table.rows)
        for column, cell in enumerate(own)
        if column and find_figures(cell.text, page.decimal_mark)
    }
    skip = _skips(with_figures - bound.keys() - cited, set(bound), row_labels, headers)
    covered = {
        at
        for at in bound
        if follows(at, template_of(at))
        and not {row_labels[at[0]], headers[at[1]], (row_labels[at[0]], headers[at[1]])} & set(skip)
    }
    if len(covered) < 2:
        return None
    keys = labels.keys_for({at: template_of(at) for at in covered})
    return TableComment(_lines(cells, keys, columns, rows, skip), covered)


class _Labels:
    """Finds the part of each step that a row or column label stands for."""

    def __init__(self, page: Page, grid: Grid, bound: dict[At, Derivation]) -> None:
        self.page, self.grid, self.bound = page, grid, bound
        self.keys: dict[str, str] = {}
        self._headers = [label(cell) for cell in grid.table.header]
        self._in_column: dict[tuple[int, int], set[str]] = {}
        for (_, column), derivation in bound.items():
            for index, step in enumerate(derivation.fact.steps):
                self._in_column.setdefault((column, index), set()).add(step.key)

    def template(self, at: At, *, with_column: bool) -> str:
        steps, placeholders = self.bound[at].fact.steps, self._placeholders(at)
        if not with_column:
            del placeholders["{column}"]

        def rewrite(index: int, text: str) -> str:
            for placeholder, (shown, name) in placeholders.items():
                is_column = placeholder == "{column}"
                varies = len(self._in_column.get((at[1], index), ())) > 1
                if index < len(steps) and shown and (is_column or varies) and names(name, steps[index]):
                    key = self.keys.get(shown) or _key(shown, name, steps[index], is_path=not index)
                    written = escaped(escape_step(key) if index else key)
                    found = list(re.finditer(_whole(written), text))
                    if key and found:
                        self.keys[shown] = key
                        text = text[: found[-1].start()] + placeholder + text[found[-1].end() :]
            return text

        target, formula = self.bound[at].binding(self.page.folder, rewrite)
        return f"{target} = {formula}".strip() if formula else target

    def keys_for(self, templates: dict[At, str]) -> dict[str, str]:
        used = [
            shown
            for at, template in sorted(templates.items())
            for placeholder, (shown, _) in self._placeholders(at).items()
            if placeholder in template
        ]
        return {shown: self.keys[shown] for shown in used if self.keys[shown] != shown}

    def _placeholders(self, at: At) -> dict[str, tuple[str, Name]]:
        row, grid = self.grid.table.rows[at[0]], self.grid
        found = {
            f"{{cell:{self._headers[column]}}}" if column else "{row}": (label(row[column]), name)
            for column, name in zip(grid.label_columns, grid.row_names[at[0]], strict=True)
        }
        return found | {"{column}": (self._headers[at[1]], grid.headers[at[1]])}


def _whole(text: str) -> str:
    """A pattern for this text where it is no part of a longer word or number, nor of a placeholder."""
    before = r"(?<![\d.])" if text[:1].isdigit() else r"(?<![^\W\d_])"
    after = r"(?!\d|\.\d)" if text[-1:].isdigit() else r"(?![^\W\d_])"
    return rf"{before}{re.escape(text)}{after}(?![^{{}}]*\}})"


def _key(shown: str, name: Name, step: Step, *, is_path: bool) -> str:
    """The text in a step that stands for a label."""
    if not is_path:
        return unescape_step(step.text.rpartition("=")[2])
    if re.search(_whole(shown), step.said) and "/" not in shown:
        return shown
    segment = max(reversed(step.said.split("/")), key=lambda part: len(overlap(name, name_of(part))[0]))
    parts = [part for part in re.finditer(r"[^\W_]+(?:\.\d+)?", segment) if _is_part_of(part[0], name)]
    return segment[parts[0].start() : parts[-1].end()] if parts else segment


def _is_part_of(text: str, name: Name) -> bool:
    return bool(overlap(name, name_of(text))[0]) or name_of(text).words & name.words != frozenset()


def _commonest(templates: list[str]) -> str:
    return Counter(templates).most_common(1)[0][0] if templates else ""


def _skips(open_cells: set[At], bound: set[At], rows: list[str], columns: list[str]) -> list[str | tuple[str, str]]:
    """Whole columns or rows where none of their cells is bound, else single cells."""
    in_use = {name for row, column in bound for name in (rows[row], columns[column])}
    skip: list[str | tuple[str, str]] = []
    for row, column in sorted(open_cells):
        unused = [name for name in (columns[column], rows[row]) if name not in in_use]
        skip.append(unused[0] if unused else (rows[row], columns[column]))
    return list(dict.fromkeys(skip))


def _lines(
    cells: str, keys: dict[str, str], columns: dict[str, str], rows: dict[str, str], skip: list[str | tuple[str, str]]
) -> list[str]:
    if cells and not (keys or columns or rows or skip):
        return [f"<!-- hearsay: {cells if '-->' not in cells else _scalar(cells)} -->"]
    lines = ["<!-- hearsay", *([f"cells: {_scalar(cells)}"] if cells else [])]
    for heading, entries in (("keys", keys), ("columns", columns), ("rows", rows)):
        if entries:
            lines += [f"{heading}:", *(f"  {_scalar(key)}: {_scalar(value)}" for key, value in entries.items())]
    if skip:
        items = [_item(own) if isinstance(own, str) else f"[{_item(own[0])}, {_item(own[1])}]" for own in skip]
        lines += ["skip:", *(f"  - {item}" for item in items)]
    return [*lines, "-->"]


def _scalar(text: str) -> str:
    return text if _PLAIN_YAML.fullmatch(text) and text.lower() != "null" else _quoted(text)


def _item(text: str) -> str:
    return _quoted(text) if re.search(r"[,\[\]{}?:]", text) else _scalar(text)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("-->", r"--\x3e")
