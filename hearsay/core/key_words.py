"""What the words of a key say of its value: that it counts something, or that it is in thousands or millions."""

import re
from functools import lru_cache

# What is printed or typed for a run with no result.
FAILURE = r"oom|dnf|timeout|timed out|crashed|diverged|(?-i:FAILED|ERROR)"
_SCALE_WORDS = {"thousand": 3, "million": 6, "mil": 6, "mn": 6, "billion": 9, "bn": 9, "trillion": 12, "tn": 12}
_SCALE_LETTERS = {"k": 3, "m": 6, "b": 9, "g": 9, "t": 12}
_COUNTS = re.compile(r"n|nb|num\w*|\w*count|cnt|total|len|length|batch|bs|param|token|step|epoch|\w{2,}[^sui]s")
_PERCENT = {"%", "pct", "percent", "percentage", "perc", "pp"}
_AMOUNTS = {"size", "vocab", "population", "revenue", "cost", "budget", "usd", "eur"}


def names_failure(text: str) -> bool:
    return re.fullmatch(rf"(?i){FAILURE}|failed|error|nan", text) is not None


def words_of(key: str) -> list[str]:
    """In lower case. Digits stay with their letter, as the `b` of `llama-7b` is part of a name."""
    return [word.lower() for word in re.findall(r"%|[0-9]*(?:[A-Z]?[a-z]+|[A-Z]+(?![a-z]))", key)]


def names_count(words: list[str]) -> bool:
    """`n`, `num_runs`, `batch_size`, or any plural."""
    return any(map(_COUNTS.fullmatch, words))


def names_percent(key: str) -> bool:
    return not _PERCENT.isdisjoint(words_of(key))


@lru_cache(maxsize=4096)
def ends_in_percent(key: str) -> bool:
    """`wer_pct` and `Error (%)`, but not `acc_at_10pct` or `top_1_percent`, which say which share was used."""
    return names_percent("".join(words_of(key)[-1:])) and not re.search(r"[-_ ][0-9]+[-_ ]?[^\W\d]+\Z|[0-9]%", key)


def scale_of_key(key: str) -> int:
    """The power of ten of `params_m`, `Size (M)`, `tokensMillions` or `gflops`. `vit_b` and `top_k` have none."""
    words = words_of(key)
    for before, word in zip(["", *words], words, strict=False):
        if scale := _SCALE_WORDS.get(word.removesuffix("s")):
            return scale
        if re.fullmatch(r"[kmbgt](?:flops?|macs?|params|tokens)", word):
            return _SCALE_LETTERS[word[0]]
        if word in _SCALE_LETTERS and before not in ("at", "top") and "@" not in key:
            is_bracketed = re.search(rf"(?i)[(\[]{word}[)\]]", key)
            if is_bracketed or names_count(words) or not _AMOUNTS.isdisjoint(words):
                return _SCALE_LETTERS[word]
    return 0
