"""The scores of both classes, sorted once for every metric."""

from concurrent.futures import ThreadPoolExecutor
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]
Mask = NDArray[np.bool_]
Direction = Literal["positive", "negative"]
_WORTH_A_THREAD = 50_000


class Scores:
    """A detector's scores for the positive and the negative class.

    `higher` is the class that higher scores point to. The attributes `positive` and `negative` are sorted and
    *oriented*: negated if need be, so that higher means positive. Thresholds go in and out in the caller's own units.

    >>> Scores(positive=[0.9, 0.4], negative=[0.1, 0.6]).positive.tolist()
    [0.4, 0.9]
    """

    pinned_count = 0  # rows whose score is only a place in the order

    def __init__(self, *, positive: ArrayLike, negative: ArrayLike, higher: Direction = "positive") -> None:
        self.sign = sign_of(higher)
        self._classes = sorted_classes(oriented(positive, self.sign), oriented(negative, self.sign))

    def with_classes(self, positive: Floats, negative: Floats) -> "Scores":
        """Other scores of the same detector, already oriented and sorted."""
        other = Scores.__new__(Scores)
        other.sign, other.pinned_count, other._classes = self.sign, self.pinned_count, (positive, negative)
        return other

    @property
    def positive(self) -> Floats:
        return self._classes[0]

    @property
    def negative(self) -> Floats:
        return self._classes[1]

    def errors(self, threshold: float, side: Literal["left", "right"] = "left") -> tuple[int, int]:
        """False alarms and misses at an oriented threshold or, with side="right", just above it."""
        positive, negative = self._classes
        return len(negative) - int(negative.searchsorted(threshold, side)), int(positive.searchsorted(threshold, side))

    def __len__(self) -> int:
        return len(self.positive) + len(self.negative)

    def __repr__(self) -> str:
        return f"{len(self):,} scores ({len(self.positive):,} positive, {len(self.negative):,} negative)"


def sign_of(higher: Direction) -> int:
    if higher not in ("positive", "negative"):
        raise ValueError("`higher` is the class that higher scores point to: 'positive' or 'negative'")
    return 1 if higher == "positive" else -1


def oriented(scores: ArrayLike, sign: int) -> Floats:
    """A copy of the scores in which higher means positive."""
    if np.ma.is_masked(scores):
        raise ValueError("some scores are masked: leave them out or fill them first")
    values = np.asarray(scores, dtype=np.float64)
    if values.ndim != 1:
        raise ValueError(f"scores must have one dimension, not {values.ndim}")
    if len(values) and np.isnan(values.min()):
        raise ValueError(f"{np.isnan(values).sum():,} of {len(values):,} scores are NaN")
    return values * sign


def sorted_classes(positive: Floats, negative: Floats) -> tuple[Floats, Floats]:
    """Sort both classes in place, and freeze them."""
    for name, values in (("positive", positive), ("negative", negative)):
        if not len(values):
            raise ValueError(f"there are no {name} scores")
    if min(len(positive), len(negative)) < _WORTH_A_THREAD:
        positive.sort()
        negative.sort()
    else:
        with ThreadPoolExecutor(1) as helper:  # NumPy sorts without the interpreter's lock
            sorting = helper.submit(positive.sort)
            negative.sort()
            sorting.result()
    positive.flags.writeable = negative.flags.writeable = False
    return positive, negative
