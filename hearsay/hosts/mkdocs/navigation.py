"""MkDocs's navigation with hearsay's pages put in."""

from collections.abc import Iterator, Mapping

from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page

from hearsay.hosts.outline import NavGroup, Outline
from hearsay.site.pages.library import Library


def with_own_pages(nav: Navigation, outline: Outline, library: Library, own: Mapping[str, Page]) -> Navigation:
    """`own` are hearsay's pages, by URI."""
    if not own:
        return nav
    folders = outline.unfolded()

    def made(items: list[NavGroup | str]) -> list[StructureItem]:
        return [own[item] if isinstance(item, str) else Section(item.title, made(item.items)) for item in items]

    def unfolded(items: list[StructureItem]) -> Iterator[StructureItem]:
        for item in items:
            if isinstance(item, Section):
                item.children = list(unfolded(item.children))
            folder = folders.pop(item.file.src_uri, None) if isinstance(item, Page) else None
            yield from [item] if folder is None else made(folder)

    items = [*unfolded(nav.items), *made(outline.appended({page.file.src_uri for page in nav.pages}))]
    pages = list(_linked(items, None))
    for before, page, after in zip([None, *pages], pages, [*pages[1:], None], strict=False):
        page.previous_page, page.next_page = before, after
    # A page that the sidebar leaves out still opens the section that its index is in.
    in_nav = {page.file.src_uri for page in pages}
    for folder in library.folders:
        if (index := own.get(folder.uri)) and index.parent:
            for uri in {library.uris[path] for path in folder.pages()} - in_nav:
                if uri in own:
                    own[uri].parent = index.parent
    nav.items, nav.pages = items, pages  # mkdocs-section-index warns if it gets another object
    nav.homepage = nav.homepage or Navigation(items, pages).homepage
    return nav


def _linked(items: list[StructureItem], parent: Section | None) -> Iterator[Page]:
    """The pages in order. Each item is given its parent on the way."""
    for item in items:
        item.parent = parent
        if isinstance(item, Page):
            yield item
        if getattr(item, "children", None):
            yield from _linked(item.children, item)  # type: ignore[attr-defined, arg-type]
