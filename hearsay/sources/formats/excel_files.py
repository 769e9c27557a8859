"""Excel workbooks, as an object of sheets, each a table."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from itertools import islice, takewhile

from hearsay.core.figures import Figure, lone_figure
from hearsay.core.findings import Place, Problem
from hearsay.sources.columns import DataTable
from hearsay.sources.documents import Document, Trail, composed, folded
from hearsay.sources.formats.binary_files import BinaryFile
from hearsay.sources.formats.workbooks import UNSAVED, Worksheet, read_sheets
from hearsay.sources.targets import Target, unescape_step

_HEAD = 200  # the table must start within these rows


class ExcelFile(BinaryFile):
    selector_help = "add a pointer that starts with the sheet, such as `#/Sheet1/model=wavlm/eer`"

    def document(self, target: Target) -> "ExcelDocument":
        """As in a CSV file, the header is the row that holds the columns which the selector names."""
        sheets = self.once("sheets", lambda: read_sheets(self.path, self.content()))
        steps = [part for step in target.steps[1:] for part in (step, step.partition("=")[0].removesuffix("!"))]
        names = frozenset(folded(unescape_step(step)) for step in steps)
        heads = self.once("heads", lambda: [_Head(sheet) for sheet in sheets.values()])
        headers = tuple(head.header_row(names) for head in heads)
        return self.once(headers, lambda: ExcelDocument(self.path, sheets, headers))


class _Head:
    """A sheet's first rows, among which its header is."""

    def __init__(self, sheet: Worksheet) -> None:
        rows = dict(islice(sheet.rows.items(), _HEAD))
        self._words = {
            row: {folded(cell) for cell in cells.values() if type(cell) is str} for row, cells in rows.items()
        }
        # A merged title is one cell, however wide.
        widths = {row: sum((row, column) not in sheet.copies for column in cells) for row, cells in rows.items()}
        usual = Counter(reversed(widths.values())).most_common(1)[0][0] if rows else 0
        self._is_wide = {row: width >= min(2, usual) for row, width in widths.items()}
        # A header may leave the first column, an index, without a name.
        self._usual = next((row for row, width in widths.items() if width >= usual - (usual > 2)), 0)

    def header_row(self, names: frozenset[str]) -> int:
        def fit(row: int) -> tuple[int, bool, bool]:
            return len(names & self._words[row]), row == self._usual, self._is_wide[row]

        return max(self._words, key=fit, default=0)


class _SheetTable:
    def __init__(self, sheet: Worksheet, header_row: int) -> None:
        self.sheet = sheet
        self.header_row = header_row
        header = sheet.rows.get(header_row, {})
        self.columns = {composed(str(name).strip()): column for column, name in header.items()}
        # Appended runs repeat the header.
        self.rows = [row for row, cells in sheet.rows.items() if row > header_row and cells != header]
        words = {name for name in header.values() if type(name) is str and any(map(str.isalpha, name))}
        self.second_header = next((row for row in self.rows if len(words & {*sheet.rows[row].values()}) > 1), 0)
        notes = takewhile(lambda row: len(sheet.rows[row]) == 1 < len(header), reversed(self.rows))
        self.first_note = min((row for row in notes if row - 1 not in sheet.rows), default=0)  # after a blank row
        positions = list(header)
        self.table = DataTable(
            [composed(str(name).strip()) for name in header.values()],
            len(self.rows),
            lambda at: [sheet.rows[row].get(positions[at]) for row in self.rows],
        )

    @cached_property
    def decimal_marks(self) -> set[str]:
        """Those that the numbers stored as text show. A percentage may be a number, and so shows nothing."""
        texts = {cell for row in self.rows for cell in self.sheet.rows[row].values() if type(cell) is str}
        written = (figure.digits for text in texts if (figure := lone_figure(text)) and figure.scale != -2)
        return {digits.decimal_mark for digits in written if not digits.has_two_readings} - {""}

    def spot(self, trail: Trail) -> tuple[int, int]:
        """The row and column at the end of a trail that starts with the sheet. The column of a whole row is 0."""
        row = self.rows[int(trail[1])] if len(trail) > 1 else self.header_row
        return row, self.columns[str(trail[2])] if len(trail) > 2 else 0


class ExcelDocument(Document):
    has_bad_rows = True

    def __init__(self, path: str, sheets: dict[str, Worksheet], header_rows: tuple[int, ...]) -> None:
        self.path = path
        pairs = zip(sheets.items(), header_rows, strict=True)
        self._tables = {name: _SheetTable(sheet, row) for (name, sheet), row in pairs}
        super().__init__({name: each.table for name, each in self._tables.items()})

    def locate(self, trail: Trail) -> Place:
        from openpyxl.utils import get_column_letter

        if not trail:
            return Place(self.path, part="workbook")
        row, column = self._tables[str(trail[0])].spot(trail)
        part = f"cell {trail[0]}!{get_column_letter(column)}{row}" if column else f"row {row or 1} of {trail[0]}"
        return Place(self.path, part=part)

    def near_key(self, record: Mapping[str, object], key: str) -> str | None:
        if record is self.root:  # as in Excel, case does not tell sheets apart
            return next((name for name in record if folded(name) == folded(key)), None)
        return super().near_key(record, key)

    def check_row(self, trail: Trail) -> None:
        table = self._tables[str(trail[0])]
        row, column = table.spot(trail)
        if 0 < table.second_header <= row:
            message = f"stands below a second, different header in row {table.second_header}"
            raise self._problem("bad-source", trail, message, "keep one table on a sheet")
        value = table.sheet.rows[row].get(column)
        if 0 < table.first_note <= row and type(value) not in (int, float):
            help = f"move it above the table, or leave it out with the filter `{[*table.columns][-1]}=*`"
            raise self._problem("ambiguous", trail, "may be a note under the table, and no row", help)
        if value == UNSAVED:
            help = "open the workbook in Excel or LibreOffice, let it recalculate, and save it"
            raise self._problem("bad-source", trail, "is a formula with no saved value", help)
        if (first := table.sheet.copies.get((row, column))) and lone_figure(str(value)):
            help = "a merged number would count several times: cite the row or column where it starts"
            raise self._problem("ambiguous", trail, f"is merged into {first}", help)

    def figure(self, text: str, trail: Trail) -> Figure | None:
        if text == UNSAVED:
            self.check_row(trail)
        figure = lone_figure(text)
        if not figure or not figure.digits.has_two_readings or (figure.scale == -2 and "." in text):
            return figure
        marks = self._tables[str(trail[0])].decimal_marks
        if len(marks) != 1:
            message = "is text that may have a decimal mark or a thousands separator"
            raise self._problem("ambiguous", trail, message, f"`{text}` has two readings: store it as a number")
        return lone_figure(text, *marks)

    def is_plain(self, trail: Trail) -> bool:
        return self._tables[str(trail[0])].decimal_marks == {"."}

    def _problem(self, code: str, trail: Trail, message: str, help: str) -> Problem:
        place = self.locate(trail)
        return Problem(code, f"{place.part} of `{self.path}` {message}", help, place)
