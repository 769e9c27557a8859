"""Charts as figures. The legend and the axes' names are HTML, so that they wrap and take any script."""

from functools import cache
from importlib.metadata import version
from pathlib import Path

from markupsafe import Markup

from hearsay.check.results import Block
from hearsay.core.lazy import lazy
from hearsay.features.charts.description import SCORE_KINDS, alt_text, data_tables, facts_of
from hearsay.features.charts.model import Chart, Plot
from hearsay.features.charts.svg import COLOURS, with_ids
from hearsay.features.fences.number_format import Marks, format_number, marks_of
from hearsay.project.cache import cached, version_of
from hearsay.site.drawing import Drawing
from hearsay.site.html.templating import fill
from hearsay.site.html.words import Translator


def render_block(block: Block[Chart], drawing: Drawing) -> Markup:
    chart = block.content
    id, marks, say = drawing.new_id("chart"), marks_of(drawing.lang), drawing.say
    plot = _translated(chart.plot, say) if chart.plot.kind in SCORE_KINDS else chart.plot
    side, foot = (plot.x, plot.y) if plot.kind == "bar" else (plot.y, plot.x)
    return fill(
        "chart.html",
        it=chart,
        id=id,
        say=say,
        own_lang=say.lang if plot.kind in SCORE_KINDS else None,
        svg=Markup(with_ids(_svg(plot, marks, chart.cache_folder), id)),
        side_label=side.label,
        foot_label=foot.label,
        legend=[(each.label, facts_of(each, marks), index) for index, each in enumerate(plot.series) if each.label],
        levels=[(label, format_number(at, plot.y.format, marks)) for label, at in plot.levels],
        colours=COLOURS,
        alt=chart.alt or alt_text(plot, marks, say),
        tables=data_tables(plot, marks, say),
        sources=drawing.sources(chart.evidence, id),
    )


def _svg(plot: Plot, marks: Marks, cache_folder: str) -> str:
    draw = lazy("hearsay.features.charts.drawing:draw")  # a build with its charts cached never loads matplotlib
    return cached(cache_folder, "charts", _drawing_version() + ascii((plot, marks)), lambda: draw(plot, marks))


@cache
def _drawing_version() -> str:
    code = ("charts/drawing.py", "charts/svg.py", "fences/axes.py", "fences/number_format.py")
    return version("matplotlib") + version_of(*(Path(__file__).parents[1] / name for name in code))


def _translated(plot: Plot, say: Translator) -> Plot:
    """Translates the labels that a chart of scores gives itself: `Normalised cost (name)`, `series: Negatives`."""
    x, y = (axis._replace(label=" (".join(map(say, axis.label.split(" (", 1)))) for axis in (plot.x, plot.y))
    series = [each._replace(label=": ".join(map(say, each.label.rsplit(": ", 1)))) for each in plot.series]
    return plot._replace(x=x, y=y, series=series if plot.kind == "histogram" else plot.series)
