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


FIGURES = {
    "+0.0211": ["+0.0211", "0.0211"],
    "(0.4321)": ["(0.4321)", "0.4321"],
    "EER=0.7654": ["EER=0.7654", "0.7654"],
    "0.111–0.222": ["0.111–0.222", "0.111-0.222", "0.222"],
    "−0.0132": ["−0.0132", "-0.0132", "0.0132"],
    "1,500": ["1,500", "1500"],
    "27000": ["27,000"],
    "<.003": [".003"],
    "×9.33": ["9.33"],
    "out/runs/readouts.json": ["readouts.json", "runs/readouts.json"],
}


def test_a_figure_is_found_however_it_is_set(publish, visit):
    files = {f"reports/{'r' * n}.md": f"# Report\n\nIt is {figure} here." for n, figure in enumerate(FIGURES, 1)}
    page = visit(publish({"docs/index.md": "# Home\n\nText.", **files}))
    for figure, queries in FIGURES.items():
        for query in queries:
            assert search(page, query)[0][0] == f"It is {figure} here.", query


def test_a_terms_glossary_entry_comes_first(publish, visit):
    files = {
        "docs/index.md": "# EER\n\n" + "The EER, or equal error rate, and a false alarm. " * 9,
        "docs/b.md": "# False alarm\n\nA false alarm.",
        "glossary/g.yml": "EER: {definition: Both meet., aliases: [equal error rate]}\nfalse alarm: A wrong call.",
    }
    page = visit(publish(files))
    box, first = page.locator("[data-md-component=search-query]"), page.locator(".md-search-result__item").first
    box.focus()
    for query, definition in [("eer", "Both meet"), ("false alarms", "wrong call"), ("Equal error rate", "Both meet")]:
        box.fill(query)
        box.press("End")
        expect(first).to_contain_text(definition, use_inner_text=True)
