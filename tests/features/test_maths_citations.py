"""Figures in maths: what `fix` writes, and which pages are checked for them."""

import pytest


@pytest.mark.parametrize(
    ("value", "old", "new"),
    [
        (10.256, r"$9.33\,P_{1}$", r"$10.26\,P_{1}$"),
        (0.131, r"é $`\mathbf{9.5}\,\%`$", r"é $`\mathbf{13.1}\,\%`$"),
        (1000200, r"$999{,}000$", r"$1{,}000{,}200$"),
        (1000200, r"$999\,000$", r"$1\,000\,200$"),
        (0.00098, r"$1.1 \times 10^{-3}$", r"$9.8 \times 10^{-4}$"),
        (1.2e10, r"$9.9\cdot10^9$", r"$1.2\cdot10^{10}$"),
        (0.002, r"$10^{-3}$", r"$2 \times 10^{-3}$"),
        (0.00098, r"$1.1\mathrm{e}{-3}$", r"$9.8\mathrm{e}{-4}$"),
        (-0.62, r"$\Delta_1 = -0.51$", r"$\Delta_1 = -0.62$"),
    ],
)
def test_fix_keeps_the_tex(repo, value, old, new):
    repo.write({"m.json": f'{{"v": {value}}}', "a.md": f"It is [{old}](m.json#/v).\n"})
    assert repo.run("fix").code == 0
    assert repo.read("a.md") == f"It is [{new}](m.json#/v).\n"


@pytest.mark.parametrize("page", ["$$\n% check: 2 = 1\n2x\n$$", "```math\n% check: 2 = 1\n2x\n```"])
def test_a_page_outside_the_library_is_checked_for_its_maths(repo, page):
    repo.write({"notes/a.md": page, "docs/index.md": "# Home"}).configure(library=[])
    assert repo.codes() == ["drift"]
