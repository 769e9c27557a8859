"""Which citation and which table of an earlier page each of today's is."""

from collections import defaultdict
from collections.abc import Callable, Hashable

from hearsay.check.changes.layout import CitedTable, PageLayout


def paired_citations(old: PageLayout, new: PageLayout) -> dict[int, int]:
    """From today's indices to the earlier ones. One whose path was edited is known by where it stands."""
    bindings = [[layout.binding(index) for index in range(len(layout.citations))] for layout in (old, new)]
    if bindings[0] == bindings[1]:
        return {index: index for index in range(len(new.citations))}
    pairs: dict[int, int] = {}

    def pair_by(key: Callable[[PageLayout, int], Hashable], *, only_unique: bool = False) -> None:
        groups: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for side, (layout, taken) in enumerate([(old, set(pairs.values())), (new, set(pairs))]):
            for index in range(len(layout.citations)):
                if index not in taken and (found := key(layout, index)):
                    groups[found][side].append(index)
        for earlier, later in groups.values():
            if not only_unique or len(earlier) == len(later) == 1:
                pairs.update(zip(later, earlier, strict=False))

    pair_by(lambda layout, index: (layout.binding(index), layout.position(index)))
    pair_by(PageLayout.position, only_unique=True)
    pair_by(PageLayout.binding)
    return pairs


def paired_tables(old: PageLayout, new: PageLayout, pairs: dict[int, int]) -> dict[CitedTable, CitedTable]:
    """From today's tables to the earlier ones: that with most citations in common, else one with the same header."""
    table_of = {index: table for table in old.tables for index in table.cells}
    tables: dict[CitedTable, CitedTable] = {}
    for table in new.tables:
        shared = [table_of[pairs[index]] for index in table.cells if pairs.get(index) in table_of]
        if shared:
            tables[table] = max(dict.fromkeys(shared), key=shared.count)
    free = [table for table in old.tables if table not in tables.values()]
    for table in new.tables:
        if table not in tables and (same := next((each for each in free if each.columns == table.columns), None)):
            tables[table] = same
            free.remove(same)
    return tables
