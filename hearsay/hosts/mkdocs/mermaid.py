"""A stand-in for mkdocs-mermaid2-plugin that hands every diagram to `diagrams.js`, which loads the site's Mermaid."""

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.pages import Page

from hearsay.hosts.diagrams import with_diagrams
from hearsay.hosts.mkdocs.undocumented import remove_plugin


def on_config(config: MkDocsConfig) -> None:
    """Take the place of a `mermaid2` that the user lists, before it asks a CDN, and keep its `arguments`.

    The caller must have a higher event priority than mermaid2, which has the default.
    """
    arguments: dict[str, object] = {}
    for name, plugin in list(config.plugins.items()):
        if type(plugin).__module__ == "mermaid2.plugin":
            arguments |= plugin.config["arguments"]
            remove_plugin(config, name)
    if "mermaid2" not in config.plugins:
        config.plugins["mermaid2"] = OfflineMermaid(arguments)


class OfflineMermaid(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    def __init__(self, arguments: dict[str, object]) -> None:
        self._arguments = arguments

    @event_priority(100)  # before a minifier, which keeps line ends only in `<pre>`
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return with_diagrams(output, self._arguments)
