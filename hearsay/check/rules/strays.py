"""Text that looks like a citation but that Markdown did not make a link. Left alone, it would pass unseen."""

import re
from collections.abc import Iterator

from hearsay.core.figures import find_figures, is_word_character
from hearsay.core.findings import Finding
from hearsay.features.registry import FENCE_KINDS
from hearsay.markdown.page import Page
from hearsay.markdown.scan import Span

_LINK_LIKE = (
    r"(?<![\\!])\[(?P<text>[^\[\]]{1,200})(?P<close>\])"
    r"(?=(?P<gap> ?)(?P<open>[(（])(?P<target>[^\n]{1,400})|\[(?P<label>[^\[\]\n]{0,200})\])"
)
_CITING_TARGET = r"""(?:[^()]|\([^()]*\))*?(?:\.\w+ ?#[/\w]|\.\w+# /|(?P<formula>["'“”‘#]\s*=))"""
_HTML_LINK = r"""(?i)<a\s[^<>]*?(?:href\s*=\s*["']?[^\s"'<>:]*\.\w+#[/\w]|title\s*=\s*["']=)[^<>]*>([^<>]*)"""
_CODE_MARKS = ("`", "``", "~~")  # of maths in which Markdown sees no link
_NOT_SHOWN_AS_TEXT = r"(?is)<!--.*?(?:-->|\Z)|<(pre|code|script|style)\b.*?(?:</\1>|\Z)"


def stray_findings(page: Page) -> Iterator[Finding]:
    for span in page.scan.brackets:
        for match in re.compile(_LINK_LIKE).finditer(page.text, max(0, span.start - 200), span.end + 400):
            if span.start <= match.start("close") < span.end and (reason := _reason(page, match)):
                yield _finding(page, match.start(), match.end("close"), match["text"], *reason)
    for span in page.scan.html:
        if "](" in span.text or "<a" in span.text.lower():
            yield from _in_html(page, span)
        if "```" in span.text or "~~~" in span.text:
            yield from _fences_in_html(page, span)
    if "$" in page.text or any(fence.language == "math" for fence in page.scan.fences):
        yield from _in_maths(page)
    if page.meta:
        yield from _in_front_matter(page)


def _in_front_matter(page: Page) -> Iterator[Finding]:
    """A title and a description are shown as plain text."""
    for field in filter(None, map(page.meta.get, ("title", "description"))):
        for match in re.finditer(_LINK_LIKE, field.value) if isinstance(field.value, str) else ():
            if _is_citing(match):
                message = f"`{match['text']}` is cited in the front matter, which cannot hold a citation"
                yield Finding("unchecked", field.place, message, "cite it in the page's first paragraph")


def _in_maths(page: Page) -> Iterator[Finding]:
    from hearsay.markdown.maths_spans import find_maths, torn_maths

    help = "put the maths inside the link, `[$9.33\\,P$](…)`, or give display maths a line `% check: 9.33 = FORMULA`"
    quoted = [maths for maths in find_maths(page) if page.text[maths.start : maths.start + 2].strip("$") in _CODE_MARKS]
    for start, end in [*torn_maths(page), *((maths.start, maths.end) for maths in quoted)]:
        for match in re.compile(_LINK_LIKE).finditer(page.text, start, end):
            if _is_citing(match):
                message = f"`{match['text']}` is cited inside maths, which cannot hold a citation"
                yield Finding("unchecked", page.place(match.start(), match.end("close")), message, help)


def _is_citing(link: re.Match[str]) -> bool:
    return bool(link["target"] and not link["gap"] and re.match(_CITING_TARGET, link["target"]))


def _reason(page: Page, match: re.Match[str]) -> tuple[str, str] | None:
    figures = find_figures(match["text"].strip("*_`"), page.decimal_mark)
    has_decimal = any(figure.is_decimal_or_percent for figure in figures)
    if match["target"] is None:
        # `x[0][i]` and the references `[1][2]` are not citations.
        before = page.text[match.start() - 1 : match.start()]
        is_index = bool(before) and (is_word_character(before) or before in "])")
        if figures and not is_index and (has_decimal or re.search(r"[^\W\d]", match["label"])):
            label = match["label"] or match["text"]
            return f"the reference `[{label}]` is not defined", f"add `[{label}]: PATH#SELECTOR` after a blank line"
        return None
    target = re.match(_CITING_TARGET, match["target"])
    if not target or not (figures or target["formula"]):
        return None
    if match["open"] != "(":
        return "its brackets are full-width", "write `(` and `)`"
    if target["formula"] and target["formula"][0] == "#":
        return "its formula is not in quotes", 'write it as `(# "= FORMULA")`'
    if match["gap"]:
        return "a space stands between `]` and `(`", "remove it"
    if " " in re.split(r"""\s+["'“”‘]|\)""", match["target"])[0].strip():
        return "its target holds a space", "write the space as `%20`, or put the target in `<…>`"
    help = """write the title in straight "double quotes", and use 'single' ones inside it"""
    return "its title or brackets are not closed", help


def _in_html(page: Page, span: Span) -> Iterator[Finding]:
    is_tag = span.text.endswith(">") and span.text.count("<") == 1
    written = _shown(page.text[span.start : span.end + (200 if is_tag else 0)])
    for link in re.finditer(_HTML_LINK, written):
        figures = find_figures(link[1].strip(), page.decimal_mark)
        is_figure = figures and (not figures[0].start or figures[0].is_decimal_or_percent)
        if is_figure and (start := span.start + link.start()) < span.end:
            yield _finding(page, start, start + 2, link[1], "it is an HTML link", "write it as a Markdown link")
    for match in [] if is_tag else re.finditer(_LINK_LIKE, written):
        if match["target"] and _reason(page, match):
            start, help = span.start + match.start(), "put a blank line between the HTML tags and the Markdown"
            yield _finding(page, start, span.start + match.end("close"), match["text"], "it stands in raw HTML", help)


def _fences_in_html(page: Page, span: Span) -> Iterator[Finding]:
    opening = rf"(?im)^[ \t>]*+((?:```+|~~~+)[ {{.]*({'|'.join(map(re.escape, FENCE_KINDS))}))\b"
    for fence in re.finditer(opening, _shown(page.text[span.start : span.end])):
        place = page.place(span.start + fence.start(1), span.start + fence.end())
        message = f"this `{fence[2]}` block is not checked: it stands in raw HTML"
        yield Finding("unchecked", place, message, "put a blank line between the HTML tags and the fence")


def _shown(html: str) -> str:
    """Text of equal length, in which comments and code are blank."""
    return re.sub(_NOT_SHOWN_AS_TEXT, lambda hidden: " " * len(hidden[0]), html)


def _finding(page: Page, start: int, end: int, text: str, reason: str, help: str) -> Finding:
    message = f"`{' '.join(text.split())}` looks like a citation, but is not checked: {reason}"
    return Finding("unchecked", page.place(start, end), message, help)
