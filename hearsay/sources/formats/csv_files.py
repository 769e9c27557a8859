"""CSV and TSV, as a list of records."""

from functools import lru_cache

from hearsay.core.figures import Figure, lone_figure
from hearsay.core.findings import Place, Problem, refusal
from hearsay.core.lines import Lines
from hearsay.sources.decoding import unpacked, with_newlines
from hearsay.sources.documents import Document, Repeated, Trail, composed
from hearsay.sources.formats.data_files import DataFile
from hearsay.sources.formats.text_files import read_lines
from hearsay.sources.reading import Reading
from hearsay.sources.tables import SPACES, Layout, TextTable, find_layout, uncommented
from hearsay.sources.targets import Target, unescape_step


class CsvFile(DataFile):
    def content(self) -> bytes:
        return unpacked(self.path, super().content())

    def read(self, target: Target) -> Reading:
        return self.document(target).read_lines(self.lines, target) if target.kind == "lines" else super().read(target)

    def document(self, target: Target) -> "CsvDocument":
        """The header is the row that holds the columns which the selector names."""
        text = self.once("text", lambda: with_newlines(self.lines.text))
        columns = frozenset(step.partition("=")[0] for step in target.steps)
        layout = self.once(columns, lambda: self._layout(text, [*columns, *target.steps]))
        return self.once(layout, lambda: CsvDocument(TextTable(self.path, text, layout)))

    def _layout(self, text: str, steps: list[str]) -> Layout:
        names = {_folded(unescape_step(step)) for step in steps} - {""}

        def rate(header: list[str], _below: object = None) -> tuple[int, int]:
            """A header in a comment loses to a plain one with the same names."""
            plain = names.intersection(map(_folded, header))
            return len(plain | names.intersection(map(_folded, uncommented(header[:1])))), len(plain)

        layout = find_layout(text, "\t" if self.path.lower().endswith((".tsv", ".tsv.gz")) else ";\t,", rate)
        if names and len(layout.header) == 1 and not rate([*layout.header])[0]:
            # Names hold spaces too often for spaces to be tried sooner.
            spaced = find_layout(text, SPACES, lambda row, below: rate(row) if len(below) == len(row) else (-1,))
            return spaced if rate([*spaced.header])[0] else layout
        return layout


class CsvDocument(Document):
    def __init__(self, table: TextTable) -> None:
        self.path = path = table.path
        self.delimiter, header, self.header_line, _ = table.layout
        self.columns = [composed(name.strip()) for name in header]
        self.rows = list(table.rows())
        words = {name for name in header if any(map(str.isalpha, name))}
        for cells, line in self.rows:
            if cells[0] in words and len(words.intersection(cells)) > 1:
                help = "keep one table in a file, with its columns in one order"
                raise Problem(
                    "bad-source", f"line {line} of `{path}` is a second, different header", help, Place(path, line)
                )
            if self.delimiter == SPACES and len(cells) < len(header):  # the cells after a blank one would shift
                raise refusal(path, line, f"there are fewer than {len(header)} cells", "part them by commas or tabs")
        self._by_folded: dict[str, list[str]] = {}
        self._marks: dict[str | None, set[str]] = {}
        for name in self.columns:
            self._by_folded.setdefault(_folded(name), []).append(name)
        repeated = {name: Repeated for names in self._by_folded.values() for name in names if names.count(name) > 1}
        for name in uncommented(self.columns[:1]):
            self._by_folded.setdefault(_folded(name), self.columns[:1])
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
        """The mark of a figure such as `1,250`: the one that its column uses, or with no column the whole table."""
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


@lru_cache(maxsize=10_000)
def _folded(name: str) -> str:
    return " ".join(composed(name).casefold().split())
