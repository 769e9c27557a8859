"""Choosing by a live key. The browser makes the choice, so every option is computed and recorded."""

import copy
from collections.abc import Callable, Mapping, Sequence
from typing import cast

from hearsay.formulas.live import NUMBER, TEXT, TRUTH, Live
from hearsay.formulas.values import Several, as_number, field_names, kind_of


def choose(key: Live, keys: Sequence[object], options: Sequence[object]) -> object:
    """The option whose key is the live one. Lists and costs are chosen part by part."""
    if any(not isinstance(option, list) for option in options):
        options = [as_number(option) if isinstance(option, Several) else option for option in options]
    kinds = sorted({kind_of(option).partition(" (")[0] for option in options})
    if len(kinds) > 1:
        raise ValueError(f"the alternatives must be of one kind, not {' and '.join(kinds)}")
    if isinstance(options[0], list):
        lists = cast("Sequence[list[object]]", options)
        if len({len(items) for items in lists}) > 1:
            raise ValueError("the alternatives must be lists of one length")
        chosen = [choose(key, keys, parts) for parts in zip(*lists, strict=True)]
        return Several(chosen) if all(isinstance(items, Several) for items in lists) else chosen
    if field_names(options[0]):
        return with_fields(options[0], lambda name: choose(key, keys, [getattr(each, name) for each in options]))
    if kinds[0] not in (NUMBER, TEXT, TRUTH):
        raise ValueError(f"an input cannot choose {kinds[0]}")
    pairs = [part for pair in zip(keys, options, strict=True) for part in pair]
    return key.program.apply("lookup", key, *pairs, kind=kinds[0])


def choose_item(container: object, key: Live) -> object:
    """The item of a list, or the entry of a mapping, at a live key."""
    entries: Mapping[object, object]
    if isinstance(container, list):
        entries = {place: container[place] for place in range(-len(container), len(container))}
    elif not isinstance(container, Mapping):
        raise ValueError(f"{kind_of(container)} has no items")
    elif key.kind == TEXT:
        entries = container
    else:
        numbered = [label for label in container if label.lstrip("-").replace(".", "", 1).isdecimal()]
        entries = {float(label): container[label] for label in numbered}
    if not entries:
        raise ValueError("there is no such item")
    return choose(key, list(entries), list(entries.values()))


def with_fields(record: object, field: Callable[[str], object]) -> object:
    """A copy of a cost with other fields. Its constructor is skipped, which would record its checks again."""
    changed = copy.copy(record)
    vars(changed).update({name: field(name) for name in field_names(record)})
    return changed
