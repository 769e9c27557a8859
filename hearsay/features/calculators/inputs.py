"""A calculator's inputs: numbers, lists of numbers, and choices."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from hearsay.check.values.bindings import is_target
from hearsay.core.fields import Field
from hearsay.core.figures import Number
from hearsay.core.findings import nearest
from hearsay.features.fences.reader import FenceReader, NumberFormat, labelled
from hearsay.formulas.values import Several, as_number, shown
from hearsay.project.settings import literal_number

MOST_CHOICES = 100
_NUMBER_KEYS = ("label", "value", "min", "max", "step", "scale", "format", "unit", "items")


class Numbers(NamedTuple):
    """One number, or a list of them under one range."""

    label: str
    default: Number | list[Number]
    items: Sequence[str] = ()
    format: NumberFormat = NumberFormat()
    min: Number | None = None
    max: Number | None = None
    step: Number | None = None  # None on a logarithmic slider that keeps three digits
    is_log: bool = False


class Choice(NamedTuple):
    label: str
    options: dict[str, object]
    chosen: str

    @property
    def default(self) -> object:
        return self.options[self.chosen]


def read_input(name: str, field: Field, reader: FenceReader) -> Numbers | Choice | None:
    """None where a mistake, which is reported, leaves it without a value."""
    if not isinstance(field.value, dict):
        return _numbers(name, {"value": field}, reader)
    if "choices" in field.value:
        return _choice(name, reader.keys(field, ("label", "value", "choices")), reader)
    return _numbers(name, reader.keys(field, (*_NUMBER_KEYS, "choices"), ["value"]), reader)


def item_labels(entries: dict[str, Field], value: object, reader: FenceReader) -> list[str]:
    count = len(value) if isinstance(value, list) else 0
    if "items" in entries:
        with reader.at(entries["items"]):
            if len(labels := entries["items"].texts()) != count:
                labelled_thing = f"a list of {count}" if count else "no list"
                raise ValueError(f"`items` has {len(labels)} labels, for {labelled_thing}")
            return labels
    return [str(position + 1) for position in range(count)]


def _numbers(name: str, entries: dict[str, Field], reader: FenceReader) -> Numbers | None:
    label, number_format = reader.text(entries, "label", name), reader.format(entries)
    low, high, step = (reader.number(entries, key) for key in ("min", "max", "step"))
    is_log = reader.choice(entries, "scale", "linear", "log") == "log"
    if low is not None and high is not None and not 0 < high - low < math.inf:
        reader.report(entries["max"].problem("`max` must be above `min`"))
        low = high = None
    elif is_log and ("min" not in entries or "max" not in entries or (low is not None and low <= 0)):
        reader.report(entries["scale"].problem("a logarithmic slider needs `min` above 0, and `max`"))
    if step is not None and step <= 0:
        reader.report(entries["step"].problem("`step` must be above 0"))
    if step is None and not is_log and low is not None and high is not None:
        step = _step(high - low, number_format)
    with reader.at(entries["value"]):
        value = reader.shown_value(entries["value"], number_format)
        is_list = isinstance(value, list) and not (isinstance(value, Several) and len(value) == 1)
        numbers = [as_number(item) for item in (value if isinstance(value, list) else [value])]
        if not numbers:
            raise ValueError("the list is empty")
        for number in numbers:
            if (low is not None and number < low) or (high is not None and number > high):
                reader.report(entries["value"].problem(f"the default, {shown(number)}, lies outside `min` and `max`"))
        default = numbers if is_list else numbers[0]
        return Numbers(label, default, item_labels(entries, default, reader), number_format, low, high, step, is_log)
    return None


def _step(span: float, number_format: NumberFormat) -> float:
    last_digit = 10.0 ** -(number_format.digits + 2 * (number_format.style == "%"))
    if number_format.style in ("f", "%") and 1 <= span / last_digit <= 2_000:
        return last_digit
    return 10.0 ** math.floor(math.log10(span / 30))


def _choice(name: str, entries: dict[str, Field], reader: FenceReader) -> Choice | None:
    fields = labelled(entries["choices"])
    if len(fields) > MOST_CHOICES:
        raise entries["choices"].problem(f"there are more than {MOST_CHOICES} choices")
    options: dict[str, object] = {}
    for label, field in fields.items():
        with reader.at(field):
            options[label] = field.text() if _is_word(field) else reader.value(field)
    chosen = reader.text(entries, "value", next(iter(fields))).removeprefix("=").strip()
    if chosen not in fields:
        same = [label for label, field in fields.items() if field.value == entries["value"].value]
        if not same:
            raise entries["value"].problem(f"`{chosen}` is not one of the choices", nearest(chosen, fields, "choices"))
        chosen = same[0]
    return Choice(reader.text(entries, "label", name), options, chosen) if len(options) == len(fields) else None


def _is_word(field: Field) -> bool:
    written = field.value
    return isinstance(written, str) and literal_number(field) is None and written[:1] != "=" and not is_target(written)
