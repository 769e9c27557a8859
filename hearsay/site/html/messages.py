"""Findings in a page."""

import re
from collections.abc import Iterable

from markupsafe import Markup, escape

from hearsay.core.findings import Finding
from hearsay.site.html.templating import fill

_ABOUT_OWN_TEXT = ("bad-diagram", "bad-glossary", "bad-page", "unscanned")
_WITH_OWN_YAML = ("bad-calculator", "bad-chart", "bad-table")


def message_html(message: str) -> Markup:
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(message))))


def findings_html(findings: Iterable[Finding]) -> Markup:
    ordered = sorted(findings, key=lambda finding: finding.place)
    return fill("findings.html", findings=ordered, message_html=message_html, help_of=_help) if ordered else Markup()


def _help(finding: Finding) -> str:
    """A finding's help may quote a source, so it is shown only where it speaks of the page itself or of a command."""
    is_about_page = finding.source is None or finding.source.path == finding.place.path
    is_own_yaml = finding.code in _WITH_OWN_YAML and finding.message.endswith("the YAML does not parse")
    is_safe = finding.code == "stale-lock" or (is_about_page and (is_own_yaml or finding.code in _ABOUT_OWN_TEXT))
    return finding.help if is_safe else ""
