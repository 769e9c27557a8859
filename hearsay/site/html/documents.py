"""A finished page, as the site's theme receives it."""

import re
from collections.abc import Mapping, Sequence
from html import escape, unescape
from types import MappingProxyType
from typing import NamedTuple

_TAG = re.compile(r"<[^>]*>")


class PageHeading(NamedTuple):
    level: int
    id: str
    text: str


class SitePage(NamedTuple):
    """`body` and `appendix` are HTML, and all else is plain text. Only the body is searched."""

    title: str
    body: str
    appendix: str = ""
    headings: Sequence[PageHeading] = ()
    meta: Mapping[str, object] = MappingProxyType({})
    lang: str = ""  # where the author stated one


def titled(title: str, below: Sequence[PageHeading] = ()) -> SitePage:
    """A page that has only its title so far."""
    return SitePage(title, f'<h1 id="hs-title">{escape(title)}</h1>', "", [PageHeading(1, "hs-title", title), *below])


def text_of(html: str) -> str:
    return unescape(_TAG.sub("", html))
