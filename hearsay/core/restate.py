"""Write a new value in the form of an old figure."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal, localcontext

from hearsay.core.durations import restated_duration
from hearsay.core.figures import SUPERSCRIPTS, Figure, Number, exact, find_figures, power_of_ten, scaled
from hearsay.core.label_figures import without_labels
from hearsay.core.signs import with_signs

_WIDE = Context(prec=3_000, rounding=ROUND_HALF_UP)


def restated_parts(figure: Figure, value: Number, decimal_mark: str) -> tuple[str, str]:
    """The sign and the digits that state `value` with the figure's precision, separators and scale."""
    size = exact(value).copy_abs().scaleb(-figure.scale, _WIDE)
    places = len(figure.digits.fraction)
    power = figure.power
    if power:
        shift = power_of_ten(power)
        if size and len(figure.digits.whole) == 1 and figure.digits.whole != "0":
            shift = Context(prec=places + 1, rounding=ROUND_HALF_UP).plus(size).adjusted()
        size, power = size.scaleb(-shift, _WIDE), _restated_power(power, shift)
    last_digit = -places
    if figure.loose_zeros:
        significant = len(figure.digits.whole) - figure.loose_zeros
        last_digit = max(0, size.adjusted() + 1 - significant)
    size = size.quantize(Decimal(1).scaleb(last_digit), context=_WIDE)
    whole, _, fraction = f"{size:f}".partition(".")
    if figure.digits.group_mark:
        whole = f"{int(whole):,}".replace(",", figure.digits.group_mark)
    if whole == "0" and not figure.digits.whole:
        whole = ""
    other_mark = {".": ",", ",": "."}.get(figure.digits.group_mark, decimal_mark)
    mark = figure.digits.decimal_mark or (other_mark if fraction else "")
    if len(fraction) == 3 and 0 < len(whole) <= 3 and whole != "0" and not power:
        mark = decimal_mark  # `0,998` would become `1,002`, which an English page reads as a thousand and two
    was_negative = figure.sign not in ("", "+")
    other_sign = "" if was_negative else "−"
    sign = figure.sign if not size or (value < 0) == was_negative else other_sign
    return sign, whole + mark + fraction + power


def widened(figure: Figure, value: Number) -> Figure:
    """The figure with as many decimals as it takes to state `value` exactly, as a quote must."""
    needed = figure.exponent - int(exact(value).normalize(_WIDE).as_tuple().exponent)
    digits = figure.digits._replace(fraction=figure.digits.fraction + "0" * needed)
    return figure._replace(digits=digits, is_approximate=False)


def restated_text(text: str, figures: Sequence[Figure], values: Sequence[Number], decimal_mark: str) -> str:
    """The text with each figure that no longer holds stated anew. A bound gives way to the value."""
    changes = [pair for pair in zip(figures, values, strict=True) if not Figure.holds(*pair)]
    return rewritten(text, [(wide_enough(figure, value), value) for figure, value in changes], decimal_mark)


def reread(text: str, figures: Sequence[Figure], decimal_mark: str) -> list[Figure]:
    """The figures of a restated text, read in the way that the old ones were."""
    found = find_figures(text, decimal_mark, clocks=any(figure.last_part for figure in figures))
    found = list(without_labels(text, found, len(figures)))
    if len(found) != len(figures):
        return found
    found = [new._replace(is_approximate=old.is_approximate) for old, new in zip(figures, found, strict=True)]
    if any(old.sign[:1].isalpha() for old in figures):
        found = with_signs(text, found, "")
    if figures and figures[-1].scale > 0 and not found[-1].scale:  # it stands after the text
        return [scaled(new, old.scale) for old, new in zip(figures, found, strict=True)]
    return [new if old.scale > 0 else scaled(new, old.scale) for old, new in zip(figures, found, strict=True)]


def wide_enough(figure: Figure, value: Number) -> Figure:
    """The figure with more decimals, where it would otherwise be zero or another setting."""
    if figure.bound:
        return widened(figure, float(f"{value:.3g}"))
    size = exact(value).copy_abs().normalize(_WIDE)
    if size and not figure.power and size < Decimal(5).scaleb(figure.exponent - 1):
        figure = widened(figure, float(f"{value:.1g}"))
    last_digit = size.adjusted() if figure.power else figure.scale - len(figure.digits.fraction)
    if figure.power and figure.digits.fraction:
        return figure
    rounded = figure._replace(units=int(size.scaleb(-last_digit).to_integral_value(ROUND_HALF_UP)), exponent=last_digit)
    is_other = rounded._replace(units=1 if figure.power else rounded.units).is_other_setting(float(size))
    return widened(rounded, value) if is_other else figure


def requoted_text(text: str, figures: Sequence[Figure], values: Sequence[Number], decimal_mark: str) -> str:
    pairs = zip(figures, values, strict=True)
    return rewritten(text, [(widened(figure, value), value) for figure, value in pairs], decimal_mark)


def rewritten(text: str, changes: list[tuple[Figure, Number]], decimal_mark: str) -> str:
    for figure, value in reversed(changes):
        sign, digits = restated_parts(figure, value, decimal_mark)
        if figure.last_part:
            with localcontext(_WIDE):
                digits = restated_duration(text[figure.digits_start : figure.digits_end], abs(exact(value)))
        prefix = "" if figure.bound else text[figure.start : figure.digits_start]
        prefix = prefix.replace(figure.sign, sign) if figure.sign and prefix else prefix + sign
        text = text[: figure.start] + prefix + digits + text[figure.digits_end :]
    return text


def _restated_power(power: str, shift: int) -> str:
    if shift == power_of_ten(power):
        return power
    if power[-1] == "}":
        return _restated_power(power[:-1], shift) + "}"
    if power[-1] in SUPERSCRIPTS:
        return power.rstrip(SUPERSCRIPTS) + str(shift).translate(str.maketrans("0123456789-+", SUPERSCRIPTS))
    stem = power.rstrip("0123456789")
    width = len(power) - len(stem) if power[len(stem)] == "0" else 1
    sign = ("−" if "−" in stem else "-") if shift < 0 else "+" if "+" in stem else ""
    return f"{stem.rstrip('-−+')}{sign}{abs(shift):0{width}}"
