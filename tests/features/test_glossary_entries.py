"""Glossary files, as `hearsay check` reads them."""

import unicodedata

import pytest

from hearsay.features.glossary.spellings import english_plural


def findings(repo, *texts):
    repo.configure().write({"docs/index.md": '[2](# "= 1 + 1")', "m.json": '{"eer": 0.07}'})
    repo.write({f"glossary/{number}.yml": text for number, text in enumerate(texts)})
    return [(each["code"], each["path"][9:], each["line"]) for each in repo.check()["findings"]]


@pytest.mark.parametrize(
    "second",
    [
        "Tỉ Lệ: Again.",
        unicodedata.normalize("NFD", "tỉ  lệ: Again."),
        "other: {definition: Again., aliases: [tỉ lệ]}",
        "other: {definition: Again., plural: tỉ lệ}",
    ],
)
def test_a_term_defined_twice_is_an_error(repo, second):
    assert findings(repo, "tỉ lệ: A rate.", f"a: A.\n{second}") == [("bad-glossary", "1.yml", 2)]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "MAP: A metric.\nmap: A function.",
        "mean: An average.\nmeans: A way.",
        "no: Norway.\n007: An id.",
        "gift: A present.\nGift: {definition: Poison., lang: de}",
        "a: A.\n---\nb: B.",
        "\ufeffa: A.\r\nb: >\r\n  Near [7%](/m.json#/eer).\r\n",
    ],
)
def test_sound_files_pass(repo, text):
    assert findings(repo, text) == []


@pytest.mark.parametrize(
    "mistake",
    [
        "a: Again.",
        "b:",
        "b: [x, y]",
        "b: {aliases: x}",
        "b: {definition: B., alias: x}",
        "b: {definition: B., aliases: ['']}",
        "b: {definition: B., case: upper}",
        "b: {definition: B., languages: {zz: Z.}}",
        "b: B: c",
        "b" * 201 + ": Long.",
    ],
)
def test_a_mistake_is_found_at_its_line(repo, mistake):
    assert findings(repo, f"a: A.\n{mistake}\nc: C.") == [("bad-glossary", "0.yml", 2)]


def test_figures_in_definitions_are_checked_in_their_language(repo):
    text = """\
EER:
  definition: |
    Ours is
    [8%](/m.json#/eer).
  languages:
    vi: Trong [1.780](# "= 1780") tệp.
"""
    assert findings(repo, text) == [("drift", "0.yml", 4)]


def test_regular_plurals():
    plurals = {"loss": "losses", "policy": "policies", "key": "keys", "epoch": "epochs", "batch": "batches"}
    plurals |= {"hypothesis": "hypotheses", "degree of freedom": "degrees of freedom", "LLR": "LLRs", "F1": None}
    assert {word: english_plural(word) for word in plurals} == plurals
