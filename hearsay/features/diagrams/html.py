"""A diagram as the page holds it: escaped text that `static/diagrams.js` draws, its evidence, and its source."""

import re
from pathlib import Path

from markupsafe import Markup

from hearsay.check.results import Block
from hearsay.core.package_files import package_file
from hearsay.features.diagrams.check import Diagram
from hearsay.site.drawing import Drawing
from hearsay.site.html.templating import fill

SITE_FILES = {
    "mermaid.min.js": package_file("mermaidx", "assets/mermaid.js"),
    "mermaid.LICENSE.txt": Path(__file__).with_name("notices") / "mermaid.txt",
}

_REMARK = re.compile(r"\A\s*%%(?!\{)[ \t]*(?![ \t]*(?:cites?|checks?)[ \t]*:)(.+)", re.IGNORECASE)


def render_block(block: Block[Diagram], drawing: Drawing) -> Markup:
    diagram = block.content
    drawing.needs.update(SITE_FILES.items())
    remark = _REMARK.match(block.fence.body)
    return fill(
        "diagram.html",
        source=block.fence.body.rstrip(),
        label=remark[1].strip() if remark else drawing.say("Diagram"),
        say=drawing.say,
        is_sound=diagram.is_sound,
        sources=[(written, target and drawing.url_of(target)) for written, target in diagram.sources],
        figures=[drawing.figure(citation) for citation in diagram.checks],
    )
