"""mkdocs-mermaid2-plugin, kept offline: it puts the site's own copy of Mermaid on each page with a diagram."""

import json
import logging
import re
from functools import cached_property
from html import escape
from typing import TYPE_CHECKING

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.pages import Page

from hearsay.features.diagrams.html import SCRIPT
from hearsay.hosts.mkdocs.undocumented import remove_plugin

if TYPE_CHECKING:
    from mermaid2.plugin import MarkdownMermaidPlugin

# Diagrams that did not pass through the scanner, such as those of a snippet. Material would load Mermaid from a CDN.
_OTHER_FENCE = re.compile(
    r'<pre\s+class="mermaid"><code>(.*?)</code></pre>|<pre><code class="(?:language-)?mermaid">(.*?)</code></pre>',
    re.DOTALL,
)
_DIAGRAM = re.compile(r'<div\s+class="mermaid"(?: data-hearsay="diagrams")?')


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
    """Runs mermaid2 only for pages with a diagram, as importing it and its parse of a page are both slow."""

    def __init__(self, arguments: dict[str, object]) -> None:
        self._arguments = arguments

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        if 'mermaid"' not in output:
            return output
        output = _OTHER_FENCE.sub(lambda fence: f'<div class="mermaid">{fence[1] or fence[2] or ""}</div>', output)
        # Instant navigation runs no script from the end of the body, so each diagram carries the arguments too.
        arguments = escape(json.dumps(self._arguments, default=str))
        opening = f'<div class="mermaid" data-hearsay="diagrams" data-arguments="{arguments}"'
        output, count = _DIAGRAM.subn(lambda _: opening, output)
        before, end, after = output.rpartition("</body>")
        return before + self._scripts(page) + end + after if count and end else output

    def _scripts(self, page: Page) -> str:
        """The scripts that mermaid2 adds to a page at this URL. It gets a stub, as it would reformat a real page."""
        diagram = '<div class="mermaid"></div>'
        html: str = self._mermaid2.on_post_page(f"<body>{diagram}</body>", None, page)
        return html.partition(diagram)[2].removesuffix("</body>")

    @cached_property
    def _mermaid2(self) -> "MarkdownMermaidPlugin":
        from mermaid2.plugin import MarkdownMermaidPlugin
        from mermaid2.util import log

        class WithOwnScript(MarkdownMermaidPlugin):  # type: ignore[misc]
            javascript = f"assets/hearsay/{SCRIPT}"

        log.setLevel(logging.WARNING)  # it would log each page
        plugin = WithOwnScript()
        plugin.load_config({"arguments": self._arguments | {"startOnLoad": False, "securityLevel": "strict"}})
        plugin.on_config({"markdown_extensions": []})
        return plugin
