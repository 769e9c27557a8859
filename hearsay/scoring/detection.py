"""Detection cost at the best, the Bayes, a given or a transferred threshold, and the area under the ROC."""

import math
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from hearsay.scoring.cost import Cost, bayes_threshold, dcf, fa_weight, miss_weight
from hearsay.scoring.primitives import require
from hearsay.scoring.scores import Floats, Scores

_BLOCK = 8_192
_CLOSE = 1 + 1e-9  # costs within this factor are compared again, exactly


class OperatingPoint(NamedTuple):
    """A threshold in the scores' own units, with its errors. A score equal to it is called positive."""

    threshold: float
    false_alarms: int
    misses: int
    p_fa: float
    p_miss: float
    dcf: float


def at_threshold(scores: Scores, threshold: float, cost: Cost) -> OperatingPoint:
    """The errors at a threshold in the file's own units, with the fields of `min_dcf_point`."""
    require(not math.isnan(threshold), "the threshold is NaN")
    return _point(scores, threshold * scores.sign, *scores.errors(threshold * scores.sign), cost)


def min_dcf(scores: Scores, cost: Cost) -> float:
    """The lowest normalised detection cost over all thresholds.

    >>> min_dcf(Scores(positive=[0.4, 0.9], negative=[0.1, 0.6]), Cost(prior=0.3, false_alarm=4, miss=1))
    0.5
    """
    return min_dcf_point(scores, cost).dcf


def min_dcf_point(scores: Scores, cost: Cost) -> OperatingPoint:
    """Where minDCF is reached, with the fields `threshold`, `false_alarms`, `misses`, `p_fa`, `p_miss` and `dcf`.

    Of thresholds that cost exactly the same, it is the one that calls most rows positive.
    """
    positives, negatives = len(scores.positive), len(scores.negative)
    # Only a positive's score, or calling nothing positive, can be best. The threshold at the i-th positive misses i
    # of them; within a tie that overcounts, so only the tie's first can win.
    price = (fa_weight(cost) / negatives) / (miss_weight(cost) / positives)  # of a false alarm, in misses
    first, last = _stretch_with_minimum(scores, price)
    alarms = negatives - scores.negative.searchsorted(scores.positive[first:last])
    costs = alarms * price + np.arange(first, last)
    close = np.flatnonzero(costs <= costs.min() * _CLOSE)
    candidates = [*zip(alarms[close].tolist(), (close + first).tolist(), strict=True), (0, positives)]
    fa_price, miss_price = _exact_prices(cost)
    false_alarms, misses = min(candidates, key=lambda c: c[0] * fa_price * positives + c[1] * miss_price * negatives)
    threshold = float(scores.positive[misses]) if misses < positives else math.inf
    return _point(scores, threshold, false_alarms, misses, cost)


def act_dcf(scores: Scores, cost: Cost) -> float:
    """The detection cost at the Bayes threshold, with the scores read as natural-log likelihood ratios.

    It may exceed 1.
    """
    require_likelihood_ratios(scores)
    return at_threshold(scores, bayes_threshold(cost) * scores.sign, cost).dcf


def transfer(scores: Scores, reference: Scores, cost: Cost) -> OperatingPoint:
    """The errors at the minDCF threshold of another split, with the fields of `min_dcf_point`."""
    require(scores.sign == reference.sign, "a threshold cannot be carried between scores of opposite directions")
    return at_threshold(scores, min_dcf_point(reference, cost).threshold, cost)


def auc(scores: Scores) -> float:
    """The area under the ROC: the chance that a positive outranks a negative, with ties counting half.

    >>> auc(Scores(positive=[1, 2], negative=[0, 1]))
    0.875
    """
    positive, negative = scores.positive, scores.negative
    doubled_wins = 0
    for start in range(0, len(positive), _BLOCK):
        # A block of positives is searched among only the negatives that it spans, which fit the processor's cache.
        block = positive[start : start + _BLOCK]
        first, last = int(negative.searchsorted(block[0])), int(negative.searchsorted(block[-1], "right"))
        doubled_wins += 2 * first * len(block)
        spanned = negative[first:last]
        if len(block) <= len(spanned):
            doubled_wins += _doubled_wins(block, spanned)
        else:
            doubled_wins += 2 * len(block) * len(spanned) - _doubled_wins(spanned, block)
    return doubled_wins / (2 * len(positive) * len(negative))


def _doubled_wins(few: Floats, many: Floats) -> int:
    """Over all pairs: 2 where the one of `few` is higher, and 1 for a tie."""
    below = many.searchsorted(few)
    tied = np.flatnonzero(many.take(below, mode="clip") == few)
    return 2 * int(below.sum()) + int((many.searchsorted(few[tied], "right") - below[tied]).sum())


def require_likelihood_ratios(scores: Scores) -> None:
    require(not scores.pinned_count, "pinned rows have a place in the order, but no likelihood ratio")


def _stretch_with_minimum(scores: Scores, price: float) -> tuple[int, int]:
    """The positives that can hold the best threshold, found from the edges of blocks of them.

    No threshold in a block costs less than the misses at its start and the false alarms at its end.
    """
    count = len(scores.positive)
    size = math.isqrt(count // 4) + 1
    starts = np.arange(0, count, size)
    alarm_costs = (len(scores.negative) - scores.negative.searchsorted(scores.positive[::size])) * price
    best = (alarm_costs + starts).min()
    least = starts.astype(np.float64)
    least[:-1] += alarm_costs[1:]
    kept = starts[least <= best * _CLOSE]
    return int(kept[0]), min(count, int(kept[-1]) + size)


def _point(scores: Scores, threshold: float, false_alarms: int, misses: int, cost: Cost) -> OperatingPoint:
    p_fa, p_miss = false_alarms / len(scores.negative), misses / len(scores.positive)
    return OperatingPoint(threshold * scores.sign + 0.0, false_alarms, misses, p_fa, p_miss, dcf(p_fa, p_miss, cost))


@lru_cache(maxsize=64)
def _exact_prices(cost: Cost) -> tuple[int, int]:
    """Integers in the ratio of the two weights, so that rounding never breaks a tie between thresholds."""
    prior, false_alarm, miss = (_as_meant(float(number)) for number in (cost.prior, cost.false_alarm, cost.miss))
    return (false_alarm * (1 - prior) / (miss * prior)).as_integer_ratio()


def _as_meant(number: float) -> Fraction:
    """3/10 for 0.3, and 1/3 for the float nearest to it."""
    simple = Fraction(number).limit_denominator(10**6)
    return simple if simple != 1 and math.isclose(simple, number, rel_tol=1e-15) else Fraction(repr(number))
