"""A page's figures, each with the labels around it and the groups of figures that it belongs to."""

import math
import posixpath
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from hearsay.adopt.names import Wording, wording
from hearsay.adopt.scope import OWN, Labels
from hearsay.check.results import Binding, Claim
from hearsay.check.surroundings import units_of
from hearsay.core.figures import Figure
from hearsay.core.groups import grouped
from hearsay.core.label_figures import is_level
from hearsay.core.units import own_unit
from hearsay.markdown.page import Page
from hearsay.markdown.prose import Cell, Table
from hearsay.markdown.stated import Spans, Stated

SPREAD = re.compile(r"[^\W\d]{0,3}\s*[^\W\d]{0,3}\s*(?:\(?±|\(?\+/?-|\((?:std|sd):?)[\s$€£~]*")
_UNIT_IN_LABEL = re.compile(r"[(\[]\s*(?:[kKMGB%]|[kKMG]i?B|[mµun]?s|sec|min|h|pp)\s*[)\]]")
_SENTENCE_END = re.compile(r"[.!?]\s+(?=[^a-z0-9])|\s\|\s")
_CLAUSE_END = re.compile(r"[,;—|](?:\s|$)|[()]|\s(?:and|but|vs\.?|versus|against|while|than|to)\s")
_NO_NAME = re.compile(r"(?<![\w-])a(?= |$)|['’]s\b")  # a key may well be called `a` or `s`
_CONNECTORS = ("vs", "versus", "to", "and", "x")
_RESULT = re.compile(r"(?<![@\w])\d+(?:\.\d+|%)")
_VERSION = re.compile(r"\d+\.\d+[a-jl-wyz]")  # `3.13t`, unless the letter is a unit
_MOST_WORDS_IN_A_CELL = 2
_CLAUSE, _HEADING, _CAPTION, _SENTENCE, _PAGE = 0.85, 0.55, 0.45, 0.55, 0.3  # weights of labels
_BEFORE_A_SPREAD = (wording("mean"), _HEADING)
_OF_A_SPREAD = ((wording("std"), 1.0), (wording("sem"), 0.7), (wording("ci"), 0.7))


@dataclass(eq=False)
class Mention:
    stated: Stated
    unit: str
    hint: str  # text that may state a scale, such as `Params (M)`
    labels: Labels
    column: Hashable  # in prose: the figures that follow the same words
    row: Hashable  # in prose: the sentence
    cell: Cell | None = None
    follows: "Mention | None" = None  # the figure whose spread this is
    has_spread: bool = False
    shares_labels: bool = False  # with a figure of another kind, as in `154/156 (98.7%)`
    scatter: float = 0.0  # how far the figures of its column typically lie apart, as a ratio's logarithm
    is_repeated: bool = False  # a whole number that its column holds again and again

    @property
    def figure(self) -> Figure:
        return self.stated.figure

    @cached_property
    def words(self) -> frozenset[str]:
        """Of its own labels."""
        return frozenset(word for label, weight in self.labels if weight >= OWN for word in label.words)


def mentions_in(page: Page, stated: list[Stated]) -> tuple[list[list[Mention]], list[Mention]]:
    """Those of each table, and those of the prose, which includes cells that hold a sentence."""
    stated = [each for each in stated if _can_be_a_result(each)]
    starts = [each.start for each in stated]
    surroundings = _headings(page)
    tables, taken = [], list[tuple[int, int]]()
    for table in page.prose.tables:
        own = stated[bisect_left(starts, table.start) : bisect_left(starts, table.end)]
        reader = _TableReader(page, table, own, surroundings(table.start))
        tables.append(list(reader.mentions()))
        taken += reader.taken
    in_tables, prose = Spans(taken), list[Mention]()
    for each in stated:
        if each.start not in in_tables:
            prose.append(_in_prose(page, each, surroundings(each.start), prose[-1] if prose else None))
    for mentions in (*tables, prose):
        _measure_columns(mentions)
    return tables, prose


def _can_be_a_result(stated: Stated) -> bool:
    figure = stated.figure
    is_version = _VERSION.fullmatch(stated.text) and not own_unit(stated.line, figure)
    return abs(figure.exponent) < 100 and not (figure.bound or is_version or is_level(stated.line, figure))


