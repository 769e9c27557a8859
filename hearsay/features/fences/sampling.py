"""Reduce a score set to a `Sample`. It needs NumPy, which a check that reads samples from the lock does not load."""

import math
from decimal import ROUND_FLOOR, Context

import numpy as np

from hearsay.core.findings import Problem
from hearsay.formulas.values import kind_of
from hearsay.scoring.curves import roc, roc_hull
from hearsay.scoring.equal_error import eer
from hearsay.scoring.scores import Floats, Integers, Scores

_MOST_BINS = 64
_TAIL = 0.0005  # the share of each class that may lie beyond either end of the score axis


def sample_fields(scores: object, points: int, may_stretch: bool) -> dict[str, object]:
    """The fields of a `Sample`, as JSON data."""
    if not isinstance(scores, Scores):
        raise Problem("bad-formula", f"expected a score set, not {kind_of(scores)}")
    curve, hull = roc(scores), roc_hull(scores)
    thresholds = curve.thresholds * scores.sign
    progress = curve.misses - curve.false_alarms  # rises at every point
    corners = progress.searchsorted(hull.misses - hull.false_alarms)
    is_unit_range = all(
        0 <= each[end] * scores.sign <= 1 for each in (scores.negative, scores.positive) for end in (0, -1)
    )
    is_log_odds = may_stretch and is_unit_range and _is_crowded(scores)

    def on_axis(oriented: Floats) -> Floats:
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
    gaps = zip(thresholds[kept].tolist(), below.tolist(), strict=True)
    return {
        "thresholds": [_short(at, next_lower, scores.sign) for at, next_lower in gaps],
        "false_alarms": curve.false_alarms[kept].tolist(),
        "misses": curve.misses[kept].tolist(),
        "hull": kept.searchsorted(corners).tolist(),
        "sign": scores.sign,
        "low": min(low * scores.sign, high * scores.sign),
        "high": max(low * scores.sign, high * scores.sign),
        "negative_bins": bins[0],
        "positive_bins": bins[1],
        "is_unit_range": is_unit_range,
        "is_log_odds": is_log_odds,
        "eer": eer(scores),
    }


def _is_crowded(scores: Scores) -> bool:
    """Whether most probabilities lie within 0.05 of 0 or 1. Exactly 0 and 1 do not count."""
    distances = [abs(each * scores.sign - 0.5) for each in (scores.negative, scores.positive)]
    return 2 * sum(int(((each > 0.45) & (each < 0.5)).sum()) for each in distances) > len(scores)


def _axis(classes: list[Floats]) -> tuple[float, float]:
    finite = [each[np.isfinite(each)] for each in classes]
    ends = [float(each[at]) for each in finite if len(each) for at in (int(_TAIL * len(each)), ~int(_TAIL * len(each)))]
    low, high = min(ends, default=0.0), max(ends, default=0.0)
    if not high - low < 1e300:
        raise ValueError("the scores are too large to draw")
    margin = 0 if high - low > 1e-12 * abs(high) else max(0.5, abs(high) / 2)
    return low - margin, high + margin


def _edges(low: float, high: float, distinct: Floats, bins: int) -> Floats:
    """Rounded scores get bins that hold equally many of their possible values, or the histogram would be a comb."""
    gaps = np.diff(distinct[(low <= distinct) & (distinct <= high)])
    grid = float(gaps.min()) if len(gaps) else 0
    if grid <= (high - low) / 1000:
        return np.linspace(low, high, bins + 1)
    values = math.ceil((high - low) / grid + 0.5)
    per_bin = math.ceil(values / bins)
    return np.linspace(0, (count := math.ceil(values / per_bin)) * per_bin * grid, count + 1) + (low - grid / 2)


def _log_odds(counts: Integers) -> Floats:
    odds: Floats = np.log((counts + 1) / (counts.max() - counts + 1))
    return odds


def _short(score: float, next_lower: float, sign: int) -> str:
    """The shortest decimal, of four digits or more, that separates a score from the next lower one."""
    if math.isinf(score):
        return "Infinity" if score * sign > 0 else "-Infinity"
    candidates = (float(Context(digits, ROUND_FLOOR).create_decimal(repr(score))) for digits in range(4, 18))
    return repr(next(short for short in candidates if short > next_lower) * sign + 0.0).removesuffix(".0")
