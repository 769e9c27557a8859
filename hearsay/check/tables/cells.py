"""The claims that the cells of bound tables make."""

from bisect import bisect_left
from collections.abc import Iterator

from hearsay.check.results import Binding, Claim
from hearsay.check.tables.binding import BoundTable
from hearsay.core.figures import Figure, find_figures, lone_figure
from hearsay.core.findings import Finding, Problem
from hearsay.markdown.page import Page
from hearsay.markdown.prose import Cell


def cell_claims(page: Page, tables: list[BoundTable], link_claims: list[Claim]) -> tuple[list[Claim], list[Finding]]:
    """A claim for each cell that holds a figure, and a finding for each figure that has no binding."""
    claims, findings, cited_cells = [], [], []
    link_starts = sorted(claim.start for claim in link_claims)
    for table in tables:
        for cell, row, column in table.cells():
            if bisect_left(link_starts, cell.start) < bisect_left(link_starts, cell.end):
                cited_cells.append(cell)
            elif figures := find_figures(cell.text, page.decimal_mark) or _lone_clock(cell.text):
                try:
                    binding, flaw = table.binding(row, column), None
                except Problem as problem:
                    binding, flaw = Binding(None), problem
                span = cell.start, cell.end
                if binding is not None:
                    claims.append(Claim(page, "cell", *span, *span, cell.text, figures, binding, flaw=flaw))
                else:
                    message = f"`{cell.text}` in row `{row[0]}`, column `{column}` has no binding"
                    help = "bind it under `columns` or `rows` in the comment above the table, or list it under `skip`"
                    findings.append(Finding("unbound-cell", page.place(*span), message, help))
    return claims, [*findings, *_beside_citations(page, cited_cells, link_claims)]


def _lone_clock(text: str) -> list[Figure]:
    """`1:02:03` is no figure in prose, but a bound cell is meant to be checked."""
    return find_figures(text, clocks=True) if ":" in text and lone_figure(text, clocks=True) else []


def _beside_citations(page: Page, cells: list[Cell], link_claims: list[Claim]) -> Iterator[Finding]:
    """A citation takes its cell out of the table's binding, so the cell's other figures have none."""
    if not cells:
        return
    from hearsay.markdown.stated import Spans, stated_figures

    inside = Spans((cell.start, cell.end) for cell in cells)
    cited = Spans((claim.start, claim.end) for claim in link_claims)
    for stated in stated_figures(page):
        if stated.needs_source and stated.start in inside and stated.start not in cited:
            message = f"`{stated.text}` stands beside a citation in its cell, and has no binding"
            help = "cite it too, or put `<!-- no-source -->` after it, or list the cell under `skip`"
            yield Finding("unbound-cell", page.place(stated.start, stated.end), message, help)
