"""Formula functions that fuse or compare systems. Each docstring is the function's line in the manual."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hearsay import scoring

if TYPE_CHECKING:
    from hearsay.scoring import Cost, Interval, MissTail, ScoreSet, Verdict


def spearman(a: ScoreSet, b: ScoreSet) -> float:
    """The rank correlation of two systems over the ids they share, each in its declared direction."""
    return a.remember(("spearman", b), lambda: scoring.spearman(a, b))


def ranks(s: ScoreSet, reference: ScoreSet) -> ScoreSet:
    """Each score as the share of the same system's reference split strictly below it."""
    return s.remember(("ranks", reference), lambda: scoring.ranks(s, reference))


def blend(systems: list[ScoreSet], weights: Sequence[float]) -> ScoreSet:
    """The weighted sum of systems that score the same ids, usually their `ranks`. The weights sum to 1."""
    if not systems:
        raise ValueError("a blend needs at least one system")
    return systems[0].remember(("blend", *systems, *weights), lambda: scoring.blend(systems, weights))


def suppress(fused: ScoreSet, guard: ScoreSet, below: float, above: float, factor: float) -> ScoreSet:
    """Fused scores, times `factor` where they are over `above` and the guard is on the negative side of `below`."""
    return fused.remember(
        ("suppress", guard, below, above, factor),
        lambda: scoring.suppress(fused, guard, below=below, above=above, factor=factor),
    )


def pin(
    s: ScoreSet, *, undecidable: ScoreSet | None = None, failed: ScoreSet | None = None, weak: ScoreSet | None = None
) -> ScoreSet:
    """Probabilities with the selected undecidable and failed rows placed in a block below all the others."""
    return s.remember(
        ("pin", undecidable, failed, weak), lambda: scoring.pin(s, undecidable=undecidable, failed=failed, weak=weak)
    )


def miss_tail(
    baseline: ScoreSet, candidate: ScoreSet, cost: Cost, *, baseline_at: ScoreSet, candidate_at: ScoreSet
) -> MissTail:
    """How many of the baseline's `misses` the candidate has `caught`, each at the minDCF threshold of its `_at` set."""
    return scoring.miss_tail(baseline, candidate, cost, baseline_at=baseline_at, candidate_at=candidate_at)


def corrective_share(
    baseline: ScoreSet, candidate: ScoreSet, primary: ScoreSet, cost: Cost, *, baseline_at: ScoreSet
) -> float:
    """Of the baseline's errors at the threshold of `baseline_at`, the share where the candidate's rank is better."""
    return scoring.corrective_share(baseline, candidate, primary, cost, baseline_at=baseline_at)


def improvement(baseline: ScoreSet, candidate: ScoreSet, cost: Cost, digits: int | None = None) -> float:
    """The baseline's minDCF less the candidate's, on identical rows, each first rounded to `digits` if given."""
    return scoring.improvement(baseline, candidate, cost, digits)


def paired_difference(
    a: ScoreSet,
    b: ScoreSet,
    metric: str,
    cost: Cost | None = None,
    *,
    cluster: str | None = None,
    replicates: int = 1000,
    level: float = 0.95,
    seed: int = 0,
) -> Interval:
    """The `low` and `high` end of the interval of a's metric less b's, with the same rows drawn for both."""
    measure = scoring.metric_named(metric, cost)
    return a.remember(
        ("paired_difference", b, metric, cost, cluster, replicates, level, seed),
        lambda: scoring.paired_difference(
            a, b, measure, cluster=cluster, replicates=replicates, level=level, seed=seed
        ),
    )


def winner(**gates: Verdict) -> str:
    """The name of the one gate that passed or, of several, that Pareto-dominates; else ''. Call it with `a=gate_a`."""
    if not gates or not all(isinstance(gate, scoring.Verdict) for gate in gates.values()):
        raise ValueError("expected gates, each under its candidate's name")
    return scoring.winner(gates) or ""
