"""Which words of a page become links to the glossary."""

import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from hearsay.check.results import PageResult
from hearsay.features.glossary.entries import read_glossary
from hearsay.features.glossary.html import Glossary
from hearsay.features.glossary.page import glossary_html
from hearsay.markdown.page import Page

TERMS = """
EER: {definition: Equal error rate., aliases: equal error rate}
false alarm:
  definition: A real file called fake.
  languages:
    vi: {term: báo động giả, definition: Tệp thật bị coi là giả.}
    de: {term: Fehlalarm, plural: Fehlalarme}
false alarm rate: Their share.
DET curve: A plot.
DET: A trade-off.
miss: A fake let through.
MAP: Mean average precision.
map: A function.
matrix: {definition: A grid., plural: matrices}
Adam: {definition: An optimiser., case: exact}
ngưỡng: A threshold.
错误率: Error rate.
порог: A threshold.
R&D: Research.
Youden's J: A statistic.
C++: A language.
table: Rows.
amp: A unit.
Gift: {definition: Poison., lang: de}
"""


class Context:
    def glossary_url(self):
        return "../glossary/"

    def markdown(self, result):
        return Markup("<p>{}</p>").format(result.page.text)


def glossary_of(text):
    entries, problems = read_glossary("g.yml", text.encode(), "en")
    assert problems == []
    return Glossary([(entry, PageResult(entry.definition, [], [], [], [], [])) for entry in entries])


GLOSSARY = glossary_of(TERMS)
LINK = re.compile(r'<a class="hs-term"(?: id="[^"]*")? href="[^"]*#([^"]*)"[^>]*>(.*?)</a>', re.DOTALL)


def mark(html, front_matter="lang: en", glossary=GLOSSARY):
    return glossary.mark(html, Page("a.md", f"---\n{front_matter}\n---\n", "en"), Context())


def bracketed(html, front_matter="lang: en"):
    return LINK.sub(r"[\2]", mark(html, front_matter).html)


@pytest.mark.parametrize(
    "expected",
    [
        "[EER] and EER, an equal error rate<h2>EER</h2>[EERs]",
        "[False  alarm\nrates], a false alarm rate, two [false alarms]",
        "eer, Eer, EERS, BEER, EER2, EER_x, éEER, EERé, [EER]-based",
        "[DET Curve]<h3>a</h3>det curve, [DET] curved",
        "dismiss, missing, [Misses]",
        "matrixes, [matrices]",
        "adam, ADAM, [Adam]",
        "[错误率][EER]很低",
        "[EER][错误率]",
        "ngưỡngx, nguong, [Ngưỡng]",
        unicodedata.normalize("NFD", "Đặt ở [ngưỡng] rồi [EER]; miss\u0323"),
        "[ngươ\u0303ng]",
        "пороги, [ПОРОГ], İ [EER]",
        "[R&amp;D], [Youden’s J], [C++], &amp;",
        "[false&nbsp;alarm], [Youden&#39;s J]",
        "<table><tr><td>[EER]</td></tr></table>",
        '<code>EER</code><pre><code>EER</code> EER</pre><a href="EER">EER</a><math><mi>EER</mi></math>[EER]',
        '<img alt="a > EER <b> EER"><!-- EER --><script>"<script> EER"</script><svg><text>EER</text></svg>[EER]',
        "<span data-no-terms><span>EER</span> EER</span> <em>[EER]</em>",
        "https://example.invalid/EER www.example.invalid/?q=EER EER@example.invalid miss.py model.map [EER]/[miss].",
        "Gift, Fehlalarm, báo động giả",
    ],
)
def test_first_uses(expected):
    assert bracketed(re.sub(r"[\[\]]", "", expected)) == expected


def test_an_acronym_and_a_word_are_two_terms():
    assert LINK.findall(mark("MAP, Map").html) == [("map", "MAP"), ("map-1", "Map")]


@pytest.mark.parametrize("words", ["báo động giả", "false alarm"])
def test_a_page_gets_the_definition_in_its_language(words):
    marked = mark(words, "lang: vi-VN")
    assert "Tệp thật" in str(marked.definitions)
    assert "A real file" not in str(marked.definitions)
    assert marked.terms == {"false-alarm": "hs-use-false-alarm"}


def test_a_translation_may_keep_the_definition():
    assert bracketed("Gift, Fehlalarme", "lang: de") == "[Gift], [Fehlalarme]"
    assert "A real file" in str(mark("Fehlalarm", "lang: de").definitions)


def test_a_page_opts_out():
    assert mark("<p>EER</p>", "glossary: false") == ("<p>EER</p>", {}, None)


def test_each_definition_stands_once_after_the_text():
    text, _, definitions = mark("<p>EER</p><h2>a</h2><p>EER</p>")
    assert "Equal error" not in text
    assert str(definitions).count("Equal error") == 1


def test_a_term_stays_text():
    glossary = glossary_of("'<b>\"x': {definition: A tag., aliases: <i>}")
    marked = mark("&lt;b&gt;&quot;x", glossary=glossary)
    page = glossary_html(glossary, {term: [("<i>", '"><i>', id)] * 40 for term, id in marked.terms.items()}, Context())
    assert not re.search("<[bi]>", f"{marked.html}{marked.definitions}{page}")


@given(
    st.lists(st.sampled_from(["EER", "错误率", "ngưỡng", "\u0303", "e", " ", "\n", "İ", "<b>", "<h2>", "</h2>", "s"]))
)
def test_marking_changes_no_text(pieces):
    html = "".join(pieces)
    assert re.sub(r"[\[\]]", "", bracketed(html)) == html


def test_the_glossary_page_is_sorted_and_stays_small():
    glossary = glossary_of("zeta: Z.\nđộ: D.\nAlpha: A.\néta: E.")
    pages = [(f"Report {n}", f"../reports/{n}/", "start") for n in range(1000)]
    html = glossary_html(glossary, {"zeta": pages, "alpha": pages, "độ": pages[:1]}, Context())
    assert re.findall(r'<h2 id="([^"]+)"', html) == ["alpha", "độ", "éta", "zeta"]
    assert html.count("reports/999/") == 1
    assert html.count("No page uses") == 1
