"""Replace parts of a text."""

from collections.abc import Iterable


def spliced(text: str, start: int, edits: Iterable[tuple[int, int, str]]) -> str:
    """The text from `start` on. Each edit is a start, an end and a replacement; one inside another is dropped."""
    parts: list[str] = []
    for first, end, replacement in sorted(edits, key=lambda edit: edit[:2]):
        if first >= start:
            parts += text[start:first], replacement
            start = end
    return "".join([*parts, text[start:]])
