"""What charts and explorers keep of a score set: some exact operating points, and histograms. No ids."""

import math
from decimal import ROUND_FLOOR, Context
from typing import TYPE_CHECKING, NamedTuple

from hearsay.fields import Field
from hearsay.findings import Problem
from hearsay.formulas.values import kind_of
from hearsay.scoring.cost import Cost, dcf
from hearsay.verify.fence_reader import FenceReader, binding_of

if TYPE_CHECKING:
    from hearsay.scoring.scores import Floats, Integers, Scores

_MOST_BINS = 64
_TAIL = 0.0005  # the share of each class that may lie beyond either end of the score axis


class Sample(NamedTuple):
    """Points run from calling every row positive to calling none. Scores are in the file's own units."""

    thresholds: list[str]  # short decimals that give exactly these counts; text, since JSON has no infinity
    false_alarms: list[int]
    misses: list[int]
    hull: list[int]  # the points that are corners of the convex hull
    sign: int  # -1 where higher scores point to the negative class
    low: float  # the ends of the score axis
    high: float
    negative_bins: list[int]
    positive_bins: list[int]
    is_unit_range: bool  # all scores lie between 0 and 1
    eer: float

    @property
    def negatives(self) -> int:
        return self.false_alarms[0]

    @property
    def positives(self) -> int:
        return self.misses[-1]

    def rates(self, point: int) -> tuple[float, float]:
        return self.false_alarms[point] / self.negatives, self.misses[point] / self.positives

    def best(self, cost: Cost) -> int:
        """The first point that reaches minDCF."""
        costs = {point: dcf(*self.rates(point), cost) for point in self.hull}
        least = min(costs.values())
        return next(point for point in self.hull if costs[point] <= least * (1 + 1e-12))


def read_sample(field: Field, reader: FenceReader, points: int) -> Sample:
    def compute(scores: object) -> object:
        from hearsay.scoring.scores import Scores

        if not isinstance(scores, Scores):
            raise Problem("bad-formula", f"expected a score set, not {kind_of(scores)}")
        try:
            return _sample(scores, points)._asdict()
        except ValueError as error:
            raise Problem("bad-formula", str(error)) from None

    data = reader.used(reader.context.derive(binding_of(field), f"sample of {points} points", compute))
    assert isinstance(data, dict)
    return Sample(**data)


def _sample(scores: "Scores", points: int) -> Sample:
    import numpy as np

    from hearsay.scoring.curves import roc, roc_hull
    from hearsay.scoring.equal_error import eer

    curve, hull = roc(scores), roc_hull(scores)
    thresholds = curve.thresholds * scores.sign
    progress = curve.misses - curve.false_alarms  # rises at every point
    corners = progress.searchsorted(hull.misses - hull.false_alarms)
    low, high = _axis(scores)
    if len(thresholds) <= points:
        kept = np.arange(len(thresholds))
    else:
        # Half evenly along the score axis, for dragging; half evenly along the curve, with its tails stretched.
        along_axis = thresholds.searchsorted(np.linspace(low, high, points // 2))
        way = _log_odds(curve.misses) - _log_odds(curve.false_alarms)
        along_curve = way.searchsorted(np.linspace(way[0], way[-1], points // 2)).clip(max=len(way) - 1)
        kept = np.unique(np.concatenate([corners, along_axis, along_curve]))
    below = np.where(kept > 0, thresholds[kept - 1], -np.inf)
    classes = scores.negative, scores.positive
    edges = np.linspace(low, high, min(_MOST_BINS, max(10, math.isqrt(len(scores)))) + 1)
    bins = [np.diff([0, *each.searchsorted(edges[1:-1]), len(each)])[:: scores.sign].tolist() for each in classes]
    return Sample(
        [_short(at, above, scores.sign) for at, above in zip(thresholds[kept].tolist(), below.tolist(), strict=True)],
        curve.false_alarms[kept].tolist(),
        curve.misses[kept].tolist(),
        kept.searchsorted(corners).tolist(),
        scores.sign,
        min(low * scores.sign, high * scores.sign),
        max(low * scores.sign, high * scores.sign),
        bins[0],
        bins[1],
        all(0 <= each[end] * scores.sign <= 1 for each in classes for end in (0, -1)),
        eer(scores),
    )


def _axis(scores: "Scores") -> tuple[float, float]:
    import numpy as np

    finite = [each[np.isfinite(each)] for each in (scores.negative, scores.positive)]
    ends = [float(each[at]) for each in finite if len(each) for at in (int(_TAIL * len(each)), ~int(_TAIL * len(each)))]
    low, high = min(ends, default=0.0), max(ends, default=0.0)
    if not high - low < 1e300:
        raise ValueError("the scores are too large to draw")
    margin = 0 if high - low > 1e-12 * abs(high) else max(0.5, abs(high) / 2)
    return low - margin, high + margin


def _log_odds(counts: "Integers") -> "Floats":
    import numpy as np

    odds: Floats = np.log((counts + 1) / (counts.max() - counts + 1))
    return odds


def _short(score: float, next_lower: float, sign: int) -> str:
    """The shortest decimal, of four digits or more, that parts a score from the next lower one."""
    if math.isinf(score):
        return "Infinity" if score * sign > 0 else "-Infinity"
    candidates = (float(Context(digits, ROUND_FLOOR).create_decimal(repr(score))) for digits in range(4, 18))
    return repr(next(short for short in candidates if short > next_lower) * sign + 0.0).removesuffix(".0")
