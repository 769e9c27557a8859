"""Git-ignored files in docs_dir and custom_dir. A host would publish them, though they are often private."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import unquote

from hearsay.check.wording import printable
from hearsay.core.findings import Problem, UsageError
from hearsay.hosts.named_assets import ASSET_SUFFIXES, CODE_SUFFIXES, code_of, named_assets
from hearsay.hosts.outline import named_in
from hearsay.hosts.own_theme import Theme
from hearsay.markdown.page import Page
from hearsay.project.project import Project, is_markdown
from hearsay.project.settings import covers, from_root
from hearsay.site.site import Site
from hearsay.sources.catalogue import Catalogue
from hearsay.sources.targets import is_url, parse_target

_MOST_NAMED = 50  # git-ignored files that the log names one by one
_EMBEDDED = re.compile(r"""\b(?:src|srcset|poster|data)\s*=\s*["']?([^"'\s>#?]+)""")


def left_out(
    site: Site, paths: Collection[str], settings: Mapping[str, Any], theme: Theme, say: Callable[[str], None]
) -> set[str]:
    """The theme's private files, and docs_dir's that are private or under `exclude`. It says which are private.

    `settings` are those of `mkdocs.yml`, in which a script is its path, or has one.
    """
    scripts = [
        each.get("path") if isinstance(each, Mapping) else each for each in settings.get("extra_javascript") or ()
    ]
    uris = named_in([settings.get("nav"), theme.images, settings.get("extra_css"), scripts])
    private = _private_files(site.project, paths, uris, theme, site.checker.today.catalogue)
    for path in sorted(private)[:_MOST_NAMED]:
        setting = "nav" if is_markdown(path) else "publish"
        say(printable(f"hearsay: git ignores `{path}`, so it is left out. To publish it, list it in `{setting}`."))
    if len(private) > _MOST_NAMED:
        say(f"hearsay: {len(private) - _MOST_NAMED:,} more git-ignored files are left out.")
    return private | {path for path in paths if covers(site.project.settings.exclude, path)}


def require_git(project: Project, error: Callable[[str], BaseException] = UsageError) -> None:
    """From now on, a question that git cannot answer raises the error."""

    def publish_nothing(why: str) -> NoReturn:
        raise error(printable(f"nothing is published, since private files could be among it. {why}"))

    project.git.on_failure = publish_nothing
    project.git.ignored([project.docs_dir])  # if git fails, fail now, before the last site is deleted


def _private_files(
    project: Project, paths: Collection[str], uris: Iterable[str], theme: Theme, catalogue: Catalogue
) -> set[str]:
    """Those of the paths that git ignores, less what the site needs. `uris` are those that its settings name."""
    docs_dir, settings = project.docs_dir, project.settings
    any_new_file = from_root(docs_dir, "any-new-file")
    custom_dir = project.path_from_root(theme.custom_dir) if theme.custom_dir else ""
    copied = {posixpath.join(custom_dir, name): name for name in theme.copied()}
    probes = (from_root(custom_dir, name) for name in ("any-new-file", "main.html"))
    in_theme = {*copied, *probes} if copied else set()
    all_ignored = project.git.ignored([*paths, any_new_file, *in_theme])
    ignored = all_ignored.intersection([*paths, any_new_file])
    pages = set(filter(is_markdown, paths))
    homes = {from_root(docs_dir, name) for name in ("index.md", "README.md")}
    # A generated home page or a wholly generated docs_dir is published, but for symlinks to other ignored files.
    generated = ignored if any_new_file in ignored and pages <= ignored else ignored & homes
    links = {path: real for path in generated if (real := project.tree.real_path(path)) != path}
    hidden = project.git.ignored(real for real in links.values() if not covers([docs_dir], real))
    hidden |= (ignored - generated).intersection(links.values())
    generated = {path for path in generated if links.get(path) not in hidden}

    named = {from_root(docs_dir, uri.lstrip("/")) for uri in uris if not is_url(uri)}
    below = [each for each in (*settings.library, *settings.publish) if each != docs_dir and covers([docs_dir], each)]
    private = {path for path in ignored - generated - {any_new_file, *named} if not covers(below, path)}
    # A wholly generated custom_dir is published too.
    themes = set() if in_theme <= all_ignored else all_ignored.intersection(copied)
    if not (private - pages or themes):
        return private
    shown = [*(path for path in pages - private if not covers(settings.exclude, path)), *project.library_pages()]
    shown_pages = list(_pages(shown, catalogue))
    named |= (embedded := _embedded(shown_pages, docs_dir))
    private -= embedded - pages
    assets = {path for path in ignored if path.lower().endswith(ASSET_SUFFIXES)}
    if not (assets & private or themes):
        return private
    uri_of = {path: posixpath.relpath(path, docs_dir or ".") for path in assets}
    uri_of |= {path: copied[path] for path in themes}
    folders = theme.folders()
    known = [
        path
        for path, uri in uri_of.items()
        if (path not in private and path not in themes)
        or from_root(docs_dir, uri) in named
        or (path in themes and covers(settings.publish, path))
        or any(Path(folder, uri).is_file() for folder in folders)  # it takes the place of the theme's own
    ]
    code = (path for path in {*paths, *copied} - private - themes if path.lower().endswith(CODE_SUFFIXES))
    files = [
        *map(Path, project.host.files),
        *(Path(project.root, each) for each in code if not covers(settings.exclude, each)),
    ]
    files += Path(theme.custom_dir).rglob("*.html") if theme.custom_dir else []
    texts = [*map(code_of, files), *map(_code_in, shown_pages)]
    return (private | themes) - named_assets(uri_of, texts, known, project.root)


def _pages(paths: Iterable[str], catalogue: Catalogue) -> Iterator[Page]:
    for path in paths:
        with suppress(Problem):
            yield catalogue.page(path)


def _html_of(page: Page) -> list[str]:
    return [re.sub(r"(?s)<!--.*?(?:-->|\Z)", "", html.text) for html in page.scan.html]


def _code_in(page: Page) -> str:
    """Its front matter, and its HTML that loads scripts or styles. To mention a file, or link to it, asks for none."""
    loading = (html for html in _html_of(page) if re.search(r"(?i)<(?:script|style|link)\b", html))
    return "\n".join([page.text[: page.body_start], *loading])


def _embedded(pages: Iterable[Page], docs_dir: str) -> set[str]:
    """The images, frames and media that these pages show."""
    paths: set[str] = set()
    for page in pages:
        urls = [link.target for link in page.scan.links if link.is_image]
        for url in urls + [url for html in _html_of(page) for url in _EMBEDDED.findall(html)]:
            # Raw HTML is relative to the page's URL, which may be a folder, or starts at the site's root.
            paths |= {parse_target(url, folder).path for folder in (page.folder, posixpath.splitext(page.path)[0])}
            if url.startswith("/"):
                paths.add(from_root(docs_dir, unquote(url[1:])))
    return paths
