"""Matching the rows of two systems by id, and their rank correlation."""

from collections.abc import Hashable

import numpy as np

from hearsay.scoring.cost import require
from hearsay.scoring.labels import fold
from hearsay.scoring.score_set import UNLABELLED, ScoreSet
from hearsay.scoring.scores import Floats, Integers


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
    """The correlation of two systems' average ranks, over the ids they share, each in its declared direction."""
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
                error = ValueError(
                    "the systems have no ids, and a column shows that their rows are in different orders"
                )
                error.add_note(f"name the column `{name}` as their `id`")
                raise error
        places = np.full(other.whole_size, -1)
        places[other.rows] = np.arange(len(other))
        rows = places[scores.rows]
    else:
        per = [name for name in scores.per if _varies(scores, name)]
        per += [name for name in other.per if _varies(other, name) and name not in per]
        keys, other_keys = row_keys(scores, per), row_keys(other, per)
        row_of = {key: row for row, key in enumerate(other_keys)}
        require(len(row_of) == len(other) and len(set(keys)) == len(keys), "ids repeat, so rows cannot be matched")
        rows = np.fromiter((row_of.get(key, -1) for key in keys), np.intp, len(keys))
    ours, theirs = scores.labels[rows >= 0], other.labels[rows[rows >= 0]]
    differing = int(((ours != theirs) & (ours != UNLABELLED) & (theirs != UNLABELLED)).sum())
    require(not differing, f"the systems give different labels to {differing:,} of their shared rows")
    return rows


def row_keys(scores: ScoreSet, per: list[str]) -> list[Hashable]:
    """What tells rows apart: the id, or else the position, with the labels of the `per` columns."""
    ids = scores.ids
    parts = [(scores.rows if ids is None else ids).tolist()]
    for name in per:
        labels, codes = scores.groups(name)
        parts.append(np.array([fold(label) for label in labels], dtype=object)[codes].tolist())
    return list(zip(*parts, strict=True)) if per else list(parts[0])


def _varies(scores: ScoreSet, name: str) -> bool:
    return len(scores.groups(name).labels) > 1
