"""Match a table's cells to facts. Cells vouch for each other: a line whose cells share a pattern is no chance."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from hearsay.edits.adopt.derivations import Derivation, confirmed, derivations_of, derive, significant_digits
from hearsay.edits.adopt.evidence import MARGIN, Context, Standing, names, one_of, share_named
from hearsay.edits.adopt.facts import Fact, Step
from hearsay.edits.adopt.grid import Entry, Grid
from hearsay.edits.adopt.matches import Matches
from hearsay.edits.adopt.names import Name, name_of, overlap
from hearsay.edits.adopt.scope import Scope
from hearsay.edits.adopt.summary_rows import is_summary, summary_of

DOWN, ACROSS = 0, 1  # along a column the row labels vary, and along a row the headers
_LINE_DIGITS = 6  # that the cells of a pattern must have together
_MOST_EQUAL = 300  # facts of a cell's value; past that, as for 0 or 1, only the cell's neighbours can place it

At = tuple[int, int]


class _Pattern(NamedTuple):
    """A fact's steps, with those left open that the labels along one line name."""

    line: tuple[int, int]  # the direction, and the column or row
    free: tuple[int, ...]
    shape: Hashable


class _Candidate(NamedTuple):
    derivation: Derivation
    standing: Standing
    named: tuple[float, float]  # how much of the row's labels, and of the header, the fact repeats
    patterns: tuple[_Pattern, _Pattern]


def match_table(grid: Grid, scope: Scope, matches: Matches) -> None:
    _TableMatch(grid, scope, matches).run()


