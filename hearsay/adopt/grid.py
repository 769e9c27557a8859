"""A table as adoption sees it: which columns are labels, and which cells hold one result."""

import re
from bisect import bisect_left
from typing import NamedTuple

from hearsay.adopt.evidence import AROUND, OWN, Words, surroundings
from hearsay.adopt.names import Name, name_of
from hearsay.adopt.spots import Spot, results_in
from hearsay.check.tables.comments import label
from hearsay.core.figures import find_figures
from hearsay.markdown.page import Page
from hearsay.markdown.prose import Cell, Table
from hearsay.markdown.stated import Stated
from hearsay.sources.facts import IS_COUNTER, IS_REPLICATE, file_name

_UNIT = re.compile(r"[(\[]\s*(?:[kKMGB]|[kKMG]i?B|m?s|sec|min|h|pp)\s*[)\]]")
_DECIMAL = re.compile(r"\d*\.\d+")
_PARTED_HEADER = re.compile(r"(.*\(|)([^()]+/[^()]+)(\).*|)")


class Entry(NamedTuple):
    row: int
    column: int
    spot: Spot
    header: Name
    part: int  # of a cell such as `31.2 / 0.88` under `PSNR / SSIM`
    is_whole: bool  # the cell has no other figure and is not the first of its row, so a comment can bind it


class Grid:
    def __init__(self, page: Page, table: Table, stated: list[Stated]) -> None:
        self.table = table
        starts = [each.start for each in stated]
        spots = {
            (row, column): own
            for row, cells in enumerate(table.rows)
            for column, cell in enumerate(cells)
            if (own := results_in(cell, stated[bisect_left(starts, cell.start) : bisect_left(starts, cell.end)]))
        }
        filled = [sum(any(mark.isalnum() for mark in cell.text) for cell in cells) for cells in self._columns()]
        results = [sum((row, column) in spots for row in range(len(table.rows))) for column in range(len(filled))]
        texts = [column for column, count in enumerate(filled) if column and results[column] * 2 < count]
        self.label_columns = self._label_columns(texts)
        self.headers = [name_of(_UNIT.sub("", label(cell))) for cell in table.header]
        self.entries: list[Entry] = []
        for (row, column), own in spots.items():
            headers = _part_headers(label(table.header[column])) if len(own) > 1 else [self.headers[column]]
            if column not in self.label_columns and len(headers) == len(own):
                count = len(find_figures(table.rows[row][column].text, page.decimal_mark))
                for part, (spot, header) in enumerate(zip(own, headers, strict=True)):
                    self.entries.append(
                        Entry(row, column, spot, header, part, column > 0 and count == len(spot.figures))
                    )
        self.linked_files = [_linked_files(page, row) for row in table.rows]
        labels = [self._filled(at) for at in self.label_columns] if len(self.label_columns) > 1 else []
        labels = labels or [[label(row[self.label_columns[0]]) for row in table.rows]]
        self.row_names = [[name_of(_UNIT.sub("", text)) for text in own] for own in zip(*labels, strict=True)]
        around = [name_of(_caption(page, table)), *(self.headers[column] for column in self.label_columns)]
        of_table = Words([*surroundings(page, table.start), *((name, AROUND) for name in around)])
        notes = [column for column in texts if column not in self.label_columns]
        self._row_words = [
            Words([*((name, OWN) for name in own), *((name_of(label(row[at])), AROUND) for at in notes)], of_table)
            for own, row in zip(self.row_names, table.rows, strict=True)
        ]

    def words(self, entry: Entry) -> Words:
        return Words([(entry.header, OWN)], self._row_words[entry.row])

    def units(self, entry: Entry) -> str:
        after = entry.spot.text[entry.spot.figures[-1].digits_end :]
        return f"{after} {self.table.header[entry.column].text} {self.table.rows[entry.row][0].text}"

    def _columns(self) -> list[tuple[Cell, ...]]:
        return list(zip(*self.table.rows, strict=True))

    def _label_columns(self, texts: list[int]) -> list[int]:
        """The first column, and those after it as far as it takes to tell the rows apart."""
        columns, rows = [0], self.table.rows
        counters = [at for at, cell in enumerate(self.table.header) if IS_COUNTER.fullmatch(label(cell))]
        if counters and counters[0] and all(_DECIMAL.fullmatch(label(row[0])) for row in rows[len(rows) // 2 :]):
            return counters  # a training curve that starts with its loss
        for column in range(1, len(self.table.header) - 1):
            is_unique = len(set(zip(*(self._filled(each) for each in columns), strict=True))) == len(rows)
            has_gaps = any(not row[0].text.strip() for row in rows)
            is_setting = len({label(row[column]) for row in rows}) < len(rows) or label(rows[0][column]).isdigit()
            header = label(self.table.header[column])
            is_numbering = IS_REPLICATE.fullmatch(header) or IS_COUNTER.fullmatch(header)
            if (is_unique and not (has_gaps and column == 1)) or not (column in texts or is_setting or is_numbering):
                break
            columns.append(column)
        return columns

    def _filled(self, column: int) -> list[str]:
        """A blank label repeats the one above it, as in a table of groups."""
        above = ""
        return [above := label(row[column]) or above for row in self.table.rows]


def _part_headers(header: str) -> list[Name]:
    """`Set5 (PSNR/SSIM)` has the parts `Set5 (PSNR)` and `Set5 (SSIM)`."""
    match = _PARTED_HEADER.fullmatch(_UNIT.sub("", header))
    return [name_of(f"{match[1]}{part}{match[3]}") for part in match[2].split("/")] if match else []


def _linked_files(page: Page, row: list[Cell]) -> set[str]:
    """The names of the files that a row links to, such as its model's config."""
    links = page.scan.links
    first, last = (bisect_left(links, offset, key=lambda link: link.start) for offset in (row[0].start, row[-1].end))
    return {name_of(file_name(link.target)).whole for link in links[first:last] if "#" not in link.target}


def _caption(page: Page, table: Table) -> str:
    """The end of the paragraph right above a table."""
    offset = table.header[0].plain_start
    above = page.prose.text[max(0, offset - 300) : offset].rstrip()
    if page.prose.piece_at(max(0, offset - 300) + len(above) - 1).kind == "heading":
        return ""
    line = above.rpartition("\n")[2]
    return "" if line.endswith("|") else line
