"""What charts and explorers keep of a score set: some exact operating points, and histograms. No ids."""

import math
from typing import Any, NamedTuple, cast

from hearsay.core.fields import Field
from hearsay.core.findings import Problem
from hearsay.features.fences.reader import FenceReader, binding_of
from hearsay.scoring.cost import Cost, dcf


class Histograms(NamedTuple):
    """The part of a `Sample` that tells no single score."""

    low: float
    high: float
    negative_bins: list[int]
    positive_bins: list[int]


class Sample(NamedTuple):
    """Points run from calling every row positive to calling none. Scores are in the file's own units."""

    thresholds: list[str]  # short decimals that give exactly these counts; text, since JSON has no infinity
    false_alarms: list[int]
    misses: list[int]
    hull: list[int]  # the points that are corners of the convex hull
    sign: int  # -1 where higher scores point to the negative class
    low: float  # the ends of the score axis
    high: float
    negative_bins: list[int]
    positive_bins: list[int]
    is_unit_range: bool  # all scores lie between 0 and 1
    is_log_odds: bool  # the axis and the bins are of the scores' log odds
    eer: float

    @property
    def negatives(self) -> int:
        return self.false_alarms[0]

    @property
    def positives(self) -> int:
        return self.misses[-1]

    def rates(self, point: int) -> tuple[float, float]:
        return self.false_alarms[point] / self.negatives, self.misses[point] / self.positives

    def position(self, score: float) -> float:
        """From 0 to 1 along the score axis."""
        if self.is_log_odds:
            score = math.log(score / (1 - score)) if 0 < score < 1 else math.copysign(math.inf, score - 0.5)
        return (score - self.low) / (self.high - self.low)

    def best(self, cost: Cost) -> int:
        """The first point that reaches minDCF."""
        costs = {point: dcf(*self.rates(point), cost) for point in self.hull}
        least = min(costs.values())
        return next(point for point in self.hull if costs[point] <= least * (1 + 1e-12))


def read_sample(field: Field, reader: FenceReader, points: int, *, may_stretch: bool = False) -> Sample:
    """`may_stretch` gives probabilities that crowd at 0 and 1 an axis of log odds."""
    name = f"sample of {points} points{', stretched' * may_stretch}"
    return Sample(**_derived(field, reader, name, Sample._fields, points, may_stretch))


def read_histograms(field: Field, reader: FenceReader) -> Histograms:
    return Histograms(**_derived(field, reader, "histograms", Histograms._fields))


def _derived(
    field: Field, reader: FenceReader, name: str, kept: tuple[str, ...], points: int = 2, may_stretch: bool = False
) -> dict[str, Any]:
    """Only the `kept` fields reach the lock."""

    def compute(scores: object) -> object:
        from hearsay.features.fences.sampling import sample_fields

        try:
            fields = sample_fields(scores, points, may_stretch)
        except ValueError as error:
            raise Problem("bad-formula", str(error)) from None
        return {key: fields[key] for key in kept}

    return cast("dict[str, Any]", reader.used(reader.context.derive(binding_of(field), name, compute)))
