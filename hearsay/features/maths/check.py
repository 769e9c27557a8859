"""The rule that a page's maths parses."""

from collections.abc import Iterator

from hearsay.core.findings import Finding, Problem
from hearsay.markdown.page import Page


def maths_findings(page: Page) -> Iterator[Finding]:
    if "$" not in page.text and all(fence.language != "math" for fence in page.scan.fences):
        return
    from hearsay.markdown.maths_spans import find_maths

    for maths in find_maths(page):
        from hearsay.features.maths.mathml import mathml

        try:
            mathml(maths.tex, maths.is_display)
        except Problem as problem:
            yield problem.finding(page.place(maths.start, maths.end))
