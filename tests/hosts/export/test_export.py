import json
import re

import pytest
import yaml

from tests.hosts.export.exports import exported, zensical_build
from tests.hosts.mkdocs.sites import MATERIAL, built

STUDY = {
    "reports/m.json": '{"eer": 0.25, "other": "zqmarker"}',
    "reports/a.md": "# A\n\nThe EER is [0.25](m.json#/eer).\n",
}
LINKED = {
    "docs/index.md": "# Home\n\n[guide](guide/first%20steps.md#part) [a](../reports/a.md) ![p](guide/p.svg)\n",
    "docs/guide/README.md": "# Guide\n\n[home](../index.md) [data](data.txt)\n",
    "docs/guide/first steps.md": (
        "# First $x^2$\n\n## Part\n\n[0.25](/reports/m.json#/eer) [up](README.md) [here](#part) ![p](p.svg)\n"
        "![q](../../reports/q.svg) <img src=\"../p.svg\"> <a href='../data.txt'>raw</a> [notes](/notes/n.md#L1)\n\n"
        '```html\n<a href="../x">\tx</a>\n```\n'
    ),
    "docs/guide/old.markdown": "# Old\n",
    "docs/guide/p.svg": "<svg/>",
    "docs/guide/data.txt": "x",
    "notes/n.md": "note\n",
    "reports/q.svg": "<svg/>",
    "reports/deep/b.md": "# B\n\n![q](../q.svg) [a](../a.md) [guide](/docs/guide/README.md) drift\n",
    "templates/t.md": "# T\n",
    "glossary/terms.yml": "drift: A change.\n",
}


def sidebar(site):
    links = site.page("index.html").select(".md-nav--primary a.md-nav__link:not([href^='#'])")
    return [link.text.strip() for link in links]


@pytest.mark.parametrize("use_directory_urls", [True, False])
def test_pages_have_the_text_and_links_that_mkdocs_gives_them(repo, use_directory_urls):
    config = {**MATERIAL, "use_directory_urls": use_directory_urls}
    repo.write(STUDY | LINKED).configure(config, library=["reports", "templates"], publish=["notes/n.md"]).commit()
    theirs, ours = built(repo), exported(repo)
    pages = {name for name in theirs.files() if name.endswith(".html")} - {"404.html"}
    assert pages == {name for name in ours.files() if name.endswith(".html")} - {"404.html"}
    for name in pages:
        assert ours.article(name).text.split() == theirs.article(name).text.split()
        assert ours.targets(name) == theirs.targets(name), name
    assert sidebar(ours) == sidebar(theirs)
    assert ours.dead_links() == ([] if use_directory_urls else theirs.dead_links())


def test_the_authors_navigation_and_theme_are_kept(repo):
    nav = [{"Start": "index.md"}, {"Work": "../reports"}, {"Gone": ["hidden.md"]}, {"Web": "https://example.org/a.md"}]
    theme = {"name": "material", "custom_dir": "own", "palette": {"primary": "teal"}}
    banner = '{% extends "base.html" %}{% block announce %}Our banner{% endblock %}'
    repo.write(STUDY | {"docs/hidden.md": "# H\n", "own/main.html": banner})
    site = exported(repo.configure({"nav": nav, "theme": theme}, exclude=["docs/hidden.md"]))
    assert sidebar(site) == ["Start", "Work", "A", "Web", "Evidence"]
    assert "Gone" not in repo.read("out/mkdocs.yml")
    assert "Our banner" in site.page().text
    assert site.page().body["data-md-color-primary"] == "teal"


def test_of_custom_dir_only_the_theme_is_exported(repo):
    theme = {"name": "material", "custom_dir": "own", "icon": {"logo": "ours/mark"}}
    unused = dict.fromkeys(["own/.env", "own/.git-notes/a.txt", "own/hooks/a.py", "own/README.md"], "zqmarker")
    unused |= {"own/ignored.txt": "zqmarker", "docs/ignored.js": "zqmarker", ".gitignore": "ignored.*\nextra.css"}
    repo.write(STUDY | unused | {"own/.icons/ours/mark.svg": '<svg id="mark"></svg>', "own/extra.css": "a {}"})
    site = exported(repo.configure({"theme": theme, "extra_css": ["extra.css"]}))
    assert site.page().select("svg#mark")
    assert "extra.css" in site.files()
    assert [
        file for file in (repo.root / "out").rglob("*") if file.is_file() and b"zqmarker" in file.read_bytes()
    ] == []


