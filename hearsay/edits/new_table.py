"""A bound, filled and complete table, made from a binding alone."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from hearsay.check.checker import Checker
from hearsay.check.judge import judge
from hearsay.check.results import Binding, Claim
from hearsay.check.tables.complete import value_of
from hearsay.check.tables.labels import LabelFinder, open_target, unknown
from hearsay.check.tables.templates import fill_formula, fill_target
from hearsay.check.values.bindings import make_binding, split_binding
from hearsay.core.findings import Problem, UsageError, nearest
from hearsay.edits.table_edits import NO_VALUE, column_form
from hearsay.markdown.page import Page
from hearsay.markdown.table_text import as_text, padded
from hearsay.sources.targets import Target, unescape_step

ROW, COLUMN = unknown(0), unknown(1)
_PLAIN_BINDING = r"[A-Za-z./][^:#]*(?:(?<! )#[^:#]*)?"
_PLAIN_LABEL = r"\w[\w./-]*"


class TableOptions(NamedTuple):
    columns: Sequence[str] = ()  # by default, all that hold numbers
    percent: Sequence[str] = ()
    sort: tuple[str, bool] | None = None  # a column, and whether it rises
    bold: Sequence[tuple[str, str]] = ()  # columns, each with `min` or `max`


def new_table(checker: Checker, page: Page, written: str, options: TableOptions) -> str:
    """Markdown for this page. Raises Problem where the binding finds nothing, and UsageError for wrong options."""
    evaluator = checker.evaluator_for(page, checker.today)

    def binding(row: str, column: str) -> Binding:
        labels = {"row": row, "column": column}
        if other := re.search(r"\{(?:link|cell:[^{}]*)\}", written):
            raise UsageError(f"`{other[0]}` needs a table that is already written; use `{{row}}` and `{{column}}`")
        target, formula = split_binding(written)
        formula = fill_formula(formula, labels.__getitem__, page.decimal_mark)
        return make_binding(fill_target(target, labels.__getitem__), formula, page)

    has_columns = "{column}" in written
    target = open_target(binding(ROW, COLUMN), ROW)
    if target is None or (has_columns and COLUMN not in str(target) and not options.columns):
        raise UsageError("put `{row}` and `{column}` in a path, a key or a filter: 'runs/{row}/m.json#/{column}'")
    found = [(labels[ROW], labels.get(COLUMN, "")) for labels in LabelFinder(evaluator.catalogue).find(target)]
    rows = list(dict.fromkeys(row for row, _ in found))
    columns = list(dict.fromkeys(options.columns or [column or _last_name(target) for _, column in found]))
    values = {(row, column): value_of(binding(row, column), evaluator) for column in columns for row in rows}
    for problem in [value for value in values.values() if isinstance(value, Problem)][:1]:
        raise problem
    known, columns = columns, [column for column in columns if any(values[row, column] is not None for row in rows)]
    rows = [row for row in rows if any(values[row, column] is not None for column in columns)]
    if not rows:
        raise Problem("bad-selector", f"`{written}` finds no number", "paths start at the page's folder, or with `/`")
    named = [*options.columns, *options.percent, *(each[0] for each in (*options.bold, options.sort) if each)]
    for column in [column for column in named if column not in columns][:1]:
        others = {*known, *(column for _, column in found)} - {column}
        raise UsageError(f"no numbers are under `{column}`\n  help: {nearest(column, sorted(others), 'columns')}")

    def first(row: str, column: str) -> float | None:
        value = values[row, column]
        value = value[0] if isinstance(value, list) else value
        return value if isinstance(value, int | float) else None

    if options.sort:
        by, sign = options.sort[0], 1 if options.sort[1] else -1
        rows.sort(key=lambda row: (first(row, by) is None, sign * (first(row, by) or 0)))
    grid = [[as_text(_corner(target, columns)), *map(as_text, columns)], *([as_text(row)] for row in rows)]
    for column in columns:
        own = [values[row, column] for row in rows]
        form = column_form(own, written, page.decimal_mark)
        if column in options.percent:
            form = re.sub(r"\?([.,])\?\?(\?*)", lambda found: f"??{found[1]}{found[2] or '?'}", form) + "%"
        direction = dict(options.bold).get(column)
        numbers = [number for row in rows if (number := first(row, column)) is not None]
        best = (min if direction == "min" else max)(numbers, default=None) if direction else None
        for line, row, value in zip(grid[1:], rows, own, strict=True):
            claim = Claim(page, "diagram", 0, 0, 0, 0, "?", [], binding(row, column), form=form)
            text = NO_VALUE if value is None else judge(claim, evaluator).actual
            line.append(f"**{text}**" if best is not None and first(row, column) == best else text)
    is_whole = has_columns and not options.columns
    return _comment(written, "[rows, columns]" if is_whole else "rows", options.bold) + _lines(grid)


def _last_name(target: Target) -> str:
    steps = [step for step in target.steps if ROW not in step and "=" not in step and step != "*"]
    return unescape_step(steps[-1]) if steps else "Value"


def _corner(target: Target, columns: list[str]) -> str:
    """The column that the rows are picked by, if they are."""
    keys = [unescape_step(step.partition("=")[0]) for step in target.steps if ROW in step.partition("=")[2]]
    return next(name for name in (*keys, "Name", "Row", "") if name not in columns)


def _comment(binding: str, complete: str, bold: Sequence[tuple[str, str]]) -> str:
    lines = ["<!-- hearsay", f"cells: {_scalar(binding, _PLAIN_BINDING)}", f"complete: {complete}"]
    if bold:
        lines.append(f"bold: {{{', '.join(f'{_scalar(column, _PLAIN_LABEL)}: {way}' for column, way in bold)}}}")
    return "\n".join([*lines, "-->\n"])


def _scalar(text: str, plain: str) -> str:
    """YAML that cannot end the comment."""
    is_plain = re.fullmatch(plain, text) and "--" not in text and text.isprintable()
    return text if is_plain else json.dumps(text, ensure_ascii=False).replace("--", "-\\u002d")


def _lines(grid: list[list[str]]) -> str:
    widths = [2 + max(3, *map(len, column)) for column in zip(*grid, strict=True)]
    rules = [f" {'-' * (width - 3)}{':' if index else '-'} " for index, width in enumerate(widths)]
    lines = [[padded(*each) for each in zip(row, widths, rules, strict=True)] for row in grid]
    return "".join(f"|{'|'.join(cells)}|\n" for cells in [lines[0], rules, *lines[1:]])
