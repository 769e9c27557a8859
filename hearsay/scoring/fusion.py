"""Fusing systems by rank, and asking what a candidate adds to a baseline."""

import math
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

import numpy as np

from hearsay.scoring.cost import Cost, require
from hearsay.scoring.detection import min_dcf, min_dcf_point
from hearsay.scoring.matching import aligned, find_rows
from hearsay.scoring.score_set import ScoreSet
from hearsay.scoring.scores import Mask


class MissTail(NamedTuple):
    """How many of a baseline's misses a candidate catches."""

    caught: int
    misses: int


def ranks(scores: ScoreSet, reference: ScoreSet) -> ScoreSet:
    """Each score as the share of `reference` strictly below it.

    `reference` is the same system's inner split, both classes. Ranks taken within the evaluated split would make a
    row's score depend on the other rows.
    """
    require(scores.sign == reference.sign, "the reference must have the same direction as the scores")
    order = scores.values.argsort()  # searching in order is several times faster on large sets
    below = np.empty(len(scores))
    below[order] = np.sort(reference.values).searchsorted(scores.values[order])
    return scores.with_values(below / len(reference))


def blend(systems: Sequence[ScoreSet], weights: Sequence[float]) -> ScoreSet:
    """The weighted sum of systems that score the same ids, usually their `ranks`. Columns come from the first."""
    require(len(systems) == len(weights) > 0, "a blend needs one weight for each system")
    require(min(weights) >= 0, "a blend's weights cannot be negative")
    require(math.isclose(sum(weights), 1, abs_tol=1e-9), f"a blend's weights must sum to 1, not {sum(weights):.10g}")
    total, pinned = np.zeros(len(systems[0])), systems[0].pinned
    for system, weight in zip(systems, weights, strict=True):
        require(bool(np.isfinite(system.values).all()), "infinite scores cannot be blended: blend their ranks")
        rows = system if system is systems[0] else aligned(system, systems[0])
        total += weight * rows.values
        pinned = pinned & rows.pinned
    if all(system.values.max() <= 1 for system in systems):
        total = np.minimum(total, 1)  # weights may sum to a hair over 1, and a blend of probabilities must stay one
    return systems[0].with_values(total, pinned=pinned)


def suppress(fused: ScoreSet, guard: ScoreSet, *, below: float, above: float, factor: float) -> ScoreSet:
    """Multiply a fused score by `factor` where it is over `above` while the guard's is on the negative side of `below`.

    A row that the guard did not score stays as it is.
    """
    require(fused.sign > 0, "suppression needs scores in which higher means positive, such as ranks")
    require(0 < factor < math.inf, "the factor must be above 0 and finite")
    rows = find_rows(fused, guard)
    require(bool((rows >= 0).any()), "the guard shares no id with the fused scores")
    is_doubted = (rows >= 0) & ~guard.pinned[rows] & (guard.values[rows] < below * guard.sign)
    return fused.with_values(np.where(is_doubted & (fused.values > above), factor * fused.values, fused.values))


def miss_tail(
    baseline: ScoreSet, candidate: ScoreSet, cost: Cost, *, baseline_at: ScoreSet, candidate_at: ScoreSet
) -> MissTail:
    """Of the positives that the baseline misses, how many the candidate flags.

    Each system uses the minDCF threshold of its `_at` scores: a reference split, or the evaluated one itself.
    """
    is_missed = baseline.is_positive() & ~_flagged(baseline, baseline_at, cost)
    is_caught = is_missed & _flagged(aligned(candidate, baseline), candidate_at, cost)
    return MissTail(int(is_caught.sum()), int(is_missed.sum()))


def corrective_share(
    baseline: ScoreSet, candidate: ScoreSet, primary: ScoreSet, cost: Cost, *, baseline_at: ScoreSet
) -> float:
    """Of the baseline's errors, the share where the candidate's rank is strictly better than the primary system's.

    `candidate` and `primary` are `ranks`. The baseline uses the minDCF threshold of `baseline_at`.
    """
    for system in (candidate, primary):
        require(system.values.min() >= 0 and system.values.max() <= 1, "give the candidate and the primary as `ranks`")
    is_positive = baseline.is_positive()
    is_error = _flagged(baseline, baseline_at, cost) != is_positive
    require(bool(is_error.any()), "the baseline makes no error to correct")
    ours, theirs = aligned(candidate, baseline).values, aligned(primary, baseline).values
    return float(np.where(is_positive, ours > theirs, ours < theirs)[is_error].mean())


def improvement(baseline: ScoreSet, candidate: ScoreSet, cost: Cost, digits: int | None = None) -> float:
    """The baseline's minDCF less the candidate's, on identical rows. With `digits`, each is first rounded, half up."""
    require(digits is None or 0 <= digits <= 15, "`digits` is from 0 to 15")
    aligned(candidate, baseline)
    before, after = (Decimal(f"{min_dcf(system, cost):.15g}") for system in (baseline, candidate))
    if digits is not None:
        before, after = (value.quantize(Decimal(10) ** -digits, ROUND_HALF_UP) for value in (before, after))
    return float(before - after)


def _flagged(scores: ScoreSet, reference: ScoreSet, cost: Cost) -> Mask:
    require(scores.sign == reference.sign, "a threshold cannot be carried between scores of opposite directions")
    return scores.values >= min_dcf_point(reference, cost).threshold * scores.sign
