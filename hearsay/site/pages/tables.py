"""Tables of results, in a frame that `static/tables.js` makes scroll and sort."""

import re
from itertools import zip_longest

from hearsay.site.html.documents import text_of

_PLAIN_TABLE = re.compile(r"<table>((?:[^<]++|<(?!/?table\b))*+)</table>")
_CELL_END = re.compile(r"</t[dh]>")
_PADDING = 2  # of a cell in print, in characters


def with_framed_tables(html: str, *, only_cited: bool) -> str:
    """A table that has attributes or holds another is the author's own design, and is left alone."""

    def framed(table: re.Match[str]) -> str:
        if only_cited and 'class="hs-figure' not in table[1]:
            return table[0]
        return (
            f'<div class="hs-table" data-hearsay="tables" style="--hs-characters: {_least_width(table[1])}">'
            f'<div class="hs-table__view"><table class="hs-results">{table[1]}</table></div></div>'
        )

    return _PLAIN_TABLE.sub(framed, html)


def _least_width(table: str) -> int:
    """In characters, with every cell wrapped. Print sizes the type by it, so that no column falls off the paper."""
    rows = text_of(_CELL_END.sub("\0", table).replace("</tr>", "\1")).split("\1")
    columns = zip_longest(*(row.split("\0")[:-1] for row in rows), fillvalue="")
    return sum(max(map(len, " ".join(column).split()), default=0) + _PADDING for column in columns) or 1
