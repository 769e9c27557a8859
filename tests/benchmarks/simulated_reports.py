"""Simulated repositories of many shapes, in which the true source of every figure is known.

Each shape takes a `Writer` and returns its files. Values lie close together, as real results do, and every file holds
decoys: other splits, other seeds, earlier epochs and an older run.
"""

import json
import random
import re
import statistics
from typing import NamedTuple

import yaml

MODELS = {
    "Baseline": "baseline",
    "WavLM": "wavlm",
    "WavLM + aug": "wavlm_aug",
    "XLS-R": "xlsr",
    "ResNet-50": "resnet50",
}
METRICS = {"Accuracy": "acc", "F1": "f1", "Recall": "recall"}
DATASETS = {"In-the-Wild": "itw", "LibriSpeech": "librispeech", "VoxCeleb": "voxceleb"}
SEEDS = (1, 7, 42)


class Truth(NamedTuple):
    values: tuple  # what a right citation gives
    is_wrong: bool  # the page states something else


class Writer:
    """Draws values, and writes figures of which some are wrong: a few units off, or another value of the repository."""

    def __init__(self, seed, wrong_share):
        self.random = random.Random(seed)
        self.wrong_share = wrong_share
        self.drawn, self.figures = [], []

    def value(self):
        self.drawn.append(self.random.uniform(0.80, 0.95))
        return self.drawn[-1]

    def record(self, prefixes=("",)):
        return {prefix + key: self.value() for prefix in prefixes for key in [*METRICS.values(), "precision"]}

    def figure(self, *values, form=".3f", factor=1):
        def written(first):
            return " ± ".join(format(value * factor, form) for value in (first, *values[1:]))

        text = right = written(values[0])
        while self.random.random() < self.wrong_share or text != right:
            nudged = values[0] + self.random.choice([-1, 1]) * self.random.uniform(0.002, 0.02)
            if (text := written(self.random.choice([nudged, self.random.choice(self.drawn)]))) != right:
                break
        self.figures.append((text, Truth(tuple(value * factor for value in values), text != right)))
        return f"\0{len(self.figures) - 1}\0"

    def finish(self, files):
        """The files with their figures in place, and the truth by path, line and column."""
        truths, done = {}, {}
        for path, text in files.items():
            lines = text.split("\n")
            for number, line in enumerate(lines):
                while match := re.search("\0(\\d+)\0", line):
                    figure, truths[path, number + 1, match.start() + 1] = self.figures[int(match[1])]
                    lines[number] = line = line[: match.start()] + figure + line[match.end() :]
            done[path] = "\n".join(lines)
        return done, truths


def table(header, rows):
    return "".join(f"| {' | '.join(map(str, cells))} |\n" for cells in [header, ["---"] * len(header), *rows])


def by_model(cell, columns=METRICS):
    rows = [[shown, *(cell(key, column) for column in columns.values())] for shown, key in MODELS.items()]
    return table(["Model", *columns], rows)


def csv(records):
    return "".join(f"{','.join(map(str, cells))}\n" for cells in [records[0], *(own.values() for own in records)])


def mean_and_std(w, values, **style):
    return w.figure(statistics.mean(values), statistics.stdev(values), **style)


def json_file_per_row(w):
    runs = {(age, key): w.record(("val_", "test_")) for age in ("old", "new") for key in MODELS.values()}
    page = "# Test results\n\n" + by_model(lambda key, metric: w.figure(runs["new", key][f"test_{metric}"]))
    return {"docs/results.md": page} | {f"runs/{age}/{key}.json": json.dumps(own) for (age, key), own in runs.items()}


def yaml_file_per_column(w):
    runs = {key: w.record() for key in MODELS.values()}
    rows = [[shown, *(w.figure(own[key], form=".1%") for own in runs.values())] for shown, key in METRICS.items()]
    files = {f"results/{key}/eval.yaml": yaml.safe_dump({"metrics": own}) for key, own in runs.items()}
    return {"README.md": table(["Metric", *MODELS], rows)} | files


def json_file_per_cell(w):
    runs = {(key, data): w.record() for key in MODELS.values() for data in DATASETS.values()}
    page = "## F1\n\n" + by_model(lambda *at: w.figure(runs[at]["f1"], form=".2f", factor=100), DATASETS)
    return {"README.md": page} | {f"out/{key}_{data}.json": json.dumps(own) for (key, data), own in runs.items()}


def csv_with_two_label_columns(w):
    records = [{"model": key, "split": split, **w.record()} for key in MODELS.values() for split in ("dev", "test")]
    shown = {key: name for name, key in MODELS.items()}
    rows = [[shown[own["model"]], own["split"], *(w.figure(own[key]) for key in METRICS.values())] for own in records]
    return {"reports/a.md": table(["Model", "Split", *METRICS], rows), "reports/all.csv": csv(records)}


