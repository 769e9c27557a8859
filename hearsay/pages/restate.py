"""Write a new value in the form of an old figure."""

from decimal import ROUND_HALF_UP, Context, Decimal

from hearsay.pages.figures import SUPERSCRIPTS, Figure, Number, exact, power_of_ten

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
    mark = figure.digits.decimal_mark
    if len(fraction) == 3 and 0 < len(whole) <= 3 and whole != "0" and not power:
        mark = decimal_mark  # `0,998` would become `1,002`, which an English page reads as a thousand and two
    was_negative = figure.sign not in ("", "+")
    if not size or (value < 0) == was_negative:
        sign = figure.sign
    else:
        sign = "" if was_negative else "−"
    return sign, whole + mark + fraction + power


def restated(text: str, figure: Figure, value: Number, decimal_mark: str) -> str:
    """The figure's own text, without any bound, as it would be for `value`."""
    sign, digits = restated_parts(figure, value, decimal_mark)
    return sign + digits + text[figure.digits_end : figure.end]


def _restated_power(power: str, shift: int) -> str:
    if shift == power_of_ten(power):
        return power
    if power[-1] in SUPERSCRIPTS:
        return power.rstrip(SUPERSCRIPTS) + str(shift).translate(str.maketrans("0123456789-+", SUPERSCRIPTS))
    stem = power.rstrip("0123456789")
    width = len(power) - len(stem) if power[len(stem)] == "0" else 1
    sign = ("−" if "−" in stem else "-") if shift < 0 else "+" if "+" in stem else ""
    return f"{stem.rstrip('-−+')}{sign}{abs(shift):0{width}}"
