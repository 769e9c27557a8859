"""`fix` heeds what stands around a figure: a bound, a scale, and the rest of its column."""

import pytest

SOURCES = {
    "r.json": '{"err": 0.0145, "n": 22651, "seeds": 5, "params_m": 2400, "mean": 149.6,'
    ' "t_ms": 5.9, "whole_ms": 6, "wall_s": 552.34}',
    "runs/a/m.json": '{"acc": 0.815, "t_ms": 0.0059}',
    "runs/b/m.json": '{"acc": 0.9, "t_ms": 0.0071}',
}
TABLE = "<!-- hearsay\ncells: runs/{row}/m.json#/{column}\ncomplete: rows\n-->\n| M | %s |\n|---|---|\n| a | %s |\n"


@pytest.mark.parametrize(
    "page",
    [
        "[under 5](r.json#/t_ms) ms",
        "under [5](r.json#/whole_ms) ms",
        "under [2%](r.json#/err)",
        "not above **[2%](r.json#/err)**",
        "over [20,000](r.json#/n)",
        "[20,000](r.json#/n)+ clips",
        "over [50](r.json#/mean)",
        "[over 50](r.json#/mean)",
        "p < [?.??](r.json#/err)",
        "[??](r.json#/mean)+",
        "[?](r.json#/mean) million",
        "[150](r.json#/mean) million",
        "[0.02](r.json#/err) percent",
        "[minus 0.01](r.json#/err)",
        "[?.?](r.json#/err) percent",
        TABLE % ("acc", "81.5"),
        TABLE % ("acc", "81.5") + "| b | ? |\n",
    ],
)
def test_fix_leaves(repo, page):
    repo.write({**SOURCES, "a.md": page})
    assert repo.run("fix").code == 1
    assert repo.read("a.md") == page


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("over [3](r.json#/seeds) seeds", "over [5](r.json#/seeds) seeds"),
        ("[over 3 seeds](r.json#/seeds)", "[over 5 seeds](r.json#/seeds)"),
        ("[3](r.json#/seeds)+[4](r.json#/seeds)", "[5](r.json#/seeds)+[5](r.json#/seeds)"),
        ('[minus 0.02](r.json#/err "= -x")', '[minus 0.01](r.json#/err "= -x")'),
        ('[negative ?.???](r.json#/err "= -x")', '[negative 0.015](r.json#/err "= -x")'),
        ("p < [?](r.json#/err)", "p < [0.0145](r.json#/err)"),
        ("p > [?.??](r.json#/err)", "p > [0.01](r.json#/err)"),
        ("[?](r.json#/n) thousand", "[22.7](r.json#/n) thousand"),
        ("[21.0](r.json#/n)k", "[22.7](r.json#/n)k"),
        ("[?](r.json#/params_m) million", "[2400](r.json#/params_m) million"),
        ("[2.1 billion](r.json#/params_m)", "[2.4 billion](r.json#/params_m)"),
        ("# R\n[21](r.json#/n) k\n# S\n[21](a.md#r) k", "# R\n[23](r.json#/n) k\n# S\n[23](a.md#r) k"),
        ("---\nlang: vi\n---\n[9m59,1s](r.json#/wall_s)", "---\nlang: vi\n---\n[9m12,3s](r.json#/wall_s)"),
    ],
)
def test_fix_writes(repo, old, new):
    repo.write({**SOURCES, "a.md": old})
    assert repo.run("fix").code == 0
    assert repo.read("a.md") == new


def test_the_help_says_to_move_a_bound_into_the_link(repo):
    repo.write({**SOURCES, "a.md": "under [2%](r.json#/err)"})
    assert "move the bound into the link" in repo.check()["findings"][0]["help"]


def test_a_quote_after_a_bound_does_not_follow_its_figure(repo):
    repo.write({**SOURCES, "a.md": "# R\nError [2%](r.json#/err)\n", "b.md": "under [2%](a.md#r)"})
    assert repo.run("fix").code == 1
    assert (repo.read("a.md"), repo.read("b.md")) == ("# R\nError [1%](r.json#/err)\n", "under [2%](a.md#r)")


@pytest.mark.parametrize("rest", ["", "| b | ? |\n"])
@pytest.mark.parametrize(
    ("column", "first", "second"),
    [("acc", r"$81.5\%$", r"$90.0\%$"), ("t_ms", r"$5.9\,\mu s$", r"$7.1\,\mu s$")],
)
def test_a_new_cell_keeps_the_tex_of_its_column(repo, column, first, second, rest):
    repo.write({**SOURCES, "a.md": TABLE % (column, first) + rest})
    assert repo.run("fix").code == 0
    assert repo.read("a.md") == TABLE % (column, first) + f"| b | {second} |\n"
