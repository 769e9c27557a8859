"""Maths as MathML, and the warning for maths that does not parse."""

import pytest

from hearsay.features.maths.html import maths_html
from hearsay.markdown.maths_spans import find_maths
from hearsay.markdown.page import Page


def drawn(text):
    (maths,) = find_maths(Page("a.md", text, "en"))
    return maths_html(maths)


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("$x^2$", "<msup><mi>x</mi><mn>2</mn></msup>"),
        ("$$x$$", 'display="block"'),
        ("$5% + y$", "<mi>y</mi>"),
        ("$$\n5 % + y\n+ z\n$$", "<mi>y</mi>"),
        ("$$a \\\\ b$$", "</mtr><mtr>"),
        ("$$a &= b \\\\ &= c \\tag{7}$$", "(7)"),
        ("$\\newcommand{\\sq}[1]{#1 #1}\\sq{y}$", "<mi>y</mi><mi>y</mi>"),
        ("$$x \\tag{3}$$", "(3)"),
        ("$\\text{p < 0.05, tỉ lệ}$", "&lt;"),
        ("$\\operatorname{<b>}$", "&lt;b&gt;"),
    ],
)
def test_nothing_of_a_formula_is_lost(text, part):
    assert "<math" in drawn(text)
    assert part in drawn(text)


def test_a_comment_is_dropped_and_no_equation_numbers_itself():
    assert "<mi>q</mi>" not in drawn("$$\nx % q\n+ z\n$$")
    assert "(1)" not in drawn("$$\\begin{align}a&=b\\end{align}$$")


def test_bad_maths_is_shown_as_written():
    assert drawn("$\\nope{<b>}$") == '<code class="hs-maths-source">$\\nope{&lt;b&gt;}$</code>'


@pytest.mark.parametrize("tex", ["\\frac{a", "\\eqref{far}", "x" * 10_001, "\\def\\a#1{\\a{#1#1}}\\a x"], ids=range(4))
def test_check_warns_at_its_line(repo, tex):
    repo.write({"a.md": f"Fine: $x$, $0.70.\n\nNot ${tex}$.\n"})
    (finding,) = repo.check("a.md")["findings"]
    assert [finding[key] for key in ("code", "severity", "line", "column")] == ["bad-maths", "warning", 3, 5]
