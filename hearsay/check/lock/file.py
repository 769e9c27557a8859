"""The format of `hearsay.lock`: a version line, then one JSON object a line, sorted.

Blank lines part the entries, because git merges changes only where an unchanged line stands between them.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from hearsay.check.results import Name
from hearsay.core.findings import Problem, UsageError
from hearsay.formulas.quantities import Form
from hearsay.project.trees import Tree

LOCK = "hearsay.lock"
BULK_FOLDER = "hearsay.lock.d"
VERSION = 2
_LONGEST_INLINE_VALUE = 300


class Key(NamedTuple):
    binding: str
    view: str = ""  # what is taken from the binding's value: empty for the value itself
    folder: str = ""  # that paths in `at()` are relative to
    as_of: str = ""
    values: str = ""  # the names that it takes from its page's front matter, with their definitions


class Read(NamedTuple):
    """A source that an entry rests on."""

    file: str
    selector: str = ""
    use: str = "numbers"
    hash: str = ""  # of the selected values, or of the file where it is used whole
    ignored: bool | Literal["locally"] = False  # `locally`: by a rule that a clone does not have
    line: int = 1
    value: int | float | str | None = None  # where it is one value
    part: str = ""  # in place of the line: `cell B7`
    pattern: str = ""  # where it stands for the ignored, or the tracked, files that a wildcard matches
    members: Sequence[str] = ()  # the ignored files that it matched


class Entry(NamedTuple):
    key: Key
    value: object
    reads: list[Read]
    names: list[Name]
    calls: Mapping[str, list[str]] = {}  # each function used, with the functions files that have its name
    bulk: str = ""  # the file in BULK_FOLDER that holds the value
    lang: str = ""  # of the settings, where it decides how git-ignored Markdown is read
    forms: Sequence[Form] = ()  # of each result, where a source states a unit or a bound
    several: bool = False  # how format 1 marked a value that came through a list
    places: Sequence[Read] = ()  # the picked items and the matching files that a card leads to


def content_hash(content: object) -> str:
    from hashlib import sha256

    return sha256(json.dumps(content).encode()).hexdigest()[:16]


def read_lock(tree: Tree) -> dict[Key, Entry]:
    if not tree.exists(LOCK):
        return {}
    number = 1
    try:
        entries: dict[Key, Entry] = {}
        lines = [(number, line) for number, line in enumerate(tree.read(LOCK).splitlines(), 1) if line.strip()]
        version = json.loads(lines[0][1])["version"]
        if version > VERSION:
            raise UsageError(f"{LOCK}:1: format version {version} is newer than this hearsay reads; upgrade hearsay")
        for number, line in lines[1:]:  # noqa: B007 (the number is for the message below)
            entry = _entry(json.loads(line))
            if entries.setdefault(entry.key, entry) != entry:
                raise ValueError
        if version == 1:
            from hearsay.check.lock.format_1 import migrated

            return migrated(entries, tree)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, Problem):
        help = "after a merge, keep one line for each binding; or restore the file from git and run `hearsay lock`"
        raise UsageError(f"{LOCK}:{number}: the line is damaged or repeats a binding\n  help: {help}") from None
    return entries


def with_bulk(entry: Entry, tree: Tree) -> Entry:
    """The entry with its value, where that lies beside the lock."""
    if not entry.bulk:
        return entry
    try:
        value = json.loads(tree.read(f"{BULK_FOLDER}/{entry.bulk}"))
        if entry.bulk == f"{content_hash(value)}.json":
            return entry._replace(value=value)
    except (Problem, ValueError, RecursionError):
        pass
    raise Problem("stale-lock", f"`{BULK_FOLDER}/{entry.bulk}` is missing or damaged", f"commit `{BULK_FOLDER}` too")


def lock_files(entries: Iterable[Entry]) -> dict[str, bytes | None]:
    """The content of the lock and of the files beside it, by path. None stands for a file to keep as it is."""
    files: dict[str, bytes | None] = {}
    lines = [json.dumps({"version": VERSION, "about": "Values from git-ignored files. Written by `hearsay lock`."})]
    for entry in sorted(entries, key=lambda entry: entry.key):
        value = json.dumps(entry.value, separators=(",", ":"))
        bulk = f"{content_hash(entry.value)}.json" if len(value) > _LONGEST_INLINE_VALUE else entry.bulk
        if bulk:
            files[f"{BULK_FOLDER}/{bulk}"] = None if entry.value is None else f"{value}\n".encode()
        record = _without_defaults(entry.key) | ({"bulk": bulk} if bulk else {"value": entry.value})
        record |= {"several": True} if entry.several else {}
        record |= {"forms": list(map(_without_defaults, entry.forms))} if entry.forms else {}
        record["reads"] = [_without_defaults(read) for read in entry.reads]
        record |= {"places": list(map(_without_defaults, entry.places))} if entry.places else {}
        record |= {"names": list(map(_without_defaults, entry.names))} if entry.names else {}
        record |= {"calls": entry.calls} if entry.calls else {}
        record |= {"lang": entry.lang} if entry.lang else {}
        lines.append(json.dumps(record, ensure_ascii=False))
    files[LOCK] = ("\n\n".join(lines) + "\n").encode(errors="backslashreplace")
    return files


def _without_defaults(record: Key | Read | Form | Name) -> dict[str, object]:
    defaults = record._field_defaults
    return {name: value for name, value in zip(record._fields, record, strict=True) if value != defaults.get(name, ...)}


def _entry(record: dict[str, Any]) -> Entry:
    reads, names, calls = record["reads"], record.get("names", []), record.get("calls", {})
    if not (isinstance(reads, list) and isinstance(names, list) and isinstance(calls, dict)):
        raise TypeError
    reads, names = [Read(**read) for read in reads], [Name(**name) for name in names]
    places = [Read(**place) for place in record.get("places", [])]
    has_places = all(
        {*map(type, (read.file, read.selector, read.part, read.pattern, *read.members))} == {str}
        and type(read.line) is int
        for read in reads + places
    )
    if not has_places or not all(name.hash for name in names):
        raise TypeError
    key = Key(*(str(record.get(field, "")) for field in Key._fields))
    bulk, lang = (str(record.get(field, "")) for field in ("bulk", "lang"))
    forms = [Form(str(form.get("unit", "")), str(form.get("bound", ""))) for form in record.get("forms", [])]
    return Entry(key, record.get("value"), reads, names, calls, bulk, lang, forms, bool(record.get("several")), places)
