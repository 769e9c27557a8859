"""Whether two lists that were taken from rows, and meet item by item, have their rows in the same order."""

import re
from collections import Counter
from collections.abc import Sequence

from hearsay.core.findings import Problem
from hearsay.formulas.values import Rows

# These may number the rows as they stand, and then agree whatever the order.
_POSITION = r"(?i)|#|unnamed.*|index|idx|no\.?|row|line"
_RANK = r"(?i)rank|place|pos(?:ition)?"  # agrees where the rows are sorted by it, and else is a result
_IDENTITY = r"(?i)(?:.*[_ ])?(?:id|idx|seed|fold|task|dataset|benchmark|model|method|layer|name|key|file|path)"
_NO_LABEL = r"(?i)[-+]?[0-9]*[.,][0-9]+(?:e[-+]?[0-9]+)?%?|true|false|none|nan|"


def check_rows(first: Rows, second: Rows) -> None:
    """The rows pair up if the labels that agree tell them apart. They do not if a label has another order."""
    if first.origin == second.origin:
        return
    agreeing, doubt = list[Sequence[str]](), ""
    shared = set(_label_fields(second)) - ({first.field} & {second.field})
    for name in filter(shared.__contains__, _label_fields(first)):
        ones, others = ([str(label).strip() for label in rows.column(name)] for rows in (first, second))
        if len(ones) != len(others):
            return
        if ones != others:
            doubt = doubt or name * _are_out_of_step(name, ones, others)
        elif not re.fullmatch(_POSITION, name):
            agreeing.append(ones)
            if len(set(zip(*agreeing, strict=True))) == len(ones):
                return
    if doubt:
        message = f"two lists meet item by item, but their rows differ in `{doubt}`"
        help = "give both the same rows in one order; to pair them as they are, write `x[:]`"
        raise Problem("ambiguous", message, help)


def _label_fields(rows: Rows) -> list[str]:
    """The likeliest first, as one that agrees spares reading the others."""
    names = (
        name
        for name, value in rows.last.items()
        if type(value) in (str, int) and not re.fullmatch(_NO_LABEL, str(value))
    )
    return sorted(
        (name for name in names if not re.fullmatch(_RANK, name)), key=lambda name: not re.fullmatch(_IDENTITY, name)
    )


def _are_out_of_step(name: str, ones: Sequence[str], others: Sequence[str]) -> bool:
    """Ranks and guesses may be alike by chance, so a field's name or its values must speak of labels."""
    first, second = Counter(ones), Counter(others)
    if re.fullmatch(_IDENTITY, name):
        return first == second or (len(first) == len(ones) and not first.keys().isdisjoint(second))
    is_text = not ones[0].lstrip("-").isdigit()
    return first == second and len(set(first.values())) == 1 and (is_text or bool(re.fullmatch(_POSITION, name)))
