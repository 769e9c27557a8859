"""A score or key file as columns of cells, whose rows can be traced back to their lines."""

import io
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from hearsay.core import limits
from hearsay.core.findings import Problem, nearest, refusal
from hearsay.project.score_settings import TableSpec
from hearsay.scoring.labels import fold
from hearsay.scoring.scores import Mask
from hearsay.sources.decoding import decode, with_newlines
from hearsay.sources.scores.layout import column_names, layout_of
from hearsay.sources.tables import SPACES, TextTable

MAX_COLUMNS = 5_000
Cells = NDArray[Any]  # text, or floats in a column of scores that all read as numbers


class ScoreTable:
    def __init__(self, path: str, names: Sequence[str], cells: Sequence[Cells], line_of: Callable[[int], int] | None):
        """`line_of` gives a row's line. Parquet has none, and its rows are counted instead."""
        self.path = self.name = path  # errors stand at `path`, and speak of `name`
        self.names = list(names)
        self.columns = {name: column for name, column in zip(names, cells, strict=True) if names.count(name) == 1}
        self.size = len(cells[0]) if cells else 0
        self._line_of = line_of

    def column(self, name: str, help: str = "") -> Cells:
        if fold(name) in self.columns:
            return self.columns[fold(name)]
        if fold(name) in self.names:
            raise refusal(self.path, 1, f"{self.names.count(fold(name))} columns are named `{name}`", "rename one")
        help = "; ".join(filter(None, [nearest(name, self.names), help]))
        raise refusal(self.path, 1, f"no column is named `{name}`", help)

    def refuse(self, rows: Mask, what: str, help: str | Callable[[int], str] = "") -> None:
        """Raise if any of `rows` is set. `what` follows "3 of 9 rows", and `help` may describe the first of them."""
        if rows.any():
            first = int(rows.argmax())
            path, line, note = self.place(first)
            message = f"{what} in {rows.sum():,} of {self.size:,} rows{note}"
            raise refusal(path, line, message, help if isinstance(help, str) else help(first))

    def place(self, row: int) -> tuple[str, int, str]:
        """A row's file and line, and words that stand in for the line where there is none."""
        if self._line_of:
            return self.path, self._line_of(row), ""
        return self.path, 1, f", first in row {row + 1:,}"


class StackedTable(ScoreTable):
    """The rows of the files that a pattern matches. Each keeps its own file and line."""

    def __init__(self, pattern: str, parts: Sequence[ScoreTable]) -> None:
        first = parts[0]
        for part in parts:
            if odd := sorted(set(part.columns) ^ set(first.columns)):
                help = f"only one of them has `{odd[0][:80]}`; narrow `{pattern}`, or write the files alike"
                raise refusal(part.path, 1, f"the columns are not those of {first.path}", help)
        cells = [_stacked([part.columns[name] for part in parts]) for name in first.columns]
        super().__init__(first.path, list(first.columns), cells, None)
        self.name, self.names, self._parts = pattern, first.names, parts

    def place(self, row: int) -> tuple[str, int, str]:
        for part in self._parts:
            if row < part.size:
                break
            row -= part.size
        return part.place(row)


def _stacked(columns: list[Cells]) -> Cells:
    """Where one file's scores were kept as text, all become text."""
    if any(column.dtype == object for column in columns):
        columns = [
            each if each.dtype == object else np.array([repr(x).removesuffix(".0") for x in each.tolist()], object)
            for each in columns
        ]
    return np.concatenate(columns)


def read_table(data: bytes, spec: TableSpec, needed: str, is_numeric: bool) -> ScoreTable:
    """`needed` is a column that the table must have; `is_numeric` says whether it holds numbers."""
    numeric = fold(needed) if is_numeric else None
    if data.startswith(b"PAR1") and (data.endswith(b"PAR1") or spec.file.lower().endswith(".parquet")):
        table = _parquet(data, spec.file, numeric)
    else:
        text = with_newlines(decode(data))
        if "\0" in text or (not text and len(data) > 4):
            help = "score files are text, gzip or Parquet; a half-written one may hold NUL bytes"
            raise refusal(spec.file, text.count("\n", 0, text.find("\0")) + 1, "the file is not text", help)
        if not text.strip():
            raise refusal(spec.file, 1, "the file has 0 rows")
        table = _from_text(TextTable(spec.file, text, layout_of(text, spec, needed, is_numeric)), numeric)
    if not table.size:
        raise refusal(spec.file, 1, "the file has 0 rows")
    return table


