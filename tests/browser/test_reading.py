"""Tables, backlinks and print, as a reader meets them."""

import json

import pytest
from playwright.sync_api import expect

LAYERS = range(1, 14)


def table(rows):
    lines = [f"| {' | '.join(map(str, row))} |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


def sweep(columns, rows):
    return table([["Model", *(f"L{n}" for n in columns)], *([f"m{row}", *["0.294"] * len(columns)] for row in rows)])


MIXED = [
    ["Run", "Time", "Gain"],
    ["b10", "1.5 s", "−0.2"],
    ["", "900 ms", "–"],
    ["b9", "2 min", "1,200"],
    ["a", "3 s", "+0.03"],
    ["Total", "1 ms", "0"],
]
FILLER = "\n\nFiller.\n" * 40
FILES = {
    "README.md": "# Study\n\nA [0.5](m.json#/a) share of misses.\n\n## More\n\nText.",
    "m.json": json.dumps({"a": 0.5, "b": 0.25, "by": {str(n): n / 100 for n in range(25)}}),
    "glossary/terms.yml": "miss: A fake that is let through.\nEER: The equal error rate.",
    "docs/index.md": "---\noverview: true\n---\n",
    "docs/tabs.md": (
        f"# Tabs\n\n```mermaid\nflowchart TD\n{' --> '.join('ABCDEFGHIJKL')}\n```\n\n"
        f'=== "One"\n\n    Nothing.\n\n=== "Two"\n\n    It is [0.25](/m.json#/b).\n{FILLER}\nA miss.{FILLER}'
    ),
    "docs/plain.md": "# Plain\n\n" + sweep(range(7), range(2)),
    "reports/2026-01-02_layers.md": f"# {'A long title ' * 12}\n\nA sweep.\n\n## Sweep\n\n{sweep(LAYERS, range(3))}",
    "reports/wide.md": f"# Wide\n\n{sweep(range(30), range(60))}\n\n<details><summary>A</summary><b>In</b></details>",
    "reports/mixed.md": f"# The EER\n\n{table(MIXED)}",
    "reports/chart.md": "# Chart\n\n```chart\nkind: line\nseries: {Cost: /m.json#/by/*}\n```",
    **{f"reports/many/{n}.md": f"# Note {n}\n\nA miss." for n in range(33)},
}
EXTENSIONS = ["pymdownx.superfences", {"pymdownx.tabbed": {"alternate_style": True}}]
IS_CLIPPED = """cell => {
    const box = cell.getBoundingClientRect();
    for (let node = cell.parentElement; node.closest("article"); node = node.parentElement) {
        const { right, bottom } = node.getBoundingClientRect();
        const clips = getComputedStyle(node).overflow !== "visible" || node.matches("article");
        if (clips && (box.right > right + 1 || box.bottom > bottom + 1)) return true;
    }
    return !cell.checkVisibility();
}"""


@pytest.fixture(scope="module")
def site(publish):
    return publish(FILES, {"markdown_extensions": EXTENSIONS}, library=["README.md", "reports"])


def test_thirteen_layers_fit_a_desktop_and_a_long_title_takes_two_lines(site, visit):
    page = visit(site + "reports/2026-01-02_layers/")
    expect(page.locator(".hs-table")).to_contain_class("hs-fits")
    expect(page.locator(".hs-results th").last).to_be_in_viewport(ratio=1)
    page.goto(site + "reports/")
    long, short = (page.locator(".md-nav--primary a", has_text=text).bounding_box() for text in ("A long", "Wide"))
    assert long["height"] == pytest.approx(2 * short["height"], abs=1)


@pytest.mark.parametrize("width", [390, 1280])
def test_a_large_table_shows_that_it_scrolls_and_keeps_its_labels(site, visit, width):
    page = visit(site + "reports/wide/", width=width)
    frame = page.locator(".hs-table")
    expect(frame).to_contain_class("hs-more-after hs-more-below")
    page.locator(".hs-table__view").evaluate("view => view.scrollTo(1e4, 1e4)")
    expect(frame).not_to_contain_class("hs-more-after")
    for cell in (frame.locator("th").last, frame.get_by_text("m59"), frame.locator("td").last):
        expect(cell).to_be_in_viewport(ratio=0.9)
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_table_sorts_by_click_and_by_key(site, visit):
    page = visit(site + "reports/mixed/")

    def column(number):
        return page.locator(f".hs-results td:nth-child({number})").all_inner_texts()

    expect(page.get_by_role("button", name="Time")).to_be_visible()
    page.locator("th", has_text="Time").click()
    assert column(2) == ["900 ms", "1.5 s", "3 s", "2 min", "1 ms"]
    assert page.locator(".hs-results td").first.evaluate("td => getComputedStyle(td, '::before').content") == '"b10"'
    page.get_by_role("button", name="Gain").press("Enter")
    assert column(3) == ["−0.2", "+0.03", "1,200", "–", "0"]
    page.keyboard.press("Space")
    assert column(3) == ["1,200", "+0.03", "−0.2", "–", "0"]
    expect(page.locator("th[aria-sort=descending]")).to_have_text("Gain")
    page.keyboard.press("Enter")
    assert column(3) == [row[2] for row in MIXED[1:]]
    page.get_by_role("button", name="Run").click()
    assert column(1) == ["a", "b9", "b10", "", "Total"]


def test_a_backlink_opens_its_tab_and_its_card_follows_the_figure(site, visit):
    page = visit(site + "evidence/~root/")
    page.get_by_role("link", name="0.25 in Tabs").click()
    page.wait_for_function("document.querySelector('.hs-diagram')?.offsetHeight > 800")
    figure, card = page.locator("a.hs-figure"), page.locator(".hs-card:popover-open")
    expect(figure).to_be_in_viewport()
    expect(card).to_be_in_viewport(ratio=1)
    assert 0 < card.bounding_box()["y"] - figure.bounding_box()["y"] < 40


def test_used_in_lands_on_the_use_and_counts_each_page_once(site, visit):
    page = visit(site + "glossary/")
    page.wait_for_load_state("networkidle")
    eer, miss = page.locator(".hs-uses").all()
    expect(eer.get_by_role("link")).to_have_attribute("href", "../reports/mixed/#the-eer")
    miss.get_by_text("30 more").click()  # 33 notes, the README, the home page and the tabs, less 6 in sight
    expect(miss.get_by_role("link")).to_have_count(36)
    assert all(link.get_attribute("href").endswith("#hs-use-miss") for link in miss.get_by_role("link").all())
    miss.get_by_role("link", name="Tabs").click()
    expect(page.locator("a.hs-term")).to_be_in_viewport()


@pytest.mark.parametrize("has_scripts", [True, False])
def test_print_clips_no_table_and_opens_folds(site, visit, has_scripts):
    page = visit(site, width=700, java_script_enabled=has_scripts)
    page.emulate_media(media="print")
    last_parts = [
        ("reports/wide/", ".hs-results td"),
        ("reports/wide/", "details b"),
        ("reports/chart/", ".hs-chart-table td"),
        ("plain/", "td"),
    ]
    for url, selector in last_parts:
        page.goto(site + url)
        assert not page.locator("article").locator(selector).last.evaluate(IS_CLIPPED), (url, selector)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [390, 1280])
def test_the_home_page_and_tables_pass_axe(site, visit, violations, scheme, width):
    page = visit(site, width=width, color_scheme=scheme)
    for url in ("", "reports/mixed/", "reports/2026-01-02_layers/"):
        page.goto(site + url, wait_until="networkidle")
        assert page.evaluate("document.documentElement.scrollWidth") <= width, url
        assert violations(page) == [], url
