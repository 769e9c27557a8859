"""The edits that fill a placeholder."""

from difflib import SequenceMatcher

from hearsay.check.results import Citation
from hearsay.edits.writing import Replacement
from hearsay.markdown.table_text import as_text, padded
from hearsay.markdown.tex_text import with_escapes


def placeholder_edits(citation: Citation) -> list[Replacement]:
    claim, actual = citation.claim, citation.actual
    page, start, end = claim.page, claim.text_start, claim.text_end
    is_text = isinstance(citation.outcome.value, str)
    as_markdown = as_text if is_text else with_escapes
    if start == end:
        return _blank_cell(page.text, start, as_markdown(actual))
    if page.text[start:end] == claim.text:
        return [Replacement(start, end, as_markdown(actual))]
    # Emphasis, maths and entities stay around and between the figures.
    first, edits = page.prose.plain_offset(start), []
    for change, old_start, old_end, new_start, new_end in SequenceMatcher(None, claim.text, actual).get_opcodes():
        if change != "equal":
            at = min(old_start, len(claim.text) - 1)
            span = page.prose.markdown_span(first + at, first + max(old_end, at + 1))
            span = span if old_start < old_end else (span[at < old_start],) * 2
            new = actual[new_start:new_end]
            edits.append(Replacement(*span, new if "`" in page.text[start:end] else as_markdown(new)))
    return edits


def _blank_cell(text: str, offset: int, figure: str) -> list[Replacement]:
    """The cell keeps its width where the figure fits. A row that stops short has no such cell to fill."""
    start = max(0, offset - 1_000) + len(text[max(0, offset - 1_000) : offset].rstrip(" "))
    end = offset + len(after := text[offset : offset + 1_000]) - len(after.lstrip(" "))
    is_cell = text[start - 1 : start] == text[end : end + 1] == "|"
    return [Replacement(start, end, padded(figure, end - start, ""))] if is_cell else []
