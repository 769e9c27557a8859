import json
import os
import re
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearsay.edits.fix import fix
from hearsay.hosts.mkdocs.config.project import open_project
from tests.conftest import Repo

FILES = {
    "m.json": '{"a": 0.123, "n": 1020, "neg": -0.5, "pct": 83.7, "big": 25000}',
    "run.log": "start 1\nloss 0.4\nagain 7\nagain 7\n",
    "one.md": "# One\n\nIt is 0.125.\n\n# Two\n\nThey are 0.125 and 3.\n",
}
FIXED = {
    "emphasis and unit": ("[**0.11** s](m.json#/a)", "[**0.12** s](m.json#/a)"),
    "percent": ("[11,0 %](m.json#/a)", "[12,3 %](m.json#/a)"),
    "an entity stays": ("[9&nbsp;000](m.json#/big)", "[25&nbsp;000](m.json#/big)"),
    "only the figure that moved": ('[0.12–0.9](m.json#/a "= x, 1")', '[0.12–1.0](m.json#/a "= x, 1")'),
    "text that is its own label": (
        "[0.11] [0.10][]\n\n[0.11]: m.json#/a\n[0.10]: m.json#/a",
        "[0.12][0.11] [0.12][0.10]\n\n[0.11]: m.json#/a\n[0.10]: m.json#/a",
    ),
    "a cell that is a reference": (
        "<!-- hearsay: m.json#/n -->\n|k|v|\n|-|-|\n|a|[990]|\n\n[990]: one.md",
        "<!-- hearsay: m.json#/n -->\n|k|v|\n|-|-|\n|a|[1020][990]|\n\n[990]: one.md",
    ),
    "a section's only figure": ("[0.2](one.md#one)", "[0.125](one.md#one)"),
    "a narrowed quote": ("[0.20](one.md#two/are)", "[0.13](one.md#two/are)"),
    "an aligned table": (
        "<!-- hearsay: m.json#/{column} -->\n| m |     n | n      | a   |\n"
        "|---|------:|--------|-----|\n| x |   990 | 10000  | 0.1 |",
        "<!-- hearsay: m.json#/{column} -->\n| m |     n | n      | a   |\n"
        "|---|------:|--------|-----|\n| x |  1020 | 1020   | 0.1 |",
    ),
}
LEFT = {
    "words": '[lower](m.json#/a "= x < 0")',
    "a section's stray number": "[0.57](page.md#p) [57 files](page.md#p)\n\n# P\n\nSee note 112.",
    "a cell that starts with words": "<!-- hearsay: m.json#/n -->\n|k|v|\n|-|-|\n|a|OOM (800 GB)|",
    "a figure that would repeat its anchor": "[5](page.md#top-3)\n\n# Top-3\n\nIt is 3.",
    "a bound": "[< 0.1](m.json#/a)",
    "a flipped sign": "[0.4](m.json#/neg)",
    "a percent mix-up": "[83.7%](m.json#/pct)",
    "exactly tenfold": "[102](m.json#/n)",
    "a quote among several": "[0.2](one.md#two)",
    "a saved metric that disagrees": '[0.12](m.json#/a "= 0.2")',
    "a line with another figure": "[0.5](run.log#L2)",
    "a figure on another line, with no history": "[0.4](run.log#L1)",
    "a bold winner": "<!-- hearsay\ncells: m.json#/{row}\nbold: {v: min}\n-->\n|k|v|\n|-|-|\n|a|0.12|\n|n|**1020**|",
    "a quote of a figure that is left": "[0.3](page.md#p/is)\n\n# P\n\nis [0.4](m.json#/neg)",
}


@pytest.mark.parametrize("name", FIXED)
def test_fixed(repo, name):
    before, after = FIXED[name]
    repo.write(FILES | {"page.md": before})
    assert repo.run("fix").code == 0
    assert repo.read("page.md") == after


@pytest.mark.parametrize("name", LEFT)
def test_left_for_the_author(repo, name):
    repo.write(FILES | {"page.md": LEFT[name]})
    assert repo.run("fix").code == 1
    assert repo.read("page.md") == LEFT[name]


