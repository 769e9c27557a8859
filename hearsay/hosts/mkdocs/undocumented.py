"""All that hearsay uses of MkDocs and Material beyond their documented interfaces, for speed or for `serve`.

tests/plugin/test_shortcuts.py fails when one of these changes.
"""

import os
from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from jinja2 import BytecodeCache, Environment, FileSystemLoader
from jinja2.bccache import Bucket
from mkdocs.commands import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from hearsay.hosts.mkdocs import sidebar
from hearsay.hosts.mkdocs.frames import Frames
from hearsay.hosts.mkdocs.search_text import search_sections

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer
    from watchdog.events import FileSystemEventHandler

LEFT_OUT = (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT)
_KNOWN_PLUGINS = {"hearsay", "mermaid2", "material/search"}
_SETTLING_SECONDS = 0.02  # an editor's save is several events


def render_markdown(page: Page, config: MkDocsConfig, files: Files) -> None:
    build._populate_page(page, config, files)


def write_page(page: Page, config: MkDocsConfig, pages: Sequence[File], nav: Navigation, env: Environment) -> None:
    build._build_page(page, config, pages, nav, env, excluded=page.file.inclusion in LEFT_OUT)


def mend_heading_title(page: Page, mend: Callable[[str], str]) -> None:
    """The title that a page takes from its first heading, where neither `nav:` nor its front matter gives one."""
    if page._title_from_render:
        page._title_from_render = mend(page._title_from_render)


def always_rebuild(file: File) -> None:
    """Under `--dirty`, MkDocs would skip a page whose sources have changed."""
    vars(file)["is_modified"] = lambda: True


def blog_posts(config: MkDocsConfig) -> set[str]:
    """The URIs of the posts that Material's blog will publish. It marks them as excluded until a later event."""
    blogs = (
        getattr(plugin, "blog", None) for name, plugin in config.plugins.items() if name.startswith("material/blog")
    )
    return {post.file.src_uri for blog in blogs if blog for post in blog.posts}


def take_over(server: "LiveReloadServer", builder: Callable[[], None]) -> None:
    server.builder = builder
    server.build_delay = _SETTLING_SECONDS


def request_rebuild(server: "LiveReloadServer") -> None:
    with server._rebuild_cond:
        server._want_rebuild = True
        server._rebuild_cond.notify_all()


def overhear(server: "LiveReloadServer", handler: "FileSystemEventHandler") -> None:
    """Lets a handler see the changes that MkDocs itself watches for."""
    for watch in server._watch_refs.values():
        server.observer.add_handler_for_watch(handler, watch)


def has_stock_material(config: MkDocsConfig) -> bool:
    """Whether pages are made by Material's own templates alone, with no plugin or hook that could add to them."""
    is_material = config.theme.name == "material" and len(config.theme.dirs) == 2  # its own, and MkDocs's
    return is_material and _KNOWN_PLUGINS.issuperset(config.plugins) and not config.extra.get("analytics")


def hasten_theme(config: MkDocsConfig, compiled: BytecodeCache) -> None:
    """MkDocs lists a theme's files to drop the hidden ones, and Material has 14,000 hidden icons."""
    get_env = config.theme.get_env

    def hastened() -> Environment:
        env = get_env()
        env.loader, env.bytecode_cache = _ThemeLoader(config.theme.dirs), compiled
        env.optimized = False  # folding constants takes longer than it saves in one build
        env.globals["hearsay_item"] = lambda _, render, *arguments: render(*arguments)  # until `share_theme_work`
        return env

    vars(config.theme)["get_env"] = hastened


def share_theme_work(env: Environment, nav: Navigation) -> None:
    env.globals["hearsay_item"] = sidebar.SidebarItems(nav.pages)
    template = env.get_template("main.html")
    vars(template)["render"] = Frames(env, template.render, nav.pages).render


class CompiledTemplates(BytecodeCache):
    """Kept in memory between the builds of `serve`. Jinja compiles a template again where its source differs."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


class _ThemeLoader(FileSystemLoader):
    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        source, file, is_current = super().get_source(environment, template)
        return sidebar.with_kept_items(source) if template == sidebar.TEMPLATE else source, file, is_current

    def list_templates(self) -> list[str]:
        names = set()
        for top in self.searchpath:
            for folder, subfolders, files in os.walk(top):
                subfolders[:] = [name for name in subfolders if not name.startswith(".")]
                names |= {os.path.relpath(os.path.join(folder, name), top).replace(os.sep, "/") for name in files}
        return sorted(names)


class MaterialSearch:
    """Takes over the event in which Material's search parses a page, and keeps each page's entries apart."""

    def __init__(self, config: MkDocsConfig) -> None:
        self._plugin: Any = config.plugins.get("material/search")
        self._entries: dict[str, list[object]] = {}
        events = config.plugins.events["page_context"]
        if self._plugin and self._plugin.config.enabled:
            events[events.index(self._plugin.on_page_context)] = self._on_page_context

    def write_again(self, config: MkDocsConfig) -> None:
        if self._entries:
            self._plugin.search_index.entries = [entry for entries in self._entries.values() for entry in entries]
            self._plugin.on_post_build(config=config)

    def _on_page_context(self, context: object, *, page: Page, config: MkDocsConfig, nav: Navigation) -> None:
        index = self._plugin.search_index
        start = len(index.entries)
        sections = None if (page.meta.get("search") or {}).get("exclude") else search_sections(page.content or "")
        if sections is None:
            self._plugin.on_page_context(context, page=page, config=config, nav=nav)
        for id, title, text in sections or ():
            section = SimpleNamespace(id=id, title=[title] if title else [], text=[text])
            index.create_entry_for_section(section, (), page.url, page)
        self._entries[page.file.src_uri] = index.entries[start:]