def _measure_columns(mentions: list[Mention]) -> None:
    for mean in filter(None, (mention.follows for mention in mentions)):
        mean.has_spread, mean.labels = True, (*mean.labels, _BEFORE_A_SPREAD)
    for column in grouped((mention.column, mention) for mention in mentions).values():
        counts = Counter(each.figure.number for each in column if not each.figure.is_decimal_or_percent)
        for mention in column:
            mention.is_repeated = counts[mention.figure.number] > max(2, len(column) / 4)
        logs = sorted({math.log(abs(each.figure.number)) for each in column if each.figure.number})
        if len(logs) > 2:
            scatter = min(1.0, 1.5 * fmean(abs(log - logs[len(logs) // 2]) for log in logs))
            for mention in column:
                mention.scatter = scatter


def _headings(page: Page) -> Callable[[int], Labels]:
    """For an offset: the headings above it, and the page's own name."""
    own: Labels = tuple((wording(part), _PAGE) for part in posixpath.splitext(page.path)[0].split("/")[-2:])
    starts, labels, trail = [0], [own], list[tuple[int, Wording]]()
    for heading in page.scan.headings:
        trail = [*(each for each in trail if each[0] < heading.level), (heading.level, wording(heading.text))]
        starts.append(heading.start)
        labels.append(((trail[-1][1], _HEADING), *((text, _PAGE) for _, text in trail[:-1]), *own))
    return lambda offset: labels[bisect_left(starts, offset + 1) - 1]


class _TableReader:
    def __init__(self, page: Page, table: Table, stated: list[Stated], around: Labels) -> None:
        self.page = page
        self.table = table
        self.taken: list[tuple[int, int]] = []  # the cells that are results or labels
        self._around = (*around, (wording(_caption(page, table)), _CAPTION))
        starts = [each.start for each in stated]
        self._results = [
            [_results(cell, stated[bisect_left(starts, cell.start) : bisect_left(starts, cell.end)]) for cell in row]
            for row in table.rows
        ]
        self._label_columns = self._find_label_columns()

    def mentions(self) -> Iterator[Mention]:
        header, section = self.table.header, ""
        above, below = [""] * len(header), [""] * len(header)
        for index, (row, results) in enumerate(zip(self.table.rows, self._results, strict=True)):
            self.taken += [(row[at].start, row[at].end) for at in self._label_columns]
            filled = [at for at, cell in enumerate(row) if cell.text.strip()]
            if not any(results):
                if len(filled) == 1:
                    section = row[filled[0]].text
                elif len(filled) > 1 and all(self.page.text.startswith("**", row[at].start) for at in filled):
                    header = row
                elif not index and not all(cell.text.strip() for cell in header[1:]):  # a header of two lines
                    below = [cell.text for cell in row]
                continue
            for at in self._label_columns:
                above[at] = row[at].text.strip() or above[at] * (not filled or filled[0] > at)
            labels = (*self._row_labels(header, row, above), (wording(section), _HEADING), *self._around)
            for at, cell in enumerate(row):
                if results[at] and at not in self._label_columns:
                    self.taken.append((cell.start, cell.end))
                    title = header[at].text if header[at].text.strip() or not at else header[at - 1].text
                    own = (*[(wording(below[at]), 1.0)] * bool(below[at]), *labels)
                    yield from self._in_cell(cell, results[at], title, own, (index, at), above[0])

    def _in_cell(
        self, cell: Cell, stated: list[Stated], title: str, labels: Labels, at: tuple[int, int], row_label: str
    ) -> Iterator[Mention]:
        are_apart = len(stated) > 1 and not _is_spread(*stated[:2])  # as under `Train/test`, unlike `RMSE [mol/L]`
        parts = re.fullmatch(r"(.*\(|)([^()]+/[^()]+)(\).*|)", title) if are_apart else None
        titles = [f"{parts[1]}{part}{parts[3]}" for part in parts[2].split("/")] if parts else []
        previous, is_mixed = None, len({each.figure.scale == -2 for each in stated}) > 1
        for part, each in enumerate(stated):
            own = titles[part] if len(titles) == len(stated) else title
            follows = previous if previous and _is_spread(previous.stated, each) else None
            said = [(wording(_label_text(own, follows is not None)), 1.0), *_OF_A_SPREAD * bool(follows)]
            unit, hint = _unit(self.page, each), f"{title} {row_label}"
            previous = Mention(each, unit, hint, (*said, *labels), (at[1], part), at[0], cell, follows)
            previous.shares_labels = is_mixed and len(titles) != len(stated)
            yield previous

    def _row_labels(self, header: list[Cell], row: list[Cell], labels: list[str]) -> Iterator[tuple[Wording, float]]:
        for at, cell in enumerate(row):
            text = labels[at] if at in self._label_columns else cell.text.strip()
            is_number = not re.search(r"[^\W\d_e]", text)
            if at in self._label_columns and text:
                weight = 1.0 if any(map(str.isalnum, text)) else _PAGE  # a tick or a cross
                yield wording(_label_text(f"{header[at].text} {text}" if is_number else text, False)), weight
            elif not is_number and not _RESULT.search(text):
                yield wording(text[:200]), _HEADING
        yield wording(header[0].text), _HEADING
        for link in self.page.scan.links_in(row[0].start, row[-1].end):
            if "#" not in link.target and not link.title.startswith("="):
                yield wording(posixpath.splitext(posixpath.basename(link.target.rstrip("/")))[0]), _HEADING

    def _find_label_columns(self) -> list[int]:
        """The columns of text before the first results, and settings as far as it takes to tell the rows apart."""
        rows = [(row, results) for row, results in zip(self.table.rows, self._results, strict=True) if any(results)]
        columns: list[int] = []
        for at in range(len(self.table.header) - 1 if rows else 0):
            texts = [row[at].text.strip() for row, _ in rows]
            is_text = sum(bool(results[at]) for _, results in rows) * 2 < max(1, sum(map(bool, texts)))
            is_whole = not any(_RESULT.search(text) for text in texts)
            is_open = len({tuple(row[own].text for own in columns) for row, _ in rows}) < len(rows)
            is_setting = is_open and (is_whole or len(set(texts)) * 2 <= len(texts))
            if is_text or is_setting or (not at and (is_whole or all(len(text) < 6 for text in texts))):
                columns.append(at)
            elif at:
                break
        return columns


def _results(cell: Cell, stated: list[Stated]) -> list[Stated]:
    """The figures of a cell that opens with one and holds little else."""
    if not stated:
        return []
    opening = cell.text[: stated[0].line_start + stated[0].figure.start - cell.plain_start]
    words = re.findall(r"[^\W\d]{4,}", cell.text)
    return [] if any(map(str.isalnum, opening)) or len(words) > _MOST_WORDS_IN_A_CELL else stated


def _label_text(text: str, is_spread: bool) -> str:
    """Less its unit, and less the half of `mean ± std` that is about the other figure."""
    text = _UNIT_IN_LABEL.sub("", text)
    return re.sub(r"(?i)\b(?:mean|avg)\b" if is_spread else r"±\s*\w+", "", text)


def _caption(page: Page, table: Table) -> str:
    """The end of the paragraph right above a table."""
    offset = table.header[0].plain_start
    line = page.prose.text[max(0, offset - 200) : offset].rstrip().rpartition("\n")[2]
    return "" if line.endswith("|") else line


def _in_prose(page: Page, stated: Stated, around: Labels, previous: Mention | None) -> Mention:
    unit, line, figure = _unit(page, stated), stated.line, stated.figure
    if previous and _is_spread(previous.stated, stated):
        labels = (*_OF_A_SPREAD, *((label, min(weight, _SENTENCE)) for label, weight in previous.labels))
        return Mention(stated, unit, previous.hint, labels, stated.start, previous.row, follows=previous)
    before = _SENTENCE_END.split(line[max(0, figure.start - 300) : figure.start])[-1]
    after = _SENTENCE_END.split(line[figure.end : figure.end + 200])[0]
    # The words since the last result are this figure's, and so are the few after it that open no new clause.
    *earlier, lead = _RESULT.split(before.rstrip(" (:="))
    lead = _CLAUSE_END.split(lead, maxsplit=1)[-1] if earlier else lead
    tail = _RESULT.split(_CLAUSE_END.split(re.sub(r"^( ?\w{0,5}) \(", r"\1 ", after))[0])[0]
    tail = "" if tail.rstrip(" +-−").endswith(("=", ":")) else tail  # the next figure's name
    lead, tail = " ".join(lead.split()[-8:]), " ".join(tail.split()[:4])
    sentence = stated.line_start + figure.start - len(before)
    if previous and previous.row == sentence and not previous.follows:
        # In `from 0.81 to 0.87` or `CI [0.2, 0.3]`, the words before the first figure name the second too.
        between = re.findall(r"[\w;|]+", line[previous.figure.end : figure.start])
        lead = previous.labels[0][0].text if {*_CONNECTORS, previous.unit}.issuperset(between) else lead
    row_label, is_in_a_row, _ = line[: figure.start].partition(" | ")
    own = [(wording(_NO_NAME.sub("", text)), _CLAUSE) for text in (lead, tail, *[row_label[:200]] * bool(is_in_a_row))]
    labels = (*own, (wording(before), _SENTENCE), (wording(after), _PAGE), *around)
    return Mention(stated, unit, tail[:12], labels, (lead, tail) if lead else stated.start, sentence)


def _is_spread(first: Stated, second: Stated) -> bool:
    is_beside = first.line_start == second.line_start and not second.figure.sign
    return is_beside and SPREAD.fullmatch(first.line, first.figure.end, second.figure.digits_start) is not None


def claim_for(page: Page, stated: Stated, binding: Binding) -> Claim:
    """As the checker would see the figure, were it cited."""
    span, figure = (stated.start, stated.end), stated.figure
    shifted = {name: getattr(figure, name) - figure.start for name in ("start", "end", "digits_start", "digits_end")}
    return Claim(page, "link", *span, *span, stated.text, [figure._replace(**shifted)], binding)


def _unit(page: Page, stated: Stated) -> str:
    return units_of(claim_for(page, stated, Binding(None)))[0]
