"""Time hearsay and its peers in turn, and sum their runs up as one record."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

PROGRAMS = Path(sys.executable).parent
# A child's peak memory starts at its parent's, so a small process starts the command.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
code = subprocess.call(sys.argv[1:], stderr=sys.stdout)
seconds, used = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
print(seconds, used.ru_utime + used.ru_stime, used.ru_maxrss, code, file=sys.stderr)
"""


class Timing(NamedTuple):
    seconds: float
    megabytes: float  # peak resident memory of the largest process
    cpu_seconds: float | None = None


def run_command(command, folder):
    """The first word names a program of this environment. A run that fails gives no timing."""
    # As for any installed package, compiled bytecode is kept between runs.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    launcher = [sys.executable, "-S", "-c", LAUNCHER, PROGRAMS / command[0], *command[1:]]
    done = subprocess.run(launcher, cwd=folder, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr[-2000:]
    seconds, cpu_seconds, peak, code = map(float, done.stderr.split())
    assert code == 0, done.stdout[-2000:]
    return Timing(seconds, peak / (1e6 if sys.platform == "darwin" else 1e3), cpu_seconds)


def in_turn(sides, *, is_quick):
    """Each side's timings. Quick work is repeated more often, and slow work with no peer runs once."""
    least, most, seconds = (1, 1, 0) if is_quick else (3, 9, 8) if len(sides) > 1 else (1, 5, 2)
    timings, deadline = {name: [] for name in sides}, time.monotonic() + seconds
    for count in range(most):
        if count < least or time.monotonic() < deadline:
            for name, run in sides.items():
                timings[name].append(run())
    return timings


def record_of(timings):
    """Medians. A ratio is the peer's time over hearsay's, as the median over the pairs."""

    def medians(runs):
        fields = zip(Timing._fields, zip(*runs, strict=True), strict=True)
        return {name: _median(values) for name, values in fields if None not in values}

    ours = timings["hearsay"]
    record = {"pairs": len(ours), **medians(ours)}
    for peer, theirs in timings.items():
        if peer != "hearsay":
            ratios = [other.seconds / own.seconds for own, other in zip(ours, theirs, strict=True)]
            record[peer] = {**medians(theirs), "ratio": _median(ratios)}
    return record


def _median(values):
    return float(f"{statistics.median(values):.4g}")
