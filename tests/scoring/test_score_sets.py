"""Selections, the pinned block and shortcuts."""

from hashlib import sha256

import numpy as np
import pytest

from hearsay import scoring
from hearsay.scoring import ScoreSet, where


def test_a_selection_is_made_and_sorted_once():
    scores = ScoreSet([1, 2, 3, 4], [0, 1, 0, 1], columns={"Layer": ["9.0", " 9", "10", "10"]})
    assert where(scores, layer=9) is where(scores, layer=9)
    assert where(scores, layer=9).positive is where(scores, layer=9).positive
    assert where(scores, layer="9").values.tolist() == [1, 2]


def test_the_best_of_a_sweep_names_every_tie():
    assert scoring.lowest({"8": 0.3, "9": 0.29}) == (9, 0.29)
    assert scoring.highest({"a": 0.1 + 0.2, "b": 0.3, "c": 0}).at == ["a", "b"]


def test_systems_that_disagree_on_a_label_are_not_fused():
    first, second = ScoreSet([1, 2], [0, 1], ids=["a", "b"]), ScoreSet([1, 2], [0, 1], ids=["b", "a"])
    with pytest.raises(ValueError, match="different labels to 2"):
        scoring.blend([first, second], [0.5, 0.5])


def test_ranks_count_reference_scores_strictly_below():
    assert scoring.ranks(ScoreSet([5, 2, 0, 2.5]), ScoreSet([1, 2, 2, 3])).values.tolist() == [1, 0.25, 0, 0.75]


def test_a_missing_guard_changes_nothing():
    fused, guard = ScoreSet([0.9, 0.9, 0.5, 0.9], ids=list("abcd")), ScoreSet([-3, -4, -4], ids=list("dca"))
    assert scoring.suppress(fused, guard, below=-3, above=0.5, factor=0.5).values.tolist() == [0.45, 0.9, 0.5, 0.9]


def test_the_pinned_block():
    scores = ScoreSet(
        [0, 1, 0.99, 0.99, 0.7], ids=list("abcde"), columns={"state": ["ok", "ok", "mute", "mute", "bad"]}
    )
    weak = ScoreSet([0.2, 1], ids=["d", "c"])
    placed = scoring.pin(scores, undecidable=where(scores, state="mute"), failed=where(scores, state="bad"), weak=weak)
    c, d, e = (int(sha256(name).hexdigest(), 16) / 2**256 for name in (b"c", b"d", b"e"))
    block = [0.0001 + 0.0009 * (0.99 + 0.01 * c), 0.0001 + 0.0009 * (0.198 + 0.01 * d), 0.0001 * e]
    assert placed.values == pytest.approx([0.001, 1, *block], rel=1e-12)


def test_ids_whose_hashes_collide_are_still_parted(monkeypatch):
    monkeypatch.setattr("hearsay.scoring.abstention.jitter", lambda ids: np.full(len(ids), 0.5))
    scores = ScoreSet([0.5] * 4, ids=list("abcd"))
    assert len(set(scoring.pin(scores, undecidable=scores).values)) == 4


def test_shortcut_accuracy():
    def corpus(*counts):
        """Counts of studio reals, studio fakes, web reals and web fakes."""
        source = np.repeat(["studio", "studio", "web", "web"], counts)
        return ScoreSet(np.zeros(sum(counts)), np.repeat([0, 1, 0, 1], counts), columns={"source": source})

    train = corpus(90, 10, 10, 90)
    assert scoring.shortcut_accuracy(train, "source") == 180 / 200
    assert scoring.shortcut_accuracy(corpus(50, 50, 50, 50), "source", train) == 100 / 200
    assert scoring.shortcut_accuracy(corpus(890, 10, 10, 890), "source") == 1780 / 1800
    assert scoring.shortcut_accuracy(corpus(10, 90, 90, 10), "source", train) == 20 / 200


def test_a_row_pinned_in_one_system_counts_in_their_blend():
    pinned, whole = ScoreSet([0, 1], pinned=[True, False]), ScoreSet([1, 1])
    assert scoring.test_share(scoring.blend([pinned, whole, whole], [0.33, 0.56, 0.11])) == 1


def test_rows_are_not_matched_by_place_against_their_names():
    def system(**columns):
        return ScoreSet([1, 2, 3, 4], [0, 0, 1, 1], columns=columns)

    first = system(utt=list("abcd"), rank=[1, 2, 3, 4])
    assert scoring.spearman(first, system(utt=list("abcd"), rank=[2, 1, 3, 4])) == 1
    with pytest.raises(ValueError, match="different orders"):
        scoring.spearman(first, system(utt=list("badc")))
