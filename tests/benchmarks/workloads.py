"""Seeded projects of a given size. Their figures are computed here, so a run that passes has also got them right."""

import gzip
import json
import random
import statistics

import numpy as np
import pandas as pd

SENTENCE = "the probe reaches a lower cost on held out speech than its baseline while errors stay rare in every fold"
COG_LOADER = """import functools, json, cog
load = functools.cache(lambda path: json.load(open(path)))
def show(path, key): cog.outl(f"{load(path)['holdout'][key]:.4f}")
"""


def project(repo, blocks, files, **settings):
    """One report of these blocks, with these files beside it, in a Material site."""
    files = {"a.md": "\n\n".join(["# Report", *blocks]) + "\n", **files}
    repo.write({f"reports/{name}": content for name, content in files.items()})
    site = {"theme": {"name": "material", "font": False}, "plugins": ["search", {"hearsay": settings}]}
    repo.write({".gitignore": "site/\n"}).configure(site).commit()


def cited_pages(repo, pages):
    """Ten figures a page, each after 40 words, and the same pages for cog. A tenth of the files were just rerun."""
    generator, files, earlier = random.Random(8), {"cited.py": COG_LOADER}, {}
    for page in range(pages):
        values = {f"m{index}": generator.random() for index in range(10)}
        cited, cogged = [f"# Report {page}"], [f"# Report {page}"]
        for key, value in values.items():
            prose = " ".join(generator.choices(SENTENCE.split(), k=40))
            cited.append(f"{prose}\n[{value:.4f}](../out/{page}.json#/holdout/{key})")
            cogged.append(
                f"{prose}\n<!-- [[[cog show('out/{page}.json', '{key}') ]]] -->\n{value:.4f}\n<!-- [[[end]]] -->"
            )
        files[f"out/{page}.json"] = json.dumps({"holdout": values}, indent=2)
        files |= {f"reports/{page}.md": "\n\n".join(cited) + "\n", f"cogged/{page}.md": "\n\n".join(cogged) + "\n"}
        if page % 10 == 0:
            earlier[f"out/{page}.json"] = json.dumps({"holdout": dict.fromkeys(values, 0.5)}, indent=2)
    repo.write(files | earlier).configure({"plugins": [{"hearsay": {"exclude": ["cogged"]}}]}).commit()
    repo.write(files).commit()


def ignored_sources(repo, pages):
    cited_pages(repo, pages)
    repo.write({".gitignore": "out/\n"}).git("rm", "-rq", "--cached", "out")
    repo.commit()


def locked_sources(repo, pages):
    ignored_sources(repo, pages)
    assert repo.run("lock").code == 0
    (repo.root / "out").rename(repo.root.parent / "out")


def long_page(repo, sections):
    section = "## Part {0}\n\nIn 180/200 = 90% the *cost* is [0.25](m.json#/a), as [0.5](#part-{0}/of) says; of 0.5. "
    project(repo, [section.format(number) + "word " * 60 for number in range(sections)], {"m.json": '{"a": 0.25}'})


def quotes(repo, count):
    """Each figure of one section is quoted."""
    figures = [f"{number + 10}.25" for number in range(count)]
    notes = "# Notes\n\n## Results\n\n" + "".join(f"- The cost is {figure} here.\n" for figure in figures)
    project(repo, [f"It cost [{figure}](notes.md#results)." for figure in figures], {"notes.md": notes})


def json_rows(repo, count):
    generator = random.Random(1)
    rows = [{"id": f"clip{index}", "score": generator.random(), "split": "dev"} for index in range(count)]
    mean = statistics.fmean(row["score"] for row in rows)
    script = """import json
rows = json.load(open("reports/m.json"))["rows"]
print(sum(row["score"] for row in rows) / len(rows), [row["score"] for row in rows if row["id"] == "clip7"])
"""
    blocks = [f'[{mean:.5f}](m.json#/rows/score "= mean(x)")', f"[{rows[7]['score']:.4f}](m.json#/rows/id=clip7/score)"]
    project(repo.write({"script.py": script}), blocks, {"m.json": json.dumps({"rows": rows})})


