"""The project that a `mkdocs.yml` describes."""

import os
from functools import partial

from hearsay.core.fields import Field
from hearsay.core.findings import Problem, UsageError
from hearsay.hosts.mkdocs.config.file import named_entries, plugin_options, read_config
from hearsay.hosts.mkdocs.config.search import NAMES, find_config_file, lists_plugin
from hearsay.project.git import top_level
from hearsay.project.project import HostSettings, Project, settings_error
from hearsay.project.trees import Tree


def open_project(config_file: str | None = None) -> Project:
    """From this file, or from the one that the working folder belongs to. Wrong settings raise UsageError."""
    folder, name = os.path.split(os.path.abspath(config_file)) if config_file else (os.getcwd(), "")
    start = os.path.realpath(folder)
    top = top_level(start)
    file = os.path.join(start, name) if config_file else find_config_file(start, top)
    root = top or (os.path.dirname(file) if file else start)
    try:
        return Project(root, _host_settings(file, root))
    except Problem as problem:
        raise settings_error(problem) from None


def _host_settings(file: str | None, root: str) -> HostSettings:
    config, files = read_config(file, root) if file else ({}, [])

    def text(key: str) -> str:
        field = config.get(key)
        return field.value if field and isinstance(field.value, str) and not field.is_empty else ""

    extensions = named_entries(config.get("markdown_extensions"))
    return HostSettings(
        files=files,
        options=plugin_options(config),
        docs_dir=text("docs_dir") or "docs",
        docs_left_out=f"{text('exclude_docs')}\n{text('draft_docs')}".strip(),
        markdown_extensions={name: own.value if isinstance(own.value, dict) else {} for name, own in extensions},
        options_in=partial(_options_in, file, root),
        file_names=NAMES,
        pages_of_site=_pages_of_site,
    )


def _options_in(file: str | None, root: str, tree: Tree) -> Field | None:
    return plugin_options(read_config(file, root, tree.read)[0]) if file else None


def _pages_of_site(file: str) -> list[str] | None:
    if not lists_plugin(file):
        return None
    try:
        project = open_project(file)
    except UsageError:
        return []
    return [os.path.join(project.root, page) for page in project.site_pages()]
