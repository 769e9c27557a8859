"""One change, and how a citation's value reads on its page."""

from enum import IntEnum
from typing import NamedTuple

from hearsay.check.results import Citation
from hearsay.check.words import stated_truth
from hearsay.core.findings import Place
from hearsay.core.restate import restated_text
from hearsay.formulas.values import shown

NO_VALUE = "no value"


class Kind(IntEnum):
    """In the order in which a reviewer needs them."""

    ROW = 0  # or column, new or dropped
    CLAIM = 1
    TEXT = 2
    WINNER = 3
    LOST = 4  # the source gives no value any more, or the citation is gone
    FIGURE = 5
    UNSEEN = 6  # the value moved, and what the page shows did not


class Change(NamedTuple):
    kind: Kind
    place: Place
    subject: str  # `forest / accuracy`
    account: str  # `0.961 → 0.975`


def as_shown(citation: Citation) -> str:
    """The text with the citation's value in it, whether or not `fix` has written that yet."""
    claim, value = citation.claim, citation.outcome.value
    if isinstance(value, str):
        return value
    if value is None:
        return citation.actual or NO_VALUE
    if not citation.finding or verdict(citation) is not None:
        return claim.text
    numbers = [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, int | float)]
    if not numbers or len(numbers) != len(claim.figures):
        return citation.actual or shown(value)
    return citation.actual or restated_text(claim.text, claim.figures, numbers, claim.page.decimal_mark)


def verdict(citation: Citation) -> bool | None:
    """Whether a claim in words or a bound holds. None for any other citation."""
    value, figures = citation.outcome.value, citation.claim.figures
    if isinstance(value, bool):
        says_no = citation.claim.kind == "cell" and stated_truth(citation.claim.key or citation.claim.text) is False
        return value != says_no
    if value is not None and figures and all(figure.bound for figure in figures):
        return not citation.finding or citation.finding.code != "drift"
    return None


def difference(old: Citation, new: Citation) -> tuple[Kind, str] | None:
    were, are = old.outcome.value, new.outcome.value
    is_same_value = were == are or shown(were, most=1_000) == shown(are, most=1_000)
    is_reworded = old.claim.text != new.claim.text
    held, holds = verdict(old), verdict(new)
    values = f"{shown(were)} → {shown(are)}"
    if held is not None and holds is not None:
        detail = "" if isinstance(are, bool) or is_same_value else f" ({values})"
        if is_reworded and (held != holds or not is_same_value or str(old.claim.binding) != str(new.claim.binding)):
            return Kind.CLAIM, f"“{old.claim.text}” → “{new.claim.text}”{'' if holds else ', which does not hold'}"
        if held != holds:
            return Kind.CLAIM, f"“{new.claim.text}” {'now holds' if holds else 'no longer holds'}{detail}"
    before, after = as_shown(old), as_shown(new)
    if is_same_value:
        # The page has caught up with a value that had moved earlier.
        is_corrected = old.finding and not new.finding and is_reworded
        return (Kind.FIGURE, f"{old.claim.text} → {after}") if is_corrected else None
    if before == after:
        return Kind.UNSEEN, f"{values} (still shown as {after})"
    if holds is False:
        return Kind.CLAIM, f"“{after}” does not hold"
    kind = Kind.LOST if after == NO_VALUE else Kind.TEXT if isinstance(are, str) else Kind.FIGURE
    return kind, f"{before} → {after}"
