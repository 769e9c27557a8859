"""`check: FIGURE = FORMULA` comments, which cite a figure where no link can stand: in a diagram, or in maths."""

import re
from collections.abc import Iterable

from hearsay.check.results import Citation
from hearsay.core.figures import Figure, find_figures
from hearsay.core.findings import Problem
from hearsay.core.groups import grouped
from hearsay.core.units import converts, own_unit
from hearsay.features.fences.context import FenceContext
from hearsay.formulas.quantities import Form

_CHECK = re.compile(r"(?P<figure>(?:[<>]=)?[^=]*[^=\s])\s*+(?P<binding>=.*)")


class ShownChecks:
    """`shown` are the figures that the reader sees in the `text` of the `block`, whose comments begin with `mark`."""

    def __init__(self, context: FenceContext, text: str, shown: Iterable[Figure], block: str, mark: str) -> None:
        self._context = context
        self._units = grouped((_as_stated(figure), own_unit(text, figure)) for figure in shown)
        self._block = block
        self._mark = mark

    def check(self, text: str, offset: int) -> list[Citation]:
        """`text` follows `check:`, at this offset of the page. One that cannot be read is reported, and gives none."""
        context = self._context
        try:
            if not (match := _CHECK.fullmatch(text)):
                help = f"`{self._mark} check: 0.5 = FORMULA`"
                raise Problem("bad-formula", f"a check of the {self._block} needs a figure and a formula", help)
            return [context.cite(offset, offset + match.end("figure"), match["binding"], self._flaw)]
        except Problem as problem:
            place = context.page.place(offset, offset + len(text))
            context.report(Problem(problem.code, problem.message, problem.help, place))
            return []

    def _flaw(self, citation: Citation) -> Problem | None:
        """The check must not pass while the reader sees another number. A bare figure is in its value's unit."""
        text = citation.claim.text
        figures = find_figures(text, self._context.page.decimal_mark)
        forms = [*citation.outcome.forms, *[Form()] * len(figures)]
        for figure, form in zip(figures, forms, strict=False):
            unit = own_unit(text, figure)
            if not self._shows(figure, unit):
                help = "write the same digits and unit in both places, in the check as plain text"
                return Problem("drift", f"the {self._block} does not show `{text}`, the figure that it checks", help)
            if not self._shows(figure, unit or form.unit):
                message = f"the {self._block} shows `{text}` in another unit than its value's, which is {form.unit}"
                return Problem("drift", message, "write the figure with its unit in both places")
        return None

    def _shows(self, figure: Figure, unit: str) -> bool:
        return any(own == unit or not converts(own, unit) for own in self._units.get(_as_stated(figure), ()))


def _as_stated(figure: Figure) -> tuple[int, int, str, bool]:
    """A figure with its precision, so that a check of 9.3 does not cover a label that shows 9.30."""
    return figure.units, figure.exponent, figure.bound, figure.is_approximate