def _parquet(data: bytes, path: str, numeric: str | None) -> ScoreTable:
    try:
        from pyarrow import ArrowException, BufferReader, parquet
    except ImportError:
        raise refusal(path, 1, "Parquet needs pyarrow", "install hearsay with its `parquet` extra") from None
    try:
        file = parquet.ParquetFile(BufferReader(data))
        if file.metadata.num_rows * file.metadata.num_columns > limits.SOURCE_BYTES // 4:
            raise refusal(path, 1, f"the file holds more than {limits.SOURCE_BYTES // 4:,} cells")
        flat = [field.name for field in file.schema_arrow if not field.type.num_fields]
        frame = file.read(flat).to_pandas(ignore_metadata=True, integer_object_nulls=True)
    except (ArrowException, OSError, ValueError) as error:
        raise refusal(path, 1, "the Parquet file is damaged or cut short", str(error)[:200]) from None
    names = [fold(name) for name in frame.columns]
    cells = [
        column.to_numpy(float)
        if name == numeric and column.dtype.kind in "fiu"
        else column.astype(str).fillna("").to_numpy(object)
        for name, (_, column) in zip(names, frame.items(), strict=True)
    ]
    return ScoreTable(path, names, cells, None)


def _from_text(text: TextTable, numeric: str | None) -> ScoreTable:
    """pandas parses the cells, for speed. It keeps no lines, so errors find theirs in `text.rows()`."""
    layout, body = text.layout, text.body
    names = column_names([*layout.header]) if layout.header_line else [fold(name) for name in layout.header]
    width = len(names)
    # Spreadsheets pad rows with blank cells. Spare columns take them, and catch any cell too many.
    padded = names + [""] * max([1, *(len(cells) - width for cells, _ in islice(text.rows(), 1))])
    if len(padded) > MAX_COLUMNS:
        raise refusal(text.path, layout.first_line, f"the table has more than {MAX_COLUMNS:,} columns")
    try:
        try:
            cells = _parse(text, padded, numeric)
        except ValueError:  # some score is not a plain number: take the column as text, to look at each cell
            cells = _parse(text, padded, None)
    except ValueError:
        raise _ragged(text, width, len(padded)) from None
    cells, spare = cells[:width], cells[width:]
    if any(cell.strip() for column in spare for cell in set(column.tolist())):
        raise _ragged(text, width, len(padded))
    # Spreadsheets save an empty row as delimiters alone. A column of floats proves that there is none.
    if all(column.dtype == object for column in cells):
        blank = np.arange(len(cells[0]))
        for column in cells:
            blank = blank[[not cell.strip() for cell in column[blank].tolist()]]
        cells = [np.delete(column, blank) for column in cells]

    def line_of(row: int) -> int:
        return next((line for _, line in islice(text.rows(), row, None)), layout.first_line)

    table = ScoreTable(text.path, names, cells, line_of)
    if layout.delimiter == SPACES:  # nothing marks a blank cell, so the cells after it would shift unseen
        table.refuse(cells[-1] == "", f"there are fewer than {width} cells", "part the cells by commas or tabs")
    if '"' in body and body.rstrip().count("\n") >= table.size:
        for column in (column for column in cells if column.dtype == object):
            spans = [("\n" in cell) and cell.count(layout.delimiter) >= width - 1 for cell in column.tolist()]
            table.refuse(np.array(spans, bool), "a quote runs on over the next row", "close or remove the quote")
    return table


def _parse(text: TextTable, names: list[str], numeric: str | None) -> list[Cells]:
    types = {place: float if name == numeric else object for place, name in enumerate(names)}
    frame = pd.read_csv(
        io.StringIO(text.body),
        sep=r"\s+" if text.layout.delimiter == SPACES else text.layout.delimiter,
        header=None,
        names=list(types),
        dtype=types,
        na_filter=False,
        skipinitialspace=True,
    )
    if not isinstance(frame.index, pd.RangeIndex):  # pandas makes an index of the first row's surplus cells
        raise ValueError("too many cells")
    return [column.to_numpy() for _, column in frame.items()]


def _ragged(text: TextTable, width: int, padded_width: int) -> Problem:
    long = [line for cells, line in text.rows() if len(cells) > padded_width or "".join(cells[width:]).strip()]
    if not long:
        return refusal(text.path, text.layout.first_line, "a quote is never closed", "close or remove the quote")
    help = "quote cells that hold the delimiter, and name every column, in the header or in `columns`"
    return refusal(text.path, long[0], f"there are more than {width} cells in {len(long):,} rows", help)
