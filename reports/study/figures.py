"""The site's own functions for formulas."""

from itertools import groupby

import numpy as np

from hearsay.scoring import ScoreSet

__all__ = ["binarised", "longest_run", "rescaled", "rounded"]


def rescaled(scores: ScoreSet, slope: float, offset: float) -> ScoreSet:
    """Each score times `slope`, plus `offset`."""
    return scores.with_values(slope * scores.values + offset)


def rounded(scores: ScoreSet, step: float) -> ScoreSet:
    """Each score at the nearest multiple of `step`."""
    return scores.with_values(step * np.round(scores.values / step))


def binarised(scores: ScoreSet, threshold: float) -> ScoreSet:
    """1 for each score at or above the threshold, else 0."""
    return scores.with_values((scores.values >= threshold).astype(float))


def longest_run(flags: list[int]) -> int:
    """The most flags that are set in a row."""
    return max((len(list(run)) for is_set, run in groupby(flags) if is_set), default=0)
