"""Lists and tables as Python prints them. A phrase finds only a part of these, which a formula must not sum up."""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from operator import attrgetter

from hearsay.core.figures import Figure, find_figures
from hearsay.core.findings import Place, Problem
from hearsay.sources.targets import Target

_NUMBER = r"-?[0-9]++\.?[0-9]*+(?:e[-+]?[0-9]++)?"
_LIST = re.compile(rf"\[\s*+((?:{_NUMBER}[\s,]*+)++)\]")
_LONG_LIST = re.compile(rf"\[\s*+{_NUMBER}(?:[\s,]++(?:{_NUMBER}|nan)){{2}}")  # two numbers may be an interval
_ROW_OF_DOTS = re.compile(r"^[ \t]*+\.{2,3}+(?:[ \t]++\.{2,3}+)++[ \t\r]*+$", re.MULTILINE)
_PADDING = 6  # between a bracket and its first number
_ROWS_SHOWN = 5  # by pandas, on each side of the dots


def items_from(text: str, first: Figure) -> list[Figure]:
    """Those of the list that opens with this figure. Empty if none does, or it is one row of a matrix."""
    start = _bracket_before(text, first)
    if text.endswith("[", 0, start) or not (found := _LIST.match(text, start)):
        return []
    numbers = re.compile(_NUMBER).finditer(text, *found.span(1))
    return [figure for number in numbers for figure in find_figures(text, ".", *number.span())]


def check_whole(text: str, figures: Sequence[Figure], target: Target, locate: Callable[[int], Place]) -> None:
    if not re.fullmatch(r"@-?[0-9]+|\*", target.steps[-1]):
        for index, figure in enumerate(figures):
            if _LONG_LIST.match(text, _bracket_before(text, figure)):
                help = "end the selector with `/*` for all of the list, or with `/@1` for its first item"
                raise Problem("ambiguous", f"`{target}` finds only the first item of a list", help, locate(index))
    for dots in _ROW_OF_DOTS.finditer(text) if len(figures) > 1 and ".. " in text else ():
        start, end = dots.span()
        for _ in range(_ROWS_SHOWN):
            start, end = text.rfind("\n", 0, max(0, start - 1)) + 1, text.find("\n", end + 1) % (len(text) + 1)
        first, last = (bisect_left(figures, edge, key=attrgetter("start")) for edge in (start, end))
        if last - first > 1:
            message = f"`{target}` reads a table that was printed with rows left out"
            raise Problem("ambiguous", message, "print all of it, as with `to_string()`, or save it", locate(first))


def _bracket_before(text: str, figure: Figure) -> int:
    """Its offset, or else the figure's own."""
    before = text[max(0, figure.start - _PADDING) : figure.start]
    return figure.start - len(before) + len(before.rstrip()) - 1 if before.rstrip().endswith("[") else figure.start
