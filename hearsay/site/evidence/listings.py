"""Pages that show a file under `publish` whole."""

import posixpath

from markupsafe import Markup

from hearsay.core.lines import Lines
from hearsay.site.evidence.backlinks import folded_backlinks_html
from hearsay.site.evidence.pages import CitedFile, evidence_page
from hearsay.site.html.documents import SitePage
from hearsay.site.html.highlighting import highlighted, lexer_of_file


def listing_page(lines: Lines, file: CitedFile, to_root: str) -> SitePage:
    # A lone carriage return would be a line to the highlighter, and is none to a citation.
    code = "".join(lines.line(number).replace("\r", " ") + "\n" for number in range(1, lines.count + 1))
    html = highlighted(code, lexer_of_file(posixpath.basename(file.path)))
    backlinks = {
        line: folded_backlinks_html([use for uses in keys.values() for use in uses], to_root)
        for (line, part), keys in file.places()
        if not part
    }
    rows = [Markup(row) for row in html.split("\n")[: lines.count]]
    return evidence_page(file.path, "listing.html", rows=rows, backlinks=backlinks, forge=file.location.forge)