def csv_with_a_metric_column(w):
    values = {(key, metric): w.value() for key in MODELS.values() for metric in METRICS.values()}
    records = [{"system": key, "metric": metric, "value": value} for (key, metric), value in values.items()]
    return {"a.md": by_model(lambda *at: w.figure(values[at], form=".4f")), "tables/long.csv": csv(records)}


def csv_sweep(w):
    records = [{"lr": lr, "batch_size": size, **w.record()} for lr in (0.01, 0.001, 0.0001) for size in (32, 64)]
    rows = [[f"{own['lr']:.0e}", own["batch_size"], w.figure(own["acc"]), w.figure(own["f1"])] for own in records]
    return {"sweep.md": table(["LR", "Batch size", "Accuracy", "F1"], rows), "sweep.csv": csv(records)}


def seeds_in_a_csv(w):
    records = [{"model": key, "seed": seed, **w.record()} for key in MODELS.values() for seed in SEEDS]

    def cell(key, metric):
        return mean_and_std(w, [own[metric] for own in records if own["model"] == key], form=".1f", factor=100)

    return {"README.md": by_model(cell), "runs.csv": csv(records)}


def seeds_in_folders(w):
    runs = {(key, seed): w.record() for key in MODELS.values() for seed in SEEDS}
    page = by_model(lambda key, metric: mean_and_std(w, [runs[key, seed][metric] for seed in SEEDS]))
    return {"README.md": page} | {f"runs/{key}/seed{seed}/m.json": json.dumps(own) for (key, seed), own in runs.items()}


def saved_means_and_spreads(w):
    runs = {
        key: {own: {"mean": w.value(), "std": w.value() / 50} for own in METRICS.values()} for key in MODELS.values()
    }
    return {"a.md": by_model(lambda key, metric: w.figure(*runs[key][metric].values())), "a.json": json.dumps(runs)}


def jsonl_training_curves(w):
    curves = {key: [{"epoch": epoch, **w.record(("val_",))} for epoch in range(1, 21)] for key in MODELS.values()}
    files = {f"logs/{key}.jsonl": "\n".join(map(json.dumps, curve)) for key, curve in curves.items()}
    return {"README.md": by_model(lambda key, metric: w.figure(curves[key][-1][f"val_{metric}"]))} | files


def toml_in_percent(w):
    runs = {key: w.record() for key in MODELS.values()}
    text = "".join(f"[{key}]\n" + "".join(f"{k} = {v * 100}\n" for k, v in own.items()) for key, own in runs.items())
    return {"a.md": by_model(lambda key, metric: w.figure(runs[key][metric], form=".2%")), "scores.toml": text}


def logs(w):
    files, finals = {}, {}
    for key in MODELS.values():
        lines = [f"2026-01-05 10:{at:02}:00,120 INFO epoch {at} | acc {w.value()} | f1 {w.value()}" for at in range(30)]
        finals[key] = w.record()
        lines.append("2026-01-05 11:00:00,000 INFO Test: " + ", ".join(f"{k}={v}" for k, v in finals[key].items()))
        files[f"exp/{key}.log"] = "\n".join(lines)
    return {"exp/notes.md": by_model(lambda key, metric: w.figure(finals[key][metric], form=".4f"))} | files


def numbered_runs(w):
    runs = {key: {"model": key, "test": w.record()} for key in MODELS.values()}
    files = {f"runs/{1000 + 37 * index}/metrics.json": json.dumps(own) for index, own in enumerate(runs.values())}
    return {"README.md": by_model(lambda key, metric: w.figure(runs[key]["test"][metric]))} | files


def prose(w):
    runs = {key: {"dev": w.record(), "test": w.record()} for key in MODELS.values()}

    def stated(key, split, metric, form=".3f"):
        return w.figure(runs[key][split][metric], form=form)

    page = f"""# Findings

On the test split WavLM reaches {stated("wavlm", "test", "acc", ".1%")} accuracy, against
{stated("baseline", "test", "acc", ".1%")} for the baseline. XLS-R has a dev F1 of {stated("xlsr", "dev", "f1")} and a
test recall of {stated("xlsr", "test", "recall")}.

## ResNet-50

- Test accuracy: **{stated("resnet50", "test", "acc", ".4f")}**
- Dev precision: {stated("resnet50", "dev", "precision")}
"""
    return {"notes/findings.md": page} | {f"outputs/{key}.json": json.dumps(own) for key, own in runs.items()}


SHAPES = [
    json_file_per_row,
    yaml_file_per_column,
    json_file_per_cell,
    csv_with_two_label_columns,
    csv_with_a_metric_column,
    csv_sweep,
    seeds_in_a_csv,
    seeds_in_folders,
    saved_means_and_spreads,
    jsonl_training_curves,
    toml_in_percent,
    logs,
    numbered_runs,
    prose,
]