MOVES = {
    "a line is added above": ("lr: 0.1\nb: 32\n", "s: 7\nlr: 0.1\nb: 32\n", "L1", "L2"),
    "with an equal value beside it": ("lr: 0.1\nd: 0.1\n", "s: 7\nt: 8\nlr: 0.1\nd: 0.1\n", "L1", "L3"),
    "lines are removed above": ("s: 7\nt: 8\nlr: 0.1\n", "lr: 0.1\n", "L3", "L1"),
    "the line is put last": ("lr: 0.1\na: 5\nb: 6\n", "a: 5\nb: 6\nlr: 0.1\n", "L1", "L3"),
    "a range": ("a: 5\nlr: 0.1\n", "s: 7\nt: 8\na: 5\nlr: 0.1\n", "L1-L2", "L3-L4"),
    "Windows line ends": ("lr: 0.1\r\nb: 32\r\n", "s: 7\r\nlr: 0.1\r\nb: 32\r\n", "L1", "L2"),
    "a row of a log": ("step 5 loss 0.1\n", "step 4 loss 0.3\nstep 5 loss 0.1\n", "L1", "L2"),
    "another key holds the old value": ("lr: 0.1\nd: 0.1\n", "lr: 0.05\nd: 0.1\n", "L1", None),
    "another key gains the old value": ("lr: 0.1\nd: 0.2\n", "lr: 0.2\nd: 0.1\n", "L1", None),
    "the line is gone": ("lr: 0.1\nb: 32\nd: 0.1\n", "b: 32\nd: 0.1\n", "L1", None),
    "it moved and changed": ("lr: 0.1\nd: 0.1\n", "s: 7\nlr: 0.05\nd: 0.1\n", "L1", None),
    "it never held": ("b: 32\nlr: 0.1\n", "b: 32\nlr: 0.1\nc: 4\n", "L1", None),
    "a later entry repeats it": ("loss 0.1\nloss 0.05\n", "loss 0.3\nloss 0.1\n", "L1", None),
    "under another key": ("a:\n  lr: 0.1\nb:\n  lr: 0.2\n", "s: 7\na:\n  lr: 0.2\nb:\n  lr: 0.1\n", "L2", None),
    "in another section": ("[a]\nlr = 0.1\n[b]\n", "[a]\n[b]\nlr = 0.1\n", "L2", None),
}


@pytest.mark.parametrize("is_committed", [False, True])
@pytest.mark.parametrize("name", MOVES)
def test_an_anchor_moves_only_with_its_line(repo, name, is_committed):
    before, after, old, new = MOVES[name]
    page = "[0.1](c.txt#{0}) [0.1][r]\n\n[r]: c.txt#{0}"
    repo.write({"c.txt": before, "a.md": page.format(old)}).commit()
    repo.write({"c.txt": after})
    if is_committed:
        repo.commit()
    assert repo.run("fix").code == (0 if new else 1)
    assert repo.read("a.md") == page.format(new or old)


def test_a_definition_that_still_serves_stays(repo):
    page = "[7][r] [0.4][r]\n\n[r]: run.log#L1"
    repo.write({"run.log": "7 then 0.4\n", "a.md": page}).commit()
    assert repo.write({"run.log": "seed 7\n7 then 0.4\n"}).run("fix").code == 1
    assert repo.read("a.md") == page


def test_quotes_follow_the_figure_that_was_fixed(repo):
    pages = {
        "a.md": "# A\n\nOf 9 runs the cost is [0.110](m.json#/a).\n",
        "b.md": "# B\n\n[11%](a.md#a) in 9, [0.11](a.md#L3), near [0.11](a.md#a/cost%20is)\n",
        "c.md": "[0.110](b.md#b/near)\n",
    }
    repo.write(FILES | pages)
    assert repo.run("fix").code == 0
    assert repo.read("b.md") == "# B\n\n[12.3%](a.md#a) in 9, [0.123](a.md#L3), near [0.12](a.md#a/cost%20is)\n"
    assert repo.read("c.md") == "[0.123](b.md#b/near)\n"


def test_a_figure_in_a_definition_is_fixed_inside_its_yaml(repo):
    glossary = "EER: 'It''s [0.11](../m.json#/a).'\nDCF:\n  definition: >\n    From\n    [990](../m.json#/n) files.\n"
    repo.write(FILES | {"glossary/terms.yml": glossary}).configure()
    assert repo.run("fix").code == 0
    assert repo.read("glossary/terms.yml") == glossary.replace("0.11", "0.12").replace("990", "1020")


def test_diff_writes_nothing_and_can_be_applied(repo):
    repo.write(FILES | {"page.md": "é [0.11](m.json#/a)\r\nend"}).commit()
    run = repo.run("fix", "--diff")
    assert (run.code, repo.git("status", "--porcelain")) == (1, "")
    repo.write({"fix.patch": run.out}).git("apply", "fix.patch")
    assert repo.read("page.md") == "é [0.12](m.json#/a)\r\nend"


def test_a_file_that_changed_meanwhile_is_left_alone(repo, monkeypatch):
    monkeypatch.chdir(repo.write(FILES | {"page.md": "[0.11](m.json#/a)"}).root)
    draft, *_ = fix(open_project(), ["page.md"])
    repo.write({"page.md": "[0.11](m.json#/a) and more"})
    assert list(draft.save()) == ["page.md"]
    assert repo.read("page.md") == "[0.11](m.json#/a) and more"


