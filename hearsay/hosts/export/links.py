"""Zensical reads each relative link from the page's source file, while hearsay writes them from the page's URL."""

import posixpath
import re
from collections.abc import Callable, Mapping
from html import unescape
from urllib.parse import quote, unquote

from hearsay.project.settings import from_root
from hearsay.site.pages.checked_page import CheckedPage
from hearsay.sources.targets import is_url

_TAG = re.compile(r"(?P<skipped><!--.*?-->|(?<=>)[^<]*+</(?:script|style)>)|<[a-zA-Z][^<>]*>", re.DOTALL)
_ATTRIBUTE = re.compile(r"""(?<=\s)(href|src|srcset)(\s*=\s*)(["']?)((?<=")[^"]*|(?<=')[^']*|[^\s>]+)""", re.I)
_PATH = re.compile(r"[^?#]+")
_PATH_IN_SET = re.compile(r"(?<![^,])(\s*)([^\s,?#]+)")


def from_url(html: str, page: CheckedPage, docs_urls: Mapping[str, str]) -> str:
    """A rendered page of docs_dir, with each link to one of the site's files made relative to the page's URL."""

    def resolved(written: str) -> str:
        url = docs_urls.get(from_root(page.result.page.folder, unquote(unescape(written))))
        return written if url is None else page.links.to_root + url

    return _with_paths(html, resolved)


def from_source(html: str, uri: str, *, use_directory_urls: bool) -> str:
    """The reverse, for the page at this URI."""
    name = posixpath.splitext(posixpath.basename(uri))[0]

    def moved(path: str) -> str:
        if use_directory_urls and name != "index":
            path = path[3:] or "./" if path.startswith("../") else f"{quote(name)}/{path.removeprefix('./')}"
        # Zensical would take the URL of a published `notes.md` for a page's source.
        return re.sub(r"\.md(?=/\Z)", "%2Emd", f"./{path}" if is_url(path) else path)

    return _with_paths(html, moved)


def _with_paths(html: str, change: Callable[[str], str]) -> str:
    def changed(path: str) -> str:
        return path if is_url(path) or path.startswith("/") else change(path)

    def in_attribute(attribute: re.Match[str]) -> str:
        value = attribute[4]
        if attribute[1].lower() == "srcset" and "data:" not in value:
            value = _PATH_IN_SET.sub(lambda item: item[1] + changed(item[2]), value)
        elif path := _PATH.match(value):
            value = changed(path[0]) + value[path.end() :]
        return "".join((*attribute.group(1, 2, 3), value))

    return _TAG.sub(lambda tag: tag["skipped"] or _ATTRIBUTE.sub(in_attribute, tag[0]), html)
