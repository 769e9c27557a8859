"""Interpret a parsed formula. On a calculator's live values, the same code records steps for the browser."""

import ast
from collections.abc import Callable, Mapping
from typing import NamedTuple

from hearsay.core.findings import Problem, nearest
from hearsay.formulas.arithmetic import all_of, any_of, calculate, compare, negated
from hearsay.formulas.choices import choose, choose_item
from hearsay.formulas.fields import field_of
from hearsay.formulas.functions import Function
from hearsay.formulas.live import Live
from hearsay.formulas.quantities import Form, bare, in_one_unit, in_unit
from hearsay.formulas.values import Several, as_number, as_truth, as_whole, kind_of, plain


class FormulaScope(NamedTuple):
    """What a formula can reach, by name. Both raise Problem for what is not there."""

    value: Callable[[str], object]
    function: Callable[[str], Function]


def evaluate(tree: ast.expr, scope: FormulaScope) -> object:
    """The result, as a Quantity or a list of them where it kept its source's unit."""
    try:
        return _quantity(tree, scope)
    except (ArithmeticError, ValueError) as error:
        raise Problem("bad-formula", _reason(error)) from None


def _value(node: ast.expr, scope: FormulaScope) -> object:
    return bare(_quantity(node, scope))


def _quantity(node: ast.expr, scope: FormulaScope) -> object:
    match node:
        case ast.Constant():
            return node.value
        case ast.Name():
            return scope.value(node.id)
        case ast.BinOp():
            return calculate(type(node.op).__name__, _value(node.left, scope), _value(node.right, scope))
        case ast.Call():
            return _call(node, scope)
        case ast.UnaryOp(op=ast.Not()):
            return negated(as_truth(_value(node.operand, scope)))
        case ast.UnaryOp():
            return calculate("Mult", -1 if isinstance(node.op, ast.USub) else 1, _value(node.operand, scope))
        case ast.BoolOp():
            # Every operand is computed, so that a broken one cannot hide behind the first.
            verdicts = [as_truth(_value(operand, scope)) for operand in node.values]
            return all_of(verdicts) if isinstance(node.op, ast.And) else any_of(verdicts)
        case ast.Compare():
            sides = [_value(side, scope) for side in (node.left, *node.comparators)]
            verdicts = list(map(compare, (type(sign).__name__ for sign in node.ops), sides, sides[1:]))
            return all_of(verdicts)
        case ast.IfExp():
            test: object = all_of([as_truth(_value(node.test, scope))])
            if isinstance(test, Live):
                return choose(test, [True, False], [_value(node.body, scope), _value(node.orelse, scope)])
            return _value(node.body if test else node.orelse, scope)
        case ast.List() | ast.Tuple():
            return [_quantity(item, scope) for item in node.elts]
        case ast.Attribute():
            return field_of(_value(node.value, scope), node.attr)
        case ast.Subscript():
            container, form = in_one_unit(_quantity(node.value, scope))
            return in_unit(_item(container, node.slice, scope), form)
    raise ValueError("a slice stands outside an index")


def _call(node: ast.Call, scope: FormulaScope) -> object:
    name = ast.unparse(node.func)
    function = scope.function(name)
    given = [_quantity(argument, scope) for argument in node.args]
    arguments, form = in_one_unit(given) if function.keeps_unit else (bare(given), Form())
    assert isinstance(arguments, list)
    options = {str(keyword.arg): _value(keyword.value, scope) for keyword in node.keywords}
    try:
        return in_unit(plain(function.call(*arguments, **options)), form)
    except (ArithmeticError, ValueError, TypeError) as error:
        reason = _reason(error).removeprefix(f"{getattr(function.call, '__qualname__', name)}() ")
        raise Problem("bad-formula", f"{name}(): {reason}", f"it is called as {name}{function.signature}") from None


def _item(container: object, index: ast.expr, scope: FormulaScope) -> object:
    may_name_field = not isinstance(container, Mapping | list) and not isinstance(index, ast.Slice)
    if may_name_field and isinstance(name := _value(index, scope), str):
        return field_of(container, name)
    if not isinstance(container, Mapping | list | tuple):
        raise ValueError(f"{kind_of(container)} has no items")
    if isinstance(index, ast.Slice) and not isinstance(container, Mapping):
        bounds = [as_whole(_value(part, scope)) if part else None for part in (index.lower, index.upper, index.step)]
        if not (items := list(container[slice(*bounds)])):
            raise ValueError("the slice is empty")
        return Several(items) if isinstance(container, Several) else items
    key = _value(index, scope)
    key = key if isinstance(key, str | Live) else as_number(key)
    if isinstance(key, Live):
        return choose_item(container, key)
    if isinstance(container, Mapping):
        for form in (key, str(key)):
            if form in container:
                return plain(container[form])
        raise Problem("bad-formula", f"there is no entry `{key}`", nearest(str(key), map(str, container), "entries"))
    position = as_whole(key)
    if not -len(container) <= position < len(container):
        raise ValueError(f"there is no item {position} in a list of {len(container):,}")
    return plain(container[position])


def _reason(error: Exception) -> str:
    if isinstance(error, ZeroDivisionError):
        return "division by zero"
    return "the result is too large" if isinstance(error, OverflowError) else str(error)
