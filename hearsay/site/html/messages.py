"""Findings in a page."""

import re
from collections.abc import Iterable

from markupsafe import Markup, escape

from hearsay.core.findings import Finding
from hearsay.site.html.templating import fill


def message_html(message: str) -> Markup:
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(message))))


def findings_html(findings: Iterable[Finding]) -> Markup:
    """Only messages reach the site. A finding's help may quote its source."""
    ordered = sorted(findings, key=lambda finding: finding.place)
    return fill("findings.html", findings=ordered, message_html=message_html) if ordered else Markup()
