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


CITED = r"""# Cost

A false alarm adds [$9.33\,P_{FA} * a_{1} * b$](../m.json#/w), as [$F_1$ 2.5](../m.json "link") shows.

$$
% check: 9.33 = at('../m.json#/w')
% check: 12.5% = 1 / 8
C = P_{miss} + 9.33\,P_{FA} - 12.5\,\%
$$

```math
% check: 9.3 = at('../m.json#/w')
w \approx 9.3
```
"""


@pytest.mark.parametrize("path", ["story/", "reports/a/"])
def test_figures_in_maths_have_cards(publish, visit, violations, path):
    site = publish({"docs/story.md": CITED, "reports/a.md": CITED, "m.json": '{"w": 9.333}'})
    page = visit(site + path)
    expect(page.locator("article a.hs-figure math")).to_have_text("9.33PFA∗a1∗b")
    expect(page.locator(".hs-maths-checks")).to_have_text(["Checked: 9.33, 12.5%", "Checked: 9.3"])
    assert violations(page) == []
    page.locator(".hs-maths-checks a").first.hover()
    expect(page.locator(".hs-card:visible")).to_contain_text("m.json")
