"""A diagram as the page holds it: escaped text that `assets/diagrams.js` draws, its evidence, and its source."""

import re
from pathlib import Path

from markupsafe import Markup

from hearsay.check.results import Block
from hearsay.core.package_files import package_file
from hearsay.features.diagrams.check import Diagram
from hearsay.site.html.templating import fill
from hearsay.site.html.words import words_in
from hearsay.site.pages.context import PageContext

SCRIPT = "mermaid.min.js"

_REMARK = re.compile(r"\A\s*%%(?!\{)[ \t]*(?![ \t]*(?:cites?|checks?)[ \t]*:)(.+)", re.IGNORECASE)


def render_block(block: Block, context: PageContext) -> Markup:
    diagram = block.content if isinstance(block.content, Diagram) else Diagram(False, [], [])
    remark, say = _REMARK.match(block.fence.body), words_in(context.lang)
    return fill(
        "diagram.html",
        source=block.fence.body.rstrip(),
        label=remark[1].strip() if remark else say("Diagram"),
        say=say,
        is_sound=diagram.is_sound,
        sources=[(written, target and context.url_of(target)) for written, target in diagram.sources],
        figures=[context.figure(citation) for citation in diagram.checks],
    )


def site_files() -> dict[str, Path]:
    return {
        SCRIPT: package_file("mermaidx", "assets/mermaid.js"),
        "mermaid.LICENSE.txt": Path(__file__).with_name("notices") / "mermaid.txt",
    }
