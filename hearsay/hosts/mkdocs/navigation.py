"""The place of the library, the glossary and the evidence in the navigation, with or without a `nav:`."""

from collections.abc import Callable, Iterator, Mapping
from html import escape

from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page

from hearsay.site.pages.library import Folder, Library

# Every page carries the sidebar, so a larger collection is reached through its index.
MOST_PAGES_IN_SIDEBAR = 60


def resolved(
    entry: object, uri_of: Callable[[str], str | None], titles: dict[str, str | None], title: str | None = None
) -> object:
    """A `nav:` with hearsay's pages named by their URIs. `titles` gains each of them, with the title given there."""
    if isinstance(entry, list):
        return [resolved(item, uri_of, titles) for item in entry]
    if isinstance(entry, dict):
        return {key: resolved(item, uri_of, titles, key) for key, item in entry.items()}
    if isinstance(entry, str) and (uri := uri_of(entry)):
        titles.setdefault(uri, title)
        return uri
    return entry


def named_in(entry: object) -> Iterator[str]:
    """The paths and URLs in a `nav:`."""
    if isinstance(entry, str):
        yield entry
    elif isinstance(entry, list | dict):
        for item in entry.values() if isinstance(entry, dict) else entry:
            yield from named_in(item)


class Placement:
    """`pages` are hearsay's, by URI, and `listed` those of them that `nav:` names, with their titles."""

    def __init__(self, library: Library, pages: Mapping[str, Page], listed: Mapping[str, str | None]) -> None:
        self._library = library
        self._pages = pages
        self._listed = listed

    def place(self, nav: Navigation, last_uris: list[str]) -> Navigation:
        present = {page.file.src_uri for page in nav.pages}
        unfolded = {folder.uri: folder for folder in self._library.folders if self._unfolds(folder)}
        items = self._unfold(nav.items, unfolded)
        for collection in self._library.collections:
            uri = collection.uri if isinstance(collection, Folder) else self._library.uris[collection]
            if uri not in present:
                items += self._items(collection)
        items += [self._pages[uri] for uri in last_uris if uri in self._pages and uri not in present]
        pages = list(_linked(items, None))
        for before, page, after in zip([None, *pages], pages, [*pages[1:], None], strict=False):
            page.previous_page, page.next_page = before, after
        self._adopt_unlisted({id(page) for page in pages})
        return Navigation(items, pages)

    def _unfolds(self, folder: Folder) -> bool:
        """A folder that `nav:` names stands for all its pages, unless `nav:` picks some of those itself."""
        return folder.uri in self._listed and not any(
            self._library.uris[path] in self._listed for path in folder.pages()
        )

    def _unfold(self, items: list[StructureItem], folders: dict[str, Folder]) -> list[StructureItem]:
        unfolded: list[StructureItem] = []
        for item in items:
            if isinstance(item, Section):
                item.children = self._unfold(item.children, folders)
            folder = folders.pop(item.file.src_uri, None) if isinstance(item, Page) else None
            unfolded += self._items(folder) if folder else [item]
        return unfolded

    def _items(self, node: Folder | str) -> list[StructureItem]:
        if isinstance(node, Folder) and node.uri not in self._listed and self._is_listed(node):
            return []
        if isinstance(node, str):
            uri = self._library.uris[node]
            return [self._pages[uri]] if uri in self._pages and uri not in self._listed else []
        children = node.children
        if len(node.pages()) > MOST_PAGES_IN_SIDEBAR:
            folders = [child._replace(children=[]) for child in children if isinstance(child, Folder)]
            children = [*folders] if len(folders) <= MOST_PAGES_IN_SIDEBAR else []
        items: list[StructureItem] = [self._pages[node.uri]] if node.uri in self._pages else []
        below = [
            item
            for child in children
            if isinstance(child, str) or child.uri not in self._listed
            for item in self._items(child)
        ]
        return [Section(self._listed.get(node.uri) or escape(node.title), items + below)] if below else items

    def _is_listed(self, node: Folder | str) -> bool:
        """Whether `nav:` names it, or for a folder with no page of its own, all that is in it."""
        if isinstance(node, str):
            return self._library.uris[node] in self._listed
        return node.uri in self._listed or (not node.own_index and all(map(self._is_listed, node.children)))

    def _adopt_unlisted(self, in_nav: set[int]) -> None:
        """A page that the sidebar leaves out still opens the section that its index is in."""
        for folder in self._library.folders:
            if (index := self._pages.get(folder.uri)) and index.parent:
                for path in folder.pages():
                    if (page := self._pages.get(self._library.uris[path])) and id(page) not in in_nav:
                        page.parent = index.parent


def _linked(items: list[StructureItem], parent: Section | None) -> Iterator[Page]:
    for item in items:
        item.parent = parent
        if isinstance(item, Page):
            yield item
        if getattr(item, "children", None):
            yield from _linked(item.children, item)  # type: ignore[attr-defined, arg-type]
