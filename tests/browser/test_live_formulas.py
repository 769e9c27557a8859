"""The browser's results against Python's, on seeded random inputs."""

import json
import random

import pytest
import yaml
from playwright.sync_api import expect

from hearsay.core.findings import Problem
from hearsay.features.fences.number_format import RATE, Marks, format_number, format_value
from hearsay.features.fences.reader import NumberFormat, parse_format
from hearsay.formulas.evaluate import FormulaScope, evaluate
from hearsay.formulas.functions import FUNCTIONS
from hearsay.formulas.parse import parse_formula
from tests.fence_study import fence

COST = "cost(p, a, b)"
FORMULAS = [
    *("a + b - p", "a * b / c", "a // c", "a % c", "c ** p", "a ** -c", "-v * a", "v / w", "c - 0.1 - 0.2"),
    *("a < b <= c", "not a > b or c == 0.3", "a != b and c in [0.5, 1, 2]", "v == w", "1 / c if c != 0 else 0"),
    *("'low' if c < p else 'high'", "v[c]", "v[1:]", "[a, b][c // 1]", "v if a > b else w", f"{COST}.miss"),
    *("abs(c)", "min(v)", "max(a, b, c)", "sum(v)", "len(v) * a", "mean(v)", "median([a, b, c, p])", "std(v)"),
    *("first(v)", "last(v)", "sqrt(c)", "exp(v)", "log(c)", "log(a, b)", "sigmoid(1000 * c)", "exp(500 * c)"),
    *(f"{name}({COST})" for name in ("fa_weight", "miss_weight", "bayes_threshold", "bayes_probability")),
    *(f"bayes_posterior({COST})", f"dcf(p, c, {COST})", f"decision_logit(c, cost={COST})"),
    *("break_even_share(cost(0.3, 4, 1), p)", "mean_risk(v, w)", "worst_risk(v)", "dro_update(v, w, c)"),
    *("doss_select(v, a)", "doss_weights(v, a, c)", "doss_file_weights(v, a, b)", "doss_mix(v, w, a, b, c)"),
    *("sem(v)", "std(v, ddof=0)", "geomean(a, b, c)", "percentile(v, 30)", "wilson(2, 2 + c).low"),
    *("all([a < b, c > 0])", "any([a < b, c > 1])"),
    "sum(v * log(v / w))",
]
DEFAULTS = {"a": 4, "b": 2, "c": 1, "p": 0.3, "v": [1, 2, 3], "w": [3, 1, 2]}
FORMAT = ".9g"


@pytest.fixture(scope="module")
def site(publish):
    outputs = {f"out{place}": {"formula": formula, "format": FORMAT} for place, formula in enumerate(FORMULAS)}
    body = yaml.safe_dump({"inputs": DEFAULTS, "outputs": outputs}, sort_keys=False)
    return publish({"docs/index.md": "# Formulas\n\n" + fence("try", body)})


def in_python(formula, inputs):
    scope = FormulaScope(inputs.__getitem__, FUNCTIONS.__getitem__)
    try:
        return format_value(evaluate(parse_formula(formula).tree, scope), parse_format(FORMAT), Marks())
    except Problem:
        return "—"


def test_every_closed_form_function_is_compared():
    called = {name for formula in FORMULAS for name in parse_formula(formula).calls}
    assert called == {name for name, function in FUNCTIONS.items() if function.is_closed_form}


def test_formulas_agree(site, visit):
    page, draw = visit(site), random.Random(0)
    expect(page.locator(".hs-try input").first).to_be_enabled()
    type_and_read = """numbers => {
        document.querySelectorAll(".hs-try input").forEach((box, place) => {
            box.value = numbers[place];
            box.dispatchEvent(new Event("input"));
        });
        return [...document.querySelectorAll(".hs-try [data-slot]")].map((slot) => slot.textContent);
    }"""
    for _ in range(300):
        a, b, *lists = (round(draw.uniform(-0.3, 9), draw.choice([0, 1, 3])) for _ in range(8))
        c, p = round(draw.uniform(-1.2, 2), draw.choice([0, 1, 2])), round(draw.uniform(-0.05, 1.05), 2)
        inputs = {"a": a, "b": b, "c": c, "p": p, "v": lists[:3], "w": lists[3:]}
        shown = dict(zip(FORMULAS, page.evaluate(type_and_read, [a, b, c, p, *lists]), strict=True))
        assert shown == {formula: in_python(formula, inputs) for formula in FORMULAS}, inputs


def test_number_formats_agree(site, visit):
    draw = random.Random(1)
    written = [".0f", "+.2f", ",.3f", ",d", ".0%", "+,.1%", ".1g", ",.5g", ".0e", ".2e", ".15f", ".15g"]
    formats = [NumberFormat(unit=" ms"), RATE, RATE._replace(style="cost"), *map(parse_format, written)]
    numbers = [0, 0.5, -0.5, 1.005, 999.95, 9.9995e-5, 0.1 + 0.2, 1e15, 999999999999999.9, 1e300, 5e-324]
    numbers += [draw.randint(-99999, 99999) * 5 * 10.0 ** draw.randint(-12, 12) for _ in range(500)]
    cases = [(number, own, draw.choice([Marks(), Marks(",", ".")])) for number in numbers for own in formats]
    script = """async ([url, cases]) => {
        const { formatNumber } = await import(url);
        return JSON.parse(cases).map((each) => formatNumber(...each));
    }"""
    shown = visit(site).evaluate(script, [f"{site}assets/hearsay/numbers.js", json.dumps(cases)])
    assert [(case, text) for case, text in zip(cases, shown, strict=True) if text != format_number(*case)] == []
