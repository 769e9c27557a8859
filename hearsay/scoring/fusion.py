"""Two or more systems: matching their rows by id, fusing them and comparing them."""

import math
from collections.abc import Hashable, Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

import numpy as np

from hearsay.scoring.cost import Cost
from hearsay.scoring.detection import min_dcf, min_dcf_point
from hearsay.scoring.labels import keys_of
from hearsay.scoring.primitives import require
from hearsay.scoring.score_set import UNLABELLED, ScoreSet, noted
from hearsay.scoring.scores import Floats, Integers, Mask


class MissTail(NamedTuple):
    """How many of a baseline's misses a candidate catches."""

    caught: int
    misses: int


def ranks(scores: ScoreSet, reference: ScoreSet) -> ScoreSet:
    """Each score as the share of the same system's reference split strictly below it.

    `reference` is the same system's inner split, both classes. Ranks taken within the evaluated split would make a
    row's score depend on the other rows.
    """
    require(scores.sign == reference.sign, "the reference must have the same direction as the scores")
    order = scores.values.argsort()  # searching in order is several times faster on large sets
    below = np.empty(len(scores))
    below[order] = np.sort(reference.values).searchsorted(scores.values[order])
    return scores.with_values(below / len(reference))


def blend(systems: Sequence[ScoreSet], weights: Sequence[float]) -> ScoreSet:
    """The weighted sum of systems that score the same ids, usually their `ranks`. The weights sum to 1.

    Columns come from the first system.
    """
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


def suppress(fused: ScoreSet, guard: ScoreSet, below: float, above: float, factor: float) -> ScoreSet:
    """Fused scores, times `factor` where they are over `above` and the guard is on the negative side of `below`.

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
    """How many of the baseline's `misses` the candidate has `caught`, each at the minDCF threshold of its `_at` set.

    Each system uses the minDCF threshold of its `_at` scores: a reference split, or the evaluated one itself.
    """
    is_missed = baseline.is_positive() & ~_flagged(baseline, baseline_at, cost)
    is_caught = is_missed & _flagged(aligned(candidate, baseline), candidate_at, cost)
    return MissTail(int(is_caught.sum()), int(is_missed.sum()))


def corrective_share(
    baseline: ScoreSet, candidate: ScoreSet, primary: ScoreSet, cost: Cost, *, baseline_at: ScoreSet
) -> float:
    """Of the baseline's errors at the threshold of `baseline_at`, the share where the candidate's rank is better.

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
    """The baseline's minDCF less the candidate's, on identical rows, each first rounded to `digits` if given.

    Rounding is half up.
    """
    require(digits is None or 0 <= digits <= 15, "`digits` is from 0 to 15")
    aligned(candidate, baseline)
    before, after = (Decimal(f"{min_dcf(system, cost):.15g}") for system in (baseline, candidate))
    if digits is not None:
        before, after = (value.quantize(Decimal(10) ** -digits, ROUND_HALF_UP) for value in (before, after))
    return float(before - after)


def _flagged(scores: ScoreSet, reference: ScoreSet, cost: Cost) -> Mask:
    require(scores.sign == reference.sign, "a threshold cannot be carried between scores of opposite directions")
    return scores.values >= min_dcf_point(reference, cost).threshold * scores.sign


def find_rows(scores: ScoreSet, other: ScoreSet) -> Integers:
    """For each row of `scores`, the row of `other` with the same id, or -1. Their labels must agree."""
    return scores.remember(("rows in", other), lambda: _find_rows(scores, other))


def aligned(other: ScoreSet, scores: ScoreSet) -> ScoreSet:
    """`other` in the row order of `scores`. Both must hold the same ids."""
    rows = find_rows(scores, other)
    shared = int((rows >= 0).sum())
    if not shared == len(scores) == len(other):
        raise ValueError(f"the systems must score the same rows: {len(scores):,} and {len(other):,} share {shared:,}")
    return other.take(rows)


def spearman(first: ScoreSet, second: ScoreSet) -> float:
    """The rank correlation of two systems over the ids they share, each in its declared direction."""
    rows = find_rows(first, second)
    is_shared = rows >= 0
    require(is_shared.sum() > 1, "the systems share fewer than two ids")
    x, y = _centred_ranks(first.values[is_shared]), _centred_ranks(second.values[rows[is_shared]])
    require(bool(x.any() and y.any()), "constant scores have no rank correlation")
    return float(np.clip((x * y).sum() / np.sqrt((x * x).sum() * (y * y).sum()), -1, 1))


def _centred_ranks(values: Floats) -> Floats:
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((counts.cumsum() - (counts + len(values)) / 2)[places], np.float64)


def _find_rows(scores: ScoreSet, other: ScoreSet) -> Integers:
    ids, other_ids = scores.ids, other.ids
    if ids is None or other_ids is None:
        require(ids is other_ids, "one system has ids and the other has none")
        require(scores.whole_size == other.whole_size, "systems without ids must come from tables of the same length")
        for name in scores.column_names:
            if name in other.column_names and scores.column(name).is_reordering_of(other.column(name)):
                message = "the systems have no ids, and a column shows that their rows are in different orders"
                raise noted(message, f"name the column `{name}` as their `id`")
        places = np.full(other.whole_size, -1)
        places[other.rows] = np.arange(len(other))
        rows = places[scores.rows]
    else:
        per = [name for system in (scores, other) for name in system.per if len(system.groups(name).labels) > 1]
        keys, other_keys = (row_keys(system, list(dict.fromkeys(per))) for system in (scores, other))
        row_of = {key: row for row, key in enumerate(other_keys)}
        require(len(row_of) == len(other) and len(set(keys)) == len(keys), "ids repeat, so rows cannot be matched")
        rows = np.fromiter((row_of.get(key, -1) for key in keys), np.intp, len(keys))
    ours, theirs = scores.labels[rows >= 0], other.labels[rows[rows >= 0]]
    differing = int(((ours != theirs) & (ours != UNLABELLED) & (theirs != UNLABELLED)).sum())
    require(not differing, f"the systems give different labels to {differing:,} of their shared rows")
    return rows


def row_keys(scores: ScoreSet, per: Sequence[str] = ()) -> list[Hashable]:
    """What tells rows apart: the id, or else the position, with the labels of the `per` columns."""
    ids = scores.ids
    return keys_of((scores.rows if ids is None else ids).tolist(), [scores.groups(name) for name in per])
