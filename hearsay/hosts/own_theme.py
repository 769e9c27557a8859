"""A site's theme, as every host sees it: the files in its `custom_dir`, and those that they may take the place of."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from hearsay.project.project import is_markdown

# MkDocs copies none of these to a site, and Zensical would copy some.
_NOT_COPIED = re.compile(r"(?i)\.(?:pyc?|html)\Z|readme|\Alocales/|\Amkdocs_theme\.yml\Z")


class Theme(NamedTuple):
    name: str
    custom_dir: str  # absolute, or empty
    images: list[object]  # its logo and favicon

    @classmethod
    def of(cls, options: Mapping[str, Any], custom_dir: str | None) -> "Theme":
        images = [options.get("logo"), options.get("favicon", "assets/images/favicon.png")]
        return cls(options.get("name") or "", custom_dir or "", images)

    def copied(self) -> list[str]:
        """The files that a site has as they are, by their path from `custom_dir`."""
        names = files_in(self.custom_dir, with_hidden=False)
        return [name for name in names if not (is_markdown(name) or _NOT_COPIED.search(name))]

    def templates(self) -> list[str]:
        """With the icons that they include."""
        icons = files_in(os.path.join(self.custom_dir, ".icons"), with_hidden=False) if self.custom_dir else ()
        pages = (name for name in files_in(self.custom_dir, with_hidden=False) if name.endswith(".html"))
        return [*pages, *(f".icons/{name}" for name in icons if name.endswith(".svg"))]

    def folders(self) -> list[Path]:
        """Of the installed theme of this name, and of those that it extends."""
        from importlib.metadata import entry_points
        from importlib.util import find_spec

        groups = ("properdocs.themes", "mkdocs.themes")
        modules = {entry.name: entry.module for group in groups for entry in entry_points(group=group)}
        name, folders = self.name, []
        while name in modules and (spec := find_spec(modules.pop(name))) and spec.origin:
            folders.append(Path(spec.origin).parent)
            settings = folders[-1] / "mkdocs_theme.yml"
            name = ((settings.is_file() and yaml.safe_load(settings.read_bytes())) or {}).get("extends", "")
        return folders


def files_in(top: str, *, with_hidden: bool = True) -> Iterator[str]:
    for folder, subfolders, names in os.walk(top, followlinks=True):
        subfolders[:] = [name for name in subfolders if with_hidden or name[0] != "."]
        files = (Path(folder, name) for name in sorted(names) if with_hidden or name[0] != ".")
        yield from (file.relative_to(top).as_posix() for file in files if file.is_file())
