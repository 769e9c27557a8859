"""Holding a formula's arguments against the annotations of a scoring function."""

import inspect
from collections.abc import Callable
from functools import cache, wraps

from hearsay import scoring
from hearsay.core.findings import Problem
from hearsay.formulas.values import Several, as_number, as_numbers, kind_of, one_of


def checked(function: Callable[..., object]) -> Callable[..., object]:
    """`function`, with each argument first turned into what its annotation names, or refused."""
    signature = cache(lambda: inspect.signature(function))

    @wraps(function)
    def call(*arguments: object, **options: object) -> object:
        bound = signature().bind(*arguments, **options)
        for name, value in bound.arguments.items():
            parameter = signature().parameters[name]
            kind = inspect.formatannotation(parameter.annotation).strip("'").removesuffix(" | None")
            try:
                bound.arguments[name] = _READERS[kind.rpartition(".")[2]](value)
            except ValueError as error:
                raise ValueError(f"`{name}`: {error}") from None
        try:
            return function(*bound.args, **bound.kwargs)
        except ValueError as error:
            if notes := getattr(error, "__notes__", None):  # they may quote the score file, so they are only help
                raise Problem("bad-formula", f"{function.__name__}(): {error}", "; ".join(notes)) from None
            raise

    return call


def _of_kind(value: object, kind: type, expected: str) -> object:
    value = one_of(value) if isinstance(value, Several) else value
    if not isinstance(value, kind):
        raise ValueError(f"expected {expected}, not {kind_of(value)}")
    return value


def _score_set(value: object) -> object:
    return _of_kind(value, scoring.ScoreSet, "a score set")


def _score_sets(value: object) -> object:
    if not isinstance(value, list):
        raise ValueError(f"expected a list of score sets, not {kind_of(value)}")
    return [_score_set(item) for item in value]


def _whole(value: object) -> int:
    if (number := as_number(value)) != int(number):
        raise ValueError("expected a whole number")
    return int(number)


def _breakdown(value: object) -> object:
    if not isinstance(value, dict) or not value:
        raise ValueError(f"expected a breakdown such as per_split() gives, not {kind_of(value)}")
    return {str(label): as_number(number) for label, number in value.items()}


_READERS: dict[str, Callable[[object], object]] = {
    "float": as_number,
    "int": _whole,
    "str": lambda value: _of_kind(value, str, "text in quotes"),
    "Convention": lambda value: _of_kind(value, str, "text in quotes"),
    "Sequence[float]": as_numbers,
    "Cost": lambda value: _of_kind(value, scoring.Cost, "a cost"),
    "ScoreSet": _score_set,
    "list[ScoreSet]": _score_sets,
    "dict[str, float]": _breakdown,
    "Wanted": lambda value: value,  # selections check their own labels
    "Verdict": lambda value: value,
}
