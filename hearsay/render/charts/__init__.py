"""Charts as figures. The legend and the axes' names are HTML, so that they wrap and take any script."""

from typing import NamedTuple

from markupsafe import Markup

from hearsay.render.charts.cache import svg_of
from hearsay.render.charts.description import alt_text, data_tables, facts_of
from hearsay.render.charts.svg import COLOURS, with_ids
from hearsay.render.context import PageContext
from hearsay.render.number_format import Marks, format_number, marks_of
from hearsay.render.templating import fill
from hearsay.verify.charts.model import Chart, Plot
from hearsay.verify.results import Block


class Key(NamedTuple):
    label: str
    facts: str
    colour: str
    is_dashed: bool


def render_block(block: Block, context: PageContext) -> Markup:
    chart = block.content
    assert isinstance(chart, Chart)
    plot, marks = chart.plot, marks_of(context.lang, context.decimal_mark)
    side, foot = (plot.x, plot.y) if plot.kind == "bar" else (plot.y, plot.x)
    return fill(
        "chart.html",
        it=chart,
        svg=Markup(with_ids(svg_of(plot, marks, chart.cache_folder), context.new_id("chart"))),
        side_label=side.label,
        foot_label=foot.label,
        legend=_legend(plot, marks),
        alt=chart.alt or alt_text(plot, marks),
        tables=data_tables(plot, marks),
        sources=context.sources(chart.evidence),
    )


def _legend(plot: Plot, marks: Marks) -> list[Key]:
    keys = [
        Key(series.label, facts_of(series, marks), f"series-{index % COLOURS + 1}", index >= COLOURS)
        for index, series in enumerate(plot.series)
        if series.label
    ]
    return keys + [Key(label, format_number(at, plot.y.format, marks), "muted", True) for label, at in plot.levels]
