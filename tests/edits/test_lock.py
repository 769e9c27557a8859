import json
import shutil
from pathlib import Path

import pytest

from tests.conftest import Repo

SCORES = "label,score\nreal,0.1\nreal,0.6\nfake,0.4\nfake,0.9\n"
FILES = {
    ".gitignore": "out/\nsite/\n",
    "k.py": "C_FA = 4\n",
    "tools.py": "def twice(value):\n    return 2 * value\n",
    "out/m.json": '{\n"secret": "MARKER",\n"eer": 0.25\n}',
    "out/run.log": "MARKER 31337 loss 0.4\n",
    "out/s.csv": SCORES,
    "reports/a.md": (
        '[25%](../out/m.json#/eer) [0.4](../out/run.log#L1) [0.50](# "= min_dcf(s, brief)")\n'
        '[0.5](../out/m.json#/eer "= twice(x)") [4](../k.py#C_FA)\n'
    ),
}
SETTINGS = {
    "functions": ["tools.py"],
    "costs": {"brief": {"prior": 0.3, "false_alarm": "k.py#C_FA", "miss": 1}},
    "scores": {"s": {"file": "out/s.csv", "positive": "fake", "higher": "positive"}},
}


@pytest.fixture
def locked(repo):
    repo.write(FILES).configure(**SETTINGS).commit()
    assert repo.run("lock").code == 0
    return repo


@pytest.fixture
def clone(locked):
    """The project as CI sees it."""
    shutil.rmtree(locked.root / "out")
    return locked


def edit(repo, name, old, new):
    return repo.write({name: repo.read(name).replace(old, new)})


def test_present_files_are_used(locked):
    assert locked.statuses() == ["read", "quoted", "recomputed", "recomputed", "read"]


def test_absent_files_are_checked_against_the_lock(clone):
    citations = clone.check()["citations"]
    assert [citation["status"] for citation in citations] == ["locked"] * 4 + ["read"]
    assert citations[0]["source"] == {"path": "out/m.json", "line": 3}


def test_the_lock_holds_no_other_part_of_a_file(locked):
    assert not any(word in locked.read("hearsay.lock") for word in ("MARKER", "31337", "secret"))


def test_the_site_builds_from_the_lock_and_still_fails_on_drift(clone):
    assert clone.build("--strict").code == 0
    assert "locked" in clone.read("site/reports/a/index.html")
    built = edit(clone, "reports/a.md", "25%", "26%").build()
    assert (built.code, "reports/a.md:1:1" in built.err, "drift" in built.err) == (1, True, True)
    built = edit(edit(clone, "reports/a.md", "26%", "25%"), "k.py", "4", "4.1").build()
    assert (built.code, "stale-lock" in built.err) == (1, True)


@pytest.mark.parametrize(
    ("name", "old", "new", "codes"),
    [
        ("reports/a.md", "25%", "26%", ["drift"]),
        ("reports/a.md", "[0.4]", "[31337]", ["drift"]),
        ("reports/a.md", "twice(x)", "twice(x) + 0", ["missing-source"]),
        ("k.py", "4", "4.1", ["stale-lock"]),
        ("k.py", "C_FA", "# moved\nC_FA", []),
        ("mkdocs.yml", "prior: 0.3", "prior: 0.4", ["stale-lock"]),
        ("mkdocs.yml", "higher: positive", "higher: negative", ["stale-lock"]),
        ("k.py", "4", "4.0", []),
        ("mkdocs.yml", "tools.py", "k.py", ["stale-lock"]),
        ("tools.py", "def twice", "min_dcf = 1\ndef twice", ["stale-lock", "stale-lock"]),
        ("tools.py", "2 *", "3 *", ["stale-lock"]),
        ("tools.py", "\n", "\r\n", []),
    ],
)
def test_changes_without_the_files(clone, name, old, new, codes):
    assert edit(clone, name, old, new).codes() == codes


def test_a_present_file_that_disagrees_makes_the_lock_stale(locked):
    assert edit(locked, "out/m.json", "MARKER", "other").codes() == []
    assert edit(locked, "out/m.json", "0.25", "0.251").codes() == ["stale-lock", "stale-lock"]
    assert locked.run("lock").code == 0
    assert locked.codes() == []


