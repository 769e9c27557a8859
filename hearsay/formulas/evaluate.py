"""Interpret a parsed formula. On a calculator's live values, the same code records steps for the browser."""

import ast
from collections.abc import Callable, Sized
from typing import NamedTuple, TypeGuard, cast

from hearsay.core.findings import Problem
from hearsay.formulas import items
from hearsay.formulas.arithmetic import all_of, any_of, calculate, compare, either, logic, negated
from hearsay.formulas.choices import choose
from hearsay.formulas.factors import keeps_unit
from hearsay.formulas.functions import FUNCTIONS, Function
from hearsay.formulas.key_scales import check_scales
from hearsay.formulas.keyed import Position, check_pairing
from hearsay.formulas.live import Live
from hearsay.formulas.quantities import Form, Quantity, bare, comparable, differ_in_unit, in_one_unit, in_unit, unit_of
from hearsay.formulas.records import Record
from hearsay.formulas.values import NotANumber, Several, SummaryRows, TextForNumber, are_truths, as_truth, plain


class FormulaScope(NamedTuple):
    """What a formula can reach, by name. Both raise Problem for what is not there."""

    value: Callable[[str], object]
    function: Callable[[str], Function]
    key_of: Callable[[str], str] = lambda _: ""  # the target that a name is read from, if any
    names_rows: str = ""  # inside an index: the column by which a table gives all its rows, a total among them


def evaluate(tree: ast.expr, scope: FormulaScope) -> object:
    """The result, as a Quantity or a list of them where it still is a source's value."""
    try:
        return _quantity(tree, scope, is_whole=True)
    except (ArithmeticError, ValueError) as error:
        raise _problem(error, _reason(error)) from None


def _value(node: ast.expr, scope: FormulaScope) -> object:
    return bare(_quantity(node, scope))


def _quantity(node: ast.expr, scope: FormulaScope, *, is_whole: bool = False) -> object:
    """`is_whole` says that the node is the whole formula, so that no later step can scale it."""
    match node:
        case ast.Constant():
            return node.value
        case ast.Name():
            return scope.value(node.id)
        case ast.BinOp():
            left, right = _quantity(node.left, scope), _quantity(node.right, scope)
            is_sum, is_ratio = isinstance(node.op, ast.Add | ast.Sub), is_whole and isinstance(node.op, ast.Div)
            sides = comparable([left, right]) if is_sum else [bare(left), bare(right)]
            if is_ratio and differ_in_unit([left, right]):
                help = "scale one side to the other's unit, or write `* 1` after one side to divide them as they are"
                raise Problem("ambiguous", "the two sides of `/` are in different units of one kind", help)
            if is_sum or is_ratio:
                check_scales([node.left, node.right], scope.key_of, is_ratio=is_ratio)
            unit = unit_of([left, right]) if is_sum else _unit_of_product(node, left, right, scope)
            return _computed(calculate(type(node.op).__name__, *sides), [left, right], unit)
        case ast.Call():
            return _call(node, scope)
        case ast.UnaryOp(op=ast.Not()):
            return logic(lambda truths: negated(truths[0]), [_value(node.operand, scope)])
        case ast.UnaryOp():
            operand = _quantity(node.operand, scope)
            result = calculate("Mult", -1 if isinstance(node.op, ast.USub) else 1, bare(operand))
            return _computed(result, [operand], unit_of([operand]))
        case ast.BoolOp():
            # Every operand is computed, so that a broken one cannot hide behind the first.
            operands = [_value(operand, scope) for operand in node.values]
            return logic(all_of if isinstance(node.op, ast.And) else any_of, operands)
        case ast.Compare():
            sides = comparable([_quantity(side, scope) for side in (node.left, *node.comparators)])
            check_scales([node.left, *node.comparators], scope.key_of)
            verdicts = list(map(compare, (type(sign).__name__ for sign in node.ops), sides, sides[1:]))
            return verdicts[0] if len(verdicts) == 1 else logic(all_of, verdicts)
        case ast.IfExp():
            test = _value(node.test, scope)
            if isinstance(test, Several) and len(test) > 1 and are_truths(test):
                branches = [_quantity(node.body if holds(test) else node.orelse, scope) for holds in (any, all)]
                return in_unit(either(test, *comparable(branches)), Form(unit_of(branches)))
            test = all_of([as_truth(test)])
            if isinstance(test, Live):
                return choose(test, [True, False], [_value(node.body, scope), _value(node.orelse, scope)])
            return _quantity(node.body if test else node.orelse, scope)
        case ast.List() | ast.Tuple():
            return [_quantity(item, scope) for item in node.elts]
        case ast.Attribute():
            return items.field(_container(node.value, scope), node.attr)
        case ast.Subscript():
            try:
                container, index = _container(node.value, scope), _index(node.slice, scope)
                match node.slice:
                    case ast.Call(func=ast.Name(id="argmin" | "argmax"), args=[among]) if type(index) is int:
                        items.check_position(container, _value(among, scope))
                return items.item(container, index)
            except SummaryRows as doubt:
                if _is_field(node):
                    raise
                return _without_summary(node, scope, doubt)
    raise ValueError("a slice stands outside an index")


