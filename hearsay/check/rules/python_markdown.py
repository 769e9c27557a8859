"""The links that Python-Markdown makes of a text."""

import re
from html import unescape
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from hearsay.check.rules.unscanned import RenderedLink

_NUMBER = "data-hearsay-link"
_NUMBERED_LINK = re.compile(rf'<a [^<>]*?{_NUMBER}="(\d+)"[^<>]*>(.*?)</a>', re.DOTALL)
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
    links = []
    for number, content in _NUMBERED_LINK.findall(html):
        shown = " ".join(unescape(_MARKUP.sub("", _IMAGE.sub(r"\1", content))).split())
        links.append(RenderedLink(shown, *numbering.links[int(number)]))
    return html, links


class _Numbering(Treeprocessor):
    """Tells Markdown's links from raw HTML's. Their text is whole only in the finished HTML."""

    def run(self, root: Element) -> None:
        self.links: list[tuple[str, str]] = []
        for link in root.iter("a"):
            link.set(_NUMBER, str(len(self.links)))
            self.links.append((link.get("href", ""), link.get("title", "")))
