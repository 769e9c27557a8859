"""Helpers for every test: a project built from a dict of files, and the command run in it."""

import contextlib
import io
import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

CHECKOUT = Path(__file__).parent.parent


class Run(NamedTuple):
    code: int
    out: str
    err: str


class Repo:
    """A project in a scratch folder."""

    def __init__(self, root):
        self.root = root

    def write(self, files):
        for name, content in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self

    def read(self, name):
        return (self.root / name).read_bytes().decode()

    def configure(self, mkdocs=None, **hearsay):
        """Write mkdocs.yml with these hearsay settings, and a home page if there is none."""
        config = {"site_name": "Test", "plugins": [{"hearsay": hearsay}], **(mkdocs or {})}
        self.write({"mkdocs.yml": yaml.safe_dump(config, sort_keys=False, allow_unicode=True)})
        return self if (self.root / "docs/index.md").exists() else self.write({"docs/index.md": "# Home\n"})

    def git(self, *arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
        done = subprocess.run(["git", *identity, *arguments], cwd=self.root, check=True, capture_output=True, text=True)
        return done.stdout.strip()

    def commit(self):
        """Commit everything, starting a git repository if need be, and return the commit's hash."""
        if not (self.root / ".git").exists():
            self.git("init", "-q", "-b", "main")
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", "Test")
        return self.git("rev-parse", "HEAD")

    def run(self, *arguments):
        """Run the hearsay command in this process."""
        from hearsay.cli.main import main

        out, err = io.StringIO(), io.StringIO()
        with contextlib.chdir(self.root), contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            try:
                code = main(list(arguments))
            except SystemExit as stop:
                code = stop.code
        return Run(code, out.getvalue(), err.getvalue())

    def check(self, *arguments):
        """The JSON report of `hearsay check`."""
        run = self.run("check", "--format", "json", *arguments)
        assert run.code in (0, 1), run.err
        return json.loads(run.out)

    def build(self, *arguments):
        """Run `mkdocs build` in a process of its own. The site lands in `site/`."""
        command = [sys.executable, "-m", "mkdocs", "build", *arguments]
        done = subprocess.run(command, cwd=self.root, capture_output=True, text=True, check=False, timeout=300)
        return Run(done.returncode, done.stdout, done.stderr)

    def codes(self, *arguments):
        return [finding["code"] for finding in self.check(*arguments)["findings"]]

    def statuses(self, *arguments):
        return [citation["status"] for citation in self.check(*arguments)["citations"]]


@pytest.fixture
def repo(tmp_path):
    root = tmp_path / "project"
    root.mkdir()
    return Repo(root)


@pytest.fixture(scope="session")
def shared():
    """Third-party score files and reports, which lie beside the checkout and are not part of it."""
    folder = CHECKOUT.parent / "shared"
    if not (folder / "data").is_dir():
        pytest.skip("the third-party data in ../shared is absent")
    return folder
