"""All that hearsay uses of Zensical's Python side, none of which is documented. Look here after an upgrade."""

import json
import warnings
from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

from markdown import Extension
from zensical import config
from zensical.markdown.render import render

ConfigurationError = config.ConfigurationError


def read_settings(file: str) -> dict[str, Any]:
    """As written, with `INHERIT` and `!ENV` worked in."""
    with open(file, encoding="utf-8") as stream:
        return config._yaml_load(stream)


def start_rendering(settings: dict[str, Any], file: str, extension: Extension) -> None:
    """Zensical keeps its settings in a global. It turns some plugins, such as macros, into Markdown extensions."""
    with warnings.catch_warnings(action="ignore"):  # of unknown settings, which its build names again
        config._CONFIG = config._apply_defaults(deepcopy(settings), file)
    config._CONFIG["markdown_extensions"].append(extension)


def render_page(
    markdown: str, uri: str, url: str, meta: Mapping[str, object]
) -> tuple[str, list[tuple[int, str, str]]]:
    """The HTML with its links as written, and the level, id and HTML of each heading in the table of contents."""
    rendered = render(markdown, uri, url, json.dumps(meta, default=str, skipkeys=True))
    return rendered["content"], list(_flattened(rendered["toc"]))


def _flattened(contents: list[dict[str, Any]]) -> Iterator[tuple[int, str, str]]:
    for item in contents:
        yield item["level"], item["id"], item["title"]
        yield from _flattened(item["children"])
