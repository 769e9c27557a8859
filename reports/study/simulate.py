"""Simulate the study: `python reports/study/simulate.py [FOLDER]` writes every file in reports/outputs.

No audio and no model is involved. Only `random.random`, whose sequence Python guarantees, and correctly rounded
arithmetic are used, so that the files come out the same on any machine.
"""

import csv
import json
import math
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import fusion
import metrics
import world
from costs import Brief

SEED = 7
LABELLED = ("inner", "holdout", "wild")


class Clip(NamedTuple):
    id: str
    split: str
    is_fake: bool
    source: str
    generator: str
    speaker: str
    difficulty: float


def normal(random: Random) -> float:
    """Twelve uniform draws make a near-normal one with no logarithm, whose last bit would depend on the platform."""
    return math.fsum(random.random() for _ in range(12)) - 6


def make_clips(split: str) -> list[Clip]:
    random = Random(f"{SEED} {split}")
    cells = [
        (source, is_fake)
        for source, counts in world.SOURCES[split].items()
        for is_fake in (False, True)
        for _ in range(counts[is_fake])
    ]
    cells.sort(key=lambda _: random.random())
    voices = [normal(random) for _ in range(len(cells) // world.CLIPS_PER_SPEAKER)]
    generators = world.GENERATORS[split]
    clips = []
    for row, (source, is_fake) in enumerate(cells):
        generator = generators[int(random.random() * len(generators))] if is_fake else "none"
        speaker = row % len(voices)
        difficulty = 0.6 * voices[speaker] + 0.8 * normal(random)
        clips.append(
            Clip(f"{split[0]}{row:04}", split, is_fake, source, generator, f"{split[0]}s{speaker}", difficulty)
        )
    return clips


def score(name: str, clips: list[Clip], strength: float = 1) -> list[float]:
    """A detector's scores. A `strength` under 1 narrows the gap between the classes, as a worse layer does."""
    detector, random = world.DETECTORS[name], Random(f"{SEED} {name}")
    own = math.sqrt(1 - detector.shared * detector.shared)
    scores = []
    for clip in clips:
        mean = strength * detector.gap * (0.5 if clip.is_fake else -0.5)
        mean += detector.shifts.get(clip.generator if clip.is_fake else clip.source, 0)
        if clip.split == "nonspeech":
            mean = detector.nonspeech
        scores.append(round(2.5 * (mean + detector.shared * clip.difficulty + own * normal(random)), 3))
    return scores


def trials(clips: list[Clip], scores: list[float], split: str) -> metrics.Trials:
    return [(score, clip.is_fake) for clip, score in zip(clips, scores, strict=True) if clip.split == split]


def layer_cost(name: str, layer: int, inner: list[Clip]) -> float:
    """Early layers hold little of the cue and late ones slowly lose it, with a wobble from layer to layer."""
    distance = layer - world.BEST_LAYER[name]
    fall = (0.006 if distance < 0 else 0.0008) * distance * distance
    wobble = 0.03 * Random(f"{SEED} {name} {layer}").random() if distance else 0
    return round(metrics.min_dcf(trials(inner, score(name, inner, 1 - fall - wobble), "inner"), Brief), 6)


def label(clip: Clip) -> str:
    return "synthetic" if clip.is_fake else "real"


def key_row(clip: Clip) -> list[str]:
    known = ["", "", "", ""] if clip.split == "test" else [label(clip), clip.source, clip.generator, clip.speaker]
    return [clip.id, clip.split, *known]


def first_pass(clips: list[Clip], scores: list[float]) -> Iterable[list[object]]:
    wild = ((clip, score) for clip, score in zip(clips, scores, strict=True) if clip.split == "wild")
    for row, (clip, score) in enumerate(wild):
        has_failed = row in world.FAILED_ROWS
        yield [clip.id, label(clip), world.SCORE_OF_SILENCE if has_failed else score, int(has_failed)]


def write_table(path: Path, header: str, rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([header.split(), *rows])


def write_json(path: Path, content: object) -> None:
    path.write_text(json.dumps(content, indent=2) + "\n", newline="\n")


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    clips = [clip for split in world.SOURCES for clip in make_clips(split)]
    inner = [clip for clip in clips if clip.split == "inner"]
    scores = {name: score(name, clips) for name in world.DETECTORS}
    shipped = fusion.shipped(scores, [clip.split == "inner" for clip in clips])

    write_table(folder / "clips.csv", "id split label source generator speaker", map(key_row, clips))
    for name, column in scores.items():
        write_table(folder / f"{name}.csv", "id score", zip((clip.id for clip in clips), column, strict=True))
    write_table(folder / "birch_first_pass.csv", "id label score decode_error", first_pass(clips, scores["birch"]))
    sweep = ([layer, *(layer_cost(name, layer, inner) for name in world.BEST_LAYER)] for layer in range(world.LAYERS))
    write_table(folder / "layer_sweep.csv", "layer alder birch", sweep)
    readouts = {
        name: {split: metrics.readout(trials(clips, column, split)) for split in LABELLED}
        for name, column in (scores | {"shipped": shipped}).items()
    }
    write_json(folder / "readouts.json", readouts)
    # The labels of the test split are written nowhere: this file is all that is ever learnt of them.
    write_json(folder / "review.json", metrics.readout(trials(clips, shipped, "test")))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent.parent / "outputs")
