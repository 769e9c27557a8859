"""Diagrams in a browser."""

import re

import pytest
import yaml
from playwright.sync_api import expect
from pymdownx.superfences import fence_code_format

from tests.browser.conftest import THEME
from tests.fence_study import CHARTS, EXPLORER, SETTINGS, fence, study_files

COLOURED = """
```mermaid
%% From a recording to its cost.
%% cites: notes.md#costs
%% check: 9.33 = 28 / 3
flowchart LR
  A["a recording<br/>of real speech"] --> B["scored by the detector"] --> C["wrongly flagged"] --> D["weighs 9.33"]
  classDef deep fill:#102a4c,color:#ffffff
  class A deep
```
"""
PLAIN = "\n```mermaid\nsequenceDiagram\n  Reader->>Site: doubt\n  Site-->>Reader: evidence\n```\n"
UNRULY = """
```mermaid
%%{init: {"securityLevel": "loose", "dompurifyConfig": {"ADD_ATTR": ["onerror", "src"]}}}%%
flowchart LR
  A["<img src='https://example.invalid/a.png' onerror='window.ran=1'>one"]
  B["</div><script>window.ran=1</script><a href='javascript:window.ran=1'>two</a>"]
  C["<span style='background:url(https://example.invalid/b)'>three</span>"]
  D["<svg><image href='https://example.invalid/c'/></svg><table background='https://example.invalid/d'></table>"]
  click A "javascript:window.ran=1"
  click C call alert()
```

```mermaid
stateDiagram
  A --> B
  style A background:#117;rl#40;#47;#47;example.invalid#41;;
```
"""
CALCULATOR = fence(
    "try",
    """
inputs: {n: {label: Count, value: 2}, word: {choices: ["a  'b'  &amp;", c]}}
outputs: {twice: 2 * n, same: word}
""",
)
FILES = {
    "docs/both.md": f"# Both\n{PLAIN}\n{CALCULATOR}",
    "docs/index.md": "# Home\n\nNo mermaid here. See the [story](story.md).",
    "docs/story.md": f"# Story\n{COLOURED}{PLAIN}",
    "docs/notes.md": "# Notes\n\n## Costs",
    "docs/unruly.md": f"# Unruly\n{UNRULY}",
    "reports/deep/a.md": f"# Report\n{COLOURED}{PLAIN}",
}
# Fails the build where mermaid2 would have asked its CDN.
NO_CDN = "import mermaid2.plugin\nmermaid2.plugin.url_exists = lambda *_, **__: False"
DRAWN = "div.mermaid > svg"


@pytest.fixture(scope="module")
def site(publish):
    return publish(FILES, mkdocs={"theme": {**THEME, "features": ["navigation.instant"]}})


