"""The Markdown for a page's matches: a comment above each table that fits one, and links for the rest."""

import re
from collections.abc import Collection
from urllib.parse import quote

from hearsay.adopt.derivations import Derivation
from hearsay.adopt.grid import Grid
from hearsay.adopt.spots import Spot
from hearsay.adopt.table_comment import table_comment
from hearsay.edits.writing import Replacement
from hearsay.markdown.page import Page
from hearsay.markdown.stated import Spans

_LONGEST_INLINE = 48
_LONGEST_REFERENCE = 32


def replacements(
    page: Page, bound: dict[int, tuple[Spot, Derivation]], grids: Collection[Grid], cited: Spans, *, keeps_lines: bool
) -> list[Replacement]:
    """`grids` are the tables that may get a comment. `keeps_lines` forbids anything that would move a line."""
    newline = "\r\n" if "\r\n" in page.text else "\n"
    edits, as_links = [], dict(bound)
    for grid in [] if keeps_lines else grids:
        starts = {(entry.row, entry.column): entry.spot.start for entry in grid.entries}
        partial = {(entry.row, entry.column) for entry in grid.entries if not entry.is_whole}
        cells = {at: bound[start][1] for at, start in starts.items() if start in bound and at not in partial}
        linked = {at for at, start in starts.items() if start in cited or (start in bound and at in partial)}
        if len(cells) > 1 and (comment := table_comment(page, grid, cells, linked)):
            start = grid.table.start
            indent = re.sub(r"[^>\s]", " ", page.text[page.text.rfind("\n", 0, start) + 1 : start])
            edits.append(Replacement(start, start, "".join(line + newline + indent for line in comment.lines)))
            for at in comment.covered:
                del as_links[starts[at]]
    references = _References(page)
    for _, (spot, derivation) in sorted(as_links.items()):
        target, formula = derivation.binding(page.folder)
        destination = re.sub(r"[\s()\[\]]", lambda mark: quote(mark[0]), target) or "#"
        destination += f' "= {formula}"' if formula else ""
        is_long = len(destination) > _LONGEST_INLINE
        tail = f"[{references.label(destination, derivation)}]" if is_long else f"({destination})"
        edits.append(Replacement(spot.start, spot.end, f"[{page.text[spot.start : spot.end]}]{tail}"))
    if references.labels:
        ending = "" if page.text.endswith(newline * 2) else newline * (1 if page.text.endswith(newline) else 2)
        definitions = "".join(f"[{own}]: {destination}{newline}" for destination, own in references.labels.items())
        edits.append(Replacement(len(page.text), len(page.text), ending + definitions))
    return edits


class _References:
    def __init__(self, page: Page) -> None:
        self.labels: dict[str, str] = {}  # by destination
        # Any text in brackets would turn into a link if it became a label.
        self._taken = {text.strip().lower() for text in re.findall(r"\[([^\[\]]+)\]", page.text)}

    def label(self, destination: str, derivation: Derivation) -> str:
        if destination not in self.labels:
            fact = derivation.fact
            said = [fact.steps[0].said.rpartition("/")[2], *(step.said for step in fact.steps[1:])][-2:]
            words = dict.fromkeys(re.findall(r"[a-z0-9]+", " ".join([fact.reduce, *said]).lower()))
            stem = "-".join(words)[-_LONGEST_REFERENCE:].strip("-") or "source"
            label, count = stem, 1
            while label in self._taken:
                count += 1
                label = f"{stem}-{count}"
            self._taken.add(label)
            self.labels[destination] = label
        return self.labels[destination]
