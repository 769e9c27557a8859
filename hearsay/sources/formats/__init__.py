"""The source formats. A new one is a subclass of `TextFile` or `DataFile`, and a line in `FORMATS`."""

from functools import lru_cache
from importlib import import_module
from typing import cast

from hearsay.markdown.page import MARKDOWN_SUFFIXES
from hearsay.sources.formats.text_files import TextFile

# Named and not imported: loading every format would add about 5 ms to the start of each `hearsay check`.
FORMATS = {
    (".csv", ".tsv", ".csv.gz", ".tsv.gz"): ".csv_files:CsvFile",
    (".json",): ".json_files:JsonFile",
    (".jsonl", ".ndjson"): ".json_files:JsonLinesFile",
    (".log", ".txt", ".out"): ".text_files:LogFile",
    MARKDOWN_SUFFIXES: ".markdown_files:MarkdownFile",
    (".py", ".pyi"): ".python_files:PythonFile",
    (".toml",): ".toml_files:TomlFile",
    (".yml", ".yaml"): ".yaml_files:YamlFile",
}


@lru_cache(maxsize=1024)
def format_of(path: str) -> type[TextFile]:
    """A file with any other suffix is plain text."""
    for suffixes, location in FORMATS.items():
        if path.lower().endswith(suffixes):
            module, _, name = location.partition(":")
            return cast("type[TextFile]", getattr(import_module(module, __name__), name))
    return TextFile
