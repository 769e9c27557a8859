"""Library pages render as on GitHub."""

import pytest

from tests.hosts.mkdocs.sites import MATERIAL, build, built

SOURCE = {"reports/m.json": '{\n"a": 0.07168,\n"b": 0.25}'}
PNG = b"\x89PNG\r\n\x1a\n"


def article(repo, markdown, files=None, **settings):
    site = built(repo.write({**SOURCE, "reports/a.md": markdown, **(files or {})}).configure(**settings))
    assert site.dead_links() == []
    return site.article("reports/a/")


def test_githubs_blocks(repo):
    page = article(
        repo,
        "# T\nText\n- one\n  - nested\n- [x] done\n\nBefore\n| a | b |\n|---|--:|\n| 1 | 2 |\n\n"
        "> [!WARNING]\n> Mind ~~this~~.\n\nNote[^n] www.example.org\n\n[^n]: It is [0.07](m.json#/a).\n\n"
        "```python\nimport os\n```\n",
    )
    assert page.select_one("ul ul li").text == "nested"
    assert page.select_one("li input[checked][disabled]")
    assert page.select_one("td[align=right]").text == "2"
    assert page.select_one(".markdown-alert-warning del").text == "this"
    assert page.select_one(".footnotes a.hs-read").text == "0.07"
    assert page.select_one("a[href='http://www.example.org']")
    assert page.select_one(".highlight .kn").text == "import"
    assert "reports/a.md" in page.select_one(".hs-origin").text


@pytest.mark.parametrize(
    ("written", "shown"), [("Done 10:30:45 :tada:", "Done 10:30:45 🎉"), ("Split 1:100:1000", "Split 1:100:1000")]
)
def test_emoji_never_replace_figures(repo, written, shown):
    assert article(repo, written).p.text == shown


@pytest.mark.parametrize("tag", ["script", "style", "textarea", "title", "iframe", "svg", "template", "plaintext"])
def test_a_tag_that_prose_only_mentions_does_not_end_the_page(repo, tag):
    page = article(repo, f"Add a <{tag}> tag.\n\n## Cost\n\nIt is [0.07](m.json#/a). <script>hidden()</script>")
    assert [paragraph.text.strip() for paragraph in page.select("p")[:2]] == [f"Add a <{tag}> tag.", "It is 0.07."]


def test_a_readme_in_any_case_is_its_folders_page(repo):
    page = article(repo, "[runs](runs/Readme.md)", {"reports/runs/Readme.md": "# Runs", "reports/runs/b.md": "# B"})
    assert page.p.a["href"] == "../../reports/runs/"


def test_headings_have_githubs_anchors(repo):
    page = article(repo, "# T\n## Đổi corpus\n## 错误率\n## A & `b`\n## Same\n## Same\n## Cost [0.07](m.json#/a)\n")
    assert [h["id"] for h in page.select("h2")] == ["đổi-corpus", "错误率", "a--b", "same", "same-1", "cost-007"]
    assert page.select_one("h2 a.hs-figure").text == "0.07"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_bound_cells_are_figures_and_keep_their_own_links(repo, newline):
    table = "<!-- hearsay: m.json#/{row} -->\n| K | V |\n|---|---|\n| a | **7%** |\n| b | 0.25 ([why](b.md)) |\n"
    page = article(repo, f"\ufeff# T\n{table}".replace("\n", newline), {"reports/b.md": "# B\n"})
    first, second = page.select(".hs-results td:nth-child(2)")
    assert first.select_one("a.hs-read strong").text == "7%"
    assert [(link.text, link.get("class")) for link in second.select("a")] == [
        ("why", None),
        ("", ["hs-figure", "hs-read"]),
    ]
    assert "hearsay:" not in str(page)


def test_blocks_and_maths_stay_inside_their_lists_and_headings(repo):
    page = article(repo, "# T\n## Of $x^2$\n1. Item\n   ```math\n   a+b\n   ```\n   after\n2. Costs $0.70-$1.20\n")
    first, second = page.select("ol > li")
    assert first.math["display"] == "block"
    assert "after" in first.text
    assert second.text.strip() == "Costs $0.70-$1.20"
    assert page.select_one("h2#of-x2 math")


