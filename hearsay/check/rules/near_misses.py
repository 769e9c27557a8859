"""Mistyped keywords, which would switch checking off unseen.

A word counts as mistyped only if what follows it also fits the keyword: a real `chat` fence is no slip for `chart`.
"""

import re
from collections.abc import Iterator

from hearsay.core.findings import Finding
from hearsay.features.registry import FENCE_KINDS
from hearsay.markdown.page import Page

_LEAST_LIKENESS = 0.65  # `tyr` and `try` have two thirds in common
_TABLE_COMMENT = r"<!--+\s*+(?P<word>[^\W\d_][\w-]{2,11}+(?: \w{1,4}(?=:))?)(?P<rest>(?:(?!-->).){0,2000}+)"
_TABLE_RULES = r"(?m)\A:?\s*\S*(?:#/|\{(?:row|col))|\A:\s*[\"']?=|^ *(?:cells|columns|rows|bold) *:"
_DIAGRAM_COMMENT = r"%%[ \t]*+(?P<word>[^\W\d_]{3,8}+)(?P<colon>[ \t]*+:)?[ \t;：]*+(?P<rest>[^\r\n]*)"
_MATHS_COMMENT = r"(?<![\\%])%++" + _DIAGRAM_COMMENT.removeprefix("%%")
_DIAGRAM_RULES = {
    "check": r"[^\w=]{0,4}\d[^=]{0,40}=\s*\S",
    "cites": r"(?!\w+://|www\.)[^\s,]*\w(?:\.[a-zA-Z]\w*|/\w*)(?:[#:]\S*)?\s*(?:,|\Z)",
}


def near_miss_findings(page: Page) -> Iterator[Finding]:
    for html in page.scan.html:
        if "<!--" in html.text:
            yield from _in_comments(page, html.start, html.end, html.text)
    if "%" in page.text and (
        "$" in page.text or "\\" in page.text or any(fence.language == "math" for fence in page.scan.fences)
    ):
        yield from _in_maths(page)
    for fence in page.scan.fences:
        if fence.language == "mermaid":
            yield from _in_diagram(page, fence.start, fence.end)
        elif fence.language and fence.language not in FENCE_KINDS:
            for keyword, kind in FENCE_KINDS.items():
                if _is_like(fence.language, keyword) and re.search(kind.typical_body, fence.body):
                    yield _finding(page, fence.start, 3, fence.language, keyword, "block")


def _in_comments(page: Page, start: int, end: int, scanned: str) -> Iterator[Finding]:
    # The scanned text has lost the `>` and indentation of its container; the page's own text has the offsets.
    comment = re.compile(_TABLE_COMMENT, re.DOTALL)
    for own, match in zip(comment.finditer(page.text, start, end), comment.finditer(scanned), strict=False):
        word = match["word"]
        is_keyword = word.lower().split()[0] == "hearsay"
        if not is_keyword and re.search(_TABLE_RULES, match["rest"]) and _is_like(word, "hearsay"):
            yield _finding(page, own.start("word"), len(word), word, "hearsay", "table")


def _in_diagram(page: Page, start: int, end: int) -> Iterator[Finding]:
    for match in re.compile(_DIAGRAM_COMMENT).finditer(page.text, start, end):
        word, colon = match["word"], ":" if match["colon"] else ""
        if colon and word.lower() in ("check", "checks", "cite", "cites"):
            continue
        for keyword, content in _DIAGRAM_RULES.items():
            if re.match(content, match["rest"]) and _is_like(word, keyword):
                yield _finding(page, match.start("word"), len(word), f"%% {word}{colon}", f"%% {keyword}:", "line")


def _in_maths(page: Page) -> Iterator[Finding]:
    comments = [
        match
        for match in re.compile(_MATHS_COMMENT).finditer(page.text, page.body_start)
        if re.match(_DIAGRAM_RULES["check"], match["rest"]) and _is_like(match["word"], "check")
    ]
    if not comments:
        return
    from hearsay.markdown.dollars import CHECK_LINE
    from hearsay.markdown.maths_spans import find_maths
    from hearsay.markdown.stated import Spans

    displayed = Spans((maths.start, maths.end) for maths in find_maths(page) if maths.is_display)
    code = Spans((span.start, span.end) for span in page.scan.code_spans)
    for match in comments:
        word, start = match["word"], match.start("word")
        if not CHECK_LINE.match(match[0]):
            if start in displayed:
                yield _finding(page, start, len(word), f"% {word}{':' * bool(match['colon'])}", "% check:", "line")
        elif start not in displayed and start not in code:
            piece = page.prose.piece_at(page.prose.plain_offset(start))
            if piece.start <= start < piece.end and piece.kind != "block":
                message = "this line is not checked: it stands outside display maths"
                help = "put it between `$$` and `$$`, with no blank line, link or code there, or in a `math` fence"
                yield Finding("unchecked", page.place(start, start + len(word)), message, help)


def _is_like(word: str, keyword: str) -> bool:
    word = word.lower()
    if word[0] not in keyword[:2]:  # a slip keeps the first letter, or drops or swaps it
        return False
    from difflib import SequenceMatcher

    return SequenceMatcher(None, word[:40], keyword).ratio() >= _LEAST_LIKENESS


def _finding(page: Page, start: int, length: int, written: str, keyword: str, what: str) -> Finding:
    message = f"`{written}` looks like a slip for `{keyword}`, so this {what} is not checked"
    return Finding("unchecked", page.place(start, start + length), message, f"write `{keyword}`")
