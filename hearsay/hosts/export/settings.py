"""The user's `mkdocs.yml`, split into what renders the pages now and what Zensical needs later."""

import os
from collections.abc import Iterator
from typing import Any

import yaml
from markdown import Extension

from hearsay.core.findings import UsageError
from hearsay.hosts import guard
from hearsay.hosts.export import finished_page, undocumented
from hearsay.hosts.own_theme import Theme
from hearsay.hosts.site_url import published_url
from hearsay.site import assets
from hearsay.site.site import SiteOptions

DOCS_DIR, THEME_DIR = "docs", "overrides"
# Zensical runs these on finished pages.
_LATER_PLUGINS = (
    "mike",
    "minify",
    "offline",
    "optimize",
    "privacy",
    "redirects",
    "search",
    "social",
    "tags",
)
# These write a page's text, so they run during the export, where that text is checked.
_TEXT_PLUGINS = ("callouts", "gh-admonitions", "include-markdown", "macros", "markdownextradata", "table-reader")
_USED_UP = ("draft_docs", "edit_uri_template", "hooks", "not_in_nav", "watch")


class SiteSettings:
    def __init__(self, file: str) -> None:
        self._file = file
        try:
            self.written = undocumented.read_settings(file)
        except (undocumented.ConfigurationError, UnicodeError) as error:
            raise self._error(error) from None
        self.written["site_url"] = published_url() or self.written.get("site_url")
        self._plugins = dict(_enabled_plugins(self.written.get("plugins", ["search"])))
        self.blogs = [own for name, own in _enabled_plugins(self.written.get("plugins")) if name == "blog"]
        self._extensions = dict(_named(self.written.get("markdown_extensions")))
        self.nav: list[object] | None = self.written.get("nav")
        self.is_strict = self.written.get("strict") is True
        theme = self.written.get("theme")
        options = theme if isinstance(theme, dict) else {"name": theme}
        self._theme: dict[str, Any] = options | {"name": "material"}
        custom_dir = options.get("custom_dir") and os.path.join(os.path.dirname(file), str(options["custom_dir"]))
        self.theme = Theme.of({"name": "material"} | options, custom_dir)
        self.mermaid_arguments: dict[str, object] = self._plugins.get("mermaid2", {}).get("arguments") or {}

    def site_options(self) -> SiteOptions:
        permalink = self._extensions.get("toc", {}).get("permalink")
        return SiteOptions(
            use_directory_urls=self.written.get("use_directory_urls") is not False and "offline" not in self._plugins,
            repo_url=self.written.get("repo_url") or "",
            repo_name=self.written.get("repo_name") or "",
            edit_uri=self.written.get("edit_uri") or "",
            permalink="&para;" if permalink is True else permalink or "",
            shows_findings=False,
        )

    def unused(self) -> list[str]:
        """The plugins and hooks that have no part in an export."""
        known = ("hearsay", "mermaid2", *_LATER_PLUGINS, *_TEXT_PLUGINS)
        return [name for name in self._plugins if name not in known] + list(map(str, self.written.get("hooks") or []))

    def start_rendering(self, extension: Extension) -> None:
        """With the extensions that MkDocs would have, which are those that the check assumed."""
        extensions = {"fenced_code": {}, **self._extensions}
        extensions.pop(guard.NAME, None)
        docs_dir = os.path.normpath(self.written.get("docs_dir") or "docs")
        settings = self.written | {
            # Zensical refuses folders outside that of the settings, though rendering needs neither.
            "docs_dir": "." if docs_dir.startswith(("..", "/")) else docs_dir,
            "site_dir": "unused-site",
            "theme": self._theme,
            "markdown_extensions": extensions,
            "plugins": {name: own for name, own in self._plugins.items() if name in _TEXT_PLUGINS},
        }
        try:
            undocumented.start_rendering(settings, self._file, extension)
        except (undocumented.ConfigurationError, ValueError) as error:
            raise self._error(error) from None

    def exported(self, nav: list[object]) -> bytes:
        settings = {
            key: value for key, value in self.written.items() if key not in _USED_UP and value not in ("", None)
        } | {
            "docs_dir": DOCS_DIR,
            "site_dir": "site",
            "exclude_docs": "!.*\n!/templates/\n",  # all that is in the export is to be published
            "edit_uri": "",  # it would lead to the export's files, which the forge does not have
            "validation": False,  # it reads Markdown, and the check has seen to that
            "theme": self._theme | ({"custom_dir": THEME_DIR} if self.theme.custom_dir else {}),
            "extra_css": [assets.STYLESHEET, *(self.written.get("extra_css") or [])],
            "extra_javascript": [*(self.written.get("extra_javascript") or []), *assets.SCRIPTS],
            "markdown_extensions": [finished_page.NAME],
            "plugins": [{name: own} for name, own in self._plugins.items() if name in _LATER_PLUGINS],
            "nav": nav,
        }
        return yaml.dump(settings, allow_unicode=True, sort_keys=False).encode()

    def _error(self, error: Exception) -> UsageError:
        return UsageError(f"Zensical cannot use {os.path.basename(self._file)}: {error}")


def _named(listed: object) -> Iterator[tuple[str, dict[str, Any]]]:
    """Plugins or extensions with their options, from a list or a mapping."""
    for entry in listed if isinstance(listed, list) else [listed or {}]:
        for name, options in entry.items() if isinstance(entry, dict) else [(entry, None)]:
            yield str(name), options if isinstance(options, dict) else {}


def _enabled_plugins(listed: object) -> Iterator[tuple[str, dict[str, Any]]]:
    for full_name, options in _named(listed):
        name = full_name.rpartition("/")[2]  # less a theme's prefix
        if name == "group":
            yield from _enabled_plugins(options.get("plugins") if options.get("enabled") else None)
        elif options.get("enabled", True) or name == "search":  # Zensical has search unless it is told not to
            yield name, options
