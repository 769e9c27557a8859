"""Maths in a browser."""

import pytest
from playwright.sync_api import expect

WIDE = " + ".join(f"w_{{{n}}} x_{{{n}}}" for n in range(30))
TEXT = rf"""# Cost of $x$

A run costs $0.70 to $1.20, and $a*b*c$ is a product.

$$
\left( \frac{{\sum_i a_i}}{{\frac{{b}}{{c}}}} \right)
- 1
$$

> ```math
> {WIDE}
> ```

| Name | Formula |
|---|---|
| Size | $\|x\|$ |
"""


@pytest.fixture(scope="module")
def site(publish):
    return publish({"docs/story.md": TEXT, "reports/a.md": TEXT})


@pytest.mark.parametrize(("path", "width", "scheme"), [("story/", 390, "light"), ("reports/a/", 390, "dark")])
def test_maths_is_drawn_with_no_script(site, visit, path, width, scheme):
    page = visit(site + path, width=width, color_scheme=scheme, java_script_enabled=False)
    expect(page.locator("article math")).to_have_count(5)
    expect(page.locator("article")).to_contain_text("A run costs $0.70 to $1.20, and")
    expect(page.locator("article td math")).to_have_text("|x|")
    page.wait_for_load_state("networkidle")
    formula = page.locator(".hs-maths--display").first
    bracket, fraction = (formula.locator(name).first.bounding_box()["height"] for name in ("mo", "mfrac"))
    assert bracket > 0.8 * fraction
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_wide_formula_scrolls_from_its_start_by_keyboard(site, visit, violations):
    page = visit(site + "story/", width=390)
    wide = page.locator(".hs-maths--display").last
    assert wide.locator("mi").first.bounding_box()["x"] >= wide.bounding_box()["x"]
    wide.press("ArrowRight")
    page.wait_for_function("document.activeElement.scrollLeft > 0")
    assert violations(page) == []
