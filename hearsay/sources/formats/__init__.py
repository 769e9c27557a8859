"""The source formats. A new one is a subclass of `TextFile` or `DataFile`, and a line in `FORMATS`."""

from hearsay.markdown.page import MARKDOWN_SUFFIXES
from hearsay.sources.formats.csv_files import CsvFile
from hearsay.sources.formats.json_files import JsonFile, JsonLinesFile
from hearsay.sources.formats.markdown_files import MarkdownFile
from hearsay.sources.formats.python_files import PythonFile
from hearsay.sources.formats.text_files import LogFile, TextFile
from hearsay.sources.formats.toml_files import TomlFile
from hearsay.sources.formats.yaml_files import YamlFile

FORMATS: dict[str, type[TextFile]] = {
    **dict.fromkeys((".csv", ".tsv", ".csv.gz", ".tsv.gz"), CsvFile),
    ".json": JsonFile,
    **dict.fromkeys((".jsonl", ".ndjson"), JsonLinesFile),
    **dict.fromkeys((".log", ".txt", ".out"), LogFile),
    **dict.fromkeys(MARKDOWN_SUFFIXES, MarkdownFile),
    **dict.fromkeys((".py", ".pyi"), PythonFile),
    ".toml": TomlFile,
    **dict.fromkeys((".yml", ".yaml"), YamlFile),
}


def format_of(path: str) -> type[TextFile]:
    """By the last two suffixes, else the last one. Any other file is plain text."""
    parts = path.lower().split(".")[1:]
    return FORMATS.get("." + ".".join(parts[-2:])) or FORMATS.get("." + "".join(parts[-1:]), TextFile)
