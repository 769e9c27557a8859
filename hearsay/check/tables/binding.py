"""Which binding each cell of a table has, whatever the cell holds."""

from collections.abc import Iterator, Sequence

from hearsay.check.results import Binding
from hearsay.check.tables.comments import CODE, TableRules, find_comments, label, read_rules, table_under
from hearsay.check.tables.templates import fill_formula, fill_target
from hearsay.check.values.bindings import make_binding, split_binding
from hearsay.core.findings import Finding, Problem
from hearsay.markdown.page import Page
from hearsay.markdown.prose import Cell, Table


class BoundTable:
    def __init__(self, page: Page, table: Table, rules: TableRules) -> None:
        self.page = page
        self.table = table
        self.rules = rules
        self.columns = [label(cell) for cell in table.header]

    def cells(self) -> Iterator[tuple[Cell, Sequence[str], str]]:
        """Each cell with the texts of its row and its column's label. Labels and cells under `skip` are left out."""
        for cells in self.table.rows:
            row = [label(cell) for cell in cells]
            for column, cell in zip(self.columns[1:], cells[1:], strict=True):
                if self.rules.skip.isdisjoint([row[0], column, (row[0], column)]):
                    yield cell, row, column

    def binding(self, row: Sequence[str], column: str) -> Binding | None:
        """Neither the row nor the column has to be in the table yet. May raise Problem."""
        rules, page = self.rules, self.page
        if not (template := rules.rows.get(row[0]) or rules.columns.get(column) or rules.cells):
            return None

        def label_of(placeholder: str) -> str:
            shown = column if placeholder == "column" else row[0 if placeholder == "row" else self._index(placeholder)]
            return rules.keys.get(shown, shown)

        target, formula = split_binding(template.text())
        formula = fill_formula(formula, label_of, page.decimal_mark)
        return make_binding(fill_target(target, label_of), formula, page)

    def _index(self, placeholder: str) -> int:
        wanted = label(placeholder.removeprefix("cell:"))
        if self.columns.count(wanted) > 1:
            raise Problem(CODE, f"two columns are called `{wanted}`")
        return self.columns.index(wanted)


def bound_tables(page: Page) -> tuple[list[BoundTable], list[Finding]]:
    """The tables whose comments are sound, and what is wrong with the other comments."""
    tables, findings = [], list[Finding]()
    for comment in find_comments(page):
        try:
            table = table_under(page, comment)
            rules, problems = read_rules(page, comment, table)
        except Problem as problem:
            problems = [problem]
        place = page.place(comment.start, comment.start + len("<!-- hearsay"))
        findings += [problem.finding(problem.place or place) for problem in problems]
        if not problems:
            tables.append(BoundTable(page, table, rules))
    return tables, findings
