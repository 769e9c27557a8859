"""Draw a plot with matplotlib. Margins leave room for the larger text that a narrow page uses."""

import io
import math
import warnings
from collections.abc import Sequence

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from hearsay.features.charts.model import Axis, Plot
from hearsay.features.charts.svg import COLOURS, INK, inline
from hearsay.features.fences.axes import DetAxis, round_ticks
from hearsay.features.fences.number_format import Marks, format_number
from hearsay.features.fences.reader import NumberFormat

_WIDTH = 520  # all sizes are in points, the units of the SVG
_CHARACTER = 10.5  # a generous width of one
_ROW = 19  # of a bar chart
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "hearsay",
    "text.parse_math": False,
    "font.size": 13,
    "text.color": INK["text"],
    "axes.edgecolor": INK["muted"],
    "axes.linewidth": 0.7,
    "axes.axisbelow": True,
    **{f"axes.spines.{side}": False for side in ("top", "right", "left")},
    **{f"{axis}tick.color": INK["muted"] for axis in "xy"},
    "xtick.major.pad": 7,
    "ytick.major.size": 0,
    "ytick.major.pad": 7,
    "grid.color": INK["rule"],
    "grid.linewidth": 0.7,
    "lines.linewidth": 1.8,
    "lines.solid_capstyle": "round",
}
TickLabels = dict[float, str]


def draw(plot: Plot, marks: Marks) -> str:
    # The browser sets the text, so a glyph that matplotlib's own font lacks is no matter for a warning.
    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings(action="ignore"):
        figure = Figure(dpi=72)
        (_bars if plot.kind == "bar" else _curves)(figure, plot, marks)
        document = io.StringIO()
        figure.savefig(document, format="svg", transparent=True, metadata={"Date": None})
    return inline(document.getvalue())


def _curves(figure: Figure, plot: Plot, marks: Marks) -> None:
    if plot.kind == "det":
        rates = (rate for series in plot.series for rate in (*series.x, *series.y))
        det = DetAxis(rates, [series.facts[0][1] for series in plot.series])
        place_x = place_y = det.position
        x_span = y_span = (0.0, 1.0)
        x_ticks = y_ticks = {det.position(tick): _tick(tick, plot.x, marks) for tick in det.ticks(0.12)}
    else:
        place_x, place_y = (math.log10 if axis.scale == "log" else float for axis in (plot.x, plot.y))  # type: ignore[assignment]
        is_of_values = plot.kind == "line"
        across = [at for series in plot.series for at in series.x] if is_of_values else plot.x.span
        heights = [value for series in plot.series for value in series.y] if plot.kind != "cost" else []
        heights += [*plot.y.span, *(level for _, level in plot.levels), *[0] * (plot.kind == "histogram")]
        x_span, x_ticks = _scale(plot.x, across, marks, 0.03 * is_of_values)
        y_span, y_ticks = _scale(plot.y, heights, marks, 0.06 if plot.kind in ("line", "histogram") else 0.01)
    axes = _axes(figure, 380 if plot.kind in ("det", "roc") else 290, x_ticks, y_ticks)
    axes.set(xlim=x_span, ylim=y_span)
    axes.grid(axis="both" if plot.kind in ("det", "roc") else "y")
    if plot.kind in ("det", "roc"):
        axes.plot([0, 1], [0, 1], color=INK["rule"], linewidth=1, linestyle=(0, (3, 3)))
    for _, level in plot.levels:
        axes.axhline(place_y(level), color=INK["muted"], linewidth=1.2, linestyle=(0, (4, 3)))
    for index, series in enumerate(plot.series):
        x, y = [*map(place_x, series.x)], [*map(place_y, series.y)]
        colour, dashes = _colour(index), "--" if index >= COLOURS else "-"
        if plot.kind == "histogram":
            axes.stairs(y, x, color=colour, fill=True, alpha=0.5 / len(plot.series), linewidth=0)
            axes.stairs(y, x, color=colour, linewidth=1.3, linestyle=dashes)
        else:
            dots = "o" if plot.kind == "line" and len(x) <= 40 else ""
            axes.plot(x, y, color=colour, linestyle=dashes, marker=dots, markersize=3.5, clip_on=plot.kind != "roc")
        if series.marked is not None:
            at = [min(max(each[series.marked], low), high) for each, (low, high) in ((x, x_span), (y, y_span))]
            axes.plot(*at, "o", color=colour, markersize=9, markeredgecolor=INK["paper"], clip_on=False, zorder=3)


