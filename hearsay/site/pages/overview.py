"""What a page with `overview: true` gains: the README's opening, the latest reports, and how much is checked."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hearsay.check.results import PageResult, Status
from hearsay.markdown.page import Page
from hearsay.site.drawing import Drawing
from hearsay.site.evidence.cards import STATUS_WORDS
from hearsay.site.html.documents import text_of
from hearsay.site.html.templating import fill
from hearsay.site.pages.summaries import Summary

MOST_REPORTS = 8
_LEAST_OPENING, _MOST_OPENING = 80, 500  # characters of text
_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*)[^>]*?(/?)>")
_VOID = frozenset(["br", "col", "hr", "img", "input", "source", "wbr"])
_TITLE = re.compile(r"<h1\b.*?</h1>", re.DOTALL)
_STOCK_HOME = (
    "# Home Each cited figure in these reports links to the file and line that it comes from. It is checked against "
    "that file whenever the site is built, and a stale figure stops the build. Find a report in the navigation, or "
    "search for it."
)


class Overview(NamedTuple):
    """URLs are from the site's root."""

    readme: PageResult | None  # only where it is a page of the library, and so is checked and published
    readme_url: str
    reports: Sequence[Summary]  # all of them, the newest first
    indexes: Sequence[tuple[str, str]]  # the title and URL of each top folder
    statuses: Counter[Status]
    evidence_url: str


def wants_overview(page: Page) -> bool:
    field = page.meta.get("overview")
    return str(field.value).lower() in ("true", "yes") if field else _is_stock_home(page)


def with_overview(html: str, page: Page, overview: Overview, drawing: Drawing) -> str:
    """The page's own HTML, and then the overview."""
    html, to_root = "" if _is_stock_home(page) else html, drawing.links.to_root
    whole = str(drawing.markdown(overview.readme)) if overview.readme else ""
    opening = whole[: _opening_end(whole)]
    has_more = bool(whole[len(opening) :].strip())
    opening = opening.replace('href="#fn', f'href="{to_root}{overview.readme_url}#fn')
    if "<h1" in html:
        opening = _TITLE.sub("", opening, count=1)
    elif "<h1" not in opening:
        html = f'<h1 id="hs-title">{drawing.say("Overview")}</h1>\n{html}'
    statuses = overview.statuses
    rest = fill(
        "overview.html",
        overview=overview,
        has_more=has_more,
        summaries=overview.reports[:MOST_REPORTS],
        counts=[(status, statuses[status], words[0]) for status, words in STATUS_WORDS.items() if statuses[status]],
        to_root=to_root,
        say=drawing.say,
    )
    return f"{html}\n{opening}\n{rest}"


def _is_stock_home(page: Page) -> bool:
    """The home page that `init` used to write, if nobody has edited it."""
    return len(page.text) < 2 * len(_STOCK_HOME) and page.text.split() == _STOCK_HOME.split()


def _opening_end(html: str) -> int:
    """Between two blocks: at the first heading or rule that follows some prose, or once the text is long."""
    depth = start = characters = 0
    for tag in _TAG.finditer(html):
        is_end, name, is_empty = tag.groups()
        if depth == 0:
            is_break = re.fullmatch(r"h[1-6r]|section", name)
            if characters >= (_LEAST_OPENING if is_break else _MOST_OPENING):
                return tag.start()
            start = tag.start()
        if name not in _VOID and not is_empty:
            depth += -1 if is_end else 1
        if depth == 0 and name != "h1":
            characters += len(text_of(html[start : tag.end()]).strip())
    return len(html)
