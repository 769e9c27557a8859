"""The manual's examples, run as they are written."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from hearsay.cli.main import COMMANDS
from hearsay.core import limits
from hearsay.markdown.page import Page
from hearsay.project.settings import Settings
from tests.conftest import CHECKOUT
from tests.manual.reference import PAGES

# Sources that make the examples true.
SOURCES = {
    "outputs/meta.json": '{\n "top1": 83.7, "holdout": {\n  "min_dcf": 0.07168,\n  "eer": 0.0145\n}}',
    "outputs/seeds.csv": "seed,loss\n1,1.07\n2,1.08\n3,1.09\n",
    "outputs/wavlm.json": '{"inner": 0.2936, "itw": 0.752, "eer": 0.0145}',
    "outputs/xlsr.json": '{"inner": 0.2649, "itw": 0.342, "eer": 0.014}',
    "outputs/all.csv": "model,itw\nwavlm,0.752\nxlsr,0.342\n",
    "outputs/probe.csv": "split,label,score\nholdout,spoof,2\nholdout,real,1\n",
    "src/metrics.py": "C_FA = 4\n",
    "tools/figures.py": "",
    "site_src/index.md": "",
    "README.md": "",
    "reports/a.md": '[0](# "= headline")',
}


def fences(name, *languages):
    page = Page(name, (CHECKOUT / name).read_text("utf-8"), "en")
    return [(fence, page.text[: fence.start].rstrip()) for fence in page.scan.fences if fence.language in languages]


def run_session(repo, session):
    """Run each `$` line in a shell. The lines under it must come out in that order, perhaps among others."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for step in re.split(r"(?m)^\$ ", session)[1:]:
        command, *shown = step.splitlines()
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        done = subprocess.run(command, shell=True, cwd=repo.root, env=os.environ | {"PATH": path}, **options)
        printed = iter(done.stdout.splitlines())
        assert all(line in printed for line in shown), done.stdout
        assert done.returncode == any(re.match(r"(\S+: )?error", line) for line in shown), done.stdout


def test_the_tutorial(repo):
    repo.git("init", "-q")
    repo.git("config", "user.name", "Test")
    repo.git("config", "user.email", "test@example.invalid")
    for fence, before in fences("docs/tutorial.md", "json", "markdown", "console"):
        if fence.language == "console":
            run_session(repo, fence.body)
            continue
        is_ending, name = re.search(r"(lines end )?`([^`]+)`:$", before).groups()
        kept = repo.read(name).splitlines(keepends=True)[: -fence.body.count("\n")] if is_ending else []
        repo.write({name: "".join(kept) + fence.body})
    assert "98.4%" in repo.read("site/reports/models/index.html")


def test_the_readme_fills_its_placeholders(repo):
    (page, _), (session, _) = fences("README.md", "markdown", "console")
    seeds = {f"runs/seed{seed}/meta.json": f'{{"loss": {loss}}}' for seed, loss in enumerate([1.07, 1.08, 1.09])}
    run_session(repo.write(SOURCES | seeds | {"report.md": page.body, "reports/a.md": ""}), session.body)
    assert repo.statuses() == ["read", "read", "recomputed"]


@pytest.mark.parametrize("name", ["docs/citations.md", "docs/tables.md", "docs/formulas.md"])
def test_example_pages_hold(repo, name):
    repo.write(SOURCES | {"page.md": "\n".join(fence.body for fence, _ in fences(name, "markdown"))})
    report = repo.check("page.md")
    assert (report["findings"], len(report["citations"]) >= 3) == ([], True)


def test_the_example_settings_work_and_every_key_is_described(repo):
    ((fence, _),) = fences("docs/settings.md", "yaml")
    assert repo.write(SOURCES | {"mkdocs.yml": fence.body}).statuses("reports") == ["recomputed"]
    text = (CHECKOUT / "docs/settings.md").read_text("utf-8")
    derived = ["only_functions", "library_functions", "definitions", "named_paths"]
    assert [key for key in Settings._fields if f"`{key}`" not in text] == derived


def test_the_commands_page(repo):
    ((fence, _),) = fences("docs/commands.md", "console")
    run_session(repo.write(SOURCES), fence.body)
    text = (CHECKOUT / "docs/commands.md").read_text("utf-8")
    assert [command for command in COMMANDS if f"`{command}" not in text] == []


def test_the_ci_examples_pass_and_then_fail_on_drift(repo):
    github, gitlab = (yaml.safe_load(fence.body) for fence, _ in fences("docs/ci.md", "yaml"))
    steps = [step["run"] for step in github["jobs"]["check"]["steps"] if step.get("run", "").startswith("hearsay")]
    steps += gitlab["check"]["script"] + gitlab["pages"]["script"]
    repo.write({"m.json": "[1]", "reports/a.md": "[1](../m.json#/0)"}).configure().commit()
    repo.git("update-ref", "refs/remotes/origin/main", "HEAD")
    variables = "export GITHUB_BASE_REF=main GITHUB_STEP_SUMMARY=summary.md"
    repo.write({"m.json": "[3]", "reports/a.md": "[3](../m.json#/0)"})
    run_session(repo, "".join(f"$ {variables}; {step}\n" for step in steps))
    assert "1 → 3" in repo.read("summary.md")
    assert (repo.root / "public/reports/a/index.html").exists()
    run_session(repo.write({"m.json": "[2]"}), "".join(f"$ {variables}; ! {step}\n" for step in steps[1:]))


def test_gh_deploy_pushes_only_a_site_that_holds(repo, tmp_path):
    repo.write({"m.json": "[1]", "reports/a.md": "[1](../m.json#/0)", ".gitignore": "site/"}).configure().commit()
    repo.git("init", "-q", "--bare", str(tmp_path / "remote.git"))
    repo.git("remote", "add", "origin", str(tmp_path / "remote.git"))
    repo.git("config", "user.name", "Test")
    repo.git("config", "user.email", "test@example.invalid")
    run_session(repo.write({"m.json": "[2]"}), "$ ! mkdocs gh-deploy\n")
    assert repo.git("ls-remote", "origin") == ""
    run_session(repo.write({"m.json": "[1]"}), "$ mkdocs gh-deploy\n")
    pushed = repo.git("--git-dir", str(tmp_path / "remote.git"), "ls-tree", "-r", "--name-only", "gh-pages").split()
    assert {"reports/a/index.html", "evidence/index.html"} <= set(pushed)


@pytest.mark.parametrize("name", PAGES)
def test_generated_pages_are_up_to_date(name):
    assert (CHECKOUT / "docs" / name).read_text("utf-8") == PAGES[name](), "run `make reference`"


def test_the_limits_are_stated():
    text = (CHECKOUT / "docs/limits.md").read_text("utf-8")
    own = {name: value for name, value in vars(limits).items() if name.isupper() and not name.startswith("ADOPT")}
    assert [name for name, value in own.items() if not re.search(rf" {value:,}(?![\d,]\d)", text)] == []
