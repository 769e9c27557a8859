"""A rebuild under `serve` that writes only the pages that changed, where no other page can be affected."""

import os
import posixpath

from markdown.util import get_installed_extensions
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from hearsay.hosts.mkdocs import undocumented
from hearsay.hosts.mkdocs.build import Build
from hearsay.project.project import is_markdown
from hearsay.project.reads import GIT_STATE
from hearsay.project.settings import covers
from hearsay.site.links.addresses import image_copy

_KNOWN_EXTENSIONS = ("markdown.extensions.", "pymdownx.", "material.extensions.emoji")


def allows_partial_rebuilds(config: MkDocsConfig) -> bool:
    """Other plugins, hooks, templates and extensions may make any page depend on any other."""
    extensions = [name for name in config.markdown_extensions if isinstance(name, str)]
    return (
        undocumented.has_stock_material(config)
        and not (config.extra_templates or config.draft_docs)
        and all(name.startswith(_KNOWN_EXTENSIONS) or _is_built_in(name) for name in extensions)
        and not undocumented.extension_option(config, "pymdownx.snippets", "auto_append")
    )


def rebuild_changed_pages(build: Build, changed: set[str]) -> bool:
    """False where the whole site must be built, as its files or its navigation have changed."""
    site, generated, config = build.site, build.generated, build.config
    if GIT_STATE in changed or any(_changes_docs_files(build, path) for path in changed):
        return False
    pages, uris, extra_files = site.pages, list(generated.documents), build.extra_files()
    was_unreadable, shown = site.unreadable, [_shown_in_nav(page) for page in build.nav.pages]
    site.refresh(build.docs_urls)
    generated.refresh()
    if list(generated.documents) != uris or list(site.pages) != list(pages) or site.unreadable or was_unreadable:
        return False
    if any(map(is_markdown, changed)) and not build.leaves_out_the_same():
        return False
    stale: list[Page] = []
    for path, file in build.docs_files.items():
        checked = site.pages.get(path)
        if file.page and (checked is not pages.get(path) or (checked and "--8<--" in checked.result.page.text)):
            undocumented.render_markdown(file.page, config, build.files)
            stale.append(file.page)
    stale += build.complete()
    if shown != [_shown_in_nav(page) for page in build.nav.pages] or build.extra_files() != extra_files:
        return False
    undocumented.write_pages(stale, config, build.files, build.nav, build.env)
    undocumented.validate_anchors(stale, config, build.files)
    if stale:
        build.search.write_again(config)
    if any(image_copy(path) in extra_files for path in changed):
        build.copy_extra_files()
    return True


def _is_built_in(extension: str) -> bool:
    return any(entry.name == extension and entry.value.startswith("markdown.") for entry in get_installed_extensions())


def _changes_docs_files(build: Build, path: str) -> bool:
    """Whether a file in docs_dir came or went, or one that MkDocs copies changed."""
    project = build.site.project
    if not covers([project.docs_dir], path) or posixpath.basename(path).startswith("."):
        return False
    is_there = os.path.exists(os.path.join(project.root, path))
    if path in build.docs_files:
        return not is_there
    return is_there or any(covers([path], known) for known in build.docs_urls)


def _shown_in_nav(page: Page) -> object:
    return page.title, [page.meta.get(key) for key in ("icon", "subtitle", "status")]
