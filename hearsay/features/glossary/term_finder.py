"""Find a glossary's terms in HTML text: the longest match, as whole words in any script."""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator

from hearsay.features.glossary.spellings import Spelling, lowered, tidied

# Scripts written without spaces, and Korean, whose particles cling to the word: there a word may end anywhere.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U0003ffff"
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]").match
_IN_HTML = {
    " ": r"(?:\s|&nbsp;)+",
    "'": "(?:['’]|&#39;|&#x27;|&rsquo;)",
    '"': '(?:"|&quot;|&#34;)',
    "&": "&amp;",
    "<": "&lt;",
    ">": "&gt;",
}

_Trie = dict[str, "_Trie"]


class TermFinder:
    """Each spelling comes with the number of its entry. Of two that fit the same text, the earlier wins."""

    def __init__(self, spellings: Iterable[tuple[Spelling, int]]) -> None:
        self._spellings: dict[str, list[tuple[Spelling, int]]] = {}
        self._readings: dict[str, list[tuple[int, int]]] = {}
        trie: _Trie = {}
        for spelling, entry in spellings:
            self._spellings.setdefault(lowered(spelling.text), []).append((spelling, entry))
        for text in self._spellings:
            node = trie
            for character in text:
                node = node.setdefault(character, {})
            node[""] = {}
        # Starting at the character before a word lets the regex engine leap over the rest of each word. It knows
        # only ASCII words; `find` judges the other edges. After `<` or `&` stands the name of a tag or entity.
        lead = "[^0-9a-z_<&]"
        if any(not (first.isascii() and first.isalnum()) and not _is_spaced_letter(first) for first in trie):
            lead = f"(?:{lead}|[0-9a-z_](?![0-9a-z_]))"
        self._search = re.compile(lead + (_pattern(trie, "") if trie else "(?!)")).search

    def find(self, text: str, lower: str, start: int, end: int) -> Iterator[tuple[int, int, int]]:
        """The start, end and entry of each use in a stretch of composed text, which has a character each side."""
        position = start - 1
        while match := self._search(lower, position, end):
            position, last = match.span()
            position = first = position + 1
            before = text[first - 1]
            if before != " " and (_joins(before, text[first]) or (before == "/" and text[first - 2] == "<")):
                continue
            found = text[first:last]
            for length, entry in self._readings.get(found) or self._read(found):
                after = text[first + length]
                if after == " " or not _joins(text[first + length - 1], after):
                    yield first, first + length, entry
                    position = first + length - 1
                    break

    def _read(self, found: str) -> list[tuple[int, int]]:
        """The length and entry of each term that the text begins with, longest first."""
        if found not in self._readings:
            readings = self._readings[found] = []
            for length in range(len(found), 0, -1):
                if not found[length - 1].isspace() and not _joins(found[length - 1], found[length : length + 1] or " "):
                    text = tidied(html.unescape(found[:length]))
                    candidates = self._spellings.get(lowered(text), [])
                    readings += [(length, entry) for spelling, entry in candidates if spelling.fits(text)][:1]
        return self._readings[found]


def _pattern(node: _Trie, last: str) -> str:
    branches = [(_IN_HTML.get(key) or re.escape(key)) + _pattern(child, key) for key, child in node.items() if key]
    if "" in node:
        branches.append("(?![0-9a-z_])" if last.isascii() and last.isalnum() else "")
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches)})"


def _is_spaced_letter(character: str) -> bool:
    is_letter = character.isalnum() or character == "_" or unicodedata.category(character)[0] == "M"
    return is_letter and not _IS_UNSPACED(character)


def _joins(left: str, right: str) -> bool:
    """Whether two adjacent characters belong to one word."""
    if left < "\x80" and right < "\x80":
        return (left.isalnum() or left == "_") and (right.isalnum() or right == "_")
    return unicodedata.category(right)[0] == "M" or (_is_spaced_letter(left) and _is_spaced_letter(right))
