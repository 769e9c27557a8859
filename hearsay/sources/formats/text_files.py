"""Plain text and logs. Every other format extends `TextFile`, since lines can be cited in any of them."""

import posixpath
import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from hearsay.core.figures import Figure, find_figures
from hearsay.core.findings import Place, Problem
from hearsay.core.lazy import lazy
from hearsay.core.lines import Lines
from hearsay.core.units import unit_named, unit_of_keys
from hearsay.formulas.quantities import Form
from hearsay.markdown.page import Page, page_text
from hearsay.project.trees import Tree
from hearsay.sources.decoding import decode, unpacked
from hearsay.sources.reading import Reading, reference, value_and_unit
from hearsay.sources.targets import Target, unescape_step

if TYPE_CHECKING:
    from hearsay.sources.facts import Fact

Parsed = TypeVar("Parsed")

# In code and markup, `<` and `>` compare or close a tag. Only in output do they say that the value is unknown.
_OUTPUT = re.compile(r"(?:\.(?:txt|log|out|[ct]sv|rout)(?:\.gz)?|(?:^|/)[^./]*)\Z", re.IGNORECASE)
_UNSUPPORTED = {
    "a binary NumPy file": ".npy .npz",
    "a binary pickle file": ".pkl .pickle .joblib",
    "a binary checkpoint": ".pt .pth .ckpt .safetensors .onnx",
    "a binary HDF5 file": ".h5 .hdf5",
    "a binary Arrow file": ".feather .arrow",
    "a binary R or MATLAB file": ".rds .rdata .mat",
    "a binary database": ".sqlite .sqlite3 .duckdb",
    "a binary spreadsheet other than `.xlsx`": ".xls .xlsb .ods",
    "a binary Office document": ".doc .docx .ppt .pptx",
    "a binary PDF file": ".pdf",
    "a binary image": ".png .jpg .jpeg .gif .webp",
    "a binary archive": ".zip .tar .tgz .bz2 .xz .zst .7z",
}
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


class TextFile:
    """A source file, read when first needed. Every method may raise Problem."""

    has_keys = False  # a pointer names keys, not phrases
    holds_results = False  # `adopt` looks for figures here
    value_delimiter = ""  # parts the values on a line, so that `10,200` is two
    selector_help = "add a selector: `#/phrase`, `#L12`, a Python name or a Markdown section"

    def __init__(self, path: str, tree: Tree, lang: str) -> None:
        self.path = path
        self.tree = tree
        self.lang = lang
        self._parsed: dict[object, Any] = {}

    def once(self, key: object, parse: Callable[[], Parsed]) -> Parsed:
        """Caches a result or a Problem, so that a broken file is not parsed again for each citation."""
        if key not in self._parsed:
            try:
                self._parsed[key] = parse()
            except Problem as problem:
                self._parsed[key] = problem
        result: Parsed = self._parsed[key]
        if isinstance(result, Problem):
            raise result.with_traceback(None)
        return result

    def content(self) -> bytes:
        data = self.tree.read(self.path)
        return unpacked(self.path, data) if self.path.lower().endswith((".gz", ".csv", ".tsv")) else data

    @property
    def lines(self) -> Lines:
        return self.once("lines", lambda: _read_text(self.path, self.content()))

    @property
    def page(self) -> Page:
        """The file as Markdown. Any file can be checked as a page, whatever its suffix."""
        try:
            return self.once("page", lambda: Page(self.path, page_text(self.path, self.content()), self.lang))
        except Problem as problem:
            if problem.code != "bad-page":
                raise
            raise Problem("bad-source", problem.message, problem.help, problem.place or Place(self.path)) from None

    @property
    def digest(self) -> str:
        """A hash of the stored bytes that a checkout's line ends do not change."""
        from hashlib import sha256

        return self.once("digest", lambda: sha256(self.tree.read(self.path).replace(b"\r\n", b"\n")).hexdigest()[:16])

    def read(self, target: Target) -> Reading:
        """The numbers that a target selects. Lines and sections may hold none."""
        if target.kind == "pointer":
            from hearsay.sources.haystack import Haystack
            from hearsay.sources.phrases import phrase_figures  # its patterns take a millisecond to compile

            figures = phrase_figures(self.once("haystack", lambda: Haystack(self.lines.text)), target, self.lines.place)
            return _reading(self.lines, target, figures, Place(self.path))
        if target.kind == "lines":
            return read_lines(self.lines, target, self.value_delimiter)
        self.tree.read(self.path)  # a missing file is the first thing to report
        raise self.no_value(target)

    def select(self, target: Target) -> Reading:
        """What a formula gets: as `read`, but text, truths and records come with a `flaw` and do not raise."""
        return self.read(target)

    def no_value(self, target: Target) -> Problem:
        help = f"a pointer or phrase starts with a slash: `#/{target.selector}`"
        return Problem("bad-selector", f"`{target}` selects no value", help if target.selector else self.selector_help)

    def labels(self, target: Target) -> tuple[list[str], Reading]:
        """What a target selects, as text."""
        reading = self.read(target)
        return [str(value) for value in reading.values], reading

    def refer(self, target: Target) -> Reading:
        """Where a target points, without its values: it only has to be there."""
        if target.kind == "lines":
            line_span(self.lines, target)
            return reference(target, target.line_range[0])
        if target.kind in ("pointer", "narrowed"):
            return self.read(target).only([])
        if not self.tree.exists(self.path):
            self.tree.read(self.path)  # raises, with the reason
        return reference(target)

    def facts(self) -> "list[Fact]":
        """The numbers that a selector can reach, for `adopt`."""
        from hearsay.sources.facts.of_logs import is_running_text, phrase_facts  # only `adopt` needs its patterns

        return [] if is_running_text(self.lines.text) else phrase_facts(self.path, self.lines.text)


