"""What a selector found in a source."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar

from hearsay.core.figures import DASHES, Figure, Number, unscaled
from hearsay.core.findings import Place, Problem
from hearsay.core.lazy import lazy_pattern
from hearsay.core.units import FRACTION, LIKELY_BILLIONS, LIKELY_BYTES, ends_in_b, own_unit, unit_at
from hearsay.formulas.quantities import Form, Quantity, pooled
from hearsay.formulas.values import ItemKeys, Several
from hearsay.sources.targets import Target

PerValue = TypeVar("PerValue")

# The rest of `5.0 ± 0.2` or `10-20`. A dash between spaces parts a log's fields: `acc: 0.9 - 2s/epoch`.
_SECOND_HALF = rf"(?:[^\S\n]*\(?(?:±|\+/?-|\\pm)[^\S\n]*|--|[{DASHES}—~]| to )[0-9.,]*[0-9](?:[eE][-+]?[0-9]+)?\)?"
# Text that opens with a figure and its spread or interval: `0.81 ± 0.02`, `44.8 (3.5)`, `[0.2, 0.3]`.
SEVERAL_FIGURES = lazy_pattern(
    r"\s*(?:[-+−]?[\d.,]*\d ?[^\s\d]{0,3}\s*(?:±|\+/-|[(\[])\s*|[(\[][-+−]?[\d.]+, ?)[-+−]?\d"
)


class Reading(NamedTuple):
    """Values, each with a place that is worked out only when something shows it.

    A file that is used whole (scores, functions), a reference and a failed quote have no values, and one place.
    """

    target: Target
    values: Sequence[Any]  # numbers; from `select`, they may instead all be truths or all be text
    locate: Callable[[int], Place]  # from an index of `values`, or of the records
    forms: Sequence[Form] = ()  # one for each value, or none where the source states no unit and no bound
    is_list: bool = False  # the selector passed through a list other than by index
    offsets: Sequence[int] = ()  # in Markdown: where each value stands, to follow a quote to its citation
    among: int = 1  # for lines and sections: how many figures stand there
    digits: Sequence[int] = ()  # in Markdown: how many significant digits each value shows
    count: Callable[[], int] | None = None  # type: ignore[assignment]  # of records, which have no `values`
    flaw: Callable[[], Problem] | None = None  # where the items are not numbers: what to raise if numbers are needed
    parts: "Sequence[Reading]" = ()  # where the path has a wildcard: one for each file
    is_cited: bool = False  # it is the very item or line that a formula's result comes from
    item_keys: ItemKeys | None = None
    check_whole: Callable[[], None] | None = None  # raises if the values are only a part of what was printed

    @property
    def place(self) -> Place:
        return self.locate(0)

    @property
    def value(self) -> object:
        """What a formula gets: a number or a list, in the first item's unit."""
        if not self.forms:
            return Several(self.values).keyed(self.item_keys) if self.is_list else self.values[0]
        values, form = pooled(self.values, self.forms)
        amount = Several(values).keyed(self.item_keys) if self.is_list else values[0]
        return Quantity(amount, form) if any(form) else amount

    def only(self, indices: Sequence[int]) -> "Reading":
        """This reading with just some of its values, so that the others cannot reach the site."""

        def kept(items: Sequence[PerValue]) -> list[PerValue]:
            return [items[index] for index in indices] if items else []

        return self._replace(
            values=kept(self.values),
            offsets=kept(self.offsets),
            forms=kept(self.forms),
            digits=kept(self.digits),
            item_keys=None,
            locate=lambda at: self.locate(indices[at] if indices else 0),
        )


def value_and_unit(text: str, figure: Figure) -> tuple[Number, str]:
    """What a figure in a source is worth, and the unit that its own text states."""
    if ends_in_b(text, figure):
        is_count = not figure.digits.fraction and text[figure.digits_end].isspace()
        return (unscaled(figure).number, LIKELY_BYTES) if is_count else (figure.number, LIKELY_BILLIONS)
    unit = FRACTION if figure.scale == -2 else own_unit(text, figure)
    if not unit and figure.digits_end < len(text) and (rest := _second_half().match(text, figure.digits_end)):
        unit = unit_at(text, rest.end())
    return figure.number, unit


@cache
def _second_half() -> re.Pattern[str]:
    return re.compile(_SECOND_HALF)


def reference(target: Target, line: int = 1, part: str = "") -> Reading:
    return Reading(target, (), lambda _: Place(target.path, line, part=part))
