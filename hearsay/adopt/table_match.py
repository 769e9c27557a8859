"""Match a table. Once the sure cells are chosen, their patterns lead to the facts of the others, or show a drift."""

from collections import Counter

from hearsay.adopt.cell_candidates import ACROSS, DOWN, Candidate, Cell, Line, Pattern
from hearsay.adopt.cell_choice import Choices
from hearsay.adopt.derivations import Derivation, derive, near_misses, significant_digits
from hearsay.adopt.evidence import MARGIN, names, share_named
from hearsay.adopt.grid import Grid
from hearsay.adopt.matches import Matches
from hearsay.adopt.names import Name
from hearsay.adopt.scope import Scope
from hearsay.adopt.summaries import statistic_of, summaries_of
from hearsay.formulas.basic_functions import mean
from hearsay.sources.facts import Fact

_STALE_SHARE = 0.02  # how far from its source a column may lie and still pass for an earlier run of it
_MOST_NEAR = 2_000


def match_table(grid: Grid, scope: Scope, matches: Matches) -> None:
    table = _Completion(Choices(grid, scope))
    for cell in table.choices.cells:
        if cell in table.bound:
            matches.bound[cell.spot.start] = cell.spot, table.bound[cell]
        elif cell in table.drifts:
            matches.drifts[cell.spot.start] = cell.spot, table.drifts[cell]
        elif cell in table.choices.tied:
            matches.ambiguous[cell.spot.start] = cell.spot, table.choices.tied[cell]


