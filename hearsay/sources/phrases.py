"""The figure right after some phrases, or the one that `@3` or `@-1` counts to, on each line that holds them."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from hearsay.core.figures import SPACES, Figure, find_figures, is_word_character
from hearsay.core.findings import Place, Problem, nearest
from hearsay.core.key_words import FAILURE
from hearsay.sources.haystack import Haystack
from hearsay.sources.printed import items_from
from hearsay.sources.summary_rows import is_summary
from hearsay.sources.targets import Target, unescape_step

_GAP = re.compile(r"(?:[^\w\r\n]|_)*")
# What stands after a phrase where a value was meant to: a word for none, a wrapped value, a blank or an empty cell.
_NO_VALUE = re.compile(
    rf"\W*(?:nan|inf(?:inity)?|none|null|n/a|na|0x[0-9a-f]+)\b|[\s:=|]*(?:{FAILURE})\s*(?:$|[,;|])"
    r"|\s*[:=]\s*(?:[\w.]+\(\[?(?:[-+.]?[0-9]|nan|-?inf)|[-–—?]+(?:\s|$)(?!\W*[0-9]))"
    r"|[^\w|&]*[|&][^\w|&]+[|&]",
    re.IGNORECASE,
)
# How NumPy, PyTorch, TensorFlow and JAX open a printed value, as in `loss=tensor(`.
WRAPPER_OPENING = r"(?:\w+\.)?(?:(?:float|u?int)[0-9]+|[tT]ensor|(?:Device)?[aA]rray)\(\[* *"
_WRAPPER = re.compile(  # the group matches where it wraps just one number
    rf"""[\s:='"]*{WRAPPER_OPENING}"""
    r"((?=-?[0-9]+(?:\.|(?:\.[0-9]+)?(?:e[-+]?[0-9]+)?)\]*(?:\)|, *\w+=)))?"
)
# The rest of a label that holds digits of its own: `acc (10-fold):`, `Recall@5:`.
_LONGER_LABEL = re.compile(r"(?:\s*[(\[][^()\[\]]*[0-9][^()\[\]]*[)\]]|@[0-9][\w.]*)\s*[:=|]")
_NTH = re.compile(r"@(-1|[1-9][0-9]{0,3})|\*")
# In `5 passed, 2 failed` and `0.2ms preprocess, 3.1ms inference`, each label follows its figure.
_NEXT_CLAUSE = re.compile(r"(?:[,;] +[0-9][0-9.,]*[^\s\d,;]{0,3}| \| [0-9]+) [^\W\d]")
_TO_LABEL = re.compile(r"[ \t]+(?:[^\W\d]+ ){0,2}")
# Between the figures of a row, a cell with none. Counting past it would land in the wrong column.
_EMPTY_CELL = re.compile(
    rf"(?<![\w/])(?:nan|inf|none|null|n/a|na|(?:{FAILURE})(?![=:]))(?![\w/])"
    r"|(?<![^\s|&,;])(?:[-–—?]+)(?![^\s|&,;])(?!\s*[^\W\d])|[|&]\s+[|&]|,\s*,|;\s*;",
    re.IGNORECASE,
)
# `bert-large` and `base + aug` are other rows than `bert` and `base`. Go's `-16` only counts processors.
_LONGER_NAME = re.compile(r"-(?![0-9]+\s)\w| ?\+ ?[^\W\d]")
_LAST_WORDS = re.compile(r"(?:\b[^\W\d_]+:?[ \t]+){1,2}\Z")
_REST_OF_FILE_NAME = re.compile(r"[\w.=+-]{0,100}?(?<!\.)\.[a-z][a-z0-9]{1,10}(?![\w.=:])")  # `val_loss=0.40.ckpt`


def phrase_figures(haystack: Haystack, target: Target, place: Callable[[int], Place], skip: int = 0) -> list[Figure]:
    """The figures in text that has no language. As in a table, the rest of the column decides the decimal mark."""
    figures = figures_after(haystack, target, ".", place, skip)
    if {figure.digits.decimal_mark for figure in figures if not figure.digits.has_two_readings} - {""} == {","}:
        figures = figures_after(haystack, target, ",", place, skip)
    for figure in figures:
        _check_spaces(haystack.text, figure, target, place)
    return figures


def _check_spaces(text: str, figure: Figure, target: Target, place: Callable[[int], Place]) -> None:
    if figure.digits.group_mark == SPACES[0] and " 0" not in text[figure.digits_start : figure.digits_end]:
        spot = place(figure.start)._replace(width=figure.end - figure.start)
        message = f"line {spot.line} of `{target.path}` has one figure with a space in it, or two figures"
        raise Problem("ambiguous", message, "print the value with a label after it, or with no space in it", spot)


