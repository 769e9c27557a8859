"""The figure grammar: find the figures in plain text, and say which values each one stands for."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from hearsay.core import durations, limits
from hearsay.core.lazy import lazy_pattern

Number = int | float

SPACES = " \u00a0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f"
DASHES = "-−–‐‑‒－﹣"
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺"
_GROUP_MARKS = SPACES + "'’_"
_PLAIN_DIGITS = str.maketrans(SUPERSCRIPTS + "−", "0123456789-+-")
_SCALES = {"k": 3, "K": 3, "thousand": 3, "M": 6, "million": 6, "B": 9, "G": 9, "bn": 9, "billion": 9, "trillion": 12}
_SCALES_OF_MONEY = {"m": 6, "mn": 6, "b": 9, "tn": 12}  # without a currency, `m` is metres or minutes
_CURRENCIES = "$€£¥₹₩₫"
_CURRENCY_CODE = rf"(?:[A-Z]{{1,2}}\$|(?:USD|EUR|GBP|CHF|JPY|CNY|INR|KRW|VND|CAD|AUD|BRL|SEK|NOK|DKK|PLN)[{SPACES}]?)"
_LESS = {"≤": "<=", "⩽": "<=", "≦": "<=", "=<": "<=", "＜": "<", "≪": "<"}
BOUND_SIGNS = _LESS | {"≥": ">=", "⩾": ">=", "≧": ">=", "＞": ">", "≫": ">"}
BOUND_CHARACTERS = "".join(sign for sign in BOUND_SIGNS if len(sign) == 1)
_NARROW = str.maketrans("０１２３４５６７８９．", "0123456789.")

_POWER = r"(?:\^[-−+]?[0-9]{1,3}(?![0-9])|\^\{[-+]?[0-9]{1,3}\}|[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3})"
_TOKEN = rf"""
      [0-9]{{4}}-[01][0-9]-[0-3][0-9](?![0-9])|[0-9]{{1,2}}:[0-5][0-9]:[0-5][0-9]  # a date or a time holds no figure
    | 0[xX][0-9a-fA-F]+|[0-9]+[a-f]{{4,}}\b(?<=[0-9a-f]{{7}})  # nor does an address or a hash
    | 10{_POWER}(?P<bare_power>)
    | (?P<digits>(?:[1-9][0-9]{{0,2}}(?:[{_GROUP_MARKS}][0-9]{{3}})+(?![0-9])|[0-9]+|(?<!\.)\.[0-9]+)(?:[.,][0-9]+)*)
      (?:\.(?=e[-+][0-9]{{2}}))?  # NumPy prints `3.e-05`
      (?P<power>[eE][-−+]?[0-9]{{1,3}}(?![0-9])|[{SPACES}]?(?:[×x·]|\\times|\\cdot)[{SPACES}]?10{_POWER})?
      (?:[{SPACES}]?(?P<percent>\\?[%％]|(?:pp|p\.p\.|(?i:per\ ?cent))(?![A-Za-z]))
        |[{SPACES}]?(?P<scale>[kKMBG]|bn|(?i:thousand|[mb]illion|trillion))(?![0-9_A-Za-zÀ-ỿ]|[=:]\ ?[-0-9])
        |(?P<unit>[A-Za-zµμ×]*))"""
_TOKEN_START = re.compile("[0-9.]")
_BARE = re.compile(r"[0-9]{1,20}(?:\.[0-9]{1,20})?")
_PREFIX = lazy_pattern(
    rf"""(?:(?<![-=<>])(?P<bound><=|=<(?![^ ]*>)|>=|[<>{BOUND_CHARACTERS}])[{SPACES}]*)?
    (?:(?P<about>[~≈∼～])[{SPACES}]*)?
    [{_CURRENCIES}]?(?:\+/?-|(?P<sign>−[{SPACES}]|[{DASHES}+]))?
    (?:[{_CURRENCIES}]|(?<=[{DASHES}+])(?<!\w.){_CURRENCY_CODE})?\Z""",
    re.VERBOSE,
)
_PREFIX_LENGTH = 10
_NUMBERED_PART = lazy_pattern(
    r"(?:\b(?:(?<!/)(?<!per )(?<![0-9] )sec"  # `images/sec` and `3 sec` are times
    r"|section|tab(?:le)?|fig(?:ure)?|chapter|appendix|eq(?:uation)?)s?\.?|§)\s*\Z",
    re.IGNORECASE,
)
_THOUSANDS = lazy_pattern(r"[1-9][0-9]{0,2}(?:([.,])[0-9]{3})(?:\1[0-9]{3})*|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}")
_RANGE = lazy_pattern(rf"[{SPACES}]*(?:(?P<spread>±|\+/?-|\\pm)|--|[{DASHES}—~])[{SPACES}]*")


class Digits(NamedTuple):
    """How a figure's digits are written."""

    whole: str
    fraction: str = ""
    decimal_mark: str = ""
    group_mark: str = ""
    has_two_readings: bool = False  # `1.780`: the language decided


