"""Parquet, as a table. A column is read when it is first asked for."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from decimal import Decimal
from itertools import chain
from typing import Any

from hearsay.core import limits
from hearsay.core.findings import Place, Problem
from hearsay.sources.columns import DataTable
from hearsay.sources.documents import Document, Trail, composed
from hearsay.sources.formats.binary_files import BinaryFile, needs


class ParquetDocument(Document):
    def __init__(self, path: str, data: bytes) -> None:
        with needs(path, "pyarrow", "parquet"):
            from pyarrow import BufferReader, parquet, types

        self.path = path
        with self.reading():
            schema = parquet.read_schema(BufferReader(data))
            # Text is read as a dictionary, so that a million equal labels take the room of one.
            texts = [field.name for field in schema if types.is_string(field.type) or types.is_large_string(field.type)]
            self._file = parquet.ParquetFile(BufferReader(data), read_dictionary=texts)
            self.height: int = self._file.metadata.num_rows
            if self.height > limits.PARQUET_VALUES:
                raise Problem("bad-source", f"`{path}` has over {limits.PARQUET_VALUES:,} rows", "", Place(path))
            self._names: list[str] = schema.names
            self._columns: dict[int, Sequence[object]] = {}
            self._last_row: dict[int, object] = {}
            # pandas stores an index that counts evenly, such as `epoch`, as a note and not as a column.
            for index in (schema.pandas_metadata or {}).get("index_columns", []):
                if isinstance(index, dict) and index.get("name"):
                    numbers = range(index["start"], index["stop"], index["step"])
                    if len(numbers) == self.height:
                        self._columns[len(self._names)] = numbers
                        self._names.append(str(index["name"]))
        names = [composed(name.strip()) for name in self._names]
        super().__init__(DataTable(names, self.height, self._column, self._cell))

    def _column(self, position: int) -> Sequence[object]:
        if position not in self._columns:
            with self.reading():
                chunks = self.array(self._names[position]).chunks
                self._columns[position] = list(chain.from_iterable(map(_cells_of, chunks)))
        return self._columns[position]

    def _cell(self, row: int, position: int) -> object:
        """Each column's last cell is looked at for a total. That should not keep them all in memory."""
        if position in self._columns or row < self.height - 1:
            return self._column(position)[row]
        if position not in self._last_row:
            with self.reading():
                self._last_row[position] = _cells_of(self.array(self._names[position])[-1:].combine_chunks())[0]
        return self._last_row[position]

    def locate(self, trail: Trail) -> Place:
        return Place(self.path, part=f"row {int(trail[0]) + 1}" if trail else "schema")

    def array(self, name: str) -> Any:
        metadata, schema = self._file.metadata, self._file.schema
        leaves = [at for at in range(len(schema)) if f"{schema.column(at).path}.".startswith(f"{name}.")]
        chunks = [metadata.row_group(group).column(at) for group in range(metadata.num_row_groups) for at in leaves]
        values, size = sum(each.num_values for each in chunks), sum(each.total_uncompressed_size for each in chunks)
        if values > limits.PARQUET_VALUES or size > limits.SOURCE_BYTES:
            limit = f"{limits.PARQUET_VALUES:,} values or {limits.SOURCE_BYTES:,} bytes"
            raise Problem("bad-source", f"a column of `{self.path}` unpacks to over {limit}", f"it is `{name}`")
        return self._file.read([name]).column(name)

    @contextmanager
    def reading(self) -> Iterator[None]:
        from pyarrow import ArrowException

        try:
            yield
        except (ArrowException, KeyError, OSError, OverflowError, TypeError, ValueError) as error:
            message = f"`{self.path}` is not Parquet, or is damaged or cut short"
            raise Problem("bad-source", message, str(error)[:200], Place(self.path)) from None


class ParquetFile(BinaryFile):
    parse = ParquetDocument


def _cells_of(array: Any) -> list[object]:
    from pyarrow import types

    if types.is_dictionary(array.type):
        if len(array) < len(array.dictionary):
            return _cells_of(array.dictionary_decode())
        labels = _cells_of(array.dictionary)
        return [None if at is None else labels[at] for at in array.indices.to_pylist()]
    if types.is_float32(array.type):
        array = array.cast("string").cast("float64")  # 0.1 as it is printed, and not 0.10000000149
    cells: list[object] = array.to_pylist()
    is_plain = types.is_integer(array.type) or types.is_floating(array.type) or types.is_string(array.type)
    return cells if is_plain else list(map(_plain, cells))


def _plain(value: Any) -> object:
    if value is None or type(value) in (bool, float, int, str):
        return value
    if type(value) is dict:
        return {str(key): _plain(own) for key, own in value.items()}
    if type(value) is list:
        is_map = value and type(value[0]) is tuple
        return _plain(dict(value)) if is_map else list(map(_plain, value))
    if hasattr(value, "total_seconds"):
        return f"{value.total_seconds():f} s"
    if isinstance(value, datetime):  # pandas stores a day as its midnight
        return str(value).removesuffix(" 00:00:00")
    return float(value) if type(value) is Decimal else "(bytes)" if type(value) is bytes else str(value)
