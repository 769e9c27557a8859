"""Evidence cards and pages, by mouse, keyboard and touch."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import THEME

FILES = {
    "out/meta.json": json.dumps({"holdout": {"min_dcf": 0.07168, "eer": 0.0145}, "seeds": [0.1, 0.2, 0.3]}, indent=2),
    "src/metrics.py": '"""The costs."""\n\nC_FA = 4.0\n\n\ndef weight(p):\n    return C_FA * (1 - p) / p\n',
    "docs/index.md": (
        "# The study\n\nHoldout cost is [0.0717](/out/meta.json#/holdout/min_dcf), and one point of false alarms\n"
        'weighs [9.33](# "= fa_weight(brief)") points of misses. [The report](/reports/2026-03-01_probe.md) finds an\n'
        'error rate of [1.45%](/reports/2026-03-01_probe.md#result), over [3](# "= 1 + 2") seeds.\n'
    ),
    "reports/2026-03-01_probe.md": (
        "---\nlang: en-GB\n---\n# A second probe\n\nWe trained a linear probe and scored it on speech\n"
        "that it had never heard.\n\n## Result\n\nThe rate is [1.45%](/out/meta.json#/holdout/eer) on 157 files,\n"
        'and the mean over seeds is [0.20](/out/meta.json#/seeds "= mean(x)").[^1]\n\n'
        "> [!NOTE]\n> A false alarm costs\n"
        "> [4×](/src/metrics.py#C_FA) a miss.\n\n<!-- hearsay: /out/meta.json#/holdout/{row} -->\n"
        "| Metric | Value |\n|---|--:|\n| min_dcf | **0.072** |\n| eer | 1.5% ([why](#result)) |\n\n"
        "- [x] Scored\n- [ ] Calibrated\n\n```python\nscores = probe('holdout')  # 2 classes\n```\n\n[^1]: Of three.\n"
    ),
    "reports/2026-01-10_baseline.md": "# The baseline\n\nA spectral baseline, kept as the mark to beat.\n",
}
SETTINGS = {"publish": ["src"], "costs": {"brief": {"prior": 0.3, "false_alarm": "src/metrics.py#C_FA", "miss": 1}}}
REPORT = "reports/2026-03-01_probe/"
PAGES = ["", REPORT, "reports/", "evidence/", "evidence/out/", "evidence/src/", "evidence/src/metrics.py/"]
OURS = ".hs-figure, .hs-card, .hs-evidence, .hs-index, .hs-origin, .markdown-alert, .hs-task, .hs-listing a"


@pytest.fixture(scope="module")
def site(publish):
    return publish(FILES, {"theme": {**THEME, "features": ["navigation.instant"]}}, **SETTINGS)


def open_card(page):
    return page.locator(".hs-card:popover-open")


def test_hover_opens_a_card_and_a_click_leads_to_the_line(site, visit):
    page = visit(site)
    page.get_by_role("link", name="0.0717").hover()
    expect(open_card(page)).to_contain_text("0.07168")
    open_card(page).hover()
    page.wait_for_timeout(400)
    expect(open_card(page)).to_be_visible()
    page.locator("h1").hover(position={"x": 2, "y": 2})
    expect(open_card(page)).to_have_count(0)
    page.get_by_role("link", name="0.0717").click()
    expect(page.locator("tbody", has_text="/holdout/min_dcf")).to_be_in_viewport()
    expect(page.locator("tbody:target")).to_contain_text("/holdout/min_dcf")


def test_the_keyboard_enters_and_leaves_a_card(site, visit):
    page = visit(site)
    figure = page.get_by_role("link", name="9.33")
    figure.focus()
    expect(open_card(page)).to_contain_text("fa_weight(brief)")
    page.keyboard.press("Tab")
    expect(open_card(page).get_by_role("link")).to_be_focused()
    page.keyboard.press("Escape")
    expect(open_card(page)).to_have_count(0)
    expect(figure).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="The report")).to_be_focused()


def test_a_first_tap_opens_a_card_that_fits_a_phone(site, visit):
    page = visit(site, width=390, has_touch=True)
    for name in ("0.0717", "9.33", "1.45%"):
        page.get_by_role("link", name=name).tap()
        box = open_card(page).bounding_box()
        assert 0 <= box["x"] < box["x"] + box["width"] <= 390
        page.locator("h1").tap(position={"x": 2, "y": 2})
        expect(open_card(page)).to_have_count(0)
    assert page.url == site
    page.get_by_role("link", name="1.45%").tap()
    open_card(page).get_by_role("link", name="out/meta.json").tap()
    expect(page.locator("h1")).to_contain_text("Evidence in out/")


def test_a_card_with_many_inputs_stays_on_a_low_screen(publish, visit, violations):
    values = {f"v{number}": f"= v{number - 1} + 1" if number else "out/meta.json#/seeds/0" for number in range(30)}
    page = visit(publish({**FILES, "docs/long.md": '# Long\n\n[29.1](# "= v29")'}, **SETTINGS, values=values) + "long/")
    page.set_viewport_size({"width": 800, "height": 400})
    page.get_by_role("link", name="29.1").hover()
    expect(open_card(page).get_by_role("link", name="out/meta.json")).to_be_in_viewport(ratio=1)
    open_card(page).get_by_text("Other inputs (29)").click()
    expect(open_card(page).get_by_text("v1", exact=True)).to_be_in_viewport()
    expect(open_card(page)).to_be_in_viewport(ratio=1)
    assert violations(page, ".hs-card") == []


def test_cards_and_language_follow_instant_navigation(site, visit):
    page = visit(site)
    page.wait_for_load_state("networkidle")
    page.evaluate("window.isSameDocument = true")
    page.get_by_role("link", name="The report").click()
    page.get_by_role("link", name="0.20").hover()
    expect(open_card(page)).to_contain_text("0.1, 0.2, 0.3")
    expect(page.locator("article")).to_have_attribute("lang", "en-GB")
    page.get_by_role("link", name="0.20").click()
    expect(page.locator("tbody:target")).to_contain_text("/seeds")
    assert page.evaluate("window.isSameDocument")


def test_without_scripts_every_figure_leads_to_its_evidence(site, visit):
    page = visit(site, java_script_enabled=False)
    page.get_by_role("link", name="3", exact=True).click()
    expect(page.locator(".hs-card:visible")).to_contain_text("= 1 + 2")
    page.get_by_role("link", name="9.33").click()
    expect(page.locator(":target")).to_contain_text("= fa_weight(brief)")
    page.locator(":target").get_by_role("link", name="src/metrics.py:3").click()
    expect(page.locator(":target")).to_contain_text("C_FA = 4.0")


def test_prose_is_whole_when_copied_and_printed(site, visit):
    page = visit(site)
    assert page.locator("article > p").inner_text().startswith("Holdout cost is 0.0717, and one point")
    page.get_by_role("link", name="0.0717").focus()
    page.emulate_media(media="print")
    expect(page.locator(".hs-card:visible")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_pages_fit_a_phone_and_pass_axe(site, visit, violations, scheme):
    page = visit(site, width=390, color_scheme=scheme)
    for url in PAGES:
        page.goto(site + url)
        if url == "":
            page.get_by_role("link", name="1.45%").focus()
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, url
        assert violations(page, OURS) == [], url


def test_cards_work_under_the_plain_theme(publish, visit):
    page = visit(publish(FILES, {"theme": {"name": "mkdocs", "highlightjs": False}}, **SETTINGS) + REPORT)
    page.get_by_role("link", name="4×").hover()
    expect(open_card(page)).to_contain_text("src/metrics.py:3")


def test_a_long_selector_wraps_between_its_steps(publish, visit):
    steps = ["operating_points", "threshold_sweep", "false_positive_rate"]
    files = {
        "m.json": '{"operating_points": {"threshold_sweep": {"false_positive_rate": 0.25}}}',
        "docs/index.md": f"# Home\n\n[0.25](../m.json#/{'/'.join(steps)})",
    }
    page = visit(publish(files))
    page.locator("a.hs-figure").click()
    cell = page.locator(".hs-lines td").nth(1)
    expect(cell).to_have_text("/" + "/".join(steps))
    tops = cell.evaluate("""cell => [...cell.childNodes].filter(node => node.data).map(node => {
        const range = new Range(); range.selectNode(node);
        return [...range.getClientRects()].map(box => box.top) })""")
    assert [len(lines) for lines in tops] == [1, 1, 1]
    assert tops[0] < tops[-1]


def test_a_backlinks_card_stays_while_the_page_moves_under_a_resting_mouse(site, visit):
    page = visit(site + "evidence/out/")
    page.mouse.move(5, 500)
    page.get_by_role("link", name="0.20").dispatch_event("click")
    expect(open_card(page)).to_contain_text("mean(x)")
    page.evaluate("document.activeElement.blur()")  # not every host gives the figure the focus
    page.evaluate(
        "document.body.append(Object.assign(document.createElement('div'), {style: 'position: fixed; inset: 0'}))"
    )
    page.wait_for_timeout(800)  # longer than a card lingers
    expect(open_card(page)).to_contain_text("mean(x)")
    page.evaluate("document.body.lastChild.remove()")
    page.locator("a.hs-figure", has_text="4×").hover()
    expect(open_card(page)).to_contain_text("C_FA")
