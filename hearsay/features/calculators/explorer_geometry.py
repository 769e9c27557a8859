"""The geometry of a cost explorer. Positions are shares of a plot's width or height."""

from hearsay.features.calculators.explorer import Explorer
from hearsay.features.calculators.general import Slot
from hearsay.features.fences.axes import DetAxis, round_ticks, spaced, within
from hearsay.features.fences.number_format import COST, RATE, Marks, format_number, format_threshold
from hearsay.features.fences.reader import NumberFormat
from hearsay.features.fences.score_samples import Sample

_SIDE = 999  # of the DET plot's coordinates
_ODDS_TICKS = (0.5, *(tick for power in range(1, 7) for tick in (1 - 0.1**power, 0.1**power)))
_COUNT = NumberFormat("f", is_grouped=True)
_FORMATS = {
    **dict.fromkeys(("false_alarms", "misses"), _COUNT),
    **dict.fromkeys(("p_fa", "p_miss"), RATE),
    **dict.fromkeys(("dcf", "min_dcf"), COST),
    **dict.fromkeys(("fa_weight", "miss_weight"), NumberFormat("g", 3)),
    "bayes": NumberFormat("g", 4),
}


def explorer_view(explorer: Explorer, marks: Marks) -> dict[str, object]:
    """What `explorer.html` shows."""
    sample, best = explorer.sample, explorer.best
    slots = {name: Slot(explorer.sheet.cell(name), number_format) for name, number_format in _FORMATS.items()}
    axis = DetAxis([1 / sample.negatives, 1 / sample.positives], [sample.eer])
    rates = map(sample.rates, range(len(sample.misses)))
    det = [(_SIDE * within(axis.position(p_fa)), _SIDE * within(1 - axis.position(p_miss))) for p_fa, p_miss in rates]

    def along(score: object) -> float:
        return round(within(sample.position(float(str(score)))), 4)

    positions = {"at": along(sample.thresholds[best]), "bayes": along(slots["bayes"].cell.default)}
    positions |= {"x": round(det[best][0] / _SIDE, 4), "y": round(det[best][1] / _SIDE, 4)}
    positions |= {f"best-{name}": positions[name] for name in ("at", "x", "y")}
    low, high = sample.low, sample.high
    ticks = spaced(_ODDS_TICKS, sample.position, 0.15) if sample.is_log_odds else round_ticks(low, high, 7)
    det_ticks = {round(axis.position(tick), 4): 100 * tick for tick in axis.ticks(0.15)}
    return {
        "slots": slots,
        "totals": [format_number(total, _COUNT, marks) for total in (sample.negatives, sample.positives)],
        "eer": format_number(sample.eer, RATE, marks),
        "threshold": format_threshold(sample.thresholds[best], marks),
        "histograms": _histograms(sample),
        "score_ticks": [(along(tick), format_number(tick, NumberFormat("g", 10), marks)) for tick in ticks],
        "det_points": " ".join(f"{x:.0f},{y:.0f}" for x, y in det),
        "det_ticks": [(at, format_number(percent, NumberFormat(), marks)) for at, percent in det_ticks.items()],
        "positions": positions,  # of the marks, as CSS variables
        "data": {  # for explorer.js
            "thresholds": " ".join(sample.thresholds),
            "falseAlarms": " ".join(map(str, sample.false_alarms)),
            "misses": " ".join(map(str, sample.misses)),
            "hull": " ".join(map(str, sample.hull)),
            "sign": sample.sign,
            "isLogOdds": sample.is_log_odds,
            "axis": [low, high],
            "costs": [[cost.prior, cost.false_alarm, cost.miss] for cost in explorer.costs.values()],
            "places": {name: explorer.sheet.cell(name).places for name in ("fa_weight", "miss_weight", "bayes")},
        },
    }


def _histograms(sample: Sample) -> tuple[str, str]:
    """SVG paths of each class as shares of itself: negatives above the axis, positives below. One row is visible."""
    shares = [[count / sum(bins) for count in bins] for bins in (sample.negative_bins, sample.positive_bins)]
    tallest = max(map(max, shares))

    def path(heights: list[float], direction: int) -> str:
        steps = (f"V{direction * max(100 * share / tallest, 1.5 * (share > 0)):.1f}h1" for share in heights)
        return f"M0 0{''.join(steps)}V0z"

    return path(shares[0], -1), path(shares[1], 1)
