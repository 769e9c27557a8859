"""Markdown in docs_dir that git ignores. MkDocs would publish it, though it is often someone's private notes."""

import os
from collections.abc import Collection

from hearsay.project.project import Project
from hearsay.project.settings import covers, from_root


def private_pages(project: Project, paths: Collection[str], in_nav: Collection[str]) -> set[str]:
    """Generated pages are kept: the home page, those that `nav:` or `library` names, and all where all are ignored."""
    # Git refuses the whole question if one path lies beyond a symlink.
    ignored = project.git.ignored([path for path in paths if not _is_beyond_a_link(project, path)])
    if len(ignored) == len(paths):
        return set()
    docs_dir = project.docs_dir
    named = [pattern for pattern in project.settings.library if pattern != docs_dir and covers([docs_dir], pattern)]
    named += [from_root(docs_dir, home) for home in ("index.md", "README.md")]
    return {path for path in ignored if path not in in_nav and not covers(named, path)}


def _is_beyond_a_link(project: Project, path: str) -> bool:
    folder = os.path.dirname(os.path.join(project.root, path))
    return os.path.realpath(folder) != os.path.normpath(folder)
