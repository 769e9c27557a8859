"""Charts in the browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import THEME
from tests.fence_study import CHARTS, SETTINGS, fence, study_files


@pytest.fixture(scope="module")
def site(publish):
    page = "# Charts\n\n" + "".join(fence("chart", chart) for chart in CHARTS.values())
    pages = {"docs/index.md": page, "reports/charts.md": page, "reports/plain.md": "# Plain\n\n[Onward](charts.md)"}
    return publish(study_files() | pages, {"theme": THEME | {"features": ["navigation.instant"]}}, **SETTINGS)


def test_instant_navigation_opens_a_page_of_charts(site, visit):
    page = visit(site + "reports/plain/")
    page.wait_for_load_state("networkidle")
    page.evaluate("window.isSameDocument = true")
    page.get_by_role("link", name="Onward").click()
    expect(page.locator(".hs-chart svg")).to_have_count(len(CHARTS))
    assert page.locator(".hs-chart-line use").evaluate_all("all => all.some((dot) => dot.getBBox().width > 0)")
    assert page.evaluate("window.isSameDocument")


def test_lines_follow_the_theme_and_match_the_legend(site, visit):
    colours = set()
    for scheme in ("light", "dark"):
        chart = visit(site, color_scheme=scheme).locator(".hs-chart-det")
        line = chart.locator("path[style*=series-1]").evaluate("path => getComputedStyle(path).stroke")
        assert chart.locator(".hs-chart-key").first.evaluate("key => getComputedStyle(key).color") == line
        colours.add(line)
    assert len(colours) == 2


@pytest.mark.parametrize("path", ["", "reports/charts/"])
def test_labels_are_legible_and_inside_on_a_phone(site, visit, path):
    page = visit(site + path, width=390)
    expect(page.locator(".hs-chart svg")).to_have_count(len(CHARTS))
    boxes = page.locator(".hs-chart text").evaluate_all(
        "all => all.map((text) => text.getBoundingClientRect().toJSON())"
    )
    assert min(box["height"] for box in boxes) >= 11
    assert all(box["left"] >= 0 and box["right"] <= 390 for box in boxes)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_data_is_a_click_away_without_javascript(site, visit):
    chart = visit(site, java_script_enabled=False).locator(".hs-chart-line").first
    expect(chart.get_by_role("img")).to_have_accessible_name(
        "Line chart of minDCF against Layer. Inner: lowest 0.12 at 9, highest 0.41 at 3."
        " Holdout: lowest 0.17 at 9, highest 0.52 at 3. Baseline: 0.25."
    )
    chart.get_by_text("Data").click()
    expect(chart.get_by_role("row", name="9 0.12 0.17")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_they_are_accessible(site, visit, violations, scheme):
    page = visit(site, color_scheme=scheme)
    page.locator(".hs-chart-bar summary").click()
    assert violations(page, ".hs-chart") == []
