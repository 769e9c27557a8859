"""The entries that a lock may gain. Only citations and fences that pass get any, as only their values are shown."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from hearsay.check.checker import Checker
from hearsay.check.judge import judge
from hearsay.check.lock.file import Entry, Key
from hearsay.check.lock.stand_in import QUOTES, quoted_figures
from hearsay.check.page_check import PageChecker
from hearsay.check.results import Block, Citation, PageResult, Report
from hearsay.check.values.evaluator import Evaluator
from hearsay.check.values.traces import Trace
from hearsay.features.fences.context import FenceContext
from hearsay.features.registry import FENCE_KINDS
from hearsay.project.settings import covers


def sound_entries(checker: Checker, report: Report) -> dict[Key, Entry]:
    """Each citation is judged again, from the checker's memory, to see which entries it takes."""
    entries: dict[Key, Entry] = {}
    for entry in _Gatherer(checker).entries(report):
        earlier = entries.setdefault(entry.key, entry)
        if entry.key.view == QUOTES:
            figures = sorted(quoted_figures(earlier.value, earlier.forms) | quoted_figures(entry.value, entry.forms))
            forms = [form for _, form in figures] if earlier.forms or entry.forms else []
            entries[entry.key] = earlier._replace(value=[number for number, _ in figures], forms=forms)
    return entries


class _Gatherer:
    def __init__(self, checker: Checker) -> None:
        self._checker = checker
        self._evaluator_for = checker.evaluator_for
        self._check = cache(PageChecker(checker.project, self._evaluator_for, for_site=False).check)
        self._seen: set[tuple[Evaluator, object, int]] = set()

    def entries(self, report: Report) -> Iterator[Entry]:
        project = self._checker.project
        for result in report.results:
            if project.tree.is_ignored(result.page.path) and not covers(project.settings.library, result.page.path):
                continue  # a private page, which no clone has
            evaluator = self._evaluator_for(result.page, self._checker.today)
            for citation in result.citations:
                yield from self._of_citation(citation, evaluator)
            for block in result.blocks:
                yield from self._of_block(block, result, evaluator)

    def _of_citation(self, citation: Citation, evaluator: Evaluator) -> Iterator[Entry]:
        """A citation's entries, and those of the citations that it quotes: a clone needs both to check it."""
        identity = evaluator, citation.claim.page, citation.claim.start
        if citation.finding or identity in self._seen:
            return
        self._seen.add(identity)
        yield from self._taken_by(partial(judge, citation.claim, evaluator))
        for reading in citation.outcome.readings:
            if reading.offsets and not evaluator.catalogue.tree.is_ignored(reading.target.path):
                page = evaluator.catalogue.page(reading.target.path)
                for other in self._check(page, evaluator).citations:
                    if any(other.claim.start <= offset < other.claim.end for offset in reading.offsets):
                        yield from self._of_citation(other, self._evaluator_for(page, evaluator))

    def _of_block(self, block: Block[object], result: PageResult, evaluator: Evaluator) -> list[Entry]:
        if block.content is None:
            return []
        context = FenceContext(result.page, block.fence, evaluator, lambda citation: citation)
        entries = self._taken_by(partial(FENCE_KINDS[block.fence.language].check, block.fence, context))
        # A diagram's checks are among the page's citations, where each stands or falls alone.
        return [] if context.citations or any(each.severity == "error" for each in context.findings) else entries

    def _taken_by(self, check: Callable[[], object]) -> list[Entry]:
        trace = self._checker.memo.trace = Trace()
        check()
        return trace.entries
