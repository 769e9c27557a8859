"""The metrics against a brute-force sweep in exact fractions, scikit-learn and SciPy."""

import math
from fractions import Fraction
from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy.stats import spearmanr
from sklearn import metrics
from sklearn.isotonic import IsotonicRegression

from hearsay import scoring
from hearsay.scoring import Cost, Scores, ScoreSet

AWKWARD = [-math.inf, -1e308, -1.0, -5e-324, -0.0, 0.0, 5e-324, 1.0, 1 + 2**-52, 1e308, math.inf]
SCORE = st.sampled_from([st.integers(0, 3), st.integers(0, 20), st.sampled_from(AWKWARD), st.floats(allow_nan=False)])
CLASSES = SCORE.flatmap(lambda score: st.tuples(*[st.lists(score, min_size=1, max_size=14)] * 2))
COSTS = st.sampled_from([("3/10", 4, 1), ("1/2", 1, 4), ("1/20", 1, 10), ("1/2", 1, 1), ("1/3", 1, 2), ("4/5", 4, 1)])


def sweep(positive, negative):
    """(threshold, P_fa, P_miss) at every operating point."""
    return [
        (
            t,
            Fraction(sum(s >= t for s in negative), len(negative)),
            Fraction(sum(s < t for s in positive), len(positive)),
        )
        for t in sorted({*positive, *negative})
    ] + [(math.inf, Fraction(0), Fraction(1))]


def crossing(first, second):
    (_, fa, miss), (_, next_fa, next_miss) = first, second
    return miss + (next_miss - miss) * (fa - miss) / (fa - miss + next_miss - next_fa)


def for_sklearn(positive, negative):
    """scikit-learn refuses infinite scores, so it gets their ranks."""
    return [1] * len(positive) + [0] * len(negative), np.unique(positive + negative, return_inverse=True)[1]


def usual_recipe(positive, negative):
    fpr, tpr, _ = metrics.roc_curve(*for_sklearn(positive, negative))
    fnr = 1 - tpr
    point = np.nanargmin(np.abs(fnr - fpr))
    return (fpr[point] + fnr[point]) / 2


@given(CLASSES, COSTS)
def test_min_dcf_is_the_lowest_minimiser_of_the_sweep(classes, numbers):
    prior, false_alarm, miss = Fraction(numbers[0]), *numbers[1:]
    a, b = false_alarm * (1 - prior), miss * prior
    threshold, p_fa, p_miss = min(sweep(*classes), key=lambda point: a * point[1] + b * point[2])
    cost = Cost(prior=float(prior), false_alarm=false_alarm, miss=miss)
    point = scoring.min_dcf_point(Scores(positive=classes[0], negative=classes[1]), cost)
    assert (point.threshold, point.p_fa, point.p_miss) == (threshold, float(p_fa), float(p_miss))
    assert point.dcf == pytest.approx(float((a * p_fa + b * p_miss) / min(a, b)))


@given(CLASSES)
def test_eer_conventions_follow_their_definitions(classes):
    scores, points = Scores(positive=classes[0], negative=classes[1]), sweep(*classes)
    _, p_fa, p_miss = min(points, key=lambda point: abs(point[1] - point[2]))
    assert scoring.eer(scores) == pytest.approx(float(p_fa + p_miss) / 2)

    def crossings(pairs):
        return [crossing(low, high) for low, high in pairs if low[2] < low[1] and high[2] >= high[1]]

    assert [scoring.eer(scores, "interpolated")] == pytest.approx(crossings(pairwise(points)))
    assert scoring.eer(scores, "rocch") == pytest.approx(min(crossings(combinations(points, 2))))


@given(CLASSES)
def test_curve_auc_and_eer_agree_with_sklearn(classes):
    scores, arguments = Scores(positive=classes[0], negative=classes[1]), for_sklearn(*classes)
    assert scoring.auc(scores) == pytest.approx(metrics.roc_auc_score(*arguments))
    p_fa, p_hit, _ = metrics.roc_curve(*arguments, drop_intermediate=False)
    curve = scoring.roc(scores)
    assert (curve.p_fa[::-1], 1 - curve.p_miss[::-1]) == (pytest.approx(p_fa), pytest.approx(p_hit))
    assert scoring.eer(scores, "sklearn") == usual_recipe(*classes)


def test_the_sklearn_eer_breaks_ties_as_the_recipe_does():
    assert scoring.eer(Scores(positive=[4, 1], negative=[2, 3]), "sklearn") == 0.25
    random = np.random.default_rng(0)
    for _ in range(300):
        positive, negative = (random.integers(0, 9, random.choice([3, 6, 7, 10])).tolist() for _ in range(2))
        assert scoring.eer(Scores(positive=positive, negative=negative), "sklearn") == usual_recipe(positive, negative)


def test_a_bootstrap_of_the_sklearn_eer_follows_the_recipe():
    def recipe(drawn):
        return usual_recipe(drawn.positive.tolist(), drawn.negative.tolist())

    scores = Scores(positive=[4, 1, 5, 2], negative=[2, 3, 0, 3])
    for level in (0.2, 0.5, 0.9):
        own = scoring.bootstrap(scores, scoring.metric_named("eer_sklearn"), replicates=100, level=level)
        assert own == scoring.bootstrap(scores, recipe, replicates=100, level=level)


