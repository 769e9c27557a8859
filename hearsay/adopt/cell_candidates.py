"""The facts that a cell may stand for, each with the patterns that it would share with its column and its row."""

import re
from collections.abc import Hashable, Iterable, Iterator
from operator import ge
from typing import NamedTuple

from hearsay.adopt.derivations import Derivation, confirmed
from hearsay.adopt.evidence import Context, Standing, names, share_named
from hearsay.adopt.facts import exact_names
from hearsay.adopt.grid import Entry, Grid
from hearsay.adopt.names import Name, name_of, overlap
from hearsay.adopt.scope import Scope
from hearsay.sources.facts import Fact, Step

DOWN, ACROSS = 0, 1  # along a column the row labels vary, and along a row the headers

_TIMESTAMP = re.compile(r"20\d\d-?\d\d-?\d\d[\dT_:.-]*")

Line = tuple[int, int, int]  # a direction, the column or row, and which part of a column


class Pattern(NamedTuple):
    """A fact's steps, with those left open that the labels along one line name."""

    line: Line
    free: tuple[int, ...]
    shape: Hashable


class Candidate(NamedTuple):
    derivation: Derivation
    standing: Standing
    named: tuple[float, float]  # how much of the row's labels, and of the header, the fact repeats
    patterns: tuple[Pattern, Pattern]  # down and across


class Cell:
    def __init__(self, grid: Grid, entry: Entry, scope: Scope) -> None:
        self.spot = entry.spot
        self.units = grid.units(entry)
        self.context = Context(grid.words(entry), scope)
        self.row_names, self.header = grid.row_names[entry.row], entry.header
        self.lines = (DOWN, entry.column, entry.part), (ACROSS, entry.row, 0)
        self._linked = scope.records_named(grid.linked_files[entry.row])
        self.labels = self.row_names, [self.header]  # what sets it apart within each line

    def candidates(self, derivations: Iterable[Derivation]) -> Iterator[Candidate]:
        """Of these, the ones that a label names and that no label speaks against."""
        for derivation in self._less_other_rows(list(derivations)):
            fact = derivation.fact
            named = max(share_named(name, fact) for name in self.row_names), share_named(self.header, fact)
            if is_linked := any(step.key in self._linked for step in fact.steps):
                named = 1.0, named[ACROSS]
            if not any(named) or self.context.contradicts(fact) or not (is_linked or self._may_be_own(fact)):
                continue
            standing = self.context.standing(fact, self._linked)
            if not self._refutes(standing, is_header_unsaid=not named[ACROSS]):
                patterns = self._pattern(DOWN, derivation, standing), self._pattern(ACROSS, derivation, standing)
                yield Candidate(derivation, standing, named, patterns)

    def confirmed(self, candidates: Iterable[Candidate]) -> list[Candidate]:
        """Those that the checker would read so. It searches a whole log for each, so this comes last."""
        found = ((each, confirmed(each.derivation, self.context.scope)) for each in candidates)
        return [each._replace(derivation=own) for each, own in found if own]

    def is_sure_of(self, candidate: Candidate, digits: int) -> bool:
        """Without help from other cells: the fewer facts the labels leave open, the fewer digits it takes."""
        choices, (by_row, by_column) = candidate.standing.choices, candidate.named
        if candidate.standing.is_arbitrary:
            return False
        if by_row < 0.5 or (self.header.words and not by_column):
            return choices == 1 and digits > 3 and max(candidate.named) == 1
        if choices == 1:
            return digits > 2 or (by_row == 1 and (digits > 1 or by_column == 1))
        return (choices <= 3 and digits > 2) or (choices <= 30 and digits > 4)

    def _less_other_rows(self, derivations: list[Derivation]) -> list[Derivation]:
        """A quick first cut: where the row's label is a step's very name, that step's siblings are out."""
        exact = {
            (each.fact.steps[:index], step)
            for each in derivations
            for index, step in enumerate(each.fact.steps)
            if index and name_of(step.said).whole == self.row_names[0].whole and "=" in step.text
        }
        if len(exact) != 1:
            return derivations
        ((above, step),) = exact
        return [each for each in derivations if each.fact.steps[: len(above)] != above or step in each.fact.steps]

    def _may_be_own(self, fact: Fact) -> bool:
        """Not where the row links to another record, or names one better that is in another file of this layout."""
        for index, step in enumerate(fact.steps):
            if "=" not in step.key or step.role or not index:
                continue
            if any(key.partition("=")[0] == step.key.partition("=")[0] for key in self._linked):
                return False
            is_exact = any(name.whole in exact_names(step) for name in self.row_names)
            if not is_exact and self._has_better_rival(step, self.context.scope.rivals_anywhere(fact, index)):
                return False
        return True

    def _has_better_rival(self, step: Step, rivals: list[Step]) -> bool:
        """One that no label of the row fits worse, and that one fits better or that lacks only unsaid words."""
        labels = [name for name in self.row_names if name.letters]
        own = [_closeness(name, step) for name in labels]
        for rival in rivals:
            other = [_closeness(name, rival) for name in labels]
            if any(map(any, other)) and all(map(ge, other, own)):
                extra = name_of(step.said).letters - name_of(rival.said).letters
                is_plainer = (
                    name_of(rival.said).letters < name_of(step.said).letters and extra <= self.context.fit(step).unsaid
                )
                if other != own or is_plainer:
                    return True
        return False

    def _refutes(self, standing: Standing, *, is_header_unsaid: bool) -> bool:
        """Values may overrule a header that names both in part. They overrule no row label, and no full name."""
        return any(
            any(_names_better(name, rival, step) for name in self.row_names)
            or overlap(self.header, name_of(step.said))[0]
            < overlap(self.header, name_of(rival.said))[0]
            == self.header.words
            or (is_header_unsaid and bool(self.header.letters) and self.header.letters <= name_of(rival.said).letters)
            for step, rival in standing.preferred
        )

    def _pattern(self, direction: int, derivation: Derivation, standing: Standing) -> Pattern:
        steps, labels = derivation.fact.steps, self.labels[direction]
        linked = self._linked if direction == DOWN else ()
        free = tuple(
            index
            for index in standing.contested
            if steps[index].key in linked or any(names(name, steps[index]) for name in labels)
        )
        keys: list[Hashable] = ["" if index in free else step.key for index, step in enumerate(steps)]
        if 0 in free:  # of a path, only the named parts are open: `old/wavlm.json` does not follow `new/xlsr.json`
            parts = _TIMESTAMP.sub("", steps[0].text).split("/")
            named = [any(overlap(name, name_of(part))[0] for name in labels) for part in parts]
            keys[0] = tuple("" if own or not any(named) else part for part, own in zip(parts, named, strict=True))
        return Pattern(self.lines[direction], free, (*keys, derivation.scale, derivation.spread))


def _closeness(label: Name, step: Step) -> tuple[int, int]:
    """How many of a label's words a step has, and how many of those unabbreviated."""
    named = overlap(label, name_of(step.said))[0]
    return len(named), len(named & name_of(step.said).words)


def _names_better(label: Name, rival: Step, step: Step) -> bool:
    own, other = (
        (label.whole in exact_names(each), len(overlap(label, name_of(each.said))[0])) for each in (step, rival)
    )
    if rival.role == "summary" and not other[0]:
        return False
    if not (label.letters or other[0] or rival.role) and name_of(rival.said).letters - name_of(step.said).letters:
        return False  # epoch 1 does not speak for `f1`
    return other > own or (other == own and other[1] > 0 and name_of(rival.said).words < name_of(step.said).words)
