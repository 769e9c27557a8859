"""DET and ROC curves, histograms, and cost against threshold."""

import math

from hearsay.core.fields import Field
from hearsay.features.charts.model import Axis, Plot, Series
from hearsay.features.fences.number_format import COST, RATE
from hearsay.features.fences.reader import Classes, FenceReader, NumberFormat
from hearsay.features.fences.score_samples import Histograms, Sample, read_histograms, read_sample
from hearsay.scoring.cost import Cost, dcf

SCORE_KEYS = {"det": ["cost"], "roc": ["cost"], "histogram": ["classes"], "cost": ["cost"]}
_POINTS = 200
_PERCENT = NumberFormat("%", 2)


def score_plot(kind: str, fields: dict[str, Field], entries: dict[str, Field], reader: FenceReader) -> Plot | None:
    samples: dict[str, Sample] = {}
    bins: dict[str, Histograms] = {}
    for label, field in fields.items():
        with reader.at(field):
            if kind == "histogram":
                bins[label] = read_histograms(field, reader)
            else:
                samples[label] = read_sample(field, reader, _POINTS)
    cost, classes = None, reader.classes(entries)
    if "cost" in entries:
        with reader.at(entries["cost"]):
            cost = reader.cost(entries["cost"])
    elif kind == "cost":
        raise entries["kind"].problem("`cost` is required here", "there is no default cost; name one from the settings")
    if reader.has_mistakes:
        return None
    drawn: list[Sample | Histograms] = [*samples.values(), *bins.values()]
    scores = min(each.low for each in drawn), max(each.high for each in drawn)
    if kind == "histogram":
        prefixes = {label: f"{label}: " if len(bins) > 1 else "" for label in bins}
        series = [each for label, sample in bins.items() for each in _histograms(prefixes[label], sample, classes)]
        return Plot(kind, series, Axis("Score", span=scores), Axis("Density"))
    name = reader.text(entries, "cost").removeprefix("=").strip()
    series = [_curve(kind, label, sample, cost, name) for label, sample in samples.items()]
    if kind == "cost":
        return Plot(kind, series, Axis("Threshold", span=scores), Axis(f"Normalised cost ({name})", span=(0, 1.25)))
    x = Axis("False-alarm rate", _PERCENT, "probit" if kind == "det" else "linear", (0, 1))
    return Plot(kind, series, x, x._replace(label="Miss rate" if kind == "det" else "Hit rate"))


def _curve(kind: str, label: str, sample: Sample, cost: Cost | None, cost_name: str) -> Series:
    rates = [sample.rates(point) for point in range(len(sample.misses))]
    best = sample.best(cost) if cost else None
    facts = [] if kind == "cost" else [("EER", sample.eer, RATE)]
    if cost and best is not None:
        facts.append((f"minDCF ({cost_name})", dcf(*rates[best], cost), COST))
    if cost and kind == "cost":
        thresholds = [float(threshold) for threshold in sample.thresholds]
        # An infinite threshold is drawn at the end of the axis.
        x = [(sample.high if at > 0 else sample.low) if math.isinf(at) else at for at in thresholds]
        y = [dcf(*pair, cost) for pair in rates]
    else:
        x, y = [p_fa for p_fa, _ in rates], [p_miss if kind == "det" else 1 - p_miss for _, p_miss in rates]
    return Series(label, x, y, best, facts, sample.thresholds)


def _histograms(prefix: str, sample: Histograms, classes: Classes) -> list[Series]:
    width = (sample.high - sample.low) / len(sample.negative_bins)
    edges = [sample.low + width * edge for edge in range(len(sample.negative_bins) + 1)]
    whole = NumberFormat("f", is_grouped=True)
    return [
        Series(prefix + name, edges, [count / sum(bins) / width for count in bins], facts=[("n =", sum(bins), whole)])
        for name, bins in zip(classes, (sample.negative_bins, sample.positive_bins), strict=True)
    ]
