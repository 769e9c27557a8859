"""Nothing of a source reaches the site beyond its cited values, and authors' text stays text."""

import json
import re

import pytest

from tests.hosts.mkdocs.sites import MATERIAL, build, built

WORD, NUMBER = "zqmarker", "86421357"
SOURCES = {
    "m.json": f'{{"a": 0.5, "{WORD}": {NUMBER}, "text": "{WORD}"}}',
    "m.jsonl": f'{{"a": 0.5, "{WORD}": {NUMBER}}}\n',
    "m.yml": f"a: 0.5 # {WORD}\n{WORD}: {NUMBER}\n",
    "m.toml": f"a = 0.5 # {WORD}\n{WORD} = {NUMBER}\n",
    "m.csv": f"k,a,{WORD}\nx,0.5,{NUMBER}\n{WORD},{NUMBER},1\n",
    "m.py": f"A = 0.5  # {WORD} {NUMBER}\n{WORD} = {NUMBER}\n",
    "m.log": f"{WORD} {NUMBER} loss 0.5\n",
    "m.md": f"# S\n{WORD} {NUMBER} and 0.5\n",
    "scores.csv": f"id,score,label\n{WORD}1,0.{NUMBER},a\n{WORD}2,0.1,b\n",
    "broken.json": f'{{"a": {WORD} {NUMBER}',
    "broken.yml": f"a: [{WORD}\n{NUMBER}: : *{WORD}",
    "broken.toml": f"a = {WORD} {NUMBER}",
    "broken.py": f"A = {WORD} {NUMBER}",
}
TARGETS = ["m.json#/a", "m.jsonl#/a", "m.yml#/a", "m.toml#/a", "m.csv#/k=x/a", "m.py#A", "m.log#/loss", "m.log#L1"]
TARGETS += ["m.md#s", "m.md#s/and", "m.json#L1", 'm.log#L1 "= last(x)"']
FAILING = [
    "m.json#/b",
    "m.json#/text",
    "m.json",
    "m.csv#/a",
    "m.csv#/k=y/a",
    "m.py#B",
    "m.log#/gain",
    "m.md#t",
    "m.log#L9",
]
FAILING += ["broken.json#/a", "broken.yml#/a", "broken.toml#/a", "broken.py#A"]
HOSTILE = "<img src=x onerror=alert(1)>\"'><script>alert(2)</script>"


@pytest.mark.parametrize("theme", [MATERIAL, {}], ids=["material", "plain"])
@pytest.mark.parametrize("command", ["build", "serve"])
def test_a_marker_beside_cited_values_is_nowhere_in_the_site(repo, command, theme):
    links = [f"[0.5](/data/{target})" for target in TARGETS] + ['[0%](# "= eer(s)")']
    if command == "serve":
        links += [f"[0.9](/data/{target})" for target in TARGETS + FAILING]
    page = "\n\n".join(["# T", *links, "[file](/data/m.json) `data/m.py:2`"])
    repo.write({f"data/{name}": text for name, text in SOURCES.items()}).write(
        {"reports/a.md": page, "docs/b.md": page}
    )
    scores = {"s": {"file": "data/scores.csv", "positive": "a", "higher": "positive"}}
    config = {**theme, "repo_url": "https://github.com/a/b", "plugins": ["search", {"hearsay": {"scores": scores}}]}
    repo.configure(config).commit()
    site = build(repo, command=command, strict=False)
    assert site.is_ok, site.log
    assert len(site.article("b/").select("a.hs-figure")) == len(links)
    secrets = re.compile(f"{WORD}|{NUMBER}|86,421,357|{re.escape(str(repo.root))}".encode())
    assert {name: found[0] for name, data in site.files().items() if (found := secrets.search(data))} == {}


def assert_inert(site):
    for name in site.files():
        if name.endswith(".html"):
            page = site.page(name)
            assert not page.select(
                "[onerror], [onclick], iframe, :is(article, [role=main]) :is(style, form, [style*=fixed])"
            ), name
            assert not [script for script in page.select("script") if "alert(" in script.text], name
            assert not [link for link in page.select("[href]") if "script:" in link["href"].lower()], name


