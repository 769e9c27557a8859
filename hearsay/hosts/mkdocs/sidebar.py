"""Items of Material's sidebar, rendered once for all the pages of a folder. Otherwise the work is quadratic."""

import posixpath
from collections.abc import Callable

from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Section
from mkdocs.structure.pages import Page

TEMPLATE = "partials/nav-item.html"
_CALL = 'render(item, path ~ "_" ~ loop.index, level + 1, nav_item)'


def with_kept_items(source: str) -> str:
    return source.replace(_CALL, _CALL.replace("render(", "hearsay_item(page, render, ", 1))


class SidebarItems:
    def __init__(self, pages: list[Page]) -> None:
        self._html: dict[object, str] = {}
        # Links from these pages to those below them differ from their neighbours' links.
        self._above_others = {
            page.url[: at + 1] for page in pages for at, letter in enumerate(page.url[:-1]) if letter == "/"
        }
        self._lists_a_page_twice = len(set(map(id, pages))) < len(pages)

    def __call__(
        self, page: Page | None, render: Callable[..., str], item: StructureItem, path: str, level: int, parent: Section
    ) -> str:
        url = page.url if page else ""
        if not url or url in self._above_others or self._lists_a_page_twice or getattr(item, "active", True):
            return render(item, path, level, parent)
        key = posixpath.dirname(url.removesuffix("/")), url[-1] == "/", path, parent.active
        if key not in self._html:
            self._html[key] = render(item, path, level, parent)
        return self._html[key]