def test_locking_with_some_files_keeps_the_other_entries(locked):
    before = locked.read("hearsay.lock").splitlines()
    (locked.root / "out/s.csv").unlink()
    assert edit(locked, "out/m.json", "0.25", "0.251").run("lock").code == 0
    after = locked.read("hearsay.lock").splitlines()
    changed = [json.loads(new)["binding"] for old, new in zip(before, after, strict=True) if old != new]
    assert changed == ["out/m.json#/eer", "out/m.json#/eer = twice(x)"]


def test_a_stale_entry_is_not_renewed_without_its_files(clone):
    before = clone.read("hearsay.lock")
    assert edit(clone, "k.py", "4", "4.1").run("lock").code == 1
    assert clone.read("hearsay.lock") == before


def test_unused_entries_go_unless_a_page_is_unreadable(locked):
    before = locked.read("hearsay.lock")
    locked.write({"reports/a.md": b"\xff"}).run("lock")
    assert locked.read("hearsay.lock") == before
    locked.write({"reports/a.md": "[25%](../out/m.json#/eer)"}).run("lock")
    assert locked.read("hearsay.lock").count('"binding"') == 1


def test_a_slip_in_a_citation_does_not_lose_its_entry(clone):
    before = clone.read("hearsay.lock")
    edit(clone, "reports/a.md", "[25%](", "[25%] (").run("lock")
    assert clone.read("hearsay.lock") == before


def test_changes_to_neighbouring_entries_merge(repo):
    repo.write({".gitignore": "out/", "out/m.json": "[1, 2]", "a.md": "[1](out/m.json#/0) [2](out/m.json#/1)"}).commit()
    for step, values in [(None, "[1, 2]"), (["switch", "-c", "other"], "[1.1, 2]"), (["switch", "main"], "[1, 2.1]")]:
        if step:
            repo.git(*step)
        repo.write({"out/m.json": values}).run("lock")
        repo.commit()
    repo.git("merge", "other")
    assert repo.write({"out/m.json": "[1.1, 2.1]"}).codes() == []


@pytest.mark.parametrize(
    ("old", "new", "words"), [('"version": 2', '"version": 3', "upgrade"), ("\n\n", "\n<<<<<<<\n", "lock:2")]
)
def test_a_newer_or_damaged_lock_is_refused_and_kept(locked, old, new, words):
    text = edit(locked, "hearsay.lock", old, new).read("hearsay.lock")
    for command in ("check", "lock"):
        run = locked.run(command)
        assert (run.code, words in run.err) == (2, True)
    assert locked.read("hearsay.lock") == text


def test_format_version_1_opens(repo):
    read = '{"file": "out/m.json", "selector": "/a", "hash": "x", "ignored": true, "line": 7}'
    entry = f'{{"binding": "out/m.json#/a", "value": 0.25, "reads": [{read}]}}'
    repo.write({"hearsay.lock": f'{{"version": 1}}\r\n\r\n{entry}\r\n', "a.md": "[0.25](out/m.json#/a)"})
    assert [(each["status"], each["source"]["line"]) for each in repo.check()["citations"]] == [("locked", 7)]


def test_fix_follows_quotes_while_the_lock_is_stale(repo):
    pages = {"a.md": "# A\n\nis [0.25](out/m.json#/0)", "b.md": "[0.25](a.md#a/is)"}
    repo.write({".gitignore": "out/", "out/m.json": "[0.25]", **pages}).commit()
    repo.run("lock")
    repo.write({"out/m.json": "[0.31]"}).run("fix")
    assert repo.read("b.md") == "[0.31](a.md#a/is)"


def recorded(repo):
    """All that the lock and the files beside it hold."""
    return "".join(path.read_text() for path in repo.root.glob("hearsay.lock*") if path.is_file()) + "".join(
        path.read_text() for path in repo.root.glob("hearsay.lock.d/*")
    )


def cloned(repo):
    repo.commit()
    repo.git("clone", "-q", ".", str(repo.root.with_name("clone")))
    return Repo(repo.root.with_name("clone"))


def test_a_project_as_the_first_release_left_it_opens_whole(repo):
    shutil.copytree(Path(__file__).with_name("stored") / "0.1.0", repo.root, dirs_exist_ok=True)
    (repo.root / "gitignore").rename(repo.root / ".gitignore")
    repo.commit()
    assert (repo.statuses(), repo.codes()) == (["locked"] * 8, [])
    values = [citation["value"] for citation in repo.check()["citations"]]
    assert (repo.run("lock").code, repo.codes()) == (0, [])
    assert [citation["value"] for citation in repo.check()["citations"]] == values
    assert repo.build("--strict").code == 0
    (repo.root / "hearsay.baseline").unlink()
    assert repo.codes() == ["uncited"]


