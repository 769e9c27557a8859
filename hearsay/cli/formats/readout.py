"""What `hearsay score` prints. The readout is built as its JSON form, and the table is drawn from that."""

import json
import math
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from hearsay import scoring
from hearsay.check.wording import printable
from hearsay.core.findings import UsageError
from hearsay.scoring import Cost, Interval, Scores, ScoreSet

Record = dict[str, Any]


def read_costs(texts: list[str]) -> dict[str, Cost]:
    costs = {}
    for text in texts:
        name, _, numbers = text.rpartition("=")
        try:
            prior, false_alarm, miss = map(float, numbers.split(","))
        except ValueError:
            message = "--cost takes the prior and the costs of a false alarm and a miss: brief=0.3,4,1"
            raise UsageError(message) from None
        try:
            costs[name or numbers] = Cost(prior=prior, false_alarm=false_alarm, miss=miss)
        except ValueError as error:
            raise UsageError(f"--cost: {error}") from None
    if len(costs) < len(texts):
        raise UsageError("--cost: two costs have the same name")
    return costs


def measure(scores: ScoreSet, costs: dict[str, Cost], options: Namespace) -> Record:
    """How the scores were measured, and a row for all of them (its group is None) and for each group of `--by`."""
    resampling = {"replicates": options.bootstrap, "level": 0.95, "cluster": options.cluster, "seed": options.seed}

    def interval(part: Scores, metric: str, cost: Cost | None = None) -> Interval | None:
        if options.bootstrap is None:
            return None
        return scoring.bootstrap(part, scoring.metric_named(metric, cost), **resampling)

    def at_cost(part: Scores, cost: Cost) -> Record:
        best = scoring.min_dcf_point(part, cost)
        return {
            "min_dcf": best.dcf,
            "min_dcf_interval": interval(part, "min_dcf", cost),
            "act_dcf": None if part.pinned_count else scoring.act_dcf(part, cost),
            "threshold": _finite(best.threshold),
            "false_alarms": best.false_alarms,
            "misses": best.misses,
        }

    rows = [
        {
            "group": group,
            "positives": len(part.positive),
            "negatives": len(part.negative),
            "eer": scoring.eer(part, options.eer),
            "eer_interval": interval(part, f"eer_{options.eer}"),
            "auc": scoring.auc(part),
            "cllr": None if part.pinned_count else scoring.cllr(part),
            "min_cllr": scoring.min_cllr(part),
            "costs": {name: at_cost(part, cost) for name, cost in costs.items()},
        }
        for group, part in _groups(scores, options.by)
    ]
    return {"eer_convention": options.eer, "costs": costs, "bootstrap": options.bootstrap and resampling, "rows": rows}


def _groups(scores: ScoreSet, column: str) -> Iterator[tuple[str | None, Scores]]:
    yield None, scores
    for label, counts in scoring.support(scores, column).items() if column else ():
        if counts.positive and counts.negative:
            yield label, scoring.splits(scores, column)[label]
        else:
            select = scoring.where_positive if counts.positive else scoring.where_negative
            yield label, select(scores, **{column: label})


def _finite(number: float | None) -> float | None:
    """JSON has no infinity."""
    return number if number is not None and math.isfinite(number) else None


def as_json(readout: Record) -> str:
    rows = [row | {"cllr": _finite(row["cllr"])} for row in readout["rows"]]
    return json.dumps(readout | {"rows": rows}, indent=2, default=asdict)


def as_table(readout: Record) -> str:
    def figure(value: float | None, form: str = ".4f", interval: Interval | None = None) -> str:
        ends = f" [{interval.low:{form}}, {interval.high:{form}}]" if interval else ""
        return "-" if value is None else f"{value:{form}}{ends}"

    header = ["group", "positives", "negatives", "EER", "AUC", "Cllr", "minCllr"]
    header += [f"{metric}({name})" for name in readout["costs"] for metric in ("minDCF", "actDCF")]
    table = [[printable(cell) for cell in header]]
    for row in readout["rows"]:
        cells = ["(all)" if row["group"] is None else printable(row["group"]) or "(blank)"]
        cells += [f"{row['positives']:,}", f"{row['negatives']:,}", figure(row["eer"], ".2%", row["eer_interval"])]
        cells += [figure(row[metric]) for metric in ("auc", "cllr", "min_cllr")]
        for at_cost in row["costs"].values():
            cells += [figure(at_cost["min_dcf"], interval=at_cost["min_dcf_interval"]), figure(at_cost["act_dcf"])]
        table.append(cells)
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = ["  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]) for name, *cells in table]

    classes = f"positive: {', '.join(readout['positive'])}; negative: {', '.join(readout['negative'])}"
    notes = [f"{classes}; higher scores mean {readout['higher']}; EER: {readout['eer_convention']}"]
    for name, cost in readout["costs"].items():
        prices = f"prior {cost.prior:g}, false alarm {cost.false_alarm:g}, miss {cost.miss:g}"
        weights = f"{scoring.fa_weight(cost):.4g} P_fa + {scoring.miss_weight(cost):.4g} P_miss"
        notes.append(f"cost {name}: {prices} ({weights})")
    if not readout["costs"]:
        notes.append("no cost given: add --cost PRIOR,FA,MISS for minDCF and actDCF")
    if resampling := readout["bootstrap"]:
        drawn = f"{resampling['replicates']:,} replicates by {resampling['cluster'] or 'class'}"
        notes.append(f"95% intervals: {drawn}, seed {resampling['seed']}")
    return "\n".join([*lines, "", *map(printable, notes)])
