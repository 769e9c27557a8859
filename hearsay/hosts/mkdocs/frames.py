"""Material's HTML around a page, rendered once for all the pages that share it.

Library pages that the sidebar leaves out differ from their neighbours only in title, URL, contents and body. So the
theme renders one stand-in for them, and each page is that output with its own parts put in.
"""

import copy
import posixpath
import re
from collections.abc import Callable, Mapping

from jinja2 import Environment
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents

from hearsay.hosts.mkdocs.pages import ReadyPage

_SLOT = re.compile(r"hsslot([a-z]+)9")
_BODY_OPENING = "<h1"  # without one, the theme adds a heading


def _slot(name: str) -> str:
    return f"hsslot{name}9"


class Frames:
    def __init__(self, env: Environment, render: Callable[[Mapping[str, object]], str], in_sidebar: list[Page]) -> None:
        self._render = render
        self._item = env.get_template("partials/toc-item.html")
        self._leaf = self._item.render(toc_item=AnchorLink(_slot("title"), _slot("id"), 2))
        self._in_sidebar = set(map(id, in_sidebar))
        self._frames: dict[object, tuple[list[str], str]] = {}

    def render(self, context: Mapping[str, object]) -> str:
        page = context["page"]
        if not isinstance(page, ReadyPage) or id(page) in self._in_sidebar or page.meta.keys() != {"title"}:
            return self._render(context)
        top = next(iter(page.toc), None)
        if not (top and top.level == 1 and top.children and page.file.url.endswith("/")) or page.nav_title:
            return self._render(context)
        folder, name = posixpath.split(page.file.url[:-1])
        if (key := (folder, id(page.parent))) not in self._frames:
            self._frames[key] = self._frame(context, page, folder)
        frame, separator = self._frames[key]
        contents = separator.join(map(self._contents_item, top.children))
        parts = {"title": page.title, "name": name, "top": top.id, "contents": contents, "body": page.content}
        return "".join(str(parts[part]) if index % 2 else part for index, part in enumerate(frame))

    def _contents_item(self, link: AnchorLink) -> str:
        if link.children:
            return self._item.render(toc_item=link)
        return _SLOT.sub(lambda slot: link.title if slot[1] == "title" else link.id, self._leaf)

    def _frame(self, context: Mapping[str, object], page: ReadyPage, folder: str) -> tuple[list[str], str]:
        """Fixed text and the names of slots in turn, and what stands between two items of the contents."""
        stand_in, own_name = copy.copy(page), page.file.url[len(folder) :].lstrip("/")
        stand_in.file = copy.copy(page.file)
        stand_in.file.url = posixpath.join(folder, f"{_slot('name')}/")
        if page.canonical_url:
            stand_in.canonical_url = f"{page.canonical_url.removesuffix(own_name)}{_slot('name')}/"
        stand_in.title, stand_in.meta = _slot("title"), {"title": _slot("title")}
        stand_in.content = _BODY_OPENING + _slot("body")
        top = AnchorLink("", _slot("top"), 1)
        top.children = [AnchorLink(_slot("title"), _slot("id"), 2)] * 2
        stand_in.toc = TableOfContents([top])
        output = self._render({**context, "page": stand_in}).replace(stand_in.content, _slot("body"))
        before, *rest = output.split(self._leaf)  # with `toc.integrate`, such a page has no contents
        separator, after = rest or ("", "")
        return _SLOT.split(before + (_slot("contents") if rest else "") + after), separator
