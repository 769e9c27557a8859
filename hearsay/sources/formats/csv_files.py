"""CSV and TSV, as a list of records."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from hearsay.core import limits
from hearsay.core.figures import Figure, lone_figure
from hearsay.core.findings import Place, Problem
from hearsay.core.lines import Lines
from hearsay.sources.documents import Document, Repeated, Trail, composed, unparsable
from hearsay.sources.formats.text_files import read_lines
from hearsay.sources.reading import Reading
from hearsay.sources.targets import Target, unescape_step

_HEADER_SEARCH_ROWS = 50
_DECIMAL_COMMA = re.compile(r"[-+−]?\d+,\d+(?:[eE][-+]?\d+| ?%)?")
_END = "end"  # a row added after the last, which an unclosed quote would swallow


class Layout(NamedTuple):
    delimiter: str
    header_row: int  # how many rows that are not blank stand above the header


def find_layout(path: str, text: str, target: Target) -> Layout:
    """The header is the row that holds the columns the selector names.

    Where that leaves several delimiters, the right one uses up the quotes, and parts the header as well as the rows.
    """
    names = {_folded(unescape_step(name)) for step in target.steps for name in (step, step.partition("=")[0])} - {""}
    opening = "\n".join(text[:1_000_000].split("\n", 4 * _HEADER_SEARCH_ROWS)[: 4 * _HEADER_SEARCH_ROWS])
    fits: dict[Layout, tuple[int, int, int]] = {}
    # A file of one column fits any delimiter. The first is taken, and under it `0,5` is one cell.
    for delimiter in "\t" if path.lower().endswith(".tsv") else ";\t,":
        rows = [cells for cells, _ in _rows(path, opening, delimiter)]
        header_row, named = _header_row(rows[:_HEADER_SEARCH_ROWS], names)
        quotes = sum("".join(cells).count('"') for cells in rows)
        is_one_column = named and len(rows[header_row]) == 1
        fits[Layout(delimiter, header_row)] = named, -quotes, 0 if is_one_column else _table_height(rows, delimiter)
    return max(fits, key=fits.__getitem__)


def _header_row(rows: list[list[str]], names: set[str]) -> tuple[int, int]:
    """The first row with the most of these names, and how many it has. A row of one cell may be a title."""
    best, header_row = (0, 0), 0
    for index, cells in enumerate(rows):
        fit = len(names.intersection(map(_folded, cells))), sum(1 for cell in cells if cell.strip())
        if fit > best and (fit[0] > best[0] or best[1] <= 1):
            best, header_row = fit, index
    return header_row, best[0]


def _table_height(rows: list[list[str]], delimiter: str) -> int:
    """The most rows in a run that are all parted, and into no more cells than the first."""
    tallest = height = width = 0
    for index, cells in enumerate(rows):
        if height and len(cells) > 1 and not "".join(cells[width:]).strip():
            height += 1
        else:
            # Under a row that is not parted, `0,5` is a value in a file of one column.
            is_value = index > 0 and _DECIMAL_COMMA.fullmatch(delimiter.join(cells).strip())
            height, width = int(len(cells) > 1 and not is_value), len(cells)
        tallest = max(tallest, height)
    return tallest


class CsvDocument(Document):
    def __init__(self, path: str, text: str, layout: Layout) -> None:
        self.path = path
        self.delimiter = layout.delimiter
        *rows, (last_cells, last_line) = islice(
            _rows(path, f"{text}\n{_END}", layout.delimiter), layout.header_row, None
        )
        if last_cells != [_END]:
            raise unparsable("CSV", Place(path, last_line), "a quote opens on this row and never closes")
        header, self.header_line = rows.pop(0) if rows else ([], 1)
        self.columns = [composed(name.strip()) for name in header]
        self.rows = [(cells, line) for cells, line in rows if cells != header]  # appended runs repeat the header
        words = {name for name in header if any(map(str.isalpha, name))}
        for cells, line in self.rows:
            if cells[0] in words and len(words.intersection(cells)) > 1:
                help = "keep one table in a file, with its columns in one order"
                raise Problem(
                    "bad-source", f"line {line} of `{path}` is a second, different header", help, Place(path, line)
                )
        self._by_folded: dict[str, list[str]] = {}
        self._marks: dict[str | None, set[str]] = {}
        for name in self.columns:
            self._by_folded.setdefault(_folded(name), []).append(name)
        repeated = {name: Repeated for names in self._by_folded.values() for name in names if names.count(name) > 1}
        blanks = [""] * len(header)
        super().__init__([dict(zip(self.columns, cells + blanks, strict=False)) | repeated for cells, _ in self.rows])

    def read_lines(self, lines: Lines, target: Target) -> Reading:
        def decimal_mark(figure: Figure) -> str:
            return self.decimal_mark(lines.text[figure.start : figure.end], lines.place(figure.start))

        return read_lines(lines, target, self.delimiter, decimal_mark)

    def near_key(self, record: dict[str, object], key: str) -> str | None:
        names = self._by_folded.get(_folded(key), [])
        if len(set(names)) > 1:
            place = Place(self.path, self.header_line)
            raise Problem("ambiguous", f"two columns of `{self.path}` fit `{key}`", "write its exact case", place)
        return names[0] if names else None

    def locate(self, trail: Trail) -> Place:
        if not trail:
            return Place(self.path, self.header_line)
        cells, line = self.rows[int(trail[0])]
        before = cells[: self.columns.index(str(trail[1]))] if len(trail) > 1 else []
        if extra_lines := sum(cell.count("\n") for cell in before):
            return Place(self.path, line + extra_lines)
        # Quotes are gone by now, so the column is exact only in a row without them.
        width = len(cells[len(before)]) if len(trail) > 1 and len(before) < len(cells) else 0
        return Place(self.path, line, sum(len(cell) + 1 for cell in before) + 1, width)

    def figure(self, text: str, trail: Trail) -> Figure | None:
        if any(cell.strip() for cell in self.rows[int(trail[0])][0][len(self.columns) :]):
            place = self.locate(trail[:1])
            message = f"line {place.line} of `{self.path}` has more cells than the header"
            raise Problem("bad-source", message, f"quote cells that hold `{self.delimiter}`", place)
        figure = lone_figure(text)
        if figure and figure.digits.has_two_readings:
            return lone_figure(text, self.decimal_mark(text.strip(), self.locate(trail), str(trail[1])))
        return figure

    def decimal_mark(self, written: str, place: Place, column: str | None = None) -> str:
        """For a figure with two readings: as the rest of its column has it, or of the table if that is not known."""
        marks = self._decimal_marks(column)
        if not marks and "." in written and (self.delimiter != ";" or len(self.columns) == 1):
            # Where the comma is the decimal mark, it is not the delimiter.
            marks = self._decimal_marks(None) if self.delimiter == "\t" else {"."}
        if len(marks) != 1:
            message = f"line {place.line} of `{self.path}` may have a decimal mark or a thousands separator"
            help = f"`{written}` has two readings, and its column does not decide: write it without separators"
            raise Problem("ambiguous", message, f"{help}, or with a fourth decimal", place)
        return next(iter(marks))

    def _decimal_marks(self, column: str | None) -> set[str]:
        """The decimal marks that cells with one reading show, in a column or else in the whole table."""
        if column not in self._marks:
            index = self.columns.index(column) if column is not None else 0
            cells = {cell for row, _ in self.rows for cell in (row if column is None else row[index : index + 1])}
            written = (figure.digits for cell in cells if (figure := lone_figure(cell)))
            other = {".": ",", ",": "."}
            marks = {own.decimal_mark or other.get(own.group_mark, "") for own in written if not own.has_two_readings}
            self._marks[column] = marks - {""}
        return self._marks[column]


def _rows(path: str, text: str, delimiter: str) -> Iterator[tuple[list[str], int]]:
    """The rows that are not blank, each with its first line."""
    csv.field_size_limit(limits.SOURCE_BYTES)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    line = 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield cells, line
            line = reader.line_num + 1
    except csv.Error as error:
        raise unparsable("CSV", Place(path, line), str(error)) from None


def _folded(name: str) -> str:
    return re.sub(r"\s+", " ", composed(name).strip().casefold())
