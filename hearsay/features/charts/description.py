"""A chart in words and in tables."""

from itertools import pairwise
from typing import NamedTuple

from hearsay.features.charts.model import Axis, Plot, Series
from hearsay.features.fences.number_format import Marks, format_number, format_threshold
from hearsay.features.fences.reader import NumberFormat
from hearsay.site.html.words import Translator

SCORE_KINDS = {"det": "DET curve", "roc": "ROC curve", "histogram": "Histogram", "cost": "Cost curve"}
_MOST_SPOKEN_BARS = 12


class ChartTable(NamedTuple):
    caption: str
    headers: list[str]
    rows: list[list[str]]


def facts_of(series: Series, marks: Marks) -> str:
    return " · ".join(f"{name} {format_number(value, own_format, marks)}" for name, value, own_format in series.facts)


def alt_text(plot: Plot, marks: Marks, say: Translator) -> str:
    subject = [say(words, axis.label) for words, axis in (("of {}", plot.y), ("against {}", plot.x)) if axis.label]
    sentences = [" ".join([say(SCORE_KINDS.get(plot.kind, f"{plot.kind.title()} chart")), *subject])]
    for series in plot.series:
        summary = facts_of(series, marks) or _summary(plot, series, marks, say)
        sentences.append(f"{series.label}: {summary}" if series.label else summary)
    sentences += [f"{label}: {format_number(level, plot.y.format, marks)}" for label, level in plot.levels]
    return ". ".join(sentences) + "."


def data_tables(plot: Plot, marks: Marks, say: Translator) -> list[ChartTable]:
    if plot.kind in SCORE_KINDS:
        return [_score_table(plot, series, marks, say) for series in plot.series]
    columns = [dict(zip(series.x, series.y, strict=True)) for series in plot.series]
    rows = []
    for at in sorted({at for column in columns for at in column}):
        cells = [_exact(column[at], plot.y, marks) if at in column else "" for column in columns]
        rows.append([_position(plot.x, at, marks), *cells])
    headers = [plot.x.label or "x", *(series.label or plot.y.label or say("Value") for series in plot.series)]
    return [ChartTable("", headers, rows)]


def _summary(plot: Plot, series: Series, marks: Marks, say: Translator) -> str:
    def point(index: int) -> str:
        value = format_number(series.y[index], plot.y.format, marks)
        return say("{} at {}", value, _position(plot.x, series.x[index], marks))

    indices = range(len(series.y))
    if plot.kind == "bar" and len(indices) <= _MOST_SPOKEN_BARS:
        return "; ".join(map(point, indices))
    height = series.y.__getitem__
    return say("lowest {}, highest {}", point(min(indices, key=height)), point(max(indices, key=height)))


def _score_table(plot: Plot, series: Series, marks: Marks, say: Translator) -> ChartTable:
    heights = [_exact(value, plot.y, marks) for value in series.y]
    if plot.kind == "histogram":
        bins = [[_exact(edge, plot.x, marks) for edge in edges] for edges in pairwise(series.x)]
        headers, columns = [say("From"), say("To")], list(zip(*bins, strict=True))
    else:
        headers, columns = [say("Threshold")], [tuple(format_threshold(at, marks) for at in series.thresholds)]
        if plot.kind != "cost":
            headers.append(plot.x.label)
            columns.append(tuple(_exact(rate, plot.x, marks) for rate in series.x))
    return ChartTable(
        series.label, [*headers, plot.y.label], [list(row) for row in zip(*columns, heights, strict=True)]
    )


def _position(axis: Axis, at: float, marks: Marks) -> str:
    return axis.categories[int(at)] if axis.categories else _exact(at, axis, marks)


def _exact(value: float, axis: Axis, marks: Marks) -> str:
    """Six digits, or a whole number in full, in percent where the axis is."""
    is_percent = axis.format.style == "%"
    number_format = NumberFormat("g", 15 if value == int(value) else 6, unit="%" * is_percent)
    return format_number(100 * value if is_percent else value, number_format, marks)
