"""One comment for a table: the templates that give most of its cells their bindings."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from hearsay.adopt.derivations import Derivation
from hearsay.adopt.grid import Grid
from hearsay.adopt.templates import At, Templates
from hearsay.check.tables.comments import label
from hearsay.core.figures import find_figures
from hearsay.markdown.page import Page

_PLAIN_YAML = re.compile(r"(?!.*(?:: | #|-->))[\w.=/](?:[^\n]*[^\s:])?")


class TableComment(NamedTuple):
    lines: list[str]
    covered: set[At]  # the bound cells that need no link of their own


def table_comment(page: Page, grid: Grid, bound: dict[At, Derivation], cited: set[At]) -> TableComment | None:
    """None where fewer than two cells would gain from it. `cited` cells have a link already."""
    table = grid.table
    headers, row_labels = [label(cell) for cell in table.header], [label(row[0]) for row in table.rows]
    templates = Templates(page, grid, bound)
    forms = {at: templates.forms(at) for at in bound}
    cells, columns, rows = _rules(forms, row_labels, headers)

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
        if template_of(at) in forms[at]
        and not {row_labels[at[0]], headers[at[1]], (row_labels[at[0]], headers[at[1]])} & set(skip)
    }
    names_rows = rows or not set(skip) <= set(headers)
    if len(covered) < 2 or (names_rows and 0 not in grid.label_columns):  # a result that changes is no name for a row
        return None
    keys = templates.keys_for({at: template_of(at) for at in covered})
    return TableComment(_lines(cells, keys, columns, rows, skip), covered)


def _rules(
    forms: dict[At, tuple[str, str]], row_labels: list[str], headers: list[str]
) -> tuple[str, dict[str, str], dict[str, str]]:
    """`cells`, `columns` and `rows`. Each cell has two forms of its template: with `{column}`, and without."""
    by_column: dict[int, list[At]] = {}
    by_row: dict[int, list[At]] = {}
    for at in sorted(forms):
        by_column.setdefault(at[1], []).append(at)
        by_row.setdefault(at[0], []).append(at)

    def commonest(cells: Iterable[At], form: int) -> str:
        return Counter(forms[at][form] for at in cells).most_common(1)[0][0]

    general = commonest(forms, 1 if len(by_column) == 1 else 0)
    served = [at for at in forms if general in forms[at]]
    if len(served) < 2 or len({column for _, column in served}) < min(2, len(by_column)):
        general = ""
    columns: dict[str, str] = {}
    for column, cells in sorted(by_column.items()):
        own = commonest(cells, 1)
        if sum((own in forms[at]) - (general in forms[at]) for at in cells) > (len(by_column) == 1):
            columns.setdefault(headers[column], own)
    rows: dict[str, str] = {}
    for row, cells in by_row.items():
        own = commonest(cells, 1 if len(cells) == 1 else 0)
        gain = sum((own in forms[at]) - (columns.get(headers[at[1]], general) in forms[at]) for at in cells)
        if gain >= min(2, len(cells)) and row_labels.count(row_labels[row]) == 1:
            rows[row_labels[row]] = own
    return general, columns, rows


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
        return [f"<!-- hearsay: {cells} -->"]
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
