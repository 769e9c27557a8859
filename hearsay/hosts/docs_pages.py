"""Pages in docs_dir, which the host renders with all of its extensions. Hearsay works before and after it."""

import posixpath
import re
from collections.abc import Callable
from copy import deepcopy
from html import escape, unescape
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.extensions.toc import remove_fnrefs, render_inner_html
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from hearsay.check.docs_links import is_left_to_host
from hearsay.check.rules.python_markdown import html_links, shown_text
from hearsay.check.rules.unscanned import RenderedLink, rewritten_finding
from hearsay.core.findings import Finding
from hearsay.hosts.changed_tables import unchecked_cells
from hearsay.markdown.sections import github_slugs
from hearsay.project.project import Project
from hearsay.project.settings import covers
from hearsay.site.html.documents import SitePage, text_of
from hearsay.site.links.addresses import Addresses
from hearsay.site.pages.checked_page import CheckedPage
from hearsay.site.pages.draft import PageDraft
from hearsay.site.pages.github_markdown import HEADING
from hearsay.site.pages.stand_ins import SCHEME
from hearsay.sources.targets import Target, is_url, parse_target

_PERMALINK = re.compile(r'<a class="headerlink".*?</a>')
_AFTER_MACROS_AND_SNIPPETS = 29  # a preprocessor's priority: those have more, and fences are put aside at 25
_BEFORE_LINKS_ARE_RESOLVED = 0.5  # a tree processor's priority: MkDocs resolves links at 0


class DocsRenderer(Extension):
    """As an extension, it sees each link just before the host does, those in snippets too.

    `is_served` says whether the host has a file at a path from docs_dir, as it has one that a plugin makes.
    """

    def __init__(self, project: Project, is_served: Callable[[str], bool] = lambda uri: False) -> None:
        super().__init__()
        self._project, self._is_served = project, is_served
        self._page: _PageRendering | None = None

    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(_TextReader(md, self), "hearsay", _AFTER_MACROS_AND_SNIPPETS)
        md.treeprocessors.register(_LinkVisitor(md, self), "hearsay", _BEFORE_LINKS_ARE_RESOLVED)

    def begin(self, checked: CheckedPage) -> None:
        """The host is then to render the page's draft."""
        self._page = _PageRendering(checked, self._project, self._is_served)

    def end(self, html: str, ids: set[str]) -> SitePage:
        """`ids` are the page's anchors. Those that hearsay adds are put in."""
        page, self._page = self._page, None
        assert page
        return page.finish(html, ids)

    def read(self, lines: list[str]) -> None:
        if self._page:
            self._page.read(lines)

    def visit(self, root: Element, md: Markdown) -> None:
        if self._page:
            self._page.visit(root, md)