class _TableMatch:
    def __init__(self, grid: Grid, scope: Scope, matches: Matches) -> None:
        self.grid, self.scope, self.matches = grid, scope, matches
        self.entries = {(entry.row, entry.column): entry for entry in grid.entries}
        self.contexts = {at: Context(grid.labels(entry), scope) for at, entry in self.entries.items()}
        self.lines: dict[tuple[int, int], list[At]] = {}
        for at in self.entries:
            if not is_summary(grid, at[0]):
                self.lines.setdefault((DOWN, at[1]), []).append(at)
            self.lines.setdefault((ACROSS, at[0]), []).append(at)
        self.support: dict[_Pattern, dict[At, Derivation]] = {}
        self.chosen: dict[At, _Candidate] = {}
        self.bound: dict[At, Derivation] = {}
        self.expected: dict[At, Derivation] = {}  # for cells that do not hold what their line leads one to expect
        self.tied: dict[At, list[Derivation]] = {}
        self._strengths: dict[_Pattern, int] = {}

    def run(self) -> None:
        candidates = {at: list(self._candidates(entry)) for at, entry in self.entries.items()}
        for at, own in candidates.items():
            for candidate in own:
                for pattern in candidate.patterns:
                    if pattern.free:
                        self.support.setdefault(pattern, {})[at] = candidate.derivation
        for at, own in candidates.items():
            self._choose(at, own)
        self._drop_shared_facts()
        self.bound = {at: candidate.derivation for at, candidate in self.chosen.items()}
        self._complete_lines()
        self._bind_summaries()
        for at, entry in self.entries.items():
            spot = entry.spot
            if at in self.bound:
                self.matches.bound[spot.start] = spot, self.bound[at]
            elif at in self.expected and self._stands_out(at):
                self.matches.drifts[spot.start] = spot, self.expected[at]
            elif at in self.tied:
                self.matches.ambiguous[spot.start] = spot, self.tied[at]

    def _labels(self, at: At) -> tuple[list[Name], list[Name]]:
        return self.grid.row_names[at[0]], [self.grid.headers[at[1]]]

    def _candidates(self, entry: Entry) -> Iterator[_Candidate]:
        at = entry.row, entry.column
        context, (of_row, of_column) = self.contexts[at], self._labels(at)
        derivations = list(derivations_of(entry.spot.figures, self.grid.units(entry), self.scope))
        for derivation in derivations if len(derivations) <= _MOST_EQUAL else []:
            fact = derivation.fact
            named = max(share_named(name, fact) for name in of_row), share_named(of_column[0], fact)
            if not any(named) or context.contradicts(fact):
                continue
            standing = context.standing(fact)
            if not _is_refuted(standing, of_row, of_column[0]) and (own := confirmed(derivation, self.scope)):
                down = _pattern((DOWN, entry.column), of_row, own, standing)
                yield _Candidate(own, standing, named, (down, _pattern((ACROSS, entry.row), of_column, own, standing)))

    def _strength(self, pattern: _Pattern) -> int:
        """How many cells follow a pattern, where those are too many and too precise for chance."""
        if pattern not in self._strengths:
            cells = self.support.get(pattern, {})
            spots = {self.entries[at].spot.text: self.entries[at].spot for at in cells}
            digits = sum(significant_digits(spot.figures) for spot in spots.values())
            is_strong = len({each.fact.keys for each in cells.values()}) > 1 and digits >= _LINE_DIGITS
            self._strengths[pattern] = len(cells) * (
                is_strong and 2 * len(cells) >= len(self.lines.get(pattern.line, []))
            )
        return self._strengths[pattern]

    def _choose(self, at: At, candidates: list[_Candidate]) -> None:
        digits = significant_digits(self.entries[at].spot.figures)
        has_header = bool(self.grid.headers[at[1]].words)

        def rank(candidate: _Candidate) -> tuple[int, bool, bool, float]:
            down, across = map(self._strength, candidate.patterns)
            is_rows_own_file = down > 0 and 0 in candidate.patterns[DOWN].free  # a run's output, before a summary of it
            return down or across, not candidate.standing.is_arbitrary, is_rows_own_file, candidate.standing.score

        plausible = [each for each in candidates if rank(each)[0] or not each.standing.preferred]
        if not plausible:
            return
        best = max(map(rank, plausible))
        tied = [each for each in plausible if rank(each)[:3] == best[:3] and best[3] - rank(each)[3] <= MARGIN]
        derivation = one_of([each.derivation for each in tied], digits)
        if derivation is None:
            if best[0] or any(min(each.named) > 0 or not has_header for each in tied):
                self.tied[at] = [each.derivation for each in tied]
            return
        candidate = next(each for each in tied if each.derivation is derivation)
        # A label that fits only in part may be for a model that the file lacks, and of the same size as this one.
        is_twin = 0 < candidate.named[DOWN] < 1 and self._has_twin(at, candidate)
        if not is_twin and (best[0] or _convinces_alone(candidate, digits, has_header)):
            self.chosen[at] = candidate

    def _has_twin(self, at: At, candidate: _Candidate) -> bool:
        fact, pattern = candidate.derivation.fact, candidate.patterns[DOWN]
        is_vouched_for = self._strength(candidate.patterns[ACROSS]) == len(self.lines[ACROSS, at[0]])
        others = [each for each in self.scope.family(fact, pattern.free) if each.keys != fact.keys]
        return not is_vouched_for and any(each.value == fact.value for each in others)

    def _drop_shared_facts(self) -> None:
        """Where cells with different labels want one fact, it is for the best named of them, or for none."""
        claims: dict[tuple[str, ...], list[At]] = {}
        for at, candidate in self.chosen.items():
            claims.setdefault(candidate.derivation.fact.keys, []).append(at)
        for cells in claims.values():
            ranks = {at: (self.chosen[at].named, self.chosen[at].standing.score) for at in cells}
            best = [at for at in cells if ranks[at] == max(ranks.values())]
            # Rows that share their first label may share a fact, such as a model's size on two splits.
            is_one_subject = len({(self.grid.row_names[row][0], column) for row, column in best}) == 1
            for at in cells:
                if at not in best or not is_one_subject:
                    del self.chosen[at]

    def _complete_lines(self) -> None:
        """Give each open cell the fact that its column or row leads to. That binds it, or shows a drift."""
        leaders = {line: self._leader(line) for line in self.lines}
        taken = {derivation.fact.keys: at for at, derivation in self.bound.items()}
        for at, entry in self.entries.items():
            own = self.chosen.get(at)
            if is_summary(self.grid, at[0]) or at in self.tied or (own and any(map(self._strength, own.patterns))):
                continue
            found = [self._predicted(at, *leader) for line in _lines_of(at) if (leader := leaders[line])]
            predicted = [each for each in found if each and taken.get(each.fact.keys, at) == at]
            if not predicted or (own and own.standing.choices == 1 and min(own.named) == 1):
                continue
            if holding := [each for each in predicted if each.holds(entry.spot.figures)]:
                self.bound[at] = holding[0]
            else:
                self.bound.pop(at, None)
                self.expected[at] = predicted[0]

    def _leader(self, line: tuple[int, int]) -> tuple[_Pattern, _Candidate] | None:
        """The pattern of most bound cells in a line, with one cell that follows it."""
        followers: dict[_Pattern, list[_Candidate]] = {}
        for candidate in (self.chosen[at] for at in self.lines[line] if at in self.chosen):
            followers.setdefault(candidate.patterns[line[0]], []).append(candidate)
        pattern = max(followers, key=lambda each: len(followers[each]), default=None)
        if pattern is None or not pattern.free or 2 * len(followers[pattern]) <= sum(map(len, followers.values())):
            return None
        return pattern, followers[pattern][0]

    def _predicted(self, at: At, pattern: _Pattern, example: _Candidate) -> Derivation | None:
        labels, context, model = self._labels(at)[pattern.line[0]], self.contexts[at], example.derivation
        family = [
            fact
            for fact in self.scope.family(model.fact, pattern.free)
            if all(any(names(name, fact.steps[index]) for name in labels) for index in pattern.free)
        ]
        scores = [sum(context.fit(fact.steps[index]).score for index in pattern.free) for fact in family]
        top = max(scores, default=0.0)
        for fact in (fact for fact, score in zip(family, scores, strict=True) if score >= top - MARGIN):
            standing, derivation = context.standing(fact), derive(fact, model.scale, model.spread, self.scope)
            if (
                derivation
                and all(share_named(name, fact) == 1 or self._row_uses(at, fact, pattern) for name in labels)
                and standing.choices <= example.standing.choices
                and not context.contradicts(fact)
                and not _is_refuted(standing, self.grid.row_names[at[0]], self.grid.headers[at[1]])
                and _pattern(pattern.line, labels, derivation, standing) == pattern
            ):
                return confirmed(derivation, self.scope)
        return None

    def _row_uses(self, at: At, fact: Fact, pattern: _Pattern) -> bool:
        """Whether the other cells under this label take it to mean the same."""
        crossing = self.lines[_lines_of(at)[1 - pattern.line[0]]]
        used = {key for other in crossing if other in self.chosen for key in self.chosen[other].derivation.fact.keys}
        return all(fact.steps[index].key in used for index in pattern.free)

    def _bind_summaries(self) -> None:
        for at, entry in self.entries.items():
            if is_summary(self.grid, at[0]):
                above = [self.bound.get(cell) or self.expected.get(cell) for cell in self.lines.get((DOWN, at[1]), [])]
                if derivation := summary_of(above, entry.spot):
                    self.bound[at] = derivation

    def _stands_out(self, at: At) -> bool:
        """Whether the rest of a cell's row and column bind. In a line where many fail, the pattern is in doubt."""
        bound = [sum(cell in self.bound for cell in self.lines[line]) for line in _lines_of(at)]
        failed = [sum(cell in self.expected for cell in self.lines[line]) for line in _lines_of(at)]
        sizes = [len(self.lines[line]) for line in _lines_of(at)]
        is_sound = all(own >= bad or size == 1 for own, bad, size in zip(bound, failed, sizes, strict=True))
        return is_sound and sum(bound) >= 2


