"""Values that depend on a reader's inputs. Computing with one records a step for the browser to replay."""

import math
from collections.abc import Callable
from typing import NoReturn

from hearsay.scoring.primitives import Deferred

MOST_STEPS = 20_000
NUMBER, TEXT, TRUTH = "a number", "text", "true or false"  # the kinds of live values, as `kind_of` names them
Instruction = tuple[str | float, ...]  # an operation of program.js, then the earlier steps that it takes
_GIVE_TRUTH = ("less", "atMost", "equal", "not", "all", "any")


class Program:
    """Straight-line steps, each recorded once."""

    def __init__(self) -> None:
        self.steps: list[Instruction] = []
        self.requirements: list[Live] = []  # recorded since the calculator last took them
        self._places: dict[str, int] = {}

    def input(self, position: int) -> "Live":
        return Live(self, self._add(("input", position)), NUMBER)

    def apply(self, operation: str, *operands: object, kind: str = NUMBER) -> "Live":
        place = self._add((operation, *map(self.place_of, operands)))
        result = Live(self, place, TRUTH if operation in _GIVE_TRUTH else kind)
        if operation == "require":
            self.requirements.append(result)
        return result

    def place_of(self, value: object) -> int:
        if isinstance(value, Live):
            return value.place
        if isinstance(value, str) or (isinstance(value, int | float) and math.isfinite(value)):
            return self._add(("constant", value))
        raise ValueError("the result is not a finite number")

    def _add(self, step: Instruction) -> int:
        place = self._places.setdefault(repr(step), len(self.steps))  # by repr, since True == 1
        if place == len(self.steps):
            if place >= MOST_STEPS:
                raise ValueError(f"the calculator takes more than {MOST_STEPS:,} steps")
            self.steps.append(step)
        return place


def _operator(operation: str, *, swapped: bool = False) -> Callable[["Live", object], "Live"]:
    return lambda self, other: self.record(operation, *((other, self) if swapped else (self, other)))


class Live(Deferred):
    """One number, text or truth value. Code that would branch on it, or turn it into a float, raises TypeError."""

    def __init__(self, program: Program, place: int, kind: str) -> None:
        self.program = program
        self.place = place
        self.kind = kind

    def record(self, operation: str, *operands: object) -> "Live":
        return self.program.apply(operation, *operands)

    __add__, __radd__ = _operator("add"), _operator("add", swapped=True)
    __sub__, __rsub__ = _operator("subtract"), _operator("subtract", swapped=True)
    __mul__, __rmul__ = _operator("multiply"), _operator("multiply", swapped=True)
    __truediv__, __rtruediv__ = _operator("divide"), _operator("divide", swapped=True)
    __pow__, __rpow__ = _operator("power"), _operator("power", swapped=True)
    __le__, __ge__ = _operator("atMost"), _operator("atMost", swapped=True)
    __gt__ = _operator("less", swapped=True)

    def __lt__(self, other: object) -> "Live | bool":
        # Every step is finite, and JSON could not hold the infinity.
        return True if other is math.inf else self.record("less", self, other)

    def __neg__(self) -> "Live":
        return self * -1

    def __abs__(self) -> "Live":
        return self.record("abs", self)

    def __bool__(self) -> NoReturn:
        raise TypeError("it branches on an input, which cannot be traced")

    def __eq__(self, other: object) -> NoReturn:
        raise TypeError("`==` on an input cannot be traced")
