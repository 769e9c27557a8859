"""All that hearsay uses of MkDocs and Material beyond their documented interfaces, for speed or for `serve`.

tests/plugin/test_shortcuts.py fails when one of these changes.
"""

from collections.abc import Callable, Sequence
from types import SimpleNamespace

from jinja2 import Environment
from mkdocs.commands import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from watchdog.events import FileSystemEventHandler

from hearsay.render.search_text import search_sections

_SETTLING_SECONDS = 0.02  # an editor's save is several events


def render_markdown(page: Page, config: MkDocsConfig, files: Files) -> None:
    build._populate_page(page, config, files)


def write_page(page: Page, config: MkDocsConfig, pages: Sequence[File], nav: Navigation, env: Environment) -> None:
    build._build_page(page, config, pages, nav, env, excluded=page.file.inclusion.is_excluded())


def mend_heading_title(page: Page, mend: Callable[[str], str]) -> None:
    """The title that a page takes from its first heading, where neither `nav:` nor its front matter gives one."""
    if page._title_from_render:
        page._title_from_render = mend(page._title_from_render)


def take_over(server: LiveReloadServer, builder: Callable[[], None]) -> None:
    server.builder = builder
    server.build_delay = _SETTLING_SECONDS


def request_rebuild(server: LiveReloadServer) -> None:
    with server._rebuild_cond:
        server._want_rebuild = True
        server._rebuild_cond.notify_all()


def overhear(server: LiveReloadServer, handler: FileSystemEventHandler) -> None:
    """Lets a handler see the changes that MkDocs itself watches for."""
    for watch in server._watch_refs.values():
        server.observer.add_handler_for_watch(handler, watch)


class MaterialSearch:
    """Stands in for the step of Material's search that parses a page, and keeps each page's entries apart."""

    def __init__(self, config: MkDocsConfig) -> None:
        self._plugin = config.plugins.get("material/search")
        self._index = getattr(self._plugin, "search_index", None)
        self._entries: dict[str, list[object]] = {}
        if self._index is not None:
            self._add_slowly = self._index.add_entry_from_context
            self._index.add_entry_from_context = self._add

    def write_again(self, config: MkDocsConfig) -> None:
        if self._plugin is not None and self._index is not None:
            self._index.entries = [entry for entries in self._entries.values() for entry in entries]
            self._plugin.on_post_build(config=config)

    def _add(self, page: Page) -> None:
        assert self._index is not None
        start = len(self._index.entries)
        sections = None if (page.meta.get("search") or {}).get("exclude") else search_sections(page.content or "")
        if sections is None:
            self._add_slowly(page)
        for id, title, text in sections or ():
            section = SimpleNamespace(id=id, title=[title] if title else [], text=[text])
            self._index.create_entry_for_section(section, (), page.url, page)
        self._entries[page.file.src_uri] = self._index.entries[start:]
