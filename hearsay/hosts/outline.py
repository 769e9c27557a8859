"""The place of hearsay's pages in a site's navigation.

A navigation is given as plain data: a list of paths or URLs, and of mappings from a title to a path or another list.
"""

from collections.abc import Collection, Iterator
from html import escape
from typing import NamedTuple

from hearsay.project.settings import from_root
from hearsay.site.generated import Generated
from hearsay.site.pages.library import Folder

# Every page carries the sidebar, so a larger collection is reached through its index.
MOST_PAGES_IN_SIDEBAR = 60


class NavGroup(NamedTuple):
    title: str  # as HTML
    items: "list[NavGroup | str]"  # a page is its URI


def named_in(entry: object) -> Iterator[str]:
    """The paths and URLs in a navigation."""
    if isinstance(entry, str):
        yield entry
    elif isinstance(entry, list | dict):
        for item in entry.values() if isinstance(entry, dict) else entry:
            yield from named_in(item)


class Outline:
    """Call `resolve` first, where the author has written a navigation."""

    def __init__(self, generated: Generated) -> None:
        self.listed: dict[str, str | None] = {}  # the URIs of hearsay's pages that the author lists, with their titles
        self._generated = generated
        self._library = generated.site.library
        self._pages = generated.documents

    def resolve(self, entry: object, host_uris: Collection[str], title: str | None = None) -> object:
        """The author's navigation with hearsay's pages named by their URIs. The host's own files stay as written."""
        if isinstance(entry, list):
            return [self.resolve(item, host_uris) for item in entry]
        if isinstance(entry, dict):
            return {key: self.resolve(item, host_uris, key) for key, item in entry.items()}
        if isinstance(entry, str) and entry not in host_uris and (uri := self._uri_of(entry)):
            self.listed.setdefault(uri, title)
            return uri
        return entry

    def unfolded(self) -> dict[str, list[NavGroup | str]]:
        """By URI, what takes the place of each listed folder: its pages, unless the author lists some of those."""
        return {
            folder.uri: self._items(folder)
            for folder in self._library.folders
            if folder.uri in self.listed and not any(self._library.uris[path] in self.listed for path in folder.pages())
        }

    def appended(self, present: Collection[str]) -> list[NavGroup | str]:
        """What goes at the end: the collections, the glossary and the evidence, unless their URIs are present."""
        items: list[NavGroup | str] = []
        for collection in self._library.collections:
            if (collection.uri if isinstance(collection, Folder) else self._library.uris[collection]) not in present:
                items += self._items(collection)
        last = [self._generated.site.addresses.uris.glossary, self._generated.overview_uri]
        return items + [uri for uri in last if uri in self._pages and uri not in present]

    def _uri_of(self, entry: str) -> str | None:
        """An entry may name a page or folder by its place in the site, or by its path from the settings or docs_dir."""
        project, library = self._generated.site.project, self._library
        paths = [from_root(project.folder, entry), from_root(project.docs_dir, entry)]
        uris = [entry, *map(library.uris.get, paths), *map(library.folder_uris.get, paths)]
        uris += [f"{entry.rstrip('/')}/index.md", f"{entry.rstrip('/').removesuffix('.md')}.md"]
        uris += [f"{entry.removesuffix('.md')}/index.md"]
        return next((uri for uri in uris if uri in self._pages), None)

    def _items(self, node: Folder | str) -> list[NavGroup | str]:
        if isinstance(node, str):
            uri = self._library.uris[node]
            return [uri] if uri in self._pages and uri not in self.listed else []
        if node.uri not in self.listed and self._is_listed(node):
            return []
        children = node.children
        if len(node.pages()) > MOST_PAGES_IN_SIDEBAR:
            folders = [child._replace(children=[]) for child in children if isinstance(child, Folder)]
            children = [*folders] if len(folders) <= MOST_PAGES_IN_SIDEBAR else []
        index: list[NavGroup | str] = [node.uri] if node.uri in self._pages else []
        unlisted = (child for child in children if isinstance(child, str) or child.uri not in self.listed)
        below = [item for child in unlisted for item in self._items(child)]
        return [NavGroup(self.listed.get(node.uri) or escape(node.title), index + below)] if below else index

    def _is_listed(self, node: Folder | str) -> bool:
        """Whether the author lists it. A folder with no page of its own counts where all that is in it is listed."""
        if isinstance(node, str):
            return self._library.uris[node] in self.listed
        return node.uri in self.listed or (not node.own_index and all(map(self._is_listed, node.children)))
