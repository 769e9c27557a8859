"""Choose among each cell's candidates. Cells vouch for each other: a line that shares a pattern is no chance."""

from operator import itemgetter

from hearsay.adopt.cell_candidates import ACROSS, DOWN, Candidate, Cell, Line, Pattern
from hearsay.adopt.derivations import Derivation, derivations_of, significant_digits
from hearsay.adopt.evidence import MARGIN, one_of
from hearsay.adopt.grid import Grid
from hearsay.adopt.scope import Scope
from hearsay.adopt.summaries import statistic_of

_LINE_DIGITS = 6  # that the cells of a pattern must have together
_MOST_EQUAL = 300  # facts of a cell's value; past that, as for 0 or 1, only the cell's neighbours can place it


class Choices:
    def __init__(self, grid: Grid, scope: Scope) -> None:
        self.scope = scope
        self.cells = [Cell(grid, entry, scope) for entry in grid.entries]
        self.summaries = {cell for cell in self.cells if cell.lines[ACROSS][1] > 1 and statistic_of(cell.row_names[0])}
        self.lines: dict[Line, list[Cell]] = {line: [] for cell in self.cells for line in cell.lines}
        self.chosen: dict[Cell, Candidate] = {}
        self.tied: dict[Cell, list[Derivation]] = {}
        candidates = {cell: self._candidates(cell) for cell in self.cells}
        followers: dict[Pattern, dict[Cell, Derivation]] = {}
        for cell, own in candidates.items():
            for direction in [ACROSS] if cell in self.summaries else [DOWN, ACROSS]:
                self.lines[cell.lines[direction]].append(cell)
                for candidate in own:
                    followers.setdefault(candidate.patterns[direction], {})[cell] = candidate.derivation
        self._strengths = {own: len(cells) for own, cells in followers.items() if self._is_strong(own, cells)}
        for cell, own in candidates.items():
            self._choose(cell, own)
        for cell in list(self.tied):
            self._choose_in_rows_file(cell, candidates[cell])
        self._drop_shared_facts()

    def strength(self, pattern: Pattern) -> int:
        """How many cells follow a pattern, where those are too many and too precise for chance."""
        return self._strengths.get(pattern, 0)

    def _candidates(self, cell: Cell) -> list[Candidate]:
        derivations = list(derivations_of(cell.spot.figures, cell.units, self.scope))
        return list(cell.candidates(derivations)) if len(derivations) <= _MOST_EQUAL else []

    def _is_strong(self, pattern: Pattern, cells: dict[Cell, Derivation]) -> bool:
        if not pattern.free or len(cells) < max(2, len(self.lines[pattern.line]) / 2):
            return False
        digits = {cell.spot.text: significant_digits(cell.spot.figures) for cell in cells}
        return sum(digits.values()) >= _LINE_DIGITS and len({each.fact.keys for each in cells.values()}) > 1

    def _rank(self, candidate: Candidate) -> tuple[int, bool, bool, float]:
        down, across = map(self.strength, candidate.patterns)
        is_rows_own_file = down > 0 and 0 in candidate.patterns[DOWN].free  # a run's output, before a summary of it
        return down or across, not candidate.standing.is_arbitrary, is_rows_own_file, candidate.standing.score

    def _choose(self, cell: Cell, candidates: list[Candidate]) -> None:
        ranked = [(rank, each) for each in candidates if (rank := self._rank(each))[0] or not each.standing.preferred]
        tied: list[Candidate] = []
        for best, leader in sorted(ranked, key=itemgetter(0), reverse=True):
            if cell.confirmed([leader]):
                tied = cell.confirmed(
                    each for rank, each in ranked if rank[:3] == best[:3] and 0 <= best[3] - rank[3] <= MARGIN
                )
                break
        if not tied:
            return
        digits = significant_digits(cell.spot.figures)
        derivation = one_of([each.derivation for each in tied], digits)
        if derivation is None:
            is_named = any(each.named[DOWN] and (each.named[ACROSS] or not cell.header.words) for each in tied)
            if best[0] or (is_named and best[1]):
                self.tied[cell] = [each.derivation for each in tied]
            return
        candidate = next(each for each in tied if each.derivation is derivation)
        if (best[0] or cell.is_sure_of(candidate, digits)) and not self._has_twin(cell, candidate):
            self.chosen[cell] = candidate

    def _choose_in_rows_file(self, cell: Cell, candidates: list[Candidate]) -> None:
        """Several files may repeat a value, such as a model's size. The rest of the row may read only one of them."""
        row = [self.chosen[own] for own in self.lines[cell.lines[ACROSS]] if own in self.chosen]
        files = {each.derivation.fact.steps[0] for each in row}
        own = [
            each
            for each in cell.confirmed(each for each in candidates if {each.derivation.fact.steps[0]} == files)
            if each.derivation in self.tied[cell]
        ]
        if len(own) == 1 and len({each.fact.keys[1:] for each in self.tied[cell]}) == 1:
            del self.tied[cell]
            self._choose(cell, own)

    def _has_twin(self, cell: Cell, candidate: Candidate) -> bool:
        """A label that fits only in part may be for a model that the file lacks, and of the same size as this one."""
        is_vouched_for = self.strength(candidate.patterns[ACROSS]) == len(self.lines[cell.lines[ACROSS]])
        if is_vouched_for or candidate.named[DOWN] in (0, 1):
            return False
        fact = candidate.derivation.fact
        family = self.scope.family(fact, candidate.patterns[DOWN].free)
        return any(each.value == fact.value and each.keys != fact.keys for each in family)

    def _drop_shared_facts(self) -> None:
        """Where cells with different labels want one fact, it is for the best named of them, or for none."""
        claims: dict[tuple[str, ...], dict[Cell, tuple[tuple[float, float], float]]] = {}
        for cell, candidate in self.chosen.items():
            claims.setdefault(candidate.derivation.fact.keys, {})[cell] = candidate.named, candidate.standing.score
        for ranks in claims.values():
            top = max(ranks.values())
            # Rows that share their first label may share a fact, such as a model's size on two splits.
            subjects = {(cell.row_names[0], cell.header) for cell, rank in ranks.items() if rank == top}
            for cell in ranks:
                if subjects != {(cell.row_names[0], cell.header)}:
                    del self.chosen[cell]
