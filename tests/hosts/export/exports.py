"""Exported sites as Zensical builds them, for tests to read."""

import subprocess
import sys

from tests.hosts.mkdocs.sites import Built


def zensical_build(folder, *arguments):
    command = [sys.executable, "-m", "zensical", "build", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False, timeout=300)
    return Built(done.returncode == 0, done.stdout + done.stderr, folder / "site")


def exported(repo):
    run = repo.run("export", "out")
    assert run.code == 0, run.out + run.err
    site = zensical_build(repo.root / "out", "--strict")
    assert site.is_ok, site.log
    return site
