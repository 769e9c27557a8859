"""The kinds of fence that hearsay checks and draws, by language."""

from hearsay.features import calculators, charts, diagrams

FENCE_KINDS = {kind.language: kind for kind in (calculators.KIND, charts.KIND, diagrams.KIND)}
