"""What a pointer selected, as a reading: numbers, else truths, else text, or records."""

import json
import math
import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from hearsay.core.figures import Figure, Number
from hearsay.core.findings import Place, Problem, nearest
from hearsay.core.lazy import lazy_pattern
from hearsay.core.lines import Lines
from hearsay.core.units import unit_of_keys
from hearsay.formulas.quantities import Form
from hearsay.formulas.values import ItemKeys
from hearsay.sources.columns import RECORDS
from hearsay.sources.documents import Document, label_of
from hearsay.sources.items import Items, is_record
from hearsay.sources.pointers import GAPS, TRUTHS, Selection, numeric_keys
from hearsay.sources.reading import SEVERAL_FIGURES, Reading, value_and_unit
from hearsay.sources.targets import escape_step, unescape_step, written_pointer
from hearsay.sources.totals import check_totals

_WHOLE, _REST = r"-?[0-9]{1,18}", r"(?:\.[0-9]{1,25})?(?:[eE]-[0-9]{1,2})?"
_PLAIN_NUMBER = re.compile(f"{_WHOLE}({_REST})")
_PLAIN_NUMBERS = lazy_pattern(f"(?:{_WHOLE}{_REST},)*+{_WHOLE}{_REST}")
_SAMPLE = 200
_LABEL = re.compile(r"[0-9]+([^\W\d]+)")
_NO_NUMBERS = GAPS | {"inf", "-inf", ".inf", "-.inf", "infinity", "-infinity"}


def read_values(selection: Selection, lines: Callable[[], Lines]) -> Reading:
    """`lines` gives the file's text, to place a figure that stands inside a text value."""
    document, items = selection.document, selection.items
    reading = partial(Reading, selection.target, locate=selection.locate, is_list=selection.is_list)
    if selection.key_finders:
        reading = partial(reading, item_keys=selection.item_keys(range(len(items.values))))
    elif rows := selection.rows():
        reading = partial(reading, item_keys=ItemKeys(None, rows=rows))
    if RECORDS.issuperset(items.kinds):
        return reading((), count=partial(_count, selection), flaw=partial(_no_number, selection, 0))
    _check_rows(selection)
    if selection.phrases:
        return _read_phrases(selection, lines)
    numbers = _numbers(document, items)
    if not isinstance(numbers, int):
        return reading(numbers[0], forms=numbers[1])
    flaw = partial(_no_number, selection, numbers)
    if not RECORDS.isdisjoint(items.kinds):
        raise flaw()
    return reading(_truths_or_text(selection), flaw=flaw)


def read_bound(selection: Selection, reading: Reading) -> Reading | None:
    """A lone text such as `<0.001`, to cite as a bound. To a formula it stays text, so that it enters no sum."""
    document, items = selection.document, selection.items
    if len(items.values) != 1 or items.kinds != {str}:
        return None
    text, trail = items.values[0].strip(), items.trail(0)
    if not ((figure := document.figure(text, trail)) and figure.bound) or figure.digits.group_mark:
        return None
    form = Form(document.unit(text, trail), figure.bound)
    return reading._replace(values=[value_and_unit(text, figure)[0]], forms=[form], flaw=None)


def read_labels(selection: Selection) -> tuple[list[str], Reading]:
    if not RECORDS.isdisjoint(selection.items.kinds):
        raise _no_number(selection, next(at for at, value in enumerate(selection.items.values) if is_record(value)))
    if selection.phrases:
        message = f"reaches text before `{unescape_step(selection.phrases[0])}`"
        raise selection.problem("bad-selector", message, "", selection.items.trail(0))
    reading = Reading(
        selection.target, (), lambda _: selection.locate(0), item_keys=ItemKeys(None, rows=selection.rows())
    )
    return list(map(label_of, selection.items.values)), reading


def _count(selection: Selection) -> int:
    if not selection.steps:
        selection.document.check_count()
    _check_rows(selection)
    return len(selection.items.values)


def _check_rows(selection: Selection) -> None:
    check_totals(selection)
    if selection.document.has_bad_rows:
        for at in range(len(selection.items.values)):
            selection.document.check_row(selection.items.trail(at))


