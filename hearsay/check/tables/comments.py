"""The comment above a table: what it says, and which table it is for."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from hearsay.core.fields import Field, read_yaml
from hearsay.core.findings import Place, Problem, nearest
from hearsay.markdown.page import Page
from hearsay.markdown.prose import Cell, Table
from hearsay.markdown.scan import Span
from hearsay.sources.documents import composed

CODE = "bad-table"
# Wider than what is valid, so that a slip in the comment cannot leave its table unchecked.
_COMMENT = re.compile(
    r"<!--+\s*(?i:hearsay)(?![-\w])(?=\s*(?:[:\r\n]|-->)|[^\n>]*[#={]|\s+\w+:)(.*?)(?:-*-->|\Z)", re.DOTALL
)
_ONLY_OTHER_COMMENTS = re.compile(r"(?:[\s>]|<!--(?!\s*hearsay\b)(?:(?!-->).)*-->)*", re.DOTALL)
_QUOTING = "put quotes around a binding or label that starts with `{`, `[` or `*`, or holds `: ` or ` #`"


class TableRules(NamedTuple):
    """Keyed by labels as the table shows them."""

    cells: Field | None
    keys: dict[str, str]
    columns: dict[str, Field]
    rows: dict[str, Field]
    skip: set[str | tuple[str, str]]  # a row or a column, or one cell by its row and column
    bold: dict[str, str]
    complete: list[str]  # `rows`, `columns` or both
    omit: list[str]


def label(cell: Cell | str) -> str:
    return composed(" ".join((cell if isinstance(cell, str) else cell.text).split()))


def find_comments(page: Page) -> Iterator[Span]:
    """Each `hearsay` comment, with what follows that word as its text."""
    for html in page.scan.html:
        # The scanned text has lost the `>` and indentation of its container; the page's own text has the offsets.
        written = _COMMENT.finditer(page.text, html.start, html.end)
        for own, scanned in zip(written, _COMMENT.finditer(html.text), strict=False):
            yield Span(own.start(), own.end(), scanned[1])


def table_under(page: Page, comment: Span) -> Table:
    index = bisect_left(page.prose.tables, comment.end, key=lambda table: table.start)
    table = page.prose.tables[index] if index < len(page.prose.tables) else None
    if table is None or not _ONLY_OTHER_COMMENTS.fullmatch(page.text, comment.end, table.start):
        help = "put the comment right above a table, whose second line has `---` for every column"
        raise Problem(CODE, "this comment has no table under it", help)
    return table


def _yaml(text: str, start: Place) -> Field:
    try:
        return read_yaml(text, start, CODE)
    except Problem as problem:
        raise Problem(CODE, problem.message, f"{problem.help}; {_QUOTING}".lstrip("; "), problem.place) from None


def _parse(body: str, start: Place) -> Field:
    short = re.match(r"\s*:[ \t]*(\S.*)", body, re.DOTALL)
    if not short:
        return _yaml(re.sub(r"\A\s*?:", " ", body), start)
    binding = _yaml(short[1], start) if short[1][0] in "\"'" else Field(short[1].strip(), start, CODE)
    if "\n" in binding.text():
        help = "for more, start with `<!-- hearsay` and a new line"
        raise Problem(CODE, "`hearsay:` takes one binding on one line", help)
    return Field({"cells": binding}, start, CODE)


def read_rules(page: Page, comment: Span, table: Table) -> tuple[TableRules, list[Problem]]:
    """The rules, and each label in them that the table does not have."""
    given = _parse(comment.text, page.place(comment.start)).mapping(TableRules._fields)
    if not given:
        raise Problem(CODE, "the comment is empty")
    columns, rows = [label(cell) for cell in table.header], [label(row[0]) for row in table.rows]
    either, problems = columns + rows, list[Problem]()

    def known(written: str, place: Place, labels: list[str], what: str) -> str:
        if label(written) not in labels:
            help = f"{nearest(written, labels, 'labels')}; {_QUOTING}"
            problems.append(Problem(CODE, f"the table has no {what} `{written}`", help, place))
        return label(written)

    def by_label(key: str, labels: list[str], what: str) -> dict[str, Field]:
        entries = given[key].mapping() if key in given else {}
        return {known(written, field.key_place, labels, what): field for written, field in entries.items()}

    def skipped(field: Field) -> str | tuple[str, str]:
        if isinstance(field.value, str):
            return known(field.value, field.place, either, "row or column")
        if len(pair := field.texts()) != 2:
            raise field.problem("one cell is skipped as `[ROW, COLUMN]`")
        row, column = pair[::-1] if label(pair[0]) not in rows and label(pair[1]) in rows else pair
        return known(row, field.place, rows, "row"), known(column, field.place, columns, "column")

    every_label = columns + [label(cell) for row in table.rows for cell in row] if "keys" in given else []
    rules = TableRules(
        cells=given.get("cells"),
        keys={shown: field.text() for shown, field in by_label("keys", every_label, "label").items()},
        columns=by_label("columns", columns, "column"),
        rows=by_label("rows", rows, "row"),
        skip={skipped(field) for field in given["skip"].items()} if "skip" in given else set(),
        complete=list(
            {each.choice("rows", "columns"): None for each in given["complete"].items()} if "complete" in given else ()
        ),
        omit=[label(each) for each in given["omit"].texts()] if "omit" in given else [],
        bold={name: way.choice("min", "max") for name, way in by_label("bold", either, "row or column").items()},
    )
    for field in filter(None, [rules.cells, *rules.columns.values(), *rules.rows.values()]):
        if field.is_empty or not field.text().strip():
            raise field.problem("the binding is empty", _QUOTING)
        for written in re.findall(r"\{cell:([^{}]*)\}", field.text()):
            known(written, field.place, columns, "column")
    return rules, problems