def figures_after(
    haystack: Haystack, target: Target, decimal_mark: str, place: Callable[[int], Place], skip: int = 0
) -> list[Figure]:
    """A line with no figure after the phrases is skipped, but `nan` or a blank in the figure's place is an error.

    The phrases are the target's steps after the first `skip`.
    """
    text, phrases = haystack.text, [unescape_step(step).strip() for step in target.steps[skip:]]
    if not all(phrases):
        raise Problem("bad-selector", f"`{target}` has an empty phrase", "write a `/` inside a phrase as `~1`")
    patterns = [_pattern(phrase) for phrase in phrases]
    nth, is_list = 0, False
    if (counted := _NTH.fullmatch(phrases[-1])) and (len(phrases) > 1 or (skip and counted[1] != "-1")):
        is_phrase = any(_after_phrases(text, patterns, *line) for line in haystack.lines_with(phrases))  # `Recall@5`
        if not is_phrase:
            nth, is_list, phrases, patterns = int(counted[1] or 1), not counted[1], phrases[:-1], patterns[:-1]
    search = _Search(text, target, decimal_mark, place, nth, is_list)
    hits: list[_Hit] = []
    mention = None
    for start, end in haystack.lines_with(phrases):
        while span := _after_phrases(text, patterns, start, end):
            hit, mention = search.at(start, span, end, is_whole_text=not patterns), span[1]
            hits += [hit] if hit else []
            start = max(span[1], hit.figure.end if hit and nth else 0)
            if not patterns:  # `@2` right after a key counts from the start of its text
                break
    if hits:
        hits = search.without_copies(hits)
        if not nth:
            search.check_summaries(hits)
        return [figure for hit in hits for figure in (search.items(hit) if is_list else [hit.figure])]
    if mention is not None:
        help = "end the selector with the phrase that stands right before the figure, or the one after it and `/@-1`"
        message = f"`{target}` has no figure right {'before' if nth < 0 else 'after'} `{''.join(phrases[-1:])}`"
        raise Problem("bad-selector", message, help, place(mention))
    absent = next(
        (
            phrase
            for phrase, pattern in zip(phrases, patterns, strict=True)
            if _after_phrases(text, [pattern], 0, len(text)) is None
        ),
        None,
    )
    words = dict.fromkeys(re.findall(r"[^\W\d]\w+", text[:100_000] + " " + text[-100_000:]))
    help = nearest(absent, words, "words") if absent else "each phrase is there, but never on one line in this order"
    where = f"the text on line {place(0).line} of `{target.path}`" if skip else f"`{target.path}`"
    message = f"no line of {where} holds `{'` and then `'.join(phrases)}`"
    raise Problem("bad-selector", message, help, place(0) if skip else None)


class _Hit(NamedTuple):
    figure: Figure
    phrase_start: int  # of the last phrase


