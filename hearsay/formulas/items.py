"""Taking items out of lists, records and tables. Each item that is picked is noted, so that evidence leads to it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import compress

from hearsay.core.figures import Number
from hearsay.core.findings import Problem, nearest
from hearsay.formulas.arithmetic import compare
from hearsay.formulas.choices import choose_item
from hearsay.formulas.fields import field_of
from hearsay.formulas.keyed import Position, check_pairing, keys, some_keys
from hearsay.formulas.live import Live
from hearsay.formulas.quantities import Form, bare, in_one_unit, in_unit, on_pick_of, taken, unit_of
from hearsay.formulas.records import Record
from hearsay.formulas.values import Several, are_truths, as_number, as_numbers, as_whole, kind_of, one_of, plain, shown


def field(value: object, name: str) -> object:
    record = bare(value)
    if isinstance(record, Mapping) and name in record:
        return plain(record[name])
    if not isinstance(record, Record):
        return in_unit(field_of(record, name), Form(unit_of([value])))  # the ends of an interval
    column = record.field(name)
    if record.rows is None:
        return column
    if len(_positions(column)) != record.size():
        raise ValueError(f"the field `{name}` does not hold one value for each row")
    return _some(column, record.rows, is_slice=record.is_sliced)


def item(value: object, key: object) -> object:
    """`key` is a position, a name, a slice or a list of truths."""
    container = bare(value)
    is_list = isinstance(container, list | tuple) or (isinstance(container, Record) and container.is_table)
    if is_list and isinstance(key, slice):
        if not (positions := _positions(value)[key]):
            raise ValueError("the slice is empty")
        return _some(value, positions, is_slice=True)
    if is_list and are_truths(key):
        assert isinstance(key, list)
        if len(key) != len(positions := _positions(value)):
            raise ValueError(f"{len(key):,} truths cannot pick among {len(positions):,} items")
        check_pairing([container, key])
        return _some(value, list(compress(positions, key)))
    if is_list and isinstance(key, Position):
        check_pairing([container, key.among])
        key = key.index
    key = one_of(key) if isinstance(key, Several) else key
    key = key if isinstance(key, str | Live) else as_number(key)
    if isinstance(key, Live) and isinstance(container, Mapping | list):
        return choose_item(container, key)
    if isinstance(container, Mapping):
        for form in (key, str(key)):
            if form in container:
                return plain(container[form])
        raise Problem("bad-formula", f"there is no entry `{key}`", nearest(str(key), map(str, container), "entries"))
    if isinstance(container, Record) and not (is_list and not isinstance(key, str)):
        return field(container, shown(key))
    if isinstance(key, str) and type(container) is not list and not isinstance(container, Several):
        return field_of(container, key)
    if not is_list:
        raise ValueError(f"{kind_of(container)} has no items")
    position, count = as_whole(key), len(_positions(value))
    if not -count <= position < count:
        raise ValueError(f"there is no item {position} in a list of {count:,}")
    return _one(value, position % count)


def check_position(value: object, among: object) -> None:
    """A position that `argmax` found among some values picks the matching item only of a list that pairs with them."""
    container = bare(value)
    is_list = isinstance(container, list) or (isinstance(container, Record) and container.is_table)
    if is_list and isinstance(among, list) and len(_positions(value)) != len(among):
        message = f"a position among {len(among):,} values picks from {len(_positions(value)):,} items"
        raise Problem("ambiguous", message, "filter both alike, as in `x.name[test][argmax(x.acc[test])]`")
    check_pairing([container, among])


def _one(value: object, position: int) -> object:
    container, form = in_one_unit(value)
    if isinstance(container, Record):
        return container.row(container.kept_rows()[position])
    assert isinstance(container, list | tuple)
    return picked(plain(container[position]), form, value, position)


def picked(result: object, form: Form, source: object, position: int) -> object:
    on_pick_of(source)(position)
    return taken(result, form, source, [position] * (len(result) if isinstance(result, list) else 1))


def where(table: Record, /, *pairs: object, **columns: object) -> object:
    if len(pairs) % 2 or not table.is_table:
        raise ValueError("it takes a table, then each column with its label: split='test', or 'split', 'test'")
    rows: object = table
    for name, label in [*zip(pairs[::2], pairs[1::2], strict=True), *columns.items()]:
        assert isinstance(rows, Record)
        label = one_of(label) if isinstance(label, Several) and len(label) == 1 else label
        if rows.matching and rows.rows is None and not isinstance(label, list):
            rows = rows.matching(shown(name), shown(label))
        else:
            labels = list(label) if isinstance(label, list) else [label]
            rows = item(rows, compare("In", bare(field(rows, shown(name))), labels))
    return rows


def _keys(record: Record) -> list[object]:
    """Of a table's rows, or of a record's fields."""
    whole = record if record.is_table else bare(record.field("*"))
    if not isinstance(whole, Record):
        return keys(whole)
    rows, names = whole.kept_rows(), keys(Several().keyed(whole.item_keys))
    return Several(names[row] for row in rows) if rows else []


def _best_key(pick: Callable[[list[Number]], Number], record: Record) -> object:
    if record.is_table:
        raise record.flaw()
    values = record.field("*")
    numbers = as_numbers(bare(values))
    position = numbers.index(pick(numbers))
    on_pick_of(values)(position)
    return keys(bare(values))[position]


# The built-in functions that take a record or a table, as they work on one.
ON_TABLES: dict[str, Callable[..., object]] = {
    "len": lambda table: len(table.kept_rows()),
    "first": lambda table: item(table, 0),
    "last": lambda table: item(table, -1),
    "where": where,
    "keys": _keys,
    "argmin": partial(_best_key, min),
    "argmax": partial(_best_key, max),
}

# The built-in functions that pick one item, with its position from the items and the result.
PICKERS: dict[str, Callable[[list[object], object], int]] = {
    "min": list.index,
    "max": list.index,
    "first": lambda items, result: 0,
    "last": lambda items, result: len(items) - 1,
    "argmin": lambda items, result: index_of(result),
    "argmax": lambda items, result: index_of(result),
}


def index_of(value: object) -> int:
    return value.index if isinstance(value, Position) else as_whole(value)


def _positions(value: object) -> range:
    container = bare(value)
    if isinstance(container, Record):
        return range(len(container.kept_rows()))
    return range(len(container) if isinstance(container, list | tuple) else 1)


def _some(value: object, positions: Sequence[int], *, is_slice: bool = False) -> object:
    container, form = in_one_unit(value)
    if isinstance(container, Record):
        return container.only(positions, is_slice=is_slice)
    assert isinstance(container, list | tuple)
    items = [container[position] for position in positions]
    if isinstance(container, Several) and items:
        items = Several(items).keyed(some_keys(container, positions, is_slice=is_slice))
    return taken(items, form, value, positions)
