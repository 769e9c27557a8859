"""Cards as HTML. A site has tens of thousands, and a template takes five times as long over each."""

from collections.abc import Iterable
from html import escape

from hearsay.check.results import Name
from hearsay.site.evidence.cards import STATUS_WORDS, Card, CardSource
from hearsay.site.html.messages import message_html
from hearsay.site.html.words import Translator

_SOURCES_IN_SIGHT = 3
MOST_SOURCES = 30  # with the folded ones; the evidence pages have all


def figure_html(card: Card, actual: str, content: str, classes: str = "") -> str:
    """`content` is HTML. Where it is empty, the figure stands just before, and the link is a mark beside it."""
    classes += " hs-weak" if card.sources and card.sources[0].among > 1 else ""
    label = "" if content else ' aria-label="Evidence" lang="en"'
    now = f'<ins class="hs-actual">{escape(actual)}</ins>' if actual else ""
    return (
        f'<a class="hs-figure hs-{card.status}{classes}" id="{card.id}" href="{escape(card.href)}"'
        f' aria-describedby="{card.id}-card"{label}>{content}</a>{now}'
    )


def cards_html(cards: Iterable[Card], say: Translator) -> str:
    html = "\n".join(_card(card, say) for card in cards)
    return html and f'<aside class="hs-cards" lang="{say.lang}" data-search-exclude data-no-terms>\n{html}\n</aside>'


def _card(card: Card, say: Translator) -> str:
    html = f'<p class="hs-verdict">{_verdict(card, say)}</p>'
    if card.message:
        html += f'<p class="hs-note" lang="en">{message_html(card.message)}</p>'
    elif card.status in ("locked", "arithmetic"):
        html += _note(say(STATUS_WORDS[card.status][1]))
    html += _grounds(card, say)
    for quoted in card.behind:
        html += f'<p class="hs-behind hs-{quoted.status}">{say("Behind the quote:")} {_verdict(quoted, say)}</p>'
        html += _grounds(quoted, say)
    return f'<div class="hs-card hs-{card.status}" id="{card.id}-card" popover="manual">{html}</div>'


def _verdict(card: Card, say: Translator) -> str:
    return f"<b>{say(STATUS_WORDS[card.status][0])}</b> <samp>{escape(card.value)}</samp>"


def _grounds(card: Card, say: Translator) -> str:
    html = f'<p class="hs-formula"><code>= {escape(card.formula)}</code></p>' if card.formula else ""
    sources = [_source(source, card, say) for source in card.sources[:MOST_SOURCES]]
    html += "".join([*map(_name, card.names), *sources[:_SOURCES_IN_SIGHT]])
    if card.url:
        url = escape(card.url)
        html += f'<p class="hs-source"><a href="{url}">{url}</a> <small>{say("not checked")}</small></p>'
    if count := len(card.sources[_SOURCES_IN_SIGHT:]) + len(card.further_names):
        folded = sources[_SOURCES_IN_SIGHT:]
        if len(card.sources) > MOST_SOURCES:
            folded.append(_note(say("And {} more, listed on the evidence pages.", len(card.sources) - MOST_SOURCES)))
        html += fold_html(say("Other inputs ({})", count), "".join([*folded, *map(_name, card.further_names)]))
    return html


def fold_html(summary: str, html: str, *, is_open: bool = False) -> str:
    return f'<details class="hs-block-fold"{" open" * is_open}><summary>{summary}</summary>{html}</details>'


def _name(name: Name) -> str:
    return f'<p class="hs-name"><code>{escape(name.name)}</code> <span>{escape(name.shown)}</span></p>'


def _source(source: CardSource, card: Card, say: Translator) -> str:
    version = f" <small>{say('at {}', source.commit[:7])}</small>" if source.commit else ""
    if source.forge_url:
        text = source.forge_commit[:7] or say("latest")
        version = f' <a class="hs-forge" href="{escape(source.forge_url)}">{text}</a>'
    html = f'<p class="hs-source"><a href="{escape(source.url)}">{escape(source.place)}</a>{version}</p>'
    shows_value = source.value and (card.formula or source.value != card.value)
    value = f" <samp>{escape(source.value)}</samp>" if shows_value else ""
    if source.key or value:
        html += f'<p class="hs-key"><code>{escape(source.key)}</code>{value}</p>'
    if source.among > 1:
        html += _note(say("One of {} figures there. The check cannot tell which one is meant.", source.among))
    return html


def _note(text: str) -> str:
    return f'<p class="hs-note">{text}</p>'
