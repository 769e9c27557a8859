"""Any text over any result, in a link or a cell: no traceback, and what `fix` writes holds."""

import random
from itertools import product

import pytest

TEXTS = [
    *["2", "0.5", "2.50", "45%", "1,200", "-3", "~2k", "1e-3", "7B", "2 ms", "0", "1m12s", "2:25", "1m12,5s"],
    *["< 3", "under 3", "over 90", "at least 90%", "2+", "no more than 1.5", "at least three", "under two"],
    *["all pass", "yes", "knn", "three", "two to three", "two of 3", "twenty-one", "wins by 2"],
    *[
        "?",
        "?.??",
        "?.?%",
        "? ms",
        "< ?",
        "over ?",
        "? ± ?",
        "? of ?",
        "?:??",
        "?m??s",
        "?e-?",
        "TODO",
        "xx.x",
        "two ?",
    ],
    *[r"$2.5\%$", r"$\le 3$", r"$2\,\mu s$", r"$2 \times 10^{-3}$", r"$10^{2}$", r"$\mathbf{2.1}$", r"$?.?\%$", "$x$"],
    *["1–2", "1.5 ± 0.2", "10–20%", "under 1–2", "1, 2, 3"],
]
FORMULAS = [
    *["x.n", "x.f", "-x.f", "x.f / 1000", "x.f * 50", "0", "x.t_ms", "x.n * 1e30"],
    *["x.list", "x.n, x.f", "[x.n]", "[x.list, x.list]", "[]", "x.none", "x.list[x.list > 9] > 0"],
    *["x.name", "''", "'2.5'", "x.names", "x.n, x.name"],
    *["x.n > 1", "x.n < 1", "x.list > 1", "x.n > 1, x.f", "x", "x.record", "x.null", "wilson(1, 4)"],
]
SOURCE = """{"n": 3, "f": 2.992, "t_ms": 95000.5, "list": [1, 2.5], "none": [], "name": "knn", "names": ["a", "b"],
"record": {"a": 1}, "null": null}"""
PLACES = {
    "link": '[{}](r.json "= {}")',
    "link between a bound and a unit": 'under [{}](r.json "= {}") ms',
    "cell": '<!-- hearsay\ncells: "r.json = {1}"\n-->\n| M | v |\n|---|---|\n| a | {0} |',
    "cell under a unit": '<!-- hearsay\ncells: "r.json = {1}"\n-->\n| M | Time (s) |\n|---|---|\n| a | {0} |',
}


@pytest.mark.parametrize("place", PLACES)
def test_what_fix_writes_holds(repo, place):
    pairs = random.Random(place).sample(list(product(TEXTS, FORMULAS)), 500)
    before = "\n\n".join(PLACES[place].format(*pair) for pair in pairs)
    repo.write({"r.json": SOURCE, "a.md": before})
    assert repo.run("check").code == 1
    assert repo.run("fix").code == 1

    lines = zip(before.splitlines(), repo.read("a.md").splitlines(), strict=True)
    written = {number: (old, new) for number, (old, new) in enumerate(lines, 1) if old != new}
    report = repo.check()
    holding = {each["line"] for each in report["citations"] if each["status"] != "failed"}
    assert written
    assert [change for number, change in written.items() if number not in holding] == []
