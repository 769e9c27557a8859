"""Pages in docs_dir keep Material's features, and their citations are checked and drawn."""

import pytest

from tests.hosts.mkdocs.sites import MATERIAL, build, built

SOURCE = {"out/m.json": '{\n"a": 0.07168,\n"b": 0.25}'}
EXTENSIONS = ["admonition", "attr_list", "footnotes", "md_in_html", "pymdownx.snippets", "pymdownx.superfences"]
CONFIG = {
    "markdown_extensions": [*EXTENSIONS, {"pymdownx.tabbed": {"alternate_style": True}}],
    "validation": dict.fromkeys(["anchors", "absolute_links", "unrecognized_links", "omitted_files"], "warn"),
}
FIGURE = "[0.07](../out/m.json#/a)"


def project(repo, markdown, files=None, mkdocs=None, **settings):
    return repo.write({**SOURCE, "docs/index.md": markdown, **(files or {})}).configure(
        CONFIG | (mkdocs or {}), **settings
    )


@pytest.mark.parametrize(
    ("markdown", "selector"),
    [
        (f"## Cost {FIGURE}", "h2#cost-007"),
        (f'!!! note "Cost {FIGURE}"\n\n    Body.', ".admonition-title"),
        ('!!! note "Cost [0.07](/out/m.json#/a "= x")"\n\n    Body.', ".admonition-title"),
        (f'=== "Tab"\n\n    Cost {FIGURE}.', ".tabbed-block"),
        (f"Note[^1].\n\n[^1]: Cost {FIGURE}.", ".footnote"),
        (f'<div class="grid" markdown>\nCost {FIGURE}.\n</div>', ".grid"),
        (f"{FIGURE}{{ .big }}", "p:has(.big)"),
        ("""Cost [0.07](# "= abs(at('/out/m.json#/a'))").""", "p"),
        ("Cost **[0.07][a]**.\r\n\r\n[a]: /out/m.json#/a", "strong"),
        ("Text\n<!-- hearsay: /out/m.json#/{row} -->\n| K | V |\n|---|---|\n| a | 0.07 |", "td:nth-child(2)"),
        (
            "!!! note\n\n    <!-- hearsay\n    cells: /out/m.json#/{row}\n    -->\n"
            "    | K | V |\n    |---|---|\n    | a | 0.07 |",
            ".admonition td:nth-child(2)",
        ),
    ],
)
def test_a_citation_is_drawn_in(repo, markdown, selector):
    site = built(project(repo, f"# Home\n\n{markdown}\n"))
    page = site.article()
    (figure,) = page.select(f"{selector} a.hs-figure")
    assert figure.text == "0.07"
    evidence = site.follow("", figure)[1]
    assert "out/m.json:2" in evidence.text if "at(" in markdown else evidence.td.text == "2"
    assert "hearsay:" not in str(page)


def test_titles_and_contents_hold_no_stand_in(repo):
    page = built(project(repo, f"# Cost {FIGURE} of $x$\n\n## Then $y^2$\n", mkdocs=MATERIAL)).page()
    assert page.select_one(".md-nav--primary a.md-nav__link").text.strip() == "Cost 0.07 of $x$"
    link = page.select_one(".md-sidebar--secondary a")
    assert link.text.strip() == "Then $y^2$"
    assert page.find(id=link["href"][1:]).math


def test_mkdocs_has_no_false_warning_about_links(repo):
    files = {
        "reports/a.md": "# A\n## Đổi\nIs 0.5.",
        "docs/b.md": "# B\n## Đổi corpus\n## X {#own}",
        "reports/f.svg": "<svg/>",
    }
    links = (
        "[a](../reports/a.md#đổi) [0.5](/reports/a.md#đổi) [r](../reports) [m](../out/m.json) ![f](../reports/f.svg)"
    )
    site = built(project(repo, f"# Đầu\n\n{links} [b](b.md#đổi-corpus) [o](b.md#own) [top](#đầu) `out/m.json`", files))
    assert [link.text for link in site.article().select("p:first-of-type > a")][:6] == [
        "a",
        "0.5",
        "r",
        "b",
        "o",
        "top",
    ]
    assert site.article().img
    assert site.dead_links() == []


@pytest.mark.parametrize(
    ("markdown", "snippet"),
    [
        ('--8<-- "SNIPPET"', FIGURE),
        ('--8<-- "SNIPPET"', '[better](# "= 1 < 2")'),
        ('--8<-- "SNIPPET"', "<!-- hearsay: /out/m.json#/{row} -->\n\n| K | V |\n|---|---|\n| a | 0.09 |"),
        ("[0.09](../out/my file.json#/a)", ""),
    ],
)
def test_a_citation_that_was_not_scanned_fails_the_build(repo, markdown, snippet):
    markdown = markdown.replace("SNIPPET", "part.txt")
    extensions = {"markdown_extensions": [{"pymdownx.snippets": {"base_path": [str(repo.root)]}}]}
    site = build(project(repo, f"# Home\n\n{markdown}\n", {"part.txt": snippet}, extensions), strict=False)
    assert not site.is_ok
    assert "docs/index.md:3:1: error[unscanned]" in site.log


def test_ordinary_links_in_a_snippet_pass(repo):
    extensions = {"markdown_extensions": [{"pymdownx.snippets": {"base_path": [str(repo.root)]}}]}
    snippet = '[line 2](../out/m.json#L2), [v1.2](https://example.org) and [0.07](../out/m.json#/a "link")'
    assert "line 2" in built(project(repo, '--8<-- "part.txt"', {"part.txt": snippet}, extensions)).article().text


def test_excluded_pages_are_not_published(repo):
    files = {"docs/drafts/x.md": "Secret [9](/out/m.json#/a)", "reports/drafts/y.md": "Secret", "reports/z.md": "Z"}
    site = built(project(repo, "# Home", files, {"plugins": ["search", {"hearsay": {"exclude": ["*/drafts"]}}]}))
    assert not [name for name, data in site.files().items() if b"Secret" in data or "drafts" in name]


def test_a_blog_shows_figures_in_its_posts_and_their_excerpts(repo):
    post = "---\ndate: 2026-01-02\n---\n# Post\n\nCost [0.07](/out/m.json#/a) of $x$, see [a](/reports/a.md).\n"
    files = {"docs/blog/index.md": "# Blog", "docs/blog/posts/p.md": post, "reports/a.md": "# A"}
    site = built(project(repo, "# Home", files, {**MATERIAL, "plugins": ["blog", "search", "hearsay"]}))
    assert site.page("blog/2026/01/02/post/").select_one("a.hs-figure").text == "0.07"
    excerpt = site.page("blog/").select_one(".md-post__content p")
    assert excerpt.math
    assert site.follow("blog/", excerpt.a)[1]["class"] == ["hs-figure", "hs-read"]
    assert site.dead_links() == []


def test_a_citation_in_a_page_that_a_hook_makes_fails_the_build(repo):
    hook = (
        "from mkdocs.structure.files import File\n"
        "def on_files(files, config):\n"
        "    files.append(File.generated(config, 'made.md', content='[0.09](/out/m.json#/a)'))\n"
    )
    site = build(project(repo, "# Home", {"hook.py": hook}, {"hooks": ["hook.py"]}), strict=False)
    assert not site.is_ok
    assert "docs/made.md:1:1: error[unscanned]" in site.log