def _lines_of(at: At) -> tuple[tuple[int, int], tuple[int, int]]:
    return (DOWN, at[1]), (ACROSS, at[0])


def _pattern(line: tuple[int, int], labels: list[Name], derivation: Derivation, standing: Standing) -> _Pattern:
    steps = derivation.fact.steps
    free = tuple(index for index in standing.contested if any(names(name, steps[index]) for name in labels))
    keys: list[Hashable] = ["" if index in free else step.key for index, step in enumerate(steps)]
    if 0 in free:
        parts = steps[0].text.split("/")
        named = [any(overlap(name, name_of(part))[0] for name in labels) for part in parts]
        keys[0] = tuple("" if is_named or not any(named) else part for part, is_named in zip(parts, named, strict=True))
    return _Pattern(line, free, (*keys, derivation.scale, derivation.spread))


def _is_refuted(standing: Standing, of_row: list[Name], header: Name) -> bool:
    """Values may overrule a header that only hints at a rival. They overrule no row label, and no full name."""
    for step, rival in standing.preferred:
        if any(_names_better(name, rival, step) for name in of_row):
            return True
        if overlap(header, step.name)[0] < overlap(header, rival.name)[0] == header.words:
            return True
    return False


def _names_better(label: Name, rival: Step, step: Step) -> bool:
    own, other = ((label.whole in each.exact_names, len(overlap(label, each.name)[0])) for each in (step, rival))
    return other > own or (other == own and other[1] > 0 and rival.name.words < step.name.words)


def _convinces_alone(candidate: _Candidate, digits: int, has_header: bool) -> bool:
    choices, (by_row, by_column) = candidate.standing.choices, candidate.named
    if candidate.standing.is_arbitrary:
        return False
    if by_row >= 0.5 and (by_column or not has_header):
        is_exact = by_row == by_column == 1
        return (
            (choices == 1 and (digits > 1 or is_exact))
            or (choices <= 3 and digits > 2)
            or (choices <= 30 and digits > 4)
        )
    return choices == 1 and digits > 3 and max(candidate.named) == 1
