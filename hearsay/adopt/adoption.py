"""Adopt pages: match their figures, write the citations into a draft, and keep only what the checker then accepts."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from hearsay.adopt.derivations import Derivation
from hearsay.adopt.grid import Grid
from hearsay.adopt.markup import replacements
from hearsay.adopt.matches import Matches
from hearsay.adopt.outputs import Outputs
from hearsay.adopt.prose_match import match_prose
from hearsay.adopt.table_match import match_table
from hearsay.check.checker import Checker
from hearsay.check.results import Citation, PageResult
from hearsay.check.tables.comments import find_comments
from hearsay.core.findings import Finding
from hearsay.edits.writing import Draft
from hearsay.markdown.page import Page
from hearsay.markdown.stated import Spans, stated_figures
from hearsay.project.project import Project, is_markdown
from hearsay.sources.facts import Fact

_LARGEST_POWER = 100  # of ten, so that every figure fits a float

Progress = Callable[[Sequence[str], str], Iterable[str]]


class Proposal(NamedTuple):
    """For one page. The matches are of figures that had no citation."""

    before: PageResult
    matches: Matches
    grids: list[Grid]  # the tables that have no comment yet
    cited: Spans
    uncited: int


class Adoption:
    def __init__(self, project: Project, paths: Sequence[str], progress: Progress) -> None:
        self.project = project
        self.draft = Draft(project.tree)
        self.checker = Checker(project, self.draft)
        self.proposals: dict[str, Proposal] = {}
        self.unread_pages: list[Finding] = []
        self._outputs: dict[str, Outputs] = {}
        self._cited_by_line = self._pages_cited_by_line(paths, progress)
        for path in progress([path for path in paths if is_markdown(path)], "Matching"):
            report = self.checker.check([path])
            if report.results:
                self.proposals[path] = self._propose(report.results[0])
            else:
                self.unread_pages += report.findings
        self._write(progress)

    @property
    def unread_sources(self) -> list[str]:
        return sorted({reason for outputs in self._outputs.values() for reason in outputs.unread.values()})

    def _pages_cited_by_line(self, paths: Sequence[str], progress: Progress) -> set[str]:
        """A comment in one of these would move the lines that some page cites."""
        every = sorted({*paths, *self.project.pages_at([])})
        results = self.checker.check(progress(every, "Checking")).results
        targets = [link.target for result in results for link in result.links]
        targets += [own.target for result in results for each in result.citations for own in each.outcome.readings]
        return {target.path for target in targets if target.kind == "lines"}

    def _propose(self, result: PageResult) -> Proposal:
        page, matches = result.page, Matches({}, {}, {})
        cited = Spans((citation.claim.start, citation.claim.end) for citation in result.citations)
        stated = stated_figures(page)
        uncited = [each for each in stated if each.needs_source and each.start not in cited]
        if not uncited:
            return Proposal(result, matches, [], cited, 0)
        if result.commit not in self._outputs:
            self._outputs[result.commit] = Outputs(self.project, self.checker.catalogue_of(result))
        outputs = self._outputs[result.commit]
        scope = outputs.scope(result)
        # Cited figures are matched too: they vouch for their neighbours, and a second run then decides as the first.
        stated = [each for each in stated if abs(each.figure.exponent) < _LARGEST_POWER]
        grids = [Grid(page, table, stated) for table in page.prose.tables if table.rows]
        for grid in grids:
            match_table(grid, scope, matches)
        in_grids = Spans(
            [(entry.spot.start, entry.spot.end) for grid in grids for entry in grid.entries]
            + [(row[at].start, row[at].end) for grid in grids for row in grid.table.rows for at in grid.label_columns]
        )
        prose = [each._replace(kind="text") if each.start in cited else each for each in stated]
        files_named_in = cache(lambda text: set(outputs.named_in(text, page.folder)))
        match_prose(page, [each for each in prose if each.start not in in_grids], scope, matches, files_named_in)
        is_open = {each.start for each in uncited if each.kind == "text"}
        for found in matches:
            for start in found.keys() - is_open:
                del found[start]
        return Proposal(result, matches, _without_comment(page, grids), cited, len(uncited))

    def _write(self, progress: Progress) -> None:
        """A page that fails the check is tried with links alone, and then without each link that is at fault."""
        failed = self._try([path for path, own in self.proposals.items() if own.matches.bound], progress)
        for path in failed:
            self.proposals[path].grids.clear()
        for path in self._try(failed, progress):
            bound = self.proposals[path].matches.bound
            sound = self._sound_part(path, sorted(bound))
            for start in bound.keys() - set(sound):
                del bound[start]
            if not bound or self._try([path]):
                bound.clear()
                self.draft.edited.pop(path, None)

    def _sound_part(self, path: str, starts: list[int]) -> list[int]:
        whole = self.proposals[path]
        bound = {start: whole.matches.bound[start] for start in starts}
        self.proposals[path] = whole._replace(matches=whole.matches._replace(bound=bound))
        has_failed = self._try([path])
        self.proposals[path] = whole
        if not has_failed or len(starts) == 1:
            return [] if has_failed else starts
        middle = len(starts) // 2
        return self._sound_part(path, starts[:middle]) + self._sound_part(path, starts[middle:])

    def _try(self, paths: list[str], progress: Progress = lambda paths, _: paths) -> list[str]:
        """Put the pages' proposals into the draft, and return the pages that do not come out as meant."""
        for path in paths:
            before, matches, grids, cited, _ = self.proposals[path]
            self.draft.edited.pop(path, None)
            keeps_lines = path in self._cited_by_line
            self.draft.replace(path, replacements(before.page, matches.bound, grids, cited, keeps_lines=keeps_lines))
        self.checker.forget(paths)
        results = {result.page.path: result for result in self.checker.check(progress(paths, "Verifying")).results}
        return [path for path in paths if path not in results or not _is_sound(self.proposals[path], results[path])]


def _without_comment(page: Page, grids: list[Grid]) -> list[Grid]:
    tables = page.prose.tables
    taken = {next((own.start for own in tables if own.start >= comment.end), None) for comment in find_comments(page)}
    return [grid for grid in grids if grid.table.start not in taken]


def _is_sound(proposal: Proposal, after: PageResult) -> bool:
    """The reader sees what they saw, nothing new is found, and each new citation reads what it was meant to."""
    before = proposal.before
    if before.page.prose.text.split() != after.page.prose.text.split():
        return False
    if Counter(finding.code for finding in after.findings) - Counter(finding.code for finding in before.findings):
        return False
    meant = Counter(map(_targets_read, before.citations))
    meant.update(frozenset(_targets(derivation)) for _, derivation in proposal.matches.bound.values())
    return meant == Counter(map(_targets_read, after.citations))


def _targets_read(citation: Citation) -> frozenset[str]:
    return frozenset(str(reading.target) for reading in citation.outcome.readings)


def _targets(derivation: Derivation) -> Iterator[str]:
    facts: list[Fact] = [derivation.fact, *filter(None, [derivation.saved_spread])]
    for fact in facts:
        if fact.is_listed:
            facts += fact.members
        else:
            yield str(fact.target)
