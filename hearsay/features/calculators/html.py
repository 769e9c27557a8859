"""Calculators and cost explorers as HTML that already shows the default result."""

import math
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from hearsay.check.results import Block
from hearsay.features.calculators.explorer import Explorer
from hearsay.features.calculators.explorer_geometry import explorer_view
from hearsay.features.calculators.general import Calculator, Output, Slot
from hearsay.features.calculators.inputs import Numbers
from hearsay.features.calculators.sheet import SheetValue
from hearsay.features.fences.number_format import format_typed, format_value, marks_of
from hearsay.site.drawing import Drawing
from hearsay.site.html.templating import fill

_LOG_POSITIONS = 200  # of a logarithmic slider
_WORDS = {  # that the scripts say
    "original": "The page's value is {}.",
    "number": "Type a number, such as {}.",
    "range": "Type a number from {} to {}.",
    "atLeast": "Type {} or more.",
    "atMost": "Type {} or less.",
    "percent": "This box is in percent.",
    "snap": "{} snaps to {}, the next threshold that this page holds.",
}


class Control(NamedTuple):
    """One number's box, and its slider if it has a range."""

    key: str  # in the URL
    label: str
    value: float
    spec: Numbers

    @property
    def slider(self) -> dict[str, str] | None:
        low, high = self.spec.min, self.spec.max
        if low is None or high is None:
            return None
        ends = {"min": low, "max": high, "step": self.spec.step or 1, "value": self.value}
        if self.spec.is_log:
            position = _LOG_POSITIONS * math.log(self.value / low) / math.log(high / low)
            ends = {"min": 0, "max": _LOG_POSITIONS, "step": 1, "value": round(position)}
        return {name: f"{number:.15g}" for name, number in ends.items()}

    @property
    def data(self) -> dict[str, object]:
        spec = self.spec
        limits = {"min": spec.min, "max": spec.max, "step": spec.step, "isLog": spec.is_log}
        return {"key": self.key, "value": self.value, "format": spec.format, **limits}


def render_block(block: Block[Calculator | Explorer], drawing: Drawing) -> Markup:
    content = block.content
    marks = marks_of(drawing.lang)
    id = drawing.new_id("try")
    words = {key: drawing.say(english) for key, english in _WORDS.items()}
    shared = {
        "it": content,
        "id": id,
        "say": drawing.say,
        "sources": drawing.sources(content.evidence, id),
        "program": {"steps": content.sheet.steps, "marks": marks, "words": words},
        "shown": partial(format_value, marks=marks),
        "typed": partial(format_typed, marks=marks),
        "controls_of": _controls_of,
    }
    if isinstance(content, Explorer):
        return fill("explorer.html", view=explorer_view(content, marks), **shared)
    return fill("calculator.html", items_of=_items_of, **shared)


def _controls_of(name: str, spec: Numbers) -> list[Control]:
    if not isinstance(spec.default, list):
        return [Control(name, spec.label, spec.default, spec)]
    items = enumerate(zip(spec.items, spec.default, strict=True), 1)
    return [Control(f"{name}.{position}", label, value, spec) for position, (label, value) in items]


def _items_of(output: Output) -> list[tuple[str, Slot]]:
    default, places = output.slot.cell
    if not isinstance(default, list) or not isinstance(places, list):
        return [(output.label, output.slot)]
    cells = map(SheetValue, default, places)
    return [(label, output.slot._replace(cell=cell)) for label, cell in zip(output.items, cells, strict=True)]
