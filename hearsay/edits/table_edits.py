"""Add the rows and columns that a complete table lacks. Their cells get placeholders, which the next round fills."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from hearsay.check.drift import is_tenfold
from hearsay.check.results import Citation, Gap, PageResult
from hearsay.check.tables.binding import BoundTable
from hearsay.check.tables.complete import value_of
from hearsay.check.tables.forms import forms_among, joined_forms
from hearsay.check.values.evaluator import Evaluator
from hearsay.core.figures import Number, find_figures
from hearsay.core.placeholders import form_for
from hearsay.edits.writing import Replacement
from hearsay.markdown.table_text import TableStyle, as_text
from hearsay.project.wildcards import natural
from hearsay.sources.summary_rows import is_summary

NO_VALUE = "—"


def gap_edits(gaps: list[Gap], evaluator: Evaluator) -> Iterator[tuple[list[Gap], list[Replacement]]]:
    """For each table, its columns or else its rows: new rows need the new columns, so they wait a round."""
    for table in dict.fromkeys(gap.table for gap in gaps):
        own = [gap for gap in gaps if gap.table is table and " ".join(gap.label.split()) == gap.label]
        style = TableStyle(table.page.text, table.table)
        if columns := [gap for gap in own if gap.kind == "column"]:
            yield columns, _new_columns(table, style, columns)
        elif own:
            yield own, _new_rows(table, style, own, evaluator)


def unsettled_cells(result: PageResult) -> set[int]:
    """The starts of the cells in columns that are off tenfold throughout, where a new figure would not fit."""
    written = {each.claim.start: each for each in result.citations if each.claim.kind == "cell" and each.claim.figures}
    if not any(each.finding for each in written.values()):
        return set()
    columns = (
        [cell.start for cell in cells] for table in result.page.prose.tables for cells in zip(*table.rows, strict=True)
    )
    return {
        start
        for starts in columns
        if (own := [written[start] for start in starts if start in written and written[start].claim.figures[0].units])
        and all(map(_is_off_scale, own))
        for start in starts
    }


def _is_off_scale(cell: Citation) -> bool:
    return bool(cell.finding) and any(
        is_tenfold(cell.claim.figures[0], each) for each in _numbers(cell.outcome.value)[:1]
    )


def column_form(values: Sequence[object], formula: str, decimal_mark: str) -> str:
    rows = [numbers for value in values if (numbers := _numbers(value))]
    forms = [form_for(column, decimal_mark) for column in zip(*rows, strict=False)]
    # A mean and its spread, or the ends of a range, have the same decimals.
    return joined_forms([forms[0]] * len(forms), formula) if forms else "?"


def _new_columns(table: BoundTable, style: TableStyle, gaps: list[Gap]) -> list[Replacement]:
    additions: list[list[str]] = [[] for _ in style.lines]
    rule = style.rules[-1]
    for gap in gaps:
        form = _form_of_new_column(table, gap)
        texts = [as_text(gap.label), "", *(NO_VALUE if value is None else form for value in gap.values)]
        width = 2 + max(
            3, *map(len, texts), *(len(form) + len(f"{each[0]:.0f}") - 1 for each in map(_numbers, gap.values) if each)
        )
        for cells, text in zip(additions, texts, strict=True):
            cells.append(style.cell(text, width, rule))
        dashes = rule.count("-") + (width - len(rule) if style.is_aligned else 0)
        additions[1][-1] = re.sub("-+", "-" * max(1, dashes), rule)
    edits = []
    for line, cells in zip(style.lines, additions, strict=True):
        added = "|".join([*[style.space] * (len(table.columns) - len(line.cells)), *cells])
        edits.append(
            Replacement(line.end, line.end, f"{added}|" if line.has_edges[1] else f"{style.space}|{added.rstrip()}")
        )
    return edits


def _form_of_new_column(table: BoundTable, gap: Gap) -> str:
    """That of the other columns, if they agree and their figures are of its size."""
    mark, cells = table.page.decimal_mark, [cell for cell, _, _ in table.cells()]
    forms = forms_among(cells, mark)
    sizes = [abs(figure.number) for cell in cells for figure in find_figures(cell.text, mark)[:1]]
    own = [abs(numbers[0]) for value in gap.values if (numbers := _numbers(value))]
    if len(forms) == 1 and own and sizes and min(sizes) / 3 <= min(own) and max(own) <= 3 * max(sizes):
        return forms[0]
    return column_form(gap.values, table.rules.cells.text() if table.rules.cells else "", mark)


def _new_rows(table: BoundTable, style: TableStyle, gaps: list[Gap], evaluator: Evaluator) -> list[Replacement]:
    count = len(table.rows)
    while count and _is_summary(table, count - 1):
        count -= 1
    known, key_of, is_rising = _order(table, count, evaluator)
    placed = sorted((gap for gap in gaps if key_of(gap) is not None), key=key_of, reverse=not is_rising)
    lines: dict[int, list[str]] = {}
    for gap in [*placed, *(gap for gap in gaps if key_of(gap) is None)]:
        key = key_of(gap)
        later = (
            at for at, other in enumerate(known) if key is not None and key != other and (other > key) == is_rising
        )
        texts = [
            as_text(text) or (NO_VALUE if value is None else "?")
            for text, value in zip(gap.texts, [None, *gap.values], strict=True)
        ]
        lines.setdefault(next(later, count), []).append(style.line_break + style.row(texts))
    ends = [line.end for line in style.lines[1:]]
    return [Replacement(ends[before], ends[before], "".join(rows)) for before, rows in lines.items()]


def _is_summary(table: BoundTable, at: int) -> bool:
    label = table.rows[at].texts[0]
    return label in table.rules.rows or is_summary(label)


def _order(table: BoundTable, count: int, evaluator: Evaluator) -> tuple[list[Any], Callable[[Gap], Any], bool]:
    """Where the rows are sorted: their keys, the key of a new row, and the direction.

    A few rows are often sorted in several ways by chance. A column with a bold winner counts first, then the labels.
    """
    mark, rows = table.page.decimal_mark, table.rows[:count]
    labels = [natural(row.texts[0].casefold()) for row in rows]
    by_columns = sorted(range(1, len(table.columns)), key=lambda index: table.columns[index] not in table.rules.bold)
    for index in by_columns:
        if table.columns[index] not in table.rules.bold and _direction(labels) is True:
            break
        stated = [find_figures(cells[index].text, mark)[:1] for cells in table.table.rows[:count]]
        is_rising = _direction([figures[0].number for figures in stated]) if all(stated) else None
        if is_rising is None or not all(cells[0].text for cells in table.table.rows):
            continue
        values = [_numbers(value_of(table.binding(row, table.columns[index]), evaluator)) for row in rows]
        if all(values):
            return values, lambda gap: _numbers(gap.values[index - 1]) or None, is_rising  # noqa: B023
    if _direction(labels) is True:
        return labels, lambda gap: natural(gap.label.casefold()), True
    return [], lambda gap: None, True


def _direction(keys: list[Any]) -> bool | None:
    """True where they rise, false where they fall, and None where they do both or neither."""
    steps = {before < after for before, after in pairwise(keys) if before != after}
    return steps.pop() if len(steps) == 1 else None


def _numbers(value: object) -> list[Number]:
    items = value if isinstance(value, list) else [value]
    numbers = [item for item in items if isinstance(item, int | float)]
    return numbers[:1] if type(value) is not list else numbers
