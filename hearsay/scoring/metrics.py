"""Metrics by name, for callers that cannot pass a function."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from hearsay.scoring.breakdowns import Metric
from hearsay.scoring.calibration import cllr, min_cllr
from hearsay.scoring.cost import Cost, require
from hearsay.scoring.detection import act_dcf, auc, min_dcf
from hearsay.scoring.equal_error import Convention, eer
from hearsay.scoring.scores import Scores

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
