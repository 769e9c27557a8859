import subprocess
import sys

import pytest

from tests.conftest import CHECKOUT

OUTPUTS = CHECKOUT / "reports/outputs"
EXAMPLE = CHECKOUT / "examples/classifiers"


def contents(folder):
    return {path.relative_to(folder): path.read_bytes().splitlines() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("script", "outputs"),
    [(CHECKOUT / "reports/study/simulate.py", OUTPUTS), (EXAMPLE / "simulate.py", EXAMPLE / "results")],
    ids=["study", "classifiers"],
)
def test_the_script_reproduces_the_committed_outputs(tmp_path, script, outputs):
    # -S leaves out site-packages, so the outputs cannot depend on the version of NumPy or of hearsay.
    subprocess.run([sys.executable, "-S", "-B", script, tmp_path], check=True)
    written, committed = contents(tmp_path), contents(outputs)
    assert written.keys() == committed.keys()
    assert [name for name in committed if written[name] != committed[name]] == []


def test_the_outputs_stay_small():
    assert sum(path.stat().st_size for path in OUTPUTS.iterdir()) < 2_000_000