def predictions(suffix, repo, count):
    """An accuracy, a mean over one split and one row's score."""
    generator = np.random.default_rng(2)
    truth, guess = generator.choice(["cat", "dog", "bird"], (2, count))
    columns = {"truth": truth, "guess": guess, "split": generator.choice(["dev", "test"], count)}
    table = pd.DataFrame({"id": [f"clip{index}" for index in range(count)], **columns, "loss": generator.random(count)})
    kind, sheet = ("excel", "/Sheet1") if suffix == "xlsx" else (suffix, "")
    (repo.root / "reports").mkdir()
    getattr(table, f"to_{kind}")(repo.root / f"reports/p.{suffix}", index=False)
    script = f"""import pandas
x = pandas.read_{kind}("reports/p.{suffix}")
print((x.truth == x.guess).mean(), x.loss[x.split == "test"].mean(), x.loss[x.id == "clip7"])
"""
    blocks = [
        f'[{(truth == guess).mean():.3%}](p.{suffix}{sheet and "#"}{sheet} "= mean(x.truth == x.guess)")',
        f'[{table.loss[table.split == "test"].mean():.5f}](p.{suffix}#{sheet}/split=test/loss "= mean(x)")',
        f"[{table.loss[7]:.4f}](p.{suffix}#{sheet}/id=clip7/loss)",
    ]
    project(repo.write({"script.py": script}), blocks, {})


def accuracy(repo, count):
    generator = np.random.default_rng(7)
    truth = generator.integers(0, 10, count)
    guess = np.where(generator.random(count) < 0.9, truth, 0)
    table = pd.DataFrame({"id": range(count), "y_true": truth, "y_pred": guess, "score": generator.random(count)})
    script = 'import pandas\nx = pandas.read_csv("reports/p.csv")\nprint((x.y_true == x.y_pred).mean())\n'
    block = f'[{(truth == guess).mean():.3%}](p.csv "= mean(x.y_true == x.y_pred)")'
    project(repo.write({"script.py": script}), [block], {"p.csv": table.to_csv(index=False)})


def log(suffix, repo, count):
    """200 citations, spread over the log."""
    generator = random.Random(3)
    losses = [f"{generator.random() + 1:.4f}" for _ in range(count)]
    text = "".join(f"step:{step} train_loss:{loss} lr:0.000300 time:{step * 7}ms\n" for step, loss in enumerate(losses))
    blocks = [f"[{losses[step]}](run.{suffix}#/step:{step}/train_loss)" for step in generator.sample(range(count), 200)]
    project(repo, blocks, {f"run.{suffix}": gzip.compress(text.encode(), 1) if suffix.endswith("gz") else text})


def notebook(repo, count):
    """Each cell prints a cited figure, and each tenth shows a picture of 40 KB."""
    generator, cells, blocks = random.Random(4), [], []
    for index in range(count):
        figure = f"{generator.random():.4f}"
        outputs = [{"output_type": "stream", "name": "stdout", "text": [f"fold{index} accuracy: {figure}\n"]}]
        if index % 10 == 0:
            outputs.append({"output_type": "display_data", "data": {"image/png": generator.randbytes(20_000).hex()}})
        cells.append({"cell_type": "code", "metadata": {}, "source": ["evaluate()"], "outputs": outputs})
        blocks.append(f"[{figure}](eval.ipynb#/fold{index}/accuracy)")
    project(repo, blocks, {"eval.ipynb": json.dumps({"cells": cells, "metadata": {}, "nbformat": 4}, indent=1)})


def seeds(repo, count):
    generator = random.Random(5)
    values = [generator.random() for _ in range(count)]
    files = {f"runs/seed{seed}/m.json": json.dumps({"seed": seed, "acc": acc}) for seed, acc in enumerate(values)}
    script = """import glob, json, statistics
print(statistics.fmean(json.load(open(path))["acc"] for path in glob.glob("reports/runs/seed*/m.json")))
"""
    block = f'[{statistics.fmean(values):.5f}](runs/seed*/m.json#/acc "= mean(x)")'
    project(repo.write({"script.py": script}), [block], files)


