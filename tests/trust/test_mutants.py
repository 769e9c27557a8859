"""A seeded sample of the mutation sweep. Only a quote, the weak form, may let a mutant pass."""

import pytest

from tests.trust import mutants


def assert_all_caught(repo, sample):
    counts, survivors = mutants.sweep(repo, sample)
    assert [survivor for survivor in survivors if survivor[0] != "quoted"] == []
    assert sum(count for (_, _, verdict), count in counts.items() if verdict == "caught") >= sample * 0.8


@pytest.mark.parametrize("lay_out", [mutants.own_site, mutants.locked_site])
def test_this_site(tmp_path, lay_out):
    assert_all_caught(lay_out(tmp_path), 150)


def test_adopted_reports(tmp_path, shared):
    assert_all_caught(mutants.adopted_reports(tmp_path, shared), 300)


def test_units_and_bounds(tmp_path):
    counts, survivors = mutants.sweep(mutants.timings(tmp_path))
    assert survivors == []
    assert counts["read", "wrong unit", "caught"] == counts["read", "bound crossed", "caught"] == 60


def test_a_line_replaced_by_another_with_an_equal_value(repo):
    assert mutants.replaced_lines(repo, 5) == 5
