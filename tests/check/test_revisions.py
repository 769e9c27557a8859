"""`as_of` and `hearsay diff`."""

import pytest

from tests.conftest import Repo


def dated(commit, body):
    return f"---\nas_of: {commit}\n---\n# Old\n\n{body}\n"


def test_a_dated_page_reads_its_commit_with_todays_functions(repo):
    commit = repo.write({"m.json": '{"a": 1}', "f.py": "raise SystemExit"}).commit()
    repo.write({"m.json": '{"a": 2, "b": 3}', "f.py": "def half(v):\n    return v / 2\n"})
    repo.configure(functions=["f.py"], values={"a": "m.json#/a"})
    body = '[1](../m.json#/a) [0.5](# "= half(a)") [2](../m.json#/a) [3](../m.json#/b)'
    repo.write({"reports/old.md": dated(commit[:8], body), "reports/z.md": '[2](# "= a") [0.5](old.md#old)'})
    assert repo.statuses() == ["read", "recomputed", "failed", "failed", "recomputed", "quoted"]
    assert '1 | {"a": 1}' in repo.run("check").out


@pytest.mark.parametrize("revision", ["0123abc", "--output=x", "HEAD:m.json"])
def test_an_unknown_commit_is_an_error_at_its_line(repo, revision):
    repo.write({"m.json": "[1]"}).commit()
    (finding,) = repo.write({"a.md": dated(revision, "[1](m.json#/0)")}).check("a.md")["findings"]
    assert (finding["code"], finding["line"]) == ("bad-page", 2)


def test_a_shallow_clone_is_named_as_the_cause(repo, tmp_path):
    commit = repo.write({"m.json": "[1]"}).commit()
    repo.write({"a.md": dated(commit, "[1](m.json#/0)")}).commit()
    repo.git("clone", "-q", "--depth", "1", repo.root.as_uri(), str(tmp_path / "clone"))
    assert "fetch --unshallow" in Repo(tmp_path / "clone").run("check").out


@pytest.mark.parametrize("locked", ["before the commit", "after the commit", "once dated"])
def test_ignored_sources_of_a_dated_page_stay_as_first_locked(repo, locked):
    commit = repo.write({".gitignore": "out/", "out/m.json": "[1]", "a.md": "[1](out/m.json#/0)"}).commit()
    if locked != "once dated":
        repo.run("lock")
    repo.write({"a.md": dated(repo.commit() if locked == "before the commit" else commit, "[1](out/m.json#/0)")})
    if locked == "once dated":
        assert repo.statuses() == ["read"]
        repo.run("lock")
    repo.write({"out/m.json": "[2]", "b.md": "[2](out/m.json#/0)"})
    assert repo.run("lock").code == 0
    assert repo.statuses() == ["locked", "read"]


def test_diff_lists_changed_values_with_their_pages(repo):
    pages = {"reports/a.md": '[1](../m.json#/a) [5](../m.json#/b) [3](# "= n")', "reports/b.md": "\n[2](../m.json#/a)"}
    repo.write({"m.json": '{"a": 1, "b": 5}', **pages}).configure(values={"n": 3}).commit()
    assert repo.run("diff", "HEAD").out == "No cited value changed since HEAD.\n"
    repo.write({"m.json": '{"a": 2, "b": 5}'}).configure(values={"n": 3.1})
    assert repo.run("diff", "HEAD").out.splitlines() == [
        "reports/a.md",
        "  m.json#/a: 1 → 2 (line 1)",
        "  = n: 3 → 3.1 (still shown as 3) (line 1)",
        "reports/b.md",
        "  m.json#/a: 1 → 2 (line 2)",
        "3 changes in 2 pages since HEAD.",
    ]
    summary = repo.run("diff", "HEAD", "--format", "markdown").out.splitlines()[0]
    assert summary == "2 changes in 2 pages since HEAD. Not listed: 1 value that moved too little to show."
    assert repo.run("diff", "nope").code == 2


def test_diff_takes_old_ignored_values_from_the_old_lock(repo):
    repo.write({".gitignore": "out/", "out/m.json": "[1]", "a.md": "[1](out/m.json#/0)"}).commit()
    repo.run("lock")
    repo.commit()
    assert "out/m.json#/0: 1 → 1.2" in repo.write({"out/m.json": "[1.2]"}).run("diff", "HEAD").out


def test_fix_takes_nothing_for_a_dated_page_from_todays_ignored_files(repo):
    page = dated(repo.write({".gitignore": "out/", "out/m.json": "[0.8]"}).commit(), "[0.5](out/m.json#/0)")
    assert (repo.write({"a.md": page}).run("fix").code, repo.read("a.md")) == (1, page)


def test_diff_shows_what_took_a_quotes_place_and_what_it_could_not_compare(repo):
    repo.write(
        {".gitignore": "out/", "out/m.json": "[1]", "r.log": "7 0.57", "a.md": "[0.57](r.log#L1) [1](out/m.json#/0)"}
    ).commit()
    out = repo.write({"r.log": "7 0.61"}).run("diff", "HEAD").out
    assert ("r.log#L1: 0.57 → 0.61" in out, "Not compared: 1 citation" in out) == (True, True)


def test_a_file_that_was_tracked_at_the_commit_is_not_taken_from_todays_lock(repo):
    commit = repo.write({"out/m.json": "[0.25]"}).commit()
    repo.git("rm", "-q", "--cached", "out/m.json")
    pages = {"a.md": dated(commit, "[0.25](out/m.json#/0)"), "b.md": "[0.31](out/m.json#/0)"}
    assert repo.write({".gitignore": "out/", "out/m.json": "[0.31]", **pages}).run("lock").code == 0
    assert repo.statuses() == ["read", "read"]
    assert "out/m.json#/0: 0.25 → 0.31" in repo.run("diff", commit).out


@pytest.mark.parametrize("today", ["", "[0.31](out/m.json#/0)"])
def test_a_later_run_is_not_pinned_for_a_dated_page(repo, today):
    page = dated(repo.write({".gitignore": "out/", "out/m.json": "[0.31]"}).commit(), "[0.25](out/m.json#/0)")
    repo.write({"a.md": page, "b.md": today})
    assert [repo.run(command).code for command in ("lock", "lock", "fix")] == [1, 1, 1]
    assert repo.read("a.md") == page
    assert repo.write({"out/m.json": "[0.25]", "b.md": ""}).run("lock").code == 0


def test_a_dated_page_keeps_its_figure_when_a_name_moves_to_a_later_run(repo):
    commit = repo.write({"r1.json": '{"acc": 0.912}', "r2.json": '{"acc": 0.95}'}).commit()
    page = dated(commit[:8], 'It was [0.912](# "= run.acc").')
    repo.write({"reports/old.md": page}).configure(values={"run": "r1.json"}).commit()
    repo.configure(values={"run": "r2.json"})
    fixed = repo.run("fix")
    assert (fixed.code, repo.read("reports/old.md")) == (1, page)
    assert "today's setting" in fixed.out
    assert "0.912 → 0.950" in repo.run("diff", "HEAD").out
