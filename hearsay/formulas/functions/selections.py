"""Selecting and counting a score set's rows in formulas. Each docstring is the function's line in the manual."""

from typing import Any

from hearsay.scoring import score_set
from hearsay.scoring.score_set import ScoreSet, Wanted


def _conditions(pairs: tuple[Wanted, ...], columns: dict[str, Wanted]) -> dict[str, Wanted]:
    """A column whose name cannot be a keyword comes as a pair: `where(s, 'attack type', 'A07')`."""
    named = {str(name): wanted for name, wanted in zip(pairs[::2], pairs[1::2], strict=False)} | columns
    if 2 * len(named) != len(pairs) + 2 * len(columns):
        raise ValueError("name each column once, with its label: split='test', or 'split', 'test'")
    return named


def where(s: ScoreSet, /, *pairs: Any, **columns: Any) -> ScoreSet:
    """The rows with this label, or one of these labels, in each column: `where(s, split='test', layer=[8, 9])`."""
    return score_set.where(s, **_conditions(pairs, columns))


def where_positive(s: ScoreSet, /, *pairs: Any, **columns: Any) -> ScoreSet:
    """The positives that match, such as one generator's, with all negatives."""
    return score_set.where_positive(s, **_conditions(pairs, columns))


def where_negative(s: ScoreSet, /, *pairs: Any, **columns: Any) -> ScoreSet:
    """The negatives that match, such as one source's, with all positives."""
    return score_set.where_negative(s, **_conditions(pairs, columns))


def positives(s: ScoreSet) -> int:
    """The number of positive rows."""
    return int(s.is_positive().sum())


def negatives(s: ScoreSet) -> int:
    """The number of negative rows."""
    return len(s) - positives(s)
