"""How good scores are as likelihood ratios and probabilities, and the Platt map that improves them."""

import math
from typing import NamedTuple

import numpy as np

from hearsay.scoring.curves import roc_hull
from hearsay.scoring.detection import require_likelihood_ratios
from hearsay.scoring.primitives import require
from hearsay.scoring.score_set import ScoreSet
from hearsay.scoring.scores import Floats, Scores


class Platt(NamedTuple):
    """The log likelihood ratio `slope` · s + `intercept` of an oriented score s."""

    slope: float
    intercept: float


def cllr(scores: Scores) -> float:
    """The cost, in bits, of the scores as natural-log likelihood ratios.

    Always answering 0 costs 1.
    """
    require_likelihood_ratios(scores)
    return _cllr(scores.positive, scores.negative)


def min_cllr(scores: Scores) -> float:
    """Cllr after the best order-preserving calibration."""
    hull = roc_hull(scores)
    u, v = np.diff(hull.misses) / len(scores.positive), -np.diff(hull.false_alarms) / len(scores.negative)
    is_mixed = (u > 0) & (v > 0)
    u, v = u[is_mixed], v[is_mixed]
    return float((u * np.log1p(v / u) + v * np.log1p(u / v)).sum()) / (2 * math.log(2))


def platt(scores: Scores) -> Platt:
    """The `slope` and `intercept` of the rising line that minimises Cllr.

    It is a logistic regression in which both classes weigh the same.
    """
    require_likelihood_ratios(scores)
    positive, negative = scores.positive, scores.negative
    low, high = float(min(positive[0], negative[0])), float(max(positive[-1], negative[-1]))
    require(math.isfinite(high - low), "infinite scores have no Platt fit")
    require(positive.mean() > negative.mean(), "no rising Platt map fits: positives do not score higher on average")
    require(positive[0] < negative[-1], "the classes are separable, so the Platt slope would be infinite")
    centre = float(positive[len(positive) // 2] + negative[len(negative) // 2]) / 2
    slope, intercept = _fit((positive - centre) / (high - low), (negative - centre) / (high - low)).tolist()
    return Platt(slope / (high - low), intercept - slope * centre / (high - low))


def calibrate(scores: ScoreSet, reference: Scores) -> ScoreSet:
    """The scores as log likelihood ratios, by the Platt map fitted on another split."""
    require(scores.sign == reference.sign, "a Platt map cannot be carried between scores of opposite directions")
    slope, intercept = platt(reference)
    return scores.with_values(slope * scores.values + intercept)


def probabilities(scores: ScoreSet) -> Floats:
    """Each row's probability of being positive, from scores between 0 and 1. Pinned rows get 0."""
    given = scores.values * scores.sign
    require(bool(((given >= 0) & (given <= 1) | scores.pinned).all()), "the scores must be probabilities, from 0 to 1")
    return np.where(scores.pinned, 0.0, given if scores.sign > 0 else 1 - given)


def share_above(scores: ScoreSet, threshold: float) -> float:
    """The share of rows strictly on the positive side of a threshold. It needs no labels."""
    require(not math.isnan(threshold), "the threshold is NaN")
    return float(((scores.values > threshold * scores.sign) & ~scores.pinned).mean())


def test_share(scores: ScoreSet) -> float:
    """The share of rows whose probability of being positive is above 0.5. It needs no labels."""
    return float((probabilities(scores) > 0.5).mean())


test_share.__test__ = False  # type: ignore[attr-defined]  # or pytest runs it in any test module that imports it


def _cllr(positive: Floats, negative: Floats) -> float:
    return float(np.logaddexp(0, -positive).mean() + np.logaddexp(0, negative).mean()) / (2 * math.log(2))


def _fit(positive: Floats, negative: Floats) -> Floats:
    """Newton's method, halving any step that would raise the cost."""

    def cost_of(line: Floats) -> float:
        return _cllr(line[0] * positive + line[1], line[0] * negative + line[1])

    line, cost = np.zeros(2), 1.0
    for _ in range(200):
        gradient, curvature = np.zeros(2), np.zeros((2, 2))
        for values, side in ((positive, 1), (negative, -1)):
            wrong = np.exp(-np.logaddexp(0, side * (line[0] * values + line[1])))
            weights = wrong * (1 - wrong)
            cross = (weights * values).mean()
            gradient -= side * np.array([(wrong * values).mean(), wrong.mean()])
            curvature += [[(weights * values**2).mean(), cross], [cross, weights.mean()]]
        step = np.linalg.solve(curvature, gradient).astype(np.float64)
        if np.abs(step).max() <= 1e-9 * np.abs(line).max(initial=1):
            return line - step
        while (lower := cost_of(line - step)) > cost * (1 + 1e-12):
            step /= 2
        line, cost = line - step, lower
    raise ValueError("the Platt fit does not converge")
