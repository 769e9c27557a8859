"""How a finished page gets through Zensical: the file that holds it, and the Markdown extension that reads it."""

import json
from html import escape
from typing import Any

import yaml
from markdown import Extension, Markdown
from markdown.extensions.toc import nest_toc_tokens
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from hearsay.site.html.documents import SitePage

NAME = "hearsay.hosts.export.finished_page"


def page_file(document: SitePage, html: str) -> str:
    """Front matter, a line with the headings, and the HTML. `document.meta` is as the theme is to print it."""
    meta = yaml.safe_dump({"title": escape(document.title), **document.meta}, allow_unicode=True)
    return f"---\n{meta}---\n{json.dumps(document.headings)}\n{html}"


class _Take(Preprocessor):
    """Runs first, and leaves nothing for other extensions to change."""

    headings = "[]"
    html = ""

    def run(self, lines: list[str]) -> list[str]:
        self.headings, _, self.html = "\n".join(lines).lstrip().partition("\n")
        return []


class _PutBack(Postprocessor):
    def __init__(self, md: Markdown, taken: _Take) -> None:
        super().__init__(md)
        self._taken = taken

    def run(self, text: str) -> str:
        tokens: list[Any] = [
            {"level": level, "id": escape(id), "name": escape(name), "html": escape(name), "data-toc-label": ""}
            for level, id, name in json.loads(self._taken.headings)
        ]
        vars(self.md)["toc_tokens"] = nest_toc_tokens(tokens)
        return self._taken.html


class _FinishedPages(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        taken = _Take(md)
        md.preprocessors.register(taken, NAME, 1_000)
        md.postprocessors.register(_PutBack(md, taken), NAME, -1_000)


makeExtension = _FinishedPages
