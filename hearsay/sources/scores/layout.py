"""The layout of a score or key file, from the columns that the settings name."""

import re

from hearsay.core.findings import nearest, refusal
from hearsay.project.score_settings import DELIMITERS, TableSpec
from hearsay.scoring.labels import as_decimal, fold
from hearsay.sources.tables import Layout, find_layout, head_of, records, uncommented


def layout_of(text: str, spec: TableSpec, needed: str, is_numeric: bool) -> Layout:
    """`needed` is a column that the table must have; `is_numeric` says whether it holds numbers."""
    delimiters = [DELIMITERS[spec.delimiter]] if spec.delimiter else list(DELIMITERS.values())

    def rate(header: list[str], below: list[str]) -> tuple[int, int]:
        """A title may hold the column's name as well, so the row below decides between candidates."""
        names = column_names(header) if fold(needed) in fold("".join(header)) else []
        if fold(needed) not in names:
            return 0, 0
        return 1, _fits(_trimmed(below), len(names), names.index(fold(needed)) if is_numeric else None)

    if spec.columns:
        names = [fold(name) for name in spec.columns]
        number = names.index(fold(needed)) if is_numeric and fold(needed) in names else None
        return _without_header(head_of(text), spec, delimiters, number)
    layout = find_layout(text, delimiters, rate)
    if not rate([*layout.header], [])[0]:
        words = re.findall(r"[^\s,;]+", head_of(text).partition("\n")[0])
        setting = "score" if is_numeric else "label"
        help = f"{nearest(needed, words)}; name the column with `{setting}`, or list `columns` if there is no header"
        raise refusal(spec.file, 1, f"no header names a column `{needed}`", help)
    for cells, line, _ in records(head_of(text), layout.delimiter):
        if is_numeric and line < layout.header_line and rate([*layout.header], cells)[1]:
            raise refusal(spec.file, line, "a row of scores stands above the header", "move the header to the top")
    return layout


def column_names(header: list[str]) -> list[str]:
    return [fold(name) for name in _trimmed(uncommented(header))]


def _trimmed(cells: list[str]) -> list[str]:
    """Without padding, and without the blank cells that spreadsheets add at the end."""
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _without_header(head: str, spec: TableSpec, delimiters: list[str], number: int | None) -> Layout:
    width = len(spec.columns)
    for start, line in enumerate(head.split("\n"), 1):
        cells = {each: _trimmed([cell for row, *_ in records(line, each) for cell in row]) for each in delimiters}
        fitting = [delimiter for delimiter in delimiters if _fits(cells[delimiter], width, number)]
        is_comment = line.startswith("# ") or (line.startswith("#") and not fitting)
        if is_comment or not all(cells.values()):
            continue
        if fitting[:2] == [",", " "] and cells[","] != [cell.rstrip(",") for cell in cells[" "]] and width > 1:
            help = "set `delimiter` to `comma` or `spaces`"
            raise refusal(spec.file, start, "the cells may be parted by commas or by spaces", help)
        # Where none fits, take the closest, so that the error is about the row and not about the layout.
        closest = min(delimiters, key=lambda delimiter: abs(len(cells[delimiter]) - width))
        return Layout(fitting[0] if fitting else closest, spec.columns, 0, start)
    return Layout(delimiters[0], spec.columns, 0, head.count("\n") + 2)


def _fits(cells: list[str], width: int, number: int | None) -> bool:
    if number is None:
        return len(cells) == width
    return number < len(cells) <= width and as_decimal(cells[number].replace("−", "-")) is not None
