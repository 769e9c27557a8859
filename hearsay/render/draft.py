"""A page's Markdown with stand-ins for all that hearsay draws, and the way back from the HTML made of it.

A citation stays a link with its own text, so that emphasis, headings and titles come out as written. Only its
target, which a renderer might tear apart, is replaced. Stand-ins hold a hash of the page, so no page can forge one.
"""

import posixpath
import re
from bisect import bisect_right
from hashlib import blake2b
from html import escape
from importlib import import_module

from hearsay.render.card_html import figure_html
from hearsay.render.cards import Card
from hearsay.render.drawing import Drawing
from hearsay.render.messages import findings_html
from hearsay.render.templating import fill
from hearsay.sources.targets import is_url
from hearsay.verify.results import Block, Citation, PageResult
from hearsay.verify.table_comments import find_comments

SCHEME = "hearsay:"
_RENDERERS = {"mermaid": "diagrams", "try": "calculators", "chart": "charts"}
_MAY_HOLD_LINK = re.compile(r"[\[\]@]|://|www\.|<a\b|\\\Z", re.IGNORECASE)
_LINK = re.compile(rf'<a ([^>]*?)href="{SCHEME}(\w{{16}})-(\d+)"([^>]*)>(.*?)</a>', re.DOTALL)
_LINK_AS_TEXT = re.compile(rf"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\({SCHEME}(\w{{16}})-(\d+)\)")
_PIECE = re.compile(r"(<p>)?hs(\w{16})n(\d+)x(?(1)(</p>)?)")
_CLASS = re.compile(r'class="([^"]*)"')


