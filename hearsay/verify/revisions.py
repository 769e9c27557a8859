"""The cited values that differ between a revision and the working tree."""

from typing import NamedTuple

from hearsay.findings import UsageError
from hearsay.formulas.values import shown
from hearsay.project.project import Project
from hearsay.project.trees import CommitTree
from hearsay.verify.checker import Checker
from hearsay.verify.judge import judge
from hearsay.verify.results import Citation


class Difference(NamedTuple):
    binding: str
    old: object  # None where the binding gave no value
    new: object
    citations: list[Citation]


def differences(project: Project, revision: str, paths: list[str]) -> list[Difference]:
    """Today's citations, computed again with that revision's files, settings and lock. Dated pages cannot differ."""
    commit = project.git.commit(revision)
    if commit is None:
        raise UsageError(f"there is no commit `{revision}`\n  help: {project.git.why_no_commit()}")
    tree = CommitTree(project.tree, commit)
    then = Checker(project.as_it_was(tree), tree).today
    found: dict[tuple[str, str, str], Difference] = {}
    for result in Checker(project).check(paths).results:
        for citation in [] if result.commit else result.citations:
            old, new = judge(citation.claim, then).outcome.value, citation.outcome.value
            if shown(old, most=1_000) != shown(new, most=1_000):
                binding = str(citation.claim.binding)
                found.setdefault((binding, repr(old), repr(new)), Difference(binding, old, new, [])).citations.append(
                    citation
                )
    return [found[key] for key in sorted(found)]
