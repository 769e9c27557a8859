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
_TITLE = re.compile(r'<h1\b[^>]*>(.*?)(?:<a class="headerlink"|</h1>)', re.DOTALL)
_FOLD = re.compile(r"<details\b.*?</details>", re.DOTALL)
_PIECE = re.compile(r"(?P<maths><math\b.*?</math>)|<(?P<end>/?)(?P<tag>\w+)[^>]*>|<[^>]*>|(?P<words>[^<]+)", re.DOTALL)
_SPACES = re.compile(r"\s+")
_FAILED = '<del class="hs-failed">'
# Without these, `10<sup>3</sup>` would read as 103, and a figure that its author struck out as a fact.
_KEPT_TAGS = ("sup", "sub", "del", "s", "strike")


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
    """The description, else the first paragraph outside a fold. A figure that has failed its check is struck out."""
    paragraphs = (_NOT_PROSE.sub("", paragraph[1]) for paragraph in _PARAGRAPH.finditer(_FOLD.sub("", html)))
    lead = str(escape(description)) or next((each for each in paragraphs if text_of(each).strip()), "")
    return Markup(" ".join(_opening(_FAILED_FIGURE.sub(rf"{_FAILED}\1</del>", lead)).split()))


def struck_title(title: str, html: str) -> str:
    """A title that is the page's first heading, with its failed figures struck out."""
    match = _TITLE.search(html)
    heading = match[1] if match else ""
    return lead_of("", f"<p>{heading}</p>") if _FAILED_FIGURE.search(heading) else title


def _opening(html: str) -> str:
    """The first words, with only the markup that changes what a figure says."""
    kept, whole_words, room = "", "", LEAD_CHARACTERS
    end_tags: list[str] = []
    for piece in _PIECE.finditer(html):
        is_text = piece["words"] or piece["tag"] == "br"
        text = text_of(_SPACES.sub(" ", piece["words"] or " ") if is_text else piece[0])
        if is_text and (space := text.rfind(" ", 0, room + 1)) >= 0:
            whole_words = "".join([kept, escape(text[:space]), *end_tags])
        if len(text) > room:  # a script without spaces is cut anywhere but in a number
            return f"{whole_words or ''.join([kept, escape(text[:room].rstrip('0123456789.,')), *end_tags])} …"
        room -= len(text)
        if piece["maths"]:
            kept += '<span class="hs-maths">{}</span>'.format(piece[0].replace(' display="block"', "", 1))
        elif (tag := piece["tag"]) in _KEPT_TAGS:
            end_tags = end_tags[1:] if piece["end"] else [f"</{tag}>", *end_tags]
            kept += _FAILED if piece[0] == _FAILED else f"<{piece['end']}{tag}>"
        else:
            kept += str(escape(text))
    return kept
