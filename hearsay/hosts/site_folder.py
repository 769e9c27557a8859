"""A host empties `site_dir` before it builds, and knows of no sources but those in docs_dir."""

import os
from collections.abc import Iterator
from itertools import filterfalse

from hearsay.check.checker import Checker
from hearsay.check.wording import printable
from hearsay.core.findings import UsageError
from hearsay.project.project import is_markdown


def refuse_to_empty_sources(site_dir: str, checker: Checker) -> None:
    project, folder = checker.project, os.path.join(os.path.realpath(site_dir), "")
    if not folder.startswith(os.path.join(project.root, "")) or not os.path.isdir(folder) or not os.listdir(folder):
        return
    seen: set[str] = set()
    for path in filterfalse(seen.__contains__, _sources(folder, checker)):
        seen.add(path)
        file = os.path.join(project.root, path)
        is_inside = any(os.path.join(each, "").startswith(folder) for each in (file, os.path.realpath(file)))
        if is_inside and os.path.exists(file):
            message = f"the build would empty `{project.path_from_root(folder)}`, which holds `{path}`"
            raise UsageError(printable(f"{message}. Give the site a folder of its own with `site_dir`."))


def _sources(folder: str, checker: Checker) -> Iterator[str]:
    """The paths that must not be deleted. Those that are quick to find come first."""
    project, settings = checker.project, checker.project.settings
    pages = project.pages_at([])
    yield from pages
    yield from (*settings.named_paths, *map(project.path_from_root, project.host.files))
    yield from (file for spec in settings.scores.values() for file in spec.files)
    if not os.path.exists(os.path.join(folder, "sitemap.xml")):  # Markdown in a built site is a plugin's copy
        for parent, _, names in os.walk(folder):
            yield from (project.path_from_root(os.path.join(parent, name)) for name in filter(is_markdown, names))
    report = checker.check(pages)
    yield from (reading.target.path for citation in report.citations for reading in citation.outcome.readings)
    yield from (each.claim.binding.target.path for each in report.citations if each.claim.binding.target)
    links = [link for result in report.results for link in result.links]
    yield from (each.target.path for each in links if each.link.is_image)
    # A file that is only linked to, such as `site/index.html`, is no source. Any other file that was read is one.
    mentioned = {each.target.path for each in links}
    mentioned |= {each.target.path for result in report.results for each in result.code_links if each.target}
    yield from (path for path in sorted(checker.paths_used() - mentioned) if os.path.isfile(f"{project.root}/{path}"))
