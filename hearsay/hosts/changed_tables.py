"""Figures that a macro or a snippet puts in a bound table. The check saw only words there, or no row at all."""

from collections.abc import Iterator

from hearsay.check.tables.binding import BoundTable, bound_tables
from hearsay.check.tables.comments import label
from hearsay.core.figures import find_figures
from hearsay.core.findings import Finding
from hearsay.markdown.page import Page
from hearsay.markdown.prose import Table
from hearsay.site.pages.stand_ins import SCHEME


def unchecked_cells(page: Page, drafted: str, shown: str) -> Iterator[Finding]:
    """`drafted` is the Markdown that the host was given, and `shown` what it really renders."""
    if not (tables := bound_tables(page)[0]):
        return
    before, after = Page(page.path, drafted, page.lang), Page(page.path, shown, page.lang)
    for bound in tables:
        at = _with_header(page, bound.columns).index(bound.table)
        known = set(_uncited(before, bound, at))
        for text in _uncited(after, bound, at):
            if text not in known and find_figures(text, page.decimal_mark):
                message = f"`{text}` is shown in a bound table, but was not checked"
                help = "write the figure in the page itself, or list its row or column under `skip`"
                yield Finding("unscanned", page.place(bound.table.start), message, help)


def _uncited(version: Page, bound: BoundTable, at: int) -> Iterator[str]:
    """The uncited cells of the table in another version of its page. It is number `at` of those with its header."""
    for table in _with_header(version, bound.columns)[at : at + 1]:
        cells = (cell for cell, _, _ in BoundTable(version, table, bound.rules).cells())
        yield from (label(cell) for cell in cells if SCHEME not in version.text[cell.start : cell.end])


def _with_header(page: Page, columns: list[str]) -> list[Table]:
    return [table for table in page.prose.tables if list(map(label, table.header)) == columns]
