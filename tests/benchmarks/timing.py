"""Time a command as its user would see it."""

import os
import subprocess
import sys
from typing import NamedTuple

# A child's peak memory starts at its parent's, so a small process starts the command.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
code = subprocess.call(sys.argv[1:], stderr=sys.stdout)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, code, file=sys.stderr)
"""


class Timing(NamedTuple):
    seconds: float
    megabytes: float  # peak resident memory
    output: str


def run_command(command, folder, exits=(0,)):
    # As for any installed package, compiled bytecode is kept between runs.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    launcher = [sys.executable, "-S", "-c", LAUNCHER, *command]
    done = subprocess.run(launcher, cwd=folder, env=environment, capture_output=True, text=True, check=True)
    seconds, peak, code = done.stderr.split()
    assert int(code) in exits, done.stdout[-2000:]
    return Timing(float(seconds), int(peak) / (1e6 if sys.platform == "darwin" else 1e3), done.stdout)
