"""Code that cannot be replayed in the browser must fail on a live value, and never pick a side in silence."""

import math

import pytest

from hearsay.core.findings import Problem
from hearsay.features.calculators.inputs import Numbers
from hearsay.features.calculators.sheet import Sheet
from hearsay.features.fences.formulas import LiveFormula
from hearsay.features.fences.reader import NumberFormat
from hearsay.formulas.functions import FUNCTIONS, Function
from hearsay.formulas.parse import parse_formula
from hearsay.scoring.primitives import require

UNTRACEABLE = {
    "if": lambda a: 1 if a > 0 else 2,
    "if before a requirement": lambda a: [a if a > 0 else -a, require(a < 9, "too large")][0],
    "or": lambda a: a or 1,
    "chain": lambda a: 0 < a < 5,
    "equality": lambda a: a == 2,
    "built-in max": lambda a: max(a, 1),
    "math": math.sin,
}


@pytest.mark.parametrize("call", UNTRACEABLE.values(), ids=UNTRACEABLE)
def test_a_function_that_cannot_be_traced_is_refused(monkeypatch, call):
    monkeypatch.setitem(FUNCTIONS, "f", Function(call, is_closed_form=True))
    formula = LiveFormula(parse_formula("f(a)").tree, {})
    assert formula.value({"a": 2}) == call(2)
    sheet = Sheet()
    sheet.add_input("a", Numbers("a", 2, [], NumberFormat(), None, None, None, False))
    with pytest.raises(Problem, match=r"cannot be traced|not Live"):
        sheet.add_formula("out", formula)
