"""Maths in a page: `$…$`, `$$…$$`, GitHub's dollar-backtick form and `math` fences. Money is left alone."""

import re
from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from hearsay.markdown.dollars import CHECK_LINE, is_inline_formula, is_unit
from hearsay.markdown.events import character_offsets, masked, parse
from hearsay.markdown.page import Page

_DOLLARS = re.compile(r"\\.|(\$+)")
# Spares the second parse of a page whose dollars are all prices: some dollar has to be able to close a formula.
_MAYBE_CLOSER = re.compile(r"\$(?:\$|(?<=\S\$)(?![0-9]))")
_BLANK_LINE = re.compile(r"\n[ \t>\r]*\n")
_CODE_TAG = re.compile(r"<(/?)(?:code|kbd|samp|tt|pre)[\s>]", re.IGNORECASE)
_ADDRESS = re.compile(r"(?:://|\bwww\.)[!-~]*\Z")
_EMPHASIS = ("Emphasis", "Strong", "Strikethrough")


class Maths(NamedTuple):
    start: int  # of the Markdown, with its delimiters
    end: int
    is_display: bool
    tex: str
    written: str  # what to show where the TeX does not parse
    is_in_link: bool = False


class _Run(NamedTuple):
    """Running text, outside links and code."""

    start: int
    end: int
    block: int  # the same for the runs of one paragraph, heading or cell
    is_cell: bool


def find_maths(page: Page) -> list[Maths]:
    """In the page's order."""
    found = [
        Maths(fence.start, fence.end, True, fence.body.strip(), fence.body.strip())
        for fence in page.scan.fences
        if fence.language == "math"
    ]
    return sorted(found + _between_dollars(page)[0])


def torn_maths(page: Page) -> list[tuple[int, int]]:
    """The spans that would be maths, but for a link or code inside."""
    return _between_dollars(page)[1]


@lru_cache(maxsize=1)  # several rules ask about one page in turn
def _between_dollars(page: Page) -> tuple[list[Maths], list[tuple[int, int]]]:
    if not _MAYBE_CLOSER.search(page.text, page.body_start):
        return [], []
    finder = _DollarFinder(page)
    return finder.find(), finder.torn


def check_lines(page: Page, maths: Maths) -> list[re.Match[str]]:
    return list(CHECK_LINE.finditer(page.text, maths.start, maths.end)) if maths.is_display else []


class _DollarFinder:
    def __init__(self, page: Page) -> None:
        self.torn: list[tuple[int, int]] = []
        self._text = page.text
        self._in_links: list[Maths] = []
        self._runs: list[_Run] = []
        self._walls: list[int] = []  # where links and code begin: no formula reaches across one
        self._code: dict[int, tuple[int, str]] = {}  # the end and text of each code span, by its start
        self._read(masked(page.text, page.body_start))

    def find(self) -> list[Maths]:
        dollars = [
            (match, run) for match in _DOLLARS.finditer(self._text) if match[1] and (run := self._run_at(match.start()))
        ]
        found: list[Maths] = []
        for (opener, run), (closer, closing_run) in pairwise(dollars):
            if found and opener.start() < found[-1].end:
                continue
            # A line of a formula may look like a list item or a heading's underline, so `$$` may cross blocks.
            may_cross = opener[0] == "$$" and not run.is_cell and not self._line_before(opener.start()).strip(" \t>")
            if (run.block == closing_run.block or may_cross) and (maths := self._between(opener, closer, run)):
                found.append(maths)
        return found + self._in_links

    def _between(self, opener: re.Match[str], closer: re.Match[str], run: _Run) -> Maths | None:
        (start, inner_start), (inner_end, end), mark = opener.span(), closer.span(), opener[0]
        if mark != closer[0] or len(mark) > 2:
            return None
        code_end, code = self._code.get(inner_start, (0, ""))
        if mark == "$" and code_end == inner_end:
            return Maths(start, end, False, code, f"${code}$")
        tex = self._text[inner_start:inner_end]
        if _BLANK_LINE.search(tex):
            return None
        if is_unit(tex):
            return None
        before, after = self._line_before(start), self._text[end : end + 1]
        if _ADDRESS.search(before.rpartition(" ")[2]):
            return None
        if mark == "$" and not is_inline_formula(before[-1:], tex, after):
            return None
        if bisect_left(self._walls, start) != bisect_left(self._walls, end):
            if mark == "$$" or not (before.endswith((")", "]")) or after == "["):  # else prices: `$[5](…)–$[9](…)`
                self.torn.append((start, end))
            return None
        if "\n" in tex:
            quotes = before[: len(before) - len(before.lstrip(" \t>-*+.0123456789"))].count(">")
            tex = re.sub(rf"\r?\n(?:[ \t]*>){{0,{quotes}}}[ \t]*", "\n", tex)
        if run.is_cell:
            tex = tex.replace("\\|", "|")
        return Maths(start, end, mark == "$$", tex.strip(), mark + tex + mark)

    def _line_before(self, offset: int) -> str:
        return self._text[max(0, offset - 300) : offset].rpartition("\n")[2]

    def _run_at(self, offset: int) -> _Run | None:
        index = bisect_right(self._runs, offset, key=lambda run: run.start) - 1
        return self._runs[index] if index >= 0 and offset < self._runs[index].end else None

    def _read(self, source: str) -> None:
        offset = character_offsets(source)
        block, depth, is_cell, in_code_tag = 0, 0, False, False
        for event, span in parse(source, merge_text=True):
            name, value = (event, "") if type(event) is str else next(iter(event.items()))
            if name == "Text" and "$" in value and not depth and not in_code_tag:
                self._runs.append(_Run(offset(span["start"]), offset(span["end"]), block, is_cell))
            elif name == "Maths":
                tex = re.sub(r"\s*\n[\s>]*", " ", value.replace("\\|", "|") if is_cell else value)
                self._in_links.append(Maths(offset(span["start"]), offset(span["end"]), False, tex, f"${tex}$", True))
            elif name == "Code":
                self._walls.append(offset(span["start"]))
                self._code[self._walls[-1]] = (offset(span["end"]), value)
            elif name == "InlineHtml" and (code_tag := _CODE_TAG.match(value)):
                in_code_tag = not code_tag[1]
            elif name in ("Start", "End"):
                tag = value if type(value) is str else next(iter(value))
                if tag in ("Link", "Image", "CodeBlock", "HtmlBlock"):
                    depth += 1 if name == "Start" else -1
                    if name == "Start":
                        self._walls.append(offset(span["start"]))
                elif tag not in _EMPHASIS:
                    block, is_cell, in_code_tag = block + 1, tag == "TableCell", False
