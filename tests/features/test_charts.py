"""`chart` fences as data, and the samples of score sets that they share with explorers."""

import numpy as np
import pytest
from sklearn.metrics import roc_curve

from hearsay.scoring import Cost
from tests.fence_study import CHARTS, SETTINGS, block_of, mistakes, simulated, study_files

BAD, FORMULA = "bad-chart", "bad-formula"


@pytest.fixture
def study(repo):
    return repo.write(study_files()).configure(**SETTINGS)


def plot_of(repo, body):
    return block_of(repo, "chart", body).content.plot


@pytest.mark.parametrize(("name", "sign"), [("probe", 1), ("base", -1), ("sure", -1)])
def test_a_sample_is_exact_at_each_threshold_and_for_any_cost(study, name, sign):
    sample = block_of(study, "try", f"explorer: {name}\ncosts: brief").content.sample
    is_fake, scores = simulated(name)
    for threshold, false_alarms, misses in zip(sample.thresholds, sample.false_alarms, sample.misses, strict=True):
        is_flagged = sign * scores >= sign * float(threshold)
        assert (false_alarms, misses) == ((is_flagged & ~is_fake).sum(), (~is_flagged & is_fake).sum())
    p_fa, p_hit, _ = roc_curve(is_fake, sign * scores)
    for prior, price in np.random.default_rng(0).uniform([0.01, 0.1], [0.99, 30], (200, 2)).tolist():
        best_fa, best_miss = sample.rates(sample.best(Cost(prior=prior, false_alarm=price, miss=1)))
        least = (price * (1 - prior) * p_fa + prior * (1 - p_hit)).min()
        assert price * (1 - prior) * best_fa + prior * best_miss == pytest.approx(least, rel=1e-12)


@pytest.mark.parametrize("name", ["probe", "base"])
def test_a_histogram_is_each_class_s_density(study, name):
    is_fake, scores = simulated(name)
    plot = plot_of(study, f"kind: histogram\nseries: {name}")
    for series, own in zip(plot.series, (scores[~is_fake], scores[is_fake]), strict=True):
        edges = np.array(series.x)
        expected, _ = np.histogram(own.clip(edges[0], edges[-1]), edges, density=True)
        assert np.array(series.y) == pytest.approx(expected)


def test_the_cost_curve_marks_its_minimum(study):
    series = plot_of(study, "kind: cost\ncost: brief\nseries: probe").series[0]
    p_fa, p_hit, _ = roc_curve(*simulated("probe"))
    assert series.y[series.marked] == min(series.y) == pytest.approx((28 / 3 * p_fa + 1 - p_hit).min())


@pytest.mark.parametrize(
    "series", ["{A: /t.json#/lat_ms, B: /t.json#/budget_s}", "{A: [/t.json#/lat_ms, /t.json#/budget_s]}"]
)
def test_values_on_one_axis_are_in_one_unit(study, series):
    study.write({"t.json": '{"lat_ms": 1500, "budget_s": 1}'})
    assert plot_of(study, f"kind: bar\nseries: {series}").series[0].y == [1500, 1000]


def test_a_level_is_in_the_unit_of_the_series(study):
    study.write({"t.json": '{"lat_ms": 1500, "budget_s": 1}'})
    plot = plot_of(study, "kind: bar\nseries: {A: /t.json#/lat_ms}\nlevels: {Budget: /t.json#/budget_s, Goal: 900}")
    assert plot.levels == [("Budget", 1000), ("Goal", 900)]


def test_lines_and_bars(study):
    line = plot_of(study, CHARTS["line"])
    assert (line.series[1].x, line.series[1].y) == ([3, 6, 9, 12, 15], [0.52, 0.31, 0.17, 0.28, 0.44])
    assert plot_of(study, CHARTS["bar"]).x.categories == ["G1", "G2", "G3", "G4"]
    single = plot_of(study, "kind: bar\nseries: {A: 2, B: /metrics.py#C_FA, C: = 1 + 2}")
    assert (single.x.categories, single.series[0].y) == (["A", "B", "C"], [2, 4, 3])
    unordered = plot_of(study, "kind: line\nx: [10, 2]\nseries: {A: [1, = brief.prior]}").series[0]
    assert (unordered.x, unordered.y) == ([2, 10], [0.3, 1])
    curve = plot_of(study, CHARTS["formula"]).series[0]
    assert curve.y == pytest.approx([28 * share / (28 * share + 3 * (1 - share)) for share in curve.x])


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("kind: pie\nseries: probe\ncolour: red", [(1, BAD), (3, BAD)]),
        ("kind: det", [(1, BAD)]),
        ("kind: det\nseries: {}", [(2, BAD)]),
        ("kind: det\nseries:\n  A: prob\n  B: 3\nx: [1]", [(3, FORMULA), (4, FORMULA), (5, BAD)]),
        ("kind: cost\nseries: probe", [(1, BAD)]),
        ("kind: line\nseries: probe", [(2, FORMULA)]),
        ("kind: line\nx: [1, 2]\nseries:\n  A: [1, 2, 3]\n  B: gone.csv#/a", [(4, BAD), (5, "missing-source")]),
        ("kind: line\nx: [1, 1]\nseries: {A: [1, 2]}", [(2, BAD)]),
        ("kind: line\nx: [1, 1.0]\nseries: {A: [1, 2]}", [(2, BAD)]),
        ("kind: line\nseries: {A: [0, 2]}\ny_scale: log", [(3, BAD)]),
        ("kind: line\nx: [a, b]\nseries: {A: [1, 2]}\nx_scale: log", [(4, BAD)]),
        ("kind: line\nseries: {A: [1e200, 2]}", [(2, BAD)]),
        ("kind: line\nx: {name: t, min: 0, max: 1}\nseries: {A: 1 / t}", [(3, FORMULA)]),
        (f"kind: bar\nseries: {{A: {[1] * 201}}}", [(2, BAD)]),
    ],
)
def test_mistakes(study, body, expected):
    assert mistakes(study, "chart", body) == expected
