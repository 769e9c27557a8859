"""Ticks and ranges that the explorer and the charts share."""

import math
from collections.abc import Iterable
from statistics import NormalDist

_DET_TICKS = (1e-6, 1e-5, 1e-4, 0.001, 0.01, 0.05, 0.2, 0.5, 0.8, 0.95)


def round_ticks(low: float, high: float, most: int = 6) -> list[float]:
    """Multiples of 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10((high - low) / most))
    step = next(factor * power for factor in (1, 2, 5, 10, 20) if (high - low) / (factor * power) <= most)
    return [count * step for count in range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)]


class DetAxis:
    """Normal deviates, from under the smallest rate seen to past the worst equal error rate."""

    def __init__(self, rates: Iterable[float], eer: float) -> None:
        smallest = min(rate for rate in (0.05, *rates) if rate > 0)
        floor = max(smallest, eer / 300, 2e-6)
        self.low = 0.6 * max(tick for tick in _DET_TICKS if tick <= floor * 2 and tick <= 0.01)
        self.high = 0.6 if eer < 0.08 else 0.87 if eer < 0.3 else 0.97
        self.ticks = [tick for tick in _DET_TICKS if self.low < tick < self.high]
        if len(self.ticks) > 6:
            self.ticks = self.ticks[::-2][::-1]

    def position(self, rate: float) -> float:
        """From 0 to 1 along the axis. Rates beyond it, 0 and 1 among them, lie at its ends."""
        deviate = NormalDist().inv_cdf
        start, end = deviate(self.low), deviate(self.high)
        return (deviate(min(max(rate, self.low), self.high)) - start) / (end - start)
