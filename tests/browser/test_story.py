"""This repository's own site, as a reader meets it."""

import functools
import http.server
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SUB_PATH, SubPathHandler
from tests.conftest import CHECKOUT
from tests.story.own_site import built_copy


def addresses(folder, base):
    for page in sorted((CHECKOUT / folder).rglob("*.md")):
        yield f"{page.relative_to(CHECKOUT / base).with_suffix('').as_posix()}/".removesuffix("index/").removesuffix(
            "README/"
        )


PAGES = [*addresses("site_src", base="site_src"), *addresses("reports", base="."), "glossary/", "evidence/"]


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    handler = functools.partial(SubPathHandler, directory=built_copy(tmp_path_factory.mktemp("story")).root / "site")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()


@pytest.mark.parametrize(("scheme", "width"), [("light", 390), ("dark", 1280)])
@pytest.mark.parametrize("address", PAGES)
def test_a_page_loads_fits_and_is_accessible(site, visit, violations, address, scheme, width):
    page = visit(site + address, width=width, color_scheme=scheme)
    expect(page.locator("article h1")).to_be_visible()
    for diagram in page.locator(".hs-diagram").all():
        diagram.scroll_into_view_if_needed()
        expect(diagram.locator("svg")).to_be_visible(timeout=30_000)
    page.evaluate("document.querySelectorAll('details.question').forEach(fold => fold.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert violations(page) == []


def test_a_number_on_the_home_page_leads_to_its_line(site, visit):
    page = visit(site)
    figure = page.locator(".specimen").get_by_role("link", name="4×")
    figure.hover()
    expect(page.locator(".hs-card:popover-open")).to_contain_text("costs.py")
    figure.click()
    page.wait_for_url("**/costs.py/#L*")
    expect(page.locator(":target")).to_contain_text("false_alarm = 4")


def test_the_block_changes_ends_with_the_cost(site, visit):
    page = visit(site + "story/abstention/")
    expect(page.locator(".hs-try-results p").first).to_contain_text("real")
    page.locator("label", has_text="Averse").click()
    expect(page.locator(".hs-try-results p").first).to_contain_text("synthetic")


def test_the_sentences_hold_at_their_edges(site, visit):
    for address, typed, said in (
        ("story/abstention/", {"Fakes in the block": "80"}, "the two answers cost about the same"),
        ("story/fusion/", {"Alder": "0.448"}, "a hair under the threshold, so the rule calls this clip real"),
        ("lesson/robustness/", {"First domain": "4", "Second domain": "100", "Cap": "1"}, "drawn 0.04 times as often"),
    ):
        page = visit(site + address)
        for label, value in typed.items():
            page.get_by_role("textbox", name=label, exact=True).fill(value)
        expect(page.locator(".hs-try-results p", has_text=said)).to_be_visible()


def test_search_finds_the_vietnamese_lesson_without_accents(site, visit):
    page = visit(site)
    page.get_by_role("textbox", name="Search").press_sequentially("duong tat")
    expect(page.locator(".md-search-result__link[href*='robustness-vi']").first).to_be_visible(timeout=30_000)
