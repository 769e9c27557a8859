"""Calling a function that may be written for lists or for NumPy arrays.

Trying lists and then arrays is not enough: on lists, `s[y == 1]` is `s[0]` and raises nothing. So the lists note each
operation that arrays do otherwise.
"""

import re
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from hearsay.formulas.values import plain

_FOR_ARRAYS = re.compile(r"ndarray|NDArray|ArrayLike")
_FOR_LISTS = re.compile(r"\b([Ll]ist|Sequence)\b")
_JOINS = {"add", "radd", "iadd"}
_ITEM_BY_ITEM = {"eq", "ne", "lt", "le", "gt", "ge", "mul", "rmul", "imul"}
_MASK = "mask"  # `y == 1`, which nobody writes for a list


class Unclear(Exception):
    """The function gives one result for lists and another for arrays."""


def called(call: Callable[..., object], arguments: Sequence[object], options: Mapping[str, object]) -> object:
    """Lists are copied: named values are shared, and the function may sort its argument in place."""

    def run(convert: Callable[[list[object]], object]) -> object:
        def given(value: object) -> object:
            return convert(value) if isinstance(value, list) else value

        return call(*map(given, arguments), **{key: given(value) for key, value in options.items()})

    if not any(isinstance(value, list) for value in (*arguments, *options.values())):
        return run(list)
    hints = repr([hint for name, hint in getattr(call, "__annotations__", {}).items() if name != "return"])
    if bool(_FOR_ARRAYS.search(hints)) != bool(_FOR_LISTS.search(hints)):
        return run(_array if _FOR_ARRAYS.search(hints) else list)
    used: set[str] = set()
    try:
        of_lists = run(_watched_list(used))
    except Exception as error:
        if used or isinstance(error, TypeError | AttributeError):
            return run(_array)
        raise
    of_lists = list(of_lists) if isinstance(of_lists, list) else of_lists
    if not used & _ITEM_BY_ITEM and not (used and _imports_numpy(call)):
        return of_lists
    try:
        of_arrays = run(_array)
    except Exception:
        if _MASK in used:
            raise
        return of_lists
    if not used & _ITEM_BY_ITEM and plain(of_arrays) != plain(of_lists):
        raise Unclear("`+` joins lists but adds arrays: annotate its parameters as `list` or as `np.ndarray`")
    return of_arrays


def _array(items: list[object]) -> object:
    import numpy as np

    return np.array(items)


def _imports_numpy(call: object) -> bool:
    names = getattr(call, "__globals__", {}).values()
    return "numpy" in sys.modules and any(value is sys.modules["numpy"] for value in names)


def _watched_list(used: set[str]) -> type[list[object]]:
    class Watched(list[object]):
        def __getitem__(self, index: Any) -> Any:
            item = super().__getitem__(index)
            return Watched(item) if isinstance(index, slice) else item

    def noting(name: str) -> Callable[[list[object], object], object]:
        def operate(self: list[object], other: object) -> object:
            used.add(name)
            if name in ("eq", "ne") and isinstance(other, int | float):
                used.add(_MASK)
            method = getattr(list, f"__{name}__", None)
            return method(self, other) if method else NotImplemented

        return operate

    for name in _JOINS | _ITEM_BY_ITEM:
        setattr(Watched, f"__{name}__", noting(name))
    return Watched
