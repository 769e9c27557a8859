"""What the pages say now that they did not say at a revision."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from hearsay.check.changes.change import Change, Kind, difference
from hearsay.check.changes.layout import PageLayout
from hearsay.check.changes.pairing import paired_citations, paired_tables
from hearsay.check.changes.tables import TableVersions, bold_rules, unwritten_line
from hearsay.check.checker import Checker
from hearsay.check.drift import undated_name
from hearsay.check.halves import batches, in_halves
from hearsay.check.judge import judge
from hearsay.check.lock.file import LOCK
from hearsay.check.results import Citation, Claim, PageResult
from hearsay.check.rules.coverage import coverage_of
from hearsay.check.values.evaluator import Evaluator
from hearsay.check.values.scope import page_values
from hearsay.check.wording import counted
from hearsay.core.fields import Field
from hearsay.core.figures import Number
from hearsay.core.findings import Problem, UsageError
from hearsay.core.restate import requoted_text
from hearsay.formulas.values import Several, shown
from hearsay.markdown.page import Page, Passage, page_text
from hearsay.project.commit_tree import CommitTree
from hearsay.project.project import Project, is_markdown
from hearsay.project.unchanged import unchanged_paths
from hearsay.sources.targets import Target

_PAGES_AT_ONCE, _MOST_LISTED = 25, 8


class Comparison(NamedTuple):
    changes: list[Change]  # by page, and in each page by kind
    unknown: int  # citations of git-ignored files that the revision's lock has no value for


def compare(project: Project, revision: str, paths: list[str]) -> Comparison:
    """Today's pages against that revision's pages, files, settings and lock."""
    commit = project.git.commit(revision)
    if commit is None:
        raise UsageError(f"there is no commit `{revision}`\n  help: {project.git.why_no_commit()}")
    halves = in_halves(partial(_compared, project, commit), paths)
    changes = [change for half in halves for change in half.changes]
    changes.sort(key=lambda change: (change.place.path, change.kind, change.place.line))
    return Comparison(changes, sum(half.unknown for half in halves))


def _compared(project: Project, commit: str, paths: Iterable[str]) -> Comparison:
    tree, now = CommitTree(project.tree, commit), Checker(project)
    checked = []
    for batch in batches(paths, _PAGES_AT_ONCE):
        now.read_ahead(filter(is_markdown, batch))
        checked += [now.memo.once(("with inputs", path), partial(_with_inputs, now, path)) for path in batch]
    settings = {project.path_from_root(file) for file in project.host.files}
    has_lock = project.tree.exists(LOCK) or tree.exists(LOCK)
    same = unchanged_paths(project.tree, commit, now.paths_used() | settings, has_lock=has_lock)
    touched = [(results, inputs) for results, inputs in checked if not (settings <= same and inputs <= same)]
    if not touched:
        return Comparison([], 0)
    tree.preload({path for _, inputs in touched for path in inputs})
    then = Checker(project.as_it_was(tree), tree)
    if not has_lock:
        then.today.lock = None  # reading is twice as quick without one
    versions = _Versions(then, now, tree, same)
    changes = [change for results, _ in touched for result in results for change in versions.changes(result)]
    return Comparison(changes, versions.unknown)


def _with_inputs(checker: Checker, path: str) -> tuple[list[PageResult], set[str]]:
    return checker.check([path]).results, checker.memo.trace.paths


class _Versions:
    def __init__(self, then: Checker, now: Checker, tree: CommitTree, unchanged: set[str]) -> None:
        self.then, self.now, self.tree = then, now, tree
        self.unchanged = unchanged
        self.unknown = 0

    def changes(self, result: PageResult) -> Iterator[Change]:
        earlier = self._earlier(result)
        page = earlier.page if earlier else result.page
        if result.commit and page.as_of == result.page.as_of and not any(map(undated_name, result.citations)):
            return
        evaluator = self.then.evaluator_for(page, self.then.today)
        new = PageLayout(result.page, [*map(_through_quote, result.citations)])
        if earlier:
            old = PageLayout(page, [*map(_through_quote, earlier.citations)])
            pairs = paired_citations(old, new)
        else:
            old = PageLayout(page, [judge(citation.claim, evaluator) for citation in result.citations])
            pairs = {index: index for index in range(len(new.citations))}
        covered: set[int] = set()
        bold = bold_rules(new)
        for table, earlier_table in paired_tables(old, new, pairs).items():
            both = TableVersions(old, earlier_table, new, table, pairs)
            yield from both.changed_lines(0)
            yield from both.changed_lines(1)
            yield from both.changed_winners(bold.get(table.table.start, {}), result.gaps)
            covered |= both.covered
        if earlier and len(pairs) < len(old.citations):
            yield from _lost_citations(earlier, result, len(old.citations) - len(pairs))
        yield from (unwritten_line(gap, new) for gap in result.gaps)
        for index, citation in enumerate(new.citations):
            if index in covered:
                continue
            if index in pairs:
                before = old.citations[pairs[index]]
            else:
                before = judge(_with_names_of(page, citation.claim), evaluator)
            if found := self._difference(before, citation, evaluator):
                yield Change(found[0], citation.claim.place, new.subject(index), found[1])

    def _earlier(self, result: PageResult) -> PageResult | None:
        """The page at the revision, where it was there, unless it is enough to judge today's claims again."""
        page, has_quotes = result.page, any(citation.quotes for citation in result.citations)
        if (has_quotes or page.path not in self.unchanged) and not isinstance(page, Passage):
            with suppress(Problem):
                if has_quotes or page_text(page.path, self.tree.read(page.path)) != page.text:
                    return next(iter(self.then.check([page.path]).results), None)
        return None

    def _difference(self, old: Citation, new: Citation, evaluator: Evaluator) -> tuple[Kind, str] | None:
        if _is_lost_quote(old) != _is_lost_quote(new) and (target := new.claim.binding.target) and target.is_weak:
            # A quote has no value in the version where it fails, so the figures that only that version has are shown.
            were, are = _figures_at(target, evaluator), _figures_at(target, self.now.today)
            old, new = (_requoted(old, were, are), new) if _is_lost_quote(old) else (old, _requoted(new, are, were))
        found = difference(old, new)
        if found and found[0] == Kind.UNSEEN and bool(old.quotes) != bool(new.quotes):
            return None  # one value is the quoted figure, and the other is the data behind it
        if not found and not old.outcome.is_locked:
            sources = {reading.target.path for reading in old.outcome.readings} - self.unchanged
            self.unknown += any(map(self.tree.is_ignored, sources.difference(self.now.project.settings.functions)))
        return found