class Figure(NamedTuple):
    """A figure, worth `units` × 10 ** `exponent`. Offsets are into the text it was found in."""

    start: int  # with its bound, sign and currency
    end: int  # with its percent sign, scale or attached unit
    digits_start: int
    digits_end: int  # with its power of ten
    digits: Digits
    units: int
    exponent: int
    sign: str = ""
    power: str = ""  # `e-3`, `×10⁻³`
    scale: int = 0  # -2 for a percentage, 3 for `k`
    bound: str = ""
    is_approximate: bool = False
    last_part: int = 0  # of a time in several parts, which is worth seconds: 60 for `1h30m`
    may_be_setting: bool = False  # it was read from where people type values, such as a YAML file

    @property
    def value(self) -> Decimal:
        return Decimal(f"{self.units}e{self.exponent}")

    @property
    def number(self) -> Number:
        return self.units * int(10**self.exponent) if self.exponent >= 0 else float(self.value)

    @property
    def is_decimal_or_percent(self) -> bool:
        return bool(self.digits.fraction) or self.scale == -2

    @property
    def loose_zeros(self) -> int:
        """How many trailing zeros are not digits, as in `~1,500`."""
        if not self.is_approximate or self.digits.fraction or self.last_part:
            return 0
        after_first_two = str(abs(self.units))[2:]
        return len(after_first_two) - len(after_first_two.rstrip("0"))

    @property
    def significant_digits(self) -> int:
        """Those that it surely states: the zeros that end `1,500` may only hold a place."""
        written = str(abs(self.units)) if self.units else ""
        return len(written if self.digits.fraction else written.rstrip("0"))

    def distance(self, value: Number) -> float:
        """In powers of ten."""
        stated, actual = abs(self.value), abs(exact(value))
        return float(abs((stated / actual).log10())) if stated and actual else float(abs(stated - actual))

    def is_other_setting(self, value: Number) -> bool:
        """Settings are typed, not measured, so `1e-4` is not a rounding of `5e-5`."""
        is_round = 0 < abs(self.units) < 10 and self.exponent < 0 and self.scale != -2
        if not (self.may_be_setting and is_round) or self.is_approximate or self.bound:
            return False
        return exact(value) != self.value and len(exact(value).normalize().as_tuple().digits) <= 2

    def holds(self, value: Number) -> bool:
        """Whether the value lies within half a unit of the last digit, or on the right side of the bound."""
        if self.may_be_setting and self.is_other_setting(value):
            return False
        units, exponent = self.units, self.exponent
        is_short = not self.bound and -9 < exponent < 9 and -(10**9) < units < 10**9 and -1e20 < value < 1e20
        if is_short and -0.499 < value / 10.0**exponent - units < 0.499:
            return True  # far enough from the edge for floats to tell
        actual = exact(value)
        if self.bound:
            if actual == self.value:
                return "=" in self.bound
            return (actual < self.value) == ("<" in self.bound)
        half, tenths, exponent = 5 * (self.last_part or 10**self.loose_zeros), units * 10, exponent - 1
        low, high = Decimal(f"{tenths - half}e{exponent}"), Decimal(f"{tenths + half}e{exponent}")
        # A figure with over 15 digits was copied whole from its source.
        return low <= actual <= high or (abs(units) >= 10**15 and low <= Decimal(repr(value)) <= high)


def scaled(figure: Figure, scale: int) -> Figure:
    return figure._replace(scale=scale, exponent=figure.exponent - figure.scale + scale)


def unscaled(figure: Figure) -> Figure:
    """The figure with its `B` read as bytes, not as billions."""
    return scaled(figure, 0)


def exact(value: Number) -> Decimal:
    """A value as a decimal, without binary float error."""
    if isinstance(value, int):
        return Decimal(value)
    return Decimal(repr(value) if value.is_integer() else f"{value:.15g}")


def is_word_character(character: str) -> bool:
    """Whether this character joins a neighbouring figure into a name. Scripts written without spaces do not."""
    if character == "Δ":
        return False
    return character == "_" or (character.isalnum() and character < "\u2e80" and not "\u0e00" <= character <= "\u109f")


