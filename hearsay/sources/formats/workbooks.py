"""The cells of an Excel workbook, by the values that were saved with it."""

import datetime
import io
import re
import warnings
import zipfile
from decimal import Decimal
from typing import Any, NamedTuple

from hearsay.core import limits
from hearsay.core.findings import Place, Problem
from hearsay.sources.formats.binary_files import needs

UNSAVED = "(a formula with no saved value)"
_CELL = re.compile(rb"<(?:\w+:)?(?:c|row|si)[\s>/]")
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>/]")
_AREA = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?\bref=["']([A-Z]{1,3}\d+:[A-Z]{1,3}\d+)""")
_NEVER_COMPUTED = re.compile(rb"""fullCalcOnLoad=["'](?:1|true)""")
_LITERAL = re.compile(r'"[^"]*"|[\\_*].')  # in a number format: `0.0"%"` shows the sign, and does not scale


class Worksheet(NamedTuple):
    """Rows and columns count from 1. A merged cell's value stands in each cell that it covers."""

    rows: dict[int, dict[int, object]]  # in order, without blank rows and cells
    copies: dict[tuple[int, int], str]  # the covered cells, each with the address of the cell that holds the value


def read_sheets(path: str, data: bytes) -> dict[str, Worksheet]:
    with needs(path, "openpyxl", "excel"):
        from openpyxl import load_workbook

    try:
        has_formulas, has_placeholders = _survey(path, data)
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it passes over
            values = load_workbook(io.BytesIO(data), data_only=True, keep_links=False)
            formulas = load_workbook(io.BytesIO(data), keep_links=False) if has_formulas else values
        return {each.title: _sheet(each, formulas[each.title], has_placeholders) for each in values.worksheets}
    except Problem:
        raise
    except Exception as error:  # openpyxl passes on whatever zipfile, the XML parser or its own classes raise
        message = f"`{path}` is not an `.xlsx` workbook, or is damaged or has a password"
        raise Problem("bad-source", message, f"save it again as `.xlsx` ({str(error)[:200]})", Place(path)) from None


def _survey(path: str, data: bytes) -> tuple[bool, bool]:
    """Refuses a workbook past the limits. Tells whether it has formulas, and whether no program has computed them."""
    from openpyxl.worksheet.cell_range import CellRange

    archive = zipfile.ZipFile(io.BytesIO(data))
    help = "save the table that you cite as CSV or Parquet"
    if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
        raise Problem("bad-source", f"`{path}` unpacks to over {limits.WORKBOOK_BYTES:,} bytes", help, Place(path))
    cells, has_formulas, has_placeholders = 0, False, False
    for member in archive.infolist():
        if member.filename.endswith(".xml"):
            with archive.open(member) as file:
                xml = file.read(member.file_size)  # no more than it declares
            sizes = (CellRange(area.decode()).size for area in _AREA.findall(xml))
            cells += sum(size["rows"] * size["columns"] for size in sizes)
            cells += _CELL.subn(b"", xml, limits.WORKBOOK_CELLS + 1)[1]
            if cells > limits.WORKBOOK_CELLS:
                raise Problem("bad-source", f"`{path}` has over {limits.WORKBOOK_CELLS:,} cells", help, Place(path))
            has_formulas = has_formulas or bool(_FORMULA.search(xml))
            has_placeholders = has_placeholders or bool(_NEVER_COMPUTED.search(xml))
    return has_formulas, has_placeholders


def _sheet(values: Any, formulas: Any, has_placeholders: bool) -> Worksheet:
    cells: dict[tuple[int, int], object] = {}
    # `iter_rows` would make every cell up to the last one with a style, which may be the sheet's far corner.
    for spot, cell in values._cells.items():
        # XlsxWriter saves 0 for each formula, and asks Excel to compute them on opening.
        may_be_unsaved = cell.data_type == "n" and (cell.value is None or (has_placeholders and cell.value == 0))
        if may_be_unsaved and formulas.cell(*spot).data_type == "f":
            cells[spot] = UNSAVED
        elif cell.value is not None and str(cell.value).strip():
            cells[spot] = _plain(cell.value, cell.number_format)
    copies = {}
    for area in values.merged_cells.ranges:
        first, *others = area.cells
        for spot in others if first in cells else ():
            cells[spot], copies[spot] = cells[first], area.coord.partition(":")[0]
    rows: dict[int, dict[int, object]] = {}
    for row, column in sorted(cells):
        rows.setdefault(row, {})[column] = cells[row, column]
    return Worksheet(rows, copies)


def _plain(value: object, number_format: str) -> object:
    if type(value) in (int, float) and "%" in number_format and "%" in _LITERAL.sub("", number_format):
        return f"{Decimal(repr(value)).scaleb(2):f}%"
    if isinstance(value, datetime.timedelta):
        return f"{value.total_seconds():f} s"
    if isinstance(value, datetime.date | datetime.time):
        return str(value).removesuffix(" 00:00:00") if isinstance(value, datetime.date) else str(value)
    return value
