"""The study's own metrics. They share no code with hearsay, so the site holds each against the other."""

from collections.abc import Iterator
from itertools import groupby

from costs import Averse, Brief

Trials = list[tuple[float, bool]]  # a score, and whether the clip is synthetic


def error_rates(trials: Trials) -> Iterator[tuple[float, float]]:
    """The false-alarm rate and the miss rate at each threshold, from the lowest."""
    fakes = sum(is_fake for _, is_fake in trials)
    reals = len(trials) - fakes
    false_alarms, misses = reals, 0
    yield 1.0, 0.0
    for _, tied in groupby(sorted(trials), key=lambda trial: trial[0]):
        for _, is_fake in tied:
            misses += is_fake
            false_alarms -= not is_fake
        yield false_alarms / reals, misses / fakes


def min_dcf(trials: Trials, cost: type[Brief] | type[Averse]) -> float:
    a, b = cost.false_alarm * (1 - cost.prior), cost.miss * cost.prior
    return min(a * p_fa + b * p_miss for p_fa, p_miss in error_rates(trials)) / min(a, b)


def eer(trials: Trials) -> float:
    # Rounded, so that of two equally close points the first is taken, whatever the float error.
    p_fa, p_miss = min(error_rates(trials), key=lambda rates: round(abs(rates[0] - rates[1]), 12))
    return (p_fa + p_miss) / 2


def readout(trials: Trials) -> dict[str, float]:
    figures = {"brief": min_dcf(trials, Brief), "averse": min_dcf(trials, Averse), "eer": eer(trials)}
    return {name: round(figure, 6) for name, figure in figures.items()}