def large_repository(repo, files):
    """A wildcard over 30 files, and 30 pages that are each dated to a commit of their own, beside many other files."""
    repo.write({f"src/p{number // 2_000}/q{number // 50}/f{number}.py": "pass\n" for number in range(files)})
    seeds(repo, 30)
    for day in range(30):
        repo.write({"reports/now.json": json.dumps({"acc": day + 0.5})}).git("add", "reports")
        commit = repo.git("commit-tree", repo.git("write-tree"), "-p", "HEAD", "-m", "Rerun")
        repo.git("update-ref", "HEAD", commit)
        page = f"---\nas_of: {commit}\n---\n# Day\n\n[{day + 0.5}](../now.json#/acc)\n"
        repo.write({f"reports/dated/day{day}.md": page})


def bound_table(repo, cells, cell=str):
    """`cell` writes a value as the page shows it."""
    header = ["run", *(f"c{index}" for index in range(10))]
    values = {f"run{row}": [row + index + 10.5 for index in range(10)] for row in range(cells // 10)}
    source = [header, *([run, *map(str, row)] for run, row in values.items())]
    shown = [header, ["---"] * 11, *([run, *map(cell, row)] for run, row in values.items())]
    lines = ["<!-- hearsay: t.csv#/run={row}/{column} -->", *(f"| {' | '.join(row)} |" for row in shown)]
    project(repo, ["\n".join(lines)], {"t.csv": "".join(",".join(row) + "\n" for row in source)})


def placeholders(repo, count):
    values = {f"m{index}": (index + 1) / (count + 7) for index in range(count)}
    project(repo, [f"It is [?.??%](m.json#/{key})." for key in values], {"m.json": json.dumps(values, indent=2)})


def charts(repo, count):
    """Line, bar and DET charts in turn, no two alike."""
    kinds = [
        "kind: line\nx: sweep.csv#/layer\nseries:\n  Inner: sweep.csv#/inner\n  Holdout: sweep.csv#/holdout",
        "kind: bar\nseries:\n  Probe: per_generator(probe, 'attack', 'eer')",
        "kind: det\nseries:\n  Probe: probe",
    ]
    sweep = "layer,inner,holdout\n" + "".join(f"{layer},{1 / layer},{2 / layer}\n" for layer in range(1, 25))
    blocks = [f"```chart\n{kinds[number % 3]}\nx_label: Axis {number}\n```" for number in range(count)]
    _scored(repo, 30_000, blocks, {"sweep.csv": sweep})


def diagrams(repo, count):
    def diagram(number):
        edges = [f'  n{node // 2}["Stage {number}.{node // 2}"] --> n{node}' for node in range(1, 13)]
        return "\n".join(["```mermaid", "flowchart LR", *edges, "```"])

    project(repo, ["[0.25](m.json#/a)", *map(diagram, range(count))], {"m.json": '{"a": 0.25}'})


def explorer(repo, scores):
    _scored(repo, scores, ["```try\nexplorer: probe\ncosts: [brief]\n```"], {})


def _scored(repo, count, blocks, files):
    generator = np.random.default_rng(6)
    is_fake = generator.random(count) < 0.3
    columns = {
        "id": [f"clip{index}" for index in range(count)],
        "score": generator.normal(size=count) + 2.5 * is_fake,
        "label": np.where(is_fake, "fake", "real"),
        "attack": np.where(is_fake, generator.choice(list("ABCDEFGH"), count), "none"),
    }
    settings = {
        "scores": {"probe": {"file": "reports/s.csv", "positive": "fake", "higher": "positive"}},
        "costs": {"brief": {"prior": 0.3, "false_alarm": 4, "miss": 1}},
    }
    files = {"s.csv": pd.DataFrame(columns).to_csv(index=False), **files}
    project(repo, [f'[{count}](# "= len(probe.score)")', *blocks], files, **settings)
