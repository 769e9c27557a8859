"""What a cost explorer weighs."""

import numpy as np

from hearsay.features.calculators.html import render_block
from tests.fence_study import COSTS, Context, block_of


def test_an_explorer_of_a_million_scores_is_under_60_kb(repo):
    is_fake = np.arange(1_000_000) % 2
    scores = np.random.default_rng(0).normal(size=len(is_fake)) + 3 * is_fake
    rows = (f"clip{row},{score},{row % 2}\n" for row, score in enumerate(scores.tolist()))
    repo.write({"big.csv": "id,score,label\n" + "".join(rows)})
    big = {"file": "big.csv", "positive": "1", "higher": "positive"}
    repo.configure(costs={"averse": COSTS["averse"]}, scores={"big": big})
    html = render_block(block_of(repo, "try", "explorer: big\ncosts: averse"), Context())
    assert len(html.encode()) < 60_000
    assert "500,000" in html
    assert "clip" not in html
