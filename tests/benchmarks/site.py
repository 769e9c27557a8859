"""`mkdocs build` and `mkdocs serve` with hearsay, against stock Material and Zensical on the same pages.

python -m tests.benchmarks.site [ROW…] [--sizes N…] [--pairs N] [--peers NAME…]
"""

import argparse
import json
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.benchmarks.site_workload import PROBE_KEY, lay_out, report_name
from tests.benchmarks.timing import run_command
from tests.hosts.mkdocs.sites import Server

PROGRAMS = Path(sys.executable).parent
COMMANDS = {"hearsay": PROGRAMS / "mkdocs", "Material": PROGRAMS / "mkdocs", "Zensical": PROGRAMS / "zensical"}
SIZES = {"build": [100, 1_000], "docs": [200], "serve": [200, 1_000], "growth": [1_000, 10_000], "memory": [1_000]}
MEMORY_EDITS = 200


def workload(scratch, builder, size, in_docs_dir=False):
    root = Path(tempfile.mkdtemp(dir=scratch))
    is_checked = builder == "hearsay"
    return root, lay_out(root, size, is_checked=is_checked, in_docs_dir=in_docs_dir or not is_checked)


def cold_build(builder, root):
    for name in ("site", ".cache"):
        shutil.rmtree(root / name, ignore_errors=True)
    return run_command([str(COMMANDS[builder]), "build"], root)


def print_row(work, peer, ours, theirs, memory=""):
    ratio = statistics.median(other / own for own, other in zip(ours, theirs, strict=True))
    times = f"{statistics.median(ours):.2f} s | {statistics.median(theirs):.2f} s"
    print(f"| {work} | {peer} | {times} | {ratio:.1f}× | {memory} |", flush=True)


def builds(scratch, size, options, in_docs_dir=False):
    roots = {builder: workload(scratch, builder, size, in_docs_dir)[0] for builder in ["hearsay", *options.peers]}
    runs = [{builder: cold_build(builder, root) for builder, root in roots.items()} for _ in range(options.pairs)]
    work = f"Cold build, {size:,} reports{' in docs_dir' * in_docs_dir}"
    for peer in options.peers:
        memory = " and ".join(f"{max(run[name].megabytes for run in runs):.0f} MB" for name in ("hearsay", peer))
        print_row(work, peer, *([run[name].seconds for run in runs] for name in ("hearsay", peer)), memory)


def save_report(server, folder, size, count):
    """Seconds from the save until the new text is served."""
    name, start = report_name(count * 37 % size), time.perf_counter()
    with (folder / f"{name}.md").open("a") as report:
        report.write(f"\nSaved{count}times.\n")
    server.wait_for(f"reports/{name}/", f"Saved{count}times")
    return time.perf_counter() - start


def save_source(server, folder, size, count, *, is_checked):
    """A peer shows nothing of a source in its pages, so its time is until it serves the new file."""
    name, value = report_name(count * 37 % size), 987_654.5 + count
    file = folder / f"outputs/{name}.json"
    content = json.loads(file.read_text())
    content["holdout"][PROBE_KEY] = value
    start = time.perf_counter()
    file.write_text(json.dumps(content, indent=2))
    server.wait_for(f"reports/{name}/" if is_checked else f"reports/outputs/{name}.json", f" {value}")
    return time.perf_counter() - start


def saves(scratch, size, options):
    """One server runs at a time, as an idle one still polls its files."""
    times = {}
    for builder in ["hearsay", *options.peers]:
        root, folder = workload(scratch, builder, size)
        with Server(root, command=[str(COMMANDS[builder]), "serve"], patience=900) as server:
            server.wait_for(f"reports/{report_name(size - 1)}/", "Report")
            for count in range(options.pairs):
                time.sleep(2)
                times.setdefault(("a report", builder), []).append(save_report(server, folder, size, count))
                time.sleep(2)
                seconds = save_source(server, folder, size, count, is_checked=builder == "hearsay")
                times.setdefault(("a cited file", builder), []).append(seconds)
    for what in ("a report", "a cited file"):
        for peer in options.peers:
            print_row(f"Saving {what}, {size:,} reports", peer, times[what, "hearsay"], times[what, peer])


def growth(scratch, sizes):
    small, large = (cold_build("hearsay", workload(scratch, "hearsay", size)[0]) for size in (sizes[0], sizes[-1]))
    times = f"{large.seconds:.2f} s | {small.seconds:.2f} s | {large.seconds / small.seconds:.1f}× the time"
    memory = f"{large.megabytes:.0f} MB and {small.megabytes:.0f} MB"
    print(f"| Cold build, {sizes[-1]:,} reports | hearsay at {sizes[0]:,} | {times} | {memory} |", flush=True)


def memory(scratch, size):
    root, folder = workload(scratch, "hearsay", size)
    with Server(root, patience=900) as server:
        process, times, megabytes = psutil.Process(server.process.pid), [], []
        for count in range(MEMORY_EDITS):
            times.append(save_report(server, folder, size, count))
            megabytes.append(process.memory_info().rss / 1e6)
    used = f"{megabytes[9]:.0f} MB after 10, {megabytes[-1]:.0f} MB after all, {max(megabytes):.0f} MB at most"
    print(f"| {MEMORY_EDITS} saves in a row, {size:,} reports | | {statistics.median(times):.2f} s | | | {used} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(SIZES)}; all by default")
    parser.add_argument("--sizes", nargs="+", type=int, help="numbers of reports, in place of each row's own")
    parser.add_argument("--pairs", type=int, default=3, help="runs of each builder")
    parser.add_argument("--peers", nargs="+", choices=["Material", "Zensical"], default=["Material", "Zensical"])
    options = parser.parse_args()
    if unknown := set(options.rows) - set(SIZES):
        parser.error(f"unknown rows: {', '.join(sorted(unknown))}")
    print("| Work | Peer | hearsay | Peer's time | Ratio | Peak memory |\n|---|---|---|---|---|---|", flush=True)
    for row in options.rows or SIZES:
        sizes = options.sizes or SIZES[row]
        with tempfile.TemporaryDirectory() as scratch:
            if row == "growth":
                growth(scratch, sizes)
                continue
            for size in sizes:
                if row == "serve":
                    saves(scratch, size, options)
                elif row == "memory":
                    memory(scratch, size)
                else:
                    builds(scratch, size, options, in_docs_dir=row == "docs")


if __name__ == "__main__":
    main()