@pytest.mark.parametrize(("path", "width", "scheme"), [("story/", 1280, "light"), ("reports/deep/a/", 390, "dark")])
def test_diagrams_are_drawn_with_their_evidence(site, visit, violations, path, width, scheme):
    page = visit(site + path, width=width, color_scheme=scheme)
    expect(page.locator(DRAWN)).to_have_count(2)
    figure = page.locator(".hs-diagram").first
    assert figure.locator(".nodeLabel").first.inner_text() == "a recording\nof real speech"
    assert figure.get_by_role("link", name="notes.md#costs").evaluate("link => link.href") == site + "notes/#costs"
    expect(figure.locator("figcaption")).to_contain_text("Checked: 9.33")
    figure.get_by_text("Mermaid source").press("Enter")
    expect(figure.locator("pre")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert violations(page) == []


def test_a_wide_diagram_scrolls_by_keyboard_on_a_phone(site, visit):
    page = visit(site + "story/", width=390)
    page.get_by_role("group", name="From a recording to its cost.").press("ArrowRight")
    page.wait_for_function("document.querySelector('div.mermaid').scrollLeft > 0")


def test_only_a_diagram_without_its_own_colours_turns_dark(site, visit):
    page = visit(site + "story/", color_scheme="light")
    expect(page.locator("[data-card=light]")).to_have_count(2)
    page.locator("label[title=Dark]").click()
    expect(page.locator("div.mermaid").last).to_have_attribute("data-card", "dark")
    expect(page.locator("div.mermaid").first).to_have_attribute("data-card", "light")


def test_the_script_comes_with_the_first_diagram_under_instant_navigation(site, visit):
    page = visit(site)
    page.wait_for_load_state("networkidle")
    assert page.evaluate("window.isSamePage = true, typeof mermaid") == "undefined"
    for _ in range(2):
        page.locator("article").get_by_role("link", name="story").click()
        expect(page.locator(DRAWN)).to_have_count(2)
        page.go_back()
    assert page.evaluate("window.isSamePage")


def test_a_diagram_runs_and_fetches_nothing(site, visit):
    page = visit(site + "unruly/")
    expect(page.locator(DRAWN)).to_contain_text(["three", "B"])
    page.wait_for_load_state("networkidle")
    drawn = "".join(diagram.inner_html() for diagram in page.locator(DRAWN).all())
    assert not re.search(r"javascript:|https://example|url\(//|onerror|<script", drawn)
    assert page.evaluate("[window.ran, mermaid.mermaidAPI.getConfig().securityLevel]") == [None, "strict"]


def test_without_javascript_the_text_is_shown(site, visit):
    expect(visit(site + "story/", java_script_enabled=False).locator("div.mermaid").last).to_contain_text("doubt")


@pytest.mark.parametrize("is_first", [True, False])
def test_the_users_own_mermaid2_and_fence_stay_offline(publish, visit, is_first):
    own_fence = {"name": "mermaid", "class": "mermaid", "format": fence_code_format}
    plugins = [{"mermaid2": {"arguments": {"theme": "forest", "securityLevel": "loose"}}}, "hearsay"]
    base = {"markdown_extensions": ["pymdownx.snippets", {"pymdownx.superfences": {"custom_fences": [own_fence]}}]}
    base["hooks"] = ["no_cdn.py"]
    files = {
        "no_cdn.py": NO_CDN,
        "base.yml": yaml.dump(base),
        "part.txt": PLAIN,
        "docs/index.md": f'# Home\n{PLAIN}\n--8<-- "part.txt"\n',
    }
    page = visit(publish(files, mkdocs={"INHERIT": "base.yml", "plugins": plugins if is_first else plugins[::-1]}))
    expect(page.locator(DRAWN)).to_have_count(2)
    settings = page.evaluate("mermaid.mermaidAPI.getConfig()")
    assert (settings["theme"], settings["securityLevel"]) == ("forest", "strict")
    expect(page.locator("script[src*=mermaid]")).to_have_count(1)


def test_controls_do_not_wait_for_mermaid_and_a_drawing_is_announced(site, visit):
    page, held = visit(site), []
    page.route("**/mermaid.min.js", lambda route: held.append(route))
    page.add_init_script(
        "addEventListener('resize', () => window.drawn = document.querySelectorAll('.mermaid svg').length)"
    )
    with page.expect_request("**/mermaid.min.js"):
        page.goto(site + "both/")
    page.get_by_role("textbox", name="Count").fill("21")
    expect(page.locator(".hs-try-readout").first).to_contain_text("42")
    held[0].continue_()
    page.wait_for_function("window.drawn === 1")


@pytest.mark.parametrize("is_first", [True, False])
def test_blocks_survive_minify(publish, visit, is_first):
    plugins = [{"minify": {"minify_html": True}}, {"hearsay": SETTINGS}]
    own_fence = {"name": "mermaid", "class": "mermaid", "format": fence_code_format}
    extensions = ["pymdownx.snippets", {"pymdownx.superfences": {"custom_fences": [own_fence]}}]
    blocks = CALCULATOR + fence("try", EXPLORER) + fence("chart", CHARTS["line"])
    files = study_files() | {
        "base.yml": yaml.dump({"markdown_extensions": extensions}),
        "part.txt": PLAIN,
        "docs/index.md": f'# Home\n{PLAIN}\n--8<-- "part.txt"\n\n{blocks}',
    }
    page = visit(publish(files, mkdocs={"INHERIT": "base.yml", "plugins": plugins if is_first else plugins[::-1]}))
    assert "\n<" not in page.locator(".hs-try").first.inner_html()
    expect(page.locator(DRAWN)).to_contain_text(["evidence", "evidence"], timeout=30_000)
    page.get_by_role("textbox", name="Count").fill("21")
    assert page.locator(".hs-try").first.locator("[data-slot]").all_text_contents() == ["42", "a  'b'  &amp;"]
    page.get_by_role("radio", name="averse").check()
    expect(page.locator(".hs-explorer-note")).to_contain_text("DCF = 1 × PFA + 4 × Pmiss")
    assert page.locator(".hs-chart use").evaluate_all("all => all.some((dot) => dot.getBBox().width > 0)")
