"""Pages in docs_dir, which the host renders with all of its extensions. Hearsay works before and after it."""

import re
from copy import deepcopy
from html import escape, unescape
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.extensions.toc import remove_fnrefs, render_inner_html, strip_tags
from markdown.treeprocessors import Treeprocessor

from hearsay.check.rules.unscanned import RenderedLink
from hearsay.markdown.sections import github_slugs
from hearsay.project.settings import covers
from hearsay.site.html.documents import SitePage, text_of
from hearsay.site.pages.checked_page import CheckedPage
from hearsay.site.pages.draft import PageDraft
from hearsay.site.pages.github_markdown import HEADING
from hearsay.site.pages.stand_ins import SCHEME
from hearsay.sources.targets import is_url, parse_target

_PERMALINK = re.compile(r'<a class="headerlink".*?</a>')
_IMAGE = re.compile(r'<img\b[^>]*?\balt="([^"]*)"[^>]*>')
_MACRO = re.compile(r"[{}<>$%@]")  # a plugin may yet turn such a link's text into a figure, which `visit` must see
_BEFORE_LINKS_ARE_RESOLVED = 0.5  # a tree processor's priority: MkDocs resolves links at 0


class DocsRenderer(Extension):
    """As an extension, it sees each link just before the host does, those in snippets too."""

    def __init__(self, docs_dir: str) -> None:
        super().__init__()
        self._docs_dir = docs_dir
        self._checked: CheckedPage | None = None
        self._seen: list[RenderedLink] = []
        self._images: dict[str, str] = {}

    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(_LinkVisitor(md, self), "hearsay", _BEFORE_LINKS_ARE_RESOLVED)

    def begin(self, checked: CheckedPage) -> None:
        """The host is then to render the page's draft."""
        self._checked, self._seen, self._images = checked, [], {}
        for link, target, is_there in checked.result.links:
            # Links out of docs_dir are settled in the Markdown, which a blog renders again for its excerpts.
            is_final = not (link.is_image or link.title or _MACRO.search(link.text))
            if is_there and is_final and not covers([self._docs_dir], target.path):
                checked.draft.redirect(link, checked.drawing.url_of(target))

    def end(self, html: str, ids: set[str]) -> SitePage:
        """`ids` are the page's anchors. Those that hearsay adds are put in."""
        checked, self._checked = self._checked, None
        assert checked
        for stand_in, url in self._images.items():
            html = html.replace(f'"{stand_in}"', f'"{escape(url)}"')
        return checked.finish(_with_github_anchors(html, ids, checked), self._seen)

    def visit(self, root: Element, md: Markdown) -> None:
        if (checked := self._checked) is None:
            return
        page, draft = checked.result.page, checked.draft
        for image in root.iter("img"):
            written = image.get("src", "")
            path = parse_target(written, page.folder).path
            is_ours = not is_url(written) and (written.startswith(("/", "..")) or not covers([self._docs_dir], path))
            if is_ours and (url := checked.links.to_image(path)):
                image.set("src", stand_in := draft.stand_ins.link(None))
                self._images[stand_in] = url + "".join(written.partition("#")[1:])
        for link in root.iter("a"):
            written = link.get("href", "")
            if written.startswith(SCHEME):
                continue
            text = unescape(strip_tags(_IMAGE.sub(r"\1", render_inner_html(remove_fnrefs(deepcopy(link)), md))))
            self._seen.append(RenderedLink(text, written, link.get("title", "")))
            if link.get("title") == "link":
                del link.attrib["title"]
            if not is_url(written) and written[:1] not in ("", "#", "?", "\x02"):
                self._redirect(link, written, checked)

    def _redirect(self, link: Element, written: str, checked: CheckedPage) -> None:
        """A link to a missing file in docs_dir is left to the host, as another plugin may add that file."""
        target = parse_target(written, checked.result.page.folder)
        url = checked.drawing.url_of(target)
        may_be_in_site = written.startswith("/") or covers([self._docs_dir], target.path)
        if url or checked.links.location(target.path).is_there or not may_be_in_site:
            if url and "?" in (before_anchor := written.partition("#")[0]) and not is_url(url):
                url = re.sub(r"(?=#)|$", lambda _: before_anchor[before_anchor.index("?") :], url, count=1)
            link.set("href", checked.draft.stand_ins.link(url))


class _LinkVisitor(Treeprocessor):
    def __init__(self, md: Markdown, renderer: DocsRenderer) -> None:
        super().__init__(md)
        self._renderer = renderer

    def run(self, root: Element) -> None:
        self._renderer.visit(root, self.md)


def with_maths(title: str, draft: PageDraft) -> str:
    """A title's HTML, with maths as written in place of its stand-ins."""
    text = unescape(title)
    return title if draft.stand_ins.plain(text) == text else escape(draft.stand_ins.plain(text))


def _with_github_anchors(html: str, ids: set[str], checked: CheckedPage) -> str:
    """Citations name sections by GitHub's slugs, which differ from Python-Markdown's outside ASCII."""
    texts = [heading.text for heading in checked.result.page.scan.headings]
    if len(shown := HEADING.findall(html)) != len(texts):
        texts = [checked.draft.stand_ins.plain(text_of(_PERMALINK.sub("", content))).strip() for _, _, content in shown]
    slugs = iter(github_slugs(texts))

    def with_anchor(heading: re.Match[str]) -> str:
        if not (slug := next(slugs)) or slug in ids:
            return heading[0]
        ids.add(slug)
        return f'<h{heading[1]}{heading[2]}><span class="hs-anchor" id="{slug}"></span>{heading[3]}</h{heading[1]}>'

    return HEADING.sub(with_anchor, html)