def _bars(figure: Figure, plot: Plot, marks: Marks) -> None:
    """Each group has its label on a row of its own, so that a long one needs no margin."""
    values = [value for series in plot.series for value in series.y]
    labels = {value: format_number(value, plot.y.format, marks) for value in values}
    (low, high), ticks = _scale(plot.y, [0, *values, *plot.y.span, *(at for _, at in plot.levels)], marks, 0)
    room = _CHARACTER * max(map(len, labels.values())) + 6
    group = len(plot.series) + 1.45
    rows = group * len(plot.x.categories)
    axes = _axes(figure, rows * _ROW + 44, ticks, {}, right=min(room, 150))
    axes.set(xlim=(low, high), ylim=(rows, 0))
    for position, category in enumerate(plot.x.categories):
        axes.text(low, position * group + 0.85, _printable(category, 52))
    for index, series in enumerate(plot.series):
        middles = [position * group + 1.6 + index for position in series.x]
        axes.barh(middles, [*map(float, series.y)], 0.8, color=_colour(index), alpha=0.5 if index >= COLOURS else None)
        for middle, value in zip(middles, series.y, strict=True):
            axes.text(max(value, 0.0) + (high - low) / 80, middle + 0.25, labels[value], color=INK["muted"])
    for _, level in plot.levels:
        axes.axvline(float(level), color=INK["muted"], linewidth=1.2, linestyle=(0, (4, 3)), clip_on=False, zorder=0)


def _axes(figure: Figure, height: float, x_ticks: TickLabels, y_ticks: TickLabels, right: float = 0) -> Axes:
    overhang = _CHARACTER * max(map(len, x_ticks.values()), default=0) / 2
    left = max(_CHARACTER * max(map(len, y_ticks.values()), default=0) + 9, overhang)
    right, bottom, top = max(right, overhang, 8), 30, 10
    figure.set_size_inches(_WIDTH / 72, height / 72)
    axes = figure.add_axes((left / _WIDTH, bottom / height, 1 - (left + right) / _WIDTH, 1 - (bottom + top) / height))
    axes.set_xticks(list(x_ticks), list(x_ticks.values()))
    axes.set_yticks(list(y_ticks), list(y_ticks.values()))
    return axes


def _scale(axis: Axis, values: Sequence[float], marks: Marks, margin: float) -> tuple[tuple[float, float], TickLabels]:
    """An axis's ends and ticks. A logarithmic one is drawn linear, over the logarithms."""
    low, high = (math.log10(end) if axis.scale == "log" else float(end) for end in (min(values), max(values)))
    if high - low <= 1e-9 * abs(high) or high - low < 1e-200:
        low, high = (low - abs(low) / 2, high + abs(high) / 2) if abs(high) > 1e-200 else (0, 1)
    room = margin * (high - low)
    low, high = low - room * bool(low or axis.categories), high + room
    if axis.categories:
        widest = min(max(map(len, axis.categories)), 14)
        every = math.ceil(len(axis.categories) * (widest + 1.5) * _CHARACTER / (_WIDTH - 80))
        return (low, high), {at: _printable(label, 14) for at, label in enumerate(axis.categories) if not at % every}
    if axis.scale == "log":
        factors = (1,) if high - low > 2 else (1, 2, 5)
        powers = range(math.floor(low), math.ceil(high) + 1, math.ceil((high - low) / 6))
        ticks = [factor * 10.0**power for power in powers for factor in factors]
        ticks = [tick for tick in ticks if low <= math.log10(tick) <= high]
        ticks = ticks if len(ticks) > 1 else round_ticks(10**low, 10**high, 5)
        return (low, high), {math.log10(tick): _tick(tick, axis, marks) for tick in ticks}
    ticks = round_ticks(low, high, 7)
    if max(len(_tick(tick, axis, marks)) for tick in ticks) > 5:
        ticks = round_ticks(low, high, 5)
    if axis.format.style != "%" and all(value == int(value) for value in values):  # such as layers or counts
        ticks = [tick for tick in ticks if abs(tick - round(tick)) < 1e-9]
    return (low, high), {tick: _tick(tick, axis, marks) for tick in ticks}


def _tick(value: float, axis: Axis, marks: Marks) -> str:
    """With all the digits it has, whatever the format: a rounded tick would stand at the wrong place."""
    if axis.format.style == "%":
        return format_number(100 * value, NumberFormat("g", 12, unit="%"), marks)
    return format_number(value, NumberFormat("g", 12, is_grouped=axis.format.is_grouped), marks)


def _colour(index: int) -> str:
    return INK[f"series-{index % COLOURS + 1}"]


def _printable(label: str, most: int) -> str:
    text = "".join(character if character.isprintable() else " " for character in label)
    return text if len(text) <= most else text[: most - 1] + "…"
