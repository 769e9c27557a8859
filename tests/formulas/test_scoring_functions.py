"""Every scoring function, cited from a page. The expected figures are worked out by hand from the definitions."""

import re
import subprocess
import sys

import pytest

from hearsay.formulas.functions import FUNCTIONS, ScoringFunction
from hearsay.scoring import Scores, detection

ROWS = """id,split,label,origin,a,b,p
1,dev,real,studio,1,2,0.1
2,dev,real,studio,3,1,0.6
3,dev,fake,web,2,4,0.4
4,dev,fake,studio,4,3,0.9
5,test,real,studio,0.5,0,0.2
6,test,real,web,4.5,1.5,0.3
7,test,fake,web,2.5,3.5,0.7
8,test,fake,web,1.5,2.5,0.05
"""
FILES = {"s.csv": ROWS, "llr.csv": "label,score\n" + "fake,1\nreal,-1\n" * 3 + "fake,-1\nreal,1\n"}
SETTINGS = {
    "costs": {
        "brief": {"prior": 0.3, "false_alarm": 4, "miss": 1},
        "averse": {"prior": 0.5, "false_alarm": 1, "miss": 4},
    },
    "scores": {name: {"file": "s.csv", "score": name, "positive": "fake", "higher": "positive"} for name in "abp"}
    | {"llr": {"file": "llr.csv", "positive": "fake", "higher": "positive"}},
    "values": {f"{name}_{split}": f"= where({name}, split='{split}')" for name in "ab" for split in ("dev", "test")}
    | {"ra": "= ranks(a_test, a_dev)", "rb": "= ranks(b_test, b_dev)", "fused": "= blend([ra, rb], [0.4, 0.6])"},
    "gates": {
        "of_a": {"rules": {"auc": "auc(a) >= 0.5"}},
        "of_b": {"rules": {"auc": "auc(b) >= 0.5"}},
    },
}
FIGURES = [
    ("9.33, 4.00", "[fa_weight(brief), miss_weight(averse)]"),
    ("1.9000", "fa_weight(cost(0.05, 1, 10))"),
    ("0.722, 1.000", "wilson(10, 10)"),
    ("0.903, 0.800, 2.2336", "[bayes_probability(brief), bayes_posterior(brief), bayes_threshold(brief)]"),
    ("50.00%", "sigmoid(decision_logit(log(28 / 3), brief))"),
    ("80.00%, 9.68%", "[break_even_share(brief, 0.3), break_even_share(averse, 0.3)]"),
    ("90.3%, 20.0%", "[break_even_share(brief, 0.5), break_even_share(averse, 0.5)]"),
    ("2.67, 3.10", "[break_even_share(brief, 0.3) / 0.3, 0.3 / break_even_share(averse, 0.3)]"),
    ("0.2280", "dcf(15 / 2000, 158 / 1000, brief)"),
    ("0.180, 0.210", "[mean_risk([0.9, 0.1], [0.1, 0.9]), mean_risk([900, 100], [0.2, 0.3])]"),
    ("0.90", "worst_risk([0.1, 0.9])"),
    ("0.310026, 0.689974", "dro_update([0.5, 0.5], [0.1, 0.9], 1)"),
    ("100, 40", "doss_select([900, 40], 100)"),
    ("0.50, 0.50", "doss_weights([900, 100], 100, 2)"),
    ("0.750, 0.250", "doss_weights([900, 100], 1000, 2)"),
    ("9.000", "doss_file_weights([900, 100], 100, 2)[1] / doss_file_weights([900, 100], 100, 2)[0]"),
    ("0.200, 0.400, 0.400", "doss_mix([50], [900, 100], 100, 2, 0.25)"),
    ("8, 4, 1", "[len(a), positives(a), negatives(where(a, 'origin', 'WEB'))]"),
    ("0.500, 0.750, 50.0%", "[min_dcf(a_dev, brief), auc(a_dev), eer(a_dev)]"),
    ("25.0%", "eer(a_dev, 'rocch')"),
    ("0.250", "auc(flip(a_dev))"),
    ("4, 1", "[min_dcf_point(a_dev, brief).threshold, min_dcf_point(a_dev, brief).misses]"),
    ("4.6667", "at_threshold(a_dev, 2, brief).dcf"),
    ("5.6667, 1", "[transfer(a_test, a_dev, brief).dcf, transfer(a_test, a_dev, brief).false_alarms]"),
    ("0.5000", "act_dcf(llr, cost(0.5, 1, 1))"),
    ("0.8126", "cllr(llr)"),  # 0.75 log2(1 + 1/e) + 0.25 log2(1 + e)
    ("0.8113, 0.8113", "[min_cllr(llr), cllr(calibrate(llr, llr))]"),  # the entropy of 1/4
    ("1.098612, 0.000000", "[platt(llr).slope, platt(llr).intercept]"),  # ln 3
    ("0.375, 0.250", "[test_share(p), share_above(a, 3)]"),
    ("0.000, -1.000", "[spearman(a_dev, b_dev), spearman(a, flip(a))]"),
    ("0.750, 0.500", "[per_split(a, 'split', 'auc')['dev'], per_split(a, 'split', 'auc')['test']]"),
    ("0.500, 0.750", "[per_generator(a, 'origin', 'auc')['web'], auc(where_positive(a, origin='studio'))]"),
    ("0.750, 0.000", "[per_source(a, 'origin', 'auc')['studio'], auc(where_negative(a, origin='web'))]"),
    ("0.500", "lowest(per_split(a, 'split', 'min_dcf', brief)).value"),
    ("the test split", "highest(per_split(a, 'split', 'min_dcf', brief)).at == 'test'"),
    ("3, 1", "[support(a, 'origin')['web'].positive, support(a, 'origin')['web'].negative]"),
    ("75.0%, 75.0%", "[shortcut_accuracy(a, 'origin'), shortcut_accuracy(a_test, 'origin', a_dev)]"),
    # ra is 0, 1, 0.5, 0.25 and rb is 0, 0.25, 0.75, 0.5, so the blend is 0, 0.55, 0.65, 0.4
    ("0.750, 0.500", "[auc(fused), share_above(fused, 0.5)]"),
    ("1.000", "auc(suppress(fused, b, below=2, above=0.5, factor=0.5))"),
    ("1, 2", "miss_tail(a_test, b_test, brief, baseline_at=a_dev, candidate_at=b_dev)"),
    ("1.000", "corrective_share(a_test, rb, ra, brief, baseline_at=a_dev)"),
    ("0.000", "corrective_share(a_test, ra, ra, brief, baseline_at=a_dev)"),
    ("0.5000", "improvement(a_dev, b_dev, brief, digits=4)"),
    ("0.750", "auc(pin(p, undecidable=where(p, id=2), failed=where(p, id=8)))"),
    ("1.000–1.000", "bootstrap(b, 'auc')"),
    ("0.000–0.000", "paired_difference(a, ranks(a, a), 'min_dcf', brief, replicates=100)"),
    ("b wins", "winner(a=of_a, b=of_b) == 'b'"),
]
WRONG = [
    "min_dcf(a)",
    "min_dcf(a, 4)",
    "eer([1, 2])",
    "eer(where(a, split=['dev', 'tset']))",
    "eer(where(a, splot='dev'))",
    "eer(where(a, label='fake'))",
    "eer(where(a, split=brief))",
    "per_split(a, 'split', 'min_dcf')['dev']",
    "per_split(a, 'split', 'eer', brief)['dev']",
    "auc(blend([ra, rb], [0.5, 0.6]))",
    "auc(blend([a, b_dev], [0.5, 0.5]))",
    "improvement(a_dev, b_test, brief)",
    "bootstrap(a, 'eer', replicates=10**7).low",
    "fa_weight(cost(1.5, 1, 1))",
    "mean_risk([1, 1], [0.1])",
]


