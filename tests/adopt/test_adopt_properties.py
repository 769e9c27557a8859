"""What holds for adopt on any page, and on any of the simulated repositories."""

import json
import re
import tempfile
from pathlib import Path

import nh3
import pyromark
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.benchmarks.adoption import adopt, simulated
from tests.benchmarks.simulated_reports import SHAPES, Writer
from tests.conftest import Repo

SOURCES = {
    "m.json": json.dumps(
        {"a|b": {"eer": 0.1234, "f1": [0.81, 0.83]}, "٣²": {"eer": 0.5678, "f1": [0.7, 0.9]}, "": 0.5, "big": 1e308}
    ),
    "all.csv": "model,seed,eer\nwavlm,1,0.2345\nwavlm,2,0.2355\nxlsr,1,0.3456\nxlsr,2,0.3466\n",
    "seed1.log": "epoch 1 loss 0.9123\nepoch 2 loss 0.4567\n",
    "seed2.log": "epoch 1 loss 0.9234\nepoch 2 loss 0.4678\n",
}
LABELS = st.sampled_from(
    ["wavlm", "xlsr", "a\\|b", "٣²", "1", "2", "Mean", "Std", "EER", "F1", "loss", "Epoch", "Seed", ""]
)
FIGURES = st.sampled_from(
    [
        "0.123",
        "56.8%",
        "0.235",
        "0.3461",
        "**0.457**",
        "0.468",
        "0.82 ± 0.01",
        "0.462 (0.008)",
        "1e999",
        "0",
        "~2k",
        "–",
    ]
)
NOISE = st.sampled_from(["[", "]", "!", "*", "`", "$", "<b>", "(", "&amp;", "\\", "\n\n", "\n> ", "<!-- no-source -->"])
PROSE = st.lists(LABELS | FIGURES | NOISE | st.just(" "), max_size=14).map("".join)


@st.composite
def tables(draw):
    header = draw(st.lists(LABELS, min_size=1, max_size=4))
    rows = draw(st.lists(st.tuples(LABELS, *[FIGURES | LABELS] * (len(header) - 1)), max_size=4))
    return "".join(f"| {' | '.join(cells)} |\n" for cells in [header, ["--"] * len(header), *rows])


def visible(markdown):
    return nh3.clean(pyromark.html(markdown, options=pyromark.Options.ENABLE_TABLES), tags=set()).split()


@settings(max_examples=60)
@given(st.lists(PROSE | tables(), min_size=1, max_size=3).map("\n\n".join))
def test_adopt_is_safe_on_any_page(page):
    """It changes no visible text, adds no finding but drifts, and leaves nothing for a second run."""
    with tempfile.TemporaryDirectory() as folder:
        repo = Repo(Path(folder)).write({"a.md": page, **SOURCES})
        before = repo.codes("a.md")
        assert repo.run("adopt", "--write").code == 0
        assert visible(repo.read("a.md")) == visible(page)
        assert [code for code in repo.codes("a.md") if code != "drift"] == before
        assert repo.run("adopt").out == ""


RENAMED = {"epoch": "generation", "seed": "draw", "model": "creature", "split": "portion", "recall": "reach"}
UNRELATED = {
    "weather/stations.csv": "town,rain\n" + "".join(f"town{at},{0.8 + at / 2000}\n" for at in range(300)),
    "shop/prices.json": json.dumps({f"item{at}": {"cost": 80 + at / 20} for at in range(300)}),
    "tests/fixtures/wavlm.json": json.dumps({"acc": 0.9, "f1": 0.85}),
}


def renamed(text):
    def other(match):
        word = RENAMED[match[0].lower()]
        return word.capitalize() if match[0].istitle() else word

    return re.sub("|".join(RENAMED), other, text, flags=re.IGNORECASE)


def bindings(folder, files):
    report = adopt(Repo(folder).write(files))
    found = [
        (kind, each["line"], each["text"], each["binding"]) for kind in ("bound", "drift") for each in report[kind]
    ]
    assert found
    return found


def repository(shape):
    writer = Writer(7, 0.1)
    return writer.finish(shape(writer))[0]


@pytest.mark.parametrize("shape", SHAPES)
def test_renaming_keys_and_labels_together_changes_no_binding(shape, tmp_path):
    files = repository(shape)
    expected = [(*each[:3], renamed(each[3])) for each in bindings(tmp_path / "before", files)]
    assert bindings(tmp_path / "after", {renamed(path): renamed(text) for path, text in files.items()}) == expected


@pytest.mark.parametrize("shape", SHAPES)
def test_unrelated_files_change_no_binding(shape, tmp_path):
    files = repository(shape)
    assert bindings(tmp_path / "with", files | UNRELATED) == bindings(tmp_path / "without", files)


@pytest.mark.parametrize("shape", SHAPES)
def test_planted_wrong_figures_are_never_bound_as_right(shape, tmp_path):
    counts = simulated(shape, 11, 0.3, tmp_path)
    assert counts["wrong"]
    assert (counts["wrong bound"], counts["misbound"], counts["false drift"]) == (0, 0, 0)
