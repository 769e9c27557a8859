"""Fences that hearsay draws: each language has a checker, which works through a context."""

from collections.abc import Callable
from importlib import import_module
from typing import Protocol

from hearsay.check.results import Citation, Outcome
from hearsay.core.findings import Problem
from hearsay.markdown.page import Page
from hearsay.markdown.scan import Fence
from hearsay.sources.targets import Target

# Imported only for a page that has such a fence. Each has `check_fence(fence, context) -> object`.
_CHECKERS = {
    "mermaid": "hearsay.features.diagrams.check",
    "try": "hearsay.features.calculators.check",
    "chart": "hearsay.features.charts.check",
}


class FenceContext(Protocol):
    """A binding is written `TARGET`, `TARGET = FORMULA` or `= FORMULA`. Each method may raise Problem."""

    @property
    def page(self) -> Page: ...

    @property
    def cache_folder(self) -> str:
        """Where verdicts may be kept between runs. It may be absent, corrupt or read-only."""

    def evaluate(self, binding: str) -> Outcome:
        """A binding's value. Numbers, text, and lists and dicts of them can come from the lock."""

    def derive(self, binding: str, name: str, compute: Callable[[object], object]) -> Outcome:
        """JSON data computed from a binding's value, such as a score set's curve, so that it can be locked.

        `name` tells apart the things derived from one binding, so it must hold every option that `compute` uses.
        """

    def labels(self, target: str) -> Outcome:
        """What a pointer selects, as a list of texts."""

    def cite(self, start: int, end: int, binding: str, flaw: Problem | None) -> Citation:
        """Check the figure at these offsets of the page as a citation, among the page's results. A flaw fails it."""

    def is_own_function(self, name: str) -> bool:
        """Whether the project's functions files define this name."""

    def find_path(self, written: str) -> Target | None:
        """The one file that a path fits, as for a code span. A dead line or selector raises `dead-link`."""

    def report(self, problem: Problem) -> None:
        """Add a finding at the problem's place in this page, else at the fence, and go on."""


def fence_checker(language: str) -> Callable[[Fence, FenceContext], object] | None:
    if language not in _CHECKERS:
        return None
    check_fence: Callable[[Fence, FenceContext], object] = import_module(_CHECKERS[language]).check_fence
    return check_fence
