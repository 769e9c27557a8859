"""Arithmetic and comparisons in which binary float error never decides."""

import math
import operator
from collections.abc import Callable, Iterable, Sequence

from hearsay.core.figures import Number
from hearsay.formulas.live import TEXT, TRUTH
from hearsay.formulas.values import Several, as_number, kind_of, one_of, significant
from hearsay.scoring.primitives import list_primitive, primitive

all_of = list_primitive("all", all)
any_of = list_primitive("any", any)
negated = primitive("not", operator.not_)
_same: Callable[[object, object], bool] = primitive("equal", operator.eq)
_floor: Callable[[Number], int] = primitive("floor", math.floor)
_float_power = primitive("power", math.pow)


def _total(numbers: Sequence[Number]) -> Number:
    """A sum. Where terms cancel, their float error would move up into the digits that count, so it is taken out.

    0.2385 − 0.23 is 0.0085, not 0.00849999999999998: a sum that lies within the terms' error of a short decimal is
    that decimal.
    """
    if all(isinstance(number, int) for number in numbers):
        return sum(numbers)
    result, size = math.fsum(numbers), math.fsum(map(abs, numbers))
    if not size or all(float(number).is_integer() for number in numbers):
        return result
    short = round(result, 13 - math.floor(math.log10(size)))
    return short if abs(short - result) <= 2 * math.ulp(size) else result


total = list_primitive("total", _total)


def _power(base: Number, exponent: Number) -> Number:
    estimate = _float_power(base, exponent)  # overflows at once, where an integer power would fill the memory
    return base**exponent if isinstance(base, int) and isinstance(exponent, int) and exponent >= 0 else estimate


def _floor_quotient(left: Number, right: Number) -> Number:
    if isinstance(left, int) and isinstance(right, int):
        return left // right
    return _floor(significant(left / right))  # 0.3 // 0.1 is 3


# By the names of their nodes in `ast`.
OPERATORS: dict[str, Callable[[Number, Number], Number]] = {
    "Add": lambda left, right: total([left, right]),
    "Sub": lambda left, right: total([left, -right]),
    "Mult": operator.mul,
    "Div": operator.truediv,
    "FloorDiv": _floor_quotient,
    "Mod": lambda left, right: total([left, -right * _floor_quotient(left, right)]),
    "Pow": _power,
}
ORDERINGS: dict[str, Callable[[Number, Number], bool]] = {
    "Lt": operator.lt,
    "LtE": operator.le,
    "Gt": operator.gt,
    "GtE": operator.ge,
}


def calculate(name: str, left: object, right: object) -> object:
    """On lists, item by item."""
    return each(OPERATORS[name], left, right)


def each(function: Callable[..., Number], *arguments: object) -> object:
    """A function of numbers, applied item by item where some arguments are lists."""
    lists = [argument for argument in arguments if isinstance(argument, list)]
    if not lists:
        return as_number(function(*map(as_number, arguments)))
    longest = max(lists, key=len)
    columns: list[Sequence[object]] = []
    for argument in arguments:
        if isinstance(argument, list) and len(argument) == len(longest):
            columns.append(argument)
        elif isinstance(argument, list) and not isinstance(argument, Several):
            raise ValueError(f"lists of {len(argument):,} and {len(longest):,} items do not pair up")
        else:
            columns.append([as_number(argument)] * len(longest))
    results = [as_number(function(*map(as_number, row))) for row in zip(*columns, strict=True)]
    return Several(results) if all(isinstance(argument, Several) for argument in lists) else results


def compare(name: str, left: object, right: object) -> bool:
    if name in ("NotEq", "NotIn"):
        return negated(compare(name.removeprefix("Not"), left, right))
    if name == "In":
        if not isinstance(right, list):
            raise ValueError(f"`in` needs a list, not {kind_of(right)}")
        return any_of(_up_to(True, (_equal(left, item) for item in right)))
    if name == "Eq":
        return _equal(left, right)
    return ORDERINGS[name](significant(as_number(left)), significant(as_number(right)))


def _equal(left: object, right: object) -> bool:
    """Values of different kinds are an error and not unequal, or `x != 'a'` would hold whatever `x` is."""
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all_of(_up_to(False, map(_equal, left, right)))
    left, right = (one_of(side) if isinstance(side, Several) else side for side in (left, right))
    if kind_of(left) == kind_of(right) in (TEXT, TRUTH):
        return _same(left, right)
    return _same(significant(as_number(left)), significant(as_number(right)))


def _up_to(decisive: bool, verdicts: Iterable[bool]) -> list[bool]:
    """The verdicts as far as the first that settles the answer. A live one never does."""
    taken = []
    for verdict in verdicts:
        taken.append(verdict)
        if verdict is decisive:
            break
    return taken
