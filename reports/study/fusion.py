"""The shipped rule: a blend of ranks, which a guard may turn down."""

from bisect import bisect_left

ALDER_WEIGHT = 0.6
CEDAR_WEIGHT = 0.2
ELM_WEIGHT = 0.2

# The candidate takes this much of Alder's weight and gives it to Birch.
BIRCH_WEIGHT = 0.2

GUARD_BELOW = -3
GUARD_ABOVE = 0.5
GUARD_FACTOR = 0.5


def shipped(scores: dict[str, list[float]], is_inner: list[bool]) -> list[float]:
    """The fused score of each clip, from each detector's scores in the same order."""
    fused = [0.0] * len(is_inner)
    for name, weight in (("alder", ALDER_WEIGHT), ("cedar", CEDAR_WEIGHT), ("elm", ELM_WEIGHT)):
        reference = sorted(score for score, inner in zip(scores[name], is_inner, strict=True) if inner)
        for row, score in enumerate(scores[name]):
            fused[row] += weight * (bisect_left(reference, score) / len(reference))
    return [
        GUARD_FACTOR * score if guard < GUARD_BELOW and score > GUARD_ABOVE else score
        for score, guard in zip(fused, scores["holly"], strict=True)
    ]
