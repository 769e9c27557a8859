"""Time a command as its user would see it."""

import os
import subprocess
import sys
import time
from typing import NamedTuple


class Timing(NamedTuple):
    seconds: float
    megabytes: float  # peak resident memory
    output: str


def run_command(command, folder, exits=(0,)):
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    seconds = time.perf_counter() - start
    assert process.returncode in exits, output[-2000:]
    return Timing(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3), output)
