"""Add a plugin or an extension to an existing `mkdocs.yml`. Only text is inserted, so comments and layout stay."""

import re

from hearsay.core.fields import Field, read_yaml
from hearsay.core.findings import Place, Problem
from hearsay.core.lines import Lines
from hearsay.edits.writing import Replacement
from hearsay.hosts.mkdocs.config.file import named_entries
from hearsay.project.settings import CODE


def list_entry(path: str, text: str, key: str, name: str, inherited: Field | None) -> Replacement:
    """`inherited` is the key's value with `INHERIT` worked in. Raises Problem where no insertion is safe."""
    config = read_yaml(text, Place(path), CODE).mapping()
    start, addition = _insertion(Lines(path, text), config, key, name, inherited)
    if "\r\n" in text:
        addition = addition.replace("\n", "\r\n")
    try:
        after = read_yaml(text[:start] + addition + text[start:], Place(path), CODE).mapping()
    except Problem:
        after = {}
    if not addition or name not in dict(named_entries(after.get(key))) or after.keys() != {*config, key}:
        message = f"`{name}` cannot be added here without changing more"
        raise Problem(CODE, message, f"add `{name}` to `{key}`", Place(path))
    return Replacement(start, start, addition)


def _insertion(lines: Lines, config: dict[str, Field], key: str, name: str, inherited: Field | None) -> tuple[int, str]:
    text, listed = lines.text, config.get(key)
    # MkDocs has search by default only while no plugin is listed.
    new_list = f"  - search\n  - {name}\n" if key == "plugins" else f"  - {name}\n"
    if listed is None:
        entries = new_list if inherited is None else f"  {name}: {{}}\n"
        is_safe = inherited is None or isinstance(inherited.value, dict)  # a list would replace an inherited one
        gap = "\n" if text.endswith("\n") else "\n\n"
        return len(text), f"{gap}{key}:\n{entries}" if is_safe else ""
    start = lines.starts[listed.place.line - 1] + listed.place.column - 1
    if text[start : start + 1] in ("[", "{"):
        entry = name if text[start] == "[" else f"{name}: {{}}"
        return start + 1, f"{entry}, " if listed.value else entry
    later = [own.key_place.line for own in config.values() if own.key_place.line > listed.key_place.line]
    last = min(later, default=lines.count + 1) - 1
    while re.fullmatch(r"\s*|#.*", lines.line(last)):
        last -= 1
    end = lines.span(last, last)[1]
    body = map(lines.line, range(listed.key_place.line + 1, last + 1))
    first_entry = next((line for line in body if line.strip()[:1] not in "#"), "  ")
    indent = first_entry[: len(first_entry) - len(first_entry.lstrip())]
    if listed.is_empty:
        entries = new_list
    else:
        entries = f"{indent}{name}: {{}}\n" if isinstance(listed.value, dict) else f"{indent}- {name}\n"
    return end, entries if text[end - 1] == "\n" else f"\n{entries}"