def test_fix_writes_nothing_from_the_lock(clone):
    page = edit(clone, "reports/a.md", "25%", "31%").read("reports/a.md")
    assert (clone.run("fix").code, clone.read("reports/a.md")) == (1, page)


PRIVATE = {
    ".gitignore": "out/\ndocs/private.md\n",
    "out/pay.csv": "id,pay\na,91000\nb,72000\nc,53000\n",
    "out/run.log": "91000 and 72000\n",
    "out/notes.md": "# Pay\n\nTop is [91000](pay.csv#/id=a/pay), next is [72000](pay.csv#/id=b/pay).\n",
}


@pytest.mark.parametrize(
    "page",
    [
        "[72000](../out/pay.csv#/pay)",
        "[72000](../out/pay.csv#/id=a/pay)",
        '[72000](../out/pay.csv#/pay "= x")',
        '[72000](../out/pay.csv#/pay "= 72000")',
        '[72000](../out/run.log#L1 "= x")',
        "[72000](../out/run.log#L1) [91000 and 5](../out/run.log#L1)",
        "[72000](../out/notes.md#pay/next%20is)",
        "<!-- hearsay: ../out/pay.csv#/{column} -->\n|k|pay|\n|-|-|\n|a|72000|",
        "```chart\nkind: bar\nx: [a, b]\nseries: {Pay: ../out/pay.csv#/pay}\n```",
        "```mermaid\n%% check: 72000 = at('../out/pay.csv#/pay')\ngraph TD; A[72000]\n```",
    ],
)
def test_the_lock_holds_no_value_that_the_site_would_not_show(repo, page):
    sound = '[72000](../out/pay.csv#/pay "= mean(x)")\n\n'
    repo.write(PRIVATE | {"reports/a.md": sound + page, "docs/private.md": "[91000](../out/pay.csv#/id=a/pay)"})
    repo.configure().commit()
    repo.run("lock")
    assert ("mean(x)" in recorded(repo), "91000" in recorded(repo)) == (True, False)


def test_a_chart_that_holds_is_recorded(repo):
    chart = "```chart\nkind: bar\nx: out/pay.csv#/id\nseries: {Pay: out/pay.csv#/pay}\n```\n[72000](out/run.log#L1)"
    repo.write(PRIVATE | {"a.md": chart}).commit()
    assert (repo.run("lock").code, cloned(repo).codes()) == (0, [])


def test_a_figure_that_fails_at_home_does_not_pass_on_its_old_entry(locked):
    assert edit(locked, "out/m.json", "0.25", "0.4").run("lock").code == 1
    assert cloned(locked).codes() == ["missing-source"] * 2


def test_a_quote_of_ignored_markdown_is_locked_only_while_its_chain_holds(repo):
    repo.write(PRIVATE | {"a.md": "[72000](out/notes.md#pay/next%20is)"}).commit()
    assert repo.run("lock").code == 0
    assert edit(repo, "out/pay.csv", "72000", "64000").run("lock").code == 1
    assert cloned(repo).codes() == ["missing-source"]


def test_a_chain_through_a_page_that_is_not_checked_is_locked(repo):
    pages = {"reports/a.md": "[72000](../b.md#b)", "b.md": "# B\n\n[72000](out/notes.md#pay/next%20is)"}
    repo.write(PRIVATE | pages).configure(exclude=["b.md"]).commit()
    assert (repo.run("lock").code, cloned(repo).codes()) == (0, [])


def test_another_language_makes_a_quote_of_ignored_markdown_stale(repo):
    page = "---\nlang: en\n---\n[1.234](../out/n.md#n/is)"
    repo.write({".gitignore": "out/", "out/n.md": "# N\n\nIt is 1.234.", "reports/a.md": page}).configure().commit()
    assert repo.run("lock").code == 0
    assert cloned(repo).configure(lang="de").codes() == ["stale-lock"]


def test_the_lock_does_not_stand_in_for_a_file_that_git_no_longer_ignores(clone):
    assert clone.write({".gitignore": "*.log\n"}).statuses() == ["failed", "locked", "failed", "failed", "read"]
    assert set(clone.codes()) == {"missing-source"}


