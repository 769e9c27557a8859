import numpy as np
import pytest
from scipy.stats import binom

from hearsay import scoring
from hearsay.scoring import Cost, Scores, ScoreSet


def simulated(shift=1.5, size=400):
    labels = np.arange(size) % 2
    return np.random.default_rng(1).normal(size=size) + shift * labels, labels


def test_a_rate_has_its_binomial_interval():
    scores = Scores(positive=[0] * 60 + [1] * 140, negative=[0])
    interval = scoring.bootstrap(scores, lambda drawn: drawn.positive.sum(), replicates=20_000)
    assert interval == pytest.approx(binom.interval(0.95, 200, 0.7), abs=1)


def test_replicates_of_two_scores_have_their_exact_chances():
    sums = []
    scores = Scores(positive=[0, 1], negative=[0])
    scoring.bootstrap(scores, lambda drawn: sums.append(int(drawn.positive.sum())) or 0, replicates=20_000)
    assert np.bincount(sums) / len(sums) == pytest.approx([0.25, 0.5, 0.25], abs=0.01)


@pytest.mark.parametrize("cluster", [None, "speaker"])
def test_replicates_measure_as_fresh_scores_do(cluster):
    values, labels = simulated()
    scores = ScoreSet(values.round(1), labels, columns={"speaker": np.arange(400) // 7})
    for metric in (scoring.auc, scoring.metric_named("min_dcf", Cost(prior=0.3, false_alarm=4, miss=1))):

        def afresh(drawn, metric=metric):
            return metric(Scores(positive=drawn.positive, negative=drawn.negative))

        found = [scoring.bootstrap(scores, way, cluster=cluster, replicates=100) for way in (metric, afresh)]
        assert found[0] == found[1]


@pytest.mark.parametrize("cluster", [None, "speaker"])
def test_the_seed_decides_and_the_row_order_does_not(cluster):
    values, labels = simulated()
    scores = ScoreSet(values, labels, columns={"speaker": np.arange(400) // 8})
    backwards = ScoreSet(values[::-1], labels[::-1], columns={"speaker": np.arange(400)[::-1] // 8})
    first, again, other = (
        scoring.bootstrap(rows, scoring.auc, cluster=cluster, replicates=100, seed=seed)
        for rows, seed in ((scores, 0), (backwards, 0), (scores, 1))
    )
    assert first == again != other


def test_copies_within_a_cluster_add_no_certainty():
    values, labels = simulated(size=100)
    copies = ScoreSet(values.repeat(16), labels.repeat(16), columns={"speaker": np.arange(100).repeat(16)})
    single, clustered, naive = (
        np.diff(scoring.bootstrap(scores, scoring.auc, cluster=cluster))[0]
        for scores, cluster in ((ScoreSet(values, labels), None), (copies, "speaker"), (copies, None))
    )
    assert (clustered, naive) == pytest.approx((single, single / 4), rel=0.15)


def test_one_cluster_gives_no_interval():
    values, labels = simulated()
    with pytest.raises(ValueError, match="several clusters"):
        scoring.bootstrap(ScoreSet(values, labels, columns={"speaker": labels}), scoring.auc, cluster="speaker")


def test_pairing_by_id_finds_a_gain_that_separate_intervals_hide():
    ids = np.arange(400)
    worse = ScoreSet(*simulated(1.5), ids=ids)
    better = ScoreSet(*(column[::-1] for column in simulated(1.6)), ids=ids[::-1])
    assert scoring.bootstrap(better, scoring.auc).low < scoring.bootstrap(worse, scoring.auc).high
    low, high = scoring.paired_difference(better, worse, scoring.auc)
    assert 0 < low < scoring.auc(better) - scoring.auc(worse) < high
    assert scoring.paired_difference(worse, better, scoring.auc) == pytest.approx((-high, -low))
