"""Hearsay beside the plugins that sites use, listed before and after each, under `strict`."""

import json

import pytest

from tests.hosts.mkdocs.sites import MATERIAL, build, built

FIGURE = "[0.25](/reports/m.json#/eer)"
FILES = {
    "reports/m.json": '{"eer": 0.25}',
    "reports/a.md": f"# Report\n\nThe EER is {FIGURE}, as [the home page](../docs/index.md) says. ![plot](f.svg)\n",
    "reports/f.svg": "<svg/>",
    "docs/index.md": f"# Home\n\nThe EER is {FIGURE}, from [the report](../reports/a.md). $x$\n",
}


@pytest.fixture(params=["hearsay first", "hearsay last"])
def beside(request, repo, monkeypatch):
    """Lays out the project with another plugin."""
    monkeypatch.chdir(repo.root)

    def lay_out(plugin, files=None, **mkdocs):
        pair = ["hearsay", plugin] if request.param == "hearsay first" else [plugin, "hearsay"]
        settings = {**MATERIAL, "site_url": "https://example.org/", "plugins": ["search", *pair], **mkdocs}
        return repo.write(FILES | (files or {})).configure(settings)

    return lay_out


def whole(repo):
    """The built site, in which hearsay's own work must be intact."""
    site = built(repo)
    for url in ("", "reports/a/"):
        (figure,) = site.article(url).select("a.hs-figure")
        assert figure.text == "0.25"
        assert site.follow(url, figure)[1]
    assert site.follow("", site.article().find("a", string="the report"))[0] == "reports/a/"
    assert sidebar(site).count("Report") == 1
    return site


def sidebar(site):
    return [link.text.strip() for link in site.page().select(".md-nav--primary a.md-nav__link")]


def notebook(markdown):
    cell = {"cell_type": "markdown", "id": "a", "metadata": {}, "source": markdown}
    return json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 5})


def test_minify(beside):
    whole(beside({"minify": {"minify_html": True}}))


@pytest.mark.parametrize(
    ("structure", "files"),
    [
        ("suffix", {"docs/index.vi.md": "# Nhà\n\n[0.25](/reports/m.json#/eer), [báo cáo](/reports/a.md), [p](p.md)"}),
        ("folder", {"docs/vi/index.md": "# Nhà\n\n[0.25](/reports/m.json#/eer), [báo cáo](/reports/a.md), [p](p.md)"}),
    ],
)
def test_static_i18n(beside, structure, files):
    languages = [{"locale": "en", "name": "English", "default": True}, {"locale": "vi", "name": "Tiếng Việt"}]
    english = "docs/en" if structure == "folder" else "docs"
    files = {**files, f"{english}/p.md": f"# P\n\n{FIGURE}", ".gitignore": "secret.md", f"{english}/secret.md": "# S"}
    repo = beside({"i18n": {"docs_structure": structure, "languages": languages}}, files)
    if structure == "folder":
        (repo.root / "docs/index.md").rename(repo.root / "docs/en/index.md")
        repo.write({name: repo.read(name).replace(*change) for name, change in MOVED_HOME.items()})
    site = whole(repo)
    assert site.follow("vi/", site.article("vi/").find("a", string="báo cáo"))[0] == "vi/reports/a/"
    assert site.article("vi/p/").select_one("a.hs-figure")
    switch = [link["href"] for link in site.page("vi/reports/a/").select("a.md-select__link")]
    assert [site.follow("vi/reports/a/", {"href": href})[0] for href in switch] == ["reports/a/", "vi/reports/a/"]
    assert len(site.page("vi/").select("link[href*=hearsay]")) == len(site.page().select("link[href*=hearsay]"))
    assert site.dead_links() == []
    assert b"/vi/reports/a/" in site.files()["sitemap.xml"]
    assert not [name for name, data in site.files().items() if b"secret/" in data or "secret" in name]


MOVED_HOME = {"docs/en/index.md": ("../reports", "/reports"), "reports/a.md": ("docs/index", "docs/en/index")}