def test_text_stays_text(repo):
    name = "<img src=x onerror=alert(1)>\"'"
    pointer = HOSTILE.replace("/", "~1").replace("=", "~2")
    escaped = re.sub(r"\W", lambda letter: f"%{ord(letter[0]):02X}", name)
    literal = re.sub(r"[<>]", r"\\\g<0>", HOSTILE)
    selector = re.sub(r"[^\w~]", lambda letter: f"%{ord(letter[0]):02X}", pointer)
    front = "".join(f"{key}: {json.dumps(HOSTILE)}\n" for key in ("title", "description", "author", "template", "icon"))
    page = (
        f"---\n{front}tags: [{json.dumps(HOSTILE)}]\n---\n{literal}\n\n## {literal}\n\n"
        f"[1](../{escaped}/{escaped}.json#/{selector}) [2 {literal}](gone.json#/{selector}) "
        """[28](# "= len('<img src=x onerror=alert(1)>')") [3](javascript:alert(1) "= 1 + 2")\n\n"""
        f"```try\n{HOSTILE}\n```\n"
    )
    files = {f"{name}/{name}.json": json.dumps({HOSTILE: 1}), "reports/a.md": page, f"reports/{name}/{name}.md": "x"}
    repo.write({**files, f"reports/{name}/b.md": f"# {literal}"}).configure(MATERIAL, publish=[name])
    site = build(repo, command="serve", strict=False)
    assert HOSTILE in site.article("reports/a/").select_one(".hs-card.hs-read").text.replace("~1", "/").replace(
        "~2", "="
    )
    assert site.article("reports/a/").h1.text == HOSTILE
    assert_inert(site)


def test_raw_html_in_the_library_is_cleaned(repo):
    page = (
        f"# T\n\n{HOSTILE}\n\n<iframe src=x></iframe><style>a{{}}</style><form><input type=text></form>\n\n"
        '<a href="javascript:alert(1)">a</a> [b](JaVaScript:alert(1)) '
        '<b onclick="alert(1)" style="position:fixed">c</b>\n'
        '<a class="hs-figure hs-read" href="hearsay:0000000000000000-0">forged</a> <p id="__config">d</p>\n\n'
        '<b title="<h2>x</h2> onclick=alert(1) ">e</b>\n\n'
        "<details><summary>Kept</summary>\n\n<kbd>K</kbd> <span data-no-terms>EER</span>\n\n"
        "</details>\n</div></article>"
    )
    site = built(repo.write({"reports/a.md": page}).configure(MATERIAL))
    article = site.article("reports/a/")
    assert_inert(site)
    assert not article.select(".hs-figure, #__config, input:not([type=checkbox]), [href^=hearsay]")
    assert article.select_one("details kbd + span[data-no-terms]")
    assert article.select_one("b[title]").attrs == {"title": "<h2>x</h2> onclick=alert(1) "}
    assert article.select_one(".hs-origin")


def test_markdown_that_git_ignores_is_not_published(repo):
    repo.write({"reports/a.md": "# A", "reports/notes.md": WORD, ".gitignore": "notes.md\n"}).configure().commit()
    assert not [name for name, data in built(repo).files().items() if WORD.encode() in data]


def test_an_ignored_page_in_docs_dir_is_published_only_on_request(repo):
    pages = {"docs/notes.md": WORD, "docs/made.md": "# Made", "docs/api/a.md": "# A", "shared/b.md": "# B"}
    repo.write({**pages, "docs/index.md": "[notes](notes.md)", ".gitignore": "notes.md\nmade.md\napi\nindex.md"})
    (repo.root / "docs/linked").symlink_to("../shared")
    repo.configure({"nav": ["index.md", {"More": ["made.md"]}]}, library=["docs/api"]).commit()
    files = built(repo).files()
    assert {"index.html", "made/index.html", "api/a/index.html", "linked/b/index.html"} <= files.keys()
    assert not [name for name, data in files.items() if WORD.encode() in data]


def test_a_docs_dir_that_is_generated_whole_is_published(repo):
    repo.write({"docs/a.md": "# A", ".gitignore": "docs/*\n"}).configure().commit()
    assert built(repo).article("a/").h1.text == "A"


def test_publish_leaves_out_ignored_files_and_links_to_them(repo):
    repo.write({"src/a.py": "A = 1", "src/.env": WORD, "src/blob.bin": b"\0\xff\x81\0\1" * 9, ".gitignore": ".env\n"})
    (repo.root / "src/link.txt").symlink_to(".env")
    repo.configure(publish=["src"]).commit()
    site = built(repo)
    assert [link.text for link in site.article("evidence/").select("#published + ul a")] == ["src/a.py"]
    assert not [name for name, data in site.files().items() if WORD.encode() in data]
