"""Search with and without accents."""

import unicodedata

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import THEME

SENTENCE = "Độ lệch phân phối thế nào khi chuẩn hóa"
FILES = {
    "docs/index.md": "# Home\n\nA plain page, not a phantom.",
    "docs/story.md": f"# Composed\n\n{SENTENCE}",
    "reports/a.md": "# Decomposed\n\n" + unicodedata.normalize("NFD", SENTENCE),
}


@pytest.fixture(scope="module", params=["en", "vi"])
def site(publish, request):
    return publish(FILES, mkdocs={"theme": {**THEME, "language": request.param}})


def search(page, query):
    """The text and the highlighted words of each result."""
    box = page.locator("[data-md-component=search-query]")
    box.fill("")
    box.press_sequentially("qqq")
    results = page.locator(".md-search-result__item")
    expect(results).to_have_count(0)
    box.fill(query)
    box.press("End")
    expect(results.first).to_be_visible()
    page.wait_for_load_state("networkidle")
    texts = [
        (each.locator("p").inner_text(), " ".join(each.locator("mark").all_inner_texts())) for each in results.all()
    ]
    return [tuple(unicodedata.normalize("NFC", text) for text in pair) for pair in texts]


def test_vietnamese_is_found_however_it_is_typed(site, visit):
    page = visit(site)
    for query in ["độ lệch", "do lech", "ĐỘ LỆCH", "đo lêch", unicodedata.normalize("NFD", "độ lệch")]:
        assert search(page, query) == [(SENTENCE, "Độ lệch")] * 2, query
    assert search(page, "the") == [(SENTENCE, "thế")] * 2
    assert search(page, "hoá") == [(SENTENCE, "hóa")] * 2


def test_accents_narrow_and_each_word_is_highlighted_once(site, visit):
    page = visit(site)
    assert search(page, "phân") == [(SENTENCE, "phân")] * 2
    assert sorted(search(page, "ph")) == [("A plain page, not a phantom.", "phantom."), *[(SENTENCE, "phân phối")] * 2]
