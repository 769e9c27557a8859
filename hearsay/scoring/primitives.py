"""The operations that closed-form functions are built from, besides Python's operators.

Each computes its result from numbers, and records itself when an operand is `Deferred`. A function that uses only
these and never branches on a number can therefore be replayed by a calculator in the browser.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

Result = TypeVar("Result")


class Deferred:
    """A value that is known only later."""

    def record(self, operation: str, *operands: object) -> Any:
        raise NotImplementedError


def primitive(operation: str, compute: Callable[..., Result]) -> Callable[..., Result]:
    def call(*operands: object) -> Any:
        for operand in operands:
            if isinstance(operand, Deferred):
                return operand.record(operation, *operands)
        return compute(*operands)

    return call


def list_primitive(operation: str, compute: Callable[..., Result]) -> Callable[[Sequence[object]], Result]:
    """As `primitive`, for a function of one list."""

    def call(items: Sequence[object]) -> Any:
        for item in items:
            if isinstance(item, Deferred):
                return item.record(operation, *items)
        return compute(items)

    return call


def require(condition: bool, message: str) -> None:
    if isinstance(condition, Deferred):
        condition.record("require", condition, message)
    elif not condition:
        raise ValueError(message)


exp = primitive("exp", math.exp)
log = primitive("log", math.log)
least: Callable[[Sequence[float]], float] = list_primitive("min", min)
greatest: Callable[[Sequence[float]], float] = list_primitive("max", max)
summed: Callable[[Sequence[float]], float] = list_primitive("sum", sum)
