"""Write drifted figures, placeholders and missing rows. An edit that is not certain is left to the author."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from hearsay.check.checker import Checker
from hearsay.check.drift import undated_name, why_not_fixable
from hearsay.check.links import repeats_anchor
from hearsay.check.lock.file import LOCK
from hearsay.check.results import Citation, Claim, Report
from hearsay.check.surroundings import possible_bound
from hearsay.check.unfilled import unit_doubt
from hearsay.core import limits
from hearsay.core.figures import Figure, Number, find_figures
from hearsay.core.findings import Place
from hearsay.core.restate import requoted_text, reread
from hearsay.edits.anchors import anchor_edits
from hearsay.edits.figure_edits import figure_edits, figure_offset, padding_edits
from hearsay.edits.line_history import LineHistory
from hearsay.edits.placeholder_edits import placeholder_edits
from hearsay.edits.table_edits import gap_edits, unsettled_cells
from hearsay.edits.writing import Draft, Replacement
from hearsay.markdown.page import Page
from hearsay.project.project import Project
from hearsay.sources.catalogue import Catalogue


class Correction(NamedTuple):
    place: Place
    old: str
    new: str
    note: str = ""


class Rewrite(NamedTuple):
    claim: Claim
    text: str


class Proposal(NamedTuple):
    page: Page
    change: Correction | None  # None for a cell of a new row or column, which has its own
    edits: list[Replacement]


def fix(project: Project, paths: list[str]) -> tuple[Draft, list[Correction], Checker]:
    """The pages as they should be, and a checker of them.

    It takes several rounds, as fixing a figure makes the quotes of it drift.
    """
    draft = Draft(project.tree)
    # Values come from the files, not from a stale lock, so that a fixed figure passes and its quotes can be fixed too.
    checker = Checker(project, draft, is_locking=draft.exists(LOCK))
    history = LineHistory(project)
    real_paths = {path: draft.real_path(path) for path in paths}
    changes: list[Correction] = []
    authors_own = None  # the placeholders that were there before any row was added
    for _ in range(limits.NAME_NESTING):
        report = checker.check(dict.fromkeys([*paths, *real_paths.values()]))
        if authors_own is None:
            authors_own = {_identity(each.claim) for each in report.citations if each.claim.form}
        placeholders = (_filling(each, authors_own) for each in _writable(report, checker) if each.claim.form)
        figures = (
            Proposal(claim.page, Correction(claim.place, claim.text, text), figure_edits(claim, text))
            for claim, text in _with_followers(report, list(_rewrites(report, checker)), checker.today.catalogue)
        )
        anchors = (
            Proposal(page, Correction(page.place(edit.start), page.text[edit.start : edit.end], edit.text), [edit])
            for result in report.results
            for page in [result.page]
            for edit in anchor_edits(result, checker.catalogue_of(result), history)
        )
        edits: dict[Page, list[Replacement]] = {}
        # Rows come first, while the figures still show how their table is sorted. Anchors move last: until then, the
        # figure may still come back to its line.
        rounds = (
            _on_real_pages(each, real_paths)
            for each in (_additions(report, checker), chain(figures, placeholders), anchors)
        )
        for page, change, own in next(filter(None, rounds), []):
            edits.setdefault(page, []).extend(own)
            changes += [change] if change else []
        if not edits:
            break
        by_file: dict[str, list[Replacement]] = {}
        for page, own in edits.items():
            by_file.setdefault(page.path, []).extend(
                _in_file(page, edit)
                for edit in [*own, *padding_edits(page, [edit for edit in own if "|" not in edit.text])]
            )
        for path, replacements in by_file.items():
            draft.replace(path, set(replacements))  # a YAML alias gives two definitions one text
        checker.forget({*by_file, *(path for path, real in real_paths.items() if real in by_file)})
    changes.sort(key=lambda change: change.place)
    return draft, changes, Checker(project, draft) if draft.exists(LOCK) else checker


def _identity(claim: Claim) -> tuple[str, str]:
    return claim.page.path, str(claim.binding)


def _filling(citation: Citation, authors_own: set[tuple[str, str]]) -> Proposal:
    claim, note = citation.claim, unit_doubt(citation.claim, citation.outcome)
    is_own = _identity(claim) in authors_own
    change = Correction(claim.place, claim.text if is_own else "new cell", citation.actual, note)
    return Proposal(claim.page, change if is_own or note else None, placeholder_edits(citation))


def _on_real_pages(proposals: Iterable[Proposal], real_paths: dict[str, str]) -> list[Proposal]:
    """A symlink reads a page's paths from another folder, where they may name other files.

    So a page is changed only as read in its own folder. If only a link to it was asked for, both must need the change.
    """
    found = [proposal for proposal in proposals if proposal.edits]
    wanted = {(real_paths[each.page.path], *each.edits) for each in found if each.page.path in real_paths}
    reals = set(real_paths.values())
    return [each for each in found if each.page.path in reals and (each.page.path, *each.edits) in wanted]


def _additions(report: Report, checker: Checker) -> Iterator[Proposal]:
    for result in report.results:
        unsettled = unsettled_cells(result) if result.gaps else set()
        tables = {gap.table for gap in result.gaps}
        waiting = {table for table in tables if any(cell.start in unsettled for cell, _, _ in table.cells())}
        ready = [gap for gap in result.gaps if gap.table not in waiting]
        for gaps, edits in gap_edits(ready, checker.evaluator_for(result.page, checker.today)):
            labels = list(dict.fromkeys(gap.label for gap in gaps))
            change = Correction(result.page.place(edits[0].start), f"no {gaps[0].kind}", ", ".join(labels))
            yield Proposal(result.page, change, edits)


def _writable(report: Report, checker: Checker) -> Iterator[Citation]:
    """The citations whose `actual` text comes from files that can be trusted for their page."""
    for result in report.results:
        tree, unsettled = checker.catalogue_of(result).tree, unsettled_cells(result)
        for citation in result.citations:
            if citation.claim.start in unsettled:
                continue
            # The lock may be older than the figure.
            if not citation.actual or any(each.outcome.is_locked for each in (citation, *citation.quotes)):
                continue
            # A git-ignored file may have changed since a dated page's commit, so it cannot correct that page.
            if not (result.commit and any(tree.is_ignored(each.target.path) for each in citation.outcome.readings)):
                yield citation


def _rewrites(report: Report, checker: Checker) -> Iterator[Rewrite]:
    for citation in _writable(report, checker):
        rewrite = Rewrite(citation.claim, citation.actual)
        sources = checker.evaluator_for(citation.claim.page, checker.today).catalogue
        if not citation.claim.form and _is_safe(citation) and _keeps_its_form(rewrite, sources):
            yield rewrite


def _keeps_its_form(rewrite: Rewrite, sources: Catalogue) -> bool:
    """Whether the new text keeps the superscript in place, and is still read as a citation."""
    claim, text = rewrite
    if len(text) != len(claim.text) and "<sup" in claim.page.text[claim.text_start : claim.text_end].lower():
        return False
    # `[3](a.md#L3)` would be an ordinary link, and no longer checked.
    target, figures = claim.binding.target, find_figures(text, claim.page.decimal_mark)
    is_weak_link = claim.kind == "link" and _is_weak_quote(claim)
    return not (target and is_weak_link and repeats_anchor(text, figures, target, sources))


def _is_safe(citation: Citation) -> bool:
    claim, value = citation.claim, citation.outcome.value
    numbers = [number for number in (value if isinstance(value, list) else [value]) if isinstance(number, int | float)]
    new_figures = reread(citation.actual, claim.figures, claim.page.decimal_mark)
    if undated_name(citation) or len(new_figures) != len(numbers) or not all(map(Figure.holds, new_figures, numbers)):
        return False
    pairs = zip(claim.figures, numbers, strict=True)
    return not any(why_not_fixable(claim, figure, number) for figure, number in pairs if not figure.holds(number))


def _with_followers(report: Report, rewrites: list[Rewrite], sources: Catalogue) -> list[Rewrite]:
    """These rewrites, and those of the quotes of lines and sections that quote a rewritten figure."""
    citations = (citation for result in report.results if not result.commit for citation in result.citations)
    quotes = [each for each in citations if each.quotes and each.finding and each.claim.kind != "diagram"]
    quotes = [quote for quote in quotes if _is_weak_quote(quote.claim)]
    moved: dict[tuple[str, int], Number] = {}
    followers: dict[int, Rewrite] = {}
    pending = rewrites
    while pending:
        for claim, text in pending:
            for old, new in zip(claim.figures, reread(text, claim.figures, claim.page.decimal_mark), strict=True):
                moved[claim.page.path, figure_offset(claim, old)] = new.number
        pending = []
        for index, quote in enumerate(quotes):
            rewrite = _followed(quote, moved)
            if rewrite and rewrite != followers.get(index) and _keeps_its_form(rewrite, sources):
                followers[index] = rewrite
                pending.append(rewrite)
    return [*rewrites, *followers.values()]


def _is_weak_quote(claim: Claim) -> bool:
    return not claim.binding.formula and claim.binding.target is not None and claim.binding.target.is_weak


def _followed(quote: Citation, moved: dict[tuple[str, int], Number]) -> Rewrite | None:
    """The quote with the new values. A figure changes only if all that it could be quoting get the same value."""
    claim, reading = quote.claim, quote.outcome.readings[0]
    numbers = []
    for figure in claim.figures:
        standing = zip(reading.values, reading.offsets, strict=True)
        values = {moved.get((reading.target.path, at), figure.number) for old, at in standing if old == figure.number}
        numbers.append(values.pop() if len(values) == 1 else figure.number)
    if any(each != claim.figures[at].number and possible_bound(claim, at, each) for at, each in enumerate(numbers)):
        return None
    text = requoted_text(claim.text, claim.figures, numbers, claim.page.decimal_mark)
    is_faithful = [figure.number for figure in reread(text, claim.figures, claim.page.decimal_mark)] == numbers
    return Rewrite(claim, text) if is_faithful and numbers != [figure.number for figure in claim.figures] else None


def _in_file(page: Page, edit: Replacement) -> Replacement:
    start = page.file_offset(edit.start - 1) + 1 if edit.start == edit.end else page.file_offset(edit.start)
    return Replacement(start, page.file_offset(edit.end - 1) + 1, edit.text)
