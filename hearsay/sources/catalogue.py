"""The sources of one tree. Each file is read and parsed once, by the reader for its format."""

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar, cast

from hearsay.core.findings import Place, Problem
from hearsay.core.lines import Lines
from hearsay.markdown.page import Page, page_text
from hearsay.project.project import is_markdown
from hearsay.project.trees import Tree
from hearsay.sources.documents import Document
from hearsay.sources.formats.json_files import JsonDocument, JsonLinesDocument
from hearsay.sources.pointers import read_labels, read_numbers
from hearsay.sources.reading import Reading, reference
from hearsay.sources.targets import Target

if TYPE_CHECKING:
    from hearsay.sources.formats.csv_files import CsvDocument
    from hearsay.sources.formats.python_files import PythonModule

_DATA_FORMATS = {
    "json": "json",
    "jsonl": "jsonl",
    "ndjson": "jsonl",
    "yml": "yaml",
    "yaml": "yaml",
    "toml": "toml",
    "csv": "csv",
    "tsv": "csv",
}

Parsed = TypeVar("Parsed")


@lru_cache(maxsize=1024)
def data_format(path: str) -> str:
    """The format of a file that pointers select from; empty for any other file."""
    return _DATA_FORMATS.get(path.rpartition(".")[2].lower(), "")


class Catalogue:
    """Every method may raise Problem. The rarer readers are imported when a file needs them."""

    def __init__(self, tree: Tree, lang: str) -> None:
        self.tree = tree
        self.lang = lang
        self._parsed: dict[str, dict[object, object]] = {}

    def forget(self, paths: Collection[str]) -> None:
        for path in paths:
            self._parsed.pop(path, None)

    def read(self, target: Target) -> Reading:
        """The numbers that a target selects. Lines and sections may hold none."""
        if target.kind == "pointer" and data_format(target.path):
            return read_numbers(self.document(target), target)
        if target.kind == "name":
            return self.module(target.path).read(target)
        if target.kind in ("none", "other"):
            self.digest(target.path)
            raise Problem("bad-selector", f"`{target}` selects no value", _selector_help(target))
        if is_markdown(target.path):
            from hearsay.sources.formats.markdown_files import read_markdown

            return read_markdown(self.page(target.path), target)
        from hearsay.sources.formats.text_files import read_lines, read_phrases

        if target.kind == "pointer":
            return read_phrases(self.lines(target.path), target)
        if data_format(target.path) == "csv":
            return self._table(target).read_lines(self.lines(target.path), target)
        has_lists = data_format(target.path) in ("json", "jsonl", "toml") or target.path.endswith(".py")
        return read_lines(self.lines(target.path), target, "," if has_lists else "")

    def labels(self, target: Target) -> tuple[list[str], Reading]:
        if target.kind == "pointer" and data_format(target.path):
            return read_labels(self.document(target), target)
        reading = self.read(target)
        return [str(value) for value in reading.values], reading

    def refer(self, target: Target) -> Reading:
        """Where a target points, without its values: it only has to be there."""
        if target.kind == "section":
            from hearsay.sources.formats.markdown_files import find_section

            page = self.page(target.path)
            return reference(target, page.place(find_section(page, target).start).line)
        if target.kind == "lines":
            from hearsay.sources.formats.text_files import line_span

            line_span(self.lines(target.path), target)
            return reference(target, target.line_range[0])
        if target.kind == "name":
            return reference(target, self.module(target.path).place_of(target.selector).line)
        if target.kind == "pointer" and data_format(target.path):
            from hearsay.sources.pointers import Selection

            document = self.document(target)
            return reference(target, document.locate(Selection(document, target).select()[0][0][1]).line)
        if target.kind in ("pointer", "narrowed"):
            return self.read(target).only([])
        if not self.tree.exists(target.path):
            self.tree.read(target.path)
        return reference(target)

    def page(self, path: str) -> Page:
        try:
            return self._once(path, "page", lambda: Page(path, page_text(path, self.tree.read(path)), self.lang))
        except Problem as problem:
            if problem.code != "bad-page":
                raise
            raise Problem("bad-source", problem.message, problem.help, problem.place or Place(path)) from None

    def lines(self, path: str) -> Lines:
        from hearsay.sources.formats.text_files import read_text

        return self._once(path, "lines", lambda: read_text(path, self.tree.read(path)))

    def module(self, path: str) -> "PythonModule":
        from hearsay.sources.formats.python_files import PythonModule

        return self._once(path, "module", lambda: PythonModule(path, self.tree.read(path)))

    def digest(self, path: str) -> str:
        """A hash of the file's content that a checkout's line ends do not change."""
        from hashlib import sha256

        return self._once(path, "digest", lambda: sha256(self.tree.read(path).replace(b"\r\n", b"\n")).hexdigest()[:16])

    def document(self, target: Target) -> Document:
        path, format_name = target.path, data_format(target.path)
        if format_name == "csv":
            return self._table(target)
        return self._once(path, "document", lambda: _reader(format_name)(path, self.tree.read(path)))

    def _table(self, target: Target) -> "CsvDocument":
        from hearsay.sources.formats.csv_files import CsvDocument, find_layout

        path = target.path
        text, columns = self.lines(path).text, frozenset(step.partition("=")[0] for step in target.steps)
        layout = self._once(path, columns, lambda: find_layout(path, text, target))
        return self._once(path, layout, lambda: CsvDocument(path, text, layout))

    def _once(self, path: str, key: object, parse: Callable[[], Parsed]) -> Parsed:
        parsed = self._parsed.setdefault(path, {})
        if key not in parsed:
            try:
                parsed[key] = parse()
            except Problem as problem:
                parsed[key] = problem
        if isinstance(result := parsed[key], Problem):
            raise result.with_traceback(None)
        return cast("Parsed", result)


def _reader(format_name: str) -> Callable[[str, bytes], Document]:
    if format_name == "yaml":
        from hearsay.sources.formats.yaml_files import YamlDocument

        return YamlDocument
    if format_name == "toml":
        from hearsay.sources.formats.toml_files import TomlDocument

        return TomlDocument
    return JsonLinesDocument if format_name == "jsonl" else JsonDocument


def _selector_help(target: Target) -> str:
    if target.selector:
        return f"a pointer or phrase starts with a slash: `#/{target.selector}`"
    if data_format(target.path):
        return "add a pointer, such as `#/holdout/min_dcf` or `#/model=wavlm/eer`"
    return "add a selector: `#/phrase`, `#L12`, a Python name or a Markdown section"
