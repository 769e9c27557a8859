"""Ticks and ranges that the explorer and the charts share."""

import math
from collections.abc import Callable, Iterable, Sequence
from statistics import NormalDist

_DET_TICKS = (0.01, 0.5, 0.05, 0.2, 0.001, 0.8, 0.95, 1e-4, 1e-5, 1e-6)
_deviate = NormalDist().inv_cdf


def round_ticks(low: float, high: float, most: int = 6) -> list[float]:
    """Multiples of 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10((high - low) / most))
    step = next(factor * power for factor in (1, 2, 5, 10, 20) if (high - low) / (factor * power) <= most)
    return [count * step for count in range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)]


def spaced(ticks: Iterable[float], position: Callable[[float], float], gap: float) -> list[float]:
    """Those of the ticks, best first, that lie on the axis and a gap apart. Positions run from 0 to 1."""
    kept: list[float] = []
    for tick in ticks:
        if 0 < position(tick) < 1 and all(abs(position(tick) - position(other)) >= gap for other in kept):
            kept.append(tick)
    return sorted(kept)


class DetAxis:
    """Normal deviates, from well under the best equal error rate to well past the worst."""

    def __init__(self, rates: Iterable[float], eers: Sequence[float]) -> None:
        floor = max(min(rate for rate in (0.01, *rates) if rate > 0), min(eers) / 100, 1e-6)
        self._start = _deviate(0.5 * 10.0 ** math.floor(math.log10(3.3 * floor)))
        self._end = _deviate(0.6 if max(eers) < 0.08 else 0.87 if max(eers) < 0.3 else 0.97)

    def ticks(self, gap: float) -> list[float]:
        return spaced(_DET_TICKS, self.position, gap)

    def position(self, rate: float) -> float:
        """From 0 to 1 along the axis. Rates of 0 and 1 lie far beyond its ends."""
        return (_deviate(min(max(rate, 1e-15), 1 - 1e-15)) - self._start) / (self._end - self._start)


def within(position: float) -> float:
    return min(max(position, 0), 1)
