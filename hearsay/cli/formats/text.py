"""Findings for a terminal: the page's line and the source's line, each underlined, and a help line."""

import unicodedata
from collections.abc import Collection

from hearsay.check.checker import Checker
from hearsay.check.results import Report
from hearsay.check.wording import one_line, printable
from hearsay.cli.terminal import print_line, styled
from hearsay.core.findings import Finding, Place, Problem
from hearsay.sources.catalogue import Catalogue

_WIDTH = 110  # of an excerpt: minified JSON is one long line


def print_findings(report: Report, checker: Checker, *, in_one_line: Collection[str]) -> None:
    """`in_one_line` holds severities. Errors that are shown in full come last, so that they stay on the screen."""
    sources = {result.page.path: checker.catalogue_of(result) for result in report.results if result.commit}
    today = checker.today.catalogue
    short = [finding for finding in report.findings if finding.severity in in_one_line]
    full = [finding for finding in report.findings if finding.severity not in in_one_line]
    for finding in short:
        print_line(one_line(finding))
    if short and full:
        print()
    for finding in sorted(full, key=lambda finding: finding.severity == "error"):
        print(_block(finding, today, sources.get(finding.place.path, today)), end="\n\n")


def _block(finding: Finding, pages: Catalogue, sources: Catalogue) -> str:
    margin = len(str(max(finding.place.line, finding.source.line if finding.source else 0)))
    lines = [
        styled(f"{finding.severity}[{finding.code}]", finding.severity)
        + styled(f": {printable(finding.message)}", "bold")
    ]
    lines += _excerpt("-->", finding.place, pages, margin, "^", finding.severity)
    if finding.source:
        lines += _excerpt("==>", finding.source, sources, margin, "-", "frame")
    if finding.help:
        lines.append(f"{styled('help', 'help')}: {printable(finding.help)}")
    return "\n".join(lines)


def _excerpt(arrow: str, place: Place, catalogue: Catalogue, margin: int, mark: str, style: str) -> list[str]:
    lines = [f"{' ' * margin}{styled(arrow, 'frame')} " + printable(str(place))]
    try:
        text = "" if place.part else catalogue.lines(place.path).line(place.line)
    except Problem:
        return lines
    if not text.strip():
        return lines
    start = place.column - 1
    cut = max(0, start - _WIDTH // 3) if start + min(place.width, _WIDTH // 2) > _WIDTH else 0
    before, rest = "…" * bool(cut) + text[cut:start], text[start : cut + _WIDTH]
    underline = " " * _cells(before) + styled(
        mark * max(1, _cells(rest[: place.width] if place.width else rest)), style
    )
    shown = before + rest + "…" * (len(text) > cut + _WIDTH)
    gutter = styled(f"{' ' * margin} |", "frame")
    return [*lines, f"{styled(f'{place.line:>{margin}} |', 'frame')} {printable(shown)}", f"{gutter} {underline}"]


def _cells(text: str) -> int:
    """How wide a terminal shows this text."""
    return sum(
        0 if unicodedata.combining(letter) else 1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text
    )
