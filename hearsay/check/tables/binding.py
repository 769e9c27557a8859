"""Which binding each cell of a table has, whatever the cell holds."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from hearsay.check.results import Binding
from hearsay.check.tables.comments import CODE, TableRules, find_comments, label, read_rules, table_under
from hearsay.check.tables.templates import fill_formula, fill_target
from hearsay.check.values.bindings import make_binding, split_binding
from hearsay.core.fields import Field
from hearsay.core.findings import Finding, Problem
from hearsay.markdown.page import Page
from hearsay.markdown.prose import Cell, Table
from hearsay.sources.targets import Target, is_url, parse_target


class RowLabels(NamedTuple):
    texts: Sequence[str]  # of its cells; the first is the row's label
    link: str | None = None  # the path from the root that its first link leads to


class BoundTable:
    def __init__(self, page: Page, table: Table, rules: TableRules) -> None:
        self.page = page
        self.table = table
        self.rules = rules
        self.columns = [label(cell) for cell in table.header]
        self.rows = row_labels(page, table)

    def cells(self) -> Iterator[tuple[Cell, int, int]]:
        """Each cell with its row's and its column's index. Labels and cells under `skip` are left out."""
        first = 0 if self.columns[0] in self.rules.columns else 1
        for at, (cells, row) in enumerate(zip(self.table.rows, self.rows, strict=True)):
            for index in range(first, len(cells)):
                if not self.is_skipped(row, self.columns[index]):
                    yield cells[index], at, index

    def is_skipped(self, row: RowLabels, column: str) -> bool:
        return not self.rules.skip.isdisjoint([row.texts[0], column, (row.texts[0], column)])

    def template(self, row: RowLabels, column: str) -> Field | None:
        return self.rules.rows.get(row.texts[0]) or self.rules.columns.get(column) or self.rules.cells

    def binding(self, row: RowLabels, column: str) -> Binding | None:
        """Neither the row nor the column has to be in the table yet. May raise Problem."""
        rules, page = self.rules, self.page
        if not (template := self.template(row, column)):
            return None

        def label_of(placeholder: str) -> str:
            if placeholder != "link":
                shown = column if placeholder == "column" else row.texts[self._index(placeholder)]
                return rules.keys.get(shown, shown)
            if row.link is None:
                raise Problem(CODE, f"the row `{row.texts[0]}` has no link for `{{link}}`")
            return f"/{row.link}"

        target, formula = split_binding(template.text())
        formula = fill_formula(formula, label_of, page.decimal_mark)
        return make_binding(fill_target(target, label_of), formula, page)

    @cached_property
    def shown_targets(self) -> set[Target | None]:
        """Those of the cells whose row or column has a binding of its own."""
        targets = set()
        for _, at, index in self.cells():
            if self.rows[at].texts[0] in self.rules.rows or self.columns[index] in self.rules.columns:
                with contextlib.suppress(Problem):
                    binding = self.binding(self.rows[at], self.columns[index])
                    targets.add(binding and binding.target)
        return targets

    def _index(self, placeholder: str) -> int:
        if placeholder == "row":
            return 0
        wanted = label(placeholder.removeprefix("cell:"))
        if self.columns.count(wanted) > 1:
            raise Problem(CODE, f"two columns are called `{wanted}`")
        return self.columns.index(wanted)


def row_labels(page: Page, table: Table) -> list[RowLabels]:
    rows: list[RowLabels] = []
    for cells in table.rows:
        texts, link = [label(cell) for cell in cells], _link(page, cells)
        if not texts[0] and rows:  # a blank first cell takes the label above it
            texts[0], link = rows[-1].texts[0], link or rows[-1].link
        rows.append(RowLabels(texts, link))
    return rows


def _link(page: Page, cells: list[Cell]) -> str | None:
    links = page.scan.links_in(cells[0].start, cells[-1].end)
    own = (link for link in links if not link.is_image and link.target[:1] not in ("", "#"))
    return next((parse_target(link.target, page.folder).path for link in own if not is_url(link.target)), None)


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
