"""Files in docs_dir that git ignores. A host would publish them, though they are often private notes or data."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import NoReturn
from urllib.parse import unquote

from hearsay.check.wording import printable
from hearsay.core.findings import Problem, UsageError
from hearsay.project.project import Project, is_markdown
from hearsay.project.settings import covers, from_root
from hearsay.site.site import Site
from hearsay.sources.catalogue import Catalogue
from hearsay.sources.targets import is_url, parse_target

_MOST_NAMED = 50  # git-ignored files that the log names one by one
_THEME_SUFFIXES = (".css", ".js", ".mjs", ".wasm", ".woff", ".woff2", ".ttf", ".otf")
_EMBEDDED = re.compile(r"""\b(?:src|srcset|poster|data)\s*=\s*["']?([^"'\s>#?]+)""")


def left_out(site: Site, paths: Collection[str], uris: Iterable[str], say: Callable[[str], None]) -> set[str]:
    """Those of docs_dir's files that are private or under `exclude`. It says which are private."""
    private = _private_files(site.project, paths, uris, site.checker.today.catalogue)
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


def _private_files(project: Project, paths: Collection[str], uris: Iterable[str], catalogue: Catalogue) -> set[str]:
    """Those of the paths that git ignores, less what the site needs. `uris` are those that its settings name."""
    docs_dir, settings = project.docs_dir, project.settings
    any_new_file = from_root(docs_dir, "any-new-file")
    ignored = project.git.ignored([*paths, any_new_file])
    pages = set(filter(is_markdown, paths))
    homes = {from_root(docs_dir, name) for name in ("index.md", "README.md")}
    # A generated home page or a wholly generated docs_dir is published, but for symlinks to other ignored files.
    generated = ignored if any_new_file in ignored and pages <= ignored else ignored & homes
    links = {path: real for path in generated if (real := project.tree.real_path(path)) != path}
    hidden = project.git.ignored(real for real in links.values() if not covers([docs_dir], real))
    hidden |= (ignored - generated).intersection(links.values())
    generated = {path for path in generated if links.get(path) not in hidden}

    named = [from_root(docs_dir, uri.lstrip("/")) for uri in uris if not is_url(uri)]
    below = [each for each in (*settings.library, *settings.publish) if each != docs_dir and covers([docs_dir], each)]
    private = ignored - generated - {any_new_file, *named}
    private = {path for path in private if not (covers(below, path) or path.lower().endswith(_THEME_SUFFIXES))}
    if others := private - pages:
        shown = (path for path in pages - private if not covers(settings.exclude, path))
        embedded = _embedded([*shown, *project.library_pages()], catalogue, docs_dir)
        private -= others & embedded
    return private


def _embedded(pages: Iterable[str], catalogue: Catalogue, docs_dir: str) -> set[str]:
    """The images, frames and media that these pages show."""
    paths: set[str] = set()
    for path in pages:
        with suppress(Problem):
            page = catalogue.page(path)
            urls = [link.target for link in page.scan.links if link.is_image]
            for html in page.scan.html:
                urls += _EMBEDDED.findall(re.sub(r"(?s)<!--.*?(?:-->|\Z)", "", html.text))
            for url in urls:
                # Raw HTML is relative to the page's URL, which may be a folder, or starts at the site's root.
                paths |= {parse_target(url, folder).path for folder in (page.folder, posixpath.splitext(path)[0])}
                if url.startswith("/"):
                    paths.add(from_root(docs_dir, unquote(url[1:])))
    return paths