def test_section_index(beside):
    files = {"docs/guide/index.md": "# Start", "docs/guide/b.md": "# B"}
    nav = ["index.md", {"Guide": ["guide/index.md", "guide/b.md"]}]
    site = whole(beside("section-index", files, nav=nav))
    assert site.page().select_one(".md-nav--primary a[href='guide/']").text.strip() == "Guide"
    assert "B" in sidebar(site)


def test_redirects_to_a_library_page(beside):
    site = whole(beside({"redirects": {"redirect_maps": {"old.md": "reports/a.md"}}}))
    assert site.page("old/").a["href"] == "../reports/a/"


def test_macros(beside):
    files = {
        "docs/p.md": f"# P\n\n{{{{ name }}}} has {FIGURE} in [{{{{ name }}}}](../reports/a.md).",
        "reports/b.md": "{{ x",
    }
    site = whole(beside("macros", files, extra={"name": "Ada"}))
    assert site.article("p/").p.text == "Ada has 0.25 in Ada."
    assert site.article("reports/b/").p.text == "{{ x"


def test_a_citation_that_a_macro_writes_fails(beside):
    pages = [
        "[{{ eer }}](../reports/m.json#/eer)",
        "[0.25{{ digit }}](../reports/m.json#/eer)",
        "[{{ sign }}0.25](../reports/m.json#/eer)",
        "[{{ 0.25 * 2 }}](../reports/m.json#/eer)",
        "[0.99]({{ source }})",
        "{{ citation }}",
        '<a href="../reports/m.json#/eer">{{ eer }}</a>',
        "{{ tag }}",
    ]
    source = "../reports/m.json#/eer"
    extra = {"eer": 0.99, "digit": 9, "sign": "-", "source": source, "citation": f"[0.99]({source})"}
    extra["tag"] = f"<a class=x href='{source}'><b>0.99</b></a>"
    files = {f"docs/{number}.md": page for number, page in enumerate(pages)}
    log = build(beside("macros", files, extra=extra), strict=False).log
    assert [page for number, page in enumerate(pages) if f"docs/{number}.md:1:1: error[unscanned]" not in log] == []


def test_a_figure_that_a_macro_or_a_snippet_puts_in_a_bound_table_fails(beside):
    head = "<!-- hearsay\ncells: /reports/m.json#/{column}\nskip: [Year]\n-->\n| Run | eer | Year |\n|-|-|-|\n"
    sound = head + "| {{ name }} 2 | 0.25 | {{ year }} |\n| b | {{ name }} | |\n\n" + head.partition("-->")[2]
    sound += "| unbound | {{ eer }} | |\n"
    rows = [
        "| a | {{ eer }} | |",
        "| a | 0.25 | |\n| b | {{ same }} | |",
        "{% for run in 'ab' %}| {{ run }} | {{ eer }} | |\n{% endfor %}",
        '| a | 0.25 | |\n--8<-- "rows.txt"',
    ]
    settings = {"extra": {"name": "Ada", "year": 2021, "eer": 0.99, "same": 0.25}}
    settings["markdown_extensions"] = ["pymdownx.snippets"]
    assert len(whole(beside("macros", {"docs/p.md": sound}, **settings)).article("p/").select("a.hs-figure")) == 1
    files = {f"docs/{number}.md": head + row for number, row in enumerate(rows)} | {"rows.txt": "| b | 0.99 | |"}
    log = build(beside("macros", files, **settings), strict=False).log
    assert [row for number, row in enumerate(rows) if f"docs/{number}.md:5:1: error[unscanned]" not in log] == []


def test_jupyter(beside):
    plugin = {"mkdocs-jupyter": {"cache": False}}
    site = whole(beside(plugin, {"docs/n.ipynb": notebook("# Notes\n\nSee [step 2](#step-2) and `0.25`.")}))
    assert "See step 2" in site.article("n/").text
    log = build(beside(plugin, {"docs/n.ipynb": notebook("It is [0.99](../reports/m.json#/eer).")}), strict=False).log
    assert "docs/n.ipynb:1:1: error[unscanned] `0.99`" in log


