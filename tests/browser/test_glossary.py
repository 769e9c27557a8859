"""Terms and the glossary's page in a browser."""

import json
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

SENTENCE = "Each false alarm raises the EER, and the EER is reported."
TEXT = f"# Story\n\n{SENTENCE}\n\n## Again\n\nA <span data-no-terms>false alarm</span>, and $EER$."
FILES = {
    "m.json": '{"eer": 0.07}',
    "glossary/terms.yml": """
false alarm: A *real* recording, flagged.
EER: Where both rates meet; ours is [7%](/m.json#/eer).
""",
    "docs/story.md": TEXT,
    "reports/deep/a.md": TEXT,
    "docs/quiet.md": f"---\nglossary: false\n---\n{TEXT}",
    **{f"reports/many/{number}.md": f"# Run {number}\n\nThe EER." for number in range(40)},
}
PATHS = ["story/", "reports/deep/a/"]


@pytest.fixture(scope="module")
def site(publish):
    return publish(FILES)


@pytest.mark.parametrize("path", PATHS)
def test_hover_shows_the_definition_and_a_click_leads_to_the_glossary(site, visit, path):
    page = visit(site + path)
    expect(page.locator(".hs-term")).to_have_text(["false alarm", "EER"])
    term = page.locator(".hs-term").first
    term.hover()
    expect(page.locator(":popover-open em")).to_have_text("real")
    term.click()
    expect(page.locator("h2:target")).to_contain_text("false alarm")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_keyboard_reaches_a_definition_and_its_figure(site, visit, violations, scheme):
    page = visit(site + "story/", color_scheme=scheme)
    term, card = page.locator(".hs-term").last, page.locator(".hs-definition:popover-open")
    term.focus()
    expect(card).to_contain_text("ours is 7%")
    assert violations(page) == []
    page.keyboard.press("Tab")
    expect(card.locator(".hs-figure")).to_be_focused()
    page.keyboard.press("Escape")
    expect(card).to_have_count(0)
    expect(term).to_be_focused()


def test_a_tap_opens_the_definition_within_a_phone_screen(site, visit):
    page = visit(site + "reports/deep/a/", width=390, has_touch=True)
    page.locator(".hs-term").last.tap()
    box = page.locator(".hs-definition:popover-open").bounding_box()
    assert 0 <= box["x"] <= 390 - box["width"]
    page.get_by_role("link", name="In the glossary").tap()
    expect(page).to_have_url(site + "glossary/#eer")


@pytest.mark.parametrize("path", PATHS)
def test_the_sentence_stays_whole(site, visit, path):
    assert visit(site + path).locator("p:has(.hs-term)").text_content() == SENTENCE
    with urlopen(site + "search/search_index.json") as index:
        texts = {entry["location"]: entry["text"] for entry in json.load(index)["docs"]}
    assert SENTENCE in texts[path]
    assert [location for location, text in texts.items() if "flagged" in text] == ["glossary/#false-alarm"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_glossary_lists_every_page_that_uses_a_term(site, visit, violations, scheme):
    page = visit(site + "glossary/", width=390, color_scheme=scheme)
    page.wait_for_load_state("networkidle")
    page.get_by_text("36 more").click()
    links = page.locator(".hs-uses").first.get_by_role("link")
    expect(links).to_have_count(42)
    expected = [*PATHS, *(f"reports/many/{number}/" for number in range(40))]
    urls = set(links.evaluate_all("links => links.map(link => link.href)"))
    assert urls == {f"{site}{path}#hs-use-eer" for path in expected}
    assert violations(page) == []
