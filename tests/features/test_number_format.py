import pytest

from hearsay.features.fences.number_format import COST, RATE, Marks, format_number, marks_of
from hearsay.features.fences.reader import NumberFormat, parse_format


@pytest.mark.parametrize(
    ("value", "written", "text"),
    [
        (1234.5, "", "1235"),
        (28 / 3, "", "9.333"),
        (0.00001234, "", "1.234e−5"),
        (1234.5, "+,.2f", "+1,234.50"),
        (1234.5, ",d", "1,235"),
        (1234.5, ".2g", "1200"),
        (0.0717, ".1%", "7.2%"),
        (0.0717, ".1e", "7.2e−2"),
        (0, ".1e", "0.0e0"),
        (1.005, ".2f", "1.01"),
        (-2.5, "d", "−3"),
        (-0.001, ".2f", "0.00"),
    ],
)
def test_formats(value, written, text):
    assert format_number(value, parse_format(written) if written else NumberFormat(), Marks()) == text


@pytest.mark.parametrize(
    ("value", "own", "text"),
    [(0, RATE, "0.00%"), (0.0123, RATE, "1.23%"), (1 / 300_000, RATE, "0.00033%"), (0.00004, COST, "0.000040")],
)
def test_hearsays_own_formats_show_zero_only_for_zero(value, own, text):
    assert format_number(value, own, Marks()) == text


def test_a_language_sets_both_marks():
    assert format_number(1234.5, parse_format(",.1f", "×"), marks_of("vi")) == "1.234,5×"
