"""Submodules, symlinks and LFS, on disk and in commits."""

import hashlib
import unicodedata

import pytest

from hearsay.project.commit_tree import CommitTree
from hearsay.project.git import Git
from hearsay.project.trees import WorkingTree
from tests.conftest import Repo


def add_submodule(repo, path, files):
    origin = Repo(repo.root.parent / "origin").write(files)
    origin.commit()
    repo.commit()
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", str(origin.root), path)
    return Repo(repo.root / path)


def dated(commit, text):
    return f"---\nas_of: '{commit}'\n---\n{text}"


def test_ignored_answers_for_submodules_and_symlinks(repo, monkeypatch):
    repo.write({".gitignore": "*.log\nout/\n", "out/a": "", "kept.log": "", "src/a": ""}).commit()
    repo.git("add", "-f", "kept.log")
    add_submodule(repo, "sub", {".gitignore": "own"}).write({"own": "", "a.log": ""})
    (repo.root / "latest").symlink_to("out")
    (repo.root / "code").symlink_to("src")
    monkeypatch.setenv("GIT_INDEX_FILE", str(repo.root / ".git/index"))  # as in a hook
    git, ignored = Git(str(repo.root)), {"out/a", "latest/a", "sub/own", "*.log", ":x.log"}
    assert git.ignored([*ignored, "kept.log", "code/a", "sub/a.log", "../far.log", "sub"]) == ignored
    assert WorkingTree(git).files("sub") == ["sub/.gitignore", "sub/a.log"]


def test_a_submodules_files_work_with_as_of_and_diff(repo):
    sub = add_submodule(repo, "data/sub", {"r/m.json": "[1]"})
    (repo.root / "latest").symlink_to("data/sub/r")
    commit = repo.commit()
    sub.write({"r/m.json": "[2]"}).commit()
    repo.write({"old.md": dated(commit, "[1](data/sub/r/m.json#/0) [1](latest/m.json#/0)")})
    assert repo.write({"new.md": "[2](data/sub/r/m.json#/0)"}).statuses() == ["read"] * 3
    assert "data/sub/r/m.json#/0: 1 → 2" in repo.run("diff", commit).out
    assert CommitTree(WorkingTree(Git(str(repo.root))), commit).files("data") == ["data/sub/r/m.json"]


def test_a_submodule_that_is_not_checked_out_is_named(repo):
    add_submodule(repo, "sub", {"m.json": "[1]"})
    commit = repo.configure(library=["sub"]).commit()
    repo.git("submodule", "deinit", "-f", "sub")
    findings = repo.write({"a.md": "[1](sub/m.json#/0)", "b.md": dated(commit, "[1](sub/m.json#/0)")}).check()[
        "findings"
    ]
    assert [each["path"] for each in findings if "git submodule update" in each["message"] + each["help"]] == [
        "a.md",
        "b.md",
        "mkdocs.yml",
    ]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_lfs_pointers(repo, line_end):
    digest = hashlib.sha256(b"size 7").hexdigest()
    lines = ["version https://git-lfs.github.com/spec/v1", f"oid sha256:{digest}", "size 6", ""]
    commit = repo.write({"r.log": line_end.join(lines)}).commit()
    repo.write({"a.md": "[6](r.log#/size)", "b.md": dated(commit, "[7](r.log#/size)")})
    assert [each["message"].partition("run ")[2] for each in repo.check()["findings"]] == [
        "`git lfs pull`",
        "`git lfs fetch --all`",
    ]
    repo.write({f".git/lfs/objects/{digest[:2]}/{digest[2:4]}/{digest}": "size 7"})
    assert repo.statuses("b.md") == ["read"]


def test_a_commit_is_read_without_listing_it(repo, monkeypatch):
    decomposed = unicodedata.normalize("NFD", "é")
    commit = repo.write({f"{decomposed}/[a].json": "[1]", "big/unasked": "", "src/gone.py": ""}).commit()
    (repo.root / "src/gone.py").unlink()
    repo.commit()
    outputs, run = [], Git.run
    monkeypatch.setattr(Git, "run", lambda *given, **named: outputs.append(run(*given, **named)) or outputs[-1])
    tree = CommitTree(WorkingTree(Git(str(repo.root))), commit)
    assert (tree.read("é/[a].json"), tree.exists("é"), tree.exists("é/a.json")) == (b"[1]", True, False)
    assert b"unasked" not in b"".join(filter(None, outputs))
    assert tree.by_name("gone.py") == ["src/gone.py"]
