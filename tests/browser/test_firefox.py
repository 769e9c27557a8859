"""A smoke test in the system's Firefox. Playwright drives only its own build, so this uses Mozilla's Marionette."""

import os
import shutil
import socket

import pytest
from marionette_driver import By, Wait
from marionette_driver.errors import NoSuchElementException
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from tests.fence_study import fence

PAGE = (
    "# Home\n\nThe cost is [0.5](/m.json#/a).\n\n$$\\frac{a}{b}$$\n\n"
    + fence("mermaid", "graph LR\n  Scores --> Cost")
    + fence("try", "inputs: {n: {label: Count, value: 2, min: 0, max: 50, step: 1}}\noutputs: {twice: 2 * n}")
)


@pytest.fixture(scope="module")
def firefox(publish):
    executable = shutil.which("firefox-esr") or shutil.which("firefox")
    if executable is None:
        (pytest.fail if os.environ.get("HEARSAY_NEEDS_BROWSER") else pytest.skip)("Firefox is not on PATH")
    url = publish({"m.json": '{"a": 0.5}', "docs/index.md": PAGE})
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    firefox = Marionette(bin=os.path.realpath(executable), port=port, headless=True, gecko_log=os.devnull)
    try:
        firefox.start_session()
        firefox.navigate(url)
        yield firefox
    finally:
        firefox.cleanup()


def find(firefox, selector, text=""):
    """The first such element, once it is there and shows the text."""

    def found(_):
        element = firefox.find_element(By.CSS_SELECTOR, selector)
        return text in element.text and element

    return Wait(firefox, 30, ignored_exceptions=NoSuchElementException).until(
        found, message=f"no `{text}` in {selector}"
    )


def test_a_diagram_is_drawn(firefox):
    assert find(firefox, ".hs-diagram svg .nodeLabel", "Scores").rect["width"] > 20


def test_a_card_opens_under_the_mouse(firefox):
    mouse = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
    mouse.pointer_move(0, 0, origin=firefox.find_element(By.PARTIAL_LINK_TEXT, "0.5")).perform()
    assert find(firefox, ".hs-card:popover-open", "m.json").is_displayed()


def test_a_fraction_is_stacked(firefox):
    above, below = (part.rect for part in firefox.find_elements(By.CSS_SELECTOR, "mfrac > *"))
    assert above["y"] + above["height"] <= below["y"]


def test_a_calculator_follows_its_box_and_its_slider(firefox):
    find(firefox, ".hs-try input[type=text]:enabled").send_keys(Keys.END, "1")
    assert find(firefox, ".hs-try-readout .hs-try-value").text == "42"
    find(firefox, ".hs-try input[type=range]").send_keys(Keys.ARROW_RIGHT)
    assert find(firefox, ".hs-try-readout .hs-try-value").text == "44"
