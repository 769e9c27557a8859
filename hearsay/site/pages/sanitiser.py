"""Raw HTML in library pages, cut down to what GitHub would keep: such pages are often pasted from outside."""

import re

import nh3

from hearsay.site.pages.stand_ins import SCHEME

_ALERTS = {f"markdown-alert-{kind}" for kind in ("note", "tip", "important", "warning", "caution")}
_CLASSES = {"markdown-alert", "markdown-alert-title", "footnotes", "footnote-ref", "footnote-backref", *_ALERTS}
_ATTRIBUTES = {
    "*": {"id", "class", "title", "lang", "dir", "align", "aria-label", "data-no-terms"},
    "a": {"href", "name"},
    "img": {"src", "alt", "width", "height"},
    "ol": {"start", "type", "reversed"},
    "td": {"colspan", "rowspan", "valign", "width"},
    "th": {"colspan", "rowspan", "valign", "width", "scope"},
    "details": {"open"},
    "input": {"checked"},
    "time": {"datetime"},
}
# A browser reads all that follows one of these as its content, so "add a <script> tag" would end the page.
_SWALLOWING = "script|style|textarea|title|iframe|xmp|noembed|noframes|noscript|template|select|svg|math|object"
_UNCLOSED = re.compile(rf"<(?=plaintext[\s/>]|({_SWALLOWING})[\s/>](?:[^<]++|<(?!/?\1[\s/>]))*+(?!</))", re.IGNORECASE)


def _kept_value(tag: str, attribute: str, value: str) -> str | None:
    if attribute == "class":
        is_language = tag == "code" and value.startswith("language-") and " " not in value
        return value if is_language or _CLASSES.issuperset(value.split()) else None
    # Material and hearsay find their own elements by these ids.
    return None if attribute in ("id", "name") and value.startswith(("__", "hs-")) else value


_CLEANER = nh3.Cleaner(
    tags=(nh3.ALLOWED_TAGS - {"area", "map", "aside", "article", "nav", "header", "footer"})
    | {"input", "section", "tfoot"},
    attributes=_ATTRIBUTES,
    attribute_filter=_kept_value,
    set_tag_attribute_values={"input": {"type": "checkbox"}},
    url_schemes=nh3.ALLOWED_URL_SCHEMES | {SCHEME.rstrip(":")},
    link_rel=None,
)


def sanitised(html: str) -> str:
    return _CLEANER.clean(_UNCLOSED.sub("&lt;", html)).replace("<input ", '<input disabled="" ')
