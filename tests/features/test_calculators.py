"""`try` fences: their defaults, their mistakes, and the lock."""

import shutil
import subprocess
import sys

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hearsay.features.calculators.html import render_block
from tests.fence_study import (
    CHARTS,
    DOSS,
    EXPLORER,
    SETTINGS,
    WEIGHT,
    Context,
    block_of,
    checked,
    fence,
    mistakes,
    study_files,
)

BAD, FORMULA = "bad-calculator", "bad-formula"


@pytest.fixture
def study(repo):
    return repo.write(study_files()).configure(**SETTINGS)


@pytest.mark.parametrize(
    "body",
    [
        "inputs: {a: {value: '%s', unit: ' %s'}}\noutputs: {b: 2 * a}",
        "outputs: {b: {formula: '%s', unit: ' %s'}}\ninputs: {a: 1}",
    ],
)
def test_a_value_is_not_shown_in_another_unit_than_its_own(study, body):
    study.write({"t.json": '{"lat_ms": 1500}'})
    assert mistakes(study, "try", body % ("/t.json#/lat_ms", "s")) == [(1, BAD)]
    assert mistakes(study, "try", body % ('= max(at("/t.json#/lat_ms"))', "s")) == [(1, BAD)]
    assert not checked(study, "try", body % ("/t.json#/lat_ms", "ms")).findings
    assert not checked(study, "try", body % ("/t.json#/lat_ms = x / 1000", "s")).findings


def test_a_default_follows_its_source(study):
    assert block_of(study, "try", WEIGHT).content.sheet.defaults["weight"] == pytest.approx(28 / 3)
    study.write({"metrics.py": "C_FA = 6\n"})
    calculator = block_of(study, "try", WEIGHT).content
    assert calculator.sheet.defaults["weight"] == pytest.approx(14)
    assert [reading.target.path for reading in calculator.evidence.readings] == ["metrics.py"]


def test_lists_choices_and_text(study):
    calculator = block_of(study, "try", DOSS).content
    defaults = calculator.sheet.defaults
    assert (defaults["files"], defaults["answer"]) == (500, "real")
    assert defaults["limit"] == pytest.approx(0.8)
    assert defaults["drawn"] == pytest.approx([2 / 3, 1 / 3])
    assert [output.label for output in calculator.outputs] == ["Files kept", "Break-even share", "Chance of a draw"]


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("len(probe) * a", 8000),
        ("a * at('/outputs/sweep.csv#/layer=9/inner')", 0.24),
        ("/outputs/sweep.csv#/layer=9/inner", 0.12),
        ("/outputs/sweep.csv#/layer = max(x)", 15),
        ("a * at('/outputs/sweep.csv#/layer=9/inner') > 0.2", True),
        ("dcf(0, a * at('/outputs/sweep.csv#/layer=9/inner'), brief)", 0.24),
        ("a * at('/outputs/sweep.csv#/layer=9/inner') if a > 1 else 0", 0.24),
        ("= a * brief.false_alarm", 8),
        ("at('/outputs/sweep.csv#/layer')[a]", 9),
        ("log(a - 2) if a > 2 else 0", 0),
        ("1 / (a - 2) if a != 2 else 1", 1),
    ],
)
def test_what_needs_no_input_is_worked_out_at_build_time(study, formula, value):
    body = f"inputs: {{a: 2}}\noutputs:\n  out: {formula}"
    assert block_of(study, "try", body).content.outputs[0].slot.cell.default == pytest.approx(value)


@pytest.mark.parametrize(
    ("formula", "code", "words"),
    [
        ("min_dcf(probe, cost(0.3, a, 1))", FORMULA, "`min_dcf()` cannot be called on a live input"),
        ("at('/metrics.py#C_FA' if a > 1 else 'b')", FORMULA, "`at()` cannot be called on a live input"),
        ("double(a)", FORMULA, "`double()` cannot be called on a live input"),
        ("sigmoid(a)", FORMULA, "`sigmoid()` cannot be called on a live input"),
        ("probe", FORMULA, "not a ScoreSet"),
        ("a + b", FORMULA, "unknown name `b`"),
        ("a / (a - 2)", FORMULA, "division by zero"),
        ("a if a > 1 else 'none'", FORMULA, "of one kind"),
        ("a if a > 1 else dcf(a, a, 3)", FORMULA, "expected a cost"),
        ("a * at('gone.json#/a')", "missing-source", "gone.json"),
        ("a * at('/metrics.py#C_MISS')", "bad-selector", "C_MISS"),
        ("cost(0.3, a, 1)", BAD, "cannot be shown"),
        ("__import__('os').getcwd()", FORMULA, "bare name"),
    ],
)
def test_a_formula_that_cannot_be_live(study, formula, code, words):
    study.write({"own.py": "def double(a):\n    return 2 * a\n\ndef sigmoid(value):\n    return 7\n"})
    study.configure(**SETTINGS, functions=["own.py"])
    [finding] = checked(study, "try", f"inputs: {{a: 2}}\noutputs:\n  fine: a * double(3)\n  out: {formula}").findings
    assert (finding.code, finding.place.line) == (code, 5)
    assert words in finding.message


