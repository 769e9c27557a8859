"""Outcomes of bindings over one tree: computed once, from the files or from the lock."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

from hearsay.check.results import Binding, Outcome
from hearsay.check.values.scope import ProjectScope
from hearsay.check.values.traces import Memo
from hearsay.core.figures import Number
from hearsay.core.findings import Problem
from hearsay.formulas.quantities import Form, Quantity, apart, bare
from hearsay.project.project import Project
from hearsay.sources.catalogue import Catalogue
from hearsay.sources.targets import Target

if TYPE_CHECKING:
    from hearsay.check.lock.stand_in import Lock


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
            value, forms = apart(reading.value)
            return Outcome(value, (reading,), forms=forms)
        return self._resolve(binding, "", lambda: self.scope.compute(binding))

    def derive(self, binding: Binding, name: str, compute: Callable[[object], object]) -> Outcome:
        return self._resolve(binding, f"derived {name}", lambda: compute(bare(self.scope.compute(binding))))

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

    def quote(self, target: Target, is_quoted: Callable[[Number, Form], bool], figures: Hashable) -> Outcome:
        """Those figures of some lines or of a section that are quoted. `figures` tells one quote from another."""

        def compute() -> list[Quantity]:
            reading = self.scope.read(target)
            pairs = zip(reading.values, reading.forms, strict=True)
            reading = reading.only([at for at, pair in enumerate(pairs) if is_quoted(*pair)])
            self.memo.trace.add(reading, "numbers")
            return [Quantity(*pair) for pair in sorted(set(zip(reading.values, reading.forms, strict=True)))]

        return self._resolve(Binding(target), "quotes", compute, figures)

    def _resolve(self, binding: Binding, view: str, compute: Callable[[], object], detail: object = None) -> Outcome:
        def traced() -> Outcome:
            try:
                value, forms = apart(compute())
            except RecursionError:
                raise Problem("bad-formula", "the formula and the names it uses are nested too deeply") from None
            trace = self.memo.trace
            return Outcome(value, list(trace.readings.values()), list(trace.names.values()), forms=forms)

        folder = binding.folder if "at" in binding.formula and _reads_by_path(binding.formula) else ""

        def resolved() -> Outcome:
            if self.lock is None:
                return traced()
            from hearsay.check.lock.file import Key

            return self.lock.resolve(Key(str(binding), view, folder), traced)

        return self.memo.once((self, binding.target, binding.formula, folder, view, detail), resolved)


def _reads_by_path(formula: str) -> bool:
    from hearsay.formulas.parse import parse_formula

    return "at" in parse_formula(formula).calls
