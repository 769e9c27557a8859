"""The figure right after some phrases, on each line that holds them."""

import re
import unicodedata
from collections.abc import Callable, Iterator

from hearsay.core.figures import Figure, find_figures, is_word_character
from hearsay.core.findings import Place, Problem, nearest
from hearsay.sources.targets import Target, unescape_step

_GAP = re.compile(r"(?:[^\w\r\n]|_)*")
# What stands after a phrase where a value was meant to: a word for none, a wrapped value, a blank or an empty cell.
_NO_VALUE = re.compile(
    r"\W*(?:nan|inf(?:inity)?|none|null|n/a|na|0x[0-9a-f]+)\b|\s*[:=]\s*(?:[\w.]+\(\[?(?:[-+.]?[0-9]|nan|-?inf)|[-–—?]+(?:\s|$)(?!\W*[0-9]))"
    r"|[^\w|&]*[|&][^\w|&]+[|&]",
    re.IGNORECASE,
)
# The rest of a label that holds digits of its own: `acc (10-fold):`, `Recall@5:`.
_LONGER_LABEL = re.compile(r"(?:\s*[(\[][^()\[\]]*[0-9][^()\[\]]*[)\]]|@[0-9][\w.]*)\s*[:=|]")


def figures_after(text: str, target: Target, decimal_mark: str, place: Callable[[int], Place]) -> list[Figure]:
    """A line with no figure after the phrases is skipped, but `nan` or a blank in the figure's place is an error."""
    phrases = [unescape_step(step).strip() for step in target.steps]
    if not all(phrases):
        raise Problem("bad-selector", f"`{target}` has an empty phrase", "write a `/` inside a phrase as `~1`")
    patterns = [_pattern(phrase) for phrase in phrases]
    figures: list[Figure] = []
    mention = None
    for start, end in _candidate_lines(text, phrases):
        while (position := _after_phrases(text, patterns, start, end)) is not None:
            gap = _GAP.match(text, position, end)
            assert gap
            first = find_figures(text, decimal_mark, position, min(end, gap.end() + 150), clocks=True)[:1]
            if _NO_VALUE.match(text, position, end):
                message = f"`{target}` has no number on line {place(position).line}"
                raise Problem("bad-selector", message, "add a phrase that leaves this line out", place(position))
            if first and first[0].digits_start <= gap.end() and not _LONGER_LABEL.match(text, position, end):
                figures += first
            start = mention = position
    if figures:
        return figures
    if mention is not None:
        help = "end the selector with the phrase that stands right before the figure"
        raise Problem("bad-selector", f"`{target}` has no figure right after `{phrases[-1]}`", help, place(mention))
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
    raise Problem("bad-selector", f"no line of `{target.path}` holds `{'` and then `'.join(phrases)}`", help)


def _pattern(phrase: str) -> re.Pattern[str]:
    forms = dict.fromkeys(unicodedata.normalize(form, phrase) for form in ("NFC", "NFD"))
    return re.compile("|".join(r"[^\S\r\n]+".join(map(re.escape, form.split())) for form in forms))


def _candidate_lines(text: str, phrases: list[str]) -> Iterator[tuple[int, int]]:
    """The lines with the rarest word of the phrases, so that a long log is searched at the speed of `str.find`."""
    words = [word for phrase in phrases for word in phrase.split() if word.isascii()] or [""]
    word = min(words, key=text.count) if len(words) > 1 else words[0]
    end = -1
    while (found := text.find(word, end + 1)) >= 0:
        start = max(text.rfind("\n", end + 1, found), end) + 1
        end = line_end if (line_end := text.find("\n", found)) >= 0 else len(text)
        while (redraw := text.find("\r", start, end)) >= 0:  # a progress bar draws many lines in one
            yield start, redraw
            start = redraw + 1
        yield start, end


def _after_phrases(text: str, patterns: list[re.Pattern[str]], position: int, end: int) -> int | None:
    for pattern in patterns:
        while (match := pattern.search(text, position, end)) and not _is_whole(text, *match.span()):
            position = match.start() + 1
        if not match:
            return None
        position = match.end()
    return position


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
