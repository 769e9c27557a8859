"""Front matter for a page that hearsay has made. Themes print it as it is, so it is escaped."""

from html import escape

from hearsay.site.html.documents import SitePage


def escaped_meta(document: SitePage) -> dict[str, object]:
    return {key: _escaped(value) for key, value in {**document.meta, "title": document.title}.items()}


def _escaped(value: object) -> object:
    if isinstance(value, list):
        return [_escaped(item) for item in value]
    return escape(value) if isinstance(value, str) else value