def test_a_full_disk_leaves_the_file_whole(repo, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    repo.write(FILES | {"page.md": "[0.11](m.json#/a)"})
    monkeypatch.setattr(os, "fsync", full)
    run = repo.run("fix")
    assert (run.code, "No space left" in run.out) == (1, True)
    assert repo.read("page.md") == "[0.11](m.json#/a)"
    assert sorted(os.listdir(repo.root)) == sorted([*FILES, "page.md"])


@pytest.mark.skipif(os.name == "nt", reason="modes and symlinks are POSIX's")
def test_mode_and_symlink_stay(repo):
    repo.write(FILES | {"real.md": "[0.11](m.json#/a)"})
    (repo.root / "real.md").chmod(0o640)
    (repo.root / "link.md").symlink_to("real.md")
    assert repo.run("fix").code == 0
    assert (repo.root / "link.md").is_symlink()
    assert (repo.read("real.md"), (repo.root / "real.md").stat().st_mode & 0o777) == ("[0.12](m.json#/a)", 0o640)


@pytest.mark.skipif(os.name == "nt", reason="symlinks are POSIX's")
@pytest.mark.parametrize("paths", [[], ["README.md"]])
def test_a_symlinked_page_gets_no_figure_from_the_links_folder(repo, paths):
    repo.write({"exp/m.json": "[5.5]", "m.json": "[7.5]", "exp/R.md": "[5.5](m.json#/0)"})
    (repo.root / "README.md").symlink_to("exp/R.md")
    repo.run("fix", *paths)
    assert repo.read("exp/R.md") == "[5.5](m.json#/0)"


@pytest.mark.skipif(os.name == "nt", reason="symlinks are POSIX's")
def test_a_page_is_fixed_through_a_link_where_both_folders_agree(repo):
    repo.write({"m.json": "[7.5]", "exp/m.json": "[6.5]", "exp/R.md": "[5.5](/m.json#/0) [5.5](m.json#/0)"})
    (repo.root / "README.md").symlink_to("exp/R.md")
    assert "Made 1 change" in repo.run("fix", "README.md").out
    assert repo.read("exp/R.md") == "[7.5](/m.json#/0) [5.5](m.json#/0)"


def test_a_read_only_page_is_left_alone(repo):
    repo.write(FILES | {"a.md": "[0.11](m.json#/a)", "b.md": "[0.11](m.json#/a)"})
    (repo.root / "a.md").chmod(0o444)
    run = repo.run("fix")
    assert (run.code, "`a.md` is read-only" in run.out) == (1, True)
    assert (repo.read("a.md"), repo.read("b.md")) == ("[0.11](m.json#/a)", "[0.12](m.json#/a)")


FORMS = [
    lambda value: f"{value:.2f}",
    lambda value: f"**{value:,.1f}** ms",
    lambda value: f"{value:.2f}".replace(".", ","),
    lambda value: f"{100 * value:,.0f}%".replace(",", "\u00a0"),
    lambda value: f"`{value / 1000:.4f}k`",
    lambda value: f"{value:.2e}",
    lambda value: f"≈ {value:.0f}",
]
DRIFTS = st.lists(
    st.tuples(st.sampled_from(FORMS), st.floats(2, 9000), st.floats(0.3, 3), st.booleans()), min_size=1, max_size=6
)


@settings(max_examples=60)
@given(DRIFTS, st.sampled_from(["\n", "\r\n"]), st.sampled_from(["", "\ufeff"]))
def test_fix_makes_all_hold_once_and_moves_nothing_else(drifts, ending, bom):
    texts = [("−" if is_negative and form is FORMS[0] else "") + form(old) for form, old, _, is_negative in drifts]
    values = [
        old * factor * (-1 if text[0] == "−" else 1) for text, (_, old, factor, _) in zip(texts, drifts, strict=True)
    ]
    lines = ["# Đổi 12.5", "", *(f"错 3 [{text}](m.json#/{index}) 4.5  " for index, text in enumerate(texts)), ""]
    lines += ["<!-- hearsay: m.json#/{row} -->", f"| k | {'v':<16} |", "|---|---|"]
    lines += [f"| {index} | {text:<16} |" for index, text in enumerate(texts)]
    before = bom + ending.join(lines)

    def frame(page):
        page = re.sub(r"(?<=\[)[^\]]*", lambda text: re.sub(r"[-+\d,.\u00a0]", "", text[0]), page)
        return re.sub(
            r"(?m)(?<=^\| \d \|).*", lambda cell: re.sub(r"[-+\d,. \u00a0]", "", cell[0]) + str(len(cell[0])), page
        )

    with tempfile.TemporaryDirectory() as folder:
        repo = Repo(Path(folder)).write({"m.json": json.dumps(values), "page.md": before})
        repo.run("fix")
        after = repo.read("page.md")
        assert repo.statuses() == ["read"] * 2 * len(values)
        assert frame(after) == frame(before)
        assert (repo.run("fix").code, repo.read("page.md")) == (0, after)