class _Completion:
    def __init__(self, choices: Choices) -> None:
        self.choices, self.lines, self.chosen = choices, choices.lines, choices.chosen
        self.bound = {cell: candidate.derivation for cell, candidate in self.chosen.items()}
        self.expected: dict[Cell, Derivation] = {}  # for cells that do not hold what their line leads to
        self._taken = {derivation.fact.keys: cell for cell, derivation in self.bound.items()}
        self._complete_lines()
        self.drifts = {cell: derivation for cell, derivation in self.expected.items() if self._stands_out(cell)}
        for line, cells in self.lines.items():
            if line[0] == DOWN and cells and not any(cell in self.bound for cell in cells):
                self.drifts |= self._stale_column(cells)
        for cell in choices.cells:
            if cell in choices.summaries:
                self._sum_up(cell, cell.row_names[0], self.lines[cell.lines[DOWN]])
            elif cell not in self.bound and statistic_of(cell.header):
                self._sum_up(cell, cell.header, [own for own in self.lines[cell.lines[ACROSS]] if own is not cell])

    def _sum_up(self, cell: Cell, label: Name, cells: list[Cell]) -> None:
        """Bind a mean or standard deviation to the sources of the cells that it sums up."""
        figures, sources = cell.spot.figures, [self.bound.get(own) or self.expected.get(own) for own in cells]
        derivations = summaries_of(label, sources, has_spread=len(figures) > 1)
        if holding := [each for each in derivations if each.holds(figures)]:
            self.bound[cell] = holding[0]
        elif derivations and derivations[0].fact.reduce == "mean" and cell not in self.bound:
            # A mean of the figures as they are shown is no drift.
            shown = mean([own.spot.figures[0].number for own in cells])
            is_off = not any(map(figures[0].holds, (shown, derivations[0].values[0])))
            if is_off and _is_close(derivations[0], cell) and all(own in self.bound for own in cells):
                self.drifts[cell] = derivations[0]

    def _complete_lines(self) -> None:
        leaders = {line: self._leader(line) for line in self.lines}
        for cell in self.choices.cells:
            own = self.chosen.get(cell)
            is_exact = own and own.standing.choices == 1 and min(own.named) == 1
            is_settled = is_exact or (own and any(map(self.choices.strength, own.patterns)))
            if is_settled or cell in self.choices.summaries or cell in self.choices.tied:
                continue
            found = [self._predicted(cell, line[0], leader) for line in cell.lines if (leader := leaders[line])]
            predicted = [each for each in found if each and self._taken.get(each.fact.keys, cell) is cell]
            if holding := [each for each in predicted if each.holds(cell.spot.figures)]:
                self.bound[cell] = holding[0]
            elif predicted:
                self.bound.pop(cell, None)
                self.expected[cell] = predicted[0]

    def _leader(self, line: Line) -> Candidate | None:
        """A cell that follows the pattern of most bound cells in a line."""
        chosen = [self.chosen[cell] for cell in self.lines[line] if cell in self.chosen]
        for pattern, count in Counter(each.patterns[line[0]] for each in chosen).most_common(1):
            if pattern.free and 2 * count > len(chosen):
                return next(each for each in chosen if each.patterns[line[0]] == pattern)
        return None

    def _predicted(self, cell: Cell, direction: int, leader: Candidate) -> Derivation | None:
        """The fact of the leader's pattern that the cell's labels name, whatever its value."""
        pattern, labels, scope = leader.patterns[direction], cell.labels[direction], self.choices.scope
        family = [
            fact
            for fact in scope.family(leader.derivation.fact, pattern.free)
            if all(any(names(name, fact.steps[index]) for name in labels) for index in pattern.free)
        ]
        scores = [sum(cell.context.fit(fact.steps[index]).score for index in pattern.free) for fact in family]
        top = max(scores, default=0.0)
        derivations = [
            derive(fact, leader.derivation.scale, leader.derivation.spread, scope)
            for fact, score in zip(family, scores, strict=True)
            if score >= top - MARGIN
            and (all(share_named(name, fact) == 1 for name in labels) or self._is_in_use(cell, fact, pattern))
        ]
        found = cell.confirmed(
            each
            for each in cell.candidates(filter(None, derivations))
            if len(each.derivation.values) == len(cell.spot.figures)
            if each.patterns[direction] == pattern and each.standing.choices <= leader.standing.choices
        )
        return found[0].derivation if len(found) == 1 else None

    def _is_in_use(self, cell: Cell, fact: Fact, pattern: Pattern) -> bool:
        """Whether the other cells under this cell's label take that label to mean the same."""
        crossing = self.lines[cell.lines[1 - pattern.line[0]]]
        used = {key for other in crossing if other in self.chosen for key in self.chosen[other].derivation.fact.keys}
        return all(fact.steps[index].key in used for index in pattern.free)

    def _stands_out(self, cell: Cell) -> bool:
        """Whether the rest of a cell's row and column bind. In a line where most fail, the pattern is in doubt."""
        lines = [self.lines[line] for line in cell.lines]
        bound = [sum(own in self.bound for own in cells) for cells in lines]
        failed = [sum(own in self.expected for own in cells) for cells in lines]
        is_sound = [own >= bad or len(cells) == 1 for own, bad, cells in zip(bound, failed, lines, strict=True)]
        is_close = _is_close(self.expected[cell], cell)
        return (all(is_sound) and sum(bound) >= 2) or (is_close and all(bound) and sum(bound) > 2)

    def _stale_column(self, cells: list[Cell]) -> dict[Cell, Derivation]:
        """A column of which no cell holds, though in each row's own source its header names a value close by."""
        found = {}
        for cell in cells:
            candidate = self._named_neighbour(cell)
            if candidate is None or (len(cells) == 1 and candidate.named[ACROSS] < 1):
                return {}
            found[cell] = candidate
        if len({each.patterns[DOWN] for each in found.values()}) > 1:
            return {}
        return {cell: each.derivation for cell, each in found.items() if not each.derivation.holds(cell.spot.figures)}

    def _named_neighbour(self, cell: Cell) -> Candidate | None:
        figures = cell.spot.figures
        files = [self.bound[own].fact.steps[0] for own in self.lines[cell.lines[ACROSS]] if own in self.bound]
        if len(files) < 2 or len(figures) > 1 or significant_digits(figures) < 4:
            return None
        near = near_misses(figures[0], cell.units, self.choices.scope, _STALE_SHARE)
        near_by = [
            each
            for each in near
            if each.fact.steps[0] in files and each.fact.keys not in self._taken
            if share_named(cell.header, each.fact) > 0.5
        ]
        named = cell.confirmed(
            each
            for each in cell.candidates(near_by if len(near_by) <= _MOST_NEAR else [])
            if each.named[DOWN] == 1
            if not each.standing.preferred and each.standing.choices == 1
            # The same model under another heading is on another data set, and no drift.
            if all(cell.context.fit(step).score for step in each.derivation.fact.steps[1:] if "=" in step.text)
        )
        top = max((each.standing.score for each in named), default=0.0)
        best = [each for each in named if top - each.standing.score <= MARGIN]
        return best[0] if len(best) == 1 else None


def _is_close(derivation: Derivation, cell: Cell) -> bool:
    stated = cell.spot.figures[0].number
    return abs(derivation.values[0] - stated) <= _STALE_SHARE * abs(stated)
