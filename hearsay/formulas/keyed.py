"""Lists whose items have keys: the names that a wildcard matched, or the keys of an object.

Such a list is still indexed by position. So a position must not pass for a key, nor pair the items of different keys.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from hearsay.core.findings import Problem
from hearsay.core.groups import grouped
from hearsay.formulas.records import Record
from hearsay.formulas.row_pairs import check_rows
from hearsay.formulas.values import ItemKeys, Several, kind_of, shown

_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(\.[0-9]{0,9}[1-9])?")
_YEAR_NOT_FIRST = (
    r"(?i)(?:[0-3][0-9][-_]?)?(?<![a-z])(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
    r"(?:r?uary|ch|il|e|y|ust|t?ember|ober)?(?![a-z])(?:[-_]?[0-9]{1,2}[-_](20[0-3][0-9]))?"
    r"|(?<![0-9])([0-3]?[0-9]([-_.])[0-3]?[0-9]\4(?:20[0-3][0-9]))(?![0-9])"
)


class Position:
    """What `argmax` gives for a list with keys. It is an index, and no number."""

    def __init__(self, index: int, among: Several, function: str) -> None:
        self.index, self.among, self.function = index, among, function

    def __str__(self) -> str:
        return f"the position {self.index}"

    def flaw(self) -> Problem:
        message = f"`{self.function}` gives a position in the list, counted from 0, which a reader would take for a key"
        help = f"for the key, which is `{keys(self.among)[self.index]}`, write `keys(x)[{self.function}(x)]`"
        return Problem("ambiguous", message, help)

    def counted_from(self, start: object) -> int:
        """`argmax(x) + 8` is the key where the keys are 8, 9, 10 and so on."""
        if type(start) is not int or keys(self.among) != list(range(start, start + len(self.among))):
            raise self.flaw()
        return start + self.index


def keys(values: object) -> list[object]:
    """The keys of a record, or what `*` or a range matched for each item of a list: `keys(x)[argmax(x)]`."""
    if isinstance(values, dict):
        return list(values)
    if not ((own := keys_of(values)) and own.names):
        raise ValueError(f"needs a record, or a list from `*` or a range, not {kind_of(values)} without keys")
    return Several(map(_as_written, own.names())).keyed(own)


def _as_written(key: str) -> object:
    number = _PLAIN_NUMBER.fullmatch(key)
    return (float if number[1] else int)(key) if number else key


def keys_of(values: object) -> ItemKeys | None:
    if isinstance(values, Record):
        return values.item_keys if values.rows is None else None
    return values.item_keys if isinstance(values, Several) else None


def position_in(values: object, index: int, function: str) -> int | Position:
    """A plain number where it cannot mislead: the list has no keys, or one for all items, or they count from 0."""
    if not isinstance(values, Several) or not (values.item_keys and values.item_keys.names):
        return index
    names = values.item_keys.names()
    is_plain = (len(names) > 1 and len(set(names)) == 1) or all(name == str(at) for at, name in enumerate(names))
    return index if is_plain else Position(index, values, function)


def some_keys(values: object, positions: Sequence[int], *, is_slice: bool) -> ItemKeys | None:
    if not (own := keys_of(values)):
        return None
    names, rows = own.names, own.rows and own.rows.only(positions)
    some_names = names and (lambda: list(map(names().__getitem__, positions)))
    return own._replace(names=some_names, must_pair=own.must_pair and not is_slice, rows=rows)


def check_order(values: object) -> None:
    """Files sort by name, which is by time only where their dates start with the year."""
    own = keys_of(values)
    names = own.names() if own and own.names and own.are_files else ()
    dates = filter(None, (re.search(_YEAR_NOT_FIRST, name) for name in names))
    # What stands before a date may settle the order, as in `run1_Jan` and `run2_Feb`.
    by_start = grouped((date.string[: date.start()], date.groups()) for date in dates)
    if any(len(set(own)) > 1 for own in by_start.values()):
        message = f"dates that do not start with the year are not in order of time: {shown(list(names))}"
        raise Problem("ambiguous", message, "name the file, or write `x[-1]` or `x[0]` to go by name")


def check_pairing(lists: Iterable[object]) -> None:
    """Seeds 1 and 2 do not pair with seeds 2 and 3. Lists that share no key are taken in their order."""
    found = [own for each in lists if (own := keys_of(each)) and own.must_pair]
    for one, other in pairwise(own.rows for own in found if own.rows):
        check_rows(one, other)
    named = [own.names for own in found if own.names]
    for names in named[1:]:
        first, second = named[0](), names()
        if len(first) != len(second):  # one of them may yet stand for a single value
            first, second = list(dict.fromkeys(first)), list(dict.fromkeys(second))
        if first != second and not set(first).isdisjoint(second):
            message = "two lists meet item by item, but their wildcards matched different names"
            help = f"one has {shown(first)} and the other {shown(second)}; to pair them in this order, write `x[:]`"
            raise Problem("ambiguous", message, help)
