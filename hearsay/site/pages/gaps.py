"""The rows and columns that a complete table lacks, as the preview shows them under it."""

from hearsay.check.results import Gap
from hearsay.check.tables.binding import BoundTable
from hearsay.formulas.values import rough
from hearsay.site.html.templating import fill


def gaps_html(table: BoundTable, gaps: list[Gap]) -> str:
    parts = []
    if rows := [gap for gap in gaps if gap.kind == "row"]:
        lines = [
            [text or _text(value) for text, value in zip(gap.texts, [None, *gap.values], strict=True)] for gap in rows
        ]
        parts.append(fill("gaps.html", kind="row", count=len(rows), header=table.columns, lines=lines))
    if columns := [gap for gap in gaps if gap.kind == "column"]:
        header = [table.columns[0], *(gap.label for gap in columns)]
        lines = [[row.texts[0], *(_text(gap.values[at]) for gap in columns)] for at, row in enumerate(table.rows)]
        parts.append(fill("gaps.html", kind="column", count=len(columns), header=header, lines=lines))
    return "".join(parts)


def _text(value: object) -> str:
    """Only numbers are shown, as in the gap's finding: text from a source stays off the site until it is cited."""
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    return rough(value) if isinstance(value, int | float) else "–" if value is None else "?"
