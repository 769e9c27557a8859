"""No input gives a traceback. Texts are built from each grammar's own pieces, which reaches further than noise does.

HEARSAY_FUZZ=20000 runs that many examples of each.
"""

import json
import os
import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from hearsay.core.figures import find_figures
from hearsay.core.restate import restated_text
from tests.conftest import Repo

bounded = settings(max_examples=int(os.environ.get("HEARSAY_FUZZ", "150")))


def made_of(pieces, most=14):
    return st.lists(st.sampled_from([*pieces.split("¦"), " "]), max_size=most).map("".join)


FIGURES = made_of(
    "0¦1¦12¦500¦000¦.¦,¦-¦−¦–¦+¦%¦pp¦k¦ M¦e¦E-¦e999¦×10¦⁻³¦^¦~¦≈¦<¦>=¦±¦$¦\u00a0¦'¦x¦of¦错¦٣¦²¦/¦(¦)¦=¦*", 10
)
SELECTORS = made_of("/¦/¦a¦b¦r¦k¦v¦0¦1¦99¦=¦~¦~1¦%¦%00¦%FF¦L1¦-L2¦L0¦.¦A¦C¦é¦loss¦#¦?¦top¦²", 7)
FORMULAS = made_of(
    "x¦x¦n¦c¦0¦1¦2.5¦1e308¦1e999¦True¦'a'¦+¦-¦*¦**¦/¦//¦%¦<¦==¦ and ¦not ¦ if ¦ else ¦ in ¦(¦)¦)¦[¦]¦,¦:¦.prior¦="
    "¦mean(¦std(¦log(¦len(¦min(¦first(¦sigmoid(¦at('m.json#/r/v')¦at(¦fa_weight(¦cost(¦\\¦\0"
)
COMMENTS = made_of(
    "\n¦\n¦:¦: ¦cells: ¦columns: ¦rows: ¦skip: ¦bold: ¦keys: ¦{¦}¦[¦]¦,¦a¦b¦min¦m.json#/¦{row}¦{column}¦{cell:b}¦{cell:"
    "¦ = ¦x¦'¦\"¦&a ¦*a¦<<: ¦!!x ¦- ¦---¦\t¦at("
)
MARKDOWN = made_of(
    "\n¦\n\n¦\r\n¦\r¦    ¦> ¦- ¦# ¦!!! a¦---¦lang: vi¦as_of: ¦[¦]¦(¦)¦!["
    "¦[0.5](m.json#/a)¦[1](page.md#a)¦[2][r]¦[r]: r.log#L1¦**¦`¦```"
    "¦|¦|-|-|¦\\¦<!--¦-->¦<!-- hearsay: m.json#/a -->"
    "¦<b>¦<sup>¦<div markdown>¦&nbsp;¦0.5¦1+1=3¦é¦错¦$¦[^1]¦[^1]: ¦a¦`r.log:9`",
    30,
)
CONTENTS = made_of(
    '\n¦\r¦{¦}¦[¦]¦"¦\'¦a¦"a"¦:¦: ¦=¦,¦;¦\t¦1¦0.5¦1,500¦1e999¦NaN¦- ¦&a ¦*a¦<<¦#¦\\ud800¦é¦\0¦\ufeff¦class ¦A', 20
)
SOURCES = {
    "m.json": '{"a": 0.25, "b": [], "r": [{"k": "a", "v": 1}, {"k": 1, "v": [2, 3]}]}',
    "m.jsonl": '{"a": 1}\n[2]\n',
    "c.yml": "a: &x [1, {v: 2}]\nr: *x\n",
    "c.toml": "a = 1\nb = []\n[[r]]\nk = 'a'\n",
    "t.csv": "k,v,0\na,1,\nb\n",
    "k.py": "A = 1\nclass C:\n    A = [A]\n",
    "r.log": "loss 2\na\n",
    "r.md": "# a\n\nloss 1\n",
}


def assert_reported(files, *commands):
    with tempfile.TemporaryDirectory() as folder:
        repo = Repo(Path(folder)).write(SOURCES | files)
        repo.configure(values={"n": "m.json#/r/v"}, costs={"c": {"prior": 0.5, "false_alarm": 1, "miss": 1}})
        run = repo.run("check", "--format", "json", "page.md")
        report = json.loads(run.out, parse_constant=lambda name: 1 / 0)
        assert run.code == any(finding["severity"] == "error" for finding in report["findings"])
        for command in ("check", *commands):
            assert repo.run(command, "page.md").code in (0, 1)


@settings(bounded, max_examples=bounded.max_examples * 5)
@given(FIGURES, st.sampled_from(".,"), st.floats(allow_nan=False, allow_infinity=False))
def test_figures(text, mark, value):
    figures = find_figures(text, mark)
    edges = [edge for each in figures for edge in (each.start, each.digits_start, each.digits_end, each.end)]
    assert edges == sorted(edges)
    assert restated_text(text, figures, [value] * len(figures), mark) or not text


@bounded
@given(FIGURES, st.sampled_from(sorted(SOURCES)), SELECTORS)
def test_selectors(figure, source, selector):
    links = [f"[{text}](<{source}#{selector}>)" for text in (figure, "0.7", "words")]
    assert_reported({"page.md": f"{figure}\n\n{' '.join(links)}"}, "fix")


@bounded
@given(FORMULAS, st.sampled_from(["#", "m.json#/a", "m.json#/r/v", "r.md#a"]))
def test_formulas(formula, target):
    assert_reported({"page.md": " ".join(f'[{text}]({target} "= {formula}")' for text in ("2", "yes", "1–2"))}, "fix")


@bounded
@given(COMMENTS)
def test_table_comments(comment):
    assert_reported({"page.md": f"<!-- hearsay{comment}\n-->\n| a | b |\n|-|-|\n| a | **0.3** |\n| | 1 |"}, "fix")


@bounded
@given(MARKDOWN)
def test_pages(page):
    assert_reported({"page.md": page}, "fix", "coverage")


@bounded
@given(st.sampled_from(sorted(SOURCES)), CONTENTS)
def test_sources(source, content):
    page = " ".join(f"[0.7]({source}#{selector})" for selector in ("/a", "/0", "/a=1/a", "L1", "A"))
    assert_reported({"page.md": page, source: content}, "fix")
