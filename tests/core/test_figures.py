from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearsay.core.figures import find_figures
from hearsay.core.restate import restated_text
from hearsay.markdown.sections import github_slugs


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("−0.021, -0.021, –0.021, +0.009, .5, 5e-3", "-0.021 -0.021 -0.021 0.009 0.5 0.005"),
        ("20,000; 20 000; 20\u202f000; 1'000; 1,00,000", "20000 20000 20000 1000 100000"),
        ("7.05%, 7.05 %, 10 pp, 2 p.p.", "0.0705 0.0705 0.1 0.02"),
        ("1.2k, 20K, 86.57 M, 3B, 17.58 G, 157 million", "1200 20000 86570000 3e9 17.58e9 157e6"),
        ("4×, 4x, $0.70, -$5, 7.25 kHz, 5.5GB, 99ms, 5 MB", "4 4 0.7 -5 7.25 5.5 99 5"),
        ("0,752; 98,89%; 1.234,5; 1,234.5; 1.200.000", "0.752 0.9889 1234.5 1234.5 1200000"),
        ("0.294–0.322, 5ms-10ms, 1 - 2, -3–-1, 8+/-2", "0.294 0.322 5 10 1 2 -3 -1 8 2"),
        ("10–20%, 85 ± 1%, 1–2k, 500–2k", "0.1 0.2 0.85 0.01 1000 2000 500 2000"),
        ("1.2×10⁻³, 3 × 10^4, 10⁻³, x1.8, Δ0.5", "0.0012 30000 0.001 1.8 0.5"),
        (r"$1.2\times10^{-3}$ & 95.2\% & $70\pm9$", "0.0012 0.952 70 9"),
        ("[0.1,0.2] and 1,2,3", "0.1 0.2 1 2 3"),
        ("错误率1.45%共57个158", "0.0145 57 158"),
        ("m57 GPT-4 v1.2 1.2.3 2nd 3D Section 3.2 Fig. 1.4 2026-09-26 #12 224x224 57b9c90 seed_4", ""),
    ],
)
def test_forms(text, values):
    assert [figure.value for figure in find_figures(text)] == [Decimal(value) for value in values.split()]


def test_the_language_decides_only_between_two_readings():
    text = "1.780; 1,780; 0.752; 1.5; 1234.567"
    assert [figure.number for figure in find_figures(text, ".")] == [1.78, 1780, 0.752, 1.5, 1234.567]
    assert [figure.number for figure in find_figures(text, ",")] == [1780, 1.78, 0.752, 1.5, 1234.567]


@pytest.mark.parametrize(
    ("text", "inside", "outside"),
    [
        ("0.296", [0.2955, 0.2965], [0.29549, 0.29651, -0.296]),
        ("1,500", [1499.5, 1500.5], [1501]),
        ("~1,500", [1450, 1550], [1449, 1551]),
        ("~20,000", [19500, 20500], [20501]),
        ("≈ 0.90", [0.905], [0.906]),
        ("0.30000000000000004", [0.1 + 0.2], [0.3]),
        ("20k", [19500], [19499]),
        ("5e-3", [0.0055], [0.0056]),
        ("< 0.3", [0.29999, -1], [0.3, 0.1 + 0.2]),
        ("≤ 0.3", [0.1 + 0.2], [0.30001]),
        (">= 5%", [0.05], [0.04999]),
        ("a -> 5", [5], [6]),
    ],
)
def test_rounding_and_bounds(text, inside, outside):
    (figure,) = find_figures(text)
    assert all(map(figure.holds, inside))
    assert not any(map(figure.holds, outside))


@given(st.integers(-(10**6), 10**6), st.integers(0, 6), st.integers(-20, 20))
def test_a_figure_holds_within_half_a_unit(units, places, tenths):
    (figure,) = find_figures(f"{Decimal(units).scaleb(-places):f}")
    value = Fraction(10 * units + tenths, 10 ** (places + 1))
    assert figure.holds(float(value)) == (abs(tenths) <= 5)


@pytest.mark.parametrize(
    ("old", "value", "new"),
    [
        ("−0.021", -0.0345, "−0.035"),
        ("+.50", 0.25, "+.25"),
        ("19 000 rows", 123456, "123 456 rows"),
        ("7,05 %", 0.1234, "12,34 %"),
        ("1.234,5", 2000, "2.000,0"),
        ("86.57 M", 91_004_000, "91.00 M"),
        ("~1,500", 1949, "~1,900"),
        ("9.5e-04", 0.00123, "1.2e-03"),
        ("1.2×10⁻³", 0.00045, "4.5×10⁻⁴"),
        ("10⁻³", 0.004, "4×10⁻³"),
        ("$0.70", 1.2, "$1.20"),
        ("0,998", 1.002, "1.002"),
    ],
)
def test_a_new_value_is_stated_in_the_old_form(old, value, new):
    assert restated_text(old, find_figures(old), [value], ".") == new


def test_slugs_are_githubs():
    titles = ["A & B: `c`!", "Đổi corpus", "错误 率", "3.2 snake_case", "x", "x", "x-1", "🚀 Go", "हिन्दी"]
    assert github_slugs(titles) == [
        "a--b-c",
        "đổi-corpus",
        "错误-率",
        "32-snake_case",
        "x",
        "x-1",
        "x-1-1",
        "-go",
        "हिन्दी",
    ]
