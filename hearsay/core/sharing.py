"""Send a value from a forked process to its parent, without copies of the objects that both already have."""

import io
import pickle
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")

_shared: dict[int, object] = {}  # by `id`, which a fork keeps


@contextmanager
def sharing(instances: Iterable[object]) -> Iterator[None]:
    """The fork must be made, and its parcels unpickled, inside this context."""
    _shared.update((id(each), each) for each in instances)
    try:
        yield
    finally:
        _shared.clear()


class Parcel(Generic[Value]):
    """Once unpickled, its value refers to the shared instances themselves."""

    def __init__(self, value: Value) -> None:
        self.value = value

    def __getstate__(self) -> bytes:
        _Pickler(stream := io.BytesIO(), pickle.HIGHEST_PROTOCOL).dump(self.value)
        return stream.getvalue()

    def __setstate__(self, pickled: bytes) -> None:
        self.value = pickle.loads(pickled)


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        return (_shared_instance, (id(value),)) if id(value) in _shared else NotImplemented


def _shared_instance(key: int) -> object:
    return _shared[key]