def test_of_ignored_files_the_export_publishes_what_the_build_does(repo, monkeypatch):
    monkeypatch.setenv("STYLE", "made/env.css")
    # The first two take the place of Material's own files.
    shown = ["own/assets/javascripts/lunr/tinyseg.js", "docs/assets/javascripts/lunr/wordcut.js", "docs/made/env.css"]
    hidden = ["own/made/keys.js", "own/made/notes.html", "own/README.txt", "own/locales/a.po", "docs/made/old.css"]
    repo.write(STUDY | dict.fromkeys(shown + hidden, "zqmarker") | {".gitignore": "made/\nlunr/", "own/a.txt": "x"})
    repo.configure({"theme": {"name": "material", "font": False, "custom_dir": "own"}})
    repo.write({"mkdocs.yml": repo.read("mkdocs.yml") + "extra_css: [!ENV STYLE]\n"}).commit()
    for site in built(repo), exported(repo):
        published = {name for name, data in site.files().items() if b"zqmarker" in data}
        assert published == {path.partition("/")[2] for path in shown}


def test_a_blogs_drafts_are_not_exported(repo):
    post = "---\ndate: {}\n{}\n---\n# {}\n".format
    posts = {
        "open.md": post("2020-01-02", "", "Open"),
        "draft.md": post("2020-01-02", "draft: true", "zqmarker"),
        "later.md": post("{created: 2999-01-02}", "", "zqmarker"),
        "early.md": post("2999-01-02", "draft: false", "Early"),
        "held/.meta.yml": "draft: true",
        "held/a.md": post("2020-01-02", "", "zqmarker"),
    }
    repo.write(STUDY | {f"docs/news/posts/{name}": text for name, text in posts.items()})
    blog = {"blog_dir": "news", "draft_if_future_date": True}
    site = exported(repo.configure({"plugins": ["meta", {"blog": blog}, "hearsay"]}))
    assert [name.split("/")[2] for name in site.files() if name.startswith("news/posts/")] == ["early", "open"]
    assert not [name for name, data in site.files().items() if b"zqmarker" in data]


def test_nothing_private_is_in_the_export(repo):
    private = ["docs/ignored.md", "docs/ignored.csv", "docs/excluded.md", "docs/excluded.csv", "docs/draft.md"]
    private += ["docs/draft.csv", "docs/.env", "reports/ignored.md", "reports/excluded.md", "notes/n.md"]
    repo.write(STUDY | dict.fromkeys([*private, "reports/ignored.svg"], "zqmarker"))
    repo.write({".gitignore": "ignored.*", "reports/b.md": "# B\n\n<!-- zqmarker -->\n\n![alt](ignored.svg)\n"})
    repo.configure({"draft_docs": "draft.*"}, exclude=["excluded.*"], values={"zqmarker": 1}).commit()
    exported(repo)
    secrets = re.compile(f"zqmarker|{re.escape(str(repo.root))}".encode())
    files = [file for file in (repo.root / "out").rglob("*") if file.is_file() and ".cache" not in file.parts]
    assert [file for file in files if secrets.search(file.read_bytes())] == []
    assert "The EER is" in (index := repo.read("out/site/search.json"))
    assert "m.json" not in index


def test_titles_stay_text(repo):
    hostile = "<img src=x onerror=alert(1)>"
    page = f"---\ntitle: {json.dumps(hostile)}\ndescription: '\"><img src=x onerror=alert(2)>'\n---\n## `{hostile}`\n"
    site = exported(
        repo.write({"reports/a.md": page, f"reports/{hostile}/b.md": "b", "docs/c.md": f"# `{hostile}`"}).configure()
    )
    assert not [name for name in site.files() if name.endswith(".html") and site.page(name).select("[onerror]")]
    assert site.article("reports/a/").h1.text == hostile


