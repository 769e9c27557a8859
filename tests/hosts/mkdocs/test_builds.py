"""What a build says and leaves behind, with each builder and theme."""

import subprocess
import sys

import pytest

from tests.hosts.mkdocs.sites import MATERIAL, Built, build, built

FILES = {
    "out/m.json": '{\n"a": 0.07168}',
    "docs/index.md": "# Home\n\nThe EER is [0.07](/out/m.json#/a), with $x^2$.\n",
    "reports/a.md": "# A\n\nThe EER is [0.072](../out/m.json#/a).\n",
    "glossary/terms.yml": "EER: Ours is [7%](/out/m.json#/a).\n",
    ".gitignore": "site\nagain\n.cache\n",
}


def test_a_build_fails_with_every_error_and_its_line(repo):
    files = {**FILES, "out/m.json": '{\n"a": 0.5}', "docs/bad.md": b"\xff", "reports/bad.md": b"a\n\xff"}
    run = repo.write(files).configure().build()
    assert run.code == 1
    for place in ("docs/index.md:3:12", "reports/a.md:3:12", "glossary/terms.yml:1:14"):
        assert f"{place}: error[drift]" in run.err
    for place in ("docs/bad.md:1:1", "reports/bad.md:2:1"):
        assert f"{place}: error[bad-page]" in run.err
    assert "source: out/m.json:2" in run.err
    assert "Traceback" not in run.err
    assert not list((repo.root / "site").glob("**/*.html"))


def test_a_warning_fails_only_a_strict_build(repo):
    repo.write({**FILES, "reports/b.md": "[gone](gone\x1b.md) [gone](gone.md)"}).configure()
    assert build(repo, strict=False).is_ok
    site = build(repo)
    assert not site.is_ok
    assert "warning[dead-link]" in site.log
    assert build(repo, command="serve").is_ok


def test_wrong_settings_are_named_with_their_line(repo):
    run = repo.write(FILES).configure(librery=["reports"]).build()
    assert run.code == 1
    assert "mkdocs.yml:4" in run.err
    assert "librery" in run.err
    assert "Traceback" not in run.err


@pytest.mark.parametrize("theme", [MATERIAL, {}], ids=["material", "plain"])
def test_two_builds_of_one_commit_are_the_same(repo, theme):
    repo.write(FILES).configure(
        {**theme, "repo_url": "https://github.com/a/b", "plugins": ["search", "hearsay"]}
    ).commit()
    assert repo.build("--strict").code == repo.build("--strict", "-d", "again").code == 0
    first, second = (Built(True, "", repo.root / name) for name in ("site", "again"))
    assert first.files() == second.files()
    assert first.dead_links() == []


def test_properdocs_builds_the_same_pages(repo):
    site = built(repo.write(FILES).configure({**MATERIAL, "plugins": ["search", "hearsay"]}))
    command = [sys.executable, "-m", "properdocs", "build", "--strict", "-f", "mkdocs.yml", "-d", "again"]
    done = subprocess.run(command, cwd=repo.root, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    other = Built(True, "", repo.root / "again")
    for url in ("", "reports/a/", "evidence/out/", "glossary/"):
        assert other.article(url) == site.article(url)
    assert other.files()["search/search_index.json"] == site.files()["search/search_index.json"]


def test_large_assets_go_only_to_sites_that_use_them(repo):
    def large():
        return [name for name, data in built(repo).files().items() if "hearsay" in name and len(data) > 100_000]

    repo.write({**FILES, "docs/index.md": "# Home"}).configure()
    assert large() == []
    repo.write({"reports/b.md": "$x$"})
    assert len(large()) == 1
