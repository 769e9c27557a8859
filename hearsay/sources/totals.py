"""The rows of a list that sum it up, which a selection may not mix with the others."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from hearsay.core.groups import grouped
from hearsay.formulas.values import SummaryRows
from hearsay.sources.columns import DataTable
from hearsay.sources.documents import Trail, label_of
from hearsay.sources.items import Total, is_record
from hearsay.sources.summary_rows import adds_up, is_summary, is_total, may_be_total, summary_places
from hearsay.sources.targets import escape_step

if TYPE_CHECKING:
    from hearsay.sources.pointers import Selection


def totals_in(rows: Any, trail: Trail, depth: int) -> Iterator[Total]:
    """Only a column with a summary's label at its start or near its end is looked through."""
    last, ends = rows[-1], [rows[at] for at in (0, -2, -1) if is_record(rows[at])]
    first_text = next((key for key in last if type(text := last[key]) is str and text.strip(" *_")[:1].isalpha()), None)
    first_field = next(iter(last), "")
    for key in (key for key in last if any(is_summary(row.get(key)) or may_be_total(row.get(key)) for row in ends)):
        column, groups = _column_of(rows, key), _column_of(rows, first_field)
        # A group's total follows a row of that group.
        is_grouped = key != first_field and all(
            at and groups[at] == groups[at - 1] for at, label in enumerate(column) if is_total(label)
        )
        sums = [
            at
            for at in (0, len(column) - 1)
            if may_be_total(column[at]) and any(adds_up(_column_of(rows, own), at) for own in last)
        ]
        if places := summary_places(column, are_names=key == first_text, may_repeat=is_grouped) or sums:
            labels = tuple(dict.fromkeys(label_of(column[at]) for at in places))
            are_all_named = all(label_of(name) and name is not None and name == name for name in column)
            yield Total(trail, frozenset(places), key, labels, are_all_named, depth)


def _column_of(rows: Any, key: str) -> Sequence[object]:
    return rows.column(key) if type(rows) is DataTable else [row.get(key) if is_record(row) else None for row in rows]


def check_totals(selection: "Selection") -> None:
    """A list may not hold both a total and rows that it sums up."""
    if not selection.totals or len(selection.items.values) < 2:
        return
    totals, sides = grouped((total.trail, total) for total in selection.totals), defaultdict(set)
    depths = {len(trail) for trail in totals}
    for trail in map(selection.items.trail, range(len(selection.items.values))):
        for depth in depths:
            for total in totals.get(trail[:depth], ()) if len(trail) > depth else ():
                sides[total].add(trail[depth] in total.rows)
    for total, own in sides.items():
        if len(own) > 1:
            key = escape_step(total.key)
            step = "/".join(f"{key}!={escape_step(label)}" for label in total.labels)
            depth = total.depth + (selection.steps[total.depth : total.depth + 1] == ["*"])
            help = f"to leave it out, write {selection.with_step(depth, step)}"
            help += f"; if it is a row like the others, write {selection.with_step(depth, key + '=*')}"
            message = f"`{selection.target}` takes in a row that may sum up the others"
            problem = SummaryRows(
                "ambiguous", message, help, selection.document.locate((*total.trail, min(total.rows)))
            )
            problem.key, problem.labels = total.key if total.are_all_named else "", total.labels
            raise problem
