import json
import shutil

import pytest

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
    ("old", "new", "words"), [('"version": 1', '"version": 2', "upgrade"), ("\n\n", "\n<<<<<<<\n", "lock:2")]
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
