"""`make bench`: every benchmark in turn, or those named, as in `make bench ONLY="check scoring"`."""

import subprocess
import sys

BENCHMARKS = ["check", "commands", "scoring", "site", "adoption"]

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"unknown: {', '.join(sorted(unknown))}; there are {', '.join(BENCHMARKS)}")
for name in sys.argv[1:] or BENCHMARKS:
    print(f"\n## {name}\n", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)