def _lost_citations(earlier: PageResult, result: PageResult, gone: int) -> Iterator[Change]:
    """Figures that lose their citation are no longer compared, and could say anything. Deleted ones are no news."""
    were, are = (coverage_of(each).uncited for each in (earlier, result))
    added = Counter(stated.text for stated in are) - Counter(stated.text for stated in were)
    if new := [stated for stated in are if stated.text in added]:
        account = (
            f"{counted(gone, 'citation')} gone, and now uncited: {', '.join(each.text for each in new[:_MOST_LISTED])}"
        )
        yield Change(Kind.LOST, result.page.place(new[0].start), "no longer checked", account)


def _with_names_of(page: Page, claim: Claim) -> Claim:
    """The claim with the names of an earlier page's front matter, where that has them."""
    binding = claim.binding
    if not binding.values:
        return claim
    names = page_values(binding) | page_values(binding._replace(values=page.meta.get("values")))
    return claim._replace(binding=binding._replace(values=Field(names, binding.values.place, "bad-page")))


def _through_quote(citation: Citation) -> Citation:
    """A quote of a figure that has drifted will follow it, once `fix` has run."""
    quoted = citation.quotes[0] if len(citation.quotes) == 1 else None
    if quoted and quoted.actual and quoted.claim.text == citation.claim.text and not citation.claim.binding.formula:
        return citation._replace(actual=quoted.actual, outcome=citation.outcome._replace(value=quoted.outcome.value))
    return citation


def _is_lost_quote(citation: Citation) -> bool:
    return citation.outcome.value is None and not citation.claim.binding.formula


def _figures_at(target: Target, evaluator: Evaluator) -> Sequence[Number]:
    try:
        return evaluator.catalogue.read(target).values
    except Problem:
        return []


def _requoted(quote: Citation, figures: Sequence[Number], others: Sequence[Number]) -> Citation:
    claim, known = quote.claim, set(others)
    if not (own := [figure for figure in figures if figure not in known]):
        return quote
    fits = len(own) == len(claim.figures)
    actual = requoted_text(claim.text, claim.figures, own, claim.page.decimal_mark) if fits else shown(Several(own))
    return quote._replace(outcome=quote.outcome._replace(value=Several(own)), actual=actual)
