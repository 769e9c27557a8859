"""`chart` fences, read into the data that `html.py` draws."""

from hearsay.features.charts.model import Chart
from hearsay.features.charts.of_scores import SCORE_KEYS, score_plot
from hearsay.features.charts.of_values import VALUE_KEYS, value_plot
from hearsay.features.fences.context import FenceContext
from hearsay.features.fences.reader import FenceReader, labelled
from hearsay.markdown.scan import Fence

MOST_SERIES = 12
_TEXT_KEYS = ("title", "caption", "alt", "x_label", "y_label")


def check_fence(fence: Fence, context: FenceContext) -> Chart | None:
    reader = FenceReader(fence, context, "bad-chart")
    own_keys = SCORE_KEYS | VALUE_KEYS
    kind = reader.choice(reader.root.mapping(), "kind", *own_keys)
    allowed = own_keys.get(kind, sorted({key for keys in own_keys.values() for key in keys}))
    entries = reader.keys(reader.root, ["kind", "series", *_TEXT_KEYS, *allowed], ["kind", "series"])
    title, caption, alt, x_label, y_label = (reader.text(entries, key) for key in _TEXT_KEYS)
    series = labelled(entries["series"])
    if len(series) > MOST_SERIES:
        raise entries["series"].problem(f"a chart has at most {MOST_SERIES} series")
    if not kind:
        return None
    plot = (score_plot if kind in SCORE_KEYS else value_plot)(kind, series, entries, reader)
    if plot is None or reader.has_mistakes:
        return None
    x, y = plot.x._replace(label=x_label or plot.x.label), plot.y._replace(label=y_label or plot.y.label)
    bindings = {label: ", ".join(field.texts()) for label, field in series.items()}
    return Chart(title, caption, alt, plot._replace(x=x, y=y), bindings, reader.evidence(), context.cache_folder)
