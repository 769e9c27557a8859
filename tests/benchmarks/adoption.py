"""How much `hearsay adopt` binds, how often it is wrong, and how long it takes: `python -m tests.benchmarks.adoption`.

The oracles share no code with hearsay. All work is done on copies.
"""

import argparse
import json
import math
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import yaml

from tests.benchmarks.simulated_reports import SHAPES, Writer, by_model
from tests.conftest import CHECKOUT, Repo

REPORTS = CHECKOUT.parent / "shared/data/reports"


def adopt(repo, *options):
    return json.loads(repo.run("adopt", "--format", "json", *options).out)


def place(entry):
    return entry["path"], entry["line"], entry["column"]


def adopted(repo):
    """What adopt reported, and by the old place of each bound figure the citation that `check` now finds for it.

    Only the figures that adopt called stale may fail, and a second run must find nothing to do.
    """
    report = adopt(repo, "--write")
    checked = repo.check()
    errors = [each for each in checked["findings"] if each["severity"] == "error" and each["code"] != "nothing-checked"]
    assert all(each["code"] == "drift" for each in errors), errors
    assert bool(errors) == bool(report["drift"])
    assert len(errors) <= len(report["drift"])
    again = adopt(repo)
    assert not again["bound"] + again["drift"], "a second run binds more"
    by_figure = [
        each | {"value": value, "part": part}
        for each in checked["citations"]
        for part, value in enumerate(each["value"] if isinstance(each["value"], list) else [each["value"]])
    ]
    return report, dict(zip(sorted(map(place, report["bound"] + report["drift"])), by_figure, strict=True))


def simulated(shape, seed, wrong_share, folder):
    writer = Writer(seed, wrong_share)
    files, truths = writer.finish(shape(writer))
    report, citations = adopted(Repo(folder).write(files))
    counts = Counter("wrong" if truth.is_wrong else "right" for truth in truths.values())
    drifts, truth = set(map(place, report["drift"])), None
    for at, citation in citations.items():
        truth = truths.get(at, truth if citation["part"] else None)
        is_true = truth and math.isclose(citation["value"], truth.values[citation["part"]])
        if citation["part"]:
            counts["misbound"] += not is_true
        elif at in drifts:
            counts["drift" if is_true and truth.is_wrong else "false drift"] += 1
        else:
            counts["wrong bound" if truth and truth.is_wrong else "bound" if is_true else "misbound"] += 1
    return counts


def table_cells(root):
    """Each cell of each pipe table: its place, its text, its row's first cell, its header and the heading above it."""
    for page in sorted(root.rglob("*.md")):
        header, heading = None, ""
        for number, line in enumerate(page.read_text().split("\n"), 1):
            heading = line if line.startswith("#") else heading
            cells = list(re.finditer(r"(?<=\|)(?:\\\||[^|])*(?=\|)", line)) if line.startswith("|") else None
            if cells is None or header is None:
                header = cells
                continue
            for cell, title in zip(cells[1:], header[1:], strict=False):
                if figure := re.fullmatch(r"[\s*]*(\d[\d,]*(?:\.\d+)?) ?[A-Za-z#]*[\s*]*", cell[0]):
                    at = page.relative_to(root).as_posix(), number, cell.start() + figure.start(1) + 1
                    yield at, figure[1], cells[0][0].strip(" `*\\"), title[0].strip(" *"), heading


def metafile_line(metafile, model, header, heading):
    """The line of the value that a cell of mmpretrain stands for, by the layout of its metafiles; else None."""

    def fields(node):
        return {key.value: value for key, value in node.value}

    def squashed(text):
        return re.sub(r"\W|accuracy$", "", text.lower()) or "accuracy"

    for entry in map(fields, fields(yaml.compose(metafile.read_text()))["Models"].value):
        if entry["Name"].value != model:
            continue
        if key := {"params": "Parameters", "flops": "FLOPs"}.get(re.match(r"[a-z]*", header.lower())[0]):
            node = fields(entry["Metadata"]).get(key)
            return node.start_mark.line + 1 if node and node.value != "null" else None
        results = [fields(result) for result in entry["Results"].value] if entry["Results"].value != "null" else []
        results = [own for own in results if squashed(own["Dataset"].value)[:4] in squashed(heading)]
        results = [own for own in results if len(results) == 1 or own["Task"].value.lower() in heading.lower()]
        for result in results:
            metrics = fields(result["Metrics"]) if result["Metrics"].value != "null" else {}
            for name, node in metrics.items():
                if squashed(name) == squashed(header):
                    return node.start_mark.line + 1
    return None


def mmpretrain(root):
    cells = [cell for cell in table_cells(root) if "." in cell[1]]
    report, citations = adopted(Repo(root))
    counts = Counter({"decimal cells": len(cells), "drifts": len(report["drift"])})
    for at, _, model, header, heading in cells:
        metafile = Path(at[0]).parent / "metafile.yml"
        line = metafile_line(root / metafile, model, header, heading)
        counts["in the metafile"] += line is not None
        if at in citations:
            counts["bound"] += 1
            counts["to the right line"] += citations[at]["source"] == {"path": metafile.as_posix(), "line": line}
    return counts


def parameter_golf(root):
    cells = [cell for cell in table_cells(root) if cell[2].isdigit()]
    report, citations = adopted(Repo(root))
    counts, stale = Counter({"per-seed cells": len(cells)}), set(map(place, report["drift"]))
    for at, _, seed, _, _ in cells:
        if at in citations:
            source = Path(citations[at]["source"]["path"])
            counts["stale" if at in stale else "bound"] += 1
            counts["to that seed's log"] += source == Path(at[0]).parent / f"train_seed{seed}.log"
    for drift in report["drift"]:
        print("  drift at {}:{}:".format(*place(drift)), drift["text"], "is", drift["actual"], "in", drift["source"])
    return counts


