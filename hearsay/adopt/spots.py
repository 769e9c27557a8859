"""The stretches of a page that one citation would cover."""

import re
from typing import NamedTuple

from hearsay.core.figures import Figure
from hearsay.markdown.prose import Cell
from hearsay.markdown.stated import Stated

SPREAD = re.compile(r"\s*(?:±|\+/?-|\((?:±|std|sd)?)\s*")
_AFTER_A_RESULT = re.compile(r"\s?[^\W\d]{0,8}(?:/\w{1,6})?[\W_]*(?:\([^()]*\)|[↑↓▲▼] ?\S+)?")
_LONGEST_CELL = 80


class Spot(NamedTuple):
    """A figure in a page, or a mean with its spread."""

    start: int  # of the Markdown
    end: int
    text: str
    figures: list[Figure]  # in `text`


def results_in(cell: Cell, stated: list[Stated]) -> list[Spot]:
    if len(stated) > 1 and [part.strip() for part in cell.text.split("/")] == [each.text for each in stated]:
        return [] if any(each.figure.bound for each in stated) else [spot_of([each]) for each in stated]
    return [spot] if (spot := _result(cell, stated)) else []


def _result(cell: Cell, stated: list[Stated]) -> Spot | None:
    """The cell's figure, or its mean and spread, where all that follows is a unit, a mark or a remark in brackets."""
    if not stated:
        return None
    has_spread = len(stated) > 1 and SPREAD.fullmatch(stated[0].line, stated[0].figure.end, stated[1].figure.start)
    stated = stated[: 2 if has_spread and stated[1].figure.sign == "" else 1]
    shift = cell.plain_start - stated[0].line_start
    first, last = stated[0].figure, stated[-1].figure
    if first.bound or any(mark.isalnum() for mark in cell.text[: first.start - shift]):
        return None
    if len(cell.text) > _LONGEST_CELL or not _AFTER_A_RESULT.fullmatch(cell.text, last.end - shift):
        return None
    spot = spot_of(stated, after := cell.text[last.end - shift :].partition("(")[0])
    return spot._replace(end=spot.end + (len(stated) == 2 and after.startswith(")")))


def spot_of(stated: list[Stated], after: str = "") -> Spot:
    origin = stated[0].figure.start
    figures = [
        own._replace(
            start=own.start - origin,
            end=own.end - origin,
            digits_start=own.digits_start - origin,
            digits_end=own.digits_end - origin,
        )
        for own in (each.figure for each in stated)
    ]
    return Spot(stated[0].start, stated[-1].end, stated[0].line[origin : stated[-1].figure.end] + after, figures)
