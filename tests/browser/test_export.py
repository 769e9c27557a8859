"""This repository's own site, exported and built by Zensical."""

import functools
import http.server
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SUB_PATH, SubPathHandler
from tests.hosts.export.exports import exported
from tests.story.own_site import copy_of_checkout


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return exported(copy_of_checkout(tmp_path_factory.mktemp("export")))


@pytest.fixture(scope="module")
def site(chromium, built):
    handler = functools.partial(SubPathHandler, directory=built.folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()


def test_no_link_is_dead(built):
    assert built.dead_links() == []


def test_a_figure_has_its_card_and_leads_to_its_line(site, visit):
    page = visit(site + "reports/baseline/")
    figure = page.locator("article a.hs-figure").first
    figure.hover()
    expect(page.locator(".hs-card:popover-open")).to_contain_text("reports/")
    figure.click()
    page.wait_for_url("**/evidence/**")
    expect(page.locator(":target")).to_be_visible()


def test_a_calculator_computes(site, visit):
    calculator = visit(site + "docs/calculators/").locator("[data-hearsay=calculator]").first
    expect(calculator).to_contain_text("costs 9.33 points")
    slider = calculator.get_by_role("slider").first
    expect(slider).to_be_enabled()
    slider.press("End")
    expect(calculator).to_contain_text("costs 46.67 points")  # 20 × 0.7 / 0.3


def test_a_diagram_is_drawn(site, visit):
    diagram = visit(site + "story/abstention/").locator(".hs-diagram").first
    diagram.scroll_into_view_if_needed()
    expect(diagram.locator(".mermaid svg")).to_be_visible(timeout=30_000)