class LogFile(TextFile):
    holds_results = True


def _read_text(path: str, data: bytes) -> Lines:
    suffix = posixpath.splitext(path.lower().removesuffix(".gz"))[1]
    name = next((name for name, suffixes in _UNSUPPORTED.items() if suffix in suffixes.split()), "")
    text = "" if name else decode(data)
    if name or (not text and b"\0\0" in data[:8_000]):
        message = f"`{path}` is {name or 'a binary file'}, which hearsay does not read"
        raise Problem("bad-source", message, "save the values as JSON, CSV, Parquet or `.xlsx`, and cite that file")
    if not text and len(data) > len(b"\xef\xbb\xbf"):
        raise Problem("bad-source", f"`{path}` is not text in UTF-8, UTF-16 or Windows-1252", "save it as UTF-8")
    return Lines(path, _COLOUR_CODE.sub("", text) if "\x1b" in text else text)


def line_span(lines: Lines, target: Target) -> tuple[int, int]:
    first, last = target.line_range
    if not 1 <= first <= last <= lines.count:
        raise Problem("bad-selector", f"`{target.path}` has no `{target.selector}`", f"it has {lines.count:,} lines")
    return lines.span(first, last)


def read_lines(
    lines: Lines, target: Target, delimiter: str = "", decimal_mark: Callable[[Figure], str] | None = None
) -> Reading:
    """With the `delimiter` `,`, `10,200` is two values. `decimal_mark` settles figures such as `1,250`."""
    start, end = line_span(lines, target)
    cells = re.compile(rf'"[^"\n]*"|[^{delimiter}"]+' if delimiter else r"(?s).+").finditer(lines.text, start, end)
    figures = [figure for cell in cells for figure in find_figures(lines.text, ".", *cell.span())]
    for index, figure in enumerate(figures):
        if decimal_mark and figure.digits.has_two_readings:
            figures[index] = find_figures(lines.text, decimal_mark(figure), figure.start, figure.end)[0]
    return _reading(lines, target, figures, Place(lines.path, target.line_range[0]))._replace(among=len(figures))


def figures_reading(
    text: str,
    target: Target,
    figures: list[Figure],
    locate: Callable[[int], Place],
    unit_of_cell: Callable[[int], str] = lambda _: "",
) -> Reading:
    """A figure with no unit of its own has that of its table, or of the phrases before it."""
    unit = unit_of_keys(map(unescape_step, target.steps), text.__contains__)
    pairs = [value_and_unit(text, figure) for figure in figures]
    units = [own or _benchstat_unit(text, figure) for figure, (_, own) in zip(figures, pairs, strict=True)]
    forms = [Form(own or unit_of_cell(at) or unit, figures[at].bound) for at, own in enumerate(units)]
    check = partial(lazy("hearsay.sources.printed:check_whole"), text, figures, target, locate)
    values = [value for value, _ in pairs]
    return Reading(
        target, values, locate, is_list=True, forms=forms, check_whole=check if target.kind == "pointer" else None
    )


def _benchstat_unit(text: str, figure: Figure) -> str:
    """Go's benchstat prints `2.779µ` under `sec/op`."""
    prefix = text[figure.digits_end : figure.end]
    is_time = prefix in ("n", "µ", "μ", "m") and text.rfind("sec/op", max(0, figure.start - 20_000), figure.start) >= 0
    return unit_named(f"{prefix}s") if is_time else ""


def _reading(lines: Lines, target: Target, figures: list[Figure], start: Place) -> Reading:
    def locate(index: int) -> Place:
        return lines.place(figures[index].start, figures[index].end - figures[index].start) if figures else start

    def states_bound(figure: Figure) -> bool:
        line = lines.text[max(0, figure.start - 80) : figure.start].rpartition("\n")[2]
        return bool(_OUTPUT.search(target.path) and line.strip()) and not re.search(r"<[\w/][^<>]*\Z", line)

    figures = [each._replace(bound="") if each.bound and not states_bound(each) else each for each in figures]
    return figures_reading(lines.text, target, figures, locate)
