"""The instructions for coding agents, followed as they are written."""

import json
import re
import shlex

import pytest

from hearsay.cli.main import COMMANDS
from hearsay.markdown.page import Page
from tests.manual.test_manual import fences

SOURCES = {
    "runs/forest/metrics.json": '{"accuracy": 0.9612, "loss": 0.1377}',
    "runs/linear/metrics.json": '{"accuracy": 0.9433, "loss": 0.2104}',
    "seeds/1/metrics.json": '{"accuracy": 0.80}',
    "seeds/2/metrics.json": '{"accuracy": 0.84}',
    "timings.csv": "model,latency_ms\nlinear,0.42\nforest,6.68\n",
    "predictions.csv": "truth,guess\na,a\na,b\nb,b\nb,b\n",
    "train.log": "step 1 val_loss 2.514\nfinal val_loss 1.082\n",
    "train.py": "BATCH_SIZE = 32\n",
}


def examples(language):
    ((instructions, _),) = fences("docs/agents.md", "markdown")
    return [
        fence.body for fence in Page("AGENTS.md", instructions.body, "en").scan.fences if fence.language == language
    ]


def run(repo, command):
    """Run the example of this command, and give what it prints."""
    (line,) = [line for body in examples("sh") for line in body.splitlines() if line.split()[1] == command]
    done = repo.run(*shlex.split(line)[1:])
    assert done.code == 0, done.out + done.err
    return done.out


@pytest.fixture
def project(repo):
    return repo.write(SOURCES).configure()


def test_the_loop_fills_each_form(project):
    forms, names = examples("markdown")
    project.write({"reports/a.md": f"{names}\n{forms}\n{run(project, 'table')}"})
    assert {"path", "line", "code", "message", "help"} <= project.check()["findings"][0].keys()
    run(project, "fix")
    assert json.loads(run(project, "check"))["findings"] == []
    page = project.read("reports/a.md")
    written = ["0.138", "0.138", "96.1%", "6.7 ms", "1.08", "32", "0.82 ± 0.03", "75%", "beats linear"]
    assert re.findall(r"\[([^\]]+)\]\(", page) == written
    assert "| forest | **0.961** |" in page


def test_eval(project):
    assert run(project, "eval").splitlines()[0] == "0.82"


@pytest.mark.skipif("find" not in COMMANDS, reason="this version has no `hearsay find`")
def test_find(project):
    assert "runs/forest/metrics.json#/accuracy" in run(project, "find")
