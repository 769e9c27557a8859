"""Find the equations in a line of text that are wrong however their figures were rounded or scaled."""

import ast
import operator
import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from hearsay.core import limits
from hearsay.core.figures import Figure, find_figures

_OPERATORS = {"+": "+", "-": "-", "−": "-", "–": "-", "×": "*", "*": "*", "·": "*", "⋅": "*", "/": "/", "÷": "/"}
_OPERATIONS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}
_OPERATOR = re.compile(r"(?<![0-9][eE])[-+−–]|[×*·⋅/÷≈]")
_OTHER_TOKEN = re.compile(r"[^\W\d_]+|[0-9]+|\S")
_RANGE_OR_DATE = re.compile(r"[0-9%][-–][0-9]|[0-9]/[0-9]{1,2}/[0-9]")
_CLEAR_PUNCTUATION = set(",;:.|()[]—$\"“”‘’'?=≈，。；：（）")
# Before such a word numbers are labels (`layers 3 + 4`), or the expression is longer than it seems (`log 2 + 1`).
_DOUBTFUL_BEFORE = re.compile(
    r"(layer|seed|step|epoch|fold|run|top|rank|version|round|phase|stage|case|item|block|level|part|option|model|half|third|quarter|root|square|mean|average"
    r"|log|ln|exp|sqrt|sin|cos|tan|split|per|mod|time|cdot|plus|minus|twice|[a-z])s?",
    re.IGNORECASE,
)
# After such a word the result may have been converted (`= 10 min`), or the expression goes on.
_DOUBTFUL_AFTER = re.compile(
    r"[kmgt](?:i|i?b)|[万萬亿億千百].*|lakh|crore|[kmg]?hz|[mµn]?s|[kcm]?m|[km]?g|h|hrs?|db|x|mod|cdot|plus|minus|bps|percent|points?|pts?"
    r"|(bit|byte|sec|second|min|minute|hour|day|week|month|year|dozen|time|trillion)s?|giây|phút|giờ|triệu|nghìn|ngàn|tỷ",
    re.IGNORECASE,
)


class Token(NamedTuple):
    start: int
    end: int
    text: str
    figure: Figure | None = None


class RoundingRange(NamedTuple):
    low: Fraction
    high: Fraction


def wrong_equations(text: str, decimal_mark: str) -> Iterator[tuple[Token, Token, Token, float]]:
    tokens = _tokens(text, decimal_mark)
    for index, sign in enumerate(tokens):
        if sign.text not in ("=", "≈"):
            continue
        left, right = _side(tokens, index, -1), _side(tokens, index, 1)
        if not left or not right or _RANGE_OR_DATE.search(text, left[0].start, right[-1].end):
            continue
        if sum(1 for token in left + right if token.figure) < 3:
            continue
        try:
            if not _could_hold(left, right, is_loose=sign.text == "≈"):
                yield left[0], sign, right[-1], float(sum(_interval(left, as_written=True)) / 2)
        except (SyntaxError, ValueError, ArithmeticError):
            continue


def _tokens(text: str, decimal_mark: str) -> list[Token]:
    # With the operators blanked, no dash is taken for a sign or a range.
    figures = find_figures(_OPERATOR.sub("\t", text), decimal_mark)
    tokens, position = [], 0
    for figure in [*figures, None]:
        end = figure.start if figure else len(text)
        tokens += [Token(*word.span(), word[0]) for word in _OTHER_TOKEN.finditer(text, position, end)]
        if figure:
            tokens.append(Token(figure.start, figure.end, text[figure.start : figure.end], figure))
            position = figure.end
    return tokens


def _side(tokens: list[Token], index: int, step: int) -> list[Token] | None:
    """The expression on one side of a sign, or None where its extent is in doubt."""
    side: list[Token] = []
    depth, position = 0, index + step
    opening, closing = ("(", ")")[::step]
    while 0 <= position < len(tokens) and len(side) <= limits.FORMULA_NESTING:
        token = tokens[position]
        opens, closes = token.text == opening, token.text == closing
        is_aside = opens and bool(side) and side[-1].text not in _OPERATORS and side[-1].text != token.text
        if is_aside and (token.start == side[-1].end or token.end == side[-1].start):
            return None  # 2(3 + 4)
        if is_aside or (closes and not depth) or not (token.figure or token.text in _OPERATORS or opens or closes):
            break
        depth += opens - closes
        side.append(token)
        position += step
    if step > 0 and len(side) == 2 and side[1].text == "×":
        side.pop()  # = 1.8×
    if not side or len(side) > limits.FORMULA_NESTING:
        return None
    beyond = [tokens[at] for at in (position, position + step) if 0 <= at < len(tokens)]
    if beyond and not _ends_clearly(side[-1], beyond, step):
        return None
    return side[::step]


