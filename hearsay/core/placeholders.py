"""Figures that are not written yet. A form such as `?.??%` says how to write one, with a `?` for each digit."""

import re
from collections.abc import Sequence

from hearsay.core.figures import Figure, Number, exact
from hearsay.core.restate import rewritten, wide_enough

_MARKS = r"(?:[?0-9]|[.,:](?=[?0-9])|[dhme][-+−]?(?=\?))*"
_QUESTION_MARKS = rf"(?<![\w?!)\]'\"”’»%])(?:[0-9]*[.,](?:[0-9]+(?=\?\?))?)?\?{_MARKS}"
_EXES = r"(?<![\w.])(?:(?:[xX]+|0)[.,][xX]+|[xX]+(?= ?%)|XX+)(?![\w.])"
_TO_DO = r"(?i)\b(?:TODO|TBD)\b"


def form_of(text: str) -> str:
    """The text with `?` for each missing digit, or nothing where none is missing. `Why?` is a question."""
    lower = text.lower()
    if "todo" in lower or "tbd" in lower:
        text = re.sub(_TO_DO, "?", text)
    if "x" in lower:
        text = re.sub(_EXES, lambda exes: re.sub("[xX]", "?", exes[0]), text)
    return text if "?" in text and re.search(_QUESTION_MARKS, text) else ""


def with_digits(form: str) -> str:
    """A figure in that form, so that the figure grammar can read it."""
    return re.sub(_QUESTION_MARKS, lambda marks: marks[0].replace("?", "1"), form)


def form_like(text: str, figures: Sequence[Figure]) -> str:
    """The form of a text's figures: `??.?%` for `96.8%`. A sign stays only if it is a `+`."""
    for figure in reversed(figures):
        end = figure.digits_end - len(figure.power)
        digits = re.sub(r"(?!\A0[.,])[0-9]", "?", text[figure.digits_start : end])
        prefix = text[figure.start : figure.digits_start]
        text = (
            text[: figure.start]
            + (prefix if figure.sign == "+" else prefix.replace(figure.sign, ""))
            + digits
            + text[end:]
        )
    return text


def form_for(values: Sequence[Number], decimal_mark: str) -> str:
    """One form for a column: three significant digits of its smallest value, but at most five of its largest."""
    sizes = [exact(value).adjusted() for value in values if value]
    if not sizes or all(value == int(value) for value in values):
        return "?"
    if max(sizes) < -4:
        return f"?{decimal_mark}??e-?"
    decimals = min(2 - min(sizes), 4 - max(sizes))
    return f"?{decimal_mark}{'?' * decimals}" if decimals > 0 else "??"


def filled(form: str, figures: Sequence[Figure], values: Sequence[Number], decimal_mark: str) -> str:
    """`figures` are those of `with_digits(form)`. Any that were written out stay as they are."""
    changes = []
    for figure, value in zip(figures, values, strict=True):
        if "?" in (marks := form[figure.digits_start : figure.digits_end]):
            changes.append((wide_enough(_for_lone_mark(figure, value) if marks == "?" else figure, value), value))
    return rewritten(with_digits(form), changes, decimal_mark)


def _for_lone_mark(figure: Figure, value: Number) -> Figure:
    """Three significant digits, or a whole number whole."""
    size = exact(value).scaleb(-figure.scale)
    if size == size.to_integral_value():
        return figure
    is_tiny = size.adjusted() < -4
    decimals = 2 if is_tiny else max(0, 2 - size.adjusted())
    digits = figure.digits._replace(fraction="0" * decimals)
    return figure._replace(digits=digits, exponent=figure.scale - decimals, units=10**decimals, power="e-1" * is_tiny)
