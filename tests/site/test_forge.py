"""The forge knows which files a commit has, without listing the whole commit."""

import pytest

from hearsay.hosts.mkdocs.config.project import open_project
from hearsay.project.git import Git
from hearsay.site.links.forge import Forge

FILES = ["top.txt", "a/one.txt", "a/b/two.txt", "a/[c]*/thé re.txt", ":(x)/four.txt"]


@pytest.mark.parametrize("expected", [[], [*FILES, "../outside/x.txt"]])
def test_only_the_folders_asked_about_are_listed(repo, monkeypatch, expected):
    repo.write(dict.fromkeys([*FILES, "data/raw/unlinked.txt"], "1")).configure().commit()
    repo.write({"a/untracked.txt": "1"})
    listed, paths = [], Git.paths

    def recorded(git, *arguments):
        listed.extend((found := paths(git, *arguments)) or [])
        return found

    project = open_project(str(repo.root / "mkdocs.yml"))
    monkeypatch.setattr(Git, "paths", recorded)
    forge = Forge(project, "https://github.com/a/b", "", "", repo.git("rev-parse", "HEAD"), expected)
    assert all(forge.file(path) for path in [*FILES, "", "a", "a/b"])
    assert not any(forge.file(path) for path in ["a/untracked.txt", "b/two.txt", "top.txt/x", "../outside/x.txt"])
    assert "data/raw/unlinked.txt" not in listed
