"""The links that Python-Markdown makes of a text."""

import re
from collections.abc import Iterator
from html import unescape
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from hearsay.check.rules.unscanned import RenderedLink

_NUMBER = "data-hearsay-link"
_NUMBERED_LINK = re.compile(rf'<a [^<>]*?{_NUMBER}="(\d+)"[^<>]*>(.*?)</a>', re.DOTALL)
_HTML_LINK = re.compile(
    r"""<a\s((?:[^<>"']++|"[^"]*"|'[^']*')*+)>((?:[^<]++|<(?!/?a[\s>]))*+)""", re.DOTALL | re.IGNORECASE
)
_ATTRIBUTE = re.compile(r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))""")
_MAY_CITE = re.compile(r"""href\s*=\s*+["']?+(?!#(?!/)|https?:|hearsay:)|title\s*=\s*["']\s*=""", re.IGNORECASE)
_IMAGE = re.compile(r'<img [^<>]*?alt="([^"]*)"[^<>]*>')
_MARKUP = re.compile(r'<sup id="fnref.*?</sup>|<[^<>]*>')


def render(text: str, extensions: dict[str, dict[str, Any]]) -> tuple[str, list[RenderedLink]]:
    """Both are empty where an extension fails, as on a snippet that is not UTF-8. The build then says why."""
    try:
        markdown = Markdown(extensions=list(extensions), extension_configs=extensions)
        markdown.treeprocessors.register(numbering := _Numbering(markdown), "hearsay", 0.5)
        html = markdown.convert(text)
    except (ImportError, OSError, RecursionError, ValueError):
        return "", []
    numbered = _NUMBERED_LINK.findall(html)
    links = [RenderedLink(shown_text(content), *numbering.links[int(number)]) for number, content in numbered]
    return html, [*links, *html_links(_NUMBERED_LINK.sub("", html))]


def html_links(html: str) -> Iterator[RenderedLink]:
    """The links in HTML that could be citations."""
    for tag, content in _HTML_LINK.findall(html):
        if _MAY_CITE.search(tag):
            given = {name.lower(): unescape("".join(value)) for name, *value in _ATTRIBUTE.findall(tag)}
            yield RenderedLink(shown_text(content), given.get("href", ""), given.get("title", ""))


def shown_text(html: str) -> str:
    return " ".join(unescape(_MARKUP.sub("", _IMAGE.sub(r"\1", html))).split())


class _Numbering(Treeprocessor):
    """Tells Markdown's links from raw HTML's. Their text is whole only in the finished HTML."""

    def run(self, root: Element) -> None:
        self.links: list[tuple[str, str]] = []
        for link in root.iter("a"):
            link.set(_NUMBER, str(len(self.links)))
            self.links.append((link.get("href", ""), link.get("title", "")))