def _container(node: ast.expr, scope: FormulaScope) -> object:
    value = _quantity(node, scope)
    if scope.names_rows and isinstance(value, Record) and value.is_table and value.matching and value.rows is None:
        return value.matching(scope.names_rows, "*")
    return value


def _is_field(node: ast.expr) -> TypeGuard[ast.Attribute | ast.Subscript]:
    index = node.slice if isinstance(node, ast.Subscript) else None
    return isinstance(node, ast.Attribute) or (isinstance(index, ast.Constant) and type(index.value) is str)


def _without_summary(node: ast.Subscript, scope: FormulaScope, doubt: SummaryRows) -> object:
    """An index into a table that ends in a total, or into its column. It stands if it does not mix the two kinds."""
    scope = scope._replace(names_rows=doubt.key)
    table = container = _container(node.value, scope) if doubt.key else None
    if doubt.key and not isinstance(table, Record) and _is_field(node.value):
        table = _container(node.value.value, scope)
    if isinstance(table, Record) and table.is_table:
        index = _index(node.slice, scope)
        result, names = items.item(container, index), bare(items.item(bare(items.field(table, doubt.key)), index))
        kinds = {name in doubt.labels for name in (names if isinstance(names, list) else [names])}
        # A total wins every `argmax`, which shows only where the result is the winner's name.
        wins_unseen = True in kinds and isinstance(node.slice, ast.Call) and bare(result) != names
        if len(kinds) < 2 and not wins_unseen:
            return result
    raise Problem(doubt.code, doubt.message, doubt.help, doubt.place)


def _index(node: ast.expr, scope: FormulaScope) -> object:
    if not isinstance(node, ast.Slice):
        return _value(node, scope)
    parts = node.lower, node.upper, node.step
    return slice(*(items.index_of(_value(part, scope)) if part else None for part in parts))


def _unit_of_product(node: ast.BinOp, left: object, right: object, scope: FormulaScope) -> str:
    is_product = isinstance(node.op, ast.Mult)
    sides = [(left, node.right, right), (right, node.left, left)] if is_product else [(left, node.right, right)]
    for quantity, factor, value in sides if is_product or isinstance(node.op, ast.Div) else ():
        if (unit := unit_of([quantity])) and keeps_unit(factor, value, unit, scope.key_of):
            return unit
    return ""


def _computed(result: object, operands: list[object], unit: str) -> object:
    """The items of a list that was computed from a source's list still have their places."""
    for operand in operands if isinstance(result, list) else ():
        if (
            type(operand) is Quantity
            and isinstance(operand.amount, list)
            and len(operand.amount) == len(cast("Sized", result))
        ):
            return Quantity(result, Form(unit), operand.on_pick)
    return in_unit(result, Form(unit))


def _call(node: ast.Call, scope: FormulaScope) -> object:
    name = ast.unparse(node.func)
    function = scope.function(name)
    builtin = name if function is FUNCTIONS.get(name) else ""
    if scope.names_rows and builtin not in ("argmin", "argmax"):
        scope = scope._replace(names_rows="")
    given = [_quantity(argument, scope) for argument in node.args]
    arguments, form = in_one_unit(given) if function.keeps_unit else (bare(given), Form())
    if builtin in ("argmin", "argmax"):
        arguments, _ = in_one_unit(given)
    assert isinstance(arguments, list)
    options = {str(keyword.arg): _value(keyword.value, scope) for keyword in node.keywords}
    takes_table = builtin in items.ON_TABLES and bool(arguments) and isinstance(arguments[0], Record)
    for argument in [*arguments[takes_table:], *options.values()]:
        if isinstance(argument, Record | Position):
            raise argument.flaw()
    lists = [each for each in [*arguments, *options.values()] if isinstance(each, list)]
    if len(set(map(len, lists))) == 1:  # the function may pair them
        check_pairing(lists)
    try:
        result = plain((items.ON_TABLES[builtin] if takes_table else function.call)(*arguments, **options))
    except (ArithmeticError, ValueError, TypeError) as error:
        reason = _reason(error).removeprefix(f"{getattr(function.call, '__qualname__', name)}() ")
        raise _problem(error, f"{name}(): {reason}", f"it is called as {name}{function.signature}") from None
    if takes_table or isinstance(result, Quantity):
        return result
    source, among = (given[0], arguments[0]) if len(given) == 1 else (given, arguments)
    if builtin in items.PICKERS and isinstance(among, list) and not isinstance(result, Live):
        return items.picked(result, form, source, items.PICKERS[builtin](among, result))
    return _computed(result, given, form.unit) if builtin in ("abs", "sqrt", "exp", "log") else in_unit(result, form)


def _problem(error: Exception, message: str, help: str = "") -> Problem:
    return (TextForNumber if isinstance(error, NotANumber) else Problem)("bad-formula", message, help)


def _reason(error: Exception) -> str:
    if isinstance(error, ZeroDivisionError):
        return "division by zero"
    return "the result is too large" if isinstance(error, OverflowError) else str(error)
