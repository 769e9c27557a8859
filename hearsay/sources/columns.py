"""A table held by columns. To a pointer it is a list of records, but only the columns that are named get read."""

from collections.abc import Callable, Iterator, KeysView, Mapping, Sequence
from functools import cache
from itertools import repeat
from typing import Any


class Repeated:
    """Stands for the value of a key that is given twice."""


class DataTable(Sequence["Row"]):
    """`read_column` gives the cells under one of `names`, by its position: plain values, with None or "" for a gap.

    `read_cell`, by row and position, spares a look at one cell the reading of its whole column.
    A table may stand wherever a list may in a `Document`. The trail to a cell ends in its row, from 0, and its name.
    """

    def __init__(
        self,
        names: Sequence[str],
        height: int,
        read_column: Callable[[int], Sequence[object]],
        read_cell: Callable[[int, int], object] | None = None,
    ) -> None:
        self.positions: dict[str, int | None] = {}  # None for a name that is given twice
        for position, name in enumerate(names):
            self.positions[name] = None if name in self.positions else position
        self._height = height
        self._rows: Sequence[int] | None = None  # those that a filter left
        self._columns: dict[int, Sequence[object]] = {}  # of those rows: each cell of a bound table may ask for one
        self._read_column = cache(read_column)
        self._read_cell = read_cell or (lambda row, position: self._read_column(position)[row])

    def __len__(self) -> int:
        return self._height if self._rows is None else len(self._rows)

    def __getitem__(self, index: Any) -> Any:
        return Row(self, range(len(self))[index])

    def __iter__(self) -> Iterator["Row"]:
        return map(Row, repeat(self), range(len(self)))

    def column(self, name: str) -> Sequence[object]:
        if (position := self.positions[name]) is None:
            return [Repeated] * len(self)
        if position not in self._columns:
            cells = self._read_column(position)
            self._columns[position] = cells if self._rows is None else list(map(cells.__getitem__, self._rows))
        return self._columns[position]

    def cell(self, index: int, name: str) -> object:
        if (position := self.positions[name]) is None:
            return Repeated
        return self._read_cell(index if self._rows is None else self._rows[index], position)

    def only(self, indices: Sequence[int]) -> "DataTable":
        table = object.__new__(DataTable)  # shares the columns that were read
        vars(table).update(vars(self), _columns={})
        table._rows = indices if self._rows is None else list(map(self._rows.__getitem__, indices))
        return table

    def records(self) -> list[dict[str, object]]:
        rows = zip(*map(self.column, self.positions), strict=True)
        return [dict(zip(self.positions, cells, strict=True)) for cells in rows]


class Row(Mapping[str, object]):
    def __init__(self, table: DataTable, index: int) -> None:
        self.table = table
        self.index = index

    def __getitem__(self, name: str) -> object:
        return self.table.cell(self.index, name)

    def __contains__(self, name: object) -> bool:
        return name in self.table.positions

    def __iter__(self) -> Iterator[str]:
        return iter(self.table.positions)

    def __len__(self) -> int:
        return len(self.table.positions)

    def keys(self) -> KeysView[str]:
        return self.table.positions.keys()


RECORDS = frozenset({dict, Row})
LISTS = frozenset({list, DataTable})
