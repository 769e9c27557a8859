"""The equal error rate, under each convention in use."""

from bisect import bisect_left
from typing import Literal

import numpy as np

from hearsay.scoring.curves import Curve, roc, roc_hull
from hearsay.scoring.scores import Floats, Scores

Convention = Literal["nearest", "asvspoof", "sklearn", "interpolated", "rocch"]
Errors = tuple[int, int]  # false alarms, misses


def eer(scores: Scores, convention: Convention = "nearest") -> float:
    """The equal error rate, by the convention 'nearest', 'asvspoof', 'sklearn', 'interpolated' or 'rocch'.

    - `nearest`: the mean of both rates at the operating point where they are closest; the lower threshold of two.
    - `asvspoof`: the same, stepping one trial at a time, with tied scores in their worst order.
    - `sklearn`: the mean of both rates at `nanargmin(abs(fnr - fpr))`, over the points that `roc_curve` gives.
    - `interpolated`: where the line through the operating points has equal rates.
    - `rocch`: where their convex hull has.

    >>> eer(Scores(positive=[1, 2], negative=[0, 1]))
    0.25
    """
    match convention:
        case "nearest":
            return _nearest(scores, *_crossing(scores))
        case "asvspoof":
            return _trial_by_trial(scores)
        case "sklearn":
            return _as_scikit_learn(scores)
        case "interpolated":
            return _between(scores, *_crossing(scores))
        case "rocch":
            return _between(scores, *_crossing_of(scores, roc_hull(scores)))
    raise ValueError("the EER conventions are nearest, asvspoof, sklearn, interpolated and rocch")


def _gap(scores: Scores, errors: Errors) -> int:
    """P_miss − P_fa, scaled to an integer. It rises with the threshold."""
    return errors[1] * len(scores.negative) - errors[0] * len(scores.positive)


def _crossing(scores: Scores) -> tuple[Errors, Errors]:
    """The last operating point with P_miss < P_fa and the next one, found without building the curve."""
    positive, negative = scores.positive, scores.negative
    positives, negatives = len(positive), len(negative)

    def allowed(misses: int) -> int:
        """The highest negative which, as the threshold, keeps P_fa above the rate of this many misses."""
        return negatives - 1 - misses * negatives // positives

    # As thresholds, the first `count` positives keep P_miss < P_fa, and so does each negative that is allowed for
    # `count` misses. Positives tied with the last of them share its operating point.
    count = bisect_left(range(positives), True, key=lambda misses: positive[misses] > negative[allowed(misses)])
    last = max(positive[count - 1] if count else -np.inf, negative[allowed(count)] if count < positives else -np.inf)
    return scores.errors(last), scores.errors(last, "right")


def _crossing_of(scores: Scores, curve: Curve) -> tuple[Errors, Errors]:
    def errors(point: int) -> Errors:
        return int(curve.false_alarms[point]), int(curve.misses[point])

    after = bisect_left(range(len(curve.misses)), 0, key=lambda point: _gap(scores, errors(point)))
    return errors(after - 1), errors(after)


def _nearest(scores: Scores, before: Errors, after: Errors) -> float:
    false_alarms, misses = before if -_gap(scores, before) <= _gap(scores, after) else after
    return (false_alarms / len(scores.negative) + misses / len(scores.positive)) / 2


def _between(scores: Scores, before: Errors, after: Errors) -> float:
    short, over = -_gap(scores, before), _gap(scores, after)
    return (before[1] * over + after[1] * short) / ((short + over) * len(scores.positive))


def _as_scikit_learn(scores: Scores) -> float:
    """The usual recipe's own float arithmetic, from the highest score down, since that decides its ties."""
    curve, positives = roc(scores), len(scores.positive)
    # scikit-learn drops each point midway between its neighbours, but always keeps the highest score's.
    is_kept = np.ones(len(curve.misses), bool)
    is_kept[1:-2] = (np.diff(curve.false_alarms[:-1], 2) != 0) | (np.diff(curve.misses[:-1], 2) != 0)
    curve = curve.take(np.flatnonzero(is_kept)[::-1])
    return _mean_where_closest(curve.false_alarms / len(scores.negative), 1 - (positives - curve.misses) / positives)


def _trial_by_trial(scores: Scores) -> float:
    """Rates are compared as floats, from the highest score down, since that decides ties in the ASVspoof scorer."""
    positives, negatives = len(scores.positive), len(scores.negative)
    order = np.concatenate([-scores.negative[::-1], -scores.positive[::-1]]).argsort(kind="stable")
    false_alarms = np.concatenate([[0], np.cumsum(order < negatives)])
    p_fa = false_alarms / negatives
    p_miss = (positives - (np.arange(len(false_alarms)) - false_alarms)) / positives
    return _mean_where_closest(p_fa, p_miss)


def _mean_where_closest(p_fa: Floats, p_miss: Floats) -> float:
    point = np.abs(p_fa - p_miss).argmin()
    return float(p_fa[point] + p_miss[point]) / 2
