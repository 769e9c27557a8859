"""Seeded bootstrap intervals for a metric, and for the difference between two systems on the same rows."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from hearsay.scoring.breakdowns import Metric
from hearsay.scoring.fusion import aligned
from hearsay.scoring.intervals import Interval
from hearsay.scoring.primitives import require
from hearsay.scoring.score_set import ScoreSet
from hearsay.scoring.scores import Floats, Integers, Scores

MAX_REPLICATES = 100_000
# For each replicate, rising places among the positives and among the negatives.
Draws = Iterator[tuple[Integers, Integers]]


def bootstrap(
    scores: Scores,
    metric: Metric,
    *,
    cluster: str | None = None,
    replicates: int = 1000,
    level: float = 0.95,
    seed: int = 0,
) -> Interval:
    """The `low` and `high` end of a metric's seeded percentile interval, resampled by class or by a cluster column.

    Each class is resampled at its own size. With `cluster`, a column such as the speaker, whole clusters are drawn
    instead. The same scores and seed give the same interval, in any row order.
    """
    _check(replicates, level, seed)
    metric(scores)  # refuse what has no value before resampling it
    if cluster is None:
        draws = _by_class(len(scores.positive), len(scores.negative), replicates, seed)
    elif isinstance(scores, ScoreSet):
        draws = _by_cluster(scores, _class_rows(scores, scores.values.argsort()), cluster, replicates, seed)
    else:
        raise ValueError("clusters need a ScoreSet with that column")
    # The places rise, so the drawn scores need no sort.
    drawn = (scores.with_classes(scores.positive.take(one), scores.negative.take(other)) for one, other in draws)
    return _interval([metric(replicate) for replicate in drawn], level)


def paired_difference(
    first: ScoreSet,
    second: ScoreSet,
    metric: Metric,
    *,
    cluster: str | None = None,
    replicates: int = 1000,
    level: float = 0.95,
    seed: int = 0,
) -> Interval:
    """The `low` and `high` end of the interval of a's metric less b's, with the same rows drawn for both."""
    _check(replicates, level, seed)
    second = aligned(second, first)
    metric(first), metric(second)  # refuse what has no value before resampling it
    # Rows are ordered by a key that treats both systems alike, so that swapping them mirrors the interval.
    one, other = sorted([first, second], key=lambda system: system.positive.tobytes() + system.negative.tobytes())
    positives, negatives = rows = _class_rows(first, np.lexsort((other.values, one.values)))
    if cluster is None:
        draws = _by_class(len(positives), len(negatives), replicates, seed)
    else:
        draws = _by_cluster(first, rows, cluster, replicates, seed)
    ours, theirs = ((system, system.values[positives], system.values[negatives]) for system in (first, second))
    return _interval([metric(_resampled(*ours, *draw)) - metric(_resampled(*theirs, *draw)) for draw in draws], level)


def bootstrap_mean(values: Sequence[float], *, replicates: int = 1000, level: float = 0.95, seed: int = 0) -> Interval:
    """The `low` and `high` end of the seeded percentile interval of a list's mean."""
    _check(replicates, level, seed)
    require(len(values) > 1, "needs at least 2 values")
    ordered = np.sort(np.asarray(values, np.float64))  # so that the order of the items does not matter
    distinct, counts = np.unique(ordered, return_counts=True)
    size, bits = len(ordered), np.random.PCG64(seed)
    if len(distinct) * 30 > size:
        return _interval([ordered.take(_draw(bits, size)).mean() for _ in range(replicates)], level)
    # Where few values repeat, as hits and misses do, their counts are quicker to draw. RandomState's stream is frozen.
    draw = np.random.RandomState(bits).multinomial
    return _interval([float(draw(size, counts / size) @ distinct) / size for _ in range(replicates)], level)


def paired_mean_difference(
    first: Sequence[float], second: Sequence[float], *, replicates: int = 1000, level: float = 0.95, seed: int = 0
) -> Interval:
    """The `low` and `high` end of the interval of one list's mean less another's, with the same items drawn."""
    require(len(first) == len(second), f"lists of {len(first):,} and {len(second):,} items do not pair up")
    differences = np.asarray(first, np.float64) - np.asarray(second, np.float64)
    return bootstrap_mean(differences.tolist(), replicates=replicates, level=level, seed=seed)


def _check(replicates: int, level: float, seed: int) -> None:
    require(100 <= replicates <= MAX_REPLICATES, f"a bootstrap takes from 100 to {MAX_REPLICATES:,} replicates")
    require(0 < level < 1, "the level is a fraction, such as 0.95")
    require(seed >= 0, "the seed cannot be negative")


def _class_rows(scores: ScoreSet, order: Integers) -> tuple[Integers, Integers]:
    is_positive = scores.is_positive()[order]
    return order[is_positive], order[~is_positive]


def _resampled(scores: Scores, positive: Floats, negative: Floats, positives: Integers, negatives: Integers) -> Scores:
    return scores.with_classes(np.sort(positive.take(positives)), np.sort(negative.take(negatives)))


def _draw(bits: np.random.PCG64, size: int) -> Integers:
    """`size` places below `size`, drawn with replacement, in rising order.

    Running sums of exponential gaps, over their total, are distributed as sorted uniform draws, which saves a sort.
    The gaps are integers picked by raw bits, the only stream that NumPy keeps the same in every release.
    """
    picks = bits.random_raw(size // 4 + 1).astype("<u8", copy=False).view("<u2")[: size + 1]
    sums = _exponential_gaps().take(picks).cumsum()
    return np.asarray(sums[:-1] * (size / sums[-1]), np.intp)


@cache
def _exponential_gaps() -> NDArray[np.int64]:
    return np.asarray(np.rint(-np.log((np.arange(2**16) + 0.5) / 2**16) * 2**20), np.int64)


def _by_class(positives: int, negatives: int, replicates: int, seed: int) -> Draws:
    bits = np.random.PCG64(seed)
    for _ in range(replicates):
        yield _draw(bits, positives), _draw(bits, negatives)


def _by_cluster(scores: ScoreSet, rows: tuple[Integers, Integers], column: str, replicates: int, seed: int) -> Draws:
    """Clusters of positives only, of negatives only and of both are each drawn at their own number.

    That keeps both classes in every replicate.
    """
    labels, codes = scores.groups(column)
    require("" not in labels, f"some rows have no `{column}`, so they belong to no cluster")
    positive, negative = codes[rows[0]], codes[rows[1]]
    clusters = np.arange(len(labels))
    kinds = np.isin(clusters, positive) + 2 * np.isin(clusters, negative)
    strata = [clusters[kinds == kind] for kind in np.unique(kinds)]
    for members in (positive, negative):
        is_varied = any(len(stratum) > 1 and stratum[0] in members for stratum in strata)
        require(is_varied, f"each class needs several clusters in `{column}` to draw from")
    bits = np.random.PCG64(seed)
    for _ in range(replicates):
        drawn = np.concatenate([stratum[_draw(bits, len(stratum))] for stratum in strata])
        times = np.bincount(drawn, minlength=len(labels))
        yield np.arange(len(positive)).repeat(times[positive]), np.arange(len(negative)).repeat(times[negative])


def _interval(values: list[float], level: float) -> Interval:
    require(bool(np.isfinite(values).all()), "the metric is infinite on some replicates")
    return Interval(*np.quantile(values, [(1 - level) / 2, (1 + level) / 2]).tolist())
