"""Bound tables: a claim for each cell, and whether the bold cells are the best."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from hearsay.fields import Field
from hearsay.findings import Finding, Problem
from hearsay.formulas.values import significant
from hearsay.pages.figures import Figure, Number, find_figures
from hearsay.pages.page import Page
from hearsay.pages.prose import Cell, Table
from hearsay.verify.bindings import make_binding, split_binding
from hearsay.verify.results import Binding, Citation, Claim
from hearsay.verify.table_comments import CODE, TableRules, find_comments, label, read_rules, table_under
from hearsay.verify.table_templates import fill_formula, fill_target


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
            _bind_cells(page, tables.bound[-1], link_starts, tables)
    return tables


def _bind_cells(page: Page, bound: BoundTable, link_starts: list[int], tables: Tables) -> None:
    rules, columns = bound.rules, [label(cell) for cell in bound.table.header]
    for row in bound.table.rows:
        name = label(row[0])
        for column, cell in zip(columns[1:], row[1:], strict=True):
            has_citation = bisect_left(link_starts, cell.start) < bisect_left(link_starts, cell.end)
            is_skipped = not rules.skip.isdisjoint([name, column, (name, column)])
            if has_citation or is_skipped or not (figures := find_figures(cell.text, page.decimal_mark)):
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


def bold_findings(page: Page, bound: BoundTable, citations: list[Citation]) -> Iterator[Finding]:
    """Cited cells compete by the value behind their first figure. Equal figures may share the bold."""
    table = bound.table

    def contender(cell: Cell) -> _Contender | None:
        first, last = (
            bisect_left(citations, edge, key=lambda each: each.claim.start) for edge in (cell.start, cell.end)
        )
        inside = citations[first:last]
        if not inside or not (figures := find_figures(cell.text, page.decimal_mark)):
            return None
        value = inside[0].outcome.value
        value = value[0] if isinstance(value, list) else value
        # A citation of part of the cell may lack its scale, or be for another figure.
        is_own = [figure.value for figure in inside[0].claim.figures[:1]] == [figures[0].value]
        is_known = is_own and isinstance(value, int | float) and not isinstance(value, bool)
        return _Contender(
            cell, figures[0], significant(value) if is_known and isinstance(value, int | float) else figures[0].number
        )

    for name, direction in bound.rules.bold.items():
        lines = [[row[index] for row in table.rows] for index, cell in enumerate(table.header) if label(cell) == name]
        for cells in lines or [row[1:] for row in table.rows if label(row[0]) == name]:
            contenders = [found for cell in cells if (found := contender(cell))]
            if not contenders:
                continue
            best = (min if direction == "min" else max)(contenders, key=lambda each: each.value)
            bold_best = [each.figure.value for each in contenders if each.value == best.value and each.cell.is_bold]
            for cell, figure, value in contenders:
                if cell.is_bold and value != best.value and figure.value not in bold_best:
                    word = "lowest" if direction == "min" else "highest"
                    message = f"`{cell.text}` is bold, but the {word} of `{name}` is in the cell `{best.cell.text}`"
                    place, source = page.place(cell.start, cell.end), page.place(best.cell.start, best.cell.end)
                    yield Finding(
                        "not-best", place, message, "move the bold, and read the text around it again", source
                    )
