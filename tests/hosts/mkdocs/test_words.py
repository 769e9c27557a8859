"""Hearsay's own words in a page that is not in English."""

import re

import pytest

from hearsay.site.html.words import words_in
from tests.fence_study import SETTINGS, fence, study_files
from tests.hosts.mkdocs.sites import built

PAGE = (
    '# T\n\nEER [4](/metrics.py#C_FA) [3](# "= 1 + 2")\n\n'
    + fence("try", "inputs: {n: {value: 2}}\noutputs: {m: {formula: 2 * n}}")
    + fence("try", "explorer: probe\ncosts: brief")
    + fence("chart", "kind: cost\nseries: {P: probe}\ncost: brief")
    + fence("mermaid", "graph LR\n%% cites: metrics.py\n  A --> B")
)


def article(repo, lang):
    files = {**study_files(), "reports/a.md": f"---\nlang: {lang}\n---\n{PAGE}", "glossary/t.yml": "EER: 1/2."}
    return built(repo.write(files).configure(**SETTINGS)).article("reports/a/")


@pytest.mark.parametrize(
    ("lang", "marked", "texts"),
    [
        ("vi", "vi", ["Thử xem", "Đặt lại", "Công thức", "Đọc từ tệp", "Ngưỡng", "Vẽ theo", "Mẫu âm"]),
        ("de", "en", ["Try it", "Reset", "Formulas", "Read from a file", "Threshold", "Drawn from"]),
    ],
)
def test_they_are_translated_or_marked_as_english(repo, lang, marked, texts):
    page = article(repo, lang)
    for text in texts:
        assert {found.find_parent(lang=True)["lang"] for found in page.find_all(string=re.compile(text))} == {marked}
    if marked != "en":
        assert not words_in(lang).table.keys() & set(page.stripped_strings)
