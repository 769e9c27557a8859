"""Two processes must say exactly what one says."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from hearsay.core.second_process import FEWEST_PAGES, forked
from hearsay.hosts.mkdocs.config.project import open_project

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs Linux and two cores"
)
LAST = FEWEST_PAGES + 19
SETTINGS = (
    "site_name: T\nplugins:\n  - hearsay: {functions: [tools.py], glossary: [terms.yml], require: [reports/000.md]}\n"
)
TOOLS = """import os
def noted():
    with open("pids", "a") as file:
        file.write(f"{os.getpid()}\\n")
    return 1
"""


@pytest.fixture
def many(repo):
    pages = {f"reports/{at:03}.md": f"[{at}.5](../out/m.json#/{at}) of 7.25\n" for at in range(LAST + 1)}
    for at, quoted in ((0, "1.25"), (LAST, "2.75")):
        pages[f"reports/{at:03}.md"] += f'\n[9.9](../out/m.json#/3) [{quoted}](../out/r.log#L1) [1](# "= noted()")\n'
    sources = {"out/m.json": str({str(at): at + 0.5 for at in range(LAST + 1)}).replace("'", '"')}
    sources |= {"out/r.log": "1.25 then 2.75\n", "terms.yml": "EER: It is [1.5](out/m.json#/1).\n"}
    repo.write({".gitignore": "out/\n", "mkdocs.yml": SETTINGS, "tools.py": TOOLS} | pages | sources).commit()
    return repo


def run(repo, command, *, cores):
    (repo.root / "hearsay.lock").unlink(missing_ok=True)
    (repo.root / "pids").unlink(missing_ok=True)
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    start = f"import os; os.sched_setaffinity(0, {allowed}); from hearsay.cli.main import run_and_exit; run_and_exit()"
    done = subprocess.run(
        [sys.executable, "-c", start, *command.split()], cwd=repo.root, capture_output=True, text=True
    )
    assert len(set(repo.read("pids").split())) == cores
    return done.returncode, done.stdout, done.stderr, command == "lock" and repo.read("hearsay.lock")


@pytest.mark.parametrize("command", ["check", "coverage", "lock"])
def test_two_processes_say_what_one_says(many, command):
    alone = run(many, command, cores=1)
    assert alone[0] == 1
    assert run(many, command, cores=2) == alone


def test_two_processes_find_the_changes_that_one_finds(many):
    many.write({".gitignore": "pids\n__pycache__\n"}).commit()
    many.write({"out/m.json": many.read("out/m.json").replace(".5", ".7")})
    alone = run(many, "diff HEAD", cores=1)
    assert ("0.5 → 0.7" in alone[1], f"{LAST}.5 → {LAST}.7" in alone[1]) == (True, True)
    assert run(many, "diff HEAD", cores=2) == alone


def test_a_second_process_that_dies_leaves_no_page_unchecked(many):
    alone = run(many, "check", cores=1)
    dying = "    if os.getpid() != os.getpgid(0):\n        os._exit(9)\n    return 1\n"
    many.write({"tools.py": TOOLS.replace("    return 1\n", dying)})
    command = [sys.executable, "-m", "hearsay", "check"]
    done = subprocess.run(command, cwd=many.root, capture_output=True, text=True, start_new_session=True)
    assert (done.returncode, done.stdout) == alone[:2]


def test_a_project_with_every_kind_of_setting_reaches_the_first_process():
    """If it did not pickle, `check` would only be slower, and no other test would tell."""
    project = open_project(str(Path(__file__).parents[2] / "mkdocs.yml"))
    [copy] = forked([project])
    assert copy.settings.scores
    assert copy.settings.definitions.keys() == project.settings.definitions.keys()
    assert copy.pages_at([]) == project.pages_at([])