def _may_follow_prefix(text: str, offset: int) -> bool:
    """False where no sign, bound or currency of a figure can stand before this offset, as after a lower-case word."""
    last = text[max(0, offset - _PREFIX_LENGTH) : offset].rstrip()[-1:]
    return last.isupper() or not (last.isalnum() or last in "(,;:|")


def find_figures(
    text: str, decimal_mark: str = ".", start: int = 0, end: int | None = None, *, clocks: bool = False
) -> list[Figure]:
    """The figures in `text[start:end]`.

    `decimal_mark` decides between the two readings of `1.780`. With `clocks`, `2:25` is one figure, a time.
    """
    if end is None and not start and _BARE.fullmatch(text) and (digits := _read_digits(text, decimal_mark)):
        # Most cells and links hold digits alone, which need no look at their surroundings.
        return [Figure(0, len(text), 0, len(text), digits, int(digits.whole + digits.fraction), -len(digits.fraction))]
    figures: list[Figure] = []
    if end is None and not text.isascii():
        text = text.translate(_NARROW)
    end = len(text) if end is None else end
    previous_end = start
    for token in _tokens(text, start, end, decimal_mark if clocks else ""):
        written = "1" if token["bare_power"] is not None or token["duration"] else token["digits"]
        if written is None or len(written) > limits.FIGURE_DIGITS:
            continue
        if digits := _read_digits(written, written[-4:-3] if token["power"] else decimal_mark):
            figure = _figure(token, digits, previous_end, bool(figures))
            if figure:
                figures[-1:] = _with_shared_scale(figures[-1], figure, text) if figures else [figure]
        elif "," in written and not (token.start() and is_word_character(text[token.start() - 1])):
            # No one number is written so: it is a list such as `0.1,0.2`.
            first, last = token.span("digits")
            cuts = [first + comma.start() for comma in re.finditer(",", written)]
            starts, ends = [previous_end, *(cut + 1 for cut in cuts)], [*cuts, max(last, token.end())]
            for left, right in zip(starts, ends, strict=True):
                figures += find_figures(text, ".", left, right)
        previous_end = figures[-1].end if figures else start
    return figures


def lone_figure(text: str, decimal_mark: str = ".", *, clocks: bool = False) -> Figure | None:
    """The figure that is all of this text, if it is one. A unit may follow it."""
    text = text.strip()
    figures = find_figures(text, decimal_mark, clocks=clocks)
    if len(figures) != 1 or figures[0].start != 0:
        return None
    unit = text[figures[0].end :].strip()
    return figures[0] if not unit or unit.replace("/", "").replace("°", "").isalpha() else None


def _tokens(text: str, start: int, end: int, mark_in_clocks: str) -> Iterator[re.Match[str]]:
    """The pattern is tried only where a token can start, which is sought many times faster."""
    while first := _TOKEN_START.search(text, start, end):
        if token := _token_pattern(mark_in_clocks).match(text, first.start(), end):
            yield token
        start = (token or first).end()


@cache
def _token_pattern(mark_in_clocks: str) -> re.Pattern[str]:
    duration = durations.clocks(mark_in_clocks) if mark_in_clocks else durations.JOINED
    return re.compile(rf"(?P<duration>{duration})|(?x:{_TOKEN})")


def _read_digits(written: str, decimal_mark: str) -> Digits | None:
    whole, mark, fraction = written.rpartition("," if written.rfind(",") > written.rfind(".") else ".")
    if not mark:
        whole, fraction = written, ""
    if whole.isdigit() or not whole:
        has_two_readings = len(fraction) == 3 and 0 < len(whole) <= 3 and whole[0] != "0"
        if has_two_readings and mark != decimal_mark:
            return Digits(whole + fraction, "", "", mark, True)
        return Digits(whole, fraction, mark, "", has_two_readings)
    if _THOUSANDS.fullmatch(written):
        return Digits(written.replace(mark, ""), "", "", mark)
    group_mark = whole.lstrip("0123456789")[0]
    bare = re.sub(f"[{_GROUP_MARKS}]", "", whole)
    if bare.isdigit():
        return Digits(bare, fraction, mark, group_mark)
    if group_mark != mark and _THOUSANDS.fullmatch(whole):
        return Digits(whole.replace(group_mark, ""), fraction, mark, group_mark)
    return None


