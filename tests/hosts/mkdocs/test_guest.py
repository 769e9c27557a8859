"""Adding the plugin changes nothing that was not asked for. The oracle is the same site without it."""

import pytest

from tests.hosts.mkdocs.sites import build, built

PAGE = r"""# Page

## Twice

## Twice

[](){ #spot }

[a](#twice_1) [b](p.md#spot) [c](sub/q.md#nowhere) [d](../other#o) [e](../other/) [f](/api/) [g](/other/) [h](..)
[i](sub/) [j](/feed.xml) [k](../src) [l](app.html#/route) [m](other.md?x=1) [n](/) ![o](/f.svg) ![p](f.svg)
[step 2](other.md#o)

Edit `.netrc`, `mkdocs.yml` or `src/train.py`, as of `COMMIT`. Water is $\ce{H2O}$, by

$$
\R \eqref{one}
$$
"""
FILES = {
    "docs/other.md": "# O",
    "docs/src.md": "# Source",
    "docs/sub/index.md": "# Sub",
    "docs/sub/q.md": "# Q\n\n[up](../) [top](../../) [file](../f.svg)",
    "docs/app.html": "<p>",
    "docs/f.svg": "<svg/>",
    "src/train.py": "RATE = 0.5\n",
    "tests/.netrc": "",
}
FORGE = {"repo_url": "https://github.com/team/study"}
ARITHMATEX = {"markdown_extensions": ["attr_list", {"pymdownx.arithmatex": {"generic": True}}]}
FIGURE = "[0.5](/src/train.py#RATE)"


def test_pages_are_as_without_the_plugin(repo):
    repo.write(FILES).write({"docs/p.md": PAGE.replace("COMMIT", repo.commit())})
    stock = built(repo.configure(FORGE | ARITHMATEX | {"plugins": []}), site_dir="stock")
    site = built(repo.configure(FORGE | ARITHMATEX))
    for url in ("p/", "sub/q/"):
        article = site.article(url)
        for anchor in article.select(".hs-anchor"):
            anchor.decompose()
        assert str(article) == str(stock.article(url))
    assert repo.codes() == ["nothing-checked"]


def test_a_dead_link_has_one_warning(repo):
    repo.write(FILES | {"docs/p.md": "[a](gone.md) [b](../src/gone.py) [c](/src/gone) [d](other.md#L9)"}).configure()
    log = build(repo).log
    assert [log.count(target) for target in ("link 'gone.md'", "`docs/gone.md`", "link '../src/gone.py'")] == [1, 0, 0]
    assert repo.codes() == ["dead-link"] * 3 + ["nothing-checked"]


def test_beside_arithmatex_checked_maths_is_still_checked_and_drawn(repo):
    maths = "$$\n% check: 0.5 = 1 / 2\nr = 0.5\n$$\n\nAnd $x$."
    site = built(repo.write({"docs/p.md": maths, "reports/a.md": "$x$"}).configure(ARITHMATEX))
    assert [len(site.article("p/").select(each)) for each in ("math", "a.hs-figure", ".arithmatex")] == [1, 1, 1]
    assert site.article("reports/a/").math
    assert repo.write({"docs/p.md": maths.replace("1 / 2", "1 / 4")}).codes() == ["drift"]


@pytest.mark.parametrize(
    ("path", "more", "linked"),
    [
        ("docs/p.md", "", ["train.py:1"]),
        ("docs/p.md", FIGURE, ["src/train.py", "train.py:1", "tests/.netrc"]),
        ("reports/p.md", "", ["train.py", "src/train.py", "train.py:1", "tests/.netrc", "test_a.py"]),
    ],
)
def test_which_code_spans_are_links(repo, path, more, linked):
    page = f"`train.py` `src/train.py` `train.py:1` `.netrc` `tests/.netrc` `test_a.py` `m.json:1` {more}"
    repo.write(FILES | {path: page, "tests/test_a.py": "", "src/fixtures/m.json": "1"}).configure(FORGE).commit()
    article = built(repo).article(path.removeprefix("docs/").replace(".md", "/"))
    assert [code.text for code in article.p.select("a:not(.hs-figure) > code")] == linked


@pytest.mark.parametrize("is_clone", [False, True])
def test_what_git_ignores_becomes_text(repo, is_clone):
    page = "[notes](ignored.md) [data](ignored.csv) [log](../ignored.log) ![A plot](../ignored.png)"
    names = ["docs/ignored.md", "docs/ignored.csv", "ignored.log", "ignored.png"]
    repo.write({"docs/p.md": page + " ![Own](ignored.svg)" * is_clone, ".gitignore": "ignored.*"})
    repo.write({} if is_clone else dict.fromkeys(names, "x")).configure(FORGE).commit()
    paragraph = built(repo).article("p/").p
    assert not paragraph.select("a, img")
    assert paragraph.text.split()[:4] == ["notes", "data", "log", "A"]


def test_a_missing_generated_page_that_nav_names_is_still_warned_of(repo):
    repo.write({"docs/index.md": "[cli](cli.md)", ".gitignore": "cli.md"}).configure({"nav": ["index.md", "cli.md"]})
    assert "contains a link 'cli.md'" in build(repo).log


def test_a_page_that_cites_is_warned_of_a_figure_in_a_link_between_pages(repo):
    repo.write(FILES | {"docs/p.md": f"{FIGURE} in [all 12 runs](other.md#o)"}).configure()
    assert repo.codes() == ["unchecked"]


def test_a_version_in_a_link_between_pages_is_no_citation(repo):
    links = "[Python 3.12](b.md#setup) [release 0.2](b.md#setup) [Qwen 81.3](b.md#setup) [pandas 0.76 s](b.md#setup)"
    repo.write({"docs/a.md": links, "docs/b.md": "# Setup\n\nIt took 0.76 s.\n"}).configure()
    assert [(each["text"], each["status"]) for each in repo.check()["citations"]] == [
        ("Qwen 81.3", "failed"),
        ("pandas 0.76 s", "quoted"),
    ]
