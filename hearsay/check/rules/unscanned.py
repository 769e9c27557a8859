"""Citations that a renderer made but the scanner never saw, as in an included snippet. Nothing has checked them."""

import re
from collections.abc import Iterable
from html import unescape
from typing import NamedTuple

from hearsay.check.links import link_kind
from hearsay.check.tables.comments import find_comments
from hearsay.core.figures import find_figures
from hearsay.core.findings import Finding, Place
from hearsay.markdown.page import Page
from hearsay.sources.catalogue import Catalogue
from hearsay.sources.targets import is_url, parse_target

_HELP = (
    "write it in the page itself, as a plain Markdown link with `%20` for each space in its target;"
    " close any fence above it, and put a blank line after HTML and before a link's definition"
)


class RenderedLink(NamedTuple):
    """A link in rendered HTML, other than a checked citation."""

    text: str
    target: str
    title: str


def unscanned_findings(page: Page, links: Iterable[RenderedLink], catalogue: Catalogue) -> list[Finding]:
    """An error for each of these links that is a citation. Those in raw HTML are left to `strays`."""
    known = {(link.text, link.target, link.title) for link in page.scan.links}
    findings = []
    for link in links:
        has_formula = link.title.lstrip().startswith("=") or re.search(r"""\s["']\s*=""", link.target)
        if not has_formula and (link in known or not re.search(r"\d", link.text)):
            continue
        if _is_written_in_html(link, page):
            continue
        if has_formula or _is_citation(link, page, catalogue):
            message = f"`{link.text}` is shown as a citation of `{link.target}`, but was not checked"
            findings.append(Finding("unscanned", _place(page, f"[{link.text}]"), message, _HELP))
    return findings


def _is_written_in_html(link: RenderedLink, page: Page) -> bool:
    """With its figures too, which a macro might have written."""
    tags = (html for html in page.scan.html if "href" in html.text and link.target in unescape(html.text))
    digits = re.findall(r"\d+", link.text)
    return any(all(each in page.text[tag.start : tag.end + 200] for each in digits) for tag in tags)


def rewritten_finding(page: Page, text: str) -> Finding:
    """For a citation whose text was changed after the check, as by a macro. `text` is what it became."""
    message = f"a citation is shown as `{text}`, which is not the text that was checked"
    return Finding("unscanned", _place(page, f"[{text}]"), message, "write the link's whole text in the page itself")


def _is_citation(link: RenderedLink, page: Page, catalogue: Catalogue) -> bool:
    if is_url(link.target) or not link.target or link.title.strip() == "link":
        return False
    target, figures = parse_target(link.target, page.folder, page.path), find_figures(link.text, page.decimal_mark)
    is_own_anchor = link.target[0] == "#" and target.kind in ("section", "lines")
    return bool(figures) and not is_own_anchor and link_kind(link.text, figures, target, catalogue) == "citation"


def unscanned_tables(page: Page, html: str) -> list[Finding]:
    """The comments that the scanner saw are removed before rendering, so any left in the HTML were not checked."""
    comments = "\n\n".join(re.findall(r"<!--\s*hearsay.*?-->", html, re.DOTALL))
    if not comments or not any(find_comments(Page(page.path, comments, page.lang))):
        return []
    message = "a table with a `hearsay` comment is shown, but was not checked"
    return [Finding("unscanned", _place(page, "<!-- hearsay"), message, "write the table in the page itself")]


def _place(page: Page, written: str) -> Place:
    """Where the text stands, else where the page includes a snippet."""
    offsets = (page.text.find(text) for text in (written, "--8<--"))
    return page.place(next((offset for offset in offsets if offset >= 0), 0))
