"""Run the closed-form functions' own code on live values, so that no formula is written a second time.

Each function is copied with other globals, in which `min`, `exp`, `require` and the like record a step.
"""

import inspect
import math
from collections.abc import Callable, Iterable
from types import FunctionType, SimpleNamespace
from typing import cast

from hearsay.features.calculators.live_values import Live, LiveCost, Program, as_live_number
from hearsay.formulas import arithmetic, values
from hearsay.scoring.cost import Cost, require

Traced = Callable[..., object]


class Tracer:
    def __init__(self, program: Program) -> None:
        self.program = program
        self._namespaces: dict[str, dict[str, object]] = {}
        maths = {
            "exp": self._primitive("exp", math.exp),
            "sqrt": self._primitive("sqrt", math.sqrt),
            "log": self._primitive("log", math.log),
            "pow": self._primitive("power", math.pow),
            "floor": self._primitive("floor", math.floor),
            "fsum": self._pooling("sum", math.fsum),
        }
        self._stand_ins: dict[str, object] = {
            **maths,
            "math": SimpleNamespace(e=math.e, inf=math.inf, **maths),
            "min": self._pooling("min", min),
            "max": self._pooling("max", max),
            "sum": self._pooling("sum", sum),
            "total": self._pooling("total", arithmetic.total),
            "significant": self._primitive("significant", values.significant),
            "sorted": self._sorted,
            "as_number": as_live_number,
            "require": self._require,
            "Cost": self._cost,
        }

    def copy(self, function: Callable[..., object]) -> Traced:
        if not isinstance(function, FunctionType):
            return function
        namespace = self._namespaces.get(function.__module__)
        if namespace is None:
            namespace = self._namespaces[function.__module__] = {}
            for name, value in function.__globals__.items():
                is_ours = isinstance(value, FunctionType) and value.__module__.startswith("hearsay.")
                namespace[name] = self.copy(value) if is_ours else value
            namespace.update(self._stand_ins)
        copy = FunctionType(function.__code__, namespace, None, function.__defaults__, function.__closure__)
        copy.__kwdefaults__ = function.__kwdefaults__
        return copy

    def call(self, function: Callable[..., object], arguments: list[object], options: dict[str, object]) -> object:
        """The function's result, which fails in the browser wherever one of its requirements does."""
        function = inspect.unwrap(function)
        signature = inspect.signature(function)
        bound = signature.bind(*arguments, **options)
        for name, value in bound.arguments.items():
            bound.arguments[name] = self._argument(value, signature.parameters[name].annotation)
        self.program.requirements, self.program.assumed = [], []
        result = self.copy(function)(*bound.args, **bound.kwargs)
        if self.program.assumed:
            raise ValueError("it branches on an input, which cannot be traced")
        return self._guarded(result) if self.program.requirements else result

    def _argument(self, value: object, annotation: object) -> object:
        if "Sequence" in str(annotation):
            return self.copy(values.as_numbers)(value)
        if "Cost" in str(annotation) and not isinstance(value, Cost | LiveCost):
            raise ValueError("expected a cost")
        return as_live_number(value) if annotation in (float, "float") else value

    def _guarded(self, result: object) -> object:
        if isinstance(result, LiveCost):
            return LiveCost({name: self._guarded(field) for name, field in result.items()})
        if isinstance(result, list):
            return [self._guarded(item) for item in result]
        return self.program.apply("last", *self.program.requirements, result)

    def _primitive(self, operation: str, function: Callable[..., object]) -> Traced:
        return lambda *operands: (
            self.program.apply(operation, *operands) if _any_live(operands) else function(*operands)
        )

    def _pooling(self, operation: str, function: Callable[..., object]) -> Traced:
        def pooled(*operands: object, **options: object) -> object:
            items = list(cast("Iterable[object]", operands[0]) if len(operands) == 1 else operands)
            return self.program.apply(operation, *items) if _any_live(items) else function(items, **options)

        return pooled

    def _sorted(self, items: list[float]) -> list[float] | list[Live]:
        if not _any_live(items):
            return sorted(items)
        ordered = self.program.apply("sorted", *items)
        return [self.program.apply("item", ordered, position) for position in range(len(items))]

    def _require(self, condition: bool | Live, message: str) -> None:
        for link in [*self.program.assumed, condition]:
            if isinstance(link, Live):
                self.program.requirements.append(self.program.apply("require", link, message))
            else:
                require(link, message)
        self.program.assumed = []

    def _cost(self, **fields: object) -> LiveCost:
        cost = LiveCost(fields)
        self.copy(Cost.__post_init__)(cost)
        return cost


def _any_live(items: Iterable[object]) -> bool:
    return any(isinstance(item, Live) for item in items)
