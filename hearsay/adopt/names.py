"""Labels, keys and file names as words, so that `Top-1 (%)` can meet `top1_accuracy`."""

import re
import unicodedata
from functools import cached_property, lru_cache
from itertools import pairwise

_TOKEN = re.compile(r"\d+(?:\.\d+)?(?:e-\d+)?|[^\W\d_]+|\+")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_OVERLAP_THRESHOLD = re.compile(r"(?<=a[pr])@\[?0?\.(\d\d?)(?::0?\.(\d\d))?(?!\d)")  # `AP@0.5` is `AP50`
_TIMES = re.compile(r"(?<=\d)x(?=\d)")
_FUNCTION_WORDS = "the of on in for to at by as is it we an and or with our are was were be has per from this that"
_GENERIC_WORDS = (
    "value result metric score model method system name data output run log json summary readme index report"
)
_FILLER = frozenset(f"{_FUNCTION_WORDS} {_GENERIC_WORDS} doc stat +".split())
_SAME = {
    "average": "mean",
    "avg": "mean",
    "stdev": "std",
    "stddev": "std",
    "sd": "std",
    "dev": "val",
    "valid": "val",
    "validation": "val",
    "training": "train",
    "gflop": "flop",
    "perplexity": "ppl",
    "auroc": "auc",
    "num": "n",
    "number": "n",
    "sec": "second",
    "duration": "time",
    "elapsed": "time",
    "runtime": "time",
}
_EXCLUSIVE = (
    frozenset({"train", "val", "test"}),
    frozenset({"tiny", "small", "base", "medium", "large"}),
    frozenset({"min", "max"}),
    frozenset({"macro", "micro"}),
    frozenset({"before", "after"}),
)
_NOTHING = frozenset[str](), frozenset[str]()


class Name:
    """Made by `name_of`, so that equal texts are one object."""

    def __init__(self, text: str) -> None:
        self.text = text
        if not text.isascii():
            text = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
        self._written = _tokens(_CAMEL.sub(" ", text))
        self._stems = [_stem(token) for token in self._written]
        self.whole = _stem("".join(map(_plain_number, self._written)))  # equal for `ResNet-50` and `resnet50`
        self.words = frozenset(self._stems) - _FILLER
        self.letters = frozenset(word for word in self.words if word.isalpha())
        self.numbers = self.words - self.letters

    @cached_property
    def compounds(self) -> dict[str, frozenset[str]]:
        """Neighbouring words written as one, or by their initials, with the words that each stands for."""
        found = {}
        for size in (2, 3, 4):
            for start in range(len(self._written) - size + 1):
                part = self._written[start : start + size]
                if "".join(part).isalpha():
                    words = self.words.intersection(self._stems[start : start + size])
                    found[_stem("".join(part))] = words
                    if size > 2 or size == len(self._written):
                        found["".join(word[0] for word in part)] = words
        return found

    @cached_property
    def openings(self) -> frozenset[str]:
        """Two names can overlap only if they share one of these."""
        return frozenset(word[:3] for word in (*self.words, *self.compounds))

    @cached_property
    def numbered(self) -> frozenset[tuple[str, str]]:
        """Each word that has a number right after it, with that number. The `x` of `224x224` is no word."""
        tokens = map(_stem, _tokens(_TIMES.sub(" ", self.text)))
        return frozenset(pair for pair in pairwise(tokens) if pair[1][0].isdigit() and not pair[0][0].isdigit())


@lru_cache(maxsize=200_000)
def name_of(text: str) -> Name:
    return Name(text)


@lru_cache(maxsize=500_000)
def overlap(label: Name, key: Name) -> tuple[frozenset[str], frozenset[str]]:
    """The words of each that the other one has too, whole, abbreviated or joined."""
    same = label.words & key.words
    of_label, of_key = set(same), set(same)
    for word in key.letters - same:
        if word in label.compounds:
            of_label |= label.compounds[word]
            of_key.add(word)
        elif word[:3] in label.openings and (
            longer := [own for own in label.letters - same if _abbreviates(own, word)]
        ):
            of_label.update(longer)
            of_key.add(word)
    for word in label.letters & key.compounds.keys():
        of_label.add(word)
        of_key |= key.compounds[word]
    # The 1 of `Top-1` says nothing about `seed1`.
    if not of_label or (label.letters and key.letters and of_label.isdisjoint(label.letters)):
        return _NOTHING
    return frozenset(of_label), frozenset(of_key)


def numbers_differ(label: Name, key: Name) -> bool:
    """`ResNet-50` is not `resnet101`, though they share a word."""
    return any(
        word == other_word and number not in key.words and other not in label.words
        for word, number in label.numbered
        for other_word, other in key.numbered
    )


def exclude_each_other(said: frozenset[str], keyed: frozenset[str]) -> bool:
    """`Test accuracy` is not `val/accuracy`."""
    return any(group & said and group & keyed and not group & said & keyed for group in _EXCLUSIVE)


def _tokens(text: str) -> list[str]:
    text = text.lower()
    if "@" in text:
        text = _OVERLAP_THRESHOLD.sub(lambda match: f"{match[1]:0<2} {match[2] or ''}", text)
    return _TOKEN.findall(text)


def _abbreviates(one: str, other: str) -> bool:
    return len(one) > 2 and len(other) > 2 and (one.startswith(other) or other.startswith(one))


def _plain_number(token: str) -> str:
    return f"{float(token):.12g}" if token[0].isdecimal() and len(token) < 13 else token


@lru_cache(maxsize=100_000)
def _stem(token: str) -> str:
    if token.isalpha():
        token = token[:-1] if len(token) > 3 and token[-1] == "s" and token[-2] != "s" else token
        return _SAME.get(token, token)
    return _plain_number(token) if _TOKEN.fullmatch(token) else token
