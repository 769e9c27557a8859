"""The cited values that differ between a revision and the working tree."""

from collections.abc import Sequence
from typing import NamedTuple

from hearsay.check.checker import Checker
from hearsay.check.judge import judge
from hearsay.check.results import Citation
from hearsay.core.figures import Number
from hearsay.core.findings import Problem, UsageError
from hearsay.formulas.values import Several, shown
from hearsay.project.commit_tree import CommitTree
from hearsay.project.project import Project
from hearsay.sources.targets import Target


class Difference(NamedTuple):
    binding: str
    old: object  # None where the binding gave no value
    new: object
    citations: list[Citation]


class Comparison(NamedTuple):
    differences: list[Difference]
    unknown: int  # citations of git-ignored files that the revision's lock has no value for


def compare(project: Project, revision: str, paths: list[str]) -> Comparison:
    """Today's citations, computed again with that revision's files, settings and lock. Dated pages cannot differ."""
    commit = project.git.commit(revision)
    if commit is None:
        raise UsageError(f"there is no commit `{revision}`\n  help: {project.git.why_no_commit()}")
    tree = CommitTree(project.tree, commit)
    then, now = Checker(project.as_it_was(tree), tree), Checker(project)
    found: dict[tuple[str, str, str], Difference] = {}
    unknown = 0
    for citation in (each for result in now.check(paths).results if not result.commit for each in result.citations):
        before, binding = judge(citation.claim, then.today).outcome, citation.claim.binding
        old, new = before.value, citation.outcome.value
        sources = {reading.target.path for reading in before.readings}.difference(project.settings.functions)
        if shown(old, most=1_000) == shown(new, most=1_000):
            unknown += not before.is_locked and any(map(tree.is_ignored, sources))
            continue
        if binding.target and binding.target.is_weak and not binding.formula and None in (old, new):
            # A quote has no value in the version where it fails, so the figures that only that version has are shown.
            were, are = (_figures_at(binding.target, checker) for checker in (then, now))
            old, new = _only_in(were, are) if old is None else old, _only_in(are, were) if new is None else new
        difference = found.setdefault((str(binding), repr(old), repr(new)), Difference(str(binding), old, new, []))
        difference.citations.append(citation)
    return Comparison([found[key] for key in sorted(found)], unknown)


def _figures_at(target: Target, checker: Checker) -> Sequence[Number]:
    try:
        return checker.today.catalogue.read(target).values
    except Problem:
        return []


def _only_in(figures: Sequence[Number], others: Sequence[Number]) -> Several | None:
    return Several(figure for figure in figures if figure not in others) or None
