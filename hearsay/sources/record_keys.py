"""Which fields tell the records of a list apart."""

import re

from hearsay.sources.facts import IS_COUNTER, IS_REPLICATE
from hearsay.sources.pointers import label_of

Record = dict[str, object]

_NAMING = re.compile(r"(?:.*[ _])?(?:name|model|method|system|experiment|dataset|split|metric)", re.IGNORECASE)
_INCIDENTAL = re.compile(
    r"(?:.*[ _])?(?:id|uuid|time|timestamp|date|path|file|url|hash|commit|notes?|comment|description|status|host)",
    re.IGNORECASE,
)
_SETTING = re.compile(
    r"(?:.*[ _])?(?:lr|rate|size|bs|batch|k|n|dim|depth|width|layers?|rank|alpha|beta|lambda|dropout|decay|wd"
    r"|threshold|temperature|threads|workers|bits|shots?|snr|length|version|id)",
    re.IGNORECASE,
)
NUMBER = re.compile(r"[-+]?[\d.,]*\d(?:e[-+]?\d+)?\s?%?|nan|null|none|~|", re.IGNORECASE)
LONGEST_LABEL = 120


def identifying_keys(records: list[Record]) -> list[str]:
    """The fields that tell the records apart, as few and as meaningful as can be. Measured values are never used."""
    columns: dict[str, list[str]] = {}
    ranks: dict[str, float] = {}
    for position, key in enumerate(records[0]):
        if all(type(record.get(key)) in (str, int, float, bool) for record in records):
            columns[key] = [label_of(record[key]) for record in records]
            if (rank := _rank(key, columns[key], is_first=not position)) is not None:
                ranks[key] = rank
    keys: list[str] = []
    distinct = 1
    for key in sorted(ranks, key=ranks.__getitem__):
        if distinct < len(records):
            count = len(set(zip(*(columns[each] for each in [*keys, key]), strict=True)))
            if count > distinct:
                keys, distinct = [*keys, key], count
    # A lone record is named too, so that its selector still works when a second one is added.
    return keys or [key for key in sorted(ranks, key=ranks.__getitem__) if ranks[key] < 2][:1]


def _rank(key: str, labels: list[str], *, is_first: bool) -> float | None:
    """How fit a field is to identify records: 0 is best."""
    if any(len(label) > LONGEST_LABEL or "\n" in label for label in labels):
        return None
    if not all(NUMBER.fullmatch(label) for label in labels):
        if any(NUMBER.fullmatch(label) and "." in label for label in labels) and not _SETTING.fullmatch(key):
            return None  # a measure with gaps such as `n/a`
        return 6 if _INCIDENTAL.fullmatch(key) or not all(labels) else 0 if _NAMING.fullmatch(key) else 1
    if not all(labels):
        return None
    if IS_REPLICATE.fullmatch(key):
        return 3
    if IS_COUNTER.fullmatch(key):
        return 4 if all(label.isdigit() for label in labels) else 4.5  # step 100 before epoch 0.476
    if _SETTING.fullmatch(key) and len(set(labels)) < len(labels):
        return 2
    return 5 if _SETTING.fullmatch(key) or (is_first and key and all(label.isdigit() for label in labels)) else None
