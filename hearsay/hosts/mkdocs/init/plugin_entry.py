"""Add the plugin to an existing `mkdocs.yml`. Only text is inserted, so comments and layout stay."""

import re

from hearsay.core.fields import Field, read_yaml
from hearsay.core.findings import Place, Problem
from hearsay.core.lines import Lines
from hearsay.edits.writing import Replacement
from hearsay.hosts.mkdocs.config.file import plugin_options
from hearsay.project.settings import CODE


def plugin_entry(path: str, text: str, inherited: Field | None) -> Replacement:
    """`inherited` is the value of `plugins` with `INHERIT` worked in. Raises Problem where no insertion is safe."""
    config = read_yaml(text, Place(path), CODE).mapping()
    start, addition = _insertion(Lines(path, text), config, inherited)
    if "\r\n" in text:
        addition = addition.replace("\n", "\r\n")
    try:
        after = read_yaml(text[:start] + addition + text[start:], Place(path), CODE).mapping()
    except Problem:
        after = {}
    if not addition or plugin_options(after) is None or after.keys() != {*config, "plugins"}:
        message = "the plugin cannot be added here without changing more"
        raise Problem(CODE, message, "add `hearsay` to `plugins`", Place(path))
    return Replacement(start, start, addition)


def _insertion(lines: Lines, config: dict[str, Field], inherited: Field | None) -> tuple[int, str]:
    text, plugins = lines.text, config.get("plugins")
    if plugins is None:
        # MkDocs has search by default only while no plugin is listed, and a list would replace an inherited one.
        entries = "  - search\n  - hearsay\n" if inherited is None else "  hearsay: {}\n"
        is_safe = inherited is None or isinstance(inherited.value, dict)
        gap = "\n" if text.endswith("\n") else "\n\n"
        return len(text), f"{gap}plugins:\n{entries}" if is_safe else ""
    start = lines.starts[plugins.place.line - 1] + plugins.place.column - 1
    if text[start : start + 1] in ("[", "{"):
        entry = "hearsay" if text[start] == "[" else "hearsay: {}"
        return start + 1, f"{entry}, " if plugins.value else entry
    later = [own.key_place.line for own in config.values() if own.key_place.line > plugins.key_place.line]
    last = min(later, default=lines.count + 1) - 1
    while re.fullmatch(r"\s*|#.*", lines.line(last)):
        last -= 1
    end = lines.span(last, last)[1]
    body = map(lines.line, range(plugins.key_place.line + 1, last + 1))
    first_entry = next((line for line in body if line.strip()[:1] not in "#"), "  ")
    indent = first_entry[: len(first_entry) - len(first_entry.lstrip())]
    if plugins.is_empty:
        entries = "  - search\n  - hearsay\n"
    else:
        entries = f"{indent}hearsay: {{}}\n" if isinstance(plugins.value, dict) else f"{indent}- hearsay\n"
    return end, entries if text[end - 1] == "\n" else f"\n{entries}"