@pytest.mark.parametrize("rules", [{".git/info/exclude": "out/"}, {"out/.gitignore": "*"}])
def test_a_rule_that_clones_lack_still_lets_the_lock_stand_in(repo, rules):
    repo.commit()
    repo.write(rules | {"out/m.json": "[0.25]", "a.md": "[0.25](out/m.json#/0)"}).run("lock")
    assert cloned(repo).statuses() == ["locked"]


def test_a_renamed_output_is_noticed(locked):
    locked.write({"out/other.txt": ""})
    (locked.root / "out/m.json").rename(locked.root / "out/metrics.json")
    (finding,) = locked.check()["findings"]
    assert (finding["code"], finding["severity"]) == ("renamed-source", "warning")
    assert "out/metrics.json" in locked.run("check").out
    (locked.root / "out/metrics.json").unlink()
    assert locked.codes() == []


def test_another_locked_file_is_no_sign_of_a_new_name(repo):
    files = {"out/a.json": "[1]", "out/b.json": "[2]", "a.md": "[1](out/a.json#/0) [2](out/b.json#/0)"}
    repo.write({".gitignore": "out/", **files}).commit()
    repo.run("lock")
    (repo.root / "out/a.json").unlink()
    assert repo.codes() == []
    out = repo.run("lock").out
    assert ("Kept the entries of out/a.json" in out, "out/b.json" in out) == (True, False)


def test_mentions_of_ignored_outputs_give_the_same_findings_in_a_clone(repo):
    body = (
        "[25%](../out/m.json#/eer), [the run](../out/m.json), [its key](../out/m.json#/no), [all](../out),\n"
        "[the end](/out/run.log#L9), `out/run.log:9`, `out/run.log:1`.\n\n"
        "```mermaid\n%% cites: out/m.json, ../out/run.log:1\ngraph TD; A-->B\n```\n"
    )
    repo.write(FILES | {"reports/a.md": body, "docs/a.md": body}).configure().commit()
    repo.run("lock")
    for each in (repo, cloned(repo)):
        built = each.build("--strict")
        assert (each.codes(), built.code) == ([], 0), built.err
        assert each.write({"reports/b.md": "[gone](../gone.json)"}).codes() == ["dead-link"]


HISTOGRAM = "```chart\nkind: histogram\nseries: {Probe: probe}\n```\n"


def test_a_histogram_locks_its_bins_and_no_score(repo):
    settings = "site_name: T\nplugins:\n  - hearsay:\n      scores:\n        probe: {file: out/s.csv, positive: fake, higher: positive}\n"  # noqa: E501
    scores = "label,score\nreal,0.1\nreal,0.6125\nfake,0.4375\nfake,0.9\n"
    repo.write({".gitignore": "out/\n", "mkdocs.yml": settings, "out/s.csv": scores, "docs/a.md": HISTOGRAM}).commit()
    assert repo.run("lock").code == 0
    stored = "".join(file.read_text() for file in repo.root.glob("hearsay.lock*/*")) + repo.read("hearsay.lock")
    assert "positive_bins" in stored
    assert "0.6125" not in stored


def test_a_histogram_opens_from_a_charts_entry_of_format_1(repo):
    shutil.copytree(Path(__file__).with_name("stored") / "0.1.0", repo.root, dirs_exist_ok=True)
    (repo.root / "gitignore").rename(repo.root / ".gitignore")
    repo.write({"reports/b.md": HISTOGRAM}).commit()
    assert repo.codes() == []
    assert (repo.run("lock").code, repo.codes()) == (0, [])


def test_fix_waits_until_lock_accepts_fewer_runs(repo):
    page = '[0.70](runs/*/m.json#/acc "= mean(x)")'
    runs = {"runs/a/m.json": '{"acc": 0.6}', "runs/b/m.json": '{"acc": 0.8}'}
    repo.write({**runs, ".gitignore": "runs/\n", "a.md": page}).commit()
    repo.run("lock")
    shutil.rmtree(repo.root / "runs/b")
    assert "`hearsay lock` to accept the smaller set" in repo.run("fix").out
    assert repo.read("a.md") == page
    assert "Dropped runs/b/m.json" in repo.run("lock").out
    assert (repo.run("fix").code, repo.run("lock").code) == (0, 0)
    assert repo.read("a.md") == page.replace("0.70", "0.60")

    repo.write({"runs/c/m.json": '{"acc": 0.9}'}).run("fix")
    assert repo.read("a.md") == page.replace("0.70", "0.75")
    assert "Dropped" not in repo.run("lock").out
    assert repo.codes() == []
