"""The general statistics of formulas, against NumPy, SciPy and the standard library."""

import statistics

import numpy as np
import pytest
from scipy import stats

from hearsay.core.findings import Problem
from hearsay.formulas.evaluate import FormulaScope, evaluate
from hearsay.formulas.functions import FUNCTIONS
from hearsay.formulas.parse import parse_formula

ORACLES = {
    "argmin(v)": np.argmin,
    "argmax(v)": np.argmax,
    "geomean(v)": statistics.geometric_mean,
    "median(v)": np.median,
    "sem(v)": stats.sem,
    "std(v)": statistics.stdev,
    "std(v, ddof=0)": np.std,
    "percentile(v, [0, 2.5, 50, 75, 99.9, 100])": lambda v: np.percentile(v, [0, 2.5, 50, 75, 99.9, 100]).tolist(),
}


def value(formula, **names):
    return evaluate(parse_formula(formula).tree, FormulaScope(names.__getitem__, FUNCTIONS.__getitem__))


@pytest.mark.parametrize("size", [2, 3, 10, 101, 10_001])
@pytest.mark.parametrize("formula", ORACLES)
def test_statistics_agree(formula, size):
    v = (np.random.default_rng(size).lognormal(size=size).round(1) + 0.1).tolist()
    assert value(formula, v=v) == pytest.approx(ORACLES[formula](v), rel=1e-12)


@pytest.mark.parametrize("level", [0.9, 0.95])
@pytest.mark.parametrize(("hits", "n"), [(0, 1), (0, 10), (10, 10), (3, 7), (81, 263), (1, 10**6)])
def test_wilson_agrees(hits, n, level):
    low, high = value(f"wilson({hits}, {n}, level={level})")
    assert (low, high) == pytest.approx(stats.binomtest(hits, n).proportion_ci(level, "wilson"), rel=1e-9)
    assert (low == 0, high == 1) == (hits == 0, hits == n)


@pytest.mark.parametrize("digits", [0, 6], ids=["few distinct values", "many"])
def test_intervals_of_means_agree(digits):
    draw = np.random.default_rng(0)
    a = draw.exponential(size=600).round(digits)
    b = (a + draw.normal(0.1, 0.5, 600)).round(digits)
    for formula, sample in (("bootstrap(a", a), ("paired_difference(a, b", a - b)):
        expected = stats.bootstrap([sample], np.mean, method="percentile", rng=1).confidence_interval
        found = value(f"{formula}, replicates=10000)", a=a.tolist(), b=b.tolist())
        assert found == pytest.approx(expected, abs=0.15 * stats.sem(sample))
    assert value("bootstrap(a)", a=a.tolist()) == value("bootstrap(a)", a=sorted(a.tolist()))


def test_items_of_any_kind():
    assert value("[first(v), last(v), last(t), all(t), any(t)]", v=["a", "b"], t=[True, False]) == [
        *("a", "b", False, False, True)
    ]
    assert value("argmin(d)", d={"web": 2, "studio": 1}) == "studio"


@pytest.mark.parametrize(
    ("formula", "says"),
    [
        ("geomean([1, 0])", "above 0"),
        ("percentile([1, 2], 101)", "0 to 100"),
        ("sem([1])", "at least 2"),
        ("std([1, 2], ddof=-1)", "negative"),
        ("wilson(0.83, 100)", "count"),
        ("wilson(11, 10)", "count"),
        ("all(empty)", "at least 1"),
        ("bootstrap([1])", "at least 2"),
        ("paired_difference([1, 2], [1, 2, 3])", "pair up"),
    ],
)
def test_refusals(formula, says):
    with pytest.raises(Problem, match=says):
        value(formula, empty=[])
