"""Arithmetic over groups and domains: worst-group risk, Group DRO and DOSS."""

from collections.abc import Sequence

from hearsay.scoring.primitives import exp, greatest, least, require, summed


def _shares(weights: Sequence[float]) -> list[float]:
    require(len(weights) > 0, "there must be at least one group")
    require(least(weights) >= 0, "weights and counts cannot be negative")
    total = summed(weights)
    require(total > 0, "the weights cannot all be 0")
    return [weight / total for weight in weights]


def mean_risk(weights: Sequence[float], risks: Sequence[float]) -> float:
    """The risk that ERM minimises: the groups' risks, averaged by their shares or counts."""
    require(len(weights) == len(risks), "each group needs a weight and a risk; an absent group's risk is not 0")
    return summed([share * risk for share, risk in zip(_shares(weights), risks, strict=True)])


def worst_risk(risks: Sequence[float]) -> float:
    """The risk that Group DRO minimises: that of the worst group."""
    require(len(risks) > 0, "there must be at least one group")
    return greatest(risks)


def dro_update(weights: Sequence[float], risks: Sequence[float], step: float) -> list[float]:
    """The groups' weights after one Group DRO step: each times exp(step · risk), scaled to sum to 1."""
    require(len(weights) == len(risks), "each group needs a weight and a risk; an absent group's risk is not 0")
    require(step >= 0, "the step cannot be negative")
    worst = worst_risk(risks)  # subtracted so that exp cannot overflow
    return _shares([weight * exp(step * (risk - worst)) for weight, risk in zip(weights, risks, strict=True)])


def doss_select(counts: Sequence[float], cap: float) -> list[float]:
    """How many files DOSS-Select keeps of each domain: at most `cap`."""
    require(len(counts) > 0, "there must be at least one domain")
    require(least([least(counts), cap]) > 0, "counts and the cap must be above 0")
    return [least([count, cap]) for count in counts]


def doss_weights(counts: Sequence[float], cap: float, temperature: float) -> list[float]:
    """The probability of drawing each domain under DOSS-Weight: capped counts to the power 1/temperature, scaled."""
    require(temperature > 0, "the temperature must be above 0")
    kept = doss_select(counts, cap)
    largest = greatest(kept)  # divided out so that the power cannot overflow
    return _shares([(count / largest) ** (1 / temperature) for count in kept])


def doss_file_weights(counts: Sequence[float], cap: float, temperature: float) -> list[float]:
    """The probability of drawing one given file of each domain under DOSS-Weight."""
    return [weight / count for weight, count in zip(doss_weights(counts, cap, temperature), counts, strict=True)]


def doss_mix(real: Sequence[float], fake: Sequence[float], cap: float, temperature: float, ratio: float) -> list[float]:
    """The probabilities of the real domains, then the fake ones, with `ratio` real draws to each fake one.

    Each class is weighted by `doss_weights` on its own, then scaled to its share. That step is this library's choice,
    not the DOSS paper's.
    """
    require(ratio > 0, "the ratio must be above 0")
    reals = [weight * ratio / (1 + ratio) for weight in doss_weights(real, cap, temperature)]
    return reals + [weight / (1 + ratio) for weight in doss_weights(fake, cap, temperature)]
