"""Move line anchors whose lines have moved."""

import re
from collections.abc import Iterator

from hearsay.check.results import Citation, Claim, PageResult
from hearsay.edits.line_history import LineHistory, holds
from hearsay.edits.writing import Replacement
from hearsay.markdown.events import masked, reference_definitions, reference_label
from hearsay.sources.catalogue import Catalogue
from hearsay.sources.targets import make_target

_ANCHOR = re.compile(r"#L[0-9]+(?:C[0-9]+)?(?:-L?[0-9]+(?:C[0-9]+)?)?")


def anchor_edits(result: PageResult, sources: Catalogue, history: LineHistory) -> Iterator[Replacement]:
    """A definition that several links share moves only where they all need the same line."""
    if result.commit:
        return  # a dated page's sources do not change
    page = result.page
    quotes = [citation for citation in result.citations if citation.finding and _is_line_quote(citation.claim)]
    new_lines = {citation.claim.start: _new_lines(citation, sources, history) for citation in quotes}
    if not any(new_lines.values()):
        return
    definitions = reference_definitions(masked(page.text, page.body_start))
    wanted: dict[tuple[int, int], set[str | None]] = {}
    for link in page.scan.links:
        closing = page.text[link.text_end : link.end]
        label = reference_label(closing[2:-1] or page.text[link.text_start : link.text_end])
        start, end = (link.text_end, link.end) if closing.startswith("](") else definitions.get(label, (0, 0))
        if anchor := _ANCHOR.search(page.text, start, end):
            wanted.setdefault(anchor.span(), set()).add(new_lines.get(link.start))
    for span, lines in wanted.items():
        if len(lines) == 1 and (line := lines.pop()):
            yield Replacement(*span, f"#{line}")


def _is_line_quote(claim: Claim) -> bool:
    target = claim.binding.target
    return claim.kind == "link" and target is not None and target.kind == "lines" and not claim.binding.formula


def _new_lines(citation: Citation, sources: Catalogue, history: LineHistory) -> str | None:
    """The selector for a quote that no longer holds, if its lines have moved. An equal figure elsewhere is no sign."""
    claim, target = citation.claim, citation.claim.binding.target
    assert target
    is_lost = citation.finding and citation.finding.code in ("drift", "bad-selector") and citation.outcome.value is None
    figures = [figure.number for figure in claim.figures]
    if not is_lost or not (lines := history.moved(target, figures)):
        return None
    selector = "-".join(f"L{line}" for line in dict.fromkeys(lines))
    # `[4](a.py#L4)` would be an ordinary link, and no longer checked.
    is_checked = any(figure not in lines for figure in figures)
    return selector if is_checked and holds(sources, make_target(target.path, selector), figures) else None