def test_links_lead_to_pages_folders_and_sections(repo):
    files = {
        "reports/sub/b c.md": "# B\n## Đổi\n",
        "reports/sub/d.md": "# D\n",
        "docs/story.md": "# S\n## Đổi corpus\n",
        "README.md": "# Read me\n",
        "train.py": "x = 1\n",
    }
    markdown = "[b](sub/b%20c.md#Đổi) [sub](sub/) [s](/docs/story.md#đổi-corpus) [r](../README.md) [t](../train.py)"
    site = built(repo.write({"reports/a.md": markdown, **files}).configure(library=["reports", "README.md"]))
    links = {link.text: site.follow("reports/a/", link) for link in site.article("reports/a/").select("p a")}
    assert {text: url for text, (url, _) in links.items()} == {
        "b": "reports/sub/b%20c/",
        "sub": "reports/sub/",
        "s": "story/",
        "r": "readme/",
    }
    assert links["b"][1].name == links["s"][1].parent.name == "h2"
    assert "train.py" not in site.files()


def test_only_embedded_images_that_git_keeps_are_copied(repo):
    (repo.root.parent / "outside.png").write_bytes(PNG + b"outside")
    files = {f"reports/{name}.png": PNG + name.encode() for name in ("shown", "raw", "linked", "unused", "ignored")}
    repo.write({**files, **SOURCE, ".gitignore": "ignored.png\nsite\n"})
    (repo.root / "reports/escape.png").symlink_to("../../outside.png")
    (repo.root / "reports/alias.png").symlink_to("ignored.png")
    images = "".join(
        f"![{name}]({name}) " for name in ("shown.png", "ignored.png", "escape.png", "alias.png", "m.json")
    )
    repo.write({"reports/a.md": f'{images}<img src="raw.png" width="9"> [l](linked.png)'}).configure().commit()
    site = build(repo, strict=False)
    assert {data[len(PNG) :] for name, data in site.files().items() if "hearsay/images" in name} == {b"shown", b"raw"}
    assert len(site.article("reports/a/").select("img")) == 2
    assert site.dead_links() == []


def test_an_index_lists_title_date_and_lead_newest_first(repo):
    files = {
        "reports/2026-01-05_first.md": "# First\n\nIt costs [0.07](m.json#/a).\n\nMore.",
        "reports/b.md": "---\ntitle: Second\ndate: 2026-03-01\n---\n![](https://example.org/badge.svg)\n\nLead *two*.",
        "reports/deep/no_title.md": "Plain.",
        "reports/README.md": "# Our reports\n\nIntro.",
    }
    index = built(repo.write({**SOURCE, **files}).configure()).article("reports/")
    assert index.h1.text == "Our reports"
    assert [(item.a.text, item.time and item.time.text, item.p.text) for item in index.select(".hs-index li")] == [
        ("Second", "2026-03-01", "Lead two."),
        ("First", "2026-01-05", "It costs 0.07."),
        ("No title", None, "Plain."),
    ]


def test_two_pages_with_one_url_are_an_error(repo):
    site = build(repo.write({"reports/a.md": "# A", "docs/reports/a/index.md": "# B"}).configure(), strict=False)
    assert not site.is_ok
    assert "reports/a.md:1:1: error[bad-page]" in site.log
    assert "docs/reports/a/index.md" in site.log


def test_generated_pages_give_way_to_the_authors(repo):
    files = {"docs/evidence.md": "# Mine", "docs/glossary.md": "# Mine too", "glossary/g.yml": "EER: A rate."}
    site = built(repo.write({**SOURCE, **files, "reports/a.md": "EER [0.07](m.json#/a)"}).configure())
    assert [site.article(url).h1.text for url in ("evidence/", "glossary/")] == ["Mine", "Mine too"]
    assert site.article("reports/a/").select_one(".hs-term")
    assert site.dead_links() == []


def test_settings_in_a_subfolder_and_urls_without_folders(repo):
    repo.write({**SOURCE, "reports/a.md": "[0.07](m.json#/a) [home](../web/docs/index.md)", "web/docs/index.md": "# H"})
    repo.write({"web/mkdocs.yml": "site_name: T\nuse_directory_urls: false\nplugins: [hearsay: {library: ../reports}]"})
    repo.commit()
    site = built(type(repo)(repo.root / "web"))
    assert site.follow("reports/a.html", site.article("reports/a.html").select_one(".hs-figure"))[1].name == "tbody"
    assert site.dead_links() == []


def test_a_pages_language_reaches_its_html(repo):
    files = {"reports/a.md": "---\nlang: vi\n---\n# A", "docs/b.md": "---\nlang: pt-BR\n---\n# B"}
    site = built(repo.write(files).configure(MATERIAL))
    pages = [site.page(url) for url in ("reports/a/", "b/", "")]
    assert [(page.html["lang"], page.article["lang"]) for page in pages] == [
        (lang, lang) for lang in ("vi", "pt-BR", "en")
    ]
