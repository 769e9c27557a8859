import pytest

from hearsay.hosts.outline import MOST_PAGES_IN_SIDEBAR
from tests.hosts.mkdocs.sites import MATERIAL, built

FILES = {"reports/a.md": "# A\n[1](m.json#/n)", "reports/b.md": "# B", "reports/m.json": '{"n": 1}', "README.md": "# R"}


def outline(items):
    def entry(item):
        below = item.select_one(":scope > nav:not(.md-nav--secondary) > ul")
        title = item.select_one(".md-ellipsis").text.strip()
        return {title: outline(below)} if below else title

    return [entry(item) for item in items.find_all("li", recursive=False)]


def sidebar(site, url=""):
    return outline(site.page(url).select_one(".md-nav--primary > ul"))


@pytest.mark.parametrize(
    ("nav", "expected"),
    [
        (None, ["Home", {"Reports": ["Reports", "A", "B"]}, "R", "Evidence"]),
        (["index.md"], ["Home", {"Reports": ["Reports", "A", "B"]}, "R", "Evidence"]),
        (
            [{"Work": "reports/"}, {"Proof": "evidence/"}, {"About": "README.md"}, "index.md"],
            [{"Work": ["Work", "A", "B"]}, "Proof", "About", "Home"],
        ),
        (["index.md", {"Best": "../reports/b.md"}], ["Home", "Best", {"Reports": ["Reports", "A"]}, "R", "Evidence"]),
        (["index.md", {"S": ["reports/a.md", "reports/b.md"]}], ["Home", {"S": ["A", "B"]}, "R", "Evidence"]),
        (["index.md", {"S": ["reports/index.md", "reports/b.md"]}], ["Home", {"S": ["Reports", "B"]}, "R", "Evidence"]),
    ],
)
def test_the_library_has_a_place(repo, nav, expected):
    config = MATERIAL | ({"nav": nav} if nav else {})
    site = built(repo.write(FILES).configure(config, library=["reports", "README.md"]))
    assert sidebar(site) == expected
    assert site.dead_links() == []


def test_a_large_collection_is_reached_through_its_index(repo):
    count = MOST_PAGES_IN_SIDEBAR + 1
    site = built(repo.write({f"reports/r{number}.md": f"# R{number}" for number in range(count)}).configure(MATERIAL))
    assert sidebar(site, "reports/r3/") == ["Home", "Reports"]
    assert len(site.article("reports/").select(".hs-index a")) == count
