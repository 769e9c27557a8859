"""`make bench`: time the rows that match the patterns, or all of them, and merge them into benchmarks/results.json."""

import argparse
import compileall
import fnmatch
import json
import os
import platform
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from tests.benchmarks.rows import WORKLOADS
from tests.benchmarks.timing import record_of
from tests.conftest import CHECKOUT, Repo

RESULTS = CHECKOUT / "benchmarks/results.json"
ROWS = [name for workload in WORKLOADS for name in workload.rows]
PACKAGES = ["mkdocs-hearsay", "mkdocs", "mkdocs-material", "zensical", "cogapp", "numpy", "pandas", "scikit-learn"]


def measure(workload, names, *, is_quick):
    """Each row's records, one for each size. A row is left out if one of its runs fails."""
    records = {name: [] for name in names}
    for size in workload.sizes[:1] if is_quick else workload.sizes:
        with tempfile.TemporaryDirectory() as folder:
            repo = Repo(Path(folder, "hearsay"))
            repo.root.mkdir()
            workload.lay_out(repo, size)
            for name in list(records):
                try:
                    records[name].append(
                        {"size": size, **record_of(workload.rows[name](repo, size, is_quick=is_quick))}
                    )
                    print(line_of(name, records[name][-1]), flush=True)
                except AssertionError as error:
                    print(f"{name} failed at {size:,}: {error}", file=sys.stderr)
                    del records[name]
    return records


def line_of(name, record):
    def used(side):
        cpu = f" ({side['cpu_seconds']:.2f} s of CPU)" if "cpu_seconds" in side else ""
        return f"{side['seconds']:.2f} s{cpu}, {side['megabytes']:.0f} MB"

    peers = [f"{peer} {used(side)}: {side['ratio']:.2f}×" for peer, side in record.items() if isinstance(side, dict)]
    return " | ".join([f"{name:<18}{record['size']:>11,}", used(record), *peers])


def save(records):
    rows = (json.loads(RESULTS.read_text("utf-8"))["rows"] if RESULTS.exists() else {}) | records
    results = {
        "machine": {"system": platform.system(), "processor": processor(), "cores": os.cpu_count()},
        "versions": {"python": platform.python_version(), **{name: version(name) for name in PACKAGES}},
        "rows": {name: rows[name] for name in ROWS if name in rows},
    }
    RESULTS.parent.mkdir(exist_ok=True)
    RESULTS.write_text(json.dumps(results, indent=2) + "\n", "utf-8")


def processor():
    lines = Path("/proc/cpuinfo").read_text().splitlines() if sys.platform == "linux" else []
    return next((line.partition(": ")[2] for line in lines if line.startswith("model name")), platform.machine())


def main():
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"rows: {' '.join(ROWS)}")
    parser.add_argument("patterns", nargs="*", default=["*"], metavar="ROW", help="a row's name; `*` is a wildcard")
    parser.add_argument("--quick", action="store_true", help="one run at the smallest size, which is not saved")
    options = parser.parse_args()
    if unknown := [pattern for pattern in options.patterns if not fnmatch.filter(ROWS, pattern)]:
        parser.error(f"no row matches {', '.join(unknown)}")
    chosen = {name for pattern in options.patterns for name in fnmatch.filter(ROWS, pattern)}
    compileall.compile_dir(CHECKOUT / "hearsay", quiet=1)  # as an installation does
    failed = []
    for workload in WORKLOADS:
        if names := [name for name in workload.rows if name in chosen]:
            records = measure(workload, names, is_quick=options.quick)
            failed += [name for name in names if name not in records]
            if not options.quick:
                save(records)
    sys.exit(f"not measured, as a run failed: {' '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
