"""Pointers: JSON Pointer, with wildcards, ranges, filters and names on lists."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import accumulate, chain, filterfalse, repeat
from operator import itemgetter

from hearsay.core import limits
from hearsay.core.blank_labels import row_left_out
from hearsay.core.figures import Number, lone_figure
from hearsay.core.findings import Place, Problem, nearest
from hearsay.formulas.values import ItemKeys, Rows
from hearsay.sources.columns import LISTS, RECORDS, DataTable, Repeated
from hearsay.sources.documents import Document, Trail, composed, label_of
from hearsay.sources.items import Items, Total, is_record
from hearsay.sources.summary_rows import is_summary, summary_places
from hearsay.sources.targets import Target, escape_step, unescape_step, written_pointer
from hearsay.sources.totals import totals_in

# Text such as `3.0` or `1e-05`, which a filter also matches by value. `1.10` and `007` match only as text.
_PRINTED_FLOAT = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(?:\.0|(?:\.[0-9]+)?[eE][-+][0-9]{1,2})")
_NUMBER = r"[-+]?[0-9]{1,18}(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{1,2})?"
# Among numbers, these stand where a value is missing.
GAPS = {"", "nan", ".nan", "na", "n/a", "#n/a", "<na>", "null", "none", "~", "-", "–", "—"}
TRUTHS = {"true": True, "false": False}  # as text, in any letter case
_ABSENT = object()
_FILTERS_BEFORE_GROUPING = 8
_MOST_NAMES = 200  # of an object's keys, in which a summary is sought


def numeric_keys(record: Iterable[str]) -> list[tuple[float, str]]:
    return sorted((float(key), key) for key in record if re.fullmatch(_NUMBER, key))


def _ordered_keys(record: Mapping[str, object]) -> list[str]:
    """Numbers go by value, since a writer that sorts keys puts `10` before `9`."""
    numeric = numeric_keys(record)
    return [key for _, key in numeric] if len(numeric) == len(record) else list(record)


def follow_keys(value: object, steps: Iterable[str]) -> tuple[object, Trail]:
    """The value that the leading steps reach as plain keys, and the way to it."""
    trail: Trail = ()
    for step in steps:
        if type(value) is not dict or (child := value.get(key := unescape_step(step), Repeated)) is Repeated:
            break
        value, trail = child, (*trail, key)
    return value, trail


class Selection:
    """Follows a pointer. Once it has passed through a list, each step applies to every item that is left."""

    def __init__(self, document: Document, target: Target, *, in_any_case: bool = False) -> None:
        self.document = document
        self.target = target
        self.steps = target.steps
        self.is_list = False
        self.phrases: list[str] = []  # the steps that are left when the items are text
        self.totals: list[Total] = []
        self.key_finders: list[Callable[[Trail], object]] = []  # what each `*` or range matched, by an item's trail
        self._has_range = False
        self._rows: tuple[Items, int] | None = None  # the outermost records that give one item each, and their depth
        self._visited = 0
        self._depth = 0
        self._in_any_case = in_any_case
        self._taken: list[str] = []  # the filters that took other letter cases, so that their lists are kept apart
        self._case_doubt: Problem | None = None
        self.items = self._follow()
        if self._case_doubt and self._depends_on_case():
            raise self._case_doubt

    def locate(self, index: int) -> Place:
        return self.document.locate(self.items.trail(index))

    def item_keys(self, indices: Sequence[int]) -> ItemKeys:
        def names() -> list[str]:
            trails = map(self.items.trail, indices)
            return ["/".join(label_of(find(trail)) for find in self.key_finders) for trail in trails]

        return ItemKeys(cache(names), must_pair=not self._has_range)

    def rows(self) -> Rows | None:
        if not self._rows or self._has_range or len(self._rows[0].values) != len(self.items.values):
            return None
        records, depth = self._rows
        origin, field = (self.target.path, self.steps[:depth]), str(self.items.trail(0)[len(records.trail(0))])
        return Rows(origin, field, records.values[-1], lambda name: self._column(records, name).values)

    def _keyed(self, items: Items, label: Callable[[int], object] | None = None) -> Items:
        """Notes that each item has a key: its label, or else the last step of its trail."""

        @cache
        def by_trail() -> dict[Trail, object]:
            trails = map(items.trail, range(len(items.values)))
            return {trail: label(at) if label else trail[-1] for at, trail in enumerate(trails)}

        def find(trail: Trail) -> object:
            return by_trail()[trail] if trail in by_trail() else find(trail[:-1])

        self.key_finders.append(find)
        return items

    def problem(self, code: str, message: str, help: str, trail: Trail) -> Problem:
        return Problem(code, f"`{self.target}` {message}", help, self.document.locate(trail))

    def with_step(self, depth: int, step: str) -> str:
        """This pointer with one more step, for a help line."""
        return written_pointer([*self.steps[:depth], step, *self.steps[depth:]])

    def without_gaps(self, depth: int) -> str:
        return f"to take only the records that have a value, write {self.with_step(depth, self.steps[depth] + '=*')}"

    def _depends_on_case(self) -> bool:
        """A later filter may drop the rows that are spelled otherwise, whichever way they are read."""
        try:
            own, other = self.items, Selection(self.document, self.target, in_any_case=True).items
        except Problem:
            return True
        last = len(own.values) - 1
        return len(other.values) != last + 1 or any(own.trail(at) != other.trail(at) for at in (0, last))

    def _follow(self) -> Items:
        value, trail = follow_keys(self.document.root, self.steps)
        items = Items([value], lambda _: trail)
        for depth in range(len(trail), len(self.steps)):
            self._depth = depth
            items = self._step(items, self.steps[depth])
            if self.phrases:
                return items
        self._depth = len(self.steps)
        if LISTS.isdisjoint(items.kinds):
            return items
        self.is_list = True
        return self._spread(items)

    def _step(self, items: Items, step: str) -> Items:
        key, index, span = unescape_step(step), _index(step), _span(step)
        are_lists = LISTS.issuperset(items.kinds)
        if index is not None and are_lists and all(index < len(value) for value in items.values):
            return items.children([[index]] * len(items.values))
        is_single = not self.is_list and not are_lists
        spread = items if LISTS.isdisjoint(items.kinds) and len(items.values) == 1 else self._spread(items)
        if key not in spread.keys:
            if index is not None and not is_single:
                return self._at(items, index, index)
            if step == "*" or span:
                self.is_list = True
                return self._within(items, spread, *span) if span else self._values(items)
            if spread.kinds == {str} and not all(map(lone_figure, spread.values)):
                self.phrases = self.steps[self._depth :]
                return spread
            if "=" in step and not is_single:
                self.is_list = True
                return self._filtered(spread, step)
        self.is_list = not is_single
        if len(spread.values) > (len(self._rows[0].values) if self._rows else 1):
            self._rows = spread, self._depth
        return self._field(spread, key)

    def _at(self, items: Items, first: float, last: float) -> Items:
        """Index into each selected list, or else pick among the selected items."""
        lists = [(len(value), at) for at, value in enumerate(items.values) if type(value) in LISTS]
        length, shortest = min(lists, default=(len(items.values), 0))
        lacking = next((end for end in (first, last) if end != int(end) or not 0 <= end < length), None)
        if lacking is not None or 0 < len(lists) < len(items.values):
            message = f"has no item {first if lacking is None else lacking:.15g}"
            help = f"the list has {length:,} items, counted from 0"
            raise self.problem("bad-selector", message, help, items.trail(shortest))
        indices = range(int(first), int(last) + 1)
        return items.children([indices] * len(lists)) if lists else items.only(indices)

    def _within(self, items: Items, spread: Items, low: float, high: float) -> Items:
        """As with one number, a range means a list's indices if it can, and else the numeric keys of records."""
        if low > high:
            raise self.problem("bad-selector", "has a range that runs backwards", "put the lower end first", ())
        are_lists, self._has_range = LISTS.issuperset(items.kinds), True
        fits = are_lists and low >= 0 and all(high < len(value) for value in items.values)
        if fits or not (numeric_keys(spread.keys) or (len(items.values) == 1 and not are_lists)):
            return self._keyed(self._at(items, low, high), None if are_lists else lambda at: int(low) + at)
        keys = []
        for at, record in enumerate(self._records(spread)):
            keys.append([key for number, key in numeric_keys(record) if low <= number <= high])
            if not keys[-1]:
                help = nearest("", record, "keys")
                raise self.problem("bad-selector", "finds no key in its range", help, spread.trail(at))
        return self._keyed(self._once(spread.children(keys)))

    def _values(self, items: Items) -> Items:
        if not LISTS.isdisjoint(items.kinds):
            return self._opened(items)
        keys = list(map(_ordered_keys, self._records(items)))
        if [] in keys:
            raise self.problem("bad-selector", "meets an empty object", "", items.trail(keys.index([])))
        for at, own in enumerate(keys):
            if any(map(is_summary, own[:_MOST_NAMES] + own[-1:])) and (places := summary_places(own)):
                names = tuple(own[place] for place in places)
                self.totals.append(Total(items.trail(at), names, "*", names, False, self._depth))
        return self._keyed(self._once(items.children(keys)))

    def _records(self, items: Items) -> Sequence[Mapping[str, object]]:
        if not RECORDS.issuperset(items.kinds):
            at = next(at for at, value in enumerate(items.values) if not is_record(value))
            message = f"reaches a single value before `{unescape_step(self.steps[self._depth])}`"
            raise self.problem("bad-selector", message, "", items.trail(at))
        return items.values

    def _once(self, items: Items) -> Items:
        if type in items.kinds:  # `Repeated` is the only class among values
            trail = items.trail(items.values.index(Repeated))
            raise self.problem("ambiguous", f"meets `{trail[-1]}` twice", "rename one of the two", trail)
        return items

    def _spread(self, items: Items) -> Items:
        """The items, with every list among them replaced by its own items."""
        before = (*self._taken, *self.steps[: self._depth])
        if before not in self.document.lists:
            known = len(self.totals)
            while not LISTS.isdisjoint(items.kinds):
                items = self._opened(items)
            items.totals = self.totals[known:]
            self.document.lists[before] = items
        else:
            self.totals += self.document.lists[before].totals
        return self.document.lists[before]

    def _opened(self, items: Items) -> Items:
        for at, value in enumerate(items.values):
            if type(value) in LISTS:
                self._visited += len(value)
                if not value:
                    raise self.problem("bad-selector", "meets an empty list", "", items.trail(at))
                if len(value) > 1 and is_record(value[-1]):
                    self.totals += totals_in(value, items.trail(at), self._depth)
        deepest = next(at for at, value in enumerate(items.values) if type(value) in LISTS)
        if self._visited > limits.SELECTED_VALUES or len(items.trail(deepest)) > limits.NESTING:
            message = f"selects over {limits.SELECTED_VALUES:,} values, or lists over {limits.NESTING} deep"
            raise Problem("bad-source", f"`{self.target}` {message}")
        return items.opened()

    def _column(self, items: Items, key: str) -> Items:
        """Each item's value under a key, or `_ABSENT`."""

        def own(at: int) -> str:
            record = items.values[at]
            return (is_record(record) and key not in record and self.document.near_key(record, key)) or key

        if key == "*" and key not in items.keys:  # in a filter: the key that each item stands under
            trails = map(items.trail, range(len(items.values)))
            return Items(
                [next((step for step in each[::-1] if type(step) is str), _ABSENT) for each in trails], items.trail
            )
        if type(items.values) is DataTable and (name := key if key in items.keys else own(0)) in items.keys:
            return self._once(items.fields(items.values.column(name), lambda _: name))
        try:
            values = list(map(itemgetter(key), items.values))
        except (KeyError, TypeError):
            values = [
                each.get(own(at), _ABSENT) if is_record(each) else _ABSENT for at, each in enumerate(items.values)
            ]
        return self._once(items.fields(values, own))

    def _field(self, items: Items, key: str) -> Items:
        column = self._column(items, key)
        if object not in column.kinds:
            return column
        at = column.values.index(_ABSENT)
        if len(column.kinds) > 1 and is_record(items.values[at]):
            raise self.problem("bad-selector", f"finds no key `{key}`", self.without_gaps(self._depth), items.trail(at))
        raise self._no_key(items.only([at]), key)

    def _no_key(self, items: Items, key: str) -> Problem:
        (record,) = self._records(items)
        help = self._with_slashes(record, key) or nearest(key, record, "keys")
        inner = key.partition("=")[0].removesuffix("!")
        if type(record) is dict and any(type(value) is dict and inner in value for value in record.values()):
            help += f"; to look in each of them, write {self.with_step(self._depth, '*')}"
        return self.problem("bad-selector", f"finds no key `{key}`", help, items.trail(0))

    def _filtered(self, items: Items, step: str) -> Items:
        key, wanted = map(unescape_step, step.split("=", 1))
        if is_negated := key.endswith("!") and key not in items.keys:
            key = key[:-1]
        groups = self._groups(items, key, label_of(wanted))
        labels: list[object] = [label for label in (label_of(wanted), _number(wanted)) if label in groups]
        if wanted.lower() in ("true", "false"):  # pandas writes `True`, and R `TRUE`
            labels = [label for label in groups if str(label).lower() == wanted.lower()]
        elif others := self._other_cases(items, key, label_of(wanted), groups):
            if self._in_any_case:
                labels += others
                self._taken.append(f"/{step}/{others}")
            else:
                self._case_doubt = self._case_doubt or self._doubt_case(
                    key, others[0], items.trail(groups[others[0]][0])
                )
        if wanted == "*" and not is_negated:  # the author asks for every name
            self.totals = [total for total in self.totals if total.key != key]
        span = None if labels else _span(wanted)
        if span or (not labels and wanted == "*"):
            labels = self._matching(self._column(items, key), groups, span)
        indices = (
            groups[labels[0]] if len(labels) == 1 else sorted({*chain.from_iterable(map(groups.__getitem__, labels))})
        )
        if is_negated:
            indices = list(filterfalse(set(indices).__contains__, range(len(items.values))))
        if not indices:
            help = nearest(wanted, (str(label) for label in groups if label is not _ABSENT), f"values of {key}")
            help = self._with_slashes(groups, wanted, step.partition("=")[0] + "=") or help
            raise self.problem("bad-selector", f"has no item with {unescape_step(step)}", help, items.trail(0))
        if not is_negated and wanted != "*":
            self._check_blank_labels(items, key, indices)
        if span and not is_negated:
            column, self._has_range = self._column(items, key), True
            return self._keyed(items.only(indices), lambda at: column.values[indices[at]])
        return items.only(indices)

    def _check_blank_labels(self, items: Items, key: str, picked: Sequence[int]) -> None:
        if type(items.values) is not DataTable or key != next(iter(items.keys)):
            return
        if row := row_left_out(items.values.column(key), picked):
            message = f"leaves out the next row, whose blank `{key}` may mean the same as above"
            without = self.with_step(self._depth, f"{escape_step(key)}=*")
            help = f"write the label in each row; to leave such rows out, write {without}"
            raise self.problem("ambiguous", message, help, items.trail(row))

    def _other_cases(self, items: Items, key: str, label: str, groups: dict[object, list[int]]) -> list[str]:
        """The labels that differ from this one only in letter case, and that no filter of the pointer names."""
        if (lower := label.lower()) == label.upper():
            return []
        if groups is items.groups.get(key):  # many filters may come for these
            if key not in items.spellings:
                items.spellings[key] = Counter(map(str.lower, map(str, groups)))
            if items.spellings[key][lower] == (label in groups):
                return []
        others = [each for each in groups if type(each) is str and each != label and each.lower() == lower]
        if len(label) == 1 and all(len(groups.get(each, ())) == 1 for each in (label, *others)):
            return []  # a row for `n` and a row for `N`
        steps = set(map(unescape_step, self.steps))
        return [each for each in others if steps.isdisjoint((f"{key}={each}", f"{key}!={each}"))]

    def _doubt_case(self, key: str, other: str, trail: Trail) -> Problem:
        without = self.with_step(self._depth + 1, f"{escape_step(key)}!={escape_step(other)}")
        help = f"`{other}` is there too: spell them alike in the file; to leave it out, write {without}"
        return self.problem(
            "ambiguous", f"filters on a value of `{key}` that is typed in two letter cases", help, trail
        )

    def _with_slashes(self, names: Iterable[object], start: str, prefix: str = "") -> str:
        """A help line, where a name such as `eval/loss` was taken for several steps."""
        before, after = self.steps[: self._depth], self.steps[self._depth + 1 :]
        for count in range(len(after), 0, -1):
            if (name := "/".join([start, *map(unescape_step, after[:count])])) in names:
                pointer = written_pointer([*before, prefix + escape_step(name), *after[count:]])
                return f"a `/` in a name is written `~1`: {pointer}"
        return ""

    def _matching(
        self, column: Items, groups: dict[object, list[int]], span: tuple[float, float] | None
    ) -> list[object]:
        """The labels in a range, or with none those that are values. Among words, `none` is a word like any other."""

        def number(label: object) -> Number | None:
            at = groups[label][0]
            return self.document.number(column.values[at], column.trail(at))

        if span:
            return [label for label in groups if (own := number(label)) is not None and span[0] <= own <= span[1]]
        gaps = {label for label in groups if label is not _ABSENT and str(label).lower() in GAPS}
        others = [label for label in groups if label not in gaps]
        if any(
            type(label) is str and label[:1].isalpha() and label.lower() not in ("true", "false", "inf")
            for label in others
        ):
            return others + [label for label in gaps if label and type(column.values[groups[label][0]]) is str]
        return others

    def _groups(self, items: Items, key: str, wanted: str) -> dict[object, list[int]]:
        """The items' indices by their value of `key`. To group a million ids takes seconds, so the first few filters
        for a name get only the groups that may have it.
        """
        if key not in items.groups:
            column = self._column(items, key)
            if column.kinds == {object}:
                raise self._no_key(items.only([0]), key)
            items.filters += 1
            if items.filters <= _FILTERS_BEFORE_GROUPING and column.kinds == {str} and _is_name(wanted):
                places = _holding(column.values, wanted)
                groups = _grouped(zip(places, map(column.values.__getitem__, places), strict=True))
                if wanted in groups:
                    return groups
            is_simple = column.kinds == {str} or column.kinds == {int}
            items.groups[key] = _grouped(enumerate(column.values if is_simple else map(_group_of, column.values)))
        return items.groups[key]


