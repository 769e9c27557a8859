"""Arithmetic and comparisons in which binary float error never decides."""

import math
import operator
from collections.abc import Callable, Sequence
from itertools import compress, count
from typing import cast

from hearsay.core.blank_labels import row_left_out
from hearsay.core.figures import Number, lone_figure
from hearsay.core.findings import Problem
from hearsay.formulas.keyed import Position, check_pairing, keys_of
from hearsay.formulas.live import TEXT, TRUTH, Live
from hearsay.formulas.values import Several, are_truths, as_number, as_numbers, as_truth, kind_of, one_of, significant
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
    if set(map(type, numbers)) <= {int}:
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
    for position, start in ((left, right), (right, left)):
        if name == "Add" and isinstance(position, Position):
            return position.counted_from(start)
    return each(OPERATORS[name], left, right)


def each(function: Callable[..., Number], *arguments: object) -> object:
    """A function of numbers, applied item by item where some arguments are lists."""
    if not any(isinstance(argument, list) for argument in arguments):
        return as_number(function(*map(as_number, arguments)))
    return _like(as_numbers(list(map(function, *map(as_numbers, _paired(arguments))))), arguments)


def logic(combine: Callable[[Sequence[object]], bool], operands: list[object]) -> object:
    """`and`, `or` or `not`, item by item where some operands are lists."""
    if not any(isinstance(operand, list) for operand in operands):
        return combine([as_truth(operand) for operand in operands])
    columns = [column if are_truths(column) else list(map(as_truth, column)) for column in _paired(operands)]
    return _like(list(map(combine, zip(*columns, strict=True))), operands)


def either(tests: list[object], if_true: object, if_false: object) -> object:
    """`a if test else b`, item by item."""
    arguments = [tests, if_true, if_false]
    return _like([one if test else other for test, one, other in zip(*_paired(arguments), strict=True)], arguments)


def compare(name: str, left: object, right: object, named: Sequence[object] = ()) -> object:
    """A truth, or a list of them where a side is a list. `named` is the list of the `in` that this is a part of."""
    if isinstance(left, Position) and isinstance(right, Position):
        check_pairing([left.among, right.among])
        left, right = left.index, right.index
    if name in ("NotEq", "NotIn"):
        return logic(lambda truths: negated(truths[0]), [compare(name.removeprefix("Not"), left, right)])
    if name == "In":
        if not isinstance(right, list):
            raise ValueError(f"`in` needs a list, not {kind_of(right)}")
        if isinstance(left, list):
            return logic(any_of, [compare("Eq", left, item, right) for item in right])
        return any_of(_equal([left] * len(right), right))
    for column, label in ((left, right), (right, left)) if name == "Eq" else ():
        if isinstance(column, list) and type(label) is str and (truths := _with_label(column, label, named)):
            return _like(truths, [column])
    is_list = isinstance(left, list) or isinstance(right, list)
    lefts, rights = _paired([left, right]) if is_list else ([left], [right])
    truths = _equal(lefts, rights) if name == "Eq" else list(map(ORDERINGS[name], _exact(lefts), _exact(rights)))
    return _like(truths, [left, right]) if is_list else truths[0]


def _with_label(column: list[str], label: str, named: Sequence[object]) -> list[bool]:
    """Which texts are this label. Nothing where some item is no text."""
    try:
        joined = "\n".join(column)
    except TypeError:
        return []
    if joined.lower().count(label.lower()) > joined.count(label):  # quicker than a look at each item
        for text in dict.fromkeys(column):
            if text != label and text.lower() == label.lower() and text not in named:
                help = f"`{text}` is there: spell them alike in the file, or write `in ['{label}', '{text}']`;"
                help += f" to leave it out, filter the target with `COLUMN={label}/COLUMN!={text}`"
                raise Problem("ambiguous", f"`{label}` is compared with a value typed in another letter case", help)
    truths = [text == label for text in column]
    rows = (keys := keys_of(column)) and keys.rows
    if rows and rows.field == next(iter(rows.last)) and row_left_out(column, compress(count(), truths)):
        message = f"the test for `{label}` leaves out a row whose blank `{rows.field}` may mean the same as above"
        help = f"write the label in each row; to leave such rows out, filter the target with `{rows.field}=*`"
        raise Problem("ambiguous", message, help)
    return truths


def _paired(arguments: Sequence[object]) -> list[list[object]]:
    """Each argument as a list of one length. A single value is repeated, as is a selected list of equal items."""
    length = max(len(argument) for argument in arguments if isinstance(argument, list))
    check_pairing(arguments)
    columns = []
    for argument in arguments:
        if isinstance(argument, list) and len(argument) == length:
            columns.append(argument)
        elif isinstance(argument, list) and not isinstance(argument, Several):
            raise ValueError(f"lists of {len(argument):,} and {length:,} items do not pair up")
        else:
            columns.append([one_of(argument) if isinstance(argument, Several) else argument] * length)
    return columns


def _like(results: Sequence[object], arguments: Sequence[object]) -> list[object]:
    is_selected = all(isinstance(argument, Several) for argument in arguments if isinstance(argument, list))
    if not is_selected:
        return list(results)
    whole = (keys_of(each) for each in arguments if isinstance(each, list) and len(each) == len(results))
    return Several(results).keyed(next(filter(None, whole), None))


def _exact(values: list[object]) -> list[Number]:
    numbers = as_numbers(values)
    return list(map(significant, numbers)) if set(map(type, numbers)) != {int} else numbers


def _equal(lefts: list[object], rights: list[object]) -> list[bool]:
    """Text and a number are an error and not unequal, or `x != 'a'` would hold whatever `x` is.

    But a column of text may hold some numbers, such as guesses among which is `unsure`.
    """
    types = {*map(type, lefts), *map(type, rights)}
    if types in ({str}, {int}):
        return list(map(operator.eq, lefts, rights))
    if Live in types and {*map(kind_of, lefts), *map(kind_of, rights)} in ({TEXT}, {TRUTH}):
        return list(map(_same, lefts, rights))
    return list(map(_same if Live in types else operator.eq, _exact_or_unequal(lefts), _exact_or_unequal(rights)))


def _exact_or_unequal(values: list[object]) -> Sequence[object]:
    if set(map(type, values)) != {str}:
        return _exact(values)
    figures = {text: lone_figure(text) for text in set(cast("list[str]", values))}
    numbers = {text: significant(figure.number) for text, figure in figures.items() if figure and not figure.bound}
    return [numbers.get(text, text) for text in cast("list[str]", values)] if numbers else _exact(values)
