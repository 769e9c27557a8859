"""Reading the YAML of a calculator or chart: values that can be locked, and every mistake at its own line."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from hearsay.check.lock.values import decoded, encoded
from hearsay.check.results import Outcome
from hearsay.check.values.bindings import is_target
from hearsay.core.fields import Field, read_yaml
from hearsay.core.figures import Number
from hearsay.core.findings import Problem, nearest
from hearsay.core.units import UNITS, converts, unit_at
from hearsay.features.fences.context import FenceContext
from hearsay.formulas.keyed import check_pairing
from hearsay.formulas.parse import UnclosedBracket
from hearsay.formulas.quantities import Form, in_one_unit, in_unit
from hearsay.formulas.values import Several, as_number, kind_of
from hearsay.markdown.scan import Fence
from hearsay.project.settings import literal_number
from hearsay.scoring.cost import Cost

Value = TypeVar("Value")
_FORMAT = re.compile(r"(\+?)(,?)(?:(?:\.(\d|1[0-5]))?([f%eg])|(d))?")
_COMMA_HINT = "inside `{…}` or `[…]`, quote a value that holds a comma"


class NumberFormat(NamedTuple):
    style: str = ""  # `f`, `%`, `e`, `g`, or none for four significant digits
    digits: int = 0
    is_signed: bool = False
    is_grouped: bool = False
    unit: str = ""


class Classes(NamedTuple):
    negative: str = "Negatives"
    positive: str = "Positives"


class FenceReader:
    def __init__(self, fence: Fence, context: FenceContext, code: str) -> None:
        self.context = context
        self.root = read_yaml(fence.body, context.page.body_place(fence), code)
        self.has_mistakes = False
        self._outcomes: list[Outcome] = []

    @contextmanager
    def at(self, field: Field) -> Iterator[None]:
        """Report what goes wrong inside at this field, unless it has a line of the fence already, and go on."""
        try:
            yield
        except ValueError as error:
            self.report(field.problem(str(error)))
        except Problem as problem:
            place, help = problem.place, problem.help
            if place and problem.code == field.code:
                self.report(problem)
                return
            if place:
                help = f"{help}; see {place.path}:{place.line}".removeprefix("; ")
            elif isinstance(problem, UnclosedBracket):
                help = _COMMA_HINT
            self.report(Problem(problem.code, problem.message, help, field.place))

    def report(self, problem: Problem) -> None:
        self.has_mistakes = True
        self.context.report(problem)

    def keys(self, field: Field, allowed: Collection[str], required: Collection[str] = ()) -> dict[str, Field]:
        entries = field.mapping()
        for key, entry in entries.items():
            if key not in allowed:
                help = _COMMA_HINT if entry.is_empty else nearest(key, allowed, "keys")
                self.report(Problem(field.code, f"unknown key `{key}`", help, entry.key_place))
        field.mapping(required=required)
        return {key: entry for key, entry in entries.items() if key in allowed}

    def text(self, entries: dict[str, Field], key: str, default: str = "") -> str:
        return self.optional(entries.get(key), Field.text, default)

    def choice(self, entries: dict[str, Field], key: str, *choices: str) -> str:
        return self.optional(entries.get(key), lambda field: field.choice(*choices), "")

    def number(self, entries: dict[str, Field], key: str) -> Number | None:
        return self.optional(entries.get(key), lambda field: as_number(self.value(field)), None)

    def format(self, entries: dict[str, Field], key: str = "format") -> NumberFormat:
        unit = self.text(entries, "unit")
        return self.optional(entries.get(key), lambda field: parse_format(field.text(), unit), NumberFormat(unit=unit))

    def classes(self, entries: dict[str, Field]) -> Classes:
        def read(field: Field) -> Classes:
            return Classes(**{key: name.text() for key, name in field.mapping(Classes._fields).items()})

        return self.optional(entries.get("classes"), read, Classes())

    def value(self, field: Field) -> object:
        """A number, a binding or a formula, or a list of these."""
        if isinstance(field.value, list):
            return [self._scalar(item) for item in field.value]
        return self._scalar(field)

    def quantity(self, field: Field) -> object:
        """As `value`, with the unit that its source states. The items of a list are put in the first one's unit."""
        if isinstance(field.value, list) and not any(isinstance(item.value, list) for item in field.value):
            return in_unit(*in_one_unit([self.quantity(item) for item in field.value]))
        value, units = self._with_units(field)
        return in_unit(value, Form(units[0] if len(units) == 1 else ""))

    def shown_value(self, field: Field, number_format: NumberFormat) -> object:
        """As `value`, for one that is shown as it stands, before its format's unit."""
        value, units = self._with_units(field)
        shown = unit_at(number_format.unit)
        for unit in units:
            if unit != shown and converts(unit, shown) and UNITS[unit].word:
                help = "correct `unit`, or convert the value with a formula such as `= x / 1000`"
                raise field.problem(f"the value is in {unit}, and `unit` says {shown}", help)
        return value

    def cost(self, field: Field) -> Cost:
        if not isinstance(cost := self.value(field), Cost):
            raise field.problem(f"expected a cost, not {kind_of(cost)}")
        return cost

    def constant(self, binding: str) -> object:
        """A binding's value, as it would come from the lock."""
        try:
            return decoded(encoded(self.used(self.context.evaluate(binding))))
        except ValueError as error:
            raise Problem("bad-formula", str(error)) from None

    def used(self, outcome: Outcome) -> object:
        self._outcomes.append(outcome)
        return outcome.value

    def check_pairs(self) -> None:
        """For a fence whose lists all meet item by item."""
        labels = (each.readings[0] for each in self._outcomes if each.readings and not each.readings[0].values)
        check_pairing([*(Several().keyed(own.item_keys) for own in labels), *(each.value for each in self._outcomes)])

    def evidence(self) -> Outcome:
        """All that the fence's values rest on."""
        readings = {reading.target: reading for outcome in self._outcomes for reading in outcome.readings}
        names = {name.name: name for outcome in self._outcomes for name in outcome.names}
        is_locked = any(outcome.is_locked for outcome in self._outcomes)
        return Outcome(None, list(readings.values()), names=list(names.values()), is_locked=is_locked)

    def optional(self, field: Field | None, read: Callable[[Field], Value], default: Value) -> Value:
        if field is not None:
            with self.at(field):
                return read(field)
        return default

    def _with_units(self, field: Field) -> tuple[object, list[str]]:
        """A field's value, and the distinct units that its sources state."""
        known, value = len(self._outcomes), self.value(field)
        return value, list(dict.fromkeys(form.unit for outcome in self._outcomes[known:] for form in outcome.forms))

    def _scalar(self, field: Field) -> object:
        number = literal_number(field)
        return self.constant(binding_of(field)) if number is None else number


def binding_of(field: Field) -> str:
    """In a fence, a formula may do without its `=`."""
    written = field.text().strip()
    return written if written.startswith("=") or is_target(written) else f"= {written}"


def labelled(field: Field) -> dict[str, Field]:
    """`label: value` pairs, or a list whose items are their own labels."""
    if isinstance(field.value, dict):
        entries = field.mapping()
    else:
        entries = {item.text().removeprefix("=").strip(): item for item in field.items()}
        if len(entries) < len(field.items()):
            raise field.problem("an item is given twice")
    if not entries:
        raise field.problem("expected at least one item here")
    return entries


def parse_format(written: str, unit: str = "") -> NumberFormat:
    if not (match := _FORMAT.fullmatch(written)) or match.group(3, 4) == ("0", "g"):
        raise ValueError(f"`{written}` is no number format, such as .2f, .0%, ,d, .3g or +.1e")
    style, digits = ("f", 0) if match[5] else (match[4] or "", int(match[3] or 6))
    return NumberFormat(style, digits, bool(match[1]), bool(match[2]), unit)
