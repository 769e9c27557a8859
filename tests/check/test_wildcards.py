"""Wildcards, records and names, through the lock, `as_of`, `diff`, `fix` and a long-running checker."""

import contextlib
import os
import shutil

import pytest

from hearsay.check.checker import Checker
from hearsay.hosts.mkdocs.config.project import open_project

RUNS = {f"runs/seed{seed}/m.json": f'{{"token": "SECRET",\n"acc": {acc}}}' for seed, acc in ((1, 0.5), (2, 0.75))}
PAGE = '---\nvalues: {runs: runs/*/m.json}\n---\n[0.75](# "= max(runs.acc)") of [two](# "= len(runs)")\n'


@pytest.fixture
def locked(repo):
    repo.write({**RUNS, ".gitignore": "runs/seed*/\n", "a.md": PAGE}).commit()
    assert repo.run("lock").code == 0
    return repo


def test_a_clone_is_led_to_the_picked_file(locked):
    shutil.rmtree(locked.root / "runs")
    report = locked.check()
    assert [each["status"] for each in report["citations"]] == ["locked", "locked"]
    assert (report["citations"][0]["source"], report["findings"]) == ({"path": "runs/seed2/m.json", "line": 2}, [])
    assert "SECRET" not in locked.read("hearsay.lock")
    assert "0.5" not in locked.read("hearsay.lock")


def test_a_new_file_makes_the_lock_stale_though_the_value_stays(locked):
    assert locked.write({"runs/seed3/m.json": '{"acc": 0.1}'}).codes() == ["stale-lock", "drift"]


def test_a_clone_notices_a_tracked_match(locked):
    shutil.rmtree(locked.root / "runs")
    assert locked.write({"runs/new/m.json": '{"acc": 0.9}'}).codes() == ["stale-lock", "stale-lock"]


def test_a_clone_with_only_the_tracked_matches_uses_the_lock(repo):
    repo.write({**RUNS, ".gitignore": "seed2/\n", "a.md": PAGE}).commit()
    repo.run("lock")
    shutil.rmtree(repo.root / "runs/seed2")
    assert (repo.statuses(), repo.codes()) == (["locked", "locked"], [])


def test_a_name_that_now_means_other_files_is_not_locked(locked):
    shutil.rmtree(locked.root / "runs")
    assert locked.write({"a.md": PAGE.replace("runs/*", "runs/seed1*")}).codes() == ["missing-source"] * 2


def test_a_dated_page_and_diff_see_the_files_of_their_commit(repo):
    commit = repo.write({**RUNS, "a.md": PAGE}).commit()
    repo.write({"runs/seed3/m.json": '{"acc": 0.85}', "old.md": PAGE.replace("---\n", f"---\nas_of: '{commit}'\n", 1)})
    assert repo.codes("old.md") == []
    assert "0.85" in repo.run("diff", commit).out
    assert repo.run("fix").code == 1
    assert repo.read("a.md") == PAGE.replace("0.75", "0.85")


def test_a_link_to_a_run_does_not_count_it_twice(repo):
    repo.write({**RUNS, "a.md": PAGE})
    os.symlink("seed2", repo.root / "runs/latest")
    assert repo.codes() == []


def test_a_wildcard_does_not_follow_a_link_out(repo, tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside/m.json").write_text('{"acc": 0.99}')
    repo.write({**RUNS, "a.md": PAGE + '[2](**/m.json "= len(x)")'})
    os.symlink(tmp_path / "outside", repo.root / "runs/far")
    assert repo.codes() == ["outside-root", "outside-root"]


def test_only_folders_that_can_match_are_listed(repo, monkeypatch):
    repo.write({**RUNS, "runs/seed1/deep/x": "", "data/x": "", "a.md": PAGE})
    listed, scandir = [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda folder: listed.append(os.path.basename(folder)) or scandir(folder))
    assert repo.codes("a.md") == []
    assert {"runs"} == set(listed) & {"runs", "seed1", "deep", "data"}


def test_a_running_checker_sees_files_come_and_go(repo):
    repo.write({**RUNS, "a.md": PAGE})
    with contextlib.chdir(repo.root):
        checker = Checker(open_project(None))

        def values_after(*changed):
            checker.forget(changed)
            return [citation.outcome.value for citation in checker.check(["a.md"]).citations]

        assert values_after() == [0.75, 2]
        (repo.root / "runs/seed3").mkdir()
        assert values_after("runs/seed3") == [0.75, 2]
        repo.write({"runs/seed3/m.json": '{"acc": 0.9}'})
        assert values_after("runs/seed3/m.json") == [0.9, 3]
        shutil.rmtree(repo.root / "runs/seed1")
        assert values_after("runs/seed1") == [0.9, 2]


SETTINGS = """site_name: Test
plugins:
  - hearsay:
      library: [a.md]
      costs:
        brief:
          prior: 0.3
          false_alarm: c.py#C_FA
          miss: 1
      gates:
        ship:
          rules:
            first: at('m.json#/a') > 0.1
            second: at('m.json#/a') < 0.7
      bands:
        review:
          value: at('m.json#/a')
          ranges:
            low: x < 0.2
            high: x >= 0.2
"""


@pytest.mark.parametrize(
    ("citation", "source"),
    [
        ('[0.3](# "= brief.prior")', ("mkdocs.yml", 7)),
        ('[4](# "= brief.false_alarm")', ("c.py", 2)),
        ("[0.7](# \"= ship.rules['second'].limit\")", ("mkdocs.yml", 14)),
        ("[0.5](# \"= ship.rules['second'].value\")", ("m.json", 1)),
        ("[0.2](# \"= review['high'].low\")", ("mkdocs.yml", 20)),
    ],
)
def test_a_value_from_the_settings_leads_to_its_line(repo, citation, source):
    repo.write({"mkdocs.yml": SETTINGS, "c.py": "\nC_FA = 4\n", "m.json": '{"a": 0.5}', "a.md": citation})
    (found,) = repo.check()["citations"]
    assert (found["status"], *found["source"].values()) == ("recomputed", *source)


def test_eval_takes_a_pages_names(repo):
    repo.write({**RUNS, "a.md": PAGE})
    assert repo.run("eval", "--page", "a.md", "min(runs.acc)").out.splitlines()[0] == "0.5"
    assert repo.run("eval", "runs/*/m.json = len(x)").out.splitlines()[0] == "2"
