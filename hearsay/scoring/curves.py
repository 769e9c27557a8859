"""Every operating point of a detector, and their convex hull."""

from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from hearsay.scoring.scores import Floats, Integers, Scores


class Curve(NamedTuple):
    """Operating points, from the one that calls every row positive to the one that calls none.

    A ROC plots 1 − `p_miss` against `p_fa`; a DET plots `probit` of both rates.
    """

    thresholds: Floats
    false_alarms: Integers
    misses: Integers

    @property
    def p_fa(self) -> Floats:
        return self.false_alarms / int(self.false_alarms[0])

    @property
    def p_miss(self) -> Floats:
        return self.misses / int(self.misses[-1])

    def take(self, points: Integers) -> "Curve":
        return Curve(self.thresholds[points], self.false_alarms[points], self.misses[points])


def roc(scores: Scores) -> Curve:
    """The operating points at each distinct score, and one beyond them all. Ties are never split."""
    both = np.concatenate([scores.positive, scores.negative])
    order = both.argsort(kind="stable")  # merges the two sorted runs in one pass
    merged = both[order]
    starts = np.flatnonzero(np.concatenate([[True], merged[1:] != merged[:-1], [True]]))
    misses = np.concatenate([[0], np.cumsum(order < len(scores.positive))])[starts]
    thresholds = np.append(merged[starts[:-1]], np.inf) * scores.sign
    return Curve(thresholds, len(scores.negative) - (starts - misses), misses)


def roc_hull(scores: Scores) -> Curve:
    """The corners of the ROC's convex hull. The minimum of any cost lies on one of them."""
    curve = roc(scores)
    points = np.arange(len(curve.misses))
    while True:  # drop all dents at once while that pays, then finish one point at a time
        across, up = np.diff(curve.false_alarms[points]), np.diff(curve.misses[points])
        is_corner = np.concatenate([[True], across[:-1] * up[1:] < up[:-1] * across[1:], [True]])
        points = points[is_corner]
        if len(points) > 0.9 * len(is_corner):
            break
    x, y = curve.false_alarms[points].tolist(), curve.misses[points].tolist()
    corners: list[int] = []
    for new in range(len(points)):
        while len(corners) > 1:
            first, last = corners[-2:]
            if (x[last] - x[first]) * (y[new] - y[last]) < (y[last] - y[first]) * (x[new] - x[last]):
                break
            corners.pop()
        corners.append(new)
    return curve.take(points[corners])


def probit(rates: Floats) -> Floats:
    """Rates as normal deviates, the scale of a DET plot's axes. 0 and 1 become infinite."""
    deviate = NormalDist().inv_cdf
    return np.array([-np.inf if rate == 0 else np.inf if rate == 1 else deviate(rate) for rate in rates.tolist()])


def det(scores: Scores) -> tuple[Floats, Floats]:
    """The false-alarm and miss rates of every operating point, as normal deviates."""
    curve = roc(scores)
    return probit(curve.p_fa), probit(curve.p_miss)
