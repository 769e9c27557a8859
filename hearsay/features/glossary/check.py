"""Check the glossary's files: their entries, clashes between terms, and the citations in definitions."""

from collections.abc import Callable
from typing import NamedTuple

from hearsay.check.results import PageResult
from hearsay.core.findings import Finding, Place, Problem
from hearsay.features.glossary.entries import GlossaryEntry, clashes, read_glossary
from hearsay.markdown.page import Page
from hearsay.project.trees import Tree


class CheckedGlossary(NamedTuple):
    entries: list[tuple[GlossaryEntry, PageResult]]  # each with the result of its definition
    findings: list[Finding]  # apart from those of the definitions


def check_glossary(paths: list[str], tree: Tree, lang: str, check: Callable[[Page], PageResult]) -> CheckedGlossary:
    entries: list[GlossaryEntry] = []
    findings: list[Finding] = []
    for path in paths:
        try:
            own, problems = read_glossary(path, tree.read(path), lang)
        except Problem as problem:
            own, problems = [], [problem]
        entries += own
        findings += [each.finding(each.place or Place(path)) for each in problems]
    findings += [clash.finding(clash.place or Place(paths[0])) for clash in clashes(entries)]
    return CheckedGlossary([(entry, check(entry.definition)) for entry in entries], findings)
