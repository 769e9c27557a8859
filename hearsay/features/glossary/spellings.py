"""The ways in which a glossary's term may be written, and when two of them are the same."""

import re
import unicodedata
from typing import NamedTuple

from hearsay.core.findings import Place

_WORD = re.compile(r"[^\s-]+")


class Spelling(NamedTuple):
    text: str  # tidied
    place: Place
    lang: str  # of the pages where it counts; empty for all
    has_exact_case: bool  # as `case: exact` asks; an acronym keeps its case anyway
    is_guess: bool = False  # a regular plural, which gives way to anything that an author wrote

    def fits(self, found: str) -> bool:
        """Whether text that equals this spelling, ignoring case, has a case that it accepts."""
        if self.has_exact_case:
            return found == self.text
        words = zip(_WORD.findall(self.text), _WORD.findall(found), strict=True)
        return all(own == other or not _is_acronym(own) for own, other in words)

    @property
    def identity(self) -> str:
        """Equal for two spellings that fit the same texts: `Miss` is `miss`, but `MAP` is not `map`."""
        if self.has_exact_case:
            return self.text
        return _WORD.sub(lambda word: word[0] if _is_acronym(word[0]) else lowered(word[0]), self.text)


def tidied(text: str) -> str:
    """With composed accents, single spaces and straight apostrophes."""
    return " ".join(unicodedata.normalize("NFC", text).replace("’", "'").split())


def lowered(text: str) -> str:
    """Lower case of the same length, whatever stands around each letter."""
    return text.replace("İ", "i").lower().replace("ς", "σ")


def english_plural(text: str) -> str | None:
    """The regular plural, where the text ends in an English word or an acronym."""
    head, of, tail = text.partition(" of ")
    word = head.rpartition(" ")[2].rpartition("-")[2]
    if len(word) < 2 or not (word.isascii() and word.isalnum() and word[-1].isalpha()):
        return None
    if word[-1].isupper():
        head += "s"
    elif word.endswith("sis"):
        head = head[:-2] + "es"
    elif re.search("[^aeiou]y$", word):
        head = head[:-1] + "ies"
    else:
        head += "es" if word.endswith(("s", "x", "z", "sh", "ch")) and not word.endswith("poch") else "s"
    return head + of + tail


def _is_acronym(word: str) -> bool:
    return word.isupper() or word[1:] != word[1:].lower()
