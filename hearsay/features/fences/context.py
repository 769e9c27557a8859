"""The context that a fence's checker works through."""

from collections.abc import Callable

from hearsay.check.judge import judge
from hearsay.check.lock.file import Entry
from hearsay.check.results import Binding, Citation, Claim, Outcome
from hearsay.check.rules.code_paths import find_output, find_path
from hearsay.check.values.bindings import parse_binding
from hearsay.check.values.evaluator import Evaluator
from hearsay.core.figures import find_figures
from hearsay.core.findings import Finding, Problem
from hearsay.markdown.page import Page
from hearsay.markdown.scan import Fence
from hearsay.sources.targets import Target, parse_target


class FenceContext:
    """Gathers the citations and findings of one fence. Each method may raise Problem.

    A binding is written `TARGET`, `TARGET = FORMULA` or `= FORMULA`.
    """

    def __init__(self, page: Page, fence: Fence, evaluator: Evaluator, follow: Callable[[Citation], Citation]) -> None:
        self.page = page
        self.cache_folder = evaluator.scope.project.cache_folder
        self.citations: list[Citation] = []
        self.findings: list[Finding] = []
        self._entries: list[Entry] = []
        self._fence = fence
        self._evaluator = evaluator
        self._follow = follow

    def evaluate(self, binding: str) -> Outcome:
        """A binding's value. Numbers, text, costs, and lists and dicts of them can come from the lock."""
        return self._fresh(self._evaluator.outcome(self._binding(binding)))

    def derive(self, binding: str, name: str, compute: Callable[[object], object]) -> Outcome:
        """JSON data computed from a binding's value, so that it can be locked. `name` holds `compute`'s options."""
        return self._fresh(self._evaluator.derive(self._binding(binding), name, compute))

    def labels(self, target: str) -> Outcome:
        """What a pointer selects, as a list of texts."""
        return self._fresh(self._evaluator.labels(parse_target(target, self.page.folder)))

    def cite(self, start: int, end: int, binding: str, flaw_of: Callable[[Citation], Problem | None]) -> Citation:
        """Check the figure at these offsets of the page as a citation. A flaw fails it."""
        text = self.page.text[start:end]
        figures = find_figures(text, self.page.decimal_mark)
        if not figures:
            raise Problem("bad-figure", f"`{text}` holds no figure", "", self.page.place(start, end))
        claim = Claim(self.page, "diagram", start, end, start, end, text, figures, self._binding(binding))
        citation = self._follow(judge(claim, self._evaluator))
        self.citations.append(citation.failed(flaw) if (flaw := flaw_of(citation)) else citation)
        return self.citations[-1]

    def is_own_function(self, name: str) -> bool:
        return name in self._evaluator.scope.own_functions()

    def find_path(self, written: str) -> Target | None:
        """The one file that a path fits, as for a code span. A dead line or selector raises `dead-link`."""
        catalogue = self._evaluator.catalogue
        return find_path(written, self.page, catalogue) or find_output(written, self.page, catalogue)

    def report(self, problem: Problem) -> None:
        """Add a finding at the problem's place in this page, else at the fence, and go on."""
        own_place = problem.place if problem.place and problem.place.path == self.page.path else None
        finding = problem.finding(own_place or self.page.place(self._fence.start, self._fence.start + 3))
        if finding not in self.findings:
            self.findings.append(finding)

    def entries(self) -> list[Entry]:
        """What the lock needs for the fence. It records nothing for one that fails."""
        return [] if any(finding.severity == "error" for finding in self.findings) else self._entries

    def _binding(self, written: str) -> Binding:
        return parse_binding(written, self.page)

    def _fresh(self, outcome: Outcome) -> Outcome:
        self._entries += outcome.entries
        if outcome.stale:
            self.report(outcome.stale)
        return outcome
