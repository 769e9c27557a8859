"""On any page, adopt changes no visible text, adds no finding, and leaves nothing for a second run."""

import json
import tempfile
from pathlib import Path

import nh3
import pyromark
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.conftest import Repo

SOURCES = {
    "m.json": json.dumps(
        {"a|b": {"eer": 0.1234, "f1": [0.81, 0.83]}, "٣²": {"eer": 0.5678, "f1": [0.7, 0.9]}, "": 1e308}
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
    with tempfile.TemporaryDirectory() as folder:
        repo = Repo(Path(folder)).write({"a.md": page, **SOURCES})
        before = repo.codes("a.md")
        assert repo.run("adopt", "--write").code == 0
        assert visible(repo.read("a.md")) == visible(page)
        assert repo.codes("a.md") == before
        assert repo.run("adopt").out == ""
