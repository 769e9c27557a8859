"""A site built with Material's `offline` plugin, and opened from disk."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import THEME
from tests.fence_study import fence

REPORT = (
    "# A\n\nCost [0.5](/m.json#/a).\n\n"
    + fence("try", "inputs: {n: {label: Count, value: 2}}\noutputs: {twice: {formula: 2 * n}}")
    + fence("mermaid", "graph LR\n  Scores --> Cost")
)


def test_links_calculators_and_diagrams_work_from_disk(repo, chromium):
    repo.write({"m.json": '{"a": 0.5}', "reports/a.md": REPORT, "docs/index.md": "[The report](../reports/a.md)"})
    repo.write({"docs/iframe-worker.js": ""})  # else the plugin asks a CDN for it
    config = {"theme": THEME, "plugins": ["hearsay", "offline"], "extra": {"polyfills": ["iframe-worker.js"]}}
    built = repo.configure(config).build("--strict")
    assert built.code == 0, built.err
    with chromium.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((repo.root / "site/index.html").as_uri())
        page.get_by_role("link", name="The report").click()
        page.get_by_role("textbox", name="Count").fill("21")
        expect(page.locator(".hs-try-readout")).to_contain_text("42")
        expect(page.locator(".hs-diagram svg")).to_contain_text("Scores")
        page.get_by_role("link", name="0.5").click()
        expect(page.locator("tbody:target")).to_contain_text("/a")


@pytest.mark.parametrize("features", [[], ["navigation.instant"]])
def test_a_site_that_needs_a_server_says_so_and_shows_the_diagrams_text(repo, chromium, features):
    config = {"theme": THEME | {"features": features}, "plugins": ["hearsay"]}
    repo.write({"m.json": '{"a": 0.5}', "docs/index.md": REPORT}).configure(config)
    assert repo.build("--strict").code == 0
    (repo.root / "site/assets/hearsay/inlined.js").unlink(missing_ok=True)
    with chromium.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((repo.root / "site/index.html").as_uri())
        expect(page.get_by_text("python3 -m http.server")).to_have_count(2)
        expect(page.locator("div.mermaid").get_by_text("Scores --> Cost")).to_be_visible()
        expect(page.locator(".hs-try-readout")).to_contain_text("4")
