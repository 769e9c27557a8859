"""One checked page on its way to the site."""

from collections.abc import Mapping
from typing import NamedTuple

from hearsay.check.results import PageResult
from hearsay.check.rules.unscanned import RenderedLink, unscanned_findings, unscanned_tables
from hearsay.core.findings import Finding
from hearsay.core.later import Later
from hearsay.features.glossary.html import Definitions, Glossary, Marked
from hearsay.site.drawing import Drawing
from hearsay.site.evidence.backlinks import uses_of
from hearsay.site.evidence.card_html import cards_html
from hearsay.site.evidence.cards import Card
from hearsay.site.html.documents import SitePage, titled
from hearsay.site.html.highlighting import Highlighted
from hearsay.site.html.messages import findings_html
from hearsay.site.html.templating import fill
from hearsay.site.html.words import Translator
from hearsay.site.links.addresses import Addresses
from hearsay.site.links.page_links import PageLinks
from hearsay.site.pages.draft import PageDraft
from hearsay.site.pages.front_matter import date_of, description_of, theme_meta, title_of
from hearsay.site.pages.github_markdown import github_html, passage_html, with_anchors
from hearsay.site.pages.overview import Overview, with_overview
from hearsay.site.pages.summaries import Summary, lead_of, struck_title
from hearsay.site.pages.tables import with_framed_tables
from hearsay.sources.catalogue import Catalogue


class Surroundings(NamedTuple):
    """What a page is drawn with, apart from its own result and the site's addresses."""

    glossary: Glossary | None
    permalink: str
    shows_findings: bool
    overview: Overview | None  # for a page that asks for it


class CheckedPage:
    """Its figures and blocks are drawn at once. `finish` takes the HTML that a renderer made of `draft`."""

    def __init__(
        self, result: PageResult, url: str, addresses: Addresses, catalogue: Catalogue, around: Surroundings
    ) -> None:
        self.result = result
        self.around = around
        self.title = title_of(result.page)
        self.links = PageLinks(addresses, url)
        self.drawing = Drawing(self.links, result.page.lang, result.commit, passage_html)
        self.draft = PageDraft(result, self.drawing)
        self.uses = uses_of(self.drawing, self.title)
        self.terms: Mapping[str, str] = {}
        self.unscanned: list[Finding] = []
        self.is_finished = False
        self._catalogue = catalogue

    def is_current(self, result: PageResult, url: str, addresses: Addresses, around: Surroundings) -> bool:
        is_same = result is self.result and url == self.links.url and around == self.around
        return is_same and self.links.still_hold(addresses)

    def finish(self, html: str, seen: list[RenderedLink], origin: str = "") -> SitePage:
        page, self.is_finished = self.result.page, True
        self.unscanned = unscanned_findings(page, seen, self._catalogue) + unscanned_tables(page, html)
        body = self.draft.stand_ins.restore(html)
        if self.around.overview:
            body = with_overview(body, page, self.around.overview, self.drawing)
        body = with_framed_tables(body, only_cited=not isinstance(self, LibraryPage))
        glossary = self.around.glossary
        body, self.terms, definitions = glossary.mark(body, page, self.drawing) if glossary else Marked(body, {})
        body += "\n" if definitions else ""
        if self.around.shows_findings:
            body = f"{findings_html([*self.result.findings, *self.unscanned])}{body}"
        lang = page.lang if "lang" in page.meta or page.lang != "en" else ""
        cards = self.drawing.cards
        if self.around.overview:  # most of the README was cut
            shown = f"{body}{definitions or ''}"
            cards = [card for card in cards if f'id="{card.id}"' in shown]
        return SitePage(self.title, body, Later(_appendix, origin, definitions, cards, self.drawing.say), lang=lang)


class LibraryPage(CheckedPage):
    """A page outside the docs folder, which hearsay renders itself."""

    def __init__(
        self,
        result: PageResult,
        url: str,
        addresses: Addresses,
        catalogue: Catalogue,
        around: Surroundings,
        code: Highlighted,
    ) -> None:
        super().__init__(result, url, addresses, catalogue, around)
        page = result.page
        html, seen = github_html(self.draft, code)
        html, headings = with_anchors(html, self.draft, around.permalink)
        if not any(heading.level == 1 for heading in headings):
            top = titled(self.title, headings)
            html, headings = f"{top.body}\n{html}", list(top.headings)
        date, forge = date_of(page), self.links.location(page.path).forge
        origin = fill("origin.html", path=page.path, forge=forge, date=date, commit=result.commit, say=self.drawing.say)
        document = self.finish(html, seen, str(origin))
        lead, failures = lead_of(description_of(page), document.body), sum(bool(c.finding) for c in result.citations)
        title = struck_title(self.title, document.body) if failures and "title" not in page.meta else self.title
        self.summary = Summary(date, title, url, lead, len(result.citations), failures)
        self.document = document._replace(headings=headings, meta=theme_meta(page))


def _appendix(origin: str, definitions: Definitions | None, cards: list[Card], say: Translator) -> str:
    return f"{origin}{definitions or ''}{cards_html(cards, say)}"
