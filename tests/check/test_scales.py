"""A figure in thousands or millions has one verdict, wherever its link ends."""

import json

import pytest

SOURCE = {
    "n": 57,
    "big": 57_000_000,
    "small": 57_000,
    "params_m": 57,
    "params_k": 57_000,
    "Size (M)": 57,
    "tokensMillions": 57,
    "mflops": 57,
    "steps_k": 57,
    "top_k": 57,
    "hits_at_k": 57,
    "yolo_m": {"params": 57},
    "sizes_m": {"vit_b": 57},
    "size_kb": 57_000,
}
ENDINGS = {
    "million": ["[57 million]({})", "[57]({}) million", "[57M]({})", "[57]({})M", "**[57]({})** M", "[57]({})-million"],
    "thousand": ["[57 thousand]({})", "[57]({}) thousand", "[57k]({})", "[57]({})K", "[57]({})k-step", "[57]({}) k"],
}


def verdicts(repo, page):
    report = repo.write({"m.json": json.dumps(SOURCE), "a.md": page}).check("a.md")
    return [citation["status"] != "failed" for citation in report["citations"]]


@pytest.mark.parametrize(
    ("target", "holds_as"),
    [
        ("m.json#/n", ""),
        ("m.json#/big", "million"),
        ("m.json#/small", "thousand"),
        ("m.json#/params_m", "million"),
        ("<m.json#/Size (M)>", "million"),
        ("m.json#/tokensMillions", "million"),
        ("m.json#/mflops", "million"),
        ("m.json#/sizes_m/vit_b", "million"),
        ("m.json#/steps_k", "thousand"),
        ("m.json#/top_k", ""),
        ("m.json#/hits_at_k", ""),
        ("m.json#/yolo_m/params", ""),
        ('m.json#/n "= x * 1e6"', "million"),
        ('m.json#/params_m "= x * 1e6"', "million"),
        ('m.json#/big "= x / 1e6"', "million"),
        ('m.json#/big "= x / 10**6"', "million"),
        ('m.json#/big "= x / 1000 / 1000"', "million"),
        ('m.json#/big "= 1e-6 * x"', "million"),
        ('m.json#/small "= x / 1000"', "thousand"),
        ('m.json#/params_k "= x / 1000"', "million"),
        ('m.json#/n "= x * 1"', "million thousand"),
        ("m.json#/params_m \"= at('m.json#/big')\"", "million"),
    ],
)
def test_the_end_of_the_link_changes_nothing(repo, target, holds_as):
    for scale, forms in ENDINGS.items():
        page = "\n\n".join(form.format(target) for form in forms)
        assert verdicts(repo, page) == [scale in holds_as] * len(forms), scale


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("[0.057](m.json#/params_m) billion, [57](m.json#/params_m) billion", [True, False]),
        ('[three](# "= 3") million, [three](# "= 3e6") million, [57](m.json#/n) M.Sc. theses', [False, True, True]),
        ("[over 50](m.json#/big) million, [over 50](m.json#/n) million", [True, False]),
        ("[under 50 million](m.json#/params_m), [under 60 million](m.json#/params_m)", [False, True]),
        ("[57](m.json#/n)–60 million, [57](m.json#/big)–60 million, [57](m.json#/n)–2k", [False, True, True]),
        ('[57](m.json#/n "= max(x, 1)") ± [57](m.json#/big "= max(x, 1)") million', [False, True]),
        ('[57–57](m.json#/big "= x, x") million, [57–57](m.json#/n "= x, x") million', [True, False]),
        ("[57](m.json#/size_kb) million bytes, [57](m.json#/size_kb) thousand bytes", [True, False]),
        ("# S\n[57](m.json#/params_m) million\n# T\n[57M](a.md#s) [57](a.md#s) million [57](a.md#s) k", [1, 1, 1, 0]),
    ],
)
def test_bounds_ranges_units_and_quotes(repo, page, expected):
    assert verdicts(repo, page) == expected


def test_the_help_says_how_to_cite_a_value_that_is_in_millions(repo):
    report = repo.write({"m.json": "[57]", "a.md": "[57](m.json#/0) million"}).check("a.md")
    assert '"= x * 1e6"' in report["findings"][0]["help"]