def falsified(root, seed):
    """Move the last digits of one in ten of the decimals that adopt binds, and see what it makes of those."""
    chance, repo, moved = random.Random(seed), Repo(root), set()
    for entry in adopt(repo)["bound"]:
        digits = re.search(r"\d+\.\d+", entry["text"])
        if digits and chance.random() < 0.1:
            decimals = len(digits[0].partition(".")[2])
            new = f"{float(digits[0]) + chance.choice([-1, 1]) * chance.randint(2, 9) / 10**decimals:.{decimals}f}"
            lines = repo.read(entry["path"]).split("\n")
            line, start = lines[entry["line"] - 1], entry["column"] - 1 + digits.start()
            if len(new) == len(digits[0]) and line.startswith(digits[0], start):
                lines[entry["line"] - 1] = line[:start] + new + line[start + len(new) :]
                repo.write({entry["path"]: "\n".join(lines)})
                moved.add(place(entry))
    report = adopt(repo)
    return Counter(
        moved=len(moved), **{kind: len(moved & set(map(place, report[kind]))) for kind in ("bound", "drift")}
    )


def thousand_pages(folder, is_flat):
    """Each page has 15 cells and 5 JSON files: beside it, or in one tree of outputs for all pages."""
    writer, files = Writer(0, 0), {}
    for number in range(1000):
        name = f"exp{number:04}"
        page, outputs = (f"reports/{name}.md", f"outputs/{name}") if is_flat else (f"{name}/README.md", name)
        runs = {key: writer.record(("val_", "test_")) for key in ("baseline", "wavlm", "wavlm_aug", "xlsr", "resnet50")}
        results = by_model(lambda key, metric, runs=runs: writer.figure(runs[key][f"test_{metric}"]))
        files[page] = f"# {name}\n\n" + "We trained for 20 epochs on 8 cards, and kept 0.5 of it.\n\n" * 10 + results
        files |= {f"{outputs}/{key}.json": json.dumps(own) for key, own in runs.items()}
    Repo(folder).write(writer.finish(files)[0])
    return timed(folder)


def one_page(folder, figures):
    """Tables of 20 rows and 5 columns, each row with its own record in one file."""
    chance, metrics = random.Random(0), ("accuracy", "recall", "precision", "loss", "error")
    runs = {f"run{at:04}": {name: round(chance.random(), 6) for name in metrics} for at in range(figures // 5)}
    header = f"\n| Run | {' | '.join(metrics)} |\n{'|--' * 6}|\n"
    rows = [f"| {run} | {' | '.join(f'{value:.4f}' for value in own.values())} |\n" for run, own in runs.items()]
    page = "".join(header * (at % 20 == 0) + row for at, row in enumerate(rows))
    Repo(folder).write({"README.md": page, "results.json": json.dumps(runs)})
    return timed(folder)


def timed(folder):
    start, used = time.perf_counter(), os.times().children_user
    command = [sys.executable, "-m", "hearsay", "adopt", "--write"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    seconds, cpu = time.perf_counter() - start, os.times().children_user - used
    return f"{seconds:.0f} s ({cpu:.0f} s of CPU). {done.stderr.splitlines()[-1]}"


def shares(fresh):
    for name, measure in (("mmpretrain", mmpretrain), ("parameter-golf", parameter_golf)):
        if not REPORTS.is_dir():
            print(f"{name}: left out, as ../shared is absent")
            continue
        print(f"{name}:", dict(measure(writable(fresh(name)))))
        # About one planted figure in a hundred is bound, so a few seeds would show only luck.
        runs = [falsified(writable(fresh(name)), seed) for seed in range(80)]
        print("  falsified:", {key: sum(run[key] for run in runs) for key in runs[0]})
    total = Counter()
    for shape in SHAPES:
        counts = sum((simulated(shape, seed, 0.1, fresh()) for seed in range(20)), Counter())
        print(f"{shape.__name__}:", dict(sorted(counts.items())))
        total += counts
    print("simulated:", dict(sorted(total.items())))


def times(fresh):
    for figures in (1_000, 4_000, 10_000):
        print(f"{figures:,} figures on a page:", one_page(fresh(), figures))
    print("1,000 pages, own folders:", thousand_pages(fresh(), is_flat=False))
    print("1,000 pages, one tree of outputs:", thousand_pages(fresh(), is_flat=True))
    if REPORTS.is_dir():
        print("1,015 real pages:", timed(copies(fresh())))


def main():
    parts = {"shares": shares, "times": times}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, help="by default, both are measured")
    only = parser.parse_args().only
    with tempfile.TemporaryDirectory() as scratch:

        def fresh(name=None):
            folder = Path(tempfile.mkdtemp(dir=scratch)) / "project"
            return shutil.copytree(REPORTS / name, folder, copy_function=shutil.copyfile) if name else folder

        for name in [only] if only else parts:
            parts[name](fresh)


def copies(folder):
    """Both sets of real reports, as often as it takes to pass 1,000 pages."""
    for number in range(29):
        shutil.copytree(REPORTS, folder / f"copy{number}", copy_function=shutil.copyfile)
    return writable(folder)


def writable(root):
    for folder in [root, *(path for path in root.rglob("*") if path.is_dir())]:
        folder.chmod(0o755)
    return root


if __name__ == "__main__":
    main()
