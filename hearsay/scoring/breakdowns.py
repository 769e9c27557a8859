"""Metrics by name and for each generator, source or split, and how far a column gives the label away."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, get_args

import numpy as np

from hearsay.scoring.calibration import cllr, min_cllr
from hearsay.scoring.cost import Cost
from hearsay.scoring.detection import act_dcf, auc, min_dcf
from hearsay.scoring.equal_error import Convention, eer
from hearsay.scoring.labels import as_decimal, fold
from hearsay.scoring.primitives import require
from hearsay.scoring.score_set import ScoreSet
from hearsay.scoring.scores import Floats, Scores

Metric = Callable[[Scores], float]


class Extreme(NamedTuple):
    """The best or worst of a breakdown. `at` is its label, a number where it reads as one, or a list on a tie."""

    at: str | float | list[str | float]
    value: float


class Support(NamedTuple):
    positive: int
    negative: int


def splits(scores: ScoreSet, column: str) -> dict[str, ScoreSet]:
    """The rows of each label in a column."""

    def split() -> dict[str, ScoreSet]:
        labels, codes = scores.groups(column)
        parts = np.split(codes.argsort(kind="stable"), np.bincount(codes).cumsum()[:-1])
        return {label: scores.take(rows) for label, rows in zip(labels, parts, strict=True)}

    return scores.remember(("splits", fold(column)), split)


def generators(scores: ScoreSet, column: str) -> dict[str, Scores]:
    """For each label that positives have in a column: those positives, and all negatives."""
    return _against_other_class(scores, column, of_positives=True)


def sources(scores: ScoreSet, column: str) -> dict[str, Scores]:
    """For each label that negatives have in a column: those negatives, and all positives."""
    return _against_other_class(scores, column, of_positives=False)


def per_split(scores: ScoreSet, column: str, metric: Metric) -> dict[str, float]:
    """A metric within each group of a column, such as each split or each layer of a sweep."""
    return _measure(splits(scores, column), metric)


def per_generator(scores: ScoreSet, column: str, metric: Metric) -> dict[str, float]:
    """A metric for each group's positives against all negatives. Each finds its own threshold."""
    return _measure(generators(scores, column), metric)


def per_source(scores: ScoreSet, column: str, metric: Metric) -> dict[str, float]:
    """A metric for each group's negatives against all positives, by label.

    Each group finds its own threshold.
    """
    return _measure(sources(scores, column), metric)


def lowest(breakdown: Mapping[str, float]) -> Extreme:
    """The lowest `value` of a breakdown or sweep, and the label it is `at` (a list on a tie)."""
    return _extreme(breakdown, min(breakdown.values()))


def highest(breakdown: Mapping[str, float]) -> Extreme:
    """The highest `value` of a breakdown or sweep, and the label it is `at` (a list on a tie)."""
    return _extreme(breakdown, max(breakdown.values()))


def support(scores: ScoreSet, column: str) -> dict[str, Support]:
    """The number of positives and negatives for each label in a column."""
    labels, codes = scores.groups(column)
    counts = np.bincount(2 * codes + ~scores.is_positive(), minlength=2 * len(labels)).reshape(-1, 2)
    return {label: Support(*pair) for label, pair in zip(labels, counts.tolist(), strict=True)}


def shortcut_accuracy(scores: ScoreSet, column: str, rule_from: ScoreSet | None = None) -> float:
    """The accuracy of answering each group's majority class, as counted in `rule_from` or else in these rows.

    By default the rule is learnt on the scores themselves, which gives the best that any such rule can do.
    """
    counts = support(scores, column)
    learnt = {fold(label): pair for label, pair in support(scores if rule_from is None else rule_from, column).items()}
    right = 0
    for label, pair in counts.items():
        rule = learnt.get(fold(label))
        if rule is None or (rule.positive == rule.negative and pair.positive != pair.negative):
            raise ValueError("a group has no majority class in the scores that the rule is learnt on")
        right += pair.positive if rule.positive > rule.negative else pair.negative
    return right / len(scores)


def _against_other_class(scores: ScoreSet, column: str, *, of_positives: bool) -> dict[str, Scores]:
    def paired(group: Floats) -> Scores:
        classes = (group, scores.negative) if of_positives else (scores.positive, group)
        return scores.with_classes(*classes)

    def split() -> dict[str, Scores]:
        rows = scores.is_positive() == of_positives
        require(bool(rows.any()), "a breakdown needs scores of both classes")
        return {label: paired(np.sort(part.values)) for label, part in splits(scores.take(rows), column).items()}

    return scores.remember(("against other class", of_positives, fold(column)), split)


def _measure(groups: Mapping[str, Scores], metric: Metric) -> dict[str, float]:
    values = {}
    for label, scores in groups.items():
        try:
            values[label] = metric(scores)
        except ValueError as error:
            error.add_note(f"in the group `{label}`")
            raise
    return values


def _extreme(breakdown: Mapping[str, float], extreme: float) -> Extreme:
    labels = [label for label, value in breakdown.items() if math.isclose(value, extreme, rel_tol=1e-14)]
    places = [label if (number := as_decimal(label)) is None else number for label in labels]
    return Extreme(places[0] if len(places) == 1 else places, extreme)


_WITH_COST: dict[str, Callable[[Scores, Cost], float]] = {"min_dcf": min_dcf, "act_dcf": act_dcf}
_WITHOUT_COST: dict[str, Metric] = {"eer": eer, "auc": auc, "cllr": cllr, "min_cllr": min_cllr}
_WITHOUT_COST |= {f"eer_{name}": partial(eer, convention=name) for name in get_args(Convention)}


def metric_named(name: str, cost: Cost | None = None) -> Metric:
    """`min_dcf` or `act_dcf` with a cost; `eer`, `eer_CONVENTION`, `auc`, `cllr` or `min_cllr` without."""
    if name in _WITH_COST:
        if cost is None:
            raise ValueError(f"{name} needs a cost: there is no default")
        return lambda scores: _WITH_COST[name](scores, cost)
    require(name in _WITHOUT_COST, f"the metrics are {', '.join([*_WITH_COST, *_WITHOUT_COST])}")
    require(cost is None, f"{name} takes no cost")
    return _WITHOUT_COST[name]
