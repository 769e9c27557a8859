"""A general calculator: inputs, outputs that are formulas, and sentences that show them."""

import keyword
import unicodedata
from string import Formatter
from typing import NamedTuple

from hearsay.check.results import Outcome
from hearsay.check.values.bindings import is_target
from hearsay.core.fields import Field
from hearsay.core.figures import Number
from hearsay.core.findings import Problem, nearest
from hearsay.features.calculators.inputs import Choice, Numbers, item_labels, read_input
from hearsay.features.calculators.sheet import Sheet, SheetValue
from hearsay.features.fences.formulas import LiveFormula, live_formula
from hearsay.features.fences.reader import FenceReader, NumberFormat, parse_format
from hearsay.formulas.parse import parse_formula
from hearsay.formulas.values import as_numbers, truth_of

_OUTPUT_KEYS = ("formula", "label", "show", "format", "unit", "items", "min", "max")


class Slot(NamedTuple):
    """A value's spot in the page."""

    cell: SheetValue
    format: NumberFormat


class Output(NamedTuple):
    label: str
    slot: Slot
    items: list[str]
    span: tuple[Number, Number] | None  # the least span of the scale, where it is shown as bars
    scale: tuple[Number, Number]  # that span, widened to hold the default value


class Calculator(NamedTuple):
    title: str
    sheet: Sheet
    outputs: list[Output]
    sentences: list[list[str | Slot | tuple[str, Choice]]]  # a choice is shown by its label
    formulas: dict[str, str]
    evidence: Outcome


class CalculatorReader:
    def __init__(self, reader: FenceReader) -> None:
        self.reader = reader
        self.sheet = Sheet()
        self.declared: set[str] = set()  # includes names with a mistake, so that their uses are not reported too
        self.used: set[str] = set()
        self.formats: dict[str, NumberFormat] = {}
        self.formulas: dict[str, str] = {}

    def read(self) -> Calculator:
        reader = self.reader
        entries = reader.keys(reader.root, ("title", "inputs", "outputs", "text", "explorer"), ["inputs", "outputs"])
        for name, field in self._named(entries["inputs"]).items():
            with reader.at(field):
                self._add_input(name, field)
        outputs: dict[str, dict[str, Field]] = {}
        for name, field in self._named(entries["outputs"]).items():
            with reader.at(field):
                is_short = not isinstance(field.value, dict)
                outputs[name] = {"formula": field} if is_short else reader.keys(field, _OUTPUT_KEYS, ["formula"])
                self.formats[name] = reader.format(outputs[name])
                with reader.at(outputs[name]["formula"]):
                    self._add_formula(name, outputs[name]["formula"])
            self.declared.add(name)
        sentences = [self._sentence(field) for field in (entries["text"].items() if "text" in entries else [])]
        listed = [output for name, keys in outputs.items() if (output := self._output(name, keys))]
        title = reader.text(entries, "title")
        return Calculator(title, self.sheet, listed, sentences, self.formulas, reader.evidence())

    def _named(self, field: Field) -> dict[str, Field]:
        named: dict[str, Field] = {}
        with self.reader.at(field):
            if not field.mapping():
                raise ValueError("expected at least one `name: …` here")
            for written, entry in field.mapping().items():
                name = unicodedata.normalize("NFKC", written)  # as Python reads the names in a formula
                if not name.isidentifier() or keyword.iskeyword(name):
                    help = "use letters, digits and `_`, and none of Python's keywords; `label` can be any text"
                    self.reader.report(Problem(field.code, f"a formula cannot name `{written}`", help, entry.key_place))
                elif name in self.declared or name in named:
                    self.reader.report(Problem(field.code, f"`{written}` is given twice", "", entry.key_place))
                else:
                    named[name] = entry
        return named

    def _add_input(self, name: str, field: Field) -> None:
        self.declared.add(name)
        if spec := read_input(name, field, self.reader):
            self.sheet.add_input(name, spec)
            self.formats[name] = spec.format if isinstance(spec, Numbers) else NumberFormat()

    def _add_formula(self, name: str, field: Field) -> None:
        self.formulas[name] = written = field.text().strip().removeprefix("=").strip()
        if is_target(written) or (self.formats[name].unit and parse_formula(written).names.isdisjoint(self.declared)):
            constant = self.reader.shown_value(field, self.formats[name])
            self.sheet.add_formula(name, LiveFormula(parse_formula(name).tree, {name: constant}))
            return
        names = parse_formula(written).names
        self.used |= names
        if names & self.declared <= self.sheet.defaults.keys():
            self.sheet.add_formula(name, live_formula(written, self.sheet.defaults, self.reader))

    def _sentence(self, field: Field) -> list[str | Slot | tuple[str, Choice]]:
        parts: list[str | Slot | tuple[str, Choice]] = []
        with self.reader.at(field):
            for words, written, own_format, _ in list(Formatter().parse(field.text())):
                parts.append(words)
                if written is None:
                    continue
                name = unicodedata.normalize("NFKC", written.strip())
                self.used.add(name)
                if name not in self.declared:
                    help = nearest(name, sorted(self.declared))
                    self.reader.report(field.problem(f"`{{{written}}}` is neither an input nor an output", help))
                elif isinstance(spec := self.sheet.inputs.get(name), Choice) and not own_format:
                    parts.append((name, spec))
                elif name in self.sheet.defaults:
                    number_format = parse_format(own_format) if own_format else self.formats[name]
                    parts.append(Slot(self.sheet.cell(name), number_format))
        return parts

    def _output(self, name: str, entries: dict[str, Field]) -> Output | None:
        reader = self.reader
        label, show = reader.text(entries, "label", name), reader.choice(entries, "show", "value", "bars", "none")
        low, high = reader.number(entries, "min") or 0, reader.number(entries, "max") or 0
        is_intermediate = not show and "label" not in entries and name in self.used
        if show == "none" or is_intermediate or name not in self.sheet.defaults:
            return None
        with reader.at(entries["formula"]):
            cell = self.sheet.cell(name)
            span = (min(low, 0), max(high, 0)) if show == "bars" else None
            if span and truth_of(cell.default) is not None:
                raise ValueError("expected a number, not true or false")
            on_scale = [*span, *as_numbers(cell.default)] if span else [0]
            items = item_labels(entries, cell.default, reader) if "items" in entries or span else []
            return Output(label, Slot(cell, self.formats[name]), items, span, (min(on_scale), max(on_scale)))
        return None