def test_mkdocstrings(beside):
    code = 'def area():\n    """Gives [the area][shapes.area], as in [step 2](api.md#shapes.area)."""\n'
    files = {"src/shapes.py": code, "docs/api.md": f"# API\n\n{FIGURE}\n\n::: shapes.area\n"}
    files["docs/p.md"] = "[area](api.md#shapes.area) and [again][shapes.area]"
    repo = beside({"mkdocstrings": {"handlers": {"python": {"paths": ["src"]}}}}, files)
    site = whole(repo)
    assert [link["href"] for link in site.article("p/").select("p a")] == ["../api/#shapes.area"] * 2
    assert site.article("api/").select_one("a.hs-figure")
    assert repo.codes() == []
    log = build(
        repo.write({"src/shapes.py": 'def area():\n    """Is [0.99](/reports/m.json#/eer)."""\n'}), strict=False
    ).log
    assert "error[unscanned]" in log


def test_awesome_nav(beside):
    files = {"docs/.nav.yml": "nav: [z.md, index.md, '*']", "docs/z.md": "# Z", "docs/b.md": "# B"}
    site = whole(beside("awesome-nav", files))
    assert sidebar(site)[:3] == ["Z", "Home", "B"]
    assert sidebar(site).count("Evidence") == 1


@pytest.mark.parametrize("plugin", ["git-revision-date", "git-revision-date-localized"])
def test_git_revision_date(beside, monkeypatch, plugin):
    for name in ("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"):
        monkeypatch.setenv(name, "2019-06-15T12:00:00Z")
    repo = beside(plugin)
    repo.commit()
    site = whole(repo)
    for url in ("", "reports/a/"):
        assert "2019" in site.page(url).select_one(".md-source-file").text


def test_blog(beside):
    post = f"---\ndate: 2026-01-02\n---\n# Post\n\nIt is {FIGURE}, see [home](../../index.md).\n"
    site = whole(beside("blog", {"docs/blog/index.md": "# Blog", "docs/blog/posts/p.md": post}))
    assert site.page("blog/2026/01/02/post/").select_one("a.hs-figure").text == "0.25"
    assert site.dead_links() == []


def test_a_stale_figure_is_struck_out_in_the_previews_blog(beside):
    post = f"---\ndate: 2026-01-02\n---\n# Post\n\nIt is {FIGURE}, not [0.99](/reports/m.json#/eer).\n"
    repo = beside("blog", {"docs/blog/index.md": "# Blog", "docs/blog/posts/p.md": post})
    site = build(repo, command="serve", strict=False)
    assert [figure.text for figure in site.page("blog/").select("del.hs-failed")] == ["0.99"]


@pytest.mark.parametrize("command", ["build", "serve"])
def test_blog_posts_that_are_ignored_or_excluded_stay_out(repo, monkeypatch, command):
    monkeypatch.chdir(repo.root)
    post = "---\ndate: 2026-01-02\ncategories: [{0}]\ntags: [{0}]\n---\n# {0}\n\nAbout {0}.\n"
    posts = {"open": post.format("Open"), "ignored": post.format("zqone"), "excluded": post.format("zqtwo")}
    repo.write({f"docs/blog/posts/{name}.md": text for name, text in posts.items()})
    repo.write({**FILES, "docs/blog/index.md": "# Blog", ".gitignore": "ignored.md\n"})
    plugins = ["search", "blog", "tags", {"hearsay": {"exclude": ["docs/blog/posts/excluded.md"]}}]
    site = built(repo.configure({**MATERIAL, "plugins": plugins}), command=command)
    assert "About Open." in site.article("blog/").text
    assert [name for name, data in site.files().items() if b"zqone" in data or b"zqtwo" in data] == []


def test_tags(beside):
    files = {"docs/tags.md": "# Tags\n\n<!-- material/tags -->", "reports/b.md": "---\ntags: [speech]\n---\n# Tagged"}
    site = whole(beside("tags", files))
    assert site.follow("tags/", site.article("tags/").select_one("li a"))[0] == "reports/b/"
