"""One reading over the files that a wildcard matches."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate

from hearsay.core.findings import Place, Problem
from hearsay.formulas.quantities import Form
from hearsay.formulas.values import ItemKeys
from hearsay.project.wildcards import matched_name
from hearsay.sources.reading import Reading
from hearsay.sources.summary_rows import summary_places
from hearsay.sources.targets import Target


def joined(target: Target, parts: Sequence[Reading]) -> Reading:
    """The items of each file in turn. Files that hold different kinds of value there are an error."""
    flawed = [part for part in parts if part.flaw]
    if flawed and len({_kind(part) for part in parts}) > 1:
        assert flawed[0].flaw
        raise flawed[0].flaw()
    _check_totals(target, parts)
    forms = [form for part in parts for form in part.forms or [Form()] * len(part.values)]
    find = item_finder(parts)

    def locate(index: int) -> Place:
        part, own = find(index)
        return part.locate(own)

    def names() -> list[str]:
        found: list[str] = []
        for part in parts:
            name, inner = matched_name(target.path, part.target.path), part.item_keys and part.item_keys.names
            found += [f"{name}/{key}" for key in inner()] if inner else [name] * _size(part)
        return found

    return Reading(
        target,
        [value for part in parts for value in part.values],
        locate,
        is_list=True,
        forms=forms if any(map(any, forms)) else (),
        count=(lambda: sum(map(_size, parts))) if parts[0].count else None,
        flaw=parts[0].flaw,
        parts=parts,
        item_keys=ItemKeys(cache(names), not parts[0].item_keys or parts[0].item_keys.must_pair, are_files=True),
    )


def _check_totals(target: Target, parts: Sequence[Reading]) -> None:
    names = [matched_name(target.path, part.target.path) for part in parts]
    for at in summary_places(names, are_names=False):
        message = f"`{target.path}` takes in `{parts[at].target.path}`, which may sum up the other files"
        raise Problem("ambiguous", message, "narrow the wildcard, or move that file", parts[at].place)


def item_finder(parts: Sequence[Reading]) -> Callable[[int], tuple[Reading, int]]:
    """From an index among all items to the file's reading that has it, and its index there."""
    starts = cache(lambda: [0, *accumulate(map(_size, parts[:-1]))])

    def find(index: int) -> tuple[Reading, int]:
        at = bisect_right(starts(), index) - 1 if index else 0
        return parts[at], index - starts()[at] if index else 0

    return find


def _size(reading: Reading) -> int:
    return reading.count() if reading.count else len(reading.values)


def _kind(reading: Reading) -> object:
    return type(reading.values[0]) if reading.flaw and reading.values else bool(reading.flaw)
