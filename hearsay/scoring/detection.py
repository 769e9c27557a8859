"""Detection cost at the best, the Bayes, a given or a transferred threshold, and the area under the ROC."""

import math
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from hearsay.scoring.cost import Cost, bayes_threshold, dcf, fa_weight, miss_weight, require
from hearsay.scoring.scores import Scores


class OperatingPoint(NamedTuple):
    """A threshold in the scores' own units, with its errors. A score equal to it is called positive."""

    threshold: float
    false_alarms: int
    misses: int
    p_fa: float
    p_miss: float
    dcf: float


def at_threshold(scores: Scores, threshold: float, cost: Cost) -> OperatingPoint:
    """The errors and the normalised cost at a threshold."""
    require(not math.isnan(threshold), "the threshold is NaN")
    return _point(scores, threshold * scores.sign, *scores.errors(threshold * scores.sign), cost)


def min_dcf(scores: Scores, cost: Cost) -> float:
    """The lowest normalised detection cost over all thresholds: at most 1.

    >>> min_dcf(Scores(positive=[0.4, 0.9], negative=[0.1, 0.6]), Cost(prior=0.3, false_alarm=4, miss=1))
    0.5
    """
    return min_dcf_point(scores, cost).dcf


def min_dcf_point(scores: Scores, cost: Cost) -> OperatingPoint:
    """Where minDCF is reached. Of thresholds that cost exactly the same, the one that calls most rows positive."""
    positives, negatives = len(scores.positive), len(scores.negative)
    # Only a positive's score, or calling nothing positive, can be best. The threshold at the i-th positive misses i
    # of them; within a tie that overcounts, so only the tie's first can win.
    below = scores.negatives_below
    per_false_alarm, per_miss = fa_weight(cost) / negatives, miss_weight(cost) / positives
    costs = (negatives - below) * (per_false_alarm / per_miss)
    costs += np.arange(positives)
    close = np.flatnonzero(costs <= costs.min() * (1 + 1e-9))
    candidates = [*zip((negatives - below[close]).tolist(), close.tolist(), strict=True), (0, positives)]
    fa_price, miss_price = _exact_prices(cost)
    false_alarms, misses = min(candidates, key=lambda c: c[0] * fa_price * positives + c[1] * miss_price * negatives)
    threshold = float(scores.positive[misses]) if misses < positives else math.inf
    return _point(scores, threshold, false_alarms, misses, cost)


def act_dcf(scores: Scores, cost: Cost) -> float:
    """The cost at the Bayes threshold, with the scores read as natural-log likelihood ratios. It may exceed 1."""
    require_likelihood_ratios(scores)
    return at_threshold(scores, bayes_threshold(cost) * scores.sign, cost).dcf


def transfer(scores: Scores, reference: Scores, cost: Cost) -> OperatingPoint:
    """The errors of `scores` at the minDCF threshold of `reference`, another split of the same system."""
    require(scores.sign == reference.sign, "a threshold cannot be carried between scores of opposite directions")
    return at_threshold(scores, min_dcf_point(reference, cost).threshold, cost)


def auc(scores: Scores) -> float:
    """The chance that a positive outranks a negative, with ties counting half.

    >>> auc(Scores(positive=[1, 2], negative=[0, 1]))
    0.875
    """
    positive, negative, below = scores.positive, scores.negative, scores.negatives_below
    tied = np.flatnonzero(negative.take(below, mode="clip") == positive)
    ties = int((negative.searchsorted(positive[tied], "right") - below[tied]).sum())
    return (2 * int(below.sum()) + ties) / (2 * len(positive) * len(negative))


def require_likelihood_ratios(scores: Scores) -> None:
    require(not scores.pinned_count, "pinned rows have a place in the order, but no likelihood ratio")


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
