"""Values that depend on a reader's inputs. Arithmetic on one records a step for the browser to replay."""

import math
from collections.abc import Callable
from typing import Literal

from hearsay.formulas.values import Several, as_number, kind_of

MOST_STEPS = 20_000
Kind = Literal["a number", "text", "true or false"]
Step = tuple[str | float, ...]  # an operation of assets/program.js, then the earlier steps that it takes


class Program:
    """Straight-line steps, each recorded once."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.requirements: list[Live] = []  # of the function that is being traced
        self.assumed: list[Live] = []  # links of a chained comparison, until `require` takes them
        self._places: dict[str, int] = {}

    def input(self, position: int) -> "Live":
        return Live(self, self._record(("input", position)), "a number")

    def apply(self, operation: str, *operands: object, kind: Kind = "a number") -> "Live":
        return Live(self, self._record((operation, *map(self.place_of, operands))), kind)

    def place_of(self, value: object) -> int:
        if isinstance(value, Live):
            return value.place
        return self._record(("constant", value if isinstance(value, str | bool) else as_number(value)))

    def _record(self, step: Step) -> int:
        place = self._places.setdefault(repr(step), len(self.steps))  # by repr, since True == 1
        if place == len(self.steps):
            if place >= MOST_STEPS:
                raise ValueError(f"the calculator takes more than {MOST_STEPS:,} steps")
            self.steps.append(step)
        return place


def _operator(operation: str, kind: Kind = "a number", *, swapped: bool = False) -> Callable[["Live", object], "Live"]:
    def method(self: "Live", other: object) -> "Live":
        return self.program.apply(operation, *((other, self) if swapped else (self, other)), kind=kind)

    return method


class Live:
    """One number, text or truth value. It is no float, so code that cannot be traced fails instead of freezing it."""

    def __init__(self, program: Program, place: int, kind: Kind) -> None:
        self.program = program
        self.place = place
        self.kind = kind

    __add__, __radd__ = _operator("add"), _operator("add", swapped=True)
    __sub__, __rsub__ = _operator("subtract"), _operator("subtract", swapped=True)
    __mul__, __rmul__ = _operator("multiply"), _operator("multiply", swapped=True)
    __truediv__, __rtruediv__ = _operator("divide"), _operator("divide", swapped=True)
    __pow__, __rpow__ = _operator("power"), _operator("power", swapped=True)
    __le__, __ge__ = _operator("atMost", "true or false"), _operator("atMost", "true or false", swapped=True)
    __gt__ = _operator("less", "true or false", swapped=True)

    def __lt__(self, other: object) -> "Live | bool":
        # Every step is finite, and JSON could not hold the infinity.
        return True if other is math.inf else self.program.apply("less", self, other, kind="true or false")

    def __eq__(self, other: object) -> bool:
        raise TypeError("`==` on an input cannot be traced")

    def __neg__(self) -> "Live":
        return self * -1

    def __abs__(self) -> "Live":
        return self.program.apply("abs", self)

    def __bool__(self) -> bool:
        self.program.assumed.append(self)
        return True


class LiveCost(dict[str, object]):
    """A cost whose fields may be live."""

    def __getattr__(self, name: str) -> object:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def live_kind(value: object) -> str:
    if isinstance(value, LiveCost):
        return "a Cost"
    return value.kind if isinstance(value, Live) else kind_of(value).partition(" (")[0]


def as_live_number(value: object) -> object:
    if isinstance(value, Several) and (places := {item.place for item in value if isinstance(item, Live)}):
        if len(places) > 1:
            raise ValueError("the selector gives values that differ, where one is needed")
        value = value[0]
    if not isinstance(value, Live):
        return as_number(value)
    if value.kind != "a number":
        raise ValueError(f"expected a number, not {value.kind}")
    return value
