"""The scoring core against scikit-learn on simulated scores."""

import timeit
import tracemalloc
from typing import NamedTuple

import numpy as np
from sklearn import metrics

from hearsay.scoring import Cost, Scores, auc, bootstrap, eer, fa_weight, metric_named, min_dcf, miss_weight
from tests.benchmarks.timing import Timing, in_turn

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


def our_interval(data):
    scores = Scores(positive=data.positive, negative=data.negative)
    return bootstrap(scores, metric_named("eer", None), replicates=REPLICATES)


def their_interval(data):
    random = np.random.default_rng(0)
    classes = np.flatnonzero(data.labels), np.flatnonzero(~data.labels)
    found = []
    for _ in range(REPLICATES):
        rows = np.concatenate([random.choice(members, len(members)) for members in classes])
        found.append(from_roc("eer", *metrics.roc_curve(data.labels[rows], data.values[rows])[:2]))
    return np.quantile(found, [0.025, 0.975])


def metrics_row(_, size, *, is_quick):
    return compare(our_metrics, their_metrics, simulate(size), 1e-3, is_quick)


def bootstrap_row(_, size, *, is_quick):
    return compare(our_interval, their_interval, simulate(size), 0.02, is_quick)


def compare(ours, theirs, data, tolerance, is_quick):
    """The results must agree. Memory is the peak allocation, taken in a run of its own since tracing is slow."""
    results = []

    def side(work):
        tracemalloc.start()
        results.append(work(data))
        megabytes = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        return lambda: Timing(timeit.timeit(lambda: work(data), number=1), megabytes)

    sides = {"hearsay": side(ours), "scikit-learn": side(theirs)}
    np.testing.assert_allclose(*results, rtol=tolerance)
    return in_turn(sides, is_quick=is_quick)
