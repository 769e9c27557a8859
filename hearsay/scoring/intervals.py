"""Intervals that have a closed form."""

import math
from typing import NamedTuple

from hearsay.scoring.primitives import Deferred, greatest, least, primitive, require

_root = primitive("sqrt", math.sqrt)


class Interval(NamedTuple):
    low: float
    high: float


def wilson(hits: float, n: float, level: float = 0.95) -> Interval:
    """The `low` and `high` end of Wilson's interval for a share of `hits` in `n` trials."""
    from statistics import NormalDist  # slow to import

    require(not isinstance(level, Deferred) and 0 < level < 1, "the level is a fixed fraction, such as 0.95")
    if not isinstance(hits, Deferred) and not isinstance(n, Deferred):
        require(n > 0 and (hits == 0 or 1 <= hits <= n), "`hits` is a count from 0 to `n`, not a share")
    z = NormalDist().inv_cdf((1 + level) / 2)
    deviation = _root(hits) * _root(n - hits) / _root(n)  # apart, so that a live count out of range fails too
    reach = z * _root(deviation * deviation + z * z / 4)
    # Each end is found from its own side, which makes it exactly 0 or 1 where it should be.
    low, misses_low = ((count + z * z / 2 - reach) / (n + z * z) for count in (hits, n - hits))
    return Interval(greatest([low, 0.0]), least([1 - misses_low, 1.0]))
