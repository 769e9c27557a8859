"""Send values from a forked process to its parent, without copies of the objects that both already have."""

import io
import os
import pickle
from collections.abc import Iterable
from typing import Any, Generic, TypeVar, cast

Value = TypeVar("Value")

_shared: dict[int, object] = {}  # by `id`, which a fork keeps


class Parcels(Generic[Value]):
    """Enter it before the fork. An unpacked value refers to the `shared` instances themselves."""

    def __init__(self, shared: Iterable[object]) -> None:
        self._parent = os.getpid()
        self._shared = shared

    def __enter__(self) -> "Parcels[Value]":
        _shared.update((id(each), each) for each in self._shared)
        return self

    def __exit__(self, *_: object) -> None:
        _shared.clear()

    def pack(self, value: Value) -> Value | bytes:
        if os.getpid() == self._parent:
            return value
        _Pickler(stream := io.BytesIO(), pickle.HIGHEST_PROTOCOL).dump(value)
        return stream.getvalue()

    def unpack(self, parcels: list[Value | bytes]) -> list[Value]:
        """In place, so that each parcel is freed as it is opened."""
        for index, parcel in enumerate(parcels):
            if isinstance(parcel, bytes):
                parcels[index] = pickle.loads(parcel)
        return cast("list[Value]", parcels)


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        return (_shared_instance, (id(value),)) if id(value) in _shared else NotImplemented


def _shared_instance(key: int) -> object:
    return _shared[key]
