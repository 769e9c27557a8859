"""What errors cost, and the quantities that follow from a cost alone.

This module and `robustness` need no NumPy. They are built from `primitives`, so that calculators can run them.
"""

from dataclasses import dataclass
from math import inf

from hearsay.scoring.primitives import greatest, least, log, require


def _require_between(low: float, value: float, high: float, message: str) -> None:
    for holds in (low < value, value < high):  # a chained comparison would branch
        require(holds, message)


@dataclass(frozen=True, kw_only=True)
class Cost:
    """The prior share of positives, and the price of one false alarm and of one miss."""

    prior: float
    false_alarm: float
    miss: float

    def __post_init__(self) -> None:
        _require_between(0, self.prior, 1, "a cost's prior must lie strictly between 0 and 1")
        _require_between(0, self.false_alarm, inf, "the cost of a false alarm must be above 0 and finite")
        _require_between(0, self.miss, inf, "the cost of a miss must be above 0 and finite")

    def __str__(self) -> str:
        return f"cost(prior={self.prior:.15g}, false_alarm={self.false_alarm:.15g}, miss={self.miss:.15g})"


def _weight_ratio(cost: Cost) -> float:
    return cost.false_alarm * (1 - cost.prior) / (cost.miss * cost.prior)


def fa_weight(cost: Cost) -> float:
    """The weight a of the false-alarm rate in the normalised cost a·P_fa + b·P_miss."""
    return greatest([_weight_ratio(cost), 1.0])


def miss_weight(cost: Cost) -> float:
    """The weight b of the miss rate in the normalised cost a·P_fa + b·P_miss."""
    return greatest([1 / _weight_ratio(cost), 1.0])


def dcf(p_fa: float, p_miss: float, cost: Cost) -> float:
    """The normalised detection cost of two error rates. The better constant answer costs 1."""
    require(least([p_fa, p_miss, 1 - p_fa, 1 - p_miss]) >= 0, "error rates lie between 0 and 1")
    return fa_weight(cost) * p_fa + miss_weight(cost) * p_miss


def bayes_threshold(cost: Cost) -> float:
    """The Bayes threshold on a natural-log likelihood ratio: ln(a/b)."""
    return log(_weight_ratio(cost))


def bayes_probability(cost: Cost) -> float:
    """The Bayes threshold on the sigmoid of a log likelihood ratio, a probability without the prior: a/(a+b)."""
    return _weight_ratio(cost) / (_weight_ratio(cost) + 1)


def bayes_posterior(cost: Cost) -> float:
    """The Bayes threshold on a posterior probability, which includes the prior: C_fa/(C_fa+C_miss)."""
    return cost.false_alarm / (cost.false_alarm + cost.miss)


def decision_logit(llr: float, cost: Cost) -> float:
    """A log likelihood ratio less the Bayes threshold, so that 0 is the Bayes decision."""
    return llr - bayes_threshold(cost)


def break_even_share(cost: Cost, positive_share: float) -> float:
    """The share of positives in an undecided block below which it is cheaper to call the block negative.

    `positive_share` is the share of positives in the whole evaluated set, which need not be the cost's prior.
    """
    require(least([positive_share, 1 - positive_share]) > 0, "the share of positives must lie strictly between 0 and 1")
    weighted = _weight_ratio(cost) * positive_share
    return weighted / (weighted + 1 - positive_share)
