"""The Markdown parser's events, with Material's blocks made visible to it and offsets turned into characters."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable
from typing import Any

import pyromark

_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
)
_PARSER = pyromark.Markdown(options=_OPTIONS)
_BLOCK_OPENER = re.compile(
    r"^([ \t>]*(?:(?:[-*+]|\d+[.)]) +)?)((?:!!!|\?\?\?|===)[+!]{0,2} +(?=\S)|: {3})", re.MULTILINE
)
_MARKDOWN_ELEMENT = re.compile(r"<(?=[a-zA-Z][^<>]{0,500}\smarkdown[\s=>])")
_CONTINUATION_BYTE = re.compile(rb"[\x80-\xbf]")

Event = Any  # pyromark's events are nested dicts, too many in kind to narrow cheaply


def masked(text: str, body_start: int) -> str:
    """Text of equal length in which front matter is blank, and Material's blocks are list items and not code."""
    if body_start:
        text = "\n" * body_start + text[body_start:]
    if "\r" in text:
        text = re.sub(r"\r(?!\n)", "\n", text)
    if "!!!" in text or "???" in text or "===" in text or ":   " in text:
        text = _BLOCK_OPENER.sub(lambda opener: opener[1] + "-   ".ljust(len(opener[2]), "."), text)
    if "markdown" in text:
        text = _MARKDOWN_ELEMENT.sub(" ", text)
    return text


def parse(text: str, *, merge_text: bool) -> Iterable[tuple[Event, Any]]:
    """Events with their ranges in UTF-8 bytes."""
    return _PARSER.events_with_range(text, merge_text=merge_text)


def reference_definitions(text: str) -> dict[str, tuple[int, int]]:
    """The span of each link definition, in characters, by its label as `reference_label` gives it."""
    offset = character_offsets(text)
    definitions = pyromark.reference_definitions(text, options=_OPTIONS).items()
    spans = {label: definition["span"] for label, definition in definitions}
    return {reference_label(label): (offset(span["start"]), offset(span["end"])) for label, span in spans.items()}


def reference_label(written: str) -> str:
    return " ".join(written.split()).casefold()


def character_offsets(text: str) -> Callable[[int], int]:
    """A function from offsets in UTF-8 bytes to offsets in characters."""
    if text.isascii():
        return int
    continuations = [match.start() for match in _CONTINUATION_BYTE.finditer(text.encode())]
    return lambda offset: offset - bisect_left(continuations, offset)


def text_of_tag(tag: str, before: str) -> str:
    """What stands for an inline HTML tag in plain text, so that `0.5<sup>1</sup>` is not read as 0.51."""
    name = tag[1:4].lower()
    if name == "sup":
        return "^"
    return " " if name[:2] == "br" or (name == "sub" and before[-1:].isdigit()) else ""
