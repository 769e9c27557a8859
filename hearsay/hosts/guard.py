"""A Markdown extension that stops any build in which hearsay does not run.

Zensical drops a plugin that it does not know without a word, but it does load extensions. The plugin and
`hearsay export` take this one out of the settings. Users' `mkdocs.yml` files name this module, so it must not move.
"""

import os
import sys
import threading

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

NAME = "hearsay.hosts.guard"
_MESSAGE = f"""\
hearsay is not running, so this build would publish unchecked figures and excluded pages.
  With Zensical, run: hearsay export out && cd out && zensical build
  With MkDocs or ProperDocs, enable `hearsay` under `plugins`.
  To build without hearsay, take `{NAME}` out of `markdown_extensions`."""
_stopping = threading.Lock()  # Zensical renders pages in several threads


class _Stop(Preprocessor):
    """It waits for the first page, since MkDocs tries out each extension before any plugin runs."""

    def run(self, lines: list[str]) -> list[str]:
        if "rendering_context" in self.md.preprocessors:  # Zensical, which buries any exception in two tracebacks
            with _stopping:
                print(_MESSAGE, file=sys.stderr, flush=True)
                os._exit(1)
        raise SystemExit(_MESSAGE)


class _Guard(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(_Stop(md), NAME, 1_000)


makeExtension = _Guard