@given(CLASSES)
def test_min_cllr_is_the_cllr_of_isotonic_regression(classes):
    labels, values = map(np.array, for_sklearn(*classes))
    weights = np.where(labels, 1 / len(classes[0]), 1 / len(classes[1]))
    posterior = IsotonicRegression().fit_transform(values, labels, sample_weight=weights)
    expected = -(weights * np.log2(np.where(labels, posterior, 1 - posterior))).sum() / 2
    assert scoring.min_cllr(Scores(positive=classes[0], negative=classes[1])) == pytest.approx(expected, abs=1e-9)


@given(CLASSES)
def test_the_other_direction_mirrors_only_the_threshold(classes):
    cost = Cost(prior=0.3, false_alarm=4, miss=1)
    scores = Scores(positive=classes[0], negative=classes[1])
    mirrored = Scores(positive=[-s for s in classes[0]], negative=[-s for s in classes[1]], higher="negative")
    point = scoring.min_dcf_point(scores, cost)
    assert scoring.min_dcf_point(mirrored, cost) == point._replace(threshold=-point.threshold)
    assert scoring.at_threshold(mirrored, -1, cost)[1:] == scoring.at_threshold(scores, 1, cost)[1:]
    assert scoring.act_dcf(mirrored, cost) == scoring.act_dcf(scores, cost)


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), min_size=2, max_size=20))
def test_spearman_agrees_with_scipy_in_any_row_order(pairs):
    x, y = zip(*pairs, strict=True)
    assume(len(set(x)) > 1 and len(set(y)) > 1)
    ids = list(range(len(x)))
    found = scoring.spearman(ScoreSet(x, ids=ids), ScoreSet([*y[::-1], 9], ids=[*ids[::-1], "unshared"]))
    assert found == pytest.approx(spearmanr(x, y).statistic, abs=1e-12)


def test_large_classes_are_sorted_and_the_callers_arrays_left_alone():
    positive, negative = np.random.default_rng(0).normal([[1], [0]], size=(2, 60_000)).round(2)
    expected = metrics.roc_auc_score(np.repeat([1, 0], 60_000), np.concatenate([positive, negative]))
    first = positive[:50].tolist()
    assert scoring.auc(Scores(positive=positive, negative=negative)) == pytest.approx(expected)
    assert positive[:50].tolist() == first


@pytest.mark.parametrize(("share", "gap", "digits"), [(0.3, 2, 9), (0.9, 1, 1), (0.5, 30, 0), (0.05, -1, 2)])
def test_metrics_that_work_in_blocks_agree_with_sklearn_on_many_scores(share, gap, digits):
    random = np.random.default_rng(3)
    labels = random.random(60_000) < share
    values = (random.normal(size=len(labels)) + gap * labels).round(digits)
    scores = Scores(positive=values[labels], negative=values[~labels])
    p_fa, p_hit, _ = metrics.roc_curve(labels, values)
    assert scoring.auc(scores) == pytest.approx(metrics.roc_auc_score(labels, values), abs=1e-12)
    assert scoring.min_dcf(scores, Cost(prior=0.5, false_alarm=1, miss=4)) == pytest.approx(
        (p_fa + 4 * (1 - p_hit)).min()
    )


def test_det_is_the_roc_in_normal_deviates():
    p_fa, p_miss = scoring.det(Scores(positive=[1, 3], negative=[0, 2]))
    assert p_fa.tolist() == [math.inf, 0, 0, -math.inf, -math.inf]
    assert p_miss.tolist() == [-math.inf, -math.inf, 0, 0, math.inf]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Scores(positive=[1, math.nan], negative=[0]), "1 of 2 scores are NaN"),
        (lambda: Scores(positive=[1], negative=[]), "no negative"),
        (lambda: Scores(positive=[[1]], negative=[0]), "one dimension"),
        (lambda: Scores(positive=np.ma.array([1, 2], mask=[0, 1]), negative=[0]), "masked"),
        (lambda: Scores(positive=[1], negative=[0], higher="spoof"), "higher"),
        (lambda: ScoreSet([1, 2], ["fake", "real"]), "labels are 1"),
        (lambda: ScoreSet([1, 2], [1]), "same length"),
        (lambda: Cost(prior=1, false_alarm=1, miss=1), "prior"),
        (lambda: Cost(prior=0.5, false_alarm=math.nan, miss=1), "false alarm"),
        (lambda: scoring.eer(Scores(positive=[1], negative=[0]), "best"), "conventions"),
        (lambda: scoring.eer(ScoreSet([0, 1, 2], [0, 1, -1])), "1 of 3 rows have no label"),
        (lambda: scoring.platt(Scores(positive=[1, 2], negative=[0, 1])), "separable"),
        (lambda: scoring.platt(Scores(positive=[0, 2], negative=[1, 3])), "no rising"),
        (lambda: scoring.spearman(ScoreSet([1, 1]), ScoreSet([1, 2])), "constant"),
        (lambda: scoring.spearman(ScoreSet([1, 2, 3]), ScoreSet([1, 2])), "same length"),
        (lambda: scoring.test_share(ScoreSet([0.2, 1.5])), "probabilities"),
    ],
)
def test_what_has_no_value_is_refused(make, message):
    with pytest.raises(ValueError, match=message):
        make()
