"""A chart as plain data."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from hearsay.check.results import Outcome
from hearsay.features.fences.reader import NumberFormat


class Axis(NamedTuple):
    label: str = ""
    format: NumberFormat = NumberFormat()
    scale: Literal["linear", "log", "probit"] = "linear"
    span: Sequence[float] = ()  # for scores, its two ends; else values that it must hold beside the data
    categories: Sequence[str] = ()  # what the positions 0, 1, 2… stand for


class Series(NamedTuple):
    """A histogram has one more `x` than `y`: the edges of its bars."""

    label: str
    x: Sequence[float]
    y: Sequence[float]
    marked: int | None = None  # the point of minDCF
    facts: Sequence[tuple[str, float, NumberFormat]] = ()  # shown in the legend
    thresholds: Sequence[str] = ()


class Plot(NamedTuple):
    kind: str
    series: list[Series]
    x: Axis
    y: Axis
    levels: Sequence[tuple[str, float]] = ()


class Chart(NamedTuple):
    title: str
    caption: str
    alt: str
    plot: Plot
    bindings: dict[str, str]  # of the series, as written
    evidence: Outcome
    cache_folder: str
