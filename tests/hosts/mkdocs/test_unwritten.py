"""The preview shows what `fix` would write: a placeholder's figure, and the rows and columns that a table lacks."""

import pytest
from bs4 import BeautifulSoup

from tests.hosts.mkdocs.sites import MATERIAL, Server, build

RUNS = {"runs/forest/m.json": '{"acc": 0.9612, "f1": 0.5}', "runs/svm/m.json": '{"acc": 0.75, "f1": 0.25}'}
COMMENT = "<!-- hearsay\ncells: /runs/{row}/m.json#/{column}\ncomplete: [rows, columns]\n-->\n"
TABLE = f"{COMMENT}| model | acc |\n|---|---|\n| forest | 0.96 |"
PAGES = pytest.mark.parametrize(("path", "url"), [("reports/a.md", "reports/a/"), ("docs/a.md", "a/")])


def preview(repo, path, text):
    repo.write({**RUNS, "docs/index.md": "# Home", path: text}).configure(MATERIAL)
    return build(repo, command="serve", strict=False)


def gaps(table):
    """The lines of each box that comes right after the table."""
    boxes, element = [], table.find_parent(class_="hs-table") or table
    while (element := element.find_next_sibling()) and element.get("class") == ["hs-gaps"]:
        boxes.append([[cell.text for cell in row.select("th, td")] for row in element.select("tr")])
    return boxes


@PAGES
def test_a_placeholder_shows_its_figure(repo, path, url):
    text = "# A\n\nIt is [?.?%](/runs/forest/m.json#/acc), not [0.1](/runs/svm/m.json#/f1) or [?](/none.json#/a)."
    article = preview(repo, path, text).article(url)
    assert [each.text for each in article.select("a.hs-unfilled > ins")] == ["96.1%"]
    assert [each.text for each in article.select("a.hs-failed")] == ["0.1", "?"]
    assert article.select_one(".hs-card.hs-unfilled b").text == "Not written yet"


@PAGES
@pytest.mark.parametrize("row", ["| svm | | |", "|svm|||", "| svm | ? | – |", "| svm | **?** | TODO |"])
def test_a_blank_cell_shows_its_figure(repo, path, url, row):
    text = f"# A\n\n{COMMENT}| model | acc | f1 |\n|---|---|---|\n| forest | 96.1% | 0.500 |\n{row}\n"
    label, *cells = preview(repo, path, text).article(url).select(".hs-results tr:last-child td")[-3:]
    assert [label.text, *(cell.select_one("a.hs-unfilled > ins").text for cell in cells)] == ["svm", "75.0%", "0.250"]


@PAGES
def test_a_row_that_stops_short_leaves_the_next_as_it_is(repo, path, url):
    text = f"# A\n\n{COMMENT}| model | acc | f1 |\n|---|---|---|\n| svm |\n| forest | 0.96 | 0.5 |\n"
    article = preview(repo, path, text).article(url)
    assert [cell.text for cell in article.select(".hs-results td")] == ["svm", "", "", "forest", "0.96", "0.5"]
    assert "it would be 0.75" in article.select_one(".hs-findings").text


def test_an_index_keeps_the_placeholder_of_a_lead(repo):
    site = preview(repo.write({"reports/b.md": "# B"}), "reports/a.md", "# A\n\nIt is [?.?%](/runs/svm/m.json#/acc).")
    assert "It is ?.?%." in site.article("reports/").text


@PAGES
@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        f"{TABLE}  \n\nAfter".replace("\n", "\r\n"),
        f"{TABLE}\n## After",
        f"> {TABLE}\n\nAfter".replace("\n", "\n> "),
        f"-   Item\n\n{TABLE}".replace("\n", "\n    ") + "\n\n-   After",
        f"{COMMENT}model | acc\n---|---\nforest | 0.96\n",
    ],
    ids=["at-the-end", "crlf", "before-heading", "quoted", "listed", "no-edges"],
)
def test_missing_rows_and_columns_stand_under_their_table(repo, path, url, text):
    article = preview(repo, path, f"# A\n\n{text}").article(url)
    table = article.select_one(".hs-results")
    assert [cell.text for cell in table.select("td")] == ["forest", "0.96"]
    assert gaps(table) == [[["model", "acc"], ["svm", "0.75"]], [["model", "f1"], ["forest", "0.5"]]]
    assert ("After" in article.text) == ("After" in text)


def test_a_new_run_comes_under_the_table_while_it_is_served(repo):
    page = f"# A\n\n{TABLE}\n| svm | 0.75 |".replace("[rows, columns]", "rows")
    repo.write({**RUNS, "docs/index.md": page, "reports/a.md": page, ".gitignore": "runs"}).configure(MATERIAL)
    with Server(repo.root) as server:
        assert "hs-gaps" not in server.get("")
        repo.write({"runs/<i>knn/m.json": '{"acc": 0.98412}'})
        for url in ("", "reports/a/"):
            server.wait_for(url, "hs-gaps")
            table = BeautifulSoup(server.get(url), "html.parser").select_one(".hs-results")
            assert gaps(table) == [[["model", "acc"], ["<i>knn", "0.9841"]]]
        (repo.root / "runs/<i>knn/m.json").unlink()
        server.wait_until(lambda: "hs-gaps" not in server.get("") + server.get("reports/a/"))
