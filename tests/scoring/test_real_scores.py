"""Every value of expected.json, which comes from the ASVspoof 5 scorer, scikit-learn, SciPy and llreval."""

import json

import pytest

from hearsay import scoring
from hearsay.scoring import Cost, Scores

COSTS = {
    "asvspoof5_track1": Cost(prior=0.05, false_alarm=1, miss=10),
    "brief": Cost(prior=0.3, false_alarm=4, miss=1),
    "averse": Cost(prior=0.5, false_alarm=1, miss=4),
}
CONVENTIONS = {"official": "asvspoof", "sklearn_default": "sklearn"}
TASKS = {
    "cm_bonafide_vs_spoof": {"score": "cm_score", "positive": 0, "negative": [1, 2]},
    "cm_target_vs_spoof": {"score": "cm_score", "positive": 0, "ignore": 2},
    "asv_target_vs_nontarget": {"score": "asv_score", "positive": 2, "negative": 1, "ignore": 0},
    "asv_target_vs_spoof": {"score": "asv_score", "positive": 0, "ignore": 2},
    "asv_target_vs_rest": {"score": "asv_score", "positive": [0, 2]},
}
RAWGAT = {"columns": ["id", "attack", "label", "score"], "positive": "spoof", "higher": "negative"}


def close(value, tolerance=1e-12):
    return pytest.approx(value, rel=tolerance, abs=tolerance)


@pytest.fixture(scope="module")
def data(shared):
    return lambda name: (shared / "data/scores" / name).read_bytes()


@pytest.fixture(scope="module")
def expected(data):
    return json.loads(data("expected.json"))


@pytest.fixture(scope="module")
def task(data, load):
    return lambda name: load(data("dev_scores_label.csv"), label="sasv_label", higher="negative", **TASKS[name])


def assert_eers(scores, expected):
    for name, entry in expected.items():
        value = entry["value"] if isinstance(entry, dict) else entry
        assert scoring.eer(scores, CONVENTIONS.get(name, name)) == close(value, 1e-8 if name == "rocch" else 1e-12)


def assert_readout(scores, expected):
    assert (len(scores.negative), len(scores.positive)) == (expected["n_high_class"], expected["n_low_class"])
    for name, entry in expected["costs"].items():
        point, best = scoring.min_dcf_point(scores, COSTS[name]), entry["min_dcf"]
        assert point[:3] == (-best["threshold_on_negated_score"], best["false_alarms"], best["misses"])
        assert point.dcf == close(best["value"])
        assert scoring.act_dcf(scores, COSTS[name]) == close(entry["act_dcf"]["value"])
        assert -scoring.bayes_threshold(COSTS[name]) == close(entry["act_dcf"]["threshold_on_raw_score"])
    assert scoring.min_dcf(scoring.flip(scores), COSTS["averse"]) == expected["averse_wrong_direction_min_dcf"]["value"]
    assert_eers(scores, expected["eer"])
    for name in ("auc", "cllr", "min_cllr"):
        assert getattr(scoring, name)(scores) == close(expected[name]["value"])


def test_each_task_of_the_development_set(task, expected):
    for name, values in expected["tasks"].items():
        assert_readout(task(name), values)
    for name, cost in expected["costs"].items():
        assert [scoring.fa_weight(COSTS[name]), scoring.miss_weight(COSTS[name])] == close(cost["weights_fa_miss"])


@pytest.mark.parametrize("system", ["rawgat_mul", "rawgat_add", "rawgat_cat"])
def test_rawgat(system, data, load, expected):
    assert_readout(load(data(f"{system}_la19eval.txt"), **RAWGAT), expected["rawgat"][system])


def test_generators_from_the_organisers_key(data, load, expected):
    key = {"file": "key.csv", "columns": ["speaker", "id", "-", "generator", "label"]}
    settings = RAWGAT | {"columns": ["id", "_", "_", "score"], "key": key}
    scores = load(data("rawgat_mul_la19eval.txt"), data("ASVspoof2019.LA.cm.eval.trl.txt"), **settings)
    generators = expected["rawgat"]["rawgat_mul"]["per_generator"]
    for field, metric in (
        ("eer_nearest", scoring.eer),
        ("min_dcf_brief", scoring.metric_named("min_dcf", COSTS["brief"])),
    ):
        values = {name: entry[field] for name, entry in generators.items()}
        assert scoring.per_generator(scores, "generator", metric) == close(values)


def test_spearman_and_platt(task, expected):
    asv, cm = task("asv_target_vs_rest"), task("cm_bonafide_vs_spoof")
    unlabelled = scoring.ScoreSet(asv.values)
    for name, labels in (("all", [0, 1, 2]), ("bonafide", [1, 2]), ("spoof", [0])):
        found = scoring.spearman(scoring.where(cm, sasv_label=labels), unlabelled)
        assert found == close(expected["spearman_asv_cm"][name]["value"])
    line = expected["platt_negated_cm_spoof_positive"]
    assert scoring.platt(cm) == close((line["slope"], line["intercept"]), 1e-6)


def test_ties_and_overflow(task, expected):
    def scores_of(entry):
        return Scores(positive=entry["spoof"], negative=entry["bonafide"], higher="negative")

    for name in ("constant", "one_tie", "graded"):
        entry = expected["ties"][name]
        for key, value in entry["right"].items():
            metric = ("min_dcf", COSTS[key.removeprefix("min_dcf_")]) if key.startswith("min_dcf") else (key,)
            assert scoring.metric_named(*metric)(scores_of(entry)) == close(value)
        assert scoring.eer(scores_of(entry), "asvspoof") == entry["official"]["eer"]
    asv = task("asv_target_vs_nontarget")
    rounded = Scores(positive=asv.positive.round(1), negative=asv.negative.round(1))
    assert_eers(rounded, expected["ties"]["asv_target_vs_nontarget_rounded_1dp"]["eer"])
    assert_eers(scores_of(expected["sklearn_dropped_points"]), expected["sklearn_dropped_points"]["eer"])
    assert scoring.cllr(scores_of(expected["cllr_overflow"])) == close(expected["cllr_overflow"]["right"]["value"])
