"""Formulas over a fence's own variables. Every part that uses none of them is worked out once, at build time."""

import ast
import copy
from collections.abc import Collection, Mapping, Sized
from typing import NamedTuple

from hearsay.core.findings import Problem, nearest
from hearsay.features.fences.reader import FenceReader
from hearsay.formulas.evaluate import FormulaScope, evaluate
from hearsay.formulas.functions import FUNCTIONS
from hearsay.formulas.parse import parse_formula
from hearsay.formulas.values import UnknownName

MOST_ITEMS = 1_000


class LiveFormula(NamedTuple):
    tree: ast.expr  # with a name in place of each constant part
    constants: dict[str, object]

    def value(self, variables: Mapping[str, object]) -> object:
        return evaluate(self.tree, FormulaScope({**self.constants, **variables}.__getitem__, FUNCTIONS.__getitem__))


def live_formula(written: str, variables: Collection[str], reader: FenceReader) -> LiveFormula:
    folder = _ConstantFolder(variables, reader)
    tree = folder.visit(copy.deepcopy(parse_formula(written).tree))
    return LiveFormula(tree, folder.constants)


class _ConstantFolder(ast.NodeTransformer):
    def __init__(self, variables: Collection[str], reader: FenceReader) -> None:
        self.variables = variables
        self.reader = reader
        self.constants: dict[str, object] = {}

    def visit(self, node: ast.AST) -> ast.expr:
        if isinstance(node, ast.expr) and not isinstance(node, ast.Constant | ast.Slice) and self._is_constant(node):
            return self._constant(node)
        if not isinstance(node, ast.Call):
            return self.generic_visit(node)  # type: ignore[return-value]
        name = ast.unparse(node.func)
        not_live = f"`{name}()` cannot be called on a live input: only closed-form functions can"
        if self.reader.context.is_own_function(name):
            raise Problem("bad-formula", not_live, "it is one of the project's own functions")
        if name not in FUNCTIONS or not FUNCTIONS[name].is_closed_form:
            live = [known for known, each in FUNCTIONS.items() if each.is_closed_form]
            raise Problem("bad-formula", not_live, nearest(name, live, "functions that can"))
        node.args = [self.visit(argument) for argument in node.args]
        for keyword in node.keywords:
            keyword.value = self.visit(keyword.value)
        return node

    def _is_constant(self, node: ast.expr) -> bool:
        return parse_formula(ast.unparse(node)).names.isdisjoint(self.variables)

    def _constant(self, node: ast.expr) -> ast.Name:
        binding = f"= {ast.unparse(node)}"  # as a name, it cannot clash with a variable
        try:
            value = self.constants[binding] = self.reader.constant(binding)
        except UnknownName as problem:
            own = f"the names defined above it here: {', '.join(self.variables) or 'none'}"
            raise Problem(problem.code, problem.message, f"{own}; {problem.help}".removesuffix("; ")) from None
        if isinstance(value, Sized) and not isinstance(value, str) and len(value) > MOST_ITEMS:
            raise Problem("bad-formula", f"`{binding[2:]}` has more than {MOST_ITEMS:,} items")
        return ast.Name(binding)
