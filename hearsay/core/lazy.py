"""Names in tables that every run loads, though few runs use them. Importing them all would slow each start."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def load(location: str) -> Any:
    """What `module:name` names."""
    module, _, name = location.partition(":")
    return getattr(import_module(module), name)


def lazy(location: str) -> Callable[..., Any]:
    """The function at `module:name`, imported when it is called."""
    return lambda *arguments: load(location)(*arguments)