def _figure(token: re.Match[str], digits: Digits, floor: int, follows_figure: bool) -> Figure | None:
    """The figure of a token, or None where it is part of a name, an ordinal or a section number."""
    text, (digits_start, end) = token.string, token.span()
    duration, _, written, power, percent, suffix, unit = token.groups("")
    following = text[end : end + 2]
    if (following[:1] == "_" and following != "_{") or (unit not in ("", "×") and following[:1].isdecimal()):
        return None
    if unit in ("st", "nd", "rd", "th", "D") and not digits.fraction:
        return None
    start, sign, bound, about = digits_start, "", "", ""
    reach = max(floor, start - _PREFIX_LENGTH) if _may_follow_prefix(text, start) else start
    if start > floor and (prefix := _PREFIX.search(text, reach, start)):
        bound, about, sign = prefix.groups("")
        start, gap = prefix.start(), text[floor:digits_start]
        if follows_figure and (gap == "--" or (len(gap) == 1 and gap in DASHES + "~")):
            start, sign, about = digits_start, "", ""
        elif start and sign and start == prefix.start("sign") and is_word_character(text[start - 1]):
            if sign == "-":
                return None  # GPT-4
            if sign != "−":
                start, sign = digits_start, ""
        elif text[start - 1 : start] == "^" or (start == digits_start and _is_label(text, floor, start, digits)):
            return None
    bound = BOUND_SIGNS.get(bound, bound)
    if duration:
        seconds, last_part = durations.read_duration(duration)
        whole, mark, fraction = f"{seconds:f}".partition(".")
        units = int(whole + fraction) * (-1 if sign and sign != "+" else 1)
        figure = Figure(start, end, digits_start, end, Digits(whole, fraction, mark), units, -len(fraction), sign)
        return figure._replace(bound=bound, is_approximate=bool(about), last_part=last_part)
    digits_end = token.end("power" if power else "digits") if written else end
    power = power if written else f"×{token[0]}"  # 10⁻³ is 1×10⁻³
    scale = -2 if percent else _SCALES[suffix if len(suffix) == 1 else suffix.lower()] if suffix else 0
    if unit in _SCALES_OF_MONEY and text.endswith(tuple(_CURRENCIES), 0, digits_start):
        scale = _SCALES_OF_MONEY[unit]
    exponent = scale - len(digits.fraction) + (power_of_ten(power) if power else 0)
    units = int(digits.whole + digits.fraction) * (-1 if sign and sign != "+" else 1)
    return Figure(start, end, digits_start, digits_end, digits, units, exponent, sign, power, scale, bound, bool(about))


def _is_label(text: str, floor: int, start: int, digits: Digits) -> bool:
    """Whether the text before some digits makes them part of a name or a reference: `m57`, `#12`, `Section 3.2`.

    A word before `floor` makes no reference: it is the phrase that the figure is sought after, as in `table 45.3`.
    """
    before = text[max(0, start - 12) : start]
    if is_word_character(before[-1]):
        # A LaTeX command and the x of `x1.8` are signs, not names.
        return not re.search(r"\\[a-z]+\Z|(?<!\w)x\Z" if digits.fraction else r"\\[a-z]+\Z", before)
    if before.endswith(("#", "_{", "^{")):
        return True
    is_like_a_part = digits.decimal_mark == "." and digits.whole != "0" and len(digits.whole) < 3
    return is_like_a_part and _NUMBERED_PART.search(text, max(floor, start - 12), start) is not None


def power_of_ten(power: str) -> int:
    written = power[1:] if power[0] in "eE" else power.split("10", 1)[1].strip("^{}")
    return int(written.translate(_PLAIN_DIGITS))


def _with_shared_scale(first: Figure, second: Figure, text: str) -> tuple[Figure, Figure]:
    """One sign serves both figures in `10–20%`, `from 10 to 20%`, `85.2 ± 0.3%`, `85.2% ± 0.3` and `(85.2 ± 0.3)%`.

    In `500–2k` it plainly does not.
    """
    is_closed = text.startswith((")%", ") %"), second.end) and second.end == second.digits_end
    if not (second.scale or is_closed or first.scale == -2) or first.last_part:
        return first, second
    link = _RANGE.fullmatch(text, first.end, second.start)
    if first.end != first.digits_end:
        is_spread = link and link["spread"] and first.scale == -2 and second.end == second.digits_end
        return first, scaled(second, -2) if is_spread else second
    gap, before = text[first.end : second.start].strip(), text[max(0, first.start - 10) : first.start].strip().lower()
    if is_closed and (gap == "(" or (link and before.endswith("("))):
        return scaled(first, -2), scaled(second, -2)
    openings = {"to": ("from", "("), "and": ("between",)}.get(gap, ())
    if not second.scale or not (link or before.endswith(openings) or (gap == "to" and not first.start)):
        return first, second
    shared, is_spread = scaled(first, second.scale), link and link["spread"]
    return first if second.scale > 0 and not is_spread and shared.value > second.value else shared, second
