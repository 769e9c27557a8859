"""Which ordinary links of a page in docs_dir are the host's own. Hearsay neither checks nor rewrites those."""

import posixpath

from hearsay.markdown.page import Page
from hearsay.project.project import is_markdown
from hearsay.project.settings import covers
from hearsay.project.trees import Tree
from hearsay.sources.targets import Target, parse_target


def is_left_to_host(written: str, target: Target, page: Page, docs_dir: str, tree: Tree) -> bool:
    """Whether it leads into docs_dir, or is a URL on the site rather than a path in the repository."""
    suffix = posixpath.splitext(target.path)[1].lower()
    if target.kind not in ("none", "section", "other") and suffix != ".html":
        return False  # a selector that only hearsay reads
    if covers([docs_dir], target.path):
        return True
    if is_markdown(target.path):  # MkDocs can be set to read `/a.md` from docs_dir
        return written[0] == "/" and not tree.exists(target.path) and tree.exists(f"{docs_dir}/{target.path}")
    if written[0] == "/":
        return not tree.exists(target.path.partition("/")[0]) or _is_served(f"{docs_dir}/{target.path}", docs_dir, tree)
    if suffix in ("", ".html") and not tree.exists(target.path):
        return True
    stem = posixpath.splitext(page.path)[0]
    is_index = posixpath.basename(stem) in ("index", "README")
    return not is_index and _is_served(parse_target(written, stem).path, docs_dir, tree)  # the page's URL is a folder


def _is_served(path: str, docs_dir: str, tree: Tree) -> bool:
    """Whether docs_dir has a file or page at this place of the site."""
    stem = path.removesuffix(".html").rstrip("/")
    if not covers([docs_dir], stem):
        return False
    pages = f"{stem}.md", f"{stem}/index.md", f"{stem}/README.md"
    return any(map(tree.exists, pages)) or (bool(posixpath.splitext(path)[1]) and tree.exists(path))
