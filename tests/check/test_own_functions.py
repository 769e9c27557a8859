"""Functions that the settings name: a team's own, and those of libraries."""

import json
import shutil
import sys

import jiwer
import pytest
from scipy import stats
from sklearn import metrics

ROWS = """id,score,label,guess,snr,said,heard,code
a,-0.9,fake,fake,10,the cat sat,the cat sat,007
b,-0.4,fake,real,12.5,a dog ran,a dog,008
c,-0.5,real,fake,7,it rains,it reigns,009
d,-0.1,real,real,−3,go on,go on,010
e,-0.8,fake,fake,9,no,no,011
"""
SCORES = {"s": {"file": "out/s.csv", "positive": "fake", "higher": "negative"}}


def check(repo, functions, citations, code=""):
    page = "\n\n".join(f'[{text}](# "= {formula}")' for text, formula in citations)
    repo.write({"out/s.csv": ROWS, "m.py": code, "docs/index.md": page}).configure(functions=functions, scores=SCORES)
    return repo.check()


def statuses(report):
    return [citation["status"] for citation in report["citations"]]


def test_libraries_agree(repo):
    _, score, label, guess, _, said, heard, _ = map(list, zip(*(row.split(",") for row in ROWS.splitlines()[1:])))  # noqa: B905
    test = stats.ttest_rel([10, 12.5, 7, -3, 9], [*map(float, score)])
    expected = {
        "f1_score(s.label, s.guess, pos_label='fake')": metrics.f1_score(label, guess, pos_label="fake"),
        "roc_auc_score(s.positive, -s.score)": 5 / 6,
        "confusion_matrix(s.label, s.guess)[0][0]": 2,
        "wer(s.said, s.heard)": jiwer.wer(said, heard),
        "process_words(s.said, s.heard).deletions": 1,
        "ttest_rel(s.snr, s.score).pvalue": test.pvalue,
        "ttest_rel(s.snr, s.score)[0]": test.statistic,
        "ttest_rel(s.snr, s.score)['df']": 4,
    }
    names = [f"sklearn.metrics:{name}" for name in ("f1_score", "roc_auc_score", "confusion_matrix")]
    names += ["jiwer:wer", "jiwer:process_words", "scipy.stats:ttest_rel"]
    report = check(repo, names, [(f"{number:.6f}", formula) for formula, number in expected.items()])
    assert statuses(report) == ["recomputed"] * len(expected), report["findings"]


@pytest.mark.parametrize(
    ("body", "figure"),
    [
        ("s[y == 1].mean()", "-0.70"),
        ("np.mean(s[y == 1])", "-0.70"),  # on lists this is the first score, with no error
        ("np.max(s * 100)", "-10.00"),
        ("np.mean(y == y[::-1])", "0.60"),
        ("y.sum()", "3.00"),
        ("np.mean(s < -0.45)", "0.60"),
        ("s.index(max(s)) + y.count(True)", "6.00"),
        ("len(s + [1, 2]) if s else 0", "7.00"),
        ("0 if s == [] else s.pop()", "-0.80"),
    ],
)
def test_code_for_arrays_or_for_lists(repo, body, figure):
    code = f"import numpy as np\ndef f(y, s):\n    return {body}\n"
    report = check(repo, ["m.py:f"], [(figure, "f(s.positive, s.score)"), ("5", "len(s.score)")], code)
    assert statuses(report) == ["recomputed"] * 2, report["findings"]


@pytest.mark.parametrize(
    ("head", "figure", "status"),
    [
        ("def f(a):", "12.5", "recomputed"),
        ("import numpy\ndef f(a: list[float]):", "12.5", "recomputed"),
        ("import numpy\ndef f(a: numpy.ndarray):", "25.0", "recomputed"),
        ("import numpy\ndef f(a):", "12.5", "failed"),
        ("import numpy\ndef f(a):", "25.0", "failed"),
    ],
)
def test_plus_joins_or_adds(repo, head, figure, status):
    assert statuses(check(repo, ["m.py"], [(figure, "f(s.snr)")], f"{head}\n    return max(a + a)\n")) == [status]


def test_only_what_is_named_is_called_or_imported(repo):
    repo.write({"heavy.py": "import absent_package\ndef h(): return 1\n", "pkg/own.py": "def k(): return 1\n"})
    names = ["m.py:f", "heavy.py", "absent_library.metrics:f1", "math:flor", "pkg.own:k"]
    calls = ["f()", "k()", "mean(1, 1)", "h()", "f1(1)", "flor(1)", "g()"]
    report = check(repo, names, [("1", call) for call in calls], "def f(): return 1\ndef g(): return 1\n")
    assert [status == "failed" for status in statuses(report)] == [False] * 3 + [True] * 4
    said = json.dumps(report["findings"])
    assert all(words in said for words in ("install `absent_package`", "install `absent_library`", "floor"))


def test_only_public_data_is_read(repo):
    code = """import os
class Model:
    size = 1
class Result:
    def __init__(self):
        self.value, self._hidden, self.model, self.models, self.os = 1, 1, Model(), [Model()], os
        self.parts = {"a": (0, 1)}
    def method(self): return 1
def f(): return Result()
def g(): return {"value": 1, "os": os, "class": Model}
"""
    open_ = ["f().value", "f().parts['a'][1]", "g().value", "g()['value']"]
    closed = ["f()['_hidden']", "f().method", "f().model.size", "f().models[0].size", "f().os.X_OK"]
    closed += ["g()['os'].X_OK", "g()['class'].size", "f().value.real", "s.sign", "f()['__class__']"]
    report = check(repo, ["m.py"], [("1", formula) for formula in open_ + closed], code)
    assert [status == "failed" for status in statuses(report)] == [False] * len(open_) + [True] * len(closed)


def test_a_score_sets_lists(repo):
    claims = [
        ("-0.54", "mean(s.score)"),
        ("7.1", "mean(s.snr)"),
        ("9.75", "mean(where(s, label='fake').snr[:2]) - 1.5"),
    ]
    claims += [("yes", "first(s.code) == '007' and last(s.id) == 'e' and first(s.positive)")]
    assert statuses(check(repo, [], claims)) == ["recomputed"] * 4


def test_the_lock_stands_in_without_the_library(repo, tmp_path_factory, monkeypatch):
    library = tmp_path_factory.mktemp("site-packages")
    (library / "lent.py").write_text("def count(items): return len(items)\n")
    monkeypatch.syspath_prepend(library)
    repo.write({".gitignore": "out/\n"})
    citations, code = [("5", "count(s.score)"), ("5", "f(s.score)")], "from lent import count as f\n"
    check(repo, ["lent:count", "m.py:f"], citations, code)
    repo.commit()
    assert repo.run("lock").code == 0
    shutil.rmtree(repo.root / "out")
    shutil.rmtree(library)
    monkeypatch.delitem(sys.modules, "lent")
    assert repo.codes() == []
    repo.configure(functions=["other:count", "m.py:f"], scores=SCORES)
    assert repo.codes() == ["stale-lock"]


@pytest.mark.parametrize(
    "entries",
    [["sklearn.metrics.f1_score"], ["a:f", "b:f"], ["os:_exit"], ["a/b:f"], ["gone.py:f"], [{"jiwer": "wer"}], ["a:"]],
)
def test_wrong_entries(repo, entries):
    run = repo.configure(functions=entries).run("check")
    assert run.code == 2
    assert "mkdocs.yml:" in run.err
    assert "help" in run.err
