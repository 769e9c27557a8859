"""Cards as HTML. A site has tens of thousands, and a template takes five times as long over each."""

from collections.abc import Iterable
from html import escape

from hearsay.render.cards import STATUS_WORDS, Card, Source
from hearsay.render.messages import message_html

MOST_SOURCES = 8  # on a card; the evidence pages have all


def figure_html(card: Card, actual: str, content: str, classes: str = "") -> str:
    """`content` is HTML. Where it is empty, the figure stands just before, and the link is a mark beside it."""
    classes += " hs-weak" if card.sources and card.sources[0].among > 1 else ""
    label = "" if content else ' aria-label="Evidence"'
    now = f'<ins class="hs-actual">{escape(actual)}</ins>' if actual else ""
    return (
        f'<a class="hs-figure hs-{card.status}{classes}" id="{card.id}" href="{escape(card.href)}"'
        f' aria-describedby="{card.id}-card"{label}>{content}</a>{now}'
    )


def cards_html(cards: Iterable[Card]) -> str:
    html = "\n".join(map(_card, cards))
    return html and f'<aside class="hs-cards" lang="en" data-search-exclude data-no-terms>\n{html}\n</aside>'


def _card(card: Card) -> str:
    note = card.message or (STATUS_WORDS[card.status][1] if card.status in ("locked", "arithmetic") else "")
    html = f'<p class="hs-verdict">{_verdict(card)}</p>{_note(note)}{_grounds(card)}'
    for quoted in card.behind:
        html += f'<p class="hs-behind hs-{quoted.status}">Behind the quote: {_verdict(quoted)}</p>{_grounds(quoted)}'
    return f'<div class="hs-card hs-{card.status}" id="{card.id}-card" popover="manual">{html}</div>'


def _verdict(card: Card) -> str:
    return f"<b>{STATUS_WORDS[card.status][0]}</b> <samp>{escape(card.value)}</samp>"


def _grounds(card: Card) -> str:
    html = f'<p class="hs-formula"><code>= {escape(card.formula)}</code></p>' if card.formula else ""
    for name in card.names:
        html += f'<p class="hs-name"><code>{escape(name.name)}</code> <span>{escape(name.shown)}</span></p>'
    for source in card.sources[:MOST_SOURCES]:
        html += _source(source, shows_value=bool(card.formula) or source.value != card.value)
    if len(card.sources) > MOST_SOURCES:
        html += _note(f"And {len(card.sources) - MOST_SOURCES:,} more, listed on the evidence pages.")
    if card.url:
        html += (
            f'<p class="hs-source"><a href="{escape(card.url)}">{escape(card.url)}</a> <small>not checked</small></p>'
        )
    return html


def _source(source: Source, *, shows_value: bool) -> str:
    place = source.path if source.is_whole_file else f"{source.path}:{source.line}"
    version = f" <small>at {source.commit[:7]}</small>" if source.commit else ""
    if source.forge_url:
        version = f' <a class="hs-forge" href="{escape(source.forge_url)}">{source.forge_commit[:7] or "latest"}</a>'
    html = f'<p class="hs-source"><a href="{escape(source.url)}">{escape(place)}</a>{version}</p>'
    value = f" <samp>{escape(source.value)}</samp>" if shows_value and source.value else ""
    if source.key or value:
        html += f'<p class="hs-key"><code>{escape(source.key)}</code>{value}</p>'
    if source.among > 1:
        html += _note(f"One of {source.among:,} figures there. The check cannot tell which one is meant.")
    return html


def _note(text: str) -> str:
    return text and f'<p class="hs-note">{message_html(text)}</p>'