def test_every_mistake_is_reported_once_at_its_line(study):
    body = """
inputs:
  a: {value: 30, min: 1, max: 20}
  b: {value: 1, mn: 0}
  c: {value: 1, min: 0, max: 2, scale: log}
  lambda: 1
  d: {value: = gone}
  e: {choices: [x, y], value: z}
  f: {value: [1, 2], items: [One], format: .2q}
  g: {choices: [1, word]}
outputs:
  from_broken: d + 1
  early: late + 1
  late: {formula: a, show: pie}
  a: b
text: "{from_broken} {nothing}"
"""
    expected = [(2, BAD), (3, BAD), (4, BAD), (5, BAD), (6, FORMULA), (7, BAD), (8, BAD), (8, BAD), (9, BAD)]
    assert mistakes(study, "try", body) == [*expected, (12, FORMULA), (13, BAD), (14, BAD), (15, BAD)]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("", [(1, BAD)]),
        ("just words", [(1, BAD)]),
        ("inputs: [a]\noutputs: {}", [(1, BAD), (2, BAD)]),
        ("inputs: {a: 1}\noutputs: {b: a}\ntext: one { two", [(3, BAD)]),
        ("inputs: {a: [[1]]}\noutputs: {b: a}", [(1, BAD)]),
        (f"inputs: {{a: {[1] * 101}}}\noutputs: {{b: a}}", [(1, BAD)]),
        ("inputs: {a: 1}\noutputs:\n  b: {formula: a > 1, show: bars}", [(3, BAD)]),
        ("inputs: {a0: 1}\noutputs:\n" + "".join(f"  a{n + 1}: (a{n}, a{n})\n" for n in range(60)), [(11, BAD)]),
        ("explorer: probe", [(1, BAD)]),
        ("explorer: brief\ncosts: [brief, 3, bref]", [(1, FORMULA), (2, BAD), (2, FORMULA)]),
        ("explorer: where(probe, label='fake')\ncosts: brief", [(1, FORMULA)]),
        ("explorer: probe\ncosts: brief\ncalibration: posterior", [(3, BAD)]),
    ],
)
def test_mistakes(study, body, expected):
    assert mistakes(study, "try", body) == expected


def test_choices_may_be_cells_of_a_table(study):
    body = """
inputs:
  row: {choices: {Nine: /outputs/sweep.csv#/layer=9/inner, Six: /outputs/sweep.csv#/layer=6/inner}}
  v: [1, 2]
outputs: {scaled: v * row, low: row < 0.2}
"""
    sheet = block_of(study, "try", body).content.sheet
    assert (sheet.cell("scaled").default, sheet.cell("low").default) == ([0.12, 0.24], True)


def test_an_unquoted_comma_gets_a_hint(study):
    findings = checked(study, "try", "inputs: {a: 1}\noutputs:\n  b: {formula: max(a, 2)}").findings
    assert findings
    assert all("quote a value that holds a comma" in finding.help for finding in findings)


def test_fences_work_from_the_lock(study):
    own = "inputs: {a: {value: = eer(base)}}\noutputs:\n  b: a - min_dcf(probe, brief)"
    fences = [("try", EXPLORER), ("try", own), *(("chart", chart) for chart in CHARTS.values())]
    study.write({".gitignore": "outputs/\n", "docs/all.md": "".join(fence(*each) for each in fences)}).commit()

    def data():
        explorer, calculator, *charts = (block_of(study, *each).content for each in fences)
        locked = [content.evidence.is_locked for content in (explorer, calculator, *charts[:-1])]
        return locked, [explorer.sample, calculator.sheet.steps, *(chart.plot for chart in charts)]

    locked, fresh = data()
    assert not any(locked)
    assert study.run("lock").code == 0
    shutil.rmtree(study.root / "outputs")
    locked, from_lock = data()
    assert all(locked)
    assert from_lock == fresh
    assert not any(b"clip" in file.read_bytes() for file in study.root.glob("hearsay.lock.d/*"))
    study.write({"metrics.py": "C_FA = 6\n"})
    assert mistakes(study, "try", own) == [(3, "stale-lock")]
    assert block_of(study, "try", EXPLORER).content.costs["brief"].false_alarm == 6


PIECES = st.sampled_from(["a", "v", "rule", "brief", "0", "-1", "1e308", "'t'", "[]", "[a, v]", "(a > 1)", "rule.miss"])
SHAPES = ["({} + {})", "({} ** {})", "({} // {})", "({} if a > 1 else {})", "({} == {})", "({} in {})", "({})[{}]"]
SHAPES += ["({})[:{}]", "max({}, {})", "median([{}, {}])", "dro_update({}, {}, a)", "dcf(0.1, {}, {})", "log({}, {})"]
SHAPES += ["(len({}) or {})", "(a if a > 1 else fa_weight({}) + sum({}))", "cost(0.5, {}, {})"]
FORMULAS = st.recursive(PIECES, lambda part: st.builds(str.format, st.sampled_from(SHAPES), part, part), max_leaves=5)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(formula=FORMULAS, show=st.sampled_from(["value", "bars"]))
def test_any_formula_gives_a_calculator_or_a_finding(study, formula, show):
    inputs = {"a": 2, "v": [1, 2], "rule": {"choices": ["= brief", "= averse"]}}
    body = yaml.safe_dump({"inputs": inputs, "outputs": {"out": {"formula": formula, "show": show}}})
    result = checked(study, "try", body)
    assert bool(result.findings) == (result.blocks[0].content is None)
    if not result.findings:
        assert "data-slot" in render_block(result.blocks[0], Context())


def test_check_stays_light(study):
    study.write({"docs/index.md": fence("try", DOSS) + fence("chart", CHARTS["line"])})
    command = [sys.executable, "-X", "importtime", "-m", "hearsay", "check", "docs/index.md"]
    done = subprocess.run(command, cwd=study.root, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "hearsay.features.calculators.sheet" in imported
    assert not imported & {"matplotlib", "jinja2", "numpy", "pandas", "mkdocs"}


def test_an_unknown_name_lists_the_calculators_own(study):
    [finding] = checked(study, "try", "inputs: {a: 2}\noutputs: {out: a * b}\n").findings
    assert finding.help.startswith("the names defined above it here: a")
