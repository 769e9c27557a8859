"""Parse a formula, and refuse any syntax that is not on the whitelist."""

import ast
import warnings
from collections.abc import Iterator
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
_LOOP = "comprehensions", "lists work item by item: `x.acc * 100`, `x.acc[x.seed < 3]`, `sum(x > 0.5)`"
# Python's syntax that formulas lack: what it is called, and what to write.
_REFUSED = {
    **dict.fromkeys(("ListComp", "GeneratorExp", "SetComp", "DictComp"), _LOOP),
    "BitXor": ("`^`", "write a power as `**`"),
    "Is": ("`is`", "compare with `==`"),
    "IsNot": ("`is not`", "compare with `!=`"),
    "BitAnd": ("`&`", "write `and`"),
    "BitOr": ("`|`", "write `or`"),
    "Invert": ("`~`", "write `not`"),
    "LShift": ("`<<`", "multiply by a power of 2"),
    "RShift": ("`>>`", "divide by a power of 2"),
    "MatMult": ("`@`", "write `sum(a * b)`"),
    "Lambda": ("`lambda`", "name a function of your own under `functions` in the settings"),
    "NamedExpr": ("`:=`", "name the value under `values`"),
    "Starred": ("`*` before a list", "give the list itself"),
    "JoinedStr": ("f-strings", "give the number itself; the link's text says how it is written"),
    "Dict": ("`{…}`", "write a list as `[…]`; `{row}` and `{column}` belong in a table's comment"),
}
_REFUSED["Set"] = _REFUSED["Dict"]
_TYPOGRAPHY = {"−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "‘": "'", "’": "'", "“": "'", "”": "'"}


class UnclosedBracket(Problem):
    """A formula opens more brackets than it closes, as when YAML has cut it at a comma."""


class Formula(NamedTuple):
    tree: ast.expr
    names: frozenset[str]  # used as values, `x` included
    calls: frozenset[str]
    chains: tuple[tuple[str, ...], ...]  # each name with the fields that follow it: `run.val['eer']`

    @property
    def only_names(self) -> tuple[str, ...]:
        """The one name with its fields that the formula is, perhaps times or divided by a number."""
        match self.tree:
            case (
                ast.BinOp(named, ast.Mult() | ast.Div(), ast.Constant() | ast.UnaryOp(operand=ast.Constant()))
                | ast.BinOp(ast.Constant() | ast.UnaryOp(operand=ast.Constant()), ast.Mult(), named)
                | named
            ):
                return _chain(named)
        return ()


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
    return Formula(tree, frozenset(names), frozenset(calls), tuple(_chains(tree)))


def paths_in(text: str) -> Iterator[str]:
    """What each `at()` of a formula names."""
    for node in ast.walk(parse_formula(text).tree):
        match node:
            case ast.Call(func=ast.Name(id="at"), args=[ast.Constant(value=str() as written)]):
                yield written


def compared_sides(text: str) -> list[str]:
    """The sides of a formula's comparisons, less those that are only written-out values."""
    comparisons = (node for node in ast.walk(parse_formula(text).tree) if isinstance(node, ast.Compare))
    sides = (side for node in comparisons for side in (node.left, *node.comparators))
    return [ast.unparse(side) for side in sides if any(isinstance(node, ast.Name) for node in ast.walk(side))]


def _chain(node: ast.AST) -> tuple[str, ...]:
    match node:
        case ast.Name():
            return (node.id,)
        case ast.Attribute(value=record, attr=key) | ast.Subscript(record, ast.Constant(value=str() as key)):
            return (*start, key) if (start := _chain(record)) else ()
    return ()


def _chains(node: ast.AST) -> list[tuple[str, ...]]:
    if chain := _chain(node):
        return [chain]
    children = [*node.args, *node.keywords] if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
    return [chain for child in children for chain in _chains(child)]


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
        syntax, help = _REFUSED.get(kind, ("such syntax", ""))
        raise _refusal(f"formulas have no {syntax}", help)
    match node:
        case ast.Constant() if not isinstance(node.value, int | float | str):
            raise _refusal(f"`{ast.unparse(node)}` is neither a number nor text")
        case ast.Call() if not isinstance(node.func, ast.Name):
            raise _refusal("a formula calls functions by their bare name only", "write `mean(x)` for `np.mean(x)`")
        case ast.Call() if len({keyword.arg for keyword in node.keywords} - {None}) < len(node.keywords):
            raise _refusal("an argument is given twice, or with `**`")
        case ast.Call(ast.Name("len"), [ast.Compare()]):
            raise _refusal("`len` of a test counts the items that fail it too", "count those that pass with `sum`")
        case ast.BinOp(left, ast.Add() | ast.Mult(), right) if ast.List in (type(left), type(right)):
            message = "`+` and `*` on a written list could mean item by item, or joining and repeating"
            raise _refusal(message, "write out its items")


def _refusal(message: str, help: str = "") -> Problem:
    return Problem("bad-formula", message, help)