class _Search(NamedTuple):
    text: str
    target: Target
    decimal_mark: str
    place: Callable[[int], Place]
    nth: int  # 0 where the selector does not count
    is_list: bool  # it asks for the items of the list that the first figure opens

    def at(self, start: int, span: tuple[int, int], end: int, *, is_whole_text: bool) -> _Hit | None:
        """The figure of the phrase at `span`, in the part of a line from `start` to `end`."""
        text, nth, position = self.text, self.nth, span[1]
        if nth < 0:
            return _Hit(before, span[0]) if (before := self._before(start, span[0])) else None
        if not nth and _NEXT_CLAUSE.match(text, position, end) and self._before(start, span[0]):
            message = f"`{text[slice(*span)]}` stands between two figures on line {self.place(position).line}"
            help = "end the selector with `/@-1` for the figure before it, or with `/@1` for the one after it"
            raise Problem("ambiguous", message, help, self.place(position))
        if (not nth or self.is_list) and (wrapper := _WRAPPER.match(text, position, end)):
            if wrapper[1] is None and not self.is_list:
                raise self._no_number(position)
            position = wrapper.end()
        gap = _GAP.match(text, position, end)
        assert gap
        reach = min(end, gap.end() + 150 * max(nth, 1))
        row = find_figures(text, self.decimal_mark, position, reach, clocks=True)[: max(nth, 1)]
        if _NO_VALUE.match(text, position, end):
            raise self._no_number(position)
        is_next = bool(row) and row[0].digits_start <= gap.end() and not _LONGER_LABEL.match(text, position, end)
        is_counted = nth and (is_whole_text or (len(row) == nth and not _LONGER_NAME.match(text, position, end)))
        if not (is_next or is_counted):
            return None
        if nth and (len(row) < nth or _EMPTY_CELL.search(text, position, row[-1].digits_start + 1)):
            raise self._no_number(position)
        if nth > 1 and " ... " in text[row[0].end : row[-1].start + 1]:  # pandas has left columns out
            raise self._no_number(position)
        for figure in row[:-1]:
            _check_spaces(text, figure, self.target, self.place)
        return _Hit(row[-1], span[0])

    def _before(self, start: int, end: int) -> Figure | None:
        """The figure that at most two words part from the phrase at `end`."""
        last_word = start + len(self.text[start:end].rstrip().rpartition(" ")[0])
        if self.nth and _EMPTY_CELL.search(self.text, last_word, end):
            raise self._no_number(end)
        figures = find_figures(self.text, self.decimal_mark, start, end, clocks=True)
        return figures[-1] if figures and _TO_LABEL.fullmatch(self.text, figures[-1].end, end) else None

    def items(self, hit: _Hit) -> list[Figure]:
        if not (items := items_from(self.text, hit.figure)):
            spot = self.place(hit.figure.start)
            message = f"`{self.target}` has no list of numbers on line {spot.line}"
            raise Problem("bad-selector", message, "it must be one whole list, in square brackets", spot)
        return items

    def without_copies(self, hits: list[_Hit]) -> list[_Hit]:
        """A checkpoint's name repeats a value that has a line of its own."""
        in_names = {hit for hit in hits if _REST_OF_FILE_NAME.match(self.text, hit.figure.digits_end)}
        values = sorted(hit.figure.number for hit in hits if hit not in in_names) if in_names else []

        def is_copy(figure: Figure) -> bool:
            at = bisect_left(values, figure.number)
            return any(map(figure.holds, values[max(0, at - 1) : at + 1]))

        return [hit for hit in hits if not (hit in in_names and is_copy(hit.figure))] if in_names else hits

    def check_summaries(self, hits: list[_Hit]) -> None:
        """A list may not end in a `mean acc` or a `best acc` that it also holds the plain values of."""
        word = self._summary_word(hits[-1])
        if word and any(hit.figure.value != hits[-1].figure.value and not self._summary_word(hit) for hit in hits):
            spot = self.place(hits[-1].phrase_start)
            message = (
                f"`{self.target}` takes in a value after `{word}` on line {spot.line}, which may sum up the others"
            )
            help = f"for that value, put `{word}` in the phrase; for the others, add one before it; for all, add `/@1`"
            raise Problem("ambiguous", message, help, spot)

    def _summary_word(self, hit: _Hit) -> str:
        label = _LAST_WORDS.search(self.text, max(0, hit.phrase_start - 40), hit.phrase_start)
        words = label[0].replace(":", "").split() if label else []
        return next((word for word in words if len(word) > 2 and (word.lower() == "best" or is_summary(word))), "")

    def _no_number(self, position: int) -> Problem:
        message = f"`{self.target}` has no number on line {self.place(position).line}"
        return Problem("bad-selector", message, "add a phrase that leaves this line out", self.place(position))


def _pattern(phrase: str) -> re.Pattern[str]:
    forms = dict.fromkeys(unicodedata.normalize(form, phrase) for form in ("NFC", "NFD"))
    return re.compile("|".join(r"[^\S\r\n]+".join(map(re.escape, form.split())) for form in forms))


def _after_phrases(text: str, patterns: list[re.Pattern[str]], start: int, end: int) -> tuple[int, int] | None:
    """The span of the last phrase, where all stand in this order."""
    span = start, start
    for pattern in patterns:
        position = span[1]
        while (match := pattern.search(text, position, end)) and not _is_whole(text, *match.span()):
            position = match.start() + 1
        if not match:
            return None
        span = match.span()
    return span


def _is_whole(text: str, start: int, end: int) -> bool:
    """`val_bpb` is not in `pre_val_bpb`, and `step:2` is not in `step:20` or `step:2.5`."""
    before, after = text[max(0, start - 2) : start].rjust(2), text[end : end + 2].ljust(2)
    for own, neighbour, beyond in ((text[start], before[1], before[0]), (text[end - 1], after[0], after[1])):
        if is_word_character(own) and is_word_character(neighbour):
            return False
        if own.isdigit() and neighbour == "." and beyond.isdigit():
            return False
    if text[end - 1].isdigit() and re.fullmatch(r",[0-9]{3}\D?", text[end : end + 5]):
        return False
    return not unicodedata.combining(after[0])
