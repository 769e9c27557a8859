"""Records and tables as values. Nothing of one is read until a formula names a field, so nothing else is given away."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from hearsay.core.findings import Problem
from hearsay.formulas.values import ItemKeys


@dataclass(frozen=True)
class Record:
    """One record, or a table of them. A field is one more step of the selector that gave it."""

    is_table: bool
    field: Callable[[str], object]
    matching: Callable[[str, str], object] | None  # the rows with a label in a column; None where each is a file
    row: Callable[[int], object]
    item_keys: ItemKeys | None  # of all of a table's rows
    size: Callable[[], int]
    flaw: Callable[[], Problem]  # what to say where a number was needed
    rows: Sequence[int] | None = None  # those that a list of truths or a slice has left
    is_sliced: bool = False

    def __str__(self) -> str:
        return "a table" if self.is_table else "a record"

    def kept_rows(self) -> Sequence[int]:
        if not self.is_table:
            raise self.flaw()
        return range(self.size()) if self.rows is None else self.rows

    def only(self, positions: Sequence[int], *, is_slice: bool) -> "Record":
        rows = self.kept_rows()
        return replace(self, rows=[rows[position] for position in positions], is_sliced=is_slice or self.is_sliced)