def _numbers(document: Document, items: Items) -> tuple[Sequence[Number], Sequence[Form]] | int:
    """The items as numbers with their forms, or else the index of the first that is none."""
    values, own_units = items.values, {}
    is_column = items.are_alike and items.kinds == {str}  # so equal text is an equal number, and is read once
    is_plain = is_column and document.is_plain(items.trail(0))
    known: dict[Any, Number] = {}
    if items.kinds == {int} or ({int, float}.issuperset(items.kinds) and _are_finite(values)):
        numbers = values
    elif not (is_plain and (numbers := _measurements(values))):
        at = -1
        for value in dict.fromkeys(values) if is_column else values:
            if is_plain and (plain := _PLAIN_NUMBER.fullmatch(value)):
                known[value] = float(value) if plain[1] else int(value)
                continue
            at = values.index(value, at + 1) if is_column else at + 1
            if (number := document.number(value, trail := items.trail(at))) is None:
                return at
            known[value if is_column else at] = number
            if (own := document.own_unit(value, trail)) is not None:
                own_units[value] = Form(own)
        numbers = list(map(known.__getitem__, values) if is_column else known.values())
    endings = {
        value: match[1] for value, own in own_units.items() if not own.unit and (match := _LABEL.fullmatch(value))
    }
    if len(set(endings.values())) > 1:  # `1a` and `1b` are two labels, and not twice the number 1
        return values.index(next(iter(endings)))
    if str in items.kinds and len(values) > 1 and (padded := _padded_twin(known if is_column else values)):
        return values.index(padded)
    forms: Sequence[Form]
    if items.are_alike:
        forms = [around := Form(document.unit_around(items.trail(0)))] * len(values)
        if not own_units:
            return numbers, forms if around.unit else ()
    else:
        forms = [Form(document.unit_around(items.trail(at))) for at in range(len(values))]
    forms = list(map(own_units.get, values, forms))
    return numbers, forms if any(map(any, forms)) else ()


def _measurements(texts: Sequence[str]) -> list[Number]:
    """A column of plain numbers that seldom repeat, read all at once. Empty for any other."""
    if len(set(texts[:_SAMPLE])) > _SAMPLE // 2 and _PLAIN_NUMBERS.fullmatch(joined := ",".join(texts)):
        with suppress(ValueError):  # JSON has no `007`, which may be a label
            numbers: list[Number] = json.loads(f"[{joined}]")
            return numbers if len(numbers) == len(texts) else []
    return []


def _padded_twin(values: Collection[object]) -> str:
    """`007`, where `7` is there too: the two are labels."""
    padded = [value for value in values if type(value) is str and value.isdigit() and value[0] == "0" != value]
    spellings = Counter(text.lstrip("0") for text in set(map(str, values))) if padded else Counter()
    return next((value for value in padded if spellings[value.lstrip("0")] > 1), "")


def _are_finite(values: Sequence[Number]) -> bool:
    try:
        return all(map(math.isfinite, values))
    except OverflowError:  # an integer too large for a float
        return False


def _truths_or_text(selection: Selection) -> Sequence[object]:
    document, items = selection.document, selection.items
    if items.kinds == {bool}:
        return items.values
    texts = items.values if items.kinds == {str} else list(map(label_of, items.values))
    labels = {text: label_of(text) for text in dict.fromkeys(texts)}
    gaps = [text for text, label in labels.items() if label.lower() in _NO_NUMBERS]
    others = [text for text, label in labels.items() if label.lower() not in _NO_NUMBERS]
    truths = {text: TRUTHS[labels[text].lower()] for text in others if labels[text].lower() in TRUTHS}
    are_truths = len(truths) == len(others) > 0 and (str not in items.kinds or not document.stores_truths)
    if are_truths and not gaps:
        return list(map(truths.__getitem__, texts))
    if gaps and (are_truths or _are_numbers(selection, texts, others)):
        raise _no_number(selection, texts.index(gaps[0]))
    if not others and (str not in items.kinds or not any(labels.values())):
        raise _no_number(selection, 0)
    return texts if all(text == label for text, label in labels.items()) else list(map(labels.__getitem__, texts))


