"""The facts of a log: each figure that has words before it, with the phrases that would select it."""

import re
from functools import lru_cache

from hearsay.core.figures import Number, find_figures
from hearsay.core.units import unit_of_keys
from hearsay.sources.facts import IS_COUNTER, IS_REPLICATE, Fact, Facts, Role, Step, file_step
from hearsay.sources.reading import value_and_unit
from hearsay.sources.targets import escape_step

_WITHOUT_DIGITS = str.maketrans("\r", "\n", "0123456789")
_WORD = re.compile(r"(?<![\w.])[^\W\d][\w+@/.-]*(?<![/.-])")
_LEVEL = re.compile(r".*\b(?:INFO|DEBUG|WARNING|WARN|ERROR)\b")
_TEXT_FIELD = re.compile(r"[^\W\d]\w*=([^\W\d][\w.+-]*)")
_NAME_WITH_DIGITS = re.compile(r"[^\W\d][-@]?(\d+)")
_WRAPPER = re.compile(r"\s*[:=]\s*[\w.]+\(\[?")  # `loss=tensor(`, which a selector must spell out
_LONGEST_LINE = 1_000
_LINES_OF_A_KIND = 60  # where there are more, only the last is read
_LINES = 5_000  # from the end


def phrase_facts(path: str, text: str, *, with_curves: bool) -> Facts:
    """Without curves, only the last of the lines that count steps or epochs is read."""
    lines = text.replace("\r", "\n").split("\n")
    kinds: dict[str, list[int]] = {}  # lines that differ only in their digits are of one kind
    for index, kind in enumerate(text.translate(_WITHOUT_DIGITS).split("\n")):
        if len(kind) < len(lines[index]) <= _LONGEST_LINE:
            kinds.setdefault(kind, []).append(index)
    chosen: list[tuple[int, bool]] = []
    for kind, indices in kinds.items():
        if len(indices) > _LINES_OF_A_KIND:
            chosen.append((indices[-1], False))
        elif len(indices) == 1 or with_curves or IS_REPLICATE.search(kind):
            chosen += [(index, len(indices) > 1) for index in indices]
        else:  # `resnet50` and `resnet101` stay apart
            chosen += {tuple(_NAME_WITH_DIGITS.findall(lines[index])): (index, False) for index in indices}.values()
    values: dict[tuple[Step, ...], tuple[Number, str]] = {}
    for index, is_in_series in sorted(chosen)[-_LINES:]:
        values.update(_line_values(lines[index], is_in_series))
    step = file_step(path)
    return step, [Fact((step, *steps), value, unit=unit) for steps, (value, unit) in values.items()]


@lru_cache(maxsize=500)  # the logs of one experiment print the same settings
def _line_values(line: str, is_in_series: bool) -> dict[tuple[Step, ...], tuple[Number, str]]:
    values: dict[tuple[Step, ...], tuple[Number, str]] = {}
    general: list[Step] = []  # selects every line of this kind
    own: list[Step] = []  # selects this line, by its counter
    position = level.end() if (level := _LEVEL.match(line)) else 0
    for figure in find_figures(line, ".", position):
        if line.endswith("@", 0, figure.start):
            continue  # part of a label, as in `Recall@5`
        before, position = line[position : figure.start], figure.end
        opening, key = _phrases(before, is_first=not general)
        general += opening
        own += opening
        if key is None or figure.bound:
            continue
        is_whole = not figure.digits.fraction
        numbered = f"{key.text}{escape_step(before[before.rfind(key.said) + len(key.said) :])}{figure.digits.whole}"
        if is_whole and IS_REPLICATE.fullmatch(key.said):
            general.append(_step(numbered, figure.digits.whole, "replicate", key.text))
            own.append(general[-1])
            continue
        unit = value_and_unit(line, figure)[1] or unit_of_keys(step.said for step in (*general, key))
        values[(*general, key)] = figure.number, unit
        if is_in_series and own != general:
            values[(*own, key)] = figure.number, unit
        if is_whole and IS_COUNTER.fullmatch(key.said):
            general.append(_step(key.text, "final", "summary"))
            own.append(_step(numbered, f"{key.said} {figure.digits.whole}", "counter"))
    return values


@lru_cache(maxsize=50_000)
def _phrases(before: str, *, is_first: bool) -> tuple[list[Step], Step | None]:
    """From the text before a figure: the phrases that say what its line is about, and the figure's own key."""
    words = list(_WORD.finditer(before))
    if not words or any(mark.isalnum() or mark in "|,;" for mark in before[words[-1].end() :]):
        return [], None
    end = words[-1].end()
    if len(words) > 1 and _WRAPPER.fullmatch(before, words[-2].end()):
        words.pop()
    start = len(words) - 1
    is_identifier = "_" in words[-1][0] or "=" in before[words[-1].end() :] or IS_COUNTER.fullmatch(words[-1][0])
    if not (is_identifier or IS_REPLICATE.fullmatch(words[-1][0])):
        while start and len(words) - start < 5 and before[words[start - 1].end() : words[start].start()] == " ":
            if before[words[start - 1].start() - 1 : words[start - 1].start()] == "=":
                break
            start -= 1
    head, key = before[: words[start].start()], before[words[start].start() : end]
    opening = [_step(escape_step(field[0]), field[1]) for field in _TEXT_FIELD.finditer(head)]
    leading = list(_WORD.finditer(_TEXT_FIELD.split(head)[0]))[-4:]
    if is_first and leading:
        phrase = head[leading[0].start() : leading[-1].end()]
        opening.insert(0, _step(escape_step(phrase), phrase))
    return opening, _step(escape_step(key), before[words[start].start() : words[-1].end()])


@lru_cache(maxsize=100_000)
def _step(text: str, said: str, role: Role = "", bare: str | None = None) -> Step:
    return Step(text, said, role, bare)
