"""Figures that are part of a label, and say which result this is: `pass@1`, `5-shot`, `95% CI`."""

from collections.abc import Sequence

from hearsay.core.figures import Figure
from hearsay.core.lazy import lazy_pattern

_KIND = lazy_pattern(r"(?i)[-‑](?:shot|bit|way|class|gram|seed|layer|fold (?:CV|cross))")
_LEVEL = lazy_pattern(r"9[059] ?% ?(?:[\w-]+ ){0,2}(?:CIs?\b|CrI\b|confidence|credible)")


def is_level(text: str, figure: Figure) -> bool:
    return _LEVEL.match(text, figure.start) is not None


def is_label(text: str, figure: Figure) -> bool:
    return text.endswith("@", 0, figure.start) or bool(_KIND.match(text, figure.end)) or is_level(text, figure)


def without_labels(text: str, figures: Sequence[Figure], count: int) -> Sequence[Figure]:
    """Labels are passed over where there are more figures than values, and just as many are left without them."""
    rest = [figure for figure in figures if not is_label(text, figure)] if len(figures) > count else figures
    return rest if len(rest) == count else figures
