"""The glossary's entries, from YAML files of `term: definition` or `term: {definition:, aliases:, …}`."""

from typing import NamedTuple

from hearsay.fields import Field, read_yaml
from hearsay.findings import Place, Problem
from hearsay.pages.lines import Lines
from hearsay.pages.page import Passage, page_text

CODE = "bad-glossary"


class Entry(NamedTuple):
    term: str
    aliases: list[str]
    place: Place
    definition: Passage


def read_glossary(path: str, data: bytes, lang: str) -> tuple[list[Entry], list[Problem]]:
    """The sound entries of one file, and what is wrong with the others."""
    file = Lines(path, page_text(path, data, CODE))
    entries, problems = [], []
    for term, field in read_yaml(file.text, Place(path), CODE).mapping().items():
        try:
            entries.append(_entry(term, field, file, lang))
        except Problem as problem:
            problems.append(problem)
    return entries, problems


def clashes(entries: list[Entry]) -> list[Problem]:
    """Terms that are defined twice, over the entries of all files."""
    first: dict[str, Entry] = {}
    return [
        Problem(CODE, f"`{word}` is defined twice", "", entry.place)
        for entry in entries
        for word in [entry.term, *entry.aliases]
        if first.setdefault(word, entry) is not entry
    ]


def _entry(term: str, field: Field, file: Lines, lang: str) -> Entry:
    is_short = isinstance(field.value, str)
    fields = {"definition": field} if is_short else field.mapping(["definition", "aliases"], ["definition"])
    aliases = fields["aliases"].texts() if "aliases" in fields else []
    return Entry(term, aliases, field.key_place, Passage(file, fields["definition"], lang))
