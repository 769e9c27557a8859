"""A page's entry in an index."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from markupsafe import Markup, escape

from hearsay.site.html.documents import text_of

LEAD_CHARACTERS = 240
_PARAGRAPH = re.compile(r"^<p>(.*?)</p>", re.DOTALL | re.MULTILINE)
_NOT_PROSE = re.compile(r'<sup class="footnote-ref">.*?</sup>|<(annotation|ins)\b.*?</\1>', re.DOTALL)
_FAILED_FIGURE = re.compile(r'<a class="hs-figure hs-failed[^>]*>(.*?)</a>', re.DOTALL)
_MARKED = re.compile("\0([^\1]*)\1?")  # a failed figure, while the lead is plain text; it may have been cut


class Summary(NamedTuple):
    date: str
    title: str
    url: str
    lead: Markup
    citations: int
    failures: int


def newest_first(summaries: Iterable[Summary]) -> list[Summary]:
    """Those with no date come last."""
    return sorted(summaries, key=lambda summary: summary.date, reverse=True)


def lead_of(description: str, html: str) -> Markup:
    """The description, else the first paragraph's text. A figure that has failed its check is struck out."""
    paragraphs = (_FAILED_FIGURE.sub("\0\\1\1", paragraph[1]) for paragraph in _PARAGRAPH.finditer(html))
    texts = (text_of(_NOT_PROSE.sub("", paragraph)).strip() for paragraph in paragraphs)
    lead = " ".join((description or next(filter(None, texts), "")).split())
    if len(lead) > LEAD_CHARACTERS:
        lead = lead[:LEAD_CHARACTERS].rsplit(" ", 1)[0] + " …"
    return Markup(_MARKED.sub(r'<del class="hs-failed">\1</del>', str(escape(lead))))
