"""Move line anchors whose figure now stands on another line."""

import re
from collections.abc import Iterator

from hearsay.edits.writing import Replacement
from hearsay.findings import Problem
from hearsay.pages.events import masked, reference_definitions, reference_label
from hearsay.sources.catalogue import Catalogue
from hearsay.sources.targets import make_target
from hearsay.verify.results import Citation, Claim, PageResult

_ANCHOR = re.compile(r"#L[0-9]+(?:C[0-9]+)?(?:-L?[0-9]+(?:C[0-9]+)?)?")


def anchor_edits(result: PageResult, sources: Catalogue) -> Iterator[Replacement]:
    """A definition that several links share moves only where they all need the same line."""
    page = result.page
    quotes = [citation for citation in result.citations if citation.finding and _is_line_quote(citation.claim)]
    new_lines = {citation.claim.start: _new_line(citation, sources) for citation in quotes}
    if not any(new_lines.values()):
        return
    definitions = reference_definitions(masked(page.text, page.body_start))
    wanted: dict[tuple[int, int], set[int | None]] = {}
    for link in page.scan.links:
        closing = page.text[link.text_end : link.end]
        label = reference_label(closing[2:-1] or page.text[link.text_start : link.text_end])
        start, end = (link.text_end, link.end) if closing.startswith("](") else definitions.get(label, (0, 0))
        if anchor := _ANCHOR.search(page.text, start, end):
            wanted.setdefault(anchor.span(), set()).add(new_lines.get(link.start))
    for span, lines in wanted.items():
        if len(lines) == 1 and (line := lines.pop()):
            yield Replacement(*span, f"#L{line}")


def _is_line_quote(claim: Claim) -> bool:
    target = claim.binding.target
    return claim.kind == "link" and target is not None and target.kind == "lines" and not claim.binding.formula


def _new_line(citation: Citation, sources: Catalogue) -> int | None:
    """The one line that holds the figures of a quote that no longer holds."""
    claim, target = citation.claim, citation.claim.binding.target
    assert target
    is_lost = citation.finding and citation.finding.code in ("drift", "bad-selector") and citation.outcome.value is None
    if not is_lost:
        return None
    try:
        lines = sources.lines(target.path)
    except Problem:
        return None
    # Only lines with the figure's digits are read, as a log may have millions.
    digits = str(abs(claim.figures[0].units)).rstrip("0") or "0"
    found, seen = [], {claim.place.line} if target.path == claim.page.path else set()
    for match in re.finditer(r"(?:\W|_|&\w+;)?".join(digits), lines.text):
        if (line := lines.place(match.start()).line) in seen:
            continue
        seen.add(line)
        values = sources.read(make_target(target.path, f"L{line}")).values
        found += [line] if all(figure.number in values for figure in claim.figures) else []
        if len(found) > 1:
            return None
    # `[4](a.py#L4)` would be an ordinary link, and no longer checked.
    return found[0] if found and any(figure.number != found[0] for figure in claim.figures) else None
