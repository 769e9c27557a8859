"""Which rows of a table, or keys of an object, may sum up the others."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

_TOTAL = (
    r"(?:(?:grand|macro|micro|weighted|overall)[ _-])?"
    r"(?:(?:sub-?)?totals?|(?:mean|average|avg)(?: ?(?:±|\+/-) ?\w+)?|overall)"
    r"(?: \((?:n ?= ?[0-9]+|[0-9]+ [^\W\d]{4,}s)\))?"
    r"|(?-i:All|Sum)"  # as pandas and R name their margins. In lower case they are as likely settings
    r"|gesamt(?:ergebnis)?|insgesamt|summe|total g[eé]n[eé]ral|total geral|totale|totaal"
    r"|итого|tổng(?: cộng)?|[合总總][计計]"
)
_SPREAD = r"std?[ ._]*(?:dev|err)?|sd|sem?|var(?:iance)?|standard[ _](?:deviation|error)"
_SUBTOTAL = ".+ (?-i:Total)"  # as Excel names a group's
_ANY = f"{_TOTAL}|{_SUBTOTAL}|{_SPREAD}|min|max|median|count|n|sum"


def is_summary(label: object) -> bool:
    return _is(_ANY, label)


def is_total(label: object) -> bool:
    return _is(f"(?:grand[ _-]|sub-?)?totals?|{_SUBTOTAL}", label)


def may_be_total(label: object) -> bool:
    """As likely the full model of an ablation, or a method. Its numbers must show that it is a total."""
    return _is("all|aggregated?|combined", label)


def adds_up(cells: Sequence[object], at: int) -> bool:
    """Whether one cell of a column is the sum of the others."""
    try:
        numbers = [float(str(cell)) for cell in cells]
    except ValueError:
        return False
    return (
        len(numbers) > 2
        and numbers[at] > max(0, *numbers[:at], *numbers[at + 1 :])
        and math.isclose(2 * numbers[at], sum(numbers))
    )


def summary_places(labels: Sequence[object], *, are_names: bool = True, may_repeat: bool = False) -> list[int]:
    """Labels that are not the rows' names, but some other column, are no summaries just for coming last."""
    is_led = are_names and _is("overall", labels[0]) and labels[0] not in labels[1:]
    return sorted({*[0] * is_led, *_anywhere(labels, may_repeat), *(_at_the_end(labels) if are_names else ())})


def _anywhere(labels: Sequence[object], may_repeat: bool) -> list[int]:
    """A mean with its statistics among labels that differ in a number, as folds do, and a total.

    Unless it `may_repeat`, a `total` that several rows share is a class like the others.
    """
    counts = Counter(label if type(label) in (str, int, float) else "" for label in labels)
    found = set(filter(is_summary, counts))
    others = [str(label) for label in counts.keys() - found if label != ""]
    stems = {re.sub("[0-9]+", "#", label) for label in others}
    are_numbered = len(others) > 1 and len(stems) == 1 and stems != {"p#"}  # `p50` and `p99` are statistics too
    if not (are_numbered and any(_is(_TOTAL, label) for label in found)):
        found = {label for label in found if others and is_total(label) and (may_repeat or counts[label] == 1)}
    return [at for at, label in enumerate(labels) if type(label) is str and label in found]


def _at_the_end(labels: Sequence[object]) -> list[int]:
    """The statistics that end the labels, from a total or mean on, unless there is nothing else."""
    start = len(labels)
    while start and is_summary(labels[start - 1]):
        start -= 1
    first = next((at for at in range(start, len(labels)) if _is(_TOTAL, labels[at])), 0)
    ending = set(labels[first:]) if first else set()
    # With no spread, `cls`, `mean` and `max` are as likely three ways to pool.
    is_plain = _is(_TOTAL, labels[-1]) or any(_is(_SPREAD, label) for label in ending)
    is_shared = any(type(label) is str and label in ending for label in labels[:first])
    return list(range(first, len(labels))) if first and start and is_plain and not is_shared else []


def _is(pattern: str, label: object) -> bool:
    return type(label) is str and _matches(pattern, label)


@lru_cache(maxsize=10_000)  # the objects of a long list have the same keys
def _matches(pattern: str, label: str) -> bool:
    return re.fullmatch(pattern, label.strip(" *_:."), re.IGNORECASE) is not None
