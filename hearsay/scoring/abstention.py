"""The pinned block: rows that cannot be judged are placed below all that can."""

from collections.abc import Iterable
from hashlib import sha256
from itertools import pairwise

import numpy as np

from hearsay.scoring.calibration import probabilities
from hearsay.scoring.fusion import find_rows, row_keys
from hearsay.scoring.primitives import require
from hearsay.scoring.score_set import ScoreSet
from hearsay.scoring.scores import Floats, Integers


def jitter(ids: Iterable[object]) -> Floats:
    """A number in [0, 1) for each id, the same on every run: the first 53 bits of its SHA-256."""
    digests = b"".join(sha256(str(name).encode()).digest()[:8] for name in ids)
    return np.asarray((np.frombuffer(digests, ">u8") >> 11) / 2.0**53, np.float64)


def pin(
    scores: ScoreSet,
    *,
    undecidable: ScoreSet | None = None,
    failed: ScoreSet | None = None,
    weak: ScoreSet | None = None,
) -> ScoreSet:
    """Probabilities with the selected undecidable and failed rows placed in a block below all the others.

    The block lies under 0.001, with the failed rows lowest.

    A judged row gets 0.001 + 0.999p, an undecidable one 0.0001 + 0.0009(0.99w + 0.01j) and a failed one 0.0001j,
    where j is the id's `jitter` and w its probability in `weak`, by default its own. `undecidable` and `failed` are
    selections of `scores`; rows that are pinned already count as failed. No two ids in the block share a value.
    """
    is_failed, is_undecidable = scores.pinned.copy(), np.zeros(len(scores), bool)
    for mask, part in ((is_failed, failed), (is_undecidable, undecidable)):
        if part is not None:
            mask[_rows_of(part, scores)] = True
    is_undecidable &= ~is_failed
    is_judged = ~is_failed & ~is_undecidable
    values = np.zeros(len(scores))
    values[is_judged] = 0.001 + 0.999 * probabilities(scores.take(is_judged))
    values[is_failed] = 0.0001 * jitter(row_keys(scores.take(is_failed)))
    block = scores.take(is_undecidable)
    signal = probabilities(block if weak is None else weak.take(_rows_of(block, weak)))
    values[is_undecidable] = 0.0001 + 0.0009 * (0.99 * signal + 0.01 * jitter(row_keys(block)))
    values[~is_judged] = _made_distinct(values[~is_judged], row_keys(scores.take(~is_judged)))
    return scores.with_values(values, pinned=np.zeros(len(scores), bool))  # every row now has a probability


def pin_below(scores: ScoreSet) -> ScoreSet:
    """Move the rows marked as pinned below all others, in the order of their `jitter`. Other scores are unchanged."""
    judged = scores.values[~scores.pinned]
    require(len(judged) > 0 and bool(np.isfinite(judged.min())), "rows can only be pinned below finite scores")
    lowest = float(judged.min())
    keys = row_keys(scores.take(scores.pinned))
    values = scores.values.copy()
    values[scores.pinned] = _made_distinct(lowest - 0.001 * max(1, abs(lowest)) * (2 - jitter(keys)), keys)
    return scores.with_values(values, scores.sign)


def _rows_of(part: ScoreSet, whole: ScoreSet) -> Integers:
    rows = find_rows(part, whole)
    require(bool((rows >= 0).all()), f"{(rows < 0).sum():,} rows of the block are missing from the scores")
    return rows


def _made_distinct(values: Floats, keys: Iterable[object]) -> Floats:
    """Part the rare values that round to the same float, in the order of their ids."""
    if len(np.unique(values)) < len(values):
        order = np.lexsort((np.array([str(key) for key in keys]), -values))
        for higher, row in pairwise(order.tolist()):
            values[row] = min(values[row], np.nextafter(values[higher], -np.inf))
    return values
