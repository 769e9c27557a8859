"""The interval or spread after a percentage, which mostly goes without a sign of its own: `91.3% (90.1–92.5)`."""

import re
from collections.abc import Sequence

from hearsay.check.results import Claim
from hearsay.core.figures import Figure, Number, scaled

_SPREAD = r"±|\+/-|\b(?:SD|SEM?|std|s\.[de])\b\.?"
_BETWEEN = re.compile(
    rf"(?i)(?:[-–—\s(\[,;:=]|[0-9]{{2}} ?%|{_SPREAD}|\b(?:to|CI|CrI|IQR|range|confidence|credible|interval)\b)+"
)
_NEAR = 0.5  # in powers of ten, where the two readings lie two apart


def with_percent_intervals(claim: Claim, numbers: Sequence[Number]) -> list[Figure]:
    """Such figures may also be meant as they stand, as counts or plain fractions are."""
    text, figures = claim.text, claim.figures

    def follows(at: int) -> bool:
        is_bare = not figures[at].scale and figures[at].end == figures[at].digits_end
        return is_bare and _BETWEEN.fullmatch(text, figures[at - 1].end, figures[at].start) is not None

    is_spread = re.search(f"(?i){_SPREAD}", text[figures[0].end : figures[1].start]) is not None
    end = 2 if is_spread else 3
    if len(figures) < end or not all(map(follows, range(1, end))) or max(map(abs, numbers[1:end])) > 1:
        return figures
    if claim.form:  # a placeholder has no digits to be near to, and a spread could be either
        is_in_percent = not is_spread and numbers[1] <= numbers[0] <= numbers[2]
    else:
        distances = [
            own.distance(number) for own, number in zip(figures[1:end], numbers[1:end], strict=True) if own.units
        ]
        is_in_percent = min(distances) > _NEAR if distances else "100" not in claim.binding.formula
    return [figures[0], *(scaled(own, -2) for own in figures[1:end]), *figures[end:]] if is_in_percent else figures
