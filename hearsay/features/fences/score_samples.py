"""What charts and explorers keep of a score set: some exact operating points, and histograms. No ids."""

import math
from decimal import ROUND_FLOOR, Context
from typing import TYPE_CHECKING, NamedTuple

from hearsay.core.fields import Field
from hearsay.core.findings import Problem
from hearsay.features.fences.reader import FenceReader, binding_of
from hearsay.formulas.values import kind_of
from hearsay.scoring.cost import Cost, dcf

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
    is_log_odds: bool  # the axis and the bins are of the scores' log odds
    eer: float

    @property
    def negatives(self) -> int:
        return self.false_alarms[0]

    @property
    def positives(self) -> int:
        return self.misses[-1]

    def rates(self, point: int) -> tuple[float, float]:
        return self.false_alarms[point] / self.negatives, self.misses[point] / self.positives

    def position(self, score: float) -> float:
        """From 0 to 1 along the score axis."""
        if self.is_log_odds:
            score = math.log(score / (1 - score)) if 0 < score < 1 else math.copysign(math.inf, score - 0.5)
        return (score - self.low) / (self.high - self.low)

    def best(self, cost: Cost) -> int:
        """The first point that reaches minDCF."""
        costs = {point: dcf(*self.rates(point), cost) for point in self.hull}
        least = min(costs.values())
        return next(point for point in self.hull if costs[point] <= least * (1 + 1e-12))


def read_sample(field: Field, reader: FenceReader, points: int, *, may_stretch: bool = False) -> Sample:
    """`may_stretch` gives probabilities that crowd at 0 and 1 an axis of log odds."""

    def compute(scores: object) -> object:
        from hearsay.scoring.scores import Scores

        if not isinstance(scores, Scores):
            raise Problem("bad-formula", f"expected a score set, not {kind_of(scores)}")
        try:
            return _sample(scores, points, may_stretch)._asdict()
        except ValueError as error:
            raise Problem("bad-formula", str(error)) from None

    name = f"sample of {points} points{', stretched' * may_stretch}"
    data = reader.used(reader.context.derive(binding_of(field), name, compute))
    assert isinstance(data, dict)
    return Sample(**data)


def _sample(scores: "Scores", points: int, may_stretch: bool) -> Sample:
    import numpy as np

    from hearsay.scoring.curves import roc, roc_hull
    from hearsay.scoring.equal_error import eer

    curve, hull = roc(scores), roc_hull(scores)
    thresholds = curve.thresholds * scores.sign
    progress = curve.misses - curve.false_alarms  # rises at every point
    corners = progress.searchsorted(hull.misses - hull.false_alarms)
    is_unit_range = all(
        0 <= each[end] * scores.sign <= 1 for each in (scores.negative, scores.positive) for end in (0, -1)
    )
    is_log_odds = may_stretch and is_unit_range and _is_crowded(scores)

    def on_axis(oriented: "Floats") -> "Floats":
        if not is_log_odds:
            return oriented
        probabilities = (oriented * scores.sign).clip(0, 1)
        with np.errstate(divide="ignore"):
            odds: Floats = probabilities / (1 - probabilities)
            return np.log(odds) * np.float64(scores.sign)

    classes = [on_axis(scores.negative), on_axis(scores.positive)]
    edges = _edges(*_axis(classes), on_axis(thresholds), min(_MOST_BINS, max(10, math.isqrt(len(scores)))))
    low, high = float(edges[0]), float(edges[-1])
    if len(thresholds) <= points:
        kept = np.arange(len(thresholds))
    else:
        # Half evenly along the score axis, for dragging; half evenly along the curve, with its tails stretched.
        along_axis = on_axis(thresholds).searchsorted(np.linspace(low, high, points // 2))
        way = _log_odds(curve.misses) - _log_odds(curve.false_alarms)
        along_curve = way.searchsorted(np.linspace(way[0], way[-1], points // 2)).clip(max=len(way) - 1)
        kept = np.unique(np.concatenate([corners, along_axis, along_curve]))
    below = np.where(kept > 0, thresholds[kept - 1], -np.inf)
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
        is_unit_range,
        is_log_odds,
        eer(scores),
    )


def _is_crowded(scores: "Scores") -> bool:
    """Whether most probabilities lie near 0 or 1, without most being just that."""
    distances = [abs(each * scores.sign - 0.5) for each in (scores.negative, scores.positive)]
    return 2 * sum(int(((each > 0.45) & (each < 0.5)).sum()) for each in distances) > len(scores)


def _axis(classes: "list[Floats]") -> tuple[float, float]:
    import numpy as np

    finite = [each[np.isfinite(each)] for each in classes]
    ends = [float(each[at]) for each in finite if len(each) for at in (int(_TAIL * len(each)), ~int(_TAIL * len(each)))]
    low, high = min(ends, default=0.0), max(ends, default=0.0)
    if not high - low < 1e300:
        raise ValueError("the scores are too large to draw")
    margin = 0 if high - low > 1e-12 * abs(high) else max(0.5, abs(high) / 2)
    return low - margin, high + margin


def _edges(low: float, high: float, distinct: "Floats", bins: int) -> "Floats":
    """Rounded scores get bins that hold equally many of their possible values, or the histogram would be a comb."""
    import numpy as np

    gaps = np.diff(distinct[(low <= distinct) & (distinct <= high)])
    grid = float(gaps.min()) if len(gaps) else 0
    if grid <= (high - low) / 1000:
        return np.linspace(low, high, bins + 1)
    values = math.ceil((high - low) / grid + 0.5)
    per_bin = math.ceil(values / bins)
    return np.linspace(0, (count := math.ceil(values / per_bin)) * per_bin * grid, count + 1) + (low - grid / 2)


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
