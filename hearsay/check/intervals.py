"""The interval or spread after a percentage, which mostly goes without a sign of its own: `91.3% (90.1–92.5)`."""

import re
from collections.abc import Sequence

from hearsay.check.results import Claim
from hearsay.core.figures import Figure, Number, scaled

_BETWEEN = re.compile(
    r"(?i)(?:[-–—\s(\[,;:=±]|\+/-|[0-9]{2} ?%"
    r"|\b(?:to|CI|CrI|IQR|range|confidence|credible|interval|SD|SEM?|std|s\.[de])\b\.?)+"
)


def with_percent_intervals(claim: Claim, numbers: Sequence[Number]) -> list[Figure]:
    """Such a figure may also be meant as it stands. The two lie a hundredfold apart, so the nearer is meant."""
    figures = list(claim.figures)
    for at, (figure, number) in enumerate(zip(claim.figures, numbers, strict=True)):
        follows = (
            at and figures[at - 1].scale == -2 and _BETWEEN.fullmatch(claim.text, figures[at - 1].end, figure.start)
        )
        if follows and not figure.scale and figure.end == figure.digits_end and abs(number) <= 1:
            in_percent = scaled(figure, -2)
            if claim.form:  # a placeholder has no digits to be near to
                figures[at] = figure if "100" in claim.binding.formula or type(number) is int else in_percent
            else:
                figures[at] = min(figure, in_percent, key=lambda own: own.distance(number))
    return figures
