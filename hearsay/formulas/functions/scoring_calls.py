"""Calling the scoring core's functions from formulas."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from types import UnionType
from typing import Any, Literal, get_args, get_origin

from hearsay import scoring
from hearsay.core.findings import Problem
from hearsay.formulas.values import Several, as_number, as_numbers, as_whole, kind_of, one_of
from hearsay.scoring.cost import Cost

_SHORT_NAMES = {"scores": "s", "first": "a", "second": "b"}
_METRIC_COST = inspect.Parameter("cost", inspect.Parameter.POSITIONAL_OR_KEYWORD, default=None, annotation=Cost)


def cost(prior: float, false_alarm: float, miss: float) -> Cost:
    """An unnamed cost, from the prior share of positives and the price of each error."""
    return Cost(prior=prior, false_alarm=false_alarm, miss=miss)


def adapted(function: Callable[..., object], summary: str) -> Callable[..., object]:
    """`function` as formulas call it.

    Each argument is turned into its parameter's type, or refused. A `metric` is given as a name and, if it needs one,
    a cost. The result is remembered by the first score set among the arguments.
    """
    own = inspect.signature(function)
    names = {name: _SHORT_NAMES.get(name, name) for name in own.parameters}
    parameters = []
    for name, parameter in own.parameters.items():
        short = parameter.replace(name=names[name])
        parameters += [short.replace(annotation=str), _METRIC_COST] if name == "metric" else [short]
    signature = inspect.Signature(parameters)

    def compute(given: dict[str, Any]) -> object:
        if "metric" in own.parameters:
            given = given | {"metric": scoring.metric_named(given["metric"], given.get("cost"))}
        bound = own.bind_partial()
        bound.arguments = {name: given[short] for name, short in names.items() if short in given}
        return function(*bound.args, **bound.kwargs)

    @wraps(function)
    def call(*arguments: object, **options: object) -> object:
        given = signature.bind(*arguments, **options).arguments
        for name, value in given.items():
            try:
                given[name] = _as_type(value, signature.parameters[name].annotation)
            except ValueError as error:
                raise ValueError(f"`{name}`: {error}") from None
        try:
            return _remembered(function, given, lambda: compute(given))
        except ValueError as error:
            if notes := getattr(error, "__notes__", None):  # they may quote the score file, so they are only help
                raise Problem("bad-formula", f"{function.__name__}(): {error}", "; ".join(notes)) from None
            raise

    vars(call)["__signature__"] = signature
    call.__doc__ = summary or function.__doc__
    return call


def _remembered(function: object, given: dict[str, Any], compute: Callable[[], object]) -> object:
    parts = [(name, part) for name, value in given.items() for part in (value if isinstance(value, list) else [value])]
    # A selection's `*pairs` and `**columns` may hold lists, which cannot be part of a key.
    if parts and hasattr(parts[0][1], "remember") and not any(isinstance(part, dict | tuple) for _, part in parts):
        return parts[0][1].remember((function, *parts), compute)
    return compute()


def _as_type(value: object, wanted: Any) -> object:
    origin, parts = get_origin(wanted), get_args(wanted)
    if wanted is Any:
        return value
    if wanted is float:
        return as_number(value)
    if wanted is int:
        return as_whole(value, "expected a whole number")
    if origin is UnionType:  # `X | None`, and formulas have no None
        return _as_type(value, parts[0])
    if wanted == Sequence[float]:
        return as_numbers(value)
    if origin is Sequence:
        if not isinstance(value, list):
            raise ValueError(f"expected a list of score sets, not {kind_of(value)}")
        return [_as_type(item, parts[0]) for item in value]
    if origin is Mapping:
        if not isinstance(value, dict) or not value:
            raise ValueError(f"expected a breakdown such as per_split() gives, not {kind_of(value)}")
        return {str(label): as_number(number) for label, number in value.items()}
    wanted = str if origin is Literal else wanted
    value = one_of(value) if isinstance(value, Several) else value
    if not isinstance(value, wanted):
        expected = {str: "text in quotes", Cost: "a cost"}.get(wanted, "a score set")
        raise ValueError(f"expected {expected}, not {kind_of(value)}")
    return value
