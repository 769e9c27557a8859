"""The way back from a source to the figures, charts and calculators that rest on it."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from hearsay.check.wording import counted
from hearsay.site.drawing import Drawing
from hearsay.site.evidence.card_html import fold_html
from hearsay.site.evidence.cards import Card, CardSource

_LINKS_IN_SIGHT = 4


class Use(NamedTuple):
    """A figure, chart or calculator that rests on a source. Only a figure has a card."""

    source: CardSource
    card: Card | None
    id: str  # in its page
    is_direct: bool  # its link names this very place
    page_title: str
    page_url: str


Uses = dict[tuple[str, str], list[Use]]  # by the source's path and commit


def uses_of(drawing: Drawing, title: str) -> Uses:
    url, found = drawing.links.url, []
    for card in drawing.cards:
        found += [Use(source, card, card.id, source.is_cited, title, url) for source in card.sources]
        found += [Use(source, card, card.id, False, title, url) for quoted in card.behind for source in quoted.sources]
    found += [Use(source, None, id, False, title, url) for id, source in drawing.block_sources]
    uses: Uses = {}
    for use in found:
        uses.setdefault((use.source.path, use.source.commit), []).append(use)
    return uses


def backlinks_html(uses: Sequence[Use], to_root: str, *, lead: str = "") -> Markup:
    """Direct citations, after `lead`, and then in a fold all that only rests on the place."""
    direct = dict.fromkeys(_link(use, to_root) for use in uses if use.is_direct)
    links = list(direct)
    html = lead + " ".join(links[:_LINKS_IN_SIGHT]) if links else ""
    if more := links[_LINKS_IN_SIGHT:]:
        html += fold_html(counted(len(more), "more citation"), " ".join(more))
    others = dict.fromkeys(_link(use, to_root) for use in uses if not use.is_direct)
    if resting := [link for link in others if link not in direct]:
        summary = f"Input to {counted(len(resting), 'other result' if links else 'result')}"
        html += fold_html(summary, " ".join(resting), is_open=len(links) + len(resting) <= _LINKS_IN_SIGHT)
    return Markup(f'<div class="hs-backlinks">{html}</div>')


def _link(use: Use, to_root: str) -> str:
    href, title = f"{to_root}{use.page_url}#{use.id}", escape(use.page_title)
    if (card := use.card) is None:
        return f'<a href="{href}">A chart or calculator in {title}</a>'
    note = " (locked)" if card.status == "locked" else ""
    if card.status == "recomputed" and use.source.is_cited and use.is_direct:  # the figure is not the line's value
        note = f" (= {escape(card.formula)})"
    return f'<a class="hs-{card.status}" href="{href}"><b>{escape(card.text)}</b>{note} in {title}</a>'
