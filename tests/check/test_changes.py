"""What `hearsay diff` tells a reviewer."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pyromark
import pytest

from hearsay.cli.formats import changes as changes_format
from hearsay.project.git import Git

TABLE = """<!-- hearsay
cells: m.csv#/model={row}/{column}
bold: {accuracy: max}
-->
| model | accuracy | loss |
|---|---|---|
| forest | 0.961 | 0.20 |
| knn | **0.970** | 0.30 |
"""
SCORES = "model,accuracy,loss\nforest,0.9612,0.2\nknn,0.97,0.3\n"


def changes(repo):
    run = repo.run("diff", "HEAD")
    assert (run.code, run.err) == (0, "")
    return [re.sub(r" \(line \d+\)$", "", line[2:]) for line in run.out.splitlines() if line.startswith("  ")]


@pytest.mark.parametrize("is_fixed", [False, True])
@pytest.mark.parametrize(
    ("page", "old", "new", "expected"),
    [
        ("It scores [96.1%](m.json#/a) on test. So.", 0.9612, 0.9749, ["It scores … on test: 96.1% → 97.5%"]),
        ("It scores [96.1%](m.json#/a).\nSo.", 0.9612, 0.9749, ["It scores …: 96.1% → 97.5%"]),
        ("Gain [+1.2 pp](m.json#/a)", 0.012, 0.034, ["Gain …: +1.2 pp → +3.4 pp"]),
        ("Gain [0.12](m.json#/a)", 0.12, -0.2, ["Gain …: 0.12 → −0.20"]),
        ("Takes [12 ms](m.json#/a)", "0.012 s", "0.015 s", ["Takes …: 12 ms → 15 ms"]),
        ("Has [1.2M](m.json#/a) rows", 1_210_000, 2_460_000, ["Has … rows: 1.2M → 2.5M"]),
        ("---\nlang: de\n---\nEs ist [0,50](m.json#/a)", 0.5, 0.75, ["Es ist …: 0,50 → 0,75"]),
        ('In [1.0–2.0](m.json#/a "= min(x), max(x)")', [1, 2], [1, 3], ["In …: 1.0–2.0 → 1.0–3.0"]),
        ('Best is [knn](m.json#/a "= x")', "knn", "svm", ["Best is …: knn → svm"]),
        ('We [win](m.json#/a "= x > 1") here', 2, 0, ["We … here: “win” no longer holds"]),
        ('We [win](m.json#/a "= x > 1") here', 2, 3, []),
        ("With p [< 0.05](m.json#/a)", 0.01, 0.2, ["With p …: “< 0.05” no longer holds (0.01 → 0.2)"]),
        ('Over [two](m.json#/a "= len(x)") seeds', [1, 2], [1, 2, 3], ["Over … seeds: two → 3"]),
        ("Cost [0.5](m.json#/a)", 0.5, None, ["Cost …: 0.5 → no value"]),
    ],
)
def test_a_change_reads_as_on_the_page(repo, page, old, new, expected, is_fixed):
    repo.write({"a.md": page, "m.json": json.dumps({"a": old})}).commit()
    repo.write({"m.json": json.dumps({"a": new})})
    if is_fixed:
        repo.run("fix")
    assert changes(repo) == expected


@pytest.mark.parametrize("is_fixed", [False, True])
def test_a_new_winner_comes_before_the_cells(repo, is_fixed):
    repo.write({"a.md": TABLE, "m.csv": SCORES}).commit()
    repo.write({"m.csv": SCORES.replace("0.9612", "0.9751")})
    if is_fixed:
        repo.run("fix")
    assert changes(repo) == ["best accuracy: knn (0.970) → forest (0.975)", "forest / accuracy: 0.961 → 0.975"]


def test_rows_and_columns_that_came_and_went(repo):
    repo.write({"a.md": TABLE, "m.csv": SCORES}).commit()
    repo.write({"m.csv": "model,accuracy,loss,f1\nknn,0.97,0.3,0.8\nsvm,0.5,0.4,0.7\n"})
    assert changes(repo) == ["dropped row forest: its source gives no value; was accuracy 0.961, loss 0.20"]
    page = TABLE.replace("loss", "f1").replace("0.30", "0.80").replace("forest | 0.961 | 0.20", "svm | 0.500 | 0.70")
    assert sorted(changes(repo.write({"a.md": page}))) == [
        "dropped column loss: was forest 0.20, knn 0.30",
        "dropped row forest: was accuracy 0.961, loss 0.20",
        "new column f1: svm 0.70, knn 0.80",
        "new row svm: accuracy 0.500, f1 0.70",
    ]


def test_a_result_with_no_row_yet_is_new_and_may_win(repo):
    repo.write({"a.md": TABLE.replace("bold:", "complete: rows\nbold:"), "m.csv": SCORES}).commit()
    repo.write({"m.csv": SCORES + "svm,0.98412,0.1\n"})
    row, winner = "new row svm: accuracy 0.984, loss 0.10", "best accuracy: knn (0.970) → svm (0.984)"
    assert changes(repo) == [f"{row} (not written yet)", winner]
    repo.run("fix")
    assert changes(repo) == [row, winner]


@pytest.mark.parametrize("is_fixed", [False, True])
def test_a_placeholder_shows_its_value(repo, is_fixed):
    repo.write({"a.md": "Intro", "m.json": "{}"}).commit()
    repo.write({"a.md": "Intro\n\nIt has [?.?%](m.json#/a)", "m.json": '{"a": 0.1234}'})
    if is_fixed:
        repo.run("fix")
    assert changes(repo) == ["It has …: no value → 12.3%"]


@pytest.mark.parametrize("is_fixed", [False, True])
@pytest.mark.parametrize("target", ["a.md#one", "a.md#one/has"])
def test_a_quote_follows_the_figure_that_it_quotes(repo, target, is_fixed):
    pages = {"a.md": "# One\n\nIt has [0.50](m.json#/0)", "b.md": f"Recall [0.50]({target})"}
    repo.write({"m.json": "[0.501]", **pages}).commit()
    repo.write({"m.json": "[0.602]"})
    if is_fixed:
        repo.run("fix")
    assert changes(repo) == ["It has …: 0.50 → 0.60", "Recall …: 0.50 → 0.60"]


def test_a_row_that_is_renamed_or_moved_is_no_change(repo):
    repo.write({"a.md": TABLE, "m.csv": SCORES}).commit()
    *head, forest, knn = TABLE.replace("bold:", "keys: {k-NN: knn}\nbold:").splitlines()
    assert changes(repo.write({"a.md": "\n".join([*head, knn.replace("knn", "k-NN"), forest])})) == []


@pytest.mark.parametrize("is_fixed", [False, True])
@pytest.mark.parametrize(
    "page", ['---\nvalues: {run: r1.json}\n---\nIt has [0.50](# "= run.acc")', "It has [0.50](r1.json#/acc)"]
)
def test_pointing_at_another_run_is_a_change(repo, page, is_fixed):
    repo.write({"a.md": page, "r1.json": '{"acc": 0.5}', "r2.json": '{"acc": 0.6}'}).commit()
    repo.write({"a.md": page.replace("r1", "r2")})
    if is_fixed:
        repo.run("fix")
    assert changes(repo) == ["It has …: 0.50 → 0.60"]


def test_a_page_that_catches_up_with_its_source_is_a_change(repo):
    repo.write({"a.md": "It has [0.50](m.json#/0)", "m.json": "[0.6]"}).commit()
    repo.run("fix")
    assert changes(repo) == ["It has …: 0.50 → 0.60"]


def test_a_wildcard_sees_runs_that_came_or_went(repo):
    runs = {"runs/1/m.json": "[1]", "runs/2/m.json": "[3]"}
    repo.write({"a.md": 'Mean [2.0](runs/*/m.json#/0 "= mean(x)")', **runs}).commit()
    repo.git("rm", "-rq", "runs/2")
    assert changes(repo) == ["Mean …: 2.0 → 1.0"]
    assert changes(repo.write({**runs, "runs/3/m.json": "[5]"})) == ["Mean …: 2.0 → 3.0"]


def test_a_source_behind_a_symlink_is_compared(repo):
    repo.write({"a.md": "Is [1.0](latest/m.json#/0)", "run/m.json": "[1]"})
    (repo.root / "latest").symlink_to("run")
    repo.commit()
    assert changes(repo.write({"run/m.json": "[2]"})) == ["Is …: 1.0 → 2.0"]


@pytest.mark.parametrize("name", ["<b>x</b>", "1. one", "- two", "[a](b)", "*a* `b`", "# $x$ &amp;"])
def test_users_text_stays_text(repo, name):
    written = re.sub(r"[^\w ]", r"\\\g<0>", name)
    repo.write({"a.md": f"{written} is [1](m.json#/0)", "m.json": "[1]"}).commit()
    events = pyromark.events(repo.write({"m.json": "[2]"}).run("diff", "HEAD", "--format", "markdown").out)
    assert tuple(events)[-4:-2] == ({"Start": "Item"}, {"Text": f"{name} is …: 1 → 2 (line 1)"})


def test_a_cut_keeps_flipped_claims_and_says_so(repo, monkeypatch):
    monkeypatch.setattr(changes_format, "_MOST_BYTES", 1_000)
    pages = {"a.md": "Is [1](m.json#/0)\n\n" * 100, "z.md": 'We [win](m.json#/0 "= x < 2")'}
    repo.write({"m.json": "[1]", **pages}).commit()
    out = repo.write({"m.json": "[2]"}).run("diff", "HEAD", "--format", "markdown").out
    assert len(out.encode()) < 1_200
    assert out.index("no longer holds") < out.index("1 → 2")
    assert f"{100 - out.count('1 → 2')} changes not shown" in out


def test_git_is_not_called_for_each_file(repo, monkeypatch):
    def version(value):
        pages = {f"p{n}.md": f"Is [{value}](runs/{n}/m.json#/0)" for n in range(40)}
        return pages | {f"runs/{n}/m.json": f"[{value}, {n}]" for n in range(40)}

    repo.write(version(1)).commit()
    calls, run = [], Git.run
    monkeypatch.setattr(Git, "run", lambda *given, **options: calls.append(given) or run(*given, **options))
    assert len(changes(repo.write(version(2)))) == 40
    assert len(calls) < 20


@pytest.mark.parametrize(("output", "arrow"), [("text", b"1 -> 2"), ("markdown", "1 → 2".encode())])
def test_an_arrow_on_windows_1252(repo, output, arrow):
    repo.write({"a.md": "Is [1](m.json#/0)", "m.json": "[1]"}).commit()
    repo.write({"m.json": "[2]"})
    command = [Path(sys.executable).parent / "hearsay", "diff", "HEAD", "--format", output]
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert arrow in subprocess.run(command, cwd=repo.root, env=env, capture_output=True, check=True).stdout


@pytest.mark.parametrize(
    ("page", "expected"),
    [("It is 0.95, from 0.5.", ["no longer checked: 1 citation gone, and now uncited: 0.95"]), ("From 0.5.", [])],
)
def test_a_figure_that_loses_its_citation(repo, page, expected):
    repo.write({"m.json": '{"a": 0.912}', "a.md": "It is [0.912](m.json#/a), from 0.5."}).commit()
    assert changes(repo.write({"a.md": page})) == expected
