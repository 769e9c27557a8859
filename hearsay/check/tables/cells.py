"""The claims that the cells of bound tables make."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, cached_property

from hearsay.check.results import Binding, Claim
from hearsay.check.tables.binding import BoundTable
from hearsay.check.tables.complete import is_text, value_of
from hearsay.check.tables.forms import forms_among, joined_forms
from hearsay.check.values.evaluator import Evaluator
from hearsay.check.words import is_number_word
from hearsay.core.figures import DASHES, Figure, find_figures, lone_figure
from hearsay.core.findings import Finding, Place, Problem
from hearsay.core.key_words import names_failure
from hearsay.core.placeholders import form_of
from hearsay.formulas.values import truth_of
from hearsay.markdown.page import Page
from hearsay.markdown.prose import Cell

_NO_FIGURE = re.compile(rf"[{DASHES}—]{{0,3}}|(?i:n/?a)")
_NO_RESULT = re.compile(rf"{_NO_FIGURE.pattern}|(?i:running|pending)")


def cell_claims(
    page: Page, tables: list[BoundTable], link_claims: list[Claim], evaluator: Evaluator
) -> tuple[list[Claim], list[Finding]]:
    """A claim for each cell that states a result or should get one, and a finding for each figure with no binding."""
    claims, findings, cited_cells = [], [], []
    link_starts = sorted(claim.start for claim in link_claims)
    for table in tables:
        forms, words = _Forms(table, evaluator), _Words(table, evaluator)
        for cell, at, index in table.cells():
            if bisect_left(link_starts, cell.start) < bisect_left(link_starts, cell.end):
                cited_cells.append(cell)
                continue
            row, column, form = table.rows[at], table.columns[index], form_of(cell.text)
            figures = [] if form else find_figures(cell.text, page.decimal_mark) or _lone_clock(cell.text)
            is_blank = not (figures or form or words.are_checked(cell, at, index))
            may_lack = is_blank and index > 0 and table.rules.complete
            if is_blank and not (may_lack and (_NO_RESULT.fullmatch(cell.text) or names_failure(cell.text))):
                continue
            try:
                binding, flaw = table.binding(row, column), None
            except Problem as problem:
                binding, flaw = Binding(None), problem
            if is_blank and (flaw or isinstance(value_of(binding, evaluator), Problem | None)):
                continue
            span = cell.start, cell.end
            if binding is None:
                message = f"`{cell.text}` in row `{row.texts[0]}`, column `{column}` has no binding"
                help = "bind it under `columns` or `rows` in the comment above the table, or list it under `skip`"
                findings.append(Finding("unbound-cell", page.place(*span), message, help))
                continue
            if not flaw and (is_blank or form == "?"):
                form = forms.of_cell(at, index, binding)
            key = table.rules.keys.get(cell.text, "")
            claims.append(Claim(page, "cell", *span, *span, cell.text, figures, binding, "", flaw, form, key))
    return claims, [*findings, *_beside_citations(page, cited_cells, link_claims)]


class _Forms:
    def __init__(self, table: BoundTable, evaluator: Evaluator) -> None:
        self._rows, self._mark, self._evaluator = table.table.rows, table.page.decimal_mark, evaluator
        self._of_column = cache(lambda index: forms_among((row[index] for row in self._rows), self._mark))

    def of_cell(self, at: int, index: int, binding: Binding) -> str:
        """Its column's form. But where each row has its own, as in a table with a metric in each row, its row's."""
        if binding.formula and _is_words(value_of(binding, self._evaluator)):
            return "?"
        forms = self._of_column(index)
        if len(forms) > 1 and len(of_row := forms_among(self._rows[at][1:], self._mark)) == 1:
            return of_row[0]
        if forms:
            return forms[0]
        value = value_of(binding, self._evaluator)
        return joined_forms(["?"] * (len(value) if type(value) is list else 1), binding.formula)


class _Words:
    """Which cells without a figure are citations. Most are remarks, or a column that the template was not meant for."""

    def __init__(self, table: BoundTable, evaluator: Evaluator) -> None:
        self._table, self._evaluator = table, evaluator

    def are_checked(self, cell: Cell, at: int, index: int) -> bool:
        row, column = self._table.rows[at], self._table.columns[index]
        template = self._table.template(row, column)
        if not template or "=" not in template.text() or _NO_FIGURE.fullmatch(cell.text):
            return False
        try:
            binding = self._table.binding(row, column)
            if not (binding and binding.formula):
                return False
            value = self._evaluator.outcome(binding).value
        except Problem as problem:
            # A formula that no figure rests on is there for the words, so its faults are theirs.
            if problem.code == "stale-lock":  # unless a figure in its row has the same binding, and says so
                return "{column" in template.text() or (template.place, at) not in self._with_figures_in_row
            return template.place not in self._with_figures
        return _is_words(value) or is_number_word(cell.text)

    @cached_property
    def _with_figures(self) -> set[Place]:
        return {place for place, _ in self._with_figures_in_row}

    @cached_property
    def _with_figures_in_row(self) -> set[tuple[Place, int]]:
        table = self._table
        return {
            (template.place, at)
            for cell, at, index in table.cells()
            if form_of(cell.text) or find_figures(cell.text, table.page.decimal_mark, clocks=True)
            if (template := table.template(table.rows[at], table.columns[index]))
        }


def _is_words(value: object) -> bool:
    try:
        return (isinstance(value, list) and not value) or is_text(value) or truth_of(value) is not None
    except ValueError:  # a gate that could not be run
        return True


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
    for stated in stated_figures(page, outside=cited):
        if stated.needs_source and stated.start in inside:
            message = f"`{stated.text}` stands beside a citation in its cell, and has no binding"
            help = "cite it too, or put `<!-- no-source -->` after it, or list the cell under `skip`"
            yield Finding("unbound-cell", page.place(stated.start, stated.end), message, help)