class _PageRendering:
    """Settles the links that are hearsay's, and notes all that could be citations."""

    def __init__(self, checked: CheckedPage, project: Project, is_served: Callable[[str], bool]) -> None:
        self._checked, self._project, self._is_served = checked, project, is_served
        self._page, self._stand_ins = checked.result.page, checked.draft.stand_ins
        self._seen: list[tuple[Element, RenderedLink]] = []
        self._rewritten: set[tuple[str, str]] = set()
        self._unchecked: list[Finding] = []
        self._images: dict[str, str] = {}  # URLs, by stand-in
        self._redirected: dict[str, str] = {}  # targets as written, by stand-in
        # Links out of docs_dir are settled in the Markdown, which a blog renders again for its excerpts.
        for link, target, is_there in checked.result.links:
            is_plain = is_there and not (link.is_image or link.title) and not covers([project.docs_dir], target.path)
            if is_plain and self._is_ours(link.target, target):
                self._redirected[checked.draft.redirect(link, self._url_of(link.target, target))] = link.target

    def read(self, lines: list[str]) -> None:
        """Given the Markdown that is really rendered, notes each citation whose text is not as it was checked."""
        if self._checked.draft.is_edited:
            shown, drafted = "\n".join(lines), self._checked.draft.markdown(self._page.body_start)
            if drafted.strip() not in shown:
                self._rewritten |= self._stand_ins.figures_in(shown) - self._stand_ins.figures_in(drafted)
                self._unchecked += unchecked_cells(self._page, drafted, shown)

    def visit(self, root: Element, md: Markdown) -> None:
        for image in list(root.iter("img")):
            self._visit_image(image)
        for link in root.iter("a"):
            href = link.get("href", "")
            written = self._redirected.get(href, href)
            if written.startswith(SCHEME) or link.get("class") == "headerlink":
                continue
            self._seen.append((link, RenderedLink(_text_of_link(link, md), written, link.get("title", ""))))
            if link.get("title") == "link":
                del link.attrib["title"]
            if not is_url(href) and href[:1] not in ("", "#", "?", "\x02"):
                target = parse_target(written, self._page.folder)
                if self._is_ours(written, target):
                    link.set("href", self._stand_ins.link(self._url_of(written, target)))

    def finish(self, html: str, ids: set[str]) -> SitePage:
        # Raw HTML passes no tree processor, and neither does a page that a plugin renders itself, such as a notebook.
        visited = {(element.get("href"), link.text) for element, link in self._seen}
        others = [link for link in html_links(html) if (link.target, link.text) not in visited]
        for stand_in, url in self._images.items():
            html = html.replace(f'"{stand_in}"', f'"{escape(url)}"')
        checked = self._checked
        document = checked.finish(_with_github_anchors(html, ids, checked), [link for _, link in self._seen] + others)
        texts = (self._stand_ins.plain(text) for _, text in sorted(self._rewritten))
        checked.unscanned += [rewritten_finding(self._page, text) for text in texts]
        checked.unscanned += dict.fromkeys(self._unchecked)
        return document

    def _visit_image(self, image: Element) -> None:
        written = image.get("src", "")
        target = Target(parse_target(written, self._page.folder).path)
        if not written or is_url(written) or not self._is_ours(written, target):
            return
        if url := self._checked.links.to_image(target.path):
            image.set("src", stand_in := self._stand_ins.link(None))
            self._images[stand_in] = url + "".join(written.partition("#")[1:])
        elif self._checked.links.location(target.path).is_there:
            image.tag, image.text, image.attrib = "span", image.get("alt") or written, {"class": "hs-absent"}

    def _is_ours(self, written: str, target: Target) -> bool:
        """All that is not left to the host, and what it would have served but for hearsay."""
        project, path = self._project, target.path
        if covers([project.docs_dir], path):
            if written[0] == "/":
                return True
            if self._is_served(posixpath.relpath(path, project.docs_dir or ".")):
                if target.kind in ("none", "section", "other"):
                    return False
            elif self._checked.links.ask(Addresses.is_withheld, path):
                return True
            elif self._checked.result.citations and self._is_folder_without_page(path):
                return True  # as a table's row links to its run. The host would leave that link dead
        return not is_left_to_host(written, target, self._page, project.docs_dir, project.tree)

    def _is_folder_without_page(self, path: str) -> bool:
        names = {posixpath.splitext(name)[0] for name, _ in self._project.tree.listing(path)}
        return bool(names) and names.isdisjoint({"index", "README"})

    def _url_of(self, written: str, target: Target) -> str | None:
        url, before_anchor = self._checked.drawing.url_of(target), written.partition("#")[0]
        if url and "?" in before_anchor and not is_url(url):
            return re.sub(r"(?=#)|$", lambda _: before_anchor[before_anchor.index("?") :], url, count=1)
        return url


def _text_of_link(link: Element, md: Markdown) -> str:
    text = link.text or ""
    if len(link) or "\x02" in text or "&" in text:  # markup, or what Python-Markdown has put aside
        return shown_text(render_inner_html(remove_fnrefs(deepcopy(link)), md))
    return " ".join(text.split())


class _TextReader(Preprocessor):
    def __init__(self, md: Markdown, renderer: DocsRenderer) -> None:
        super().__init__(md)
        self._renderer = renderer

    def run(self, lines: list[str]) -> list[str]:
        self._renderer.read(lines)
        return lines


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
