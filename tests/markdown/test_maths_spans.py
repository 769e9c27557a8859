"""What is maths in a page, and what is money."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearsay.markdown.maths_spans import find_maths
from hearsay.markdown.page import Page


def found(text):
    return find_maths(Page("a.md", text, "en"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Let $x_1$ and $y_2$ be", ["x_1", "y_2"]),
        ("$a*b*c$ and **$d$**", ["a*b*c", "d"]),
        ("the $n$th, the $k$-fold, H$_2$O, 3$\\times$", ["n", "k", "_2", "\\times"]),
        ("$2x$, $0.5$, $2 \\cdot abc$, $[0, 1)$", ["2x", "0.5", "2 \\cdot abc", "[0, 1)"]),
        ("It costs $0.70 for $x$ runs", ["x"]),
        ("Đặt $τ=2$, 错误率$p$很低", ["τ=2", "p"]),
        ("$a<b$ and $c>d$", ["a<b", "c>d"]),
        ("$`a $ b`$", ["a $ b"]),
        ("$\\$5 + x$", ["\\$5 + x"]),
        ("$a +\nb$", ["a +\nb"]),
        ("# On $x$", ["x"]),
        ("$$\na\n- b\n+ c\n=\nd\n$$", ["a\n- b\n+ c\n=\nd"]),
        ("> $$\n> a\n> > b\n> $$", ["a\n> b"]),
        ("- item\n\n  $$\n  a \\\\\n  b\n  $$", ["a \\\\\nb"]),
        ("!!! note\n\n    So $x$:\n\n    $$\n    y\n    $$\n\n    ```math\n    z\n    ```", ["x", "y", "z"]),
        ("$$\r\na\r\nb\r\n$$\r\n", ["a\nb"]),
        ("| a | b |\n|-|-|\n| $\\|x\\|$ | $y$ |", ["|x|", "y"]),
    ],
)
def test_maths_is_found(text, expected):
    assert [maths.tex for maths in found(text)] == expected


@pytest.mark.parametrize(
    "text",
    [
        "$0.70-$1.20, or $5/$10, or $3 and $4.",
        "US$5 or 6$, and 7$ or 8$.",
        "From $5 to 10$ a run",
        "Cost ($) and price ($), in $/hour or k$",
        "Cheap ($$) or dear ($$), $$$ or $$$",
        "$HOME/$USER, $PATH:$HOME, ${A}${B}",
        "**$5** or *$*",
        "\\$x\\$",
        "`$x$` <code>$y$</code> [`$z$`](a.md) ![$w$](a.png) <!-- $v$ -->",
        "$[0.70](a.json#/x)$ and $a `b` c$",
        "https://example.invalid/?$a=b$",
        "```sh\n$x$\n```\n\n    $y$",
        "$a\n\nb$",
        "$$\na\n\ntext\n\nb $$",
        "| a | b |\n|-|-|\n| $x | y$ |\n| $$ | $$ |",
        "---\ntitle: $x$\n---\n[a]: b.md '$y$'",
    ],
)
def test_other_dollars_are_left_alone(text):
    assert found(text) == []


def test_spans_hold_the_delimiters():
    text = "é $a$ $$b$$ $`c`$\n\n```math\nd\n```"
    spans = [(text[maths.start : maths.end], maths.is_display) for maths in found(text)]
    assert spans == [("$a$", False), ("$$b$$", True), ("$`c`$", False), ("```math\nd\n```", True)]


@given(st.lists(st.sampled_from(["$", "$$", "x", "é", " ", "\n", "> ", "- ", "[a](b)", "`", "\\", "\n```math\n"])))
def test_nothing_overlaps(pieces):
    page = Page("a.md", "".join(pieces), "en")
    others = [*page.scan.links, *(fence for fence in page.scan.fences if fence.language != "math")]
    spans = sorted((each.start, each.end) for each in [*find_maths(page), *others])
    assert all(first[1] <= second[0] for first, second in pairwise(spans))
