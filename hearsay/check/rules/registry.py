"""The rules over prose. Each takes a page and gives findings.

Every check loads every rule. So a rule compiles its patterns on first use, and imports anything heavy only for a page
that needs it.
"""

from collections.abc import Callable, Iterable

from hearsay.check.rules.near_misses import near_miss_findings
from hearsay.check.rules.prose_arithmetic import arithmetic_findings
from hearsay.check.rules.strays import stray_findings
from hearsay.core.findings import Finding
from hearsay.markdown.page import Page

PROSE_RULES: list[Callable[[Page], Iterable[Finding]]] = [
    stray_findings,
    near_miss_findings,
    arithmetic_findings,
]
