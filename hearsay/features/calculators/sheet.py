"""Named inputs and formulas, each kept twice: as its default value, and as the steps that the browser replays."""

from functools import wraps
from typing import NamedTuple

from hearsay.features.calculators.inputs import Choice, Numbers
from hearsay.features.fences.formulas import MOST_ITEMS, LiveFormula
from hearsay.formulas.choices import choose, with_fields
from hearsay.formulas.evaluate import FormulaScope, evaluate
from hearsay.formulas.functions import FUNCTIONS, Function
from hearsay.formulas.live import Live, Program
from hearsay.formulas.values import Several, field_names

MOST_CONTROLS = 100


class SheetValue(NamedTuple):
    default: object
    places: int | list[int]  # the steps that give its value, or its items


class Sheet:
    def __init__(self) -> None:
        self.inputs: dict[str, Numbers | Choice] = {}
        self.defaults: dict[str, object] = {}
        self._program = Program()
        self.steps = self._program.steps  # grows as inputs and formulas are added
        self._live: dict[str, object] = {}
        self._controls = 0

    def add_input(self, name: str, spec: Numbers | Choice) -> None:
        """The browser passes one number per control, in this order. A choice passes its position."""
        if isinstance(spec, Choice):
            live = choose(self._control(), range(len(spec.options)), list(spec.options.values()))
        else:
            live = [self._control() for _ in spec.default] if isinstance(spec.default, list) else self._control()
        self.inputs[name], self.defaults[name], self._live[name] = spec, spec.default, live

    def add_formula(self, name: str, formula: LiveFormula) -> None:
        default = formula.value(self.defaults)
        if _size(default) > MOST_ITEMS:
            raise ValueError(f"`{name}` has more than {MOST_ITEMS:,} items")
        self._live |= formula.constants
        self._live[name] = evaluate(formula.tree, FormulaScope(self._live.__getitem__, self._function))
        self.defaults[name] = default

    def cell(self, name: str) -> SheetValue:
        """Raises ValueError for what cannot be shown, such as a cost."""
        live, place_of = self._live[name], self._program.place_of
        items = self.defaults[name]
        if isinstance(items, Several) and (len(items) == 1 or not isinstance(live, list)):  # it acts as a number
            items, live = items[0], live[0] if isinstance(live, list) else live
        if items == []:
            raise ValueError(f"`{name}` is an empty list")
        if not all(isinstance(item, int | float | str) for item in (items if isinstance(items, list) else [items])):
            raise ValueError(f"`{name}` cannot be shown: it is not a number, text, true or false, or a list of these")
        return SheetValue(items, [place_of(item) for item in live] if isinstance(live, list) else place_of(live))

    def _function(self, name: str) -> Function:
        """The function, with a result that fails in the browser wherever one of its requirements does."""

        @wraps(FUNCTIONS[name].call)
        def call(*arguments: object, **options: object) -> object:
            self._program.requirements = []
            result = FUNCTIONS[name].call(*arguments, **options)
            return self._guarded(result) if self._program.requirements else result

        return Function(call)

    def _guarded(self, result: object) -> object:
        if field_names(result):
            return with_fields(result, lambda name: self._guarded(getattr(result, name)))
        if isinstance(result, list):
            return [self._guarded(item) for item in result]
        return self._program.apply("last", *self._program.requirements, result)

    def _control(self) -> Live:
        self._controls += 1
        if self._controls > MOST_CONTROLS:
            raise ValueError(f"the calculator has more than {MOST_CONTROLS} controls")
        return self._program.input(self._controls - 1)


def _size(value: object) -> int:
    """Lists within lists count too, since each output could double the one before it."""
    return sum(_size(item) + isinstance(item, list) for item in value) if isinstance(value, list) else 1
