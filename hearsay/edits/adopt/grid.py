"""A table as adoption sees it: which columns are labels, and which cells hold one result."""

import re
from bisect import bisect_left
from typing import NamedTuple

from hearsay.edits.adopt.evidence import AROUND, OWN, Words, surroundings
from hearsay.edits.adopt.facts import COUNTER, REPLICATE
from hearsay.edits.adopt.matches import Spot
from hearsay.edits.adopt.names import Name, name_of
from hearsay.pages.figures import find_figures
from hearsay.pages.page import Page
from hearsay.pages.prose import Cell, Table
from hearsay.pages.stated import Stated
from hearsay.verify.table_comments import label

SPREAD = re.compile(r"\s*(?:±|\+/?-|\((?:±|std|sd)?)\s*")
_UNIT = re.compile(r"[(\[]\s*(?:[kKMGB]|[kKMG]i?B|m?s|sec|min|h|pp)\s*[)\]]")
_AFTER_A_RESULT = re.compile(r"\s?[^\W\d]{0,8}(?:/\w{1,6})?[\W_]*(?:\([^()]*\)|[↑↓▲▼] ?\S+)?")
_LONGEST_CELL = 80
_NUMBERING = re.compile(f"{REPLICATE}|{COUNTER}", re.IGNORECASE)


class Entry(NamedTuple):
    row: int
    column: int
    spot: Spot
    is_whole: bool  # the cell has no other figure, so a comment can bind it


class Grid:
    def __init__(self, page: Page, table: Table, stated: list[Stated]) -> None:
        self.table = table
        starts = [each.start for each in stated]
        spots = {
            (row, column): spot
            for row, cells in enumerate(table.rows)
            for column, cell in enumerate(cells)
            if column
            and (spot := _result(cell, stated[bisect_left(starts, cell.start) : bisect_left(starts, cell.end)]))
        }
        filled = [sum(any(mark.isalnum() for mark in cell.text) for cell in cells) for cells in self._columns()]
        results = [sum((row, column) in spots for row in range(len(table.rows))) for column in range(len(filled))]
        texts = [column for column, count in enumerate(filled) if column and results[column] * 2 < count]
        self.label_columns = self._label_columns(texts)
        self.entries = [
            Entry(
                row,
                column,
                spot,
                len(find_figures(table.rows[row][column].text, page.decimal_mark)) == len(spot.figures),
            )
            for (row, column), spot in spots.items()
            if column not in self.label_columns
        ]
        self.headers = [name_of(_UNIT.sub("", label(cell))) for cell in table.header]
        self.row_names = [self._names(row) for row in range(len(table.rows))]
        around = [name_of(_caption(page, table)), *(self.headers[column] for column in self.label_columns)]
        of_table = Words([*surroundings(page, table.start), *((name, AROUND) for name in around)])
        notes = [column for column in texts if column not in self.label_columns]
        self._row_words = [
            Words([*((name, OWN) for name in own), *((name_of(label(row[at])), AROUND) for at in notes)], of_table)
            for own, row in zip(self.row_names, table.rows, strict=True)
        ]

    def words(self, entry: Entry) -> Words:
        return Words([(self.headers[entry.column], OWN)], self._row_words[entry.row])

    def units(self, entry: Entry) -> str:
        after = entry.spot.text[entry.spot.figures[-1].digits_end :]
        return f"{after} {self.table.header[entry.column].text} {self.table.rows[entry.row][0].text}"

    def _columns(self) -> list[tuple[Cell, ...]]:
        return list(zip(*self.table.rows, strict=True))

    def _label_columns(self, texts: list[int]) -> list[int]:
        """The first column, and those after it as far as it takes to tell the rows apart."""
        columns, rows = [0], self.table.rows
        for column in range(1, len(self.table.header) - 1):
            is_unique = len({tuple(label(row[each]) for each in columns) for row in rows}) == len(rows)
            has_gaps = any(not row[0].text.strip() for row in rows)
            is_setting = len({label(row[column]) for row in rows}) < len(rows) or label(rows[0][column]).isdigit()
            is_numbering = _NUMBERING.fullmatch(label(self.table.header[column]))
            if (is_unique and not (has_gaps and column == 1)) or not (column in texts or is_setting or is_numbering):
                break
            columns.append(column)
        return columns

    def _names(self, row: int) -> list[Name]:
        """A blank label repeats the one above it, as in a table of groups."""
        above = self.table.rows[: row + 1] if len(self.label_columns) > 1 else [self.table.rows[row]]
        texts = [
            next(filter(None, (label(cells[each]) for cells in reversed(above))), "") for each in self.label_columns
        ]
        return [name_of(_UNIT.sub("", text)) for text in texts]


def _result(cell: Cell, stated: list[Stated]) -> Spot | None:
    """The cell's figure, or its mean and spread, where all that follows is a unit, a mark or a remark in brackets."""
    if not stated:
        return None
    has_spread = len(stated) > 1 and SPREAD.fullmatch(stated[0].line, stated[0].figure.end, stated[1].figure.start)
    stated = stated[: 2 if has_spread and stated[1].figure.sign == "" else 1]
    shift = cell.plain_start - stated[0].line_start
    first, last = stated[0].figure, stated[-1].figure
    if first.bound or any(mark.isalnum() for mark in cell.text[: first.start - shift]):
        return None
    if len(cell.text) > _LONGEST_CELL or not _AFTER_A_RESULT.fullmatch(cell.text, last.end - shift):
        return None
    spot = spot_of(stated, after := cell.text[last.end - shift :].partition("(")[0])
    return spot._replace(end=spot.end + (len(stated) == 2 and after.startswith(")")))


def spot_of(stated: list[Stated], after: str = "") -> Spot:
    origin = stated[0].figure.start
    figures = [
        own._replace(
            start=own.start - origin,
            end=own.end - origin,
            digits_start=own.digits_start - origin,
            digits_end=own.digits_end - origin,
        )
        for own in (each.figure for each in stated)
    ]
    return Spot(stated[0].start, stated[-1].end, stated[0].line[origin : stated[-1].figure.end] + after, figures)


def _caption(page: Page, table: Table) -> str:
    """The end of the paragraph right above a table."""
    offset = table.header[0].plain_start
    above = page.prose.text[max(0, offset - 300) : offset].rstrip()
    if page.prose.piece_at(max(0, offset - 300) + len(above) - 1).kind == "heading":
        return ""
    line = above.rpartition("\n")[2]
    return "" if line.endswith("|") else line
