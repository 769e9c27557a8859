import subprocess
import sys

from tests.conftest import CHECKOUT

OUTPUTS = CHECKOUT / "reports/outputs"


def contents(folder):
    return {path.name: path.read_bytes().splitlines() for path in folder.iterdir()}


def test_the_script_reproduces_the_committed_outputs(tmp_path):
    # -S leaves out site-packages, so the outputs cannot depend on the version of NumPy or of hearsay.
    subprocess.run([sys.executable, "-S", "-B", CHECKOUT / "reports/study/simulate.py", tmp_path], check=True)
    written, committed = contents(tmp_path), contents(OUTPUTS)
    assert written.keys() == committed.keys()
    assert [name for name in committed if written[name] != committed[name]] == []


def test_the_outputs_stay_small():
    assert sum(path.stat().st_size for path in OUTPUTS.iterdir()) < 2_000_000
