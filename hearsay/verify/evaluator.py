"""Outcomes of bindings over one tree: computed once, from the files or from the lock."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from hearsay.findings import Problem
from hearsay.formulas.values import Number, Several
from hearsay.project.project import Project
from hearsay.sources.catalogue import Catalogue
from hearsay.sources.targets import Target
from hearsay.verify.results import Binding, Outcome
from hearsay.verify.scope import ProjectScope
from hearsay.verify.traces import Memo

if TYPE_CHECKING:
    from hearsay.verify.lock import Lock


class Evaluator:
    """Every method may raise Problem."""

    def __init__(self, project: Project, catalogue: Catalogue, memo: Memo) -> None:
        self.catalogue = catalogue
        self.memo = memo
        self.scope = ProjectScope(project, catalogue, memo)
        self.lock: Lock | None = None

    def outcome(self, binding: Binding) -> Outcome:
        if binding.target and not binding.formula and self.lock is None:
            # Most citations are of this kind, and cost less to read again than to keep.
            reading = self.scope.read(binding.target)
            return Outcome(Several(reading.values) if reading.is_list else reading.values[0], (reading,))
        return self._resolve(binding, "", lambda: self.scope.compute(binding))

    def derive(self, binding: Binding, name: str, compute: Callable[[object], object]) -> Outcome:
        return self._resolve(binding, f"derived {name}", lambda: compute(self.scope.compute(binding)))

    def labels(self, target: Target) -> Outcome:
        def compute() -> list[str]:
            labels, reading = self.catalogue.labels(target)
            self.memo.trace.add(reading, "labels")
            return labels

        return self._resolve(Binding(target), "labels", compute)

    def refer(self, target: Target) -> Outcome:
        """Only that the target is there."""
        return self._resolve(
            Binding(target), "reference", lambda: bool(self.memo.trace.add(self.catalogue.refer(target), "reference"))
        )

    def quote(self, target: Target, wanted: Sequence[Number]) -> Outcome:
        """Those of the wanted figures that stand on some lines or in a section."""

        def compute() -> list[Number]:
            reading = self.scope.read(target)
            indices = [index for number in wanted for index, value in enumerate(reading.values) if value == number]
            return sorted(set(self.memo.trace.add(reading.only(indices), "numbers").values))

        return self._resolve(Binding(target), "quotes", compute, tuple(wanted))

    def _resolve(self, binding: Binding, view: str, compute: Callable[[], object], detail: object = None) -> Outcome:
        def traced() -> Outcome:
            if binding.target:
                self.memo.trace.paths.add(binding.target.path)
            try:
                value = compute()
            except RecursionError:
                raise Problem("bad-formula", "the formula and the names it uses are nested too deeply") from None
            return Outcome(value, list(self.memo.trace.readings.values()), list(self.memo.trace.names.values()))

        folder = binding.folder if "at" in binding.formula and _reads_by_path(binding.formula) else ""

        def resolved() -> Outcome:
            if self.lock is None:
                return traced()
            from hearsay.verify.lock_file import Key

            return self.lock.resolve(Key(str(binding), view, folder), traced)

        return self.memo.once((self, binding.target, binding.formula, folder, view, detail), resolved)


def _reads_by_path(formula: str) -> bool:
    from hearsay.formulas.parse import parse_formula

    return "at" in parse_formula(formula).calls
