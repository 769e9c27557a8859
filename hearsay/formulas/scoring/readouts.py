"""Formula functions that read one system. Each docstring is the function's line in the manual."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hearsay import scoring

if TYPE_CHECKING:
    from hearsay.scoring import Cost, Extreme, Interval, OperatingPoint, Platt, ScoreSet, Support
    from hearsay.scoring.equal_error import Convention
    from hearsay.scoring.score_set import Wanted


def _conditions(pairs: tuple[Wanted, ...], columns: dict[str, Wanted]) -> dict[str, Wanted]:
    """A column whose name cannot be a keyword comes as a pair: `where(s, 'attack type', 'A07')`."""
    named = {str(name): wanted for name, wanted in zip(pairs[::2], pairs[1::2], strict=False)} | columns
    if 2 * len(named) != len(pairs) + 2 * len(columns):
        raise ValueError("name each column once, with its label: split='test', or 'split', 'test'")
    return named


def where(s: ScoreSet, /, *pairs: Wanted, **columns: Wanted) -> ScoreSet:
    """The rows with this label, or one of these labels, in each column: `where(s, split='test', layer=[8, 9])`."""
    return scoring.where(s, **_conditions(pairs, columns))


def where_positive(s: ScoreSet, /, *pairs: Wanted, **columns: Wanted) -> ScoreSet:
    """The positives that match, such as one generator's, with all negatives."""
    return scoring.where_positive(s, **_conditions(pairs, columns))


def where_negative(s: ScoreSet, /, *pairs: Wanted, **columns: Wanted) -> ScoreSet:
    """The negatives that match, such as one source's, with all positives."""
    return scoring.where_negative(s, **_conditions(pairs, columns))


def flip(s: ScoreSet) -> ScoreSet:
    """The same scores read in the other direction."""
    return scoring.flip(s)


def positives(s: ScoreSet) -> int:
    """The number of positive rows."""
    return int(s.is_positive().sum())


def negatives(s: ScoreSet) -> int:
    """The number of negative rows."""
    return len(s) - positives(s)


def min_dcf(s: ScoreSet, cost: Cost) -> float:
    """The lowest normalised detection cost over all thresholds."""
    return min_dcf_point(s, cost).dcf


def min_dcf_point(s: ScoreSet, cost: Cost) -> OperatingPoint:
    """Where minDCF is reached, with the fields `threshold`, `false_alarms`, `misses`, `p_fa`, `p_miss` and `dcf`."""
    return s.remember(("min_dcf", cost), lambda: scoring.min_dcf_point(s, cost))


def act_dcf(s: ScoreSet, cost: Cost) -> float:
    """The detection cost at the Bayes threshold, with the scores read as natural-log likelihood ratios."""
    return scoring.act_dcf(s, cost)


def at_threshold(s: ScoreSet, threshold: float, cost: Cost) -> OperatingPoint:
    """The errors at a threshold in the file's own units, with the fields of `min_dcf_point`."""
    return scoring.at_threshold(s, threshold, cost)


def transfer(s: ScoreSet, reference: ScoreSet, cost: Cost) -> OperatingPoint:
    """The errors at the minDCF threshold of another split, with the fields of `min_dcf_point`."""
    return scoring.transfer(s, reference, cost)


def eer(s: ScoreSet, convention: Convention = "nearest") -> float:
    """The equal error rate, by the convention 'nearest', 'asvspoof', 'sklearn', 'interpolated' or 'rocch'."""
    return s.remember(("eer", convention), lambda: scoring.eer(s, convention))


def auc(s: ScoreSet) -> float:
    """The area under the ROC: the chance that a positive outranks a negative, with ties counting half."""
    return s.remember("auc", lambda: scoring.auc(s))


def cllr(s: ScoreSet) -> float:
    """The cost, in bits, of the scores as natural-log likelihood ratios."""
    return s.remember("cllr", lambda: scoring.cllr(s))


def min_cllr(s: ScoreSet) -> float:
    """Cllr after the best order-preserving calibration."""
    return s.remember("min_cllr", lambda: scoring.min_cllr(s))


def platt(s: ScoreSet) -> Platt:
    """The `slope` and `intercept` of the rising line that minimises Cllr."""
    return s.remember("platt", lambda: scoring.platt(s))


def calibrate(s: ScoreSet, reference: ScoreSet) -> ScoreSet:
    """The scores as log likelihood ratios, by the Platt map fitted on another split."""
    return s.remember(("calibrate", reference), lambda: scoring.calibrate(s, reference))


def test_share(s: ScoreSet) -> float:
    """The share of rows whose probability of being positive is above 0.5. It needs no labels."""
    return scoring.test_share(s)


def share_above(s: ScoreSet, threshold: float) -> float:
    """The share of rows strictly on the positive side of a threshold. It needs no labels."""
    return scoring.share_above(s, threshold)


def per_split(s: ScoreSet, column: str, metric: str, cost: Cost | None = None) -> dict[str, float]:
    """A metric within each group of a column, by label: `per_split(s, 'layer', 'min_dcf', brief)[9]`."""
    measure = scoring.metric_named(metric, cost)
    return s.remember(("per_split", column, metric, cost), lambda: scoring.per_split(s, column, measure))


def per_generator(s: ScoreSet, column: str, metric: str, cost: Cost | None = None) -> dict[str, float]:
    """A metric for each group's positives against all negatives: `per_generator(s, 'attack', 'eer')['A07']`."""
    measure = scoring.metric_named(metric, cost)
    return s.remember(("per_generator", column, metric, cost), lambda: scoring.per_generator(s, column, measure))


def per_source(s: ScoreSet, column: str, metric: str, cost: Cost | None = None) -> dict[str, float]:
    """A metric for each group's negatives against all positives, by label."""
    measure = scoring.metric_named(metric, cost)
    return s.remember(("per_source", column, metric, cost), lambda: scoring.per_source(s, column, measure))


def lowest(breakdown: dict[str, float]) -> Extreme:
    """The lowest `value` of a breakdown or sweep, and the label it is `at` (a list on a tie)."""
    return scoring.lowest(breakdown)


def highest(breakdown: dict[str, float]) -> Extreme:
    """The highest `value` of a breakdown or sweep, and the label it is `at` (a list on a tie)."""
    return scoring.highest(breakdown)


def support(s: ScoreSet, column: str) -> dict[str, Support]:
    """The `positive` and `negative` counts of each label in a column: `support(s, 'source')['web'].positive`."""
    return scoring.support(s, column)


def shortcut_accuracy(s: ScoreSet, column: str, rule_from: ScoreSet | None = None) -> float:
    """The accuracy of answering each group's majority class, as counted in `rule_from` or else in these rows."""
    return scoring.shortcut_accuracy(s, column, rule_from)


def bootstrap(
    s: ScoreSet,
    metric: str,
    cost: Cost | None = None,
    *,
    cluster: str | None = None,
    replicates: int = 1000,
    level: float = 0.95,
    seed: int = 0,
) -> Interval:
    """The `low` and `high` end of a metric's seeded percentile interval, resampled by class or by a cluster column."""
    measure = scoring.metric_named(metric, cost)
    return s.remember(
        ("bootstrap", metric, cost, cluster, replicates, level, seed),
        lambda: scoring.bootstrap(s, measure, cluster=cluster, replicates=replicates, level=level, seed=seed),
    )
