"""Labels, keys and file names as words, so that `Top-1 (%)` can meet `top1_accuracy`."""

import re
import tomllib
import unicodedata
from functools import cached_property, lru_cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

VOCABULARY = tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text("utf-8"))

_TOKEN = re.compile(r"\d+(?:\.\d+)?(?:e-\d+)?|[^\W\d_]+")
_PUNCTUATION = re.compile(r"[\W_]+")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_BY_INITIAL = 0.6
_FILLER = frozenset(VOCABULARY["filler"].split())
_SYNONYMS: dict[str, str] = {other: word for word, others in VOCABULARY["synonyms"].items() for other in others.split()}


class Wording:
    """Made by `wording`, so that equal texts are one object."""

    def __init__(self, text: str) -> None:
        self.text = text
        if not text.isascii():
            text = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
        self._written = _TOKEN.findall(_CAMEL.sub(" ", text).lower())
        self._stems = [_stem(token) for token in self._written]
        self.words = frozenset(self._stems) - _FILLER
        self.letters = frozenset(word for word in self.words if word.isalpha())
        self.initials = frozenset(word[0].upper() for word in self.letters if len(self.words) < 4)  # of a short text
        self.whole = "".join(self._stems)  # equal for `ResNet-50` and `resnet50`

    @cached_property
    def compounds(self) -> dict[str, frozenset[str]]:
        """Neighbouring words written as one, by their initials or as in `logreg`, with the words that each means."""
        found = {}
        for size in (2, 3, 4):
            for start in range(len(self._written) - size + 1):
                part = self._written[start : start + size]
                if "".join(part).isalpha() and (words := self.words.intersection(self._stems[start : start + size])):
                    found[_stem("".join(part))] = words
                    if len(self._written) < 7 and (size > 2 or size == len(self._written)):
                        found["".join(word[0] for word in part)] = words
                    if size == 2 and min(map(len, part)) > 3:
                        found.setdefault(part[0][:3] + part[1][:3], words)
        return found

    @cached_property
    def openings(self) -> frozenset[str]:
        """Two wordings can overlap only if they share one of these."""
        return frozenset(map(opening, (*self.words, *self.compounds, f"={self.whole}")))

    @cached_property
    def numbered(self) -> list[tuple[str, str]]:
        """Each word that has a number right after it, with that number."""
        stems = [stem for stem in self._stems if stem in self.words]
        return [(word, number) for word, number in pairwise(stems) if word.isalpha() and not number.isalpha()]


class Overlap(NamedTuple):
    of_label: dict[str, float]  # the label's words that the name has too, each with how much that says
    of_name: frozenset[str]
    wholeness: float  # 1 where the name has every word of the label, less if abbreviated, else 0
    exactness: float  # as that, where the name has no other words; more if it is the same text
    numbers_differ: bool  # `ResNet-50` is not `resnet101`, though they share a word


wording = lru_cache(maxsize=200_000)(Wording)


def overlap(label: Wording, name: Wording) -> Overlap | None:
    """The words that both have: whole, abbreviated or joined."""
    same = label.words & name.words
    of_label, of_name = dict.fromkeys(same, 1.0), set(same)
    for word in name.letters - same:
        if word in label.compounds:
            of_label |= dict.fromkeys(label.compounds[word] - same, 1.0)
            of_name.add(word)
        elif word[:3] in label.openings and (like := [own for own in label.letters - same if _abbreviates(own, word)]):
            of_label |= dict.fromkeys(like, 0.8)
            of_name.add(word)
        elif label.initials and name.initials and word[0] in label.letters - name.letters:  # `P@5`, `H@10`, `p`
            of_label.setdefault(word[0], _BY_INITIAL)
            of_name.add(word)
    for word in (label.letters - same) & name.compounds.keys():
        of_label[word] = 1.0
        of_name |= name.compounds[word]
    if not of_label:
        return None
    if label.letters and name.letters and label.letters.isdisjoint(of_label):
        of_label = {number: min(0.8, 0.2 * len(number)) for number in of_label}  # the 1 of `Top-1` is not `seed1`
    differ = any(
        word == other_word and number not in name.words and other not in label.words
        for word, number in label.numbered
        for other_word, other in name.numbered
    )
    wholeness = min(of_label.values()) ** 3 * (len(of_label) == len(label.words))
    exactness = 1 + 0.2 * min(len(name.words), 5) if label.whole == name.whole else wholeness * (of_name >= name.words)
    return Overlap(of_label, frozenset(of_name), wholeness, exactness, differ)


def opening(word: str) -> str:
    return word[:3] if word.isalpha() else word


def squashed(text: str) -> str:
    """Equal for two spellings of one name, and quicker to get than a wording."""
    return _PUNCTUATION.sub("", text.lower())


def _abbreviates(one: str, other: str) -> bool:
    """Six letters are enough, as for `truncated` and `truncation`."""
    return len(one) > 2 and len(other) > 2 and (one.startswith(other[:6]) or other.startswith(one[:6]))


@lru_cache(maxsize=100_000)
def _stem(token: str) -> str:
    if token[0].isdecimal():
        return f"{float(token):.12g}" if len(token) < 13 else token
    token = token[:-1] if len(token) > 3 and token[-1] == "s" and token[-2] != "s" else token
    return _SYNONYMS.get(token, token)
