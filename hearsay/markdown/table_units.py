"""The unit that a table gives its cells."""

from bisect import bisect_right
from collections.abc import Sequence

from hearsay.core.units import unit_in_brackets, unit_of_header
from hearsay.markdown.prose import Table


def unit_of_cell(tables: Sequence[Table], offset: int) -> str:
    """That of the column at this offset of a page, else one in brackets in its row's label."""
    index = bisect_right(tables, offset, key=lambda table: table.start) - 1
    if index < 0 or offset >= tables[index].end:
        return ""
    header, rows = tables[index].header, tables[index].rows
    if (index := bisect_right(rows, offset, key=lambda row: row[0].start) - 1) < 0:
        return ""
    row = rows[index]
    column = next((at for at, cell in enumerate(row) if cell.start <= offset < cell.end), 0)
    return unit_of_header(as_seen(header[column].text)) or (unit_in_brackets(as_seen(row[0].text)) if column else "")


def as_seen(text: str) -> str:
    """Outside links, a page's plain text still holds its TeX, as in `Time ($\\mu$s)`."""
    if "$" not in text:
        return text
    from hearsay.markdown.tex_text import with_plain_maths

    return with_plain_maths(text)
