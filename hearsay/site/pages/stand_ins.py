"""Placeholders that carry hearsay's links and HTML through a Markdown renderer, to be replaced afterwards.

Stand-ins hold a hash of the page's text, so no page can forge one.
"""

import posixpath
import re
from hashlib import blake2b
from html import escape

from hearsay.site.evidence.card_html import figure_html
from hearsay.site.evidence.cards import Card
from hearsay.sources.targets import is_url

SCHEME = "hearsay:"
_LINK = re.compile(rf'<a ([^>]*?)href="{SCHEME}(\w{{16}})-(\d+)"([^>]*)>(.*?)</a>', re.DOTALL)
_LINK_AS_TEXT = re.compile(rf"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\({SCHEME}(\w{{16}})-(\d+)\)")
_PIECE = re.compile(r"hs(\w{16})n(\d+)x")
_PIECE_IN_TEXT = re.compile(rf"(<p>)?{_PIECE.pattern}(?(1)(</p>)?)")
_TAG_WITH_PIECE = re.compile(rf"<[^<>]*{_PIECE.pattern}[^<>]*>")
_CLASS = re.compile(r'class="([^"]*)"')


class StandIns:
    def __init__(self, text: str) -> None:
        self.key = blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()
        self._links: list[tuple[Card, str] | str | None] = []
        self._pieces: list[tuple[str, str | None]] = []

    def link(self, link: tuple[Card, str] | str | None) -> str:
        """A link target that stands for a card with its actual text, for a URL, or (None) for a link to drop."""
        self._links.append(link)
        return f"{SCHEME}{self.key}-{len(self._links) - 1}"

    def piece(self, html: str, written: str | None) -> str:
        """A word that stands for some HTML. `written` is the source of inline maths, and None for a block."""
        self._pieces.append((html, written))
        return f"hs{self.key}n{len(self._pieces) - 1}x"

    def plain(self, text: str) -> str:
        """A heading's or title's text, with its maths as written."""
        return _PIECE.sub(
            lambda piece: self._pieces[int(piece[2])][1] or "" if piece[1] == self.key else piece[0], text
        )

    def in_id(self, text: str) -> str:
        """Text fit for an id or another attribute, with its maths cut down to letters and digits."""
        return _PIECE.sub(lambda piece: re.sub(r"\W", "", self.plain(piece[0])), text)

    def figures_in(self, markdown: str) -> set[tuple[str, str]]:
        """The number and the text of each cited figure in Markdown. A text that is no link's whole text is empty."""
        texts = {link.start(2): link[1] for link in _LINK_AS_TEXT.finditer(markdown)}
        found = re.finditer(rf"{SCHEME}({self.key})-(\d+)", markdown)
        figures = (each for each in found if isinstance(self._links[int(each[2])], tuple))
        return {(each[2], " ".join(texts.get(each.start(1), "").split())) for each in figures}

    def restore(self, html: str) -> str:
        if SCHEME in html:
            html = _LINK.sub(lambda link: self._link_html(link[2], link[3], link[5], link[1] + link[4]), html)
        if SCHEME + self.key in html:  # the scanner saw a link where this renderer saw code
            html = _LINK_AS_TEXT.sub(lambda link: self._link_html(link[2], link[3], link[1], ""), html)
        return self._with_pieces(html, has_blocks=True)

    def restore_elsewhere(self, html: str, to_page: str) -> str:
        """For a page that shows part of this one, as a blog's index does. Figures lead to where their cards are."""

        def link_html(match: re.Match[str]) -> str:
            if match[2] != self.key:
                return match[0]
            link = self._links[int(match[3])]
            if link is None:
                return match[5]
            url = link if isinstance(link, str) else f"#{link[0].id}"
            base = "" if is_url(url) else to_page if url[0] == "#" else f"{posixpath.dirname(to_page) or '.'}/"
            is_failed = not isinstance(link, str) and link[0].status == "failed"
            content = f'<del class="hs-failed">{match[5]}</del>' if is_failed else match[5]
            return f'<a href="{escape(base + url)}">{content}</a>'

        return self._with_pieces(_LINK.sub(link_html, html), has_blocks=False)

    def _link_html(self, key: str, number: str, content: str, attributes: str) -> str:
        link = self._links[int(number)] if key == self.key else None
        if link is None:
            return content
        if isinstance(link, str):
            return f'<a href="{escape(link)}"{f" {attributes.strip()}".rstrip()}>{content}</a>'
        classes = _CLASS.search(attributes) if attributes else None
        return figure_html(*link, content, f" {classes[1]}" if classes else "")

    def _with_pieces(self, html: str, *, has_blocks: bool) -> str:
        def piece_html(match: re.Match[str]) -> str:
            if match[2] != self.key:
                return match[0]
            piece, written = self._pieces[int(match[3])]
            piece = piece if has_blocks or written else ""
            return piece if written is None and match[4] else f"{match[1] or ''}{piece}{match[4] or ''}"

        if not self._pieces:
            return html
        return _PIECE_IN_TEXT.sub(piece_html, _TAG_WITH_PIECE.sub(lambda tag: self.in_id(tag[0]), html))


def may_hold_stand_ins(html: str) -> bool:
    return f'"{SCHEME}' in html or _PIECE.search(html) is not None