def check(repo, citations):
    page = "\n\n".join(f'[{text}](# "= {formula}")' for text, formula in citations)
    return repo.write(FILES | {"docs/index.md": page}).configure(**SETTINGS).check()


def test_every_function_gives_its_figure(repo):
    report = check(repo, FIGURES)
    assert [(FIGURES[finding["line"] // 2], finding["message"]) for finding in report["findings"]] == []
    assert len(report["citations"]) == len(FIGURES)
    of_scoring = {name for name, function in FUNCTIONS.items() if isinstance(function, ScoringFunction)}
    assert of_scoring <= set(re.findall(r"(\w+)\(", str(FIGURES) + str(SETTINGS)))


def test_what_cannot_be_computed_is_a_bad_formula_that_quotes_no_data(repo):
    findings = check(repo, [("0.5", formula) for formula in WRONG])["findings"]
    assert [finding["code"] for finding in findings] == ["bad-formula"] * len(WRONG)
    assert not re.search("origin|studio|test", " ".join(finding["message"] for finding in findings))


def test_reversed_scores_are_reported_and_not_flipped(repo):
    repo.write(FILES | {"docs/index.md": '[0.000](# "= auc(b)")'})
    report = repo.configure(scores={"b": SETTINGS["scores"]["b"] | {"higher": "negative"}}).check()
    assert [citation["status"] for citation in report["citations"]] == ["recomputed"]
    assert [finding["code"] for finding in report["findings"]] == ["reversed-scores"]


@pytest.mark.parametrize(("figure", "status"), [("1.06%", "recomputed"), ("1.07%", "failed")])
def test_the_published_eer_of_rawgat(repo, shared, figure, status):
    scores = (shared / "data/scores/rawgat_mul_la19eval.txt").read_bytes()
    repo.write({"s.txt": scores, "docs/index.md": f'[{figure}](# "= eer(s)")'})
    layout = {"file": "s.txt", "columns": ["id", "attack", "label", "score"], "positive": "spoof", "higher": "negative"}
    assert repo.configure(scores={"s": layout}).statuses() == [status]


def test_closed_form_functions_load_without_numpy():
    program = (
        "import sys; from hearsay.formulas.functions import FUNCTIONS as f; import hearsay.formulas.gates;"
        "f['fa_weight'].call(f['cost'].call(0.3, 4, 1)); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_a_metric_needs_only_its_function_and_one_line(repo, monkeypatch):
    def lead(scores: Scores, scale: float = 1) -> float:
        return scale * float(scores.positive.mean() - scores.negative.mean())

    monkeypatch.setattr(detection, "lead", lead, raising=False)
    monkeypatch.setitem(FUNCTIONS, "lead", ScoringFunction("scoring.detection.lead"))
    findings = check(repo, [("2.0", "lead(a_dev, scale=2)"), ("2.0", "lead(brief)")])["findings"]
    assert [finding["message"] for finding in findings] == [
        "lead(): `s`: expected a score set, not a Cost (its fields: prior, false_alarm, miss)"
    ]
