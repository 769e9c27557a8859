"""Citations that a renderer made but the scanner never saw, as in an included snippet. Nothing has checked them."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote

from hearsay.check.links import sort_links
from hearsay.check.tables.comments import find_comments
from hearsay.core.findings import Finding, Place
from hearsay.markdown.page import Page
from hearsay.sources.catalogue import Catalogue

_HELP = (
    "write it in the page itself, as a plain Markdown link with `%20` for each space in its target;"
    " close any fence above it, and put a blank line after HTML and before a link's definition"
)


class RenderedLink(NamedTuple):
    """A link that a renderer made, and that has no stand-in."""

    text: str
    target: str
    title: str


def unscanned_findings(page: Page, links: Iterable[tuple[str, str, str]], catalogue: Catalogue) -> list[Finding]:
    """The scanner's own rules decide which of these links are citations. It warns of those in raw HTML itself."""
    known = {(link.text, link.target, link.title) for link in page.scan.links}
    findings = []
    for link in map(RenderedLink._make, links):
        has_formula = link.title.lstrip().startswith("=") or re.search(r"""\s["']\s*=""", link.target)
        if not has_formula and (link in known or not re.search(r"\d", link.text)):
            continue
        if any(link.target in html.text for html in page.scan.html if "href" in html.text):
            continue
        text = re.sub(r"[^\w\s]", r"\\\g<0>", link.text, flags=re.ASCII).encode("ascii", "xmlcharrefreplace").decode()
        text = text.replace("\\&#", "&#")
        title = ' "link"' if link.title.strip() == "link" else ""
        alone = Page(page.path, f"[{text}](<{quote(link.target, safe='/#%=:?')}>{title})", page.lang)
        if has_formula or sort_links(alone, catalogue, set()).claims:
            message = f"`{link.text}` is shown as a citation of `{link.target}`, but was not checked"
            findings.append(Finding("unscanned", _place(page, f"[{link.text}]"), message, _HELP))
    return findings


def unscanned_tables(page: Page, html: str) -> list[Finding]:
    """A draft has lost the table comments that the scanner saw."""
    comments = "\n\n".join(re.findall(r"<!--\s*hearsay.*?-->", html, re.DOTALL))
    if not comments or not any(find_comments(Page(page.path, comments, page.lang))):
        return []
    message = "a table with a `hearsay` comment is shown, but was not checked"
    return [Finding("unscanned", _place(page, "<!-- hearsay"), message, "write the table in the page itself")]


def _place(page: Page, written: str) -> Place:
    """Where the text stands, else where the page includes a snippet."""
    offsets = (page.text.find(text) for text in (written, "--8<--"))
    return page.place(next((offset for offset in offsets if offset >= 0), 0))
