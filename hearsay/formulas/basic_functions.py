"""The general functions of formulas. Each docstring is the function's line in the manual."""

import math
import operator
from collections.abc import Callable, Sized

from hearsay.core.figures import Number
from hearsay.formulas.arithmetic import each, total
from hearsay.formulas.values import as_numbers, kind_of
from hearsay.scoring import primitives

_root = primitives.primitive("sqrt", math.sqrt)
_exact_sum = primitives.list_primitive("sum", math.fsum)
_in_order: Callable[[list[Number]], list[Number]] = primitives.list_primitive("sorted", sorted)
_item: Callable[..., Number] = primitives.primitive("item", operator.getitem)


def _pooled(values: tuple[object, ...], least: int = 1) -> list[Number]:
    numbers = as_numbers(values[0] if len(values) == 1 else list(values))
    if len(numbers) < least:
        raise ValueError(f"needs at least {least} value{'s' * (least > 1)}")
    return numbers


def absolute(value: object) -> object:
    """The absolute value, of a number or of each item of a list."""
    return each(abs, value)


def least(*values: object) -> Number:
    """The least of a list, or of several numbers."""
    return primitives.least(_pooled(values))


def greatest(*values: object) -> Number:
    """The greatest of a list, or of several numbers."""
    return primitives.greatest(_pooled(values))


def summed(*values: object) -> Number:
    """The sum of a list."""
    return total(_pooled(values, least=0))


def length(values: object) -> int:
    """The number of items in a list, or of rows in a score set."""
    if not isinstance(values, Sized) or isinstance(values, str):
        raise ValueError(f"needs a list, not {kind_of(values)}")
    return len(values)


def mean(*values: object) -> Number:
    """The arithmetic mean of a list."""
    numbers = _pooled(values)
    return total(numbers) / len(numbers)


def median(*values: object) -> Number:
    """The middle value of a list, or the mean of the two in the middle."""
    numbers = _pooled(values)
    ordered = _in_order(numbers)
    numbers = [_item(ordered, place) for place in range(len(numbers))]
    return mean(numbers[(len(numbers) - 1) // 2 : len(numbers) // 2 + 1])


def std(*values: object) -> Number:
    """The sample standard deviation of a list: it divides by n − 1."""
    numbers = _pooled(values, least=2)
    centre = mean(numbers)
    return _root(_exact_sum([total([number, -centre]) ** 2 for number in numbers]) / (len(numbers) - 1))


def first(values: object) -> Number:
    """The first item of a list."""
    return _pooled((values,))[0]


def last(values: object) -> Number:
    """The last item of a list, such as the last line of its kind in a log."""
    return _pooled((values,))[-1]


def sqrt(value: object) -> object:
    """The square root, of a number or of each item of a list."""
    return each(_root, value)


def exp(value: object) -> object:
    """e to the power of a number, or of each item of a list."""
    return each(primitives.exp, value)


def log(value: object, base: object = math.e) -> object:
    """The logarithm, natural unless a base is given, of a number or of each item of a list."""
    return each(primitives.log, value, base)


def sigmoid(value: object) -> object:
    """The logistic function 1 / (1 + e⁻ˣ), of a number or of each item of a list."""
    return each(_logistic, value)


def _logistic(number: float) -> float:
    """Written so that no power overflows."""
    return primitives.exp(primitives.least([number, 0])) / (1 + primitives.exp(-abs(number)))
