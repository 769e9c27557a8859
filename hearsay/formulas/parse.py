"""Parse a formula, and refuse any syntax that is not on the whitelist."""

import ast
import warnings
from functools import lru_cache
from typing import NamedTuple

from hearsay.core import limits
from hearsay.core.findings import Problem
from hearsay.formulas.arithmetic import OPERATORS, ORDERINGS

_ALLOWED = {
    *OPERATORS,
    *ORDERINGS,
    *("Eq", "NotEq", "In", "NotIn", "And", "Or", "Not", "UAdd", "USub", "Load", "keyword"),
    *("Constant", "Name", "BinOp", "UnaryOp", "BoolOp", "Compare", "IfExp"),
    *("List", "Tuple", "Subscript", "Slice", "Attribute", "Call"),
}
_HINTS = {"BitXor": "write a power as `**`", "Is": "compare with `==`"}
_TYPOGRAPHY = {"−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "‘": "'", "’": "'", "“": "'", "”": "'"}


class UnclosedBracket(Problem):
    """A formula opens more brackets than it closes, as when YAML has cut it at a comma."""


class Formula(NamedTuple):
    tree: ast.expr
    names: frozenset[str]  # used as values, `x` included
    calls: frozenset[str]

    @property
    def only_scales_x(self) -> bool:
        """Whether it is `x`, perhaps times or divided by a number."""
        match self.tree:
            case ast.BinOp(ast.Name("x"), ast.Mult() | ast.Div(), factor):
                return _is_constant(factor)
            case ast.BinOp(factor, ast.Mult(), ast.Name("x")):
                return _is_constant(factor)
        return isinstance(self.tree, ast.Name) and self.tree.id == "x"


def _is_constant(node: ast.expr) -> bool:
    return isinstance(node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant)


@lru_cache(maxsize=4096)
def parse_formula(text: str) -> Formula:
    """`text` comes without its leading `=`."""
    if len(text) > limits.FORMULA_LENGTH:
        raise _refusal(f"the formula is longer than {limits.FORMULA_LENGTH:,} characters", "name its parts in `values`")
    tree = syntax_tree(" ".join(text.strip().splitlines()))
    names: set[str] = set()
    calls: set[str] = set()
    pending: list[tuple[ast.AST, int]] = [(tree, 0)]
    while pending:
        node, depth = pending.pop()
        _check(node, depth)
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            calls.add(node.func.id)
            children.remove(node.func)
        elif isinstance(node, ast.Name):
            names.add(node.id)
        pending += [(child, depth + 1) for child in children]
    return Formula(tree, frozenset(names), frozenset(calls))


def syntax_tree(text: str) -> ast.expr:
    """The first step of `parse_formula`, for taking a formula apart. Each part is checked when it is computed."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        help = next((f"write `{_TYPOGRAPHY[sign]}` for `{sign}`" for sign in text if sign in _TYPOGRAPHY), "")
        kind = UnclosedBracket if sum(map(text.count, "([{")) > sum(map(text.count, ")]}")) else Problem
        message = f"the formula does not parse: {getattr(error, 'msg', 'it is too deep')}"
        raise kind("bad-formula", message, help) from None


def _check(node: ast.AST, depth: int) -> None:
    kind = type(node).__name__
    if depth > limits.FORMULA_NESTING:
        raise _refusal(f"the formula is nested more than {limits.FORMULA_NESTING} deep", "use `sum([…])` for long sums")
    if kind not in _ALLOWED:
        raise _refusal(f"formulas have no such syntax ({kind})", _HINTS.get(kind, ""))
    match node:
        case ast.Constant() if not isinstance(node.value, int | float | str):
            raise _refusal(f"`{ast.unparse(node)}` is neither a number nor text")
        case ast.Call() if not isinstance(node.func, ast.Name):
            raise _refusal("a formula calls functions by their bare name only")
        case ast.Call() if len({keyword.arg for keyword in node.keywords} - {None}) < len(node.keywords):
            raise _refusal("an argument is given twice, or with `**`")
        case ast.BinOp(left, ast.Add() | ast.Mult(), right) if ast.List in (type(left), type(right)):
            message = "`+` and `*` on a written list could mean item by item, or joining and repeating"
            raise _refusal(message, "write out its items")


def _refusal(message: str, help: str = "") -> Problem:
    return Problem("bad-formula", message, help)
