"""Where a cited line of a tracked file stands today, by git's history."""

import re
from collections.abc import Sequence
from functools import cache

from hearsay.core.figures import Number, find_figures
from hearsay.core.findings import Problem
from hearsay.core.lines import Lines
from hearsay.project.commit_tree import CommitTree
from hearsay.project.project import Project
from hearsay.sources.catalogue import Catalogue
from hearsay.sources.targets import Target

_MOST_VERSIONS = 30
_HUNK = re.compile(rb"^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@", re.MULTILINE)


class LineHistory:
    def __init__(self, project: Project) -> None:
        self._today = Catalogue(project.tree, project.settings.lang)
        self._at = cache(lambda commit: Catalogue(CommitTree(project.tree, commit), project.settings.lang))
        self._git = cache(lambda *arguments: project.git.run("--literal-pathspecs", *arguments) or b"")

    def moved(self, target: Target, figures: Sequence[Number]) -> tuple[int, int] | None:
        """Today's first and last line of a target, from the newest commit in which the figures stood there."""
        for commit in self._git("rev-list", f"-{_MOST_VERSIONS}", "HEAD", "--", target.path).decode().split():
            then = self._at(commit)
            if holds(then, target, figures):
                old, new = (_texts(each.lines(target.path)) for each in (then, self._today))
                options = "-U0", "--inter-hunk-context=0", "--text", "--no-color", "--no-ext-diff", "--no-textconv"
                diff = self._git("diff", *options, commit, "--", target.path)
                first, last = (_line_today(line, old, new, diff, figures) for line in target.line_range)
                return (first, last) if first and last and last - first == len(range(*target.line_range)) else None
        return None


def holds(sources: Catalogue, target: Target, figures: Sequence[Number]) -> bool:
    try:
        return set(figures) <= set(sources.read(target).values)
    except Problem:
        return False


def _texts(lines: Lines) -> list[str]:
    return [lines.text[slice(*lines.span(line, line))].rstrip() for line in range(1, lines.count + 1)]


def _line_today(line: int, old: list[str], new: list[str], diff: bytes, figures: Sequence[Number]) -> int | None:
    text = old[line - 1]
    found = _kept_line(line, diff)
    if found is None and old.count(text) == new.count(text) == 1:
        found = new.index(text) + 1  # taken out in one place, and put in at another
    if found is None or new[found - 1 : found] != [text] or _headings(old, line) != _headings(new, found):
        return None
    # Where the same words still stand at the anchor, the value has changed, and an equal line elsewhere is chance.
    is_edited_in_place = line <= len(new) and _has_same_words(text, new[line - 1], figures)
    return None if is_edited_in_place else found


def _has_same_words(old: str, new: str, cited: Sequence[Number]) -> bool:
    """Whether a line differs from an old one in the cited figures at most."""
    were, are = find_figures(old, "."), find_figures(new, ".")
    if len(were) != len(are) or not any(figure.number in cited for figure in were):
        return False
    for was, now in reversed(list(zip(were, are, strict=True))):
        if was.number in cited:
            old, new = old[: was.start] + old[was.end :], new[: now.start] + new[now.end :]
    return old == new


def _kept_line(line: int, diff: bytes) -> int | None:
    """The new number of a line that a diff without context leaves as it is."""
    shift = 0
    for hunk in _HUNK.finditer(diff):
        start, removed, added = (int(number or 1) for number in hunk.groups())
        if start <= line < start + removed:
            return None
        if start < line:
            shift += added - removed
    return line + shift


def _headings(texts: list[str], line: int) -> list[str]:
    """What a line stands under: the less indented lines above it, and the `[section]`."""
    headings: list[str] = []
    depth = _indent(texts[line - 1])
    for text in reversed(texts[: line - 1]):
        if re.fullmatch(r"\[.*\]", text):
            return [*headings, text]
        if text and _indent(text) < depth and not text.lstrip().startswith("#"):
            headings.append(text)
            depth = _indent(text)
    return headings


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())
