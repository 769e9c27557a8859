"""A table's comment as people would type it: YAML with no more quotes than it needs, which cannot end the comment."""

import json
import re
from collections.abc import Mapping, Sequence

Value = str | Sequence["Value"] | Mapping[str, str]

_END = re.compile(r"--(?=[\s!]*>)")  # of a comment, to Markdown or to a browser
_PLAIN = re.compile(rf"(?i)(?!null$|.*(?:: | #|{_END.pattern}))[\w.=/](?:.*[^\s:])?")
_SPECIAL_IN_BRACKETS = re.compile(r"[,\[\]{}?:]")
_ON_ONE_LINE = ("complete", "bold")


def comment_lines(settings: Mapping[str, Value]) -> list[str]:
    """Empty settings are left out."""
    given = {name: value for name, value in settings.items() if value}
    if list(given) == ["cells"] and isinstance(cells := given["cells"], str) and not _END.search(cells):
        return [f"<!-- hearsay: {cells} -->"]
    lines = ["<!-- hearsay"]
    for name, value in given.items():
        if isinstance(value, str) or name in _ON_ONE_LINE:
            lines.append(f"{name}: {_inline(value)}")
        elif isinstance(value, Mapping):
            lines += [f"{name}:", *(f"  {_inline(key)}: {_inline(own)}" for key, own in value.items())]
        else:
            lines += [f"{name}:", *(f"  - {_inline(own)}" for own in value)]
    return [*lines, "-->"]


def _inline(value: Value, *, is_in_brackets: bool = False) -> str:
    if isinstance(value, str):
        is_special = not value.isprintable() or (is_in_brackets and _SPECIAL_IN_BRACKETS.search(value))
        if _PLAIN.fullmatch(value) and not is_special:
            return value
        return _END.sub(r"-\\u002d", json.dumps(value, ensure_ascii=False))
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_inline(key, is_in_brackets=True)}: {own}" for key, own in value.items()) + "}"
    return "[" + ", ".join(_inline(own, is_in_brackets=True) for own in value) + "]"
