"""Charts as figures. The legend and the axes' names are HTML, so that they wrap and take any script."""

from typing import NamedTuple

from markupsafe import Markup

from hearsay.check.results import Block
from hearsay.features.charts.cache import svg_of
from hearsay.features.charts.description import SCORE_KINDS, alt_text, data_tables, facts_of
from hearsay.features.charts.model import Chart, Plot
from hearsay.features.charts.svg import COLOURS, with_ids
from hearsay.features.fences.number_format import Marks, format_number, marks_of
from hearsay.site.html.templating import fill
from hearsay.site.html.words import Translator, words_in
from hearsay.site.pages.context import PageContext


class LegendKey(NamedTuple):
    label: str
    facts: str
    colour: str
    is_dashed: bool


def render_block(block: Block, context: PageContext) -> Markup:
    chart = block.content
    assert isinstance(chart, Chart)
    id, marks, say = context.new_id("chart"), marks_of(context.lang, context.decimal_mark), words_in(context.lang)
    plot = _translated(chart.plot, say) if chart.plot.kind in SCORE_KINDS else chart.plot
    side, foot = (plot.x, plot.y) if plot.kind == "bar" else (plot.y, plot.x)
    return fill(
        "chart.html",
        it=chart,
        id=id,
        say=say,
        own_lang=say.lang if plot.kind in SCORE_KINDS else None,
        svg=Markup(with_ids(svg_of(plot, marks, chart.cache_folder), id)),
        side_label=side.label,
        foot_label=foot.label,
        legend=_legend(plot, marks),
        alt=chart.alt or alt_text(plot, marks, say),
        tables=data_tables(plot, marks, say),
        sources=context.sources(chart.evidence, id),
    )


def _translated(plot: Plot, say: Translator) -> Plot:
    """A chart of scores names its own axes, with a cost's name in brackets, and its classes unless the author does."""
    x, y = (axis._replace(label=" (".join(map(say, axis.label.split(" (", 1)))) for axis in (plot.x, plot.y))
    series = [each._replace(label=": ".join(map(say, each.label.rsplit(": ", 1)))) for each in plot.series]
    return plot._replace(x=x, y=y, series=series if plot.kind == "histogram" else plot.series)


def _legend(plot: Plot, marks: Marks) -> list[LegendKey]:
    keys = [
        LegendKey(series.label, facts_of(series, marks), f"series-{index % COLOURS + 1}", index >= COLOURS)
        for index, series in enumerate(plot.series)
        if series.label
    ]
    return keys + [
        LegendKey(label, format_number(at, plot.y.format, marks), "muted", True) for label, at in plot.levels
    ]
