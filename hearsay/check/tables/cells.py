"""Bound tables: a claim for each cell, and whether the bold cells are the best."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from hearsay.check.results import Binding, Citation, Claim
from hearsay.check.surroundings import units_of
from hearsay.check.tables.comments import CODE, TableRules, find_comments, label, read_rules, table_under
from hearsay.check.tables.templates import fill_formula, fill_target
from hearsay.check.values.bindings import make_binding, split_binding
from hearsay.core.fields import Field
from hearsay.core.figures import Figure, Number, find_figures, lone_figure
from hearsay.core.findings import Finding, Problem
from hearsay.core.units import converted, own_unit
from hearsay.formulas.values import significant
from hearsay.markdown.page import Page
from hearsay.markdown.prose import Cell, Table


class BoundTable(NamedTuple):
    table: Table
    rules: TableRules


class Tables(NamedTuple):
    bound: list[BoundTable]
    claims: list[Claim]
    findings: list[Finding]


def bind_tables(page: Page, link_claims: list[Claim]) -> Tables:
    tables = Tables([], [], [])
    link_starts = sorted(claim.start for claim in link_claims)
    cited_cells: list[Cell] = []
    for comment in find_comments(page):
        place = page.place(comment.start, comment.start + len("<!-- hearsay"))
        try:
            table = table_under(page, comment)
            rules, problems = read_rules(page, comment, table)
        except Problem as problem:
            problems = [problem]
        tables.findings.extend(problem.finding(problem.place or place) for problem in problems)
        if not problems:
            tables.bound.append(BoundTable(table, rules))
            cited_cells += _bind_cells(page, tables.bound[-1], link_starts, tables)
    tables.findings.extend(_beside_citations(page, cited_cells, link_claims))
    return tables


def _lone_clock(text: str) -> list[Figure]:
    """`1:02:03` is no figure in prose, but a bound cell is meant to be checked."""
    figure = lone_figure(text, clocks=True) if ":" in text else None
    return find_figures(text, clocks=True) if figure else []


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


def _bind_cells(page: Page, bound: BoundTable, link_starts: list[int], tables: Tables) -> list[Cell]:
    """Add a claim or a finding for each cell, and return the cells that hold a citation of their own."""
    cited_cells = []
    rules, columns = bound.rules, [label(cell) for cell in bound.table.header]
    for row in bound.table.rows:
        name = label(row[0])
        for column, cell in zip(columns[1:], row[1:], strict=True):
            if not rules.skip.isdisjoint([name, column, (name, column)]):
                continue
            if bisect_left(link_starts, cell.start) < bisect_left(link_starts, cell.end):
                cited_cells.append(cell)
                continue
            figures = find_figures(cell.text, page.decimal_mark)
            if not (figures := figures or _lone_clock(cell.text)):
                continue
            if template := rules.rows.get(name) or rules.columns.get(column) or rules.cells:
                claim = Claim(
                    page, "cell", cell.start, cell.end, cell.start, cell.end, cell.text, figures, Binding(None)
                )
                try:
                    claim = claim._replace(binding=_binding(page, template, rules, columns, row, column))
                except Problem as problem:
                    claim = claim._replace(flaw=problem)
                tables.claims.append(claim)
            else:
                message = f"`{cell.text}` in row `{name}`, column `{column}` has no binding"
                help = "bind it under `columns` or `rows` in the comment above the table, or list it under `skip`"
                tables.findings.append(Finding("unbound-cell", page.place(cell.start, cell.end), message, help))
    return cited_cells


def _binding(
    page: Page, template: Field, rules: TableRules, columns: list[str], row: list[Cell], column: str
) -> Binding:
    def label_of(placeholder: str) -> str:
        if placeholder == "column":
            return rules.keys.get(column, column)
        wanted = label(placeholder.removeprefix("cell:"))
        if placeholder != "row" and columns.count(wanted) > 1:
            raise Problem(CODE, f"two columns are called `{wanted}`")
        shown = label(row[0 if placeholder == "row" else columns.index(wanted)])
        return rules.keys.get(shown, shown)

    target, formula = split_binding(template.text())
    return make_binding(
        fill_target(target, label_of), fill_formula(formula, label_of, page.decimal_mark), page.folder, page.path
    )


class _Contender(NamedTuple):
    cell: Cell
    figure: Figure
    value: Number  # from the cell's source, else as stated
    unit: str


def bold_findings(page: Page, bound: BoundTable, citations: list[Citation]) -> Iterator[Finding]:
    """Cited cells compete by the value behind their first figure. Equal figures may share the bold."""
    table = bound.table

    def contender(cell: Cell) -> _Contender | None:
        first, last = (
            bisect_left(citations, edge, key=lambda each: each.claim.start) for edge in (cell.start, cell.end)
        )
        inside = citations[first:last]
        if not inside or not (figures := find_figures(cell.text, page.decimal_mark) or inside[0].claim.figures):
            return None
        claim, value = inside[0].claim, inside[0].outcome.value
        value = value[0] if isinstance(value, list) else value
        # A citation of part of the cell may lack its scale, or be for another figure.
        is_own = bool(claim.figures) and (claim.text == cell.text or claim.figures[0].value == figures[0].value)
        if not is_own or not isinstance(value, int | float) or isinstance(value, bool):
            return _Contender(cell, figures[0], figures[0].number, own_unit(cell.text, figures[0]))
        return _Contender(cell, claim.figures[0], significant(value), units_of(claim)[0])

    for name, direction in bound.rules.bold.items():
        lines = [[row[index] for row in table.rows] for index, cell in enumerate(table.header) if label(cell) == name]
        for cells in lines or [row[1:] for row in table.rows if label(row[0]) == name]:
            contenders = [found for cell in cells if (found := contender(cell))]
            if not contenders:
                continue
            unit = next((each.unit for each in contenders if each.unit), "")
            contenders = [each._replace(value=converted(each.value, each.unit, unit)) for each in contenders]
            best = (min if direction == "min" else max)(contenders, key=lambda each: each.value)
            winners = [each for each in contenders if each.value == best.value and each.cell.is_bold]
            bold_best = [(each.figure.value, each.unit) for each in winners]
            for cell, figure, value, own in contenders:
                if cell.is_bold and value != best.value and (figure.value, own) not in bold_best:
                    word = "lowest" if direction == "min" else "highest"
                    message = f"`{cell.text}` is bold, but the {word} of `{name}` is in the cell `{best.cell.text}`"
                    place, source = page.place(cell.start, cell.end), page.place(best.cell.start, best.cell.end)
                    yield Finding(
                        "not-best", place, message, "move the bold, and read the text around it again", source
                    )