def _ends_clearly(edge: Token, beyond: list[Token], step: int) -> bool:
    neighbour = beyond[0]
    touches = neighbour.start == edge.end or neighbour.end == edge.start
    if step < 0 and edge.text in _OPERATORS and (neighbour.text not in _CLEAR_PUNCTUATION or neighbour.text in ")]."):
        return False
    if step < 0 and neighbour.text == "of" and len(beyond) > 1:
        return beyond[1].text.isalpha() and not _DOUBTFUL_BEFORE.fullmatch(beyond[1].text)  # 50% of 200 + 10
    if not neighbour.text.isalpha():
        joins_figures = touches and len(beyond) > 1 and neighbour.text in ",:." and beyond[1].text[0].isdigit()
        is_tight = len(beyond) > 1 and (beyond[1].start == neighbour.end or beyond[1].end == neighbour.start)
        is_call = step < 0 and neighbour.text in "([" and is_tight and beyond[1].text.isalpha()
        return neighbour.text in _CLEAR_PUNCTUATION and not (joins_figures and is_tight) and not is_call
    if touches and neighbour.text[0] < "\u2e80":
        return False
    return not (_DOUBTFUL_AFTER if step > 0 else _DOUBTFUL_BEFORE).fullmatch(neighbour.text)


def _could_hold(left: list[Token], right: list[Token], *, is_loose: bool) -> bool:
    figures = [token.figure for token in left if token.figure]
    results = [token.figure for token in right if token.figure]
    operators = {_OPERATORS.get(token.text) for token in left} - {None}
    if any(figure.bound or (figure.end > figure.digits_end and not figure.scale) for figure in figures + results):
        return True  # units may have been converted
    if any(first.figure and second.figure for side in (left, right) for first, second in pairwise(side)):
        return True
    if operators == {"/"} == {_OPERATORS.get(token.text) for token in right} - {None}:
        return True  # two lists: top 1/5 = 83.7/96.2
    is_split = sum(figure.value for figure in figures) == 100 and all(figure.units % 5 == 0 for figure in figures)
    if operators == {"/"} and is_split:
        return True  # a split: 80/20 = 0.91
    are_whole = not any(figure.exponent < 0 for figure in figures)
    if are_whole and "/" not in operators and len(results) == 1 and results[0].digits.fraction and not results[0].scale:
        return True  # whole numbers cannot give this fraction, so they must be labels
    if operators & {"+", "-"} and len({figure.scale == -2 for figure in figures}) > 1 and "*" not in operators:
        return True  # 100 + 10% = 110
    value = _interval(left, is_result=len(figures) == 1, is_loose=is_loose)
    stated = [_interval(right, is_result=len(results) == 1, is_loose=is_loose)]
    if len(results) > 1 and right[0].figure:
        stated.append(_interval(right[:1], is_result=True))  # a running total: 2 + 3 = 5 × 2 = 10
    elif len(results) == 1:
        stated += _other_readings(stated[0], results[0], figures, "/" in operators, is_signed=not right[0].figure)
    return any(value.low <= other.high and other.low <= value.high for other in stated)


def _other_readings(
    stated: RoundingRange, result: Figure, figures: list[Figure], divides: bool, *, is_signed: bool
) -> Iterator[RoundingRange]:
    if result.scale == -2:
        if not divides or any(figure.value == 100 for figure in figures):
            yield RoundingRange(stated.low * 100, stated.high * 100)  # 92.1 − 90.3 = 1.8%
        if is_signed:
            yield RoundingRange(stated.low + 1, stated.high + 1)  # 100/80 = +25%
    elif result.scale:
        binary = Fraction(1024, 1000) ** (result.scale // 3)
        yield RoundingRange(stated.low * binary, stated.high * binary)  # 64 × 1024 = 64K
    elif divides or any(figure.scale == -2 for figure in figures):
        yield RoundingRange(stated.low / 100, stated.high / 100)  # 180/200 = 90
        if not result.exponent:
            yield RoundingRange(stated.low - Fraction(49, 100), stated.high + Fraction(49, 100))  # floor and ceiling


def _interval(
    side: list[Token], *, is_result: bool = False, is_loose: bool = False, as_written: bool = False
) -> RoundingRange:
    """All values that a side may have. Whole operands are counts, and exact; a result may always be rounded."""

    def of_figure(figure: Figure) -> RoundingRange:
        is_about = figure.is_approximate or (is_loose and is_result)
        zeros = len(figure.digits.whole) - len(figure.digits.whole.rstrip("0")) if is_about and figure.units else 0
        is_rounded = not as_written and (is_result or is_about or figure.exponent or figure.scale)
        half = Fraction(10) ** (figure.exponent + (0 if figure.digits.fraction else zeros)) / 2 if is_rounded else 0
        return RoundingRange(Fraction(figure.value) - half, Fraction(figure.value) + half)

    def of_node(node: ast.expr) -> RoundingRange:
        match node:
            case ast.Constant(value=int() as index) if figure := side[index].figure:
                return of_figure(figure)
            case ast.UnaryOp():
                low, high = of_node(node.operand)
                return RoundingRange(-high, -low) if isinstance(node.op, ast.USub) else RoundingRange(low, high)
            case ast.BinOp() if operate := _OPERATIONS.get(type(node.op)):
                left, right = of_node(node.left), of_node(node.right)
                if isinstance(node.op, ast.Div) and right.low <= 0 <= right.high:
                    raise ZeroDivisionError
                corners = [operate(one, other) for one in left for other in right]
                return RoundingRange(min(corners), max(corners))
        raise ValueError

    # Python's parser supplies precedence and brackets; each figure stands as its index.
    written = " ".join(
        str(index) if token.figure else _OPERATORS.get(token.text, token.text) for index, token in enumerate(side)
    )
    return of_node(ast.parse(written, mode="eval").body)
