"""Decisions declared before the numbers are seen: rules with margins, gates of rules, and bands. No NumPy."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Literal, NamedTuple

VerdictStatus = Literal["passed", "failed", "not run", "undecided"]
Relation = Literal["<", "<=", ">", ">=", "==", "!="]


@dataclass(frozen=True)
class Verdict:
    """How a rule or a gate came out.

    `margin` is how far `value` is on the right side of `limit`: negative where it falls short. A gate's value is the
    number of its rules that passed. Only `passed` and `failed` have a truth value.
    """

    status: VerdictStatus
    value: float | None = None
    limit: float | None = None
    margin: float | None = None
    merit: float | None = None  # the value, negated where lower is better
    rules: dict[str, "Verdict"] = field(default_factory=dict)
    low: float | None = None  # a band's edges
    high: float | None = None
    reason: str = ""  # why it is neither passed nor failed

    @property
    def holds(self) -> bool:
        if self.status not in ("passed", "failed"):
            raise ValueError(f"{self.status}: {self.reason}")
        return self.status == "passed"

    def __bool__(self) -> bool:
        return self.holds

    def __str__(self) -> str:
        if self.rules:
            return f"{self.status} ({'; '.join(f'{name}: {rule}' for name, rule in self.rules.items())})"
        return self.status if self.margin is None else f"{self.status}, margin {self.margin:+.4g}"


def compare(value: float, comparison: Relation, limit: float) -> Verdict:
    """A rule's verdict. Float error never decides it: 0.3 − 0.28 is exactly 0.02."""
    if math.isnan(value) or math.isnan(limit):
        raise ValueError("a rule cannot compare NaN")
    is_exact = float(value).is_integer() and float(limit).is_integer()
    gap = 0 if math.isclose(value, limit, rel_tol=0 if is_exact else 1e-11) else value - limit
    margin = {">": gap, ">=": gap, "<": -gap, "<=": -gap, "==": -abs(gap), "!=": abs(gap)}[comparison]
    merit = {">": value, "<": -value}.get(comparison[0])
    holds = margin > 0 or (margin == 0 and comparison in ("<=", ">=", "=="))
    return Verdict("passed" if holds else "failed", value, limit, margin, merit)


def gate(rules: Mapping[str, Verdict], at_least: int | None = None) -> Verdict:
    """Passed if every rule ran and all, or `at_least`, passed. Failed once the failures alone rule that out."""
    needed = len(rules) if at_least is None else at_least
    if not 0 < needed <= len(rules):
        raise ValueError("a gate needs at least one rule to pass, and no more than it has")
    passed = sum(rule.status == "passed" for rule in rules.values())
    waiting = [name for name, rule in rules.items() if rule.status not in ("passed", "failed")]
    if not waiting:
        return replace(compare(passed, ">=", needed), rules=dict(rules))
    status: VerdictStatus = "failed" if passed + len(waiting) < needed else "not run"
    return Verdict(status, limit=needed, rules=dict(rules), reason=f"`{waiting[0]}`: {rules[waiting[0]].reason}")


def winner(candidates: Mapping[str, Verdict]) -> str | None:
    """The one candidate that passed its gate or, of several, the one that Pareto-dominates on the rules' values."""
    merits = {name: dict(_merits(verdict, ())) for name, verdict in candidates.items() if verdict.holds}
    if len({frozenset(rules) for rules in merits.values()}) > 1:
        raise ValueError("the candidates' gates must have rules of the same names")
    for name, ours in merits.items():
        rivals = [theirs for other, theirs in merits.items() if other != name]
        if all(_dominates(ours, theirs) for theirs in rivals):
            return name
    return None


def _merits(verdict: Verdict, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], float]]:
    for name, rule in verdict.rules.items():
        yield from _merits(rule, (*path, name))
    if not verdict.rules and verdict.merit is not None:
        yield path, verdict.merit


def _dominates(ours: Mapping[tuple[str, ...], float], theirs: Mapping[tuple[str, ...], float]) -> bool:
    return all(compare(ours[rule], ">=", theirs[rule]) for rule in ours) and any(
        compare(ours[rule], ">", theirs[rule]) for rule in ours
    )


class Band(NamedTuple):
    """A range of values. An end belongs to it unless it says otherwise."""

    low: float = -math.inf
    high: float = math.inf
    has_low: bool = True
    has_high: bool = True

    @property
    def is_empty(self) -> bool:
        return self.low > self.high or (self.low == self.high and not (self.has_low and self.has_high))

    def __str__(self) -> str:
        return f"at {self.low:.15g}" if self.low == self.high else f"from {self.low:.15g} to {self.high:.15g}"


def read_band(value: float, bands: Mapping[str, Band]) -> dict[str, Verdict]:
    """For each band, whether the value is in it, with the margin to its nearer edge. In an overlap it is undecided."""
    verdicts = {}
    for name, band in bands.items():
        above = compare(value, ">=" if band.has_low else ">", band.low)
        below = compare(value, "<=" if band.has_high else "<", band.high)
        verdicts[name] = replace(tightest(above, below), low=band.low, high=band.high)
    inside = [name for name, verdict in verdicts.items() if verdict.holds]
    if len(inside) > 1:
        reason = f"the value lies in both `{inside[0]}` and `{inside[1]}`"
        verdicts |= {name: replace(verdicts[name], status="undecided", reason=reason) for name in inside}
    return verdicts


def tightest(*verdicts: Verdict) -> Verdict:
    """Of comparisons that must all hold, the one that decides."""
    return replace(min(verdicts, key=lambda verdict: (verdict.holds, verdict.margin)), merit=None)


def band_faults(bands: Mapping[str, Band]) -> list[str]:
    """Each overlap of two bands, and each gap between them."""
    faults = []
    ordered = sorted(bands.items(), key=lambda item: (item[1].low, not item[1].has_low))
    for (name, band), (other, later) in combinations(ordered, 2):
        high, has_high = min((band.high, band.has_high), (later.high, later.has_high))
        if not (shared := Band(later.low, high, later.has_low, has_high)).is_empty:
            faults.append(f"`{name}` and `{other}` overlap {shared}")
    for place, (other, later) in enumerate(ordered[1:], 1):
        name, band = max(ordered[:place], key=lambda item: (item[1].high, item[1].has_high))
        if not (gap := Band(band.high, later.low, not band.has_high, not later.has_low)).is_empty:
            faults.append(f"`{name}` and `{other}` leave a gap {gap}")
    return faults
