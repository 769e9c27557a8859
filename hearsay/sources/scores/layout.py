"""Where a score table starts and what parts its cells.

The settings say which columns must be there, so the layout is the one in which they are: nothing is sniffed.
"""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from hearsay.core.findings import Place, Problem, nearest
from hearsay.project.score_settings import DELIMITERS, TableSpec
from hearsay.scoring.labels import as_decimal, fold

HEAD_LINES = 200  # the table must start within these
MAX_COLUMNS = 5_000
_LINE = re.compile(r"[^\n]*\n|[^\n]+")


class Layout(NamedTuple):
    delimiter: str  # a space stands for any run of spaces and tabs
    names: list[str]  # folded
    spare: int  # unnamed columns at the end, which spreadsheets pad rows with; they must be blank
    first_line: int  # of the rows
    offset: int  # of that line, in characters


def find_layout(text: str, spec: TableSpec, needed: str, is_numeric: bool) -> Layout:
    """`needed` is a column that the table must have; `is_numeric` says whether it holds numbers."""
    head = [match[0] for match in islice(_LINE.finditer(text), HEAD_LINES)]
    delimiters = [DELIMITERS[spec.delimiter]] if spec.delimiter else list(DELIMITERS.values())
    if spec.columns:
        names = [fold(name) for name in spec.columns]
        number = names.index(fold(needed)) if is_numeric and fold(needed) in names else None
        delimiter, start = _without_header(head, spec, delimiters, number)
    else:
        delimiter, start, names = _with_header(head, spec, delimiters, needed, is_numeric)
    widths = [len(cells) for _, cells in islice(records("".join(head[start:]), delimiter), 1)]
    spare = max([1, *(width - len(names) for width in widths)])
    if len(names) + spare > MAX_COLUMNS:
        message = f"{spec.file}:{start + 1}: the table has more than {MAX_COLUMNS:,} columns"
        raise Problem("bad-source", message, "", Place(spec.file, start + 1))
    return Layout(delimiter, names, spare, start + 1, sum(map(len, head[:start])))


def cells_of(line: str, delimiter: str) -> list[str]:
    """A line's cells, without the blank ones at its end."""
    cells = [cell.strip() for cell in next(records(line, delimiter), (0, []))[1]]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each record with the number of lines before it. pandas reads the same records faster, but keeps no lines."""
    lines = (match[0] for match in _LINE.finditer(text))
    if delimiter == " ":
        lines = (line.replace("\t", " ").strip() + "\n" for line in lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    before = 0
    try:
        for cells in reader:
            yield before, cells
            before = reader.line_num
    except csv.Error:  # a cell past the module's size limit, as when a quote never closes
        yield before, ["…"]


def _with_header(
    head: list[str], spec: TableSpec, delimiters: list[str], needed: str, is_numeric: bool
) -> tuple[str, int, list[str]]:
    """A title above the header may hold the column's name as well, so the rows below decide between candidates."""
    candidates = []
    for start, line in enumerate(head):
        if fold(needed) not in fold(line):
            continue
        for delimiter in delimiters:
            header = (
                line.removeprefix("# ") if delimiter == " " else line.lstrip("#") if line[1:2] != delimiter else line
            )
            names = [fold(name) for name in cells_of(header, delimiter)]
            if fold(needed) in names:
                number = names.index(fold(needed)) if is_numeric else None
                rows = [cells for below in head[start + 1 : start + 6] if (cells := cells_of(below, delimiter))]
                misfits = [not _fits(cells, len(names), number) for cells in rows[:2]]
                candidates.append((misfits or [True], start, delimiters.index(delimiter), names, number))
    if not candidates:
        words = [word for line in head[:1] for word in re.split(r"[\s,;]+", line) if word]
        setting = "score" if is_numeric else "label"
        help = f"{nearest(needed, words)}; name the column with `{setting}`, or list `columns` if there is no header"
        raise Problem("bad-source", f"{spec.file}:1: no header names a column `{needed}`", help, Place(spec.file))
    _, start, choice, names, number = min(candidates, key=lambda candidate: (candidate[0][0], *candidate[1:3]))
    for before, line in enumerate(head[:start], 1):
        if number is not None and _fits(cells_of(line, delimiters[choice]), len(names), number):
            message = f"{spec.file}:{before}: a row of scores stands above the header"
            raise Problem("bad-source", message, "move the header to the top", Place(spec.file, before))
    return delimiters[choice], start + 1, names


def _without_header(head: list[str], spec: TableSpec, delimiters: list[str], number: int | None) -> tuple[str, int]:
    width = len(spec.columns)
    for start, line in enumerate(head):
        cells = {delimiter: cells_of(line, delimiter) for delimiter in delimiters}
        fitting = [delimiter for delimiter in delimiters if _fits(cells[delimiter], width, number)]
        is_comment = line.startswith("# ") or (line.startswith("#") and not fitting)
        if is_comment or not all(cells.values()):
            continue
        place = Place(spec.file, start + 1)
        if fitting[:2] == [",", " "] and cells[","] != [cell.rstrip(",") for cell in cells[" "]] and width > 1:
            message = f"{spec.file}:{place.line}: the cells may be parted by commas or by spaces"
            raise Problem("bad-source", message, "set `delimiter` to `comma` or `spaces`", place)
        # Where none fits, take the closest, so that the error is about the row and not about the layout.
        return (fitting or sorted(delimiters, key=lambda delimiter: abs(len(cells[delimiter]) - width)))[0], start
    return delimiters[0], len(head)


def _fits(cells: list[str], width: int, number: int | None) -> bool:
    if number is None:
        return len(cells) == width
    return number < len(cells) <= width and as_decimal(cells[number].replace("−", "-")) is not None
