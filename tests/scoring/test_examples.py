import doctest
from importlib import import_module
from pathlib import Path

import pytest

from hearsay import scoring


def test_the_manual_s_examples_hold():
    result = doctest.testfile(
        str(Path(__file__).parents[2] / "docs/scoring.md"), module_relative=False, encoding="utf-8"
    )
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize("module", ["detection", "equal_error", "score_set", "scores"])
def test_the_docstrings_examples_hold(module):
    names = {name: getattr(scoring, name) for name in scoring.__all__}
    result = doctest.testmod(import_module(f"hearsay.scoring.{module}"), extraglobs=names)
    assert (result.failed, result.attempted > 0) == (0, True)
