"""The scoring core against scikit-learn on simulated scores: `python -m tests.benchmarks.scoring`."""

import statistics
import time
import tracemalloc
from typing import NamedTuple

import numpy as np
from sklearn import metrics

from hearsay.scoring import Cost, Scores, auc, bootstrap, eer, fa_weight, metric_named, min_dcf, miss_weight

COST = Cost(prior=0.3, false_alarm=4, miss=1)
REPLICATES = 1000


class Data(NamedTuple):
    """The same unsorted scores in the form that each library takes."""

    labels: np.ndarray
    values: np.ndarray
    positive: np.ndarray
    negative: np.ndarray


def simulate(size):
    random = np.random.default_rng(0)
    labels = random.random(size) < 0.3
    values = random.normal(size=size) + 2.5 * labels
    return Data(labels, values, values[labels], values[~labels])


def from_roc(name, p_fa, p_hit):
    if name == "auc":
        return metrics.auc(p_fa, p_hit)
    if name == "min_dcf":
        return (fa_weight(COST) * p_fa + miss_weight(COST) * (1 - p_hit)).min()
    point = np.abs(1 - p_hit - p_fa).argmin()
    return (p_fa[point] + 1 - p_hit[point]) / 2


def our_metrics(data):
    scores = Scores(positive=data.positive, negative=data.negative)
    return [min_dcf(scores, COST), eer(scores), auc(scores)]


def their_metrics(data):
    p_fa, p_hit, _ = metrics.roc_curve(data.labels, data.values)
    return [from_roc(name, p_fa, p_hit) for name in ("min_dcf", "eer", "auc")]


def our_interval(data, name):
    scores = Scores(positive=data.positive, negative=data.negative)
    return bootstrap(scores, metric_named(name, COST if name == "min_dcf" else None), replicates=REPLICATES)


def their_interval(data, name):
    random = np.random.default_rng(0)
    classes = np.flatnonzero(data.labels), np.flatnonzero(~data.labels)
    found = []
    for _ in range(REPLICATES):
        rows = np.concatenate([random.choice(members, len(members)) for members in classes])
        found.append(from_roc(name, *metrics.roc_curve(data.labels[rows], data.values[rows])[:2]))
    return np.quantile(found, [0.025, 0.975])


def timed(work, arguments):
    start = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - start, result


def peak_megabytes(work, arguments):
    tracemalloc.start()
    work(*arguments)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def compare(work, ours, theirs, arguments, runs, tolerance):
    """Print one row: the medians of alternating runs, the median of their ratios, and each side's peak allocation."""
    pairs = []
    for _ in range(runs):
        (our_time, our_result), (their_time, their_result) = timed(ours, arguments), timed(theirs, arguments)
        np.testing.assert_allclose(our_result, their_result, rtol=tolerance)
        pairs.append((our_time, their_time, their_time / our_time))
    our_time, their_time, ratio = map(statistics.median, zip(*pairs, strict=True))
    memory = " / ".join(f"{peak_megabytes(side, arguments):,.1f}" for side in (ours, theirs))
    print(f"| {work} | {our_time:.3f} s | {their_time:.3f} s | {ratio:.1f}× | {memory} MB |", flush=True)


def main():
    print("| Work | hearsay | scikit-learn | Ratio | Peak memory (hearsay / peer) |\n|---|---|---|---|---|")
    for size, runs in ((1_000_000, 9), (10_000_000, 3)):
        compare(f"minDCF, EER and AUC on {size:,} scores", our_metrics, their_metrics, [simulate(size)], runs, 1e-3)
    for name in ("eer", "min_dcf", "auc"):
        work = f"{REPLICATES:,} bootstrap replicates of `{name}` on 30,000 scores"
        compare(work, our_interval, their_interval, [simulate(30_000), name], 3, 0.02)


if __name__ == "__main__":
    main()
