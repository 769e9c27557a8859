"""Turn a formula over a reader's inputs into a program's steps. It mirrors `evaluate`, which gives the defaults."""

import ast
from collections.abc import Callable, Mapping, Sequence
from typing import cast

from hearsay.core.findings import Problem
from hearsay.features.calculators.live_values import Kind, Live, LiveCost, Program, as_live_number, live_kind
from hearsay.features.calculators.tracing import Tracer
from hearsay.formulas import arithmetic
from hearsay.formulas.functions import all_functions
from hearsay.formulas.values import Several, field_names, significant
from hearsay.scoring.cost import Cost

_TRUTH: Kind = "true or false"


class LiveFormulas:
    """`names` holds every name that the formulas use: live values, and constants worked out beforehand."""

    def __init__(self) -> None:
        self.program = Program()
        self.names: dict[str, object] = {}
        self._tracer = Tracer(self.program)

    def trace(self, tree: ast.expr) -> object:
        try:
            return self._value(tree)
        except (ArithmeticError, ValueError, TypeError) as error:
            raise Problem("bad-formula", str(error)) from None

    def select(self, key: object, keys: Sequence[object], options: Sequence[object]) -> object:
        """The option whose key is the live one. Lists and costs are selected part by part."""

        def lookup(parts: Sequence[object], kind: Kind) -> Live:
            pairs = [part for pair in zip(keys, parts, strict=True) for part in pair]
            return self.program.apply("lookup", key, *pairs, kind=kind)

        return _merged(options, lookup)

    def _value(self, node: ast.expr) -> object:
        match node:
            case ast.Constant():
                return node.value
            case ast.Name():
                return self.names[node.id]
            case ast.BinOp():
                return self._calculate(type(node.op).__name__, self._value(node.left), self._value(node.right))
            case ast.Call():
                options = {str(keyword.arg): self._value(keyword.value) for keyword in node.keywords}
                arguments = [self._value(argument) for argument in node.args]
                return self._tracer.call(all_functions()[ast.unparse(node.func)].call, arguments, options)
            case ast.UnaryOp(op=ast.Not()):
                return self._logic("not", [self._value(node.operand)])
            case ast.UnaryOp():
                return self._calculate("Mult", -1 if isinstance(node.op, ast.USub) else 1, self._value(node.operand))
            case ast.BoolOp():
                return self._logic("all" if isinstance(node.op, ast.And) else "any", [*map(self._value, node.values)])
            case ast.Compare():
                sides = [self._value(side) for side in (node.left, *node.comparators)]
                return self._logic("all", [*map(self._compare, (type(s).__name__ for s in node.ops), sides, sides[1:])])
            case ast.IfExp():
                test = self._logic("all", [self._value(node.test)])
                return self.select(test, [True, False], [self._value(node.body), self._value(node.orelse)])
            case ast.List() | ast.Tuple():
                return [self._value(item) for item in node.elts]
            case ast.Attribute():
                record = self._value(node.value)
                if node.attr not in (record if isinstance(record, LiveCost) else field_names(record)):
                    raise ValueError(f"there is no field `{node.attr}` in {live_kind(record)}")
                return getattr(record, node.attr)
            case ast.Subscript():
                return self._item(self._value(node.value), node.slice)
        raise ValueError("a slice stands outside an index")

    def _calculate(self, name: str, left: object, right: object) -> object:
        return self._tracer.copy(arithmetic.each)(self._tracer.copy(arithmetic.OPERATORS[name]), left, right)

    def _logic(self, operation: str, operands: list[object]) -> Live:
        for kind in {live_kind(operand) for operand in operands} - {_TRUTH}:
            raise ValueError(f"expected true or false, not {kind}")
        return self.program.apply(operation, *operands, kind=_TRUTH)

    def _compare(self, name: str, left: object, right: object) -> object:
        if name in ("NotEq", "NotIn"):
            return self._logic("not", [self._compare(name.removeprefix("Not"), left, right)])
        if name == "In":
            if not isinstance(right, list):
                raise ValueError(f"`in` needs a list, not {live_kind(right)}")
            return self._logic("any", [self._compare("Eq", left, item) for item in right])
        if name != "Eq":
            return arithmetic.COMPARISONS[name](*(cast("float", self._significant(side)) for side in (left, right)))
        if isinstance(left, list) and isinstance(right, list):
            pairs = zip(left, right, strict=False)
            return len(left) == len(right) and self._logic("all", [self._compare("Eq", *pair) for pair in pairs])
        if not (live_kind(left) == live_kind(right) and live_kind(left) in ("text", _TRUTH)):
            left, right = self._significant(left), self._significant(right)
        return self.program.apply("equal", left, right, kind=_TRUTH)

    def _significant(self, value: object) -> object:
        number = as_live_number(value)
        return significant(number) if isinstance(number, int | float) else self.program.apply("significant", number)

    def _item(self, container: object, index: ast.expr) -> object:
        if isinstance(index, ast.Slice):
            bounds = [part and self._value(part) for part in (index.lower, index.upper, index.step)]
            if not isinstance(container, list) or any(isinstance(bound, Live) for bound in bounds):
                raise ValueError("a slice needs a list, and ends that do not depend on an input")
            return container[slice(*(None if end is None else int(cast("float", end)) for end in bounds))]
        key = self._value(index)
        entries = _entries(container, by_text=live_kind(key) == "text")
        if isinstance(key, Live) and entries:
            return self.select(key, list(entries), list(entries.values()))
        key = key if isinstance(key, str) else as_live_number(key)
        if isinstance(key, Live) or key not in entries:
            raise ValueError("there is no such item")
        return entries[key]


def _entries(container: object, *, by_text: bool) -> dict[object, object]:
    if isinstance(container, list):
        return {place: container[place] for place in range(-len(container), len(container))}
    if not isinstance(container, Mapping) or isinstance(container, LiveCost):
        raise ValueError(f"{live_kind(container)} has no items")
    if by_text:
        return dict(container)
    numbered: dict[object, object] = {}
    for label, value in container.items():
        if label.lstrip("-").replace(".", "", 1).isdecimal():
            numbered[float(label)] = value
    return numbered


def _merged(options: Sequence[object], merge: Callable[[Sequence[object], Kind], Live]) -> object:
    if any(not isinstance(option, list) for option in options):
        options = [as_live_number(option) if isinstance(option, Several) else option for option in options]
    kinds = sorted({live_kind(option) for option in options})
    if len(kinds) > 1:
        raise ValueError(f"the alternatives must be of one kind, not {' and '.join(kinds)}")
    if kinds[0] == "a list":
        lists = cast("Sequence[list[object]]", options)
        if len({len(items) for items in lists}) > 1:
            raise ValueError("the alternatives must be lists of one length")
        merged = [_merged(parts, merge) for parts in zip(*lists, strict=True)]
        return Several(merged) if all(isinstance(items, Several) for items in lists) else merged
    if kinds[0] == "a Cost":
        fields = Cost.__dataclass_fields__
        return LiveCost({name: merge([getattr(cost, name) for cost in options], "a number") for name in fields})
    if kinds[0] not in ("a number", "text", _TRUTH):
        raise ValueError(f"an input cannot choose {kinds[0]}")
    return merge(options, cast("Kind", kinds[0]))
