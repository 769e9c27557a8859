"""The rows that `hearsay score` prints, as a table or as JSON."""

import json
import math
from collections.abc import Iterator
from dataclasses import asdict
from typing import NamedTuple

from hearsay import scoring
from hearsay.check.wording import printable
from hearsay.core.findings import UsageError
from hearsay.project.score_settings import ScoreSpec
from hearsay.scoring import Cost, Interval, OperatingPoint, Scores, ScoreSet
from hearsay.scoring.equal_error import Convention


class ReadoutOptions(NamedTuple):
    costs: dict[str, Cost]
    convention: Convention
    replicates: int | None
    cluster: str | None
    seed: int


class CostReadout(NamedTuple):
    best: OperatingPoint
    interval: Interval | None
    act_dcf: float | None


class ReadoutRow(NamedTuple):
    group: str | None  # None for all rows together
    positives: int
    negatives: int
    eer: float
    eer_interval: Interval | None
    auc: float
    cllr: float | None
    min_cllr: float
    costs: dict[str, CostReadout]


def read_costs(texts: list[str]) -> dict[str, Cost]:
    costs = {}
    for text in texts:
        name, _, numbers = text.rpartition("=")
        try:
            prior, false_alarm, miss = map(float, numbers.split(","))
        except ValueError:
            raise UsageError(
                "--cost takes the prior and the costs of a false alarm and a miss: brief=0.3,4,1"
            ) from None
        try:
            costs[name or numbers] = Cost(prior=prior, false_alarm=false_alarm, miss=miss)
        except ValueError as error:
            raise UsageError(f"--cost: {error}") from None
    if len(costs) < len(texts):
        raise UsageError("--cost: two costs have the same name")
    return costs


def measure(scores: ScoreSet, by: str | None, options: ReadoutOptions) -> list[ReadoutRow]:
    return [_row(None, scores, options), *(_row(*group, options) for group in (_groups(scores, by) if by else ()))]


def _groups(scores: ScoreSet, column: str) -> Iterator[tuple[str, Scores]]:
    for label, counts in scoring.support(scores, column).items():
        if counts.positive and counts.negative:
            yield label, scoring.splits(scores, column)[label]
        else:
            select = scoring.where_positive if counts.positive else scoring.where_negative
            yield label, select(scores, **{column: label})


def _row(group: str | None, scores: Scores, options: ReadoutOptions) -> ReadoutRow:
    def interval(metric: str, cost: Cost | None = None) -> Interval | None:
        if options.replicates is None:
            return None
        measure = scoring.metric_named(metric, cost)
        return scoring.bootstrap(
            scores, measure, cluster=options.cluster, replicates=options.replicates, seed=options.seed
        )

    has_ratios = not scores.pinned_count
    return ReadoutRow(
        group,
        len(scores.positive),
        len(scores.negative),
        scoring.eer(scores, options.convention),
        interval(f"eer_{options.convention}"),
        scoring.auc(scores),
        scoring.cllr(scores) if has_ratios else None,
        scoring.min_cllr(scores),
        {
            name: CostReadout(
                scoring.min_dcf_point(scores, cost),
                interval("min_dcf", cost),
                scoring.act_dcf(scores, cost) if has_ratios else None,
            )
            for name, cost in options.costs.items()
        },
    )


def as_json(spec: ScoreSpec, negative: list[str], rows: list[ReadoutRow], options: ReadoutOptions) -> str:
    def finite(number: float | None) -> float | None:
        return number if number is not None and math.isfinite(number) else None

    def record(row: ReadoutRow) -> dict[str, object]:
        costs = {
            name: {"min_dcf": best.dcf, "min_dcf_interval": interval, "act_dcf": actual}
            | {"threshold": finite(best.threshold), "false_alarms": best.false_alarms, "misses": best.misses}
            for name, (best, interval, actual) in row.costs.items()
        }
        return row._asdict() | {"cllr": finite(row.cllr), "costs": costs}

    report = {
        "file": spec.table.file,
        "positive": spec.positive,
        "negative": negative,
        "higher": spec.higher,
        "eer_convention": options.convention,
        "costs": {name: asdict(cost) for name, cost in options.costs.items()},
        "bootstrap": options.replicates
        and {"replicates": options.replicates, "level": 0.95, "cluster": options.cluster, "seed": options.seed},
        "rows": [record(row) for row in rows],
    }
    return json.dumps(report, indent=2)


def as_table(spec: ScoreSpec, negative: list[str], rows: list[ReadoutRow], options: ReadoutOptions) -> str:
    def figure(value: float | None, form: str = ".4f", interval: Interval | None = None) -> str:
        ends = f" [{interval.low:{form}}, {interval.high:{form}}]" if interval else ""
        return "-" if value is None else f"{value:{form}}{ends}"

    header = ["group", "positives", "negatives", "EER", "AUC", "Cllr", "minCllr"]
    header += [f"{metric}({name})" for name in options.costs for metric in ("minDCF", "actDCF")]
    table = [[printable(cell) for cell in header]]
    for row in rows:
        cells = ["(all)" if row.group is None else printable(row.group) or "(blank)"]
        cells += [f"{row.positives:,}", f"{row.negatives:,}", figure(row.eer, ".2%", row.eer_interval)]
        cells += map(figure, (row.auc, row.cllr, row.min_cllr))
        for best, interval, actual in row.costs.values():
            cells += [figure(best.dcf, interval=interval), figure(actual)]
        table.append(cells)
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = ["  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]) for name, *cells in table]

    classes = f"positive: {', '.join(spec.positive)}; negative: {', '.join(negative)}"
    notes = [f"{classes}; higher scores mean {spec.higher}; EER: {options.convention}"]
    for name, cost in options.costs.items():
        weights = f"{scoring.fa_weight(cost):.4g} P_fa + {scoring.miss_weight(cost):.4g} P_miss"
        notes.append(
            f"cost {name}: prior {cost.prior:g}, false alarm {cost.false_alarm:g}, miss {cost.miss:g} ({weights})"
        )
    if not options.costs:
        notes.append("no cost given: add --cost PRIOR,FA,MISS for minDCF and actDCF")
    if options.replicates:
        notes.append(
            f"95% intervals: {options.replicates:,} replicates by {options.cluster or 'class'}, seed {options.seed}"
        )
    return "\n".join([*lines, "", *map(printable, notes)])
