"""The edits that give a claim new figures and leave everything else of the page as it is."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import zip_longest

from hearsay.check.results import Claim
from hearsay.core.figures import SUPERSCRIPTS, Figure, power_of_ten
from hearsay.core.restate import reread
from hearsay.edits.writing import Replacement
from hearsay.markdown.maths_spans import find_maths
from hearsay.markdown.page import Page


def figure_offset(claim: Claim, figure: Figure) -> int:
    """Where a figure's digits begin in the page's Markdown."""
    return _markdown_span(claim, figure.digits_start)[0]


def figure_edits(claim: Claim, new_text: str) -> list[Replacement]:
    """`new_text` is the claim's plain text with other digits. Offsets are those of the page's Markdown."""
    edits: list[Replacement] = []
    formulas = find_maths(claim.page) if "$" in claim.page.text[claim.text_start : claim.text_end] else []
    for old, new in zip(claim.figures, reread(new_text, claim.figures, claim.page.decimal_mark), strict=True):
        written, offset = new_text[new.digits_start : new.digits_end], figure_offset(claim, old)
        if any(maths.is_in_link and maths.start <= offset < maths.end for maths in formulas):
            edits += _tex_edits(claim, old, written.removesuffix(new.power), new.power)
        else:
            edits += _digit_edits(claim, old.digits_start, old.digits_end, written)
    text, links = claim.page.text, claim.page.scan.links
    first, last = (bisect_left(links, edge, key=lambda link: link.end) for edge in (claim.start + 1, claim.end + 1))
    for link in links[first:last]:
        is_edited = any(link.text_start <= edit.start < link.text_end for edit in edits)
        if is_edited and text[link.text_end : link.end] in ("]", "][]"):
            # The text was also the reference's label.
            edits.append(Replacement(link.text_end + 1, link.end, f"[{text[link.text_start : link.text_end]}]"))
    return edits


def _digit_edits(claim: Claim, start: int, end: int, written: str) -> Iterator[Replacement]:
    """Character by character from the right, so that entities such as `&nbsp;` and emphasis marks stay."""
    positions = range(end - 1, start - 1, -1)
    head = max(1, len(written) - len(positions) + 1)
    for position, text in zip_longest(positions, [*reversed(written[head:]), written[:head]], fillvalue=""):
        if isinstance(position, int) and text != claim.text[position]:
            yield Replacement(*_markdown_span(claim, position), text)


def _tex_edits(claim: Claim, old: Figure, digits: str, power: str) -> Iterator[Replacement]:
    """The digits and the exponent are edited apart, since commands and braces stand between them."""
    digits_end = old.digits_end - len(old.power)
    if digits_end > old.digits_start:
        for edit in _digit_edits(claim, old.digits_start, digits_end, digits):
            yield edit._replace(text=edit.text.replace(",", "{,}").replace(" ", "\\,"))
    elif claim.text[old.digits_start : old.digits_end] != digits:  # `10^{-3}` gains a factor
        start = figure_offset(claim, old)
        yield Replacement(start, start, f"{digits} \\times ")
    if power and power_of_ten(power) != power_of_ten(old.power):
        width = len(old.power) - (1 if power[0] in "eE" else len(old.power.rstrip(SUPERSCRIPTS)))
        start, end = _markdown_span(claim, old.digits_end - width)[0], _markdown_span(claim, old.digits_end - 1)[1]
        if power[0] in "eE":
            yield from _digit_edits(claim, old.digits_end - width, old.digits_end, power[1:])
        else:
            is_bare = claim.page.text[claim.text_start : start].rstrip().endswith("^")
            yield Replacement(start, end, f"{{{power_of_ten(power)}}}" if is_bare else str(power_of_ten(power)))


def padding_edits(page: Page, edits: list[Replacement]) -> Iterator[Replacement]:
    """Keep the pipes of an aligned table in line, as far as the padding of each changed cell allows."""
    cells = [
        (cell, table, index)
        for table in page.prose.tables
        for row in [table.header, *table.rows]
        for index, cell in enumerate(row)
    ]
    growth: dict[int, int] = {}
    for edit in edits:
        found = bisect_right(cells, edit.start, key=lambda each: each[0].start) - 1
        if found >= 0 and edit.end <= cells[found][0].end:
            growth[found] = growth.get(found, 0) + len(edit.text) - (edit.end - edit.start)
    for found, extra in growth.items():
        cell, table, index = cells[found]
        left, right = _padding(page.text, cell.start, cell.end)
        header = table.header[index]
        header_left, header_right = _padding(page.text, header.start, header.end)
        is_aligned = left + cell.end - cell.start + right == header_left + header.end - header.start + header_right
        if not extra or not is_aligned or page.text[cell.end + right : cell.end + right + 1] != "|":
            continue
        rule = page.text[table.start : table.end].splitlines()[1].strip("|> \t").split("|")[index].strip()
        leans_right = left > right or (left == right and rule.endswith(":") and not rule.startswith(":"))
        if extra < 0:
            position = cell.start - left if leans_right else cell.end + right
            yield Replacement(position, position, " " * -extra)
            continue
        spare_left, spare_right = max(0, left - 1), max(0, right - 1)
        from_left = min(spare_left, extra if leans_right else max(0, extra - spare_right))
        if from_left:
            yield Replacement(cell.start - from_left, cell.start, "")
        if from_right := min(spare_right, extra - from_left):
            yield Replacement(cell.end, cell.end + from_right, "")


def _padding(text: str, start: int, end: int) -> tuple[int, int]:
    before = text[max(0, start - 1_000) : start]
    after = re.compile(" *").match(text, end)
    return len(before) - len(before.rstrip(" ")), len(after[0]) if after else 0


def _markdown_span(claim: Claim, position: int) -> tuple[int, int]:
    start = claim.page.prose.plain_offset(claim.text_start) + position
    return claim.page.prose.markdown_span(start, start + 1)