@pytest.mark.parametrize(
    "files",
    [
        {"reports/m.json": '{"eer": 0.31}'},
        {"notes/unpublished.md": "[0.99](/reports/m.json#/eer)"},
        {"docs/index.md": '--8<-- "part.txt"\n', "part.txt": "[0.99](/reports/m.json#/eer)"},
        {"docs/index.md": "[{{ eer }}](/reports/m.json#/eer)"},
        {"docs/index.md": "[0.25{{ 'e' ~ 'x' | length }}](/reports/m.json#/eer)"},
        {"docs/index.md": '<a href="../reports/m.json#/eer">{{ eer }}</a>'},
    ],
    ids=["drift", "unpublished", "snippet", "macro", "macro beside a checked figure", "macro in HTML"],
)
def test_nothing_is_written_unless_all_holds(repo, files):
    config = {"markdown_extensions": ["pymdownx.snippets"], "plugins": ["macros", "hearsay"], "extra": {"eer": 0.99}}
    repo.write(STUDY).configure(config)
    assert repo.run("export", "earlier").code == 0
    earlier = repo.read("earlier/docs/reports/a.md")
    repo.write(files)
    assert [repo.run("export", folder).code for folder in ("earlier", "new/out")] == [1, 1]
    assert repo.read("earlier/docs/reports/a.md") == earlier
    assert not (repo.root / "new").exists()


def test_strict_stops_at_a_warning(repo):
    repo.write(STUDY | {"docs/index.md": "[gone](gone.md)"}).configure()
    assert (repo.run("export", "--strict", "out").code, repo.run("export", "out").code) == (1, 0)
    assert repo.configure({"strict": True}).run("export", "out").code == 1


def test_settings_in_a_subfolder_may_name_folders_outside_it(repo):
    settings = "site_name: T\ndocs_dir: ../docs\nsite_dir: ../public\nplugins: [{hearsay: {library: [../reports]}}]\n"
    repo.write(STUDY | {"docs/index.md": "# Home\n\n[a](../reports/a.md)", "web/mkdocs.yml": settings}).commit()
    assert exported(repo).targets("index.html") == ["http://site.invalid/reports/a/"]


@pytest.mark.parametrize("folder", [".", "..", "reports", "reports/m.json", "docs/out", "link"])
def test_a_folder_of_the_users_is_refused(repo, folder):
    (repo.write(STUDY).configure().root / "link").symlink_to("reports")
    before = sorted(repo.root.rglob("*"))
    assert repo.run("export", folder).code == 2
    assert sorted(repo.root.rglob("*")) == before


@pytest.mark.parametrize("has_git", [True, False])
def test_an_export_is_replaced_whole_and_ignores_itself(repo, has_git):
    repo.write(STUDY | {"reports/old.md": "# Old\n"}).configure(library=["."])
    if has_git:
        repo.commit()
    exported(repo)
    assert not has_git or "out" not in repo.git("status", "--porcelain")
    (repo.root / "reports/old.md").unlink()
    assert [name for name in exported(repo).files() if "old" in name or "out/" in name] == []
    assert (repo.statuses(), repo.codes()) == (["read"], [])


def test_plugins_that_have_no_part_are_named(repo):
    run = repo.write(STUDY).configure({"plugins": ["search", "blog", "hearsay"]}).run("export", "out")
    assert "goes without blog" in run.out
    assert yaml.safe_load(repo.read("out/mkdocs.yml"))["plugins"] == [{"search": {}}]


@pytest.mark.parametrize("settings", ["x: !relative $config_dir", "markdown_extensions: [absent]", "nav: 3"])
def test_settings_that_zensical_cannot_use_are_an_error(repo, settings):
    repo.write(STUDY | {"docs/index.md": "# H\n", "mkdocs.yml": f"site_name: T\nplugins: [hearsay]\n{settings}\n"})
    assert (repo.run("export", "out").code, (repo.root / "out").exists()) == (2, False)


def test_the_guard_stops_zensical_and_neither_host_that_checks(repo):
    repo.write(STUDY | {"docs/index.md": "# Home\n"}).configure()
    assert zensical_build(repo.root).is_ok  # and its cache is now warm
    assert repo.build("--strict").err.count("Run `hearsay init`") == 1
    repo.run("init")
    site = zensical_build(repo.root)
    assert (site.is_ok, "hearsay export" in site.log, "Traceback" in site.log) == (False, True, False), site.log
    run = repo.build("--strict")
    assert (run.code, "hearsay init" in run.err) == (0, False)
    assert "0.25" in exported(repo).article("reports/a/").text
