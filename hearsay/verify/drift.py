"""What to say of a figure that no longer holds: what it would be now, and the likely cause."""

from hearsay.findings import Problem
from hearsay.formulas.values import Number, shown
from hearsay.pages.figures import Figure, exact, find_figures
from hearsay.pages.restate import restated_text
from hearsay.verify.results import Citation, Claim


def drifted(citation: Citation, numbers: list[Number]) -> Citation:
    claim, outcome = citation.claim, citation.outcome
    actual = restated_text(claim.text, claim.figures, numbers, claim.page.decimal_mark)
    message = f"`{claim.text}` would now be `{actual}`: {'the locked value' if outcome.is_locked else 'the value'}"
    message += f"s are {', '.join(map(shown, numbers))}" if len(numbers) > 1 else f" is {shown(numbers[0])}"
    figure, number = next(pair for pair in zip(claim.figures, numbers, strict=True) if not pair[0].holds(pair[1]))
    return citation._replace(actual=actual).failed(
        Problem("drift", message, _advice(claim, figure, number), outcome.place)
    )


def _advice(claim: Claim, figure: Figure, number: Number) -> str:
    if figure.bound:
        return "the value is on the other side of the bound"
    if figure.scale == -2 and figure.holds(number / 100):
        return 'a percentage is a fraction; for a source kept in percent, add the title "= x / 100"'
    if not figure.scale and number and figure.holds(number * 100):
        return 'the source holds a fraction; put `%` after the figure, or add the title "= x * 100"'
    other = find_figures(claim.text, "," if claim.page.decimal_mark == "." else ".", figure.start, figure.end)
    if figure.digits.has_two_readings and other[0].holds(number):
        return f"in `{claim.page.lang}` this is {figure.value:f}; set the page's `lang:` in its front matter"
    if reason := why_not_fixable(claim, figure, number):
        return f"{reason}, so `hearsay fix` leaves this to you"
    return "if the source is right, update the figure, or run `hearsay fix`"


def why_not_fixable(claim: Claim, figure: Figure, number: Number) -> str:
    """Why a new value is more than a new figure. Empty where it can simply be written."""
    if figure.bound:
        return "it is a bound"
    if claim.kind == "diagram":
        return "it also stands in the diagram"
    if claim.kind == "cell" and any(map(str.isalpha, claim.text[: claim.figures[0].start])):
        return "the cell starts with words"
    stated, actual = figure.value, exact(number)
    if stated * actual < 0:
        return "the sign has flipped"
    sizes = sorted([abs(stated), abs(actual)])
    return "the value has moved tenfold or more" if sizes[1] >= 10 * sizes[0] else ""
