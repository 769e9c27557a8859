"""Numbers for calculators and charts, in a page's language. The calculators' numbers.js gives the same text."""

from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache
from typing import NamedTuple

from hearsay.core.languages import decimal_mark_of
from hearsay.features.fences.reader import NumberFormat

_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)
# hearsay's own formats. They are like `%` and `f`, but give two significant digits of a value under their last digit.
RATE, COST = NumberFormat("rate", 2), NumberFormat("cost", 4)
_NEVER_ZERO = {"rate": "%", "cost": "f"}


class Marks(NamedTuple):
    decimal: str = "."
    group: str = ","


@cache
def marks_of(lang: str) -> Marks:
    if lang == "en":
        return Marks()
    from babel.numbers import get_group_symbol

    return Marks(decimal_mark_of(lang) or ".", get_group_symbol(lang.replace("-", "_")))


def format_value(value: object, number_format: NumberFormat, marks: Marks) -> str:
    if isinstance(value, list):
        separator = "; " if "," in (marks.decimal, number_format.is_grouped and marks.group) else ", "
        return separator.join(format_value(item, number_format, marks) for item in value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return format_number(value, number_format, marks) if isinstance(value, int | float) else str(value)


def format_number(value: float, number_format: NumberFormat, marks: Marks) -> str:
    style, digits = number_format.style, number_format.digits
    size = Decimal(f"{abs(value):.15g}")
    if not style:
        style, digits = ("f", 0) if 1e3 <= size < 1e15 else ("g", 4)
    if style in _NEVER_ZERO:
        style = _NEVER_ZERO[style]
        if size and (exponent := size.adjusted() + 2 * (style == "%")) < -digits:
            digits = min(1 - exponent, 20)
    if style in ("f", "%"):
        size = size.scaleb(2 * (style == "%")).quantize(Decimal(1).scaleb(-digits), context=_EXACT)
    else:
        size = Context(digits + (style == "e"), ROUND_HALF_UP).normalize(size)
    if style == "e" or (style == "g" and not -5 < size.adjusted() < 15):
        text = f"{size:.{digits}e}" if style == "e" else f"{size:e}"
        text = text.replace("+", "") if size else f"{0:.{digits}f}e0"
    else:
        text = f"{size:{',' * number_format.is_grouped}f}"
    sign = "−" if value < 0 and size else "+" * number_format.is_signed
    text = text.translate({ord("."): marks.decimal, ord(","): marks.group, ord("-"): "−"})
    return f"{sign}{text}{'%' * (style == '%')}{number_format.unit}"


def format_typed(value: float, number_format: NumberFormat, marks: Marks) -> str:
    """What stands in an input's box: percent where the format is, and more digits than the format has if need be."""
    return format_number(value * 100 if number_format.style == "%" else value, NumberFormat("g", 10), marks)


def format_threshold(threshold: str, marks: Marks) -> str:
    """A sample's threshold, with every digit that it has."""
    return threshold.replace("Infinity", "∞").replace("-", "−").replace(".", marks.decimal)
