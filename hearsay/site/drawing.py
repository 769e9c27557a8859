"""One page while it is drawn: the context that its blocks and definitions are drawn in."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from markupsafe import Markup, escape

from hearsay.check.results import Citation, Outcome, PageResult
from hearsay.site.evidence.card_html import figure_html
from hearsay.site.evidence.cards import Card, CardSource, make_card, sources_of
from hearsay.site.html.templating import fill
from hearsay.site.html.words import words_in
from hearsay.site.links.addresses import Addresses
from hearsay.site.links.page_links import PageLinks
from hearsay.sources.targets import Target


class Drawing:
    """Gathers the page's cards and what its blocks rest on."""

    def __init__(
        self, links: PageLinks, lang: str, commit: str, draw_markdown: "Callable[[PageResult, Drawing], str]"
    ) -> None:
        self.links = links
        self.lang = lang
        self.say = words_in(lang)
        self.commit = commit
        self.cards: list[Card] = []
        self.block_sources: list[tuple[str, CardSource]] = []  # each with its block's id
        self.needs: set[tuple[str, Path]] = set()  # large files that this page uses, each with its name in the site
        self._draw_markdown = draw_markdown
        self._ids: Counter[str] = Counter()

    def new_id(self, stem: str) -> str:
        """An HTML id that is unique in the page, and the same on every build."""
        self._ids[stem] += 1
        return f"hs-{stem.removeprefix('hs-')}-{self._ids[stem]}"

    def url_of(self, target: Target) -> str | None:
        return self.links.to_target(target, self.commit)

    def glossary_url(self) -> str:
        return self.links.to_root + self.links.ask(Addresses.glossary_url)

    def markdown(self, result: PageResult) -> Markup:
        """Other Markdown, such as a definition, drawn inside this page with its cited figures and links."""
        commit, self.commit = self.commit, result.commit
        try:
            return Markup(self._draw_markdown(result, self))
        finally:
            self.commit = commit

    def figure(self, citation: Citation) -> Markup:
        return Markup(figure_html(self.add_card(citation), citation.actual, escape(citation.claim.text)))

    def sources(self, outcome: Outcome, block_id: str) -> Markup:
        """Links to the evidence that a block rests on. Empty where there is none."""
        sources = sources_of(outcome, self.links, self.commit)
        if not sources:
            return Markup()
        self.block_sources += [(block_id, source) for source in sources]
        first_of_each = list({source.path: source for source in reversed(sources)}.values())[::-1]
        return fill("sources.html", sources=first_of_each, is_locked=outcome.is_locked, say=self.say)

    def add_card(self, citation: Citation) -> Card:
        self.cards.append(make_card(f"hs-{len(self.cards) + 1}", citation, self.links, self.commit))
        return self.cards[-1]
