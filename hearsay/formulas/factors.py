"""Which factors leave a value in its unit: counts do, and what may convert it or make it a rate does not."""

import ast
import re
from collections.abc import Callable
from functools import cache

from hearsay.core.key_words import names_count, scale_of_key, words_of
from hearsay.core.units import UNITS, converts, unit_named
from hearsay.formulas.quantities import bare, unit_of

_NO_COUNT = re.compile(
    r"\w*times?|timings?|elapsed|dur|durations?|latenc\w+|wall|period|interval|ticks|t"
    r"|rates?|speed|throughput|bandwidth|freq\w*|price|cost|scale|factor|\w*flops|bits"
)
_SUMMARIES = ("sum", "mean", "median", "min", "max", "first", "last")


def keeps_unit(factor: ast.expr, value: object, unit: str, key_of: Callable[[str], str]) -> bool:
    """`value` is the factor's, and `key_of` gives the key that a name was read from."""
    if _is_pure(factor):
        return True
    if unit_of([value]) or UNITS[unit].kind == "share":
        return False
    if not (keys := name_and_key(factor, key_of)):
        return _is_counted(factor, key_of)
    if _is_no_count(key := " ".join(keys)):
        return False
    amounts = amount if isinstance(amount := bare(value), list) else [amount]
    conversions = _conversions(unit)
    return names_count(words_of(key)) or all(
        isinstance(each, int | float) and each % 1 == 0 and each not in conversions for each in amounts
    )


def _is_pure(node: ast.expr) -> bool:
    """A length, or a number too small to convert a unit by hand. Those near 1 may: a KiB is 1.024 kB."""
    match node:
        case ast.Constant(value=int(factor) | float(factor)):
            return 0.1 < factor < 0.8 or 1.2 < factor < 10
        case ast.Call(func=ast.Name(id="len"), args=[_]):
            return True
    return False


def _is_counted(node: ast.expr, key_of: Callable[[str], str]) -> bool:
    """Whether it is made of counts alone, as `steps * batch`, `n - 1` and `sqrt(n)` are."""
    match node:
        case ast.BinOp(op=ast.Add() | ast.Sub(), right=ast.Constant()):
            return _is_counted(node.left, key_of)
        case ast.BinOp(op=ast.Add() | ast.Sub() | ast.Mult() | ast.Div()):
            return _is_counted(node.left, key_of) and _is_counted(node.right, key_of)
        case ast.Call(func=ast.Name(id="sqrt"), args=[argument]):
            return _is_counted(argument, key_of)
    key = " ".join(name_and_key(node, key_of))
    return _is_pure(node) or (names_count(words_of(key)) and not _is_no_count(key))


def name_and_key(node: ast.expr, key_of: Callable[[str], str]) -> list[str]:
    """The name and key of a value as a source has it, or of a summary of such values. Empty for anything else."""
    match node:
        case ast.Name():
            return [node.id, key] if (key := _last_key(key_of(node.id))) else [node.id]
        case ast.Attribute(attr=key) | ast.Subscript(slice=ast.Constant(value=str(key))):
            return [key]
        case ast.Subscript():
            return name_and_key(node.value, key_of)
        case ast.Call(func=ast.Name(id="at"), args=[ast.Constant(value=str(target))]):
            return [_last_key(target)]
        case ast.Call(func=ast.Name(id=name), args=[argument]) if name in _SUMMARIES:
            return name_and_key(argument, key_of)
    return []


def _last_key(target: str) -> str:
    steps = re.split("[#/]", target.replace("%20", " "))
    return next((step for step in reversed(steps) if words_of(step)), "")


def _is_no_count(key: str) -> bool:
    """A time or a rate whose unit is not stated, a number of units (`SECONDS_IN_DAY`), or a count in millions."""
    words = words_of(key)
    return bool(scale_of_key(key)) or any(_NO_COUNT.fullmatch(word) or unit_named(word) for word in words)


@cache
def _conversions(unit: str) -> set[float]:
    sizes = [each.size / UNITS[unit].size for name, each in UNITS.items() if converts(unit, name)]
    return {1_024.0, 2.0**20, 2.0**30} | {float(round(max(size, 1 / size), 6)) for size in sizes}
