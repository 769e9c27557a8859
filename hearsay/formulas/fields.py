"""The fields that formulas may read: those of a cost, a score set or a function's result."""

from collections.abc import Mapping
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, cast

from hearsay.core.findings import Problem, nearest
from hearsay.formulas.values import field_names, kind_of, plain

if TYPE_CHECKING:
    from hearsay.scoring.score_set import ScoreSet


def field_of(value: object, name: str) -> object:
    """A field gives only data, so a page cannot walk from a result to the objects behind it."""
    if _is_score_set(value):
        return _list_of(cast("ScoreSet", value), name)
    if isinstance(value, Mapping):
        if name not in value:
            raise Problem("bad-formula", f"there is no entry `{name}`", nearest(name, map(str, value), "entries"))
        return plain(value[name])
    names = _public_names(value)
    if name not in names:
        message = f"there is no field `{name}` in {kind_of(value)}"
        known = [each for each in names if not callable(getattr(type(value), each, None))]
        raise Problem("bad-formula", message, nearest(name, known, "fields") if known else "")
    try:
        field = plain(getattr(value, name))
    except Exception as error:  # a property runs the code of whoever wrote the function
        raise Problem("bad-formula", f"the field `{name}` failed with {type(error).__name__}", str(error)) from None
    if not _is_data(field):
        raise ValueError(f"`{name}` is no data: a field may hold numbers, text, true or false, or lists of these")
    return field


def _public_names(value: object) -> list[str]:
    """Python's objects and hearsay's have only the fields that they declare."""
    package = type(value).__module__.partition(".")[0]
    if package in ("builtins", "hearsay") or isinstance(value, ModuleType) or callable(value):
        return field_names(value)
    return [name for name in dir(value) if not name.startswith("_")]


def _is_data(value: object) -> bool:
    value = plain(value)
    if isinstance(value, list | Mapping):
        return all(map(_is_data, value.values() if isinstance(value, Mapping) else value))
    is_ours = type(value).__module__.startswith("hearsay.")
    return is_ours or isinstance(value, int | float | str | SimpleNamespace | None) or bool(field_names(value))


def _is_score_set(value: object) -> bool:
    return type(value).__module__ == "hearsay.scoring.score_set"  # importing the class would import NumPy


def _list_of(scores: "ScoreSet", name: str) -> object:
    try:
        return scores.listed(name)
    except ValueError as error:  # its notes may quote the score file, so they are only help
        raise Problem("bad-formula", str(error), "; ".join(getattr(error, "__notes__", []))) from None
