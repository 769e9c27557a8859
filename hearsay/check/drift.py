"""What to say of a figure that no longer holds: what it would be now, and the likely cause."""

from collections.abc import Sequence

from hearsay.check.results import Citation, Claim
from hearsay.check.surroundings import possible_bound
from hearsay.core.figures import BOUND_SIGNS, SUPERSCRIPTS, Figure, Number, exact, find_figures
from hearsay.core.findings import Problem
from hearsay.core.label_figures import is_label
from hearsay.core.restate import restated_text
from hearsay.formulas.quantities import Form, shown_with_unit
from hearsay.markdown.table_units import scale_of_cell


def drifted(citation: Citation, numbers: Sequence[Number]) -> Citation:
    claim, outcome = citation.claim, citation.outcome
    figure, number = next(pair for pair in zip(claim.figures, numbers, strict=True) if not pair[0].holds(pair[1]))
    actual = restated_text(claim.text, claim.figures, numbers, claim.page.decimal_mark)
    values = [shown_with_unit(*pair) for pair in zip(numbers, outcome.forms or [Form()] * len(numbers), strict=True)]
    message = f"`{claim.text}` {'does not hold' if figure.bound else f'would now be `{actual}`'}: the "
    message += f"{'locked ' * outcome.is_locked}value{'s are' if len(numbers) > 1 else ' is'} {', '.join(values)}"
    if figure.bound and claim.text[figure.start] not in "<>=" + "".join(BOUND_SIGNS):
        actual = ", ".join(values)  # the words of the bound would stand before the new figure
    problem = Problem("drift", message, _advice(citation, figure, number), outcome.place)
    return citation._replace(actual=actual).failed(problem)


def _advice(citation: Citation, figure: Figure, number: Number) -> str:
    claim, readings = citation.claim, citation.outcome.readings
    if citation.outcome.is_locked:
        return "either the figure is wrong, or the lock is out of date: run `hearsay lock` where the file is"
    if name := undated_name(citation):
        return f"`{name}` is today's setting: if it has changed since, define the old one in this page's `values`"
    if figure.bound:
        return "the value is on the other side of the bound"
    if readings and readings[0].forms and figure.holds(readings[0].values[0]) and not claim.binding.formula:
        return f'the source is in {readings[0].forms[0].unit}; if that is not its unit, add the title "= x * 1"'
    if figure.is_other_setting(number):
        return "a setting is not rounded: write it whole, or with `~`; `hearsay fix` does the first"
    if figure.scale == -2 and figure.holds(number / 100):
        return 'a percentage is a fraction; for a source kept in percent, add the title "= x / 100"'
    if figure.scale > 0 and figure.holds(number * 10**figure.scale):
        return (
            f'nothing shows that the value is in the figure\'s scale; if it is, add the title "= x * 1e{figure.scale}"'
        )
    if not figure.scale and number and figure.holds(number * 100):
        return 'the source holds a fraction; put `%` after the figure, or add the title "= x * 100"'
    if (power := scale_of_cell(claim.page.prose.tables, claim.start)) and figure.holds(number / 10**power):
        return f'a header\'s scale is not applied: add the formula "= x / 1e{power}"'
    other = find_figures(claim.text, "," if claim.page.decimal_mark == "." else ".", figure.start, figure.end)
    if figure.digits.has_two_readings and other[0].holds(number):
        return f"in `{claim.page.lang}` this is {figure.value:f}; set the page's `lang:` in its front matter"
    if possible_bound(claim, claim.figures.index(figure), number):
        return "`hearsay fix` leaves what may be a bound: move the bound into the link, or update the figure yourself"
    if reason := why_not_fixable(claim, figure, number):
        return f"{reason}, so `hearsay fix` leaves this to you"
    return "if the source is right, update the figure, or run `hearsay fix`"


def undated_name(citation: Citation) -> str:
    """A name from the settings that a dated page uses. It may mean a later run by now, so `fix` leaves the figure."""
    page, names = citation.claim.page, citation.outcome.names
    return next((name.name for name in names if page.as_of and name.place and name.place.path != page.path), "")


def why_not_fixable(claim: Claim, figure: Figure, number: Number) -> str:
    """Why a new value is more than a new figure. Empty where it can simply be written."""
    if possible_bound(claim, claim.figures.index(figure), number):
        return "it is a bound"
    if claim.kind == "diagram":
        return "it also stands in the diagram or the maths"
    if claim.kind == "cell" and any(map(str.isalpha, claim.text[: claim.figures[0].start])):
        return "the cell starts with words"
    if is_label(claim.text, figure) and number != int(number):
        return "it is part of a label"
    is_base = claim.text.startswith(("^", *SUPERSCRIPTS), figure.digits_end) and not figure.digits.fraction
    if is_base or claim.text.endswith(("√", "√("), 0, figure.start):
        return "it may be part of a power or a root, and only its own digits are checked"
    if figure.value * exact(number) < 0:
        return "the sign has flipped"
    return "the value has moved tenfold or more" if is_tenfold(figure, number) else ""


def is_tenfold(figure: Figure, number: Number) -> bool:
    smaller, larger = sorted([abs(figure.value), abs(exact(number))])
    return larger >= 10 * smaller
