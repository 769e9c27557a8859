import pytest

from hearsay.core.figures import find_figures
from hearsay.markdown.page import Page


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        (r"$9.33\,P_{FA}$", [9.33]),
        (r"$9.33P_1 + 2x^2$", [9.33, 2]),
        (r"$`12.5\,\%`$ of them", [0.125]),
        (r"$1{,}234{,}567$ and $12\,000$", [1234567, 12000]),
        (r"$1.5 \times 10^{-3}$, $2\cdot10^4$, $10^{-5}$, $1\mathrm{e}{-3}$", [0.0015, 20000, 1e-5, 0.001]),
        (r"$F_{0.5} = \mathbf{0.91}$", [0.91]),
        (r"$\sum_{i=1}^{10} x_i^{-1} = - 0.5$", [-0.5]),
        (r"$x-0.5$", [0.5]),
        (r"$0.83_{\pm 0.02}$", [0.83, 0.02]),
        (r"$N^{0.34}$", [0.34]),
        (r"$\phantom{0}7\hspace{2em}\frac{1}{3}$", [7, 1, 3]),
        (r"é $\alpha_{a} * 3 * \beta_{b}$", [3]),
        ("$5–$10", [5, 10]),
    ],
)
def test_a_link_holds_the_figures_that_a_reader_sees(text, numbers):
    page = Page("a.md", f"[{text}](a.json#/x)", "en")
    (link,) = page.scan.links
    assert [figure.number for figure in find_figures(link.text)] == numbers
    assert page.text[link.text_start : link.text_end] == text
    assert page.prose.text.strip() == link.text.strip()