class Draft:
    def __init__(self, result: PageResult, drawing: Drawing) -> None:
        self.result = result
        self.drawing = drawing
        self._text = result.page.text
        self._key = blake2b(self._text.encode(errors="replace"), digest_size=8).hexdigest()
        self._edits: list[tuple[int, int, str]] = []
        self._links: list[tuple[Card, str] | str | None] = []  # a figure with its actual text, a URL, or no link
        self._pieces: list[tuple[str, str, bool]] = []  # HTML, the text that it stands for, and whether it is a block
        self._add_citations()
        self._add_code_links()
        for block in result.blocks:
            self._add_block(block.fence.start, block.fence.end, self._block_html(block))
        if "$" in self._text or "math" in self._text:
            self._add_maths()
        for comment in find_comments(result.page):
            # Python-Markdown starts a table only after a blank line.
            self._edits.append((comment.start, comment.end, f"\n{self._indent(comment.start)}"))

    @property
    def has_stand_ins(self) -> bool:
        return bool(self._edits)

    def markdown(self, start: int) -> str:
        parts = []
        for first, end, replacement in sorted(self._edits, key=lambda edit: edit[:2]):
            if first >= start:
                parts += self._text[start:first], replacement
                start = end
        text = "".join([*parts, self._text[start:]])
        return re.sub(r"\r\n?", "\n", text) if "\r" in text else text

    def link_to(self, url: str | None) -> str:
        """A stand-in for a finished URL. With None, the link becomes text."""
        self._links.append(url)
        return f"{SCHEME}{self._key}-{len(self._links) - 1}"

    def is_in(self, html: str) -> bool:
        return self._key in html

    def is_stand_in(self, href: str) -> bool:
        return href.startswith(SCHEME + self._key)

    def plain(self, text: str) -> str:
        """A heading's or title's text, with its maths as written."""
        return _PIECE.sub(lambda piece: self._pieces[int(piece[3])][1] if piece[2] == self._key else piece[0], text)

    def in_id(self, text: str) -> str:
        """Text fit for an id or another attribute, with its maths cut down to letters and digits."""
        return _PIECE.sub(lambda piece: re.sub(r"\W", "", self.plain(piece[0])), text)

    def restore(self, html: str) -> str:
        if SCHEME in html:
            html = _LINK.sub(lambda link: self._link_html(link[2], link[3], link[5], link[1] + link[4]), html)
        if SCHEME + self._key in html:  # a link to the scanner, and code to this renderer
            html = _LINK_AS_TEXT.sub(lambda link: self._link_html(link[2], link[3], link[1], ""), html)
        if self._pieces:
            html = _PIECE.sub(self._piece_html, self._without_pieces_in_tags(html))
        return html

    def restore_elsewhere(self, html: str, to_page: str) -> str:
        """For another page that shows part of this one, as a blog's index does. Figures lead to where their cards are."""

        def link_html(match: re.Match[str]) -> str:
            if match[2] != self._key:
                return match[0]
            link = self._links[int(match[3])]
            url = f"#{link[0].id}" if isinstance(link, tuple) else link
            href = (
                url
                if url is None or is_url(url)
                else to_page.removesuffix(posixpath.basename(to_page) * (url[0] != "#")) + url
            )
            return match[5] if href is None else f'<a href="{escape(href)}">{match[5]}</a>'

        def piece_html(match: re.Match[str]) -> str:
            return "" if match[2] == self._key and self._pieces[int(match[3])][2] else self._piece_html(match)

        return _PIECE.sub(piece_html, _LINK.sub(link_html, self._without_pieces_in_tags(html)))

    def _without_pieces_in_tags(self, html: str) -> str:
        return re.sub(r"<[^<>]*hs\w{16}n\d+x[^<>]*>", lambda tag: self.in_id(tag[0]), html) if self._pieces else html

    def _link_html(self, key: str, number: str, content: str, attributes: str) -> str:
        link = self._links[int(number)] if key == self._key else None
        if link is None:
            return content
        if isinstance(link, str):
            return f'<a href="{escape(link)}"{f" {attributes.strip()}".rstrip()}>{content}</a>'
        classes = _CLASS.search(attributes) if attributes else None
        return figure_html(*link, content, f" {classes[1]}" if classes else "")

    def _piece_html(self, match: re.Match[str]) -> str:
        if match[2] != self._key:
            return match[0]
        html, _, is_block = self._pieces[int(match[3])]
        return html if is_block and match[4] else f"{match[1] or ''}{html}{match[4] or ''}"

    def _add_citations(self) -> None:
        for citation in self.result.citations:
            claim = citation.claim
            if claim.kind == "link":
                self._edits.append((claim.text_end, claim.end, f"]({self._figure(citation)})"))
            elif claim.kind == "cell" and _MAY_HOLD_LINK.search(self._text[claim.start : claim.end]):
                self._edits.append((claim.end, claim.end, f" []({self._figure(citation)})"))
            elif claim.kind == "cell":
                self._edits += (claim.start, claim.start, "["), (claim.end, claim.end, f"]({self._figure(citation)})")

    def _figure(self, citation: Citation) -> str:
        self._links.append((self.drawing.add_card(citation), citation.actual))
        return f"{SCHEME}{self._key}-{len(self._links) - 1}"

    def _add_code_links(self) -> None:
        citations, links = self.result.citations, self.drawing.links
        for span, target, commit in self.result.code_links:
            before = bisect_right(citations, span.start, key=lambda citation: citation.claim.start)
            is_in_cell = before > 0 and span.start < citations[before - 1].claim.end
            url = self.drawing.url_of(target) if target else links.ask(("commit", commit, ""))
            if url and not is_in_cell and self._text[span.start - 1 : span.start] not in ("!", "]"):
                self._edits += (span.start, span.start, "["), (span.end, span.end, f"]({self.link_to(url)})")

    def _block_html(self, block: Block) -> str:
        if block.content is None:
            page, fence = self.result.page, block.fence
            lines = range(page.place(fence.start).line, page.place(fence.end - 1).line + 1)
            findings = [finding for finding in self.result.findings if finding.place.line in lines]
            return str(fill("broken_block.html", code=fence.body, findings=findings_html(findings)))
        renderer = _RENDERERS[block.fence.language]
        if renderer == "diagrams":
            self.drawing.needs.add(renderer)
        return str(import_module(f"hearsay.render.{renderer}").render_block(block, self.drawing))

    def _add_maths(self) -> None:
        from hearsay.pages.maths import find_maths

        fence_starts = {fence.start for fence in self.result.page.scan.fences}
        for maths in find_maths(self.result.page):
            from hearsay.render.maths import maths_html

            self.drawing.needs.add("maths")
            if maths.start in fence_starts:
                self._add_block(maths.start, maths.end, str(maths_html(maths)))
            else:
                written = self._text[maths.start : maths.end]
                self._edits.append((maths.start, maths.end, self._piece(str(maths_html(maths)), written, False)))

    def _add_block(self, start: int, end: int, html: str) -> None:
        """The stand-in is a paragraph of its own, inside the same lists and quotes as the fence."""
        blank = f"\n{self._indent(start)}"
        opens_item = not self._text.endswith(blank, 0, start)
        end = start + len(self._text[start:end].rstrip("\r\n"))
        self._edits.append((start, end, f"{'' if opens_item else blank}{self._piece(html, '', True)}{blank}"))

    def _piece(self, html: str, written: str, is_block: bool) -> str:
        self._pieces.append((html, written, is_block))
        return f"hs{self._key}n{len(self._pieces) - 1}x"

    def _indent(self, offset: int) -> str:
        return re.sub(r"[^>\t]", " ", self._text[self._text.rfind("\n", 0, offset) + 1 : offset])


def may_hold_stand_ins(html: str) -> bool:
    return f'"{SCHEME}' in html or re.search(r"hs\w{16}n\d+x", html) is not None