def _are_numbers(selection: Selection, texts: Sequence[str], distinct: list[str]) -> bool:
    at = 0
    for text in filter(lambda text: not _PLAIN_NUMBER.fullmatch(text), distinct):
        at = texts.index(text, at)
        if selection.document.number(selection.items.values[at], selection.items.trail(at)) is None:
            return False
    return bool(distinct)


def _read_phrases(selection: Selection, lines: Callable[[], Lines]) -> Reading:
    from hearsay.sources.haystack import Haystack
    from hearsay.sources.phrases import phrase_figures  # its patterns take a millisecond to compile

    items, skip = selection.items, len(selection.steps) - len(selection.phrases)

    def place(at: int, start: int, end: int) -> Place:
        """Quotes, escapes and indents shift a text in its file, so the same characters are looked for there."""
        spot, text = selection.locate(at), items.values[at]
        if spot.part or not (written := text[start:end]).strip():
            return spot
        offset = lines().starts[min(spot.line, len(lines().starts)) - 1] + spot.column - 1 - len(written)
        for _ in range(text.count(written, 0, end)):
            if (offset := lines().text.find(written, offset + len(written))) < 0:
                return spot
        return lines().place(offset, len(written))

    def place_before(at: int, offset: int) -> Place:
        return place(at, max(0, offset - 1), offset)

    found: list[tuple[int, Figure]] = []
    values, forms = [], []
    for at, text in enumerate(items.values):
        unit = unit_of_keys([*items.trail(at), *map(unescape_step, selection.phrases)], text.__contains__)
        for figure in phrase_figures(Haystack(text), selection.target, partial(place_before, at), skip):
            value, own = value_and_unit(text, figure)
            found.append((at, figure))
            values.append(value)
            forms.append(Form(own or unit, figure.bound))

    def locate(index: int) -> Place:
        at, figure = found[index]
        return place(at, figure.start, figure.end)

    item_keys = selection.item_keys([at for at, _ in found]) if selection.key_finders else None
    return Reading(selection.target, values, locate, is_list=True, forms=forms, item_keys=item_keys)


def _no_number(selection: Selection, at: int) -> Problem:
    """With the selector to write instead, where there is one."""
    value, trail, steps = selection.items.values[at], selection.items.trail(at), selection.steps
    if is_record(value):
        return selection.problem("bad-selector", "stops short of a number", _into_record(selection, at), trail)
    label = label_of(value)
    help = f"the value is `{label[:60]}`" if label else "the value is empty"
    if label.lower() in GAPS:
        is_field = steps and isinstance(trail[-1], str) and steps[-1] != "*" and ".." not in steps[-1]
        if is_field and any(label_of(other).lower() not in GAPS for other in selection.items.values):
            help += f"; {selection.without_gaps(len(steps) - 1)}"
    elif type(value) is str and SEVERAL_FIGURES.match(label):
        help += f"; for its first figure, write {written_pointer([*steps, '@1'])}"
    elif type(value) is str and (word := re.search(r"(?<![\w-])([^\W\d]\w*)(?:\s*[:=]\s*|\s+)[-−+]?\.?[0-9]", label)):
        help += f"; for a figure in it, add the phrase before it: {written_pointer([*steps, word[1]])}"
    elif type(value) in (str, bool):
        help += '; to cite text or a truth, add the title "= x"'
    message = "has an item that is not a number" if selection.is_list else "is not a number"
    return selection.problem("bad-selector", message, help, trail)


def _into_record(selection: Selection, at: int) -> str:
    record, trail, steps = selection.items.values[at], selection.items.trail(at), selection.steps
    if not record:
        return "the object is empty"
    keys = list(record)[:200]
    numbers = [key for key in keys if selection.document.number(record[key], (*trail, key)) is not None]
    key = (numbers or keys)[0]
    field = f".{key}" if key.isidentifier() else f"[{key!r}]"
    help = f"{nearest('', record, 'keys')}; in a formula add a field, as in `x{field}`; in a selector write"
    help += f" {written_pointer([*steps, escape_step(key)])} for one"
    if numbers == keys or all(is_record(record[key]) for key in keys):
        help += f", or {written_pointer([*steps, '*'])} for all"
    if len(numeric := numeric_keys(record)) > 1:
        help += f", or {written_pointer([*steps, f'{numeric[0][1]}..{numeric[-1][1]}'])} for a range"
    return help