def _holding(texts: Sequence[str], label: str) -> Sequence[int]:
    """The indices of the texts that hold a label in any letter case. One search of them all spares a look at each."""
    between = composed("\0".join(texts)).lower().split(label.lower())
    *indices, last = accumulate(map(str.count, between, repeat("\0")))
    return list(dict.fromkeys(indices)) if last == len(texts) - 1 else range(len(texts))


def _grouped(values: Iterable[tuple[int, object]]) -> dict[object, list[int]]:
    """Numbers match by value, and text as text: `007` is not `7`."""
    by_value: dict[object, list[int]] = defaultdict(list)
    for at, value in values:
        by_value[value].append(at)
    by_value.pop(None, None)
    groups: dict[object, list[int]] = {}
    for value, indices in by_value.items():
        labels: list[object] = [label_of(value) if type(value) is str else value]
        if type(value) is str and _PRINTED_FLOAT.fullmatch(value):
            labels.append(float(value))
        for label in labels:
            groups[label] = sorted(groups[label] + indices) if label in groups else indices
    return groups


def _is_name(label: str) -> bool:
    """Whether a filter's label can only mean text that is written the same."""
    return label[:1].isalpha() and _number(label) is None and label.lower() not in ("true", "false")


def _group_of(value: object) -> object:
    """None for a field that is not there, and `_ABSENT` for a record or a list, which have no label."""
    if type(value) in (str, int) or (type(value) is float and value == value):
        return value
    return None if value is _ABSENT else _ABSENT if isinstance(value, dict | list) else label_of(value)


def _index(step: str) -> int | None:
    return int(step) if step.isascii() and step.isdigit() and len(step) < 10 and str(int(step)) == step else None


def _span(text: str) -> tuple[float, float] | None:
    match = re.fullmatch(rf"({_NUMBER})\.\.({_NUMBER})", text.replace("−", "-")) if ".." in text else None
    return (float(match[1]), float(match[2])) if match else None


def _number(text: str) -> Number | None:
    try:
        return int(text) if text.isdigit() else float(text)
    except ValueError:
        return None
