"""Changes to a table as a whole: rows and columns that came or went, and another best cell."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hearsay.check.changes.change import NO_VALUE, Change, Kind, as_shown
from hearsay.check.changes.layout import CitedTable, PageLayout
from hearsay.check.results import Gap
from hearsay.check.tables.binding import bound_tables
from hearsay.check.tables.comments import label
from hearsay.core.figures import Number
from hearsay.core.findings import Place
from hearsay.core.restate import restated_text
from hearsay.core.units import converted
from hearsay.formulas.values import rough, significant

_AXES = ("row", "column")


class TableVersions:
    """`pairs` leads from today's citations to the earlier ones."""

    def __init__(
        self, old: PageLayout, earlier: CitedTable, new: PageLayout, table: CitedTable, pairs: dict[int, int]
    ) -> None:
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

    def changed_winners(self, bold: dict[str, str], gaps: Sequence[Gap]) -> Iterator[Change]:
        for name, direction in bold.items():
            was = _winners(self.old, self.earlier, name, direction)
            now = _winners(self.new, self.table, name, direction, gaps)
            has_same_labels = {each.label for each in was} == {each.label for each in now}
            has_same_cells = {each.citation for each in was} == {self.pairs.get(each.citation) for each in now}
            if was and now and not has_same_labels and not has_same_cells:
                yield Change(Kind.WINNER, self._place, f"best {name}", f"{_named(was)} → {_named(now)}")

    @property
    def _place(self) -> Place:
        return self.new.page.place(self.table.table.start)


def bold_rules(layout: PageLayout) -> dict[int, dict[str, str]]:
    """For each table, by its offset: the rows and columns whose `min` or `max` is bold."""
    tables = bound_tables(layout.page)[0] if "bold" in layout.page.text else []
    return {bound.table.start: bound.rules.bold for bound in tables}


def _has_value(layout: PageLayout, indices: list[int]) -> bool:
    return any(as_shown(layout.citations[index]) != NO_VALUE for index in indices)


def _cells(layout: PageLayout, table: CitedTable, indices: list[int], axis: int) -> str:
    across = table.labels(1 - axis)
    return ", ".join(f"{across[table.cells[at][1 - axis]]} {as_shown(layout.citations[at])}" for at in indices)


def unwritten_line(gap: Gap, layout: PageLayout) -> Change:
    """A result that a complete table has no row or column for yet."""
    cells = ", ".join(f"{across} {text}" for across, (_, text) in _gap_cells(gap, layout).items())
    place = layout.page.place(gap.table.table.start)
    return Change(
        Kind.ROW, place, f"new {gap.kind} {' / '.join(filter(None, gap.texts))}", f"{cells} (not written yet)"
    )


def _gap_cells(gap: Gap, layout: PageLayout) -> dict[str, tuple[Number, str]]:
    """Each value in the form of a cell in the same column or row, unless a unit would have to be converted."""
    table = next((each for each in layout.tables if each.table is gap.table.table), None)
    axis = int(gap.kind == "row")
    labels = gap.table.columns[1:] if axis else [row.texts[0] for row in gap.table.rows]
    lines = table.lines(axis) if table and axis else {}
    cells = {}
    for line, (across, given) in enumerate(zip(labels, gap.values, strict=True), start=axis):
        value = given[0] if isinstance(given, list) and given else given  # of `mean ± std`, the first
        if isinstance(value, int | float):
            like = layout.citations[lines[line][0]] if line in lines else None
            text = rough(value) if isinstance(value, float) else str(value)
            if like and len(like.claim.figures) == 1 and not like.outcome.forms and not like.claim.figures[0].bound:
                text = restated_text(like.claim.text, like.claim.figures, [value], layout.page.decimal_mark)
            cells[across] = value, text
    return cells


class _Rival(NamedTuple):
    label: str
    value: Number
    text: str
    citation: int  # -1 in a row or column that is not written yet


def _named(winners: list[_Rival]) -> str:
    return ", ".join(f"{winner.label} ({winner.text})" for winner in winners)


def _winners(
    layout: PageLayout, table: CitedTable, name: str, direction: str, gaps: Sequence[Gap] = ()
) -> list[_Rival]:
    """The cells with the best value in a row or column."""
    axis = int(name in table.columns)
    cells: dict[int, _Rival] = {}
    unit = ""
    for index, (row, column) in table.cells.items():
        if name != (table.columns[column] if axis else label(table.table.rows[row][0])):
            continue
        citation, line = layout.citations[index], row if axis else column
        value, forms = citation.outcome.value, citation.outcome.forms
        value = value[0] if isinstance(value, list) and value else value
        if isinstance(value, int | float) and not isinstance(value, bool):
            own = forms[0].unit if forms else ""
            unit = unit or own
            value = significant(converted(value, own, unit))
            cells.setdefault(line, _Rival(table.labels(1 - axis)[line], value, as_shown(citation), index))
    rivals = list(cells.values())
    for gap in () if unit else gaps:  # a gap's values do not say their unit
        is_across = gap.table.table is table.table and gap.kind == _AXES[1 - axis]
        if is_across and (cell := _gap_cells(gap, layout).get(name)):
            rivals.append(_Rival(gap.label, significant(cell[0]), cell[1], -1))
    best = (min if direction == "min" else max)((each.value for each in rivals), default=None)
    return [each for each in rivals if each.value == best]
