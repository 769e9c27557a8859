"""Which of a page's maths hearsay draws, and the rule that it parses."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from hearsay.check.results import PageResult
from hearsay.core.findings import Finding, Problem

if TYPE_CHECKING:
    from hearsay.markdown.maths_spans import Maths


def own_maths(result: PageResult) -> "list[Maths]":
    """Where the host draws maths, hearsay keeps only `math` fences and what has a `% check:` line."""
    page = result.page
    fences = {fence.start for fence in page.scan.fences if fence.language == "math"}
    if not fences and "$" not in page.text:
        return []
    from hearsay.markdown.maths_spans import check_lines, find_maths

    found = find_maths(page)
    return (
        [each for each in found if each.start in fences or check_lines(page, each)]
        if result.host_draws_maths
        else found
    )


def maths_findings(result: PageResult) -> Iterator[Finding]:
    for maths in own_maths(result):
        from hearsay.features.maths.mathml import mathml

        try:
            mathml(maths.tex, maths.is_display)
        except Problem as problem:
            yield problem.finding(result.page.place(maths.start, maths.end))
