"""The general functions of formulas. Each docstring is the function's line in the manual."""

import math
import operator
from collections.abc import Callable, Mapping, Sequence, Sized

from hearsay.core.figures import Number
from hearsay.formulas.arithmetic import all_of, any_of, each, total
from hearsay.formulas.keyed import check_order, position_in
from hearsay.formulas.values import as_numbers, as_truth, as_whole, kind_of, plain
from hearsay.scoring import primitives

_root = primitives.primitive("sqrt", math.sqrt)
_exact_sum = primitives.list_primitive("sum", math.fsum)
_in_order: Callable[[list[Number]], list[Number]] = primitives.list_primitive("sorted", sorted)
_item: Callable[..., Number] = primitives.primitive("item", operator.getitem)
_MOST_CLEANED = 10_000  # in a longer list, taking the float error out of each deviation is too slow


def _pooled(values: tuple[object, ...], least: int = 1) -> list[Number]:
    numbers = as_numbers(values[0] if len(values) == 1 else list(values))
    if len(numbers) < least:
        raise ValueError(f"needs at least {least} value{'s' * (least > 1)}")
    return numbers


def _items(values: object) -> Sequence[object]:
    values = plain(values)
    if isinstance(values, Mapping):
        values = list(values.values())
    if isinstance(values, str | bool) or not isinstance(values, Sized):
        return [values]
    if not isinstance(values, Sequence):
        raise ValueError(f"needs a list, not {kind_of(values)}")
    if not values:
        raise ValueError("needs at least 1 value")
    return values


def absolute(value: object) -> object:
    """The absolute value, of a number or of each item of a list."""
    return each(abs, value)


def least(*values: object) -> Number:
    """The least of a list, or of several numbers."""
    return primitives.least(_pooled(values))


def greatest(*values: object) -> Number:
    """The greatest of a list, or of several numbers."""
    return primitives.greatest(_pooled(values))


def argmin(values: object) -> object:
    """The least item's index in a list, from 0, or its key in a record or a breakdown. On a tie, the first."""
    return _place_of(min, values)


def argmax(values: object) -> object:
    """Like `argmin`, for the greatest item: `x.model[argmax(x.acc)]`."""
    return _place_of(max, values)


def _place_of(pick: Callable[[list[Number]], Number], values: object) -> object:
    numbers = _pooled((values,))
    place = numbers.index(pick(numbers))
    return list(values)[place] if isinstance(values, Mapping) else position_in(values, place, f"arg{pick.__name__}")


def every(values: object) -> bool:
    """Whether each item of a list is true. An empty list is an error."""
    return all_of([as_truth(item) for item in _items(values)])


def some(values: object) -> bool:
    """Whether an item of a list is true. An empty list is an error."""
    return any_of([as_truth(item) for item in _items(values)])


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
    return mean([_item(ordered, place) for place in range((len(numbers) - 1) // 2, len(numbers) // 2 + 1)])


def percentile(values: object, p: object) -> object:
    """The percentile `p`, from 0 to 100, of a list. It is linear between items, as NumPy's is by default."""
    numbers = _pooled((values,))
    ordered = _in_order(numbers)

    def at(percent: Number) -> Number:
        if not 0 <= percent <= 100:
            raise ValueError("`p` is a number from 0 to 100")
        place, rest = divmod(percent * (len(numbers) - 1), 100)
        low = _item(ordered, int(place))
        return total([low, total([_item(ordered, int(place) + 1), -low]) * rest / 100]) if rest else low

    return each(at, p)


def geomean(*values: object) -> Number:
    """The geometric mean of a list of numbers above 0."""
    numbers = _pooled(values)
    smallest = primitives.least(numbers)
    primitives.require(smallest > 0, "needs numbers above 0")
    # Logarithms of ratios keep the mean of equal numbers exact.
    logarithms = [primitives.log(number / smallest) for number in numbers]
    return smallest * primitives.exp(_exact_sum(logarithms) / len(numbers))


def std(*values: object, ddof: object = 1) -> Number:
    """The standard deviation of a list. It divides by n − 1; with `ddof=0` it divides by n, as NumPy does."""
    lost = as_whole(ddof, "`ddof` is a whole number")
    if lost < 0:
        raise ValueError("`ddof` cannot be negative")
    numbers = _pooled(values, least=lost + 1)
    centre = total(numbers) / len(numbers)
    is_short = len(numbers) <= _MOST_CLEANED
    squares = [(total([number, -centre]) if is_short else number - centre) ** 2 for number in numbers]
    return _root(_exact_sum(squares) / (len(numbers) - lost))


def sem(*values: object) -> Number:
    """The standard error of a list's mean: its sample standard deviation over √n."""
    numbers = _pooled(values)
    return std(numbers) / math.sqrt(len(numbers))


def first(values: object) -> object:
    """The first item of a list."""
    check_order(values)
    return _items(values)[0]


def last(values: object) -> object:
    """The last item of a list, such as the last line of its kind in a log."""
    check_order(values)
    return _items(values)[-1]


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
