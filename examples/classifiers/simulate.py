"""Writes the simulated results that docs/example.md cites: `python simulate.py [FOLDER]`. No model is trained."""

import json
import random
import sys
from pathlib import Path

# For each model: the chance that it labels a message rightly, and its usual time for one message in milliseconds.
MODELS = {"linear": (0.84, 0.4), "forest": (0.90, 6.0), "boosted": (0.93, 2.5)}
TOPICS = ["billing", "delivery", "returns"]
SEEDS = [1, 2, 3]
MESSAGES = 200


def write(path: Path, lines: list[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def simulate(folder: Path) -> None:
    draw = random.Random(7).random  # the only method whose results Python keeps the same between versions
    truths = [TOPICS[int(draw() * len(TOPICS))] for _ in range(MESSAGES)]
    timings = ["model,latency_ms"]
    for model, (skill, usual_ms) in MODELS.items():
        for seed in SEEDS:
            pairs = [(truth, truth if draw() < skill else TOPICS[TOPICS.index(truth) - 1]) for truth in truths]
            accuracy = sum(truth == guess for truth, guess in pairs) / MESSAGES
            metrics = {"accuracy": accuracy, "train_s": round(usual_ms * (20 + 4 * draw()), 1)}
            write(folder / model / f"seed{seed}/metrics.json", [json.dumps(metrics)])
            if (model, seed) == ("boosted", 1):
                write(folder / "predictions.csv", ["truth,guess", *map(",".join, pairs)])
        timings += [f"{model},{usual_ms * (0.9 + 0.1 / (1.05 - draw())):.3f}" for _ in range(40)]
    write(folder / "timings.csv", timings)


if __name__ == "__main__":
    simulate(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent / "results")
