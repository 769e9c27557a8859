"""Changes to a table as a whole: rows and columns that came or went, and another best cell."""

from collections.abc import Iterator

from hearsay.check.changes.change import NO_VALUE, Change, Kind, as_shown
from hearsay.check.changes.layout import CitedTable, Layout
from hearsay.check.tables.binding import bound_tables
from hearsay.check.tables.comments import label
from hearsay.core.findings import Place
from hearsay.core.units import converted
from hearsay.formulas.values import significant

_AXES = ("row", "column")


class TableVersions:
    """`pairs` leads from today's citations to the earlier ones."""

    def __init__(self, old: Layout, earlier: CitedTable, new: Layout, table: CitedTable, pairs: dict[int, int]) -> None:
        self.old, self.earlier = old, earlier
        self.new, self.table = new, table
        self.pairs = {index: pairs[index] for index in table.cells if pairs.get(index) in earlier.cells}
        self.covered: set[int] = set()  # today's citations that the change of a whole row or column tells of

    def changed_lines(self, axis: int) -> Iterator[Change]:
        """A row or column with a new label and the same citations is neither new nor dropped."""
        noun, labels, earlier_labels = _AXES[axis], self.table.labels(axis), self.earlier.labels(axis)
        known = set(earlier_labels)
        for line, indices in self.table.lines(axis).items():
            place = self.new.citations[indices[0]].claim.place
            earlier = [self.pairs[index] for index in indices if index in self.pairs]
            if not earlier and labels[line] not in known:
                self.covered.update(indices)
                yield Change(Kind.ROW, place, f"new {noun} {labels[line]}", _cells(self.new, self.table, indices, axis))
            elif _has_value(self.old, earlier) and not _has_value(self.new, indices):
                if not self.covered.issuperset(indices):
                    account = f"its source gives no value; was {_cells(self.old, self.earlier, earlier, axis)}"
                    yield Change(Kind.ROW, place, f"dropped {noun} {labels[line]}", account)
                self.covered.update(indices)
        kept, present = set(self.pairs.values()), set(labels)
        for line, indices in self.earlier.lines(axis).items():
            if kept.isdisjoint(indices) and earlier_labels[line] not in present:
                account = f"was {_cells(self.old, self.earlier, indices, axis)}"
                yield Change(Kind.ROW, self._place, f"dropped {noun} {earlier_labels[line]}", account)

    def changed_winners(self, bold: dict[str, str]) -> Iterator[Change]:
        for name, direction in bold.items():
            was = _winners(self.old, self.earlier, name, direction)
            now = _winners(self.new, self.table, name, direction)
            is_same = was.keys() == now.keys() or set(was.values()) == set(map(self.pairs.get, now.values()))
            if was and now and not is_same:
                account = f"{_named(self.old, was)} → {_named(self.new, now)}"
                yield Change(Kind.WINNER, self._place, f"best {name}", account)

    @property
    def _place(self) -> Place:
        return self.new.page.place(self.table.table.start)


def bold_rules(layout: Layout) -> dict[int, dict[str, str]]:
    """For each table, by its offset: the rows and columns whose `min` or `max` is bold."""
    tables = bound_tables(layout.page)[0] if "bold" in layout.page.text else []
    return {bound.table.start: bound.rules.bold for bound in tables}


def _has_value(layout: Layout, indices: list[int]) -> bool:
    return any(as_shown(layout.citations[index]) != NO_VALUE for index in indices)


def _cells(layout: Layout, table: CitedTable, indices: list[int], axis: int) -> str:
    across = table.labels(1 - axis)
    return ", ".join(f"{across[table.cells[at][1 - axis]]} {as_shown(layout.citations[at])}" for at in indices)


def _named(layout: Layout, winners: dict[str, int]) -> str:
    return ", ".join(f"{name} ({as_shown(layout.citations[index])})" for name, index in winners.items())


def _winners(layout: Layout, table: CitedTable, name: str, direction: str) -> dict[str, int]:
    """The labels of the cells with the best value in a row or column, each with its citation."""
    axis = int(name in table.columns)
    values: dict[tuple[int, int], tuple[float, int]] = {}
    unit = ""
    for index, (row, column) in table.cells.items():
        if name != (table.columns[column] if axis else label(table.table.rows[row][0])):
            continue
        outcome = layout.citations[index].outcome
        value = outcome.value[0] if isinstance(outcome.value, list) and outcome.value else outcome.value
        if isinstance(value, int | float) and not isinstance(value, bool):
            own = outcome.forms[0].unit if outcome.forms else ""
            unit = unit or own
            values.setdefault((row, column), (significant(converted(value, own, unit)), index))
    best = (min if direction == "min" else max)((value for value, _ in values.values()), default=None)
    across = table.labels(1 - axis)
    return {across[cell[1 - axis]]: index for cell, (value, index) in values.items() if value == best}
