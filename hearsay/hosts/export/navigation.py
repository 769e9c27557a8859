"""The `nav` of the export: the author's, or one made of docs_dir as MkDocs makes it, with hearsay's pages put in."""

import posixpath
from collections.abc import Iterator, Mapping
from html import escape
from itertools import groupby

from hearsay.hosts.outline import NavGroup, Outline, named_in
from hearsay.project.project import is_markdown
from hearsay.site.generated import Generated
from hearsay.site.pages.front_matter import title_of_path
from hearsay.sources.targets import is_url


def navigation(written: list[object] | None, generated: Generated, docs_uris: Mapping[str, str]) -> list[object]:
    """`docs_uris` gives the URI in the export of each published page of docs_dir, by its path there."""
    outline = Outline(generated)
    resolved = outline.resolve(written, docs_uris) if written else _by_folder(list(docs_uris), "")
    folders = outline.unfolded()

    def made(items: list[NavGroup | str]) -> Iterator[object]:
        for item in items:
            if isinstance(item, NavGroup):
                yield {item.title: list(made(item.items))}
            else:
                yield {title: item} if (title := outline.listed.get(item)) else item

    def unfolded(entry: object, title: object = None) -> Iterator[object]:
        if isinstance(entry, dict):
            items = [each for key, item in entry.items() for each in unfolded(item, str(key))]
        elif isinstance(entry, list):
            items = [each for item in entry for each in unfolded(item)]
        else:
            uri = docs_uris.get(posixpath.normpath(str(entry)).lstrip("/"), str(entry))
            if uri in folders:
                yield from made(folders.pop(uri))
            elif is_url(uri) or not is_markdown(uri) or uri in pages:  # a page that is left out is not even named
                yield {title: uri} if title else uri
            return
        yield from [{title: items}] if title and items else items

    pages = {*docs_uris.values(), *generated.documents}
    items = list(unfolded(resolved))
    return [*items, *made(outline.appended(set(named_in(items))))]


def _by_folder(paths: list[str], folder: str) -> list[object]:
    """The index, the other pages, and then the subfolders."""
    own = sorted(path for path in paths if "/" not in path.removeprefix(folder))
    own.sort(key=lambda path: posixpath.splitext(path.removeprefix(folder))[0] not in ("index", "README"))
    below = groupby(sorted(set(paths).difference(own)), lambda path: path.removeprefix(folder).partition("/")[0])
    return [
        *own,
        *({escape(title_of_path(name)): _by_folder(list(group), f"{folder}{name}/")} for name, group in below),
    ]
