"""Each command on small and on large input. There is no peer: this shows what is out of line."""

import json
import random
import statistics
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.check import lay_out
from tests.benchmarks.timing import run_command
from tests.conftest import Repo

RUNS = 3


def one_page():
    return {"m.json": '{"eer": 0.0145}', "a.md": "[1.45%](m.json#/eer)"}


def long_log():
    lines = (
        f"step:{step} train_loss:{1 / (step + 1):.6f} lr:0.000300 time:{step * 7}ms\n" for step in range(1_750_000)
    )
    page = "[1.25](run.log#/final/val_bpb) [0.001](run.log#/step:999/train_loss) [1.25](run.log#L1750001)"
    return {"run.log": "".join(lines) + "final val_bpb:1.25\n", "a.md": page}


def big_json():
    generator = random.Random(1)
    rows = [{"id": f"clip{index}", "score": generator.random(), "split": "dev"} for index in range(740_000)]
    page = '[0.25](m.json#/eer) [0.5](m.json#/rows/score "= mean(x)") [< 1](m.json#/rows/id=clip7/score)'
    return {"m.json": json.dumps({"rows": rows, "eer": 0.25}), "a.md": page}


def long_page():
    section = "## Part {0}\n\nOf 180/200 = 90% the *cost* is [0.25](m.json#/a), as [0.5](#part-{0}/of) says; of 0.5. "
    return {
        "m.json": '{"a": 0.25}',
        "a.md": "".join(section.format(n).replace("Of", "In") + "word " * 60 + "\n\n" for n in range(2_500)),
    }


def wide_table(shift=0):
    columns = [f"c{index}" for index in range(10)]
    rows = [[f"run{row}", *(f"{row + index + 10}.5" for index in range(10))] for row in range(500)]
    source = [[row[0], *(str(float(cell) + shift) for cell in row[1:])] for row in rows]
    table = "\n".join(f"| {' | '.join(cells)} |" for cells in [["run", *columns], ["---"] * 11, *rows])
    page = f"<!-- hearsay: t.csv#/run={{row}}/{{column}} -->\n{table}\n"
    return {"t.csv": "\n".join(",".join(cells) for cells in [["run", *columns], *source]), "a.md": page}


def report(name, arguments, root, exits=(0,)):
    runs = [run_command([Path(sys.executable).parent / "hearsay", *arguments], root, exits) for _ in range(RUNS)]
    seconds = statistics.median(run.seconds for run in runs)
    print(f"| `hearsay {' '.join(arguments)}` | {name} | {seconds:.2f} s | {runs[0].megabytes:.0f} MB |", flush=True)


def main():
    single = [
        ("none", ["--help"], dict),
        ("one page", ["check"], one_page),
        ("a 100 MB log", ["check"], long_log),
        ("a 50 MB JSON file, with a mean and a filter over its 740,000 rows", ["check"], big_json),
        ("a 1 MB page with 5,000 citations", ["check"], long_page),
        ("a table of 5,000 cells", ["check"], wide_table),
        ("a table of 5,000 drifted cells", ["fix", "--diff"], lambda: wide_table(shift=1)),
    ]
    for name, arguments, files in single:
        with tempfile.TemporaryDirectory() as folder:
            report(name, arguments, Repo(Path(folder)).write(files()).root, (1,) if "fix" in arguments else (0,))
    with tempfile.TemporaryDirectory() as folder:
        repo, name = Repo(Path(folder)), "5,000 citations in 500 pages"
        lay_out(repo.root)
        repo.commit()
        for arguments in (["check", "--format", "json"], ["fix"], ["diff", "HEAD"], ["coverage"]):
            report(name, arguments, repo.root)
        repo.write({".gitignore": "out/\n"}).git("rm", "-rq", "--cached", "out")
        report(f"{name}, all from git-ignored files", ["lock"], repo.root)
        (repo.root / "out").rename(repo.root / "elsewhere")
        report(f"{name}, all locked", ["check"], repo.root)


if __name__ == "__main__":
    main()
