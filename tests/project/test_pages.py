"""Which settings count, and which files they make pages of."""

import pytest

from hearsay.hosts.mkdocs.config.project import open_project
from tests.conftest import Repo

CITED = '[1](# "= 1")'
REQUIRING = "site_name: T\nplugins: [{hearsay: {require: [docs]}}]\n"
UNCITED = f"{CITED} and 0.77 uncited."


def checked(repo):
    return sorted({citation["path"] for citation in repo.check()["citations"]})


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("[9](/m.json#/n)", ["drift"]),
        ("[9][n]\n\n[n]: ../m.json#/n", ["drift"]),
        ("[9](# '= 1')", ["drift"]),
        ("<!-- hearsay: /m.json#/{row} -->\n| Key | Value |\n|---|---|\n| n | 9 |\n", ["drift"]),
        ("[9](/m.json#/n)".encode("utf-16"), ["bad-page"]),
        ("[gone](gone.md) `[9](/m.json#/n)`\n\n```\n[9](# '= 1')\n```", []),
        ("[gone](gone.md) [v2](https://example.org/#/v2) [step 1](#/guide)", []),
        ("café [gone](gone.md)".encode("cp1252"), []),
    ],
)
def test_other_markdown_is_checked_if_it_cites(repo, text, codes):
    repo.write({"m.json": '{"n": 5}', "docs/index.md": CITED, "notes/a.md": text}).configure().commit()
    assert repo.codes() == codes


def test_other_markdown_leaves_out_what_is_ignored_excluded_or_another_sites(repo):
    names = ["README.md", "out/a.md", "old/a.md", "docs/draft.md", "demo/docs/a.md", "demo/b.md", "theirs/a.md"]
    repo.write(dict.fromkeys(names, CITED) | {".gitignore": "out"})
    repo.write({"demo/mkdocs.yml": "plugins: [{hearsay: {library: [../theirs]}}]"})
    (repo.root / "link.md").symlink_to("README.md")
    repo.configure({"draft_docs": "draft.md"}, exclude=["old"]).commit()
    assert checked(repo) == ["README.md"]


@pytest.mark.parametrize("entry", ["gone", "gone.md", "gone/**/*.md"])
def test_a_library_entry_that_is_gone_is_a_finding(repo, entry):
    repo.write({"docs/index.md": CITED, ".gitignore": "made/"}).configure(library=["made", entry]).commit()
    (finding,) = repo.check()["findings"]
    assert (finding["code"], finding["path"]) == ("bad-page", "mkdocs.yml")
    assert entry in repo.read("mkdocs.yml").splitlines()[finding["line"] - 1]


@pytest.mark.parametrize(
    ("settings", "pages"),
    [
        ({"library": ["r/**/*.md"]}, ["r/a.md", "r/b/a.md"]),
        ({"library": ["r/*.md"]}, ["r/a.md"]),
        ({"library": ["r/*"]}, ["r/a.md", "r/b/a.md"]),
        ({"library": ["*.md"]}, ["a.md", "r/a.md", "r/b/a.md"]),
        ({"library": ["./*.md"]}, ["a.md"]),
        ({"library": ["r"], "exclude": ["r/**/a.md"]}, []),
        ({"library": ["r", "a.md"], "exclude": ["r/a*.md"]}, ["a.md"]),
    ],
)
def test_globs(repo, settings, pages):
    repo.write(dict.fromkeys(["a.md", "r/a.md", "r/b/a.md"], "x")).configure(**settings).commit()
    assert open_project(str(repo.root / "mkdocs.yml")).library_pages() == pages


@pytest.mark.parametrize(
    "files",
    [
        {"properdocs.yml": REQUIRING},
        {"properdocs.yml": REQUIRING, "mkdocs.yml": "site_name: T"},
        {"properdocs.yml": "INHERIT: mkdocs.yml", "mkdocs.yml": REQUIRING},
        {"mkdocs.yml": "plugins: {material/group: {enabled: true, plugins: {hearsay: {require: docs}}}}"},
        {"mkdocs.yml": "plugins: [{group: {enabled: !ENV UNSET_HERE, plugins: [{hearsay: {require: docs}}]}}]"},
        {"mkdocs.yml": "plugins: [{group: {plugins: [hearsay]}}, {hearsay: {require: docs}}]"},
        {"a/web/mkdocs.yml": REQUIRING.replace("[docs]", "[../../docs]"), "b/mkdocs.yml": "site_name: T"},
    ],
)
def test_the_settings_are_found(repo, files):
    repo.write({"docs/a.md": UNCITED, **files}).commit()
    assert repo.codes() == Repo(repo.root / "docs").codes() == ["uncited"]


@pytest.mark.parametrize("names", [("mkdocs.yml", "properdocs.yml"), ("a/mkdocs.yml", "b/mkdocs.yml")])
def test_several_candidates_are_named(repo, names):
    repo.write({names[0]: "plugins: [hearsay]", names[1]: "plugins: [{hearsay: {lang: vi}}]", "a.md": CITED}).commit()
    run = repo.run("check")
    assert (run.code, ", ".join(names) in run.err) == (2, True)
    assert repo.run("check", "-f", names[1]).code == 0


def test_a_plugin_that_is_enabled_twice_is_refused(repo):
    repo.write({"mkdocs.yml": "plugins:\n- hearsay\n- group: {enabled: true, plugins: [hearsay]}\n"})
    assert "mkdocs.yml:3:" in repo.run("check").err


def test_a_long_table_comment_or_a_python_name_makes_other_markdown_checked(repo):
    table = "<!-- hearsay\ncells: m.json#/{row}\n-->\n| Key | Value |\n|---|---|\n| n | 7 |\n"
    repo.write({"m.json": '{"n": 5}', "c.py": "N = 5\n", "a.md": table, "b.md": "[7](c.py#N)"}).configure()
    assert repo.codes() == ["drift", "drift"]
