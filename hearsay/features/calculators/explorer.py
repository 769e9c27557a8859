"""The cost explorer: a sample of a score set, named costs, and the readouts as a sheet."""

from typing import NamedTuple

from hearsay.check.results import Outcome
from hearsay.check.values.bindings import split_binding
from hearsay.features.calculators.inputs import Numbers
from hearsay.features.calculators.sheet import Sheet
from hearsay.features.fences.formulas import LiveFormula
from hearsay.features.fences.reader import Classes, FenceReader, NumberFormat, binding_of, labelled
from hearsay.features.fences.score_samples import Sample, read_sample
from hearsay.formulas.parse import parse_formula
from hearsay.scoring.cost import Cost

_POINTS = 800
_KEYS = ("explorer", "costs", "title", "classes", "calibration", "x_label")
_AXES = {"llr": "Log-likelihood ratio", "probability": "Probability", "posterior": "Posterior probability"}
_SELECTIONS = {"where", "where_positive", "where_negative"}  # they keep the scores as the file has them
_READOUTS = {
    "chosen": "cost(prior, false_alarm, miss)",
    "fa_weight": "fa_weight(chosen)",
    "miss_weight": "miss_weight(chosen)",
    "p_fa": "false_alarms / negatives",
    "p_miss": "misses / positives",
    "dcf": "dcf(p_fa, p_miss, chosen)",
    "min_dcf": "dcf(best_false_alarms / negatives, best_misses / positives, chosen)",
}
# The Bayes threshold in the scores' own units, by what the scores are.
_BAYES = {
    "llr": "sign * bayes_threshold(chosen)",
    "probability": "bayes_probability(chosen) if sign > 0 else 1 - bayes_probability(chosen)",
    "posterior": "bayes_posterior(chosen) if sign > 0 else 1 - bayes_posterior(chosen)",
    "none": "bayes_threshold(chosen)",
}


class Explorer(NamedTuple):
    title: str
    formula: str  # that gives the scores
    is_computed: bool  # the scores may differ from those in the file
    x_label: str
    classes: Classes
    calibration: str
    sample: Sample
    costs: dict[str, Cost]
    best: int  # the sample's point for the first cost
    sheet: Sheet
    evidence: Outcome


def read_explorer(reader: FenceReader) -> Explorer | None:
    entries = reader.keys(reader.root, _KEYS, ["explorer", "costs"])
    title, classes = reader.text(entries, "title"), reader.classes(entries)
    calibration = reader.choice(entries, "calibration", *_BAYES)
    x_label = reader.text(entries, "x_label", _AXES.get(calibration, "Score"))
    costs: dict[str, Cost] = {}
    with reader.at(entries["costs"]):
        for label, field in labelled(entries["costs"]).items():
            with reader.at(field):
                costs[label] = reader.cost(field)
    with reader.at(entries["explorer"]):
        sample = read_sample(entries["explorer"], reader, _POINTS, may_stretch=True)
        if calibration in ("probability", "posterior") and not sample.is_unit_range:
            raise entries["calibration"].problem(f"the scores are no {calibration}: some lie outside 0–1")
        if costs:
            calibration = calibration or ("none" if sample.is_unit_range else "llr")
            best = sample.best(next(iter(costs.values())))
            sheet = _sheet(sample, list(costs.values()), best, calibration)
            formula = entries["explorer"].text()
            evidence = reader.evidence()
            is_computed = _is_computed(binding_of(entries["explorer"]), evidence)
            return Explorer(
                title, formula, is_computed, x_label, classes, calibration, sample, costs, best, sheet, evidence
            )
    return None


def _is_computed(binding: str, evidence: Outcome) -> bool:
    formula = parse_formula(split_binding(binding)[1] or "x")
    score_sets = {name.name for name in evidence.names if name.kind == "scores"}
    return not (formula.calls <= _SELECTIONS and formula.names <= score_sets)


def _sheet(sample: Sample, costs: list[Cost], best: int, calibration: str) -> Sheet:
    """static/explorer.js passes the inputs in this order."""
    sheet = Sheet()
    priors = [0.01, 0.99, *(cost.prior for cost in costs)]
    prices = [0.1, 100, *(price for cost in costs for price in (cost.false_alarm, cost.miss))]
    prior = Numbers("Prior of positives", costs[0].prior, [], NumberFormat("%"), min(priors), max(priors), 0.01)
    sheet.add_input("prior", prior)
    for name, label in (("false_alarm", "Cost of a false alarm"), ("miss", "Cost of a miss")):
        sheet.add_input(name, Numbers(label, getattr(costs[0], name), min=min(prices), max=max(prices), is_log=True))
    for prefix in ("", "best_"):
        for name, counts in (("false_alarms", sample.false_alarms), ("misses", sample.misses)):
            sheet.add_input(prefix + name, Numbers("", counts[best]))
    constants: dict[str, object] = {"negatives": sample.negatives, "positives": sample.positives, "sign": sample.sign}
    for name, formula in (_READOUTS | {"bayes": _BAYES[calibration]}).items():
        sheet.add_formula(name, LiveFormula(parse_formula(formula).tree, constants))
    return sheet
