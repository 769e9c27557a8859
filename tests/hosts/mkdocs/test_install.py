"""Installed from a wheel or from git into a fresh environment, hearsay builds a site outside the checkout.

The new environment borrows the dependencies of this one. With HEARSAY_INSTALL_DEPENDENCIES set, it installs its own.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.conftest import CHECKOUT, Repo
from tests.hosts.mkdocs.sites import Built

FILES = {
    "mkdocs.yml": "site_name: Outside\nplugins: [hearsay]\n",
    "docs/index.md": "# Home\n\nThe EER is [1.45%](/reports/a.md#a), with $x^2$.\n",
    "reports/a.md": "# A\n\n[1.45%](m.json#/eer)\n\n```mermaid\ngraph LR\n  A --> B\n```\n",
    "reports/m.json": '{"eer": 0.0145}',
    "glossary/terms.yml": "EER: The equal error rate.\n",
}


def run(*command, folder=None):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        [*map(str, command)], cwd=folder, env=environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    root = tmp_path_factory.mktemp("clone")
    shutil.copytree(CHECKOUT / "hearsay", root / "hearsay")
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(CHECKOUT / name, root)
    Repo(root).commit()
    return root


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_copy_builds_a_site(repo, clone, tmp_path, origin):
    venv.create(tmp_path / "venv")
    paths = sysconfig.get_paths("venv", {"base": tmp_path / "venv", "platbase": tmp_path / "venv"})
    python = shutil.which("python", path=paths["scripts"])
    pip = [sys.executable, "-m", "pip", "--python", python, "--quiet"]
    requirement = f"git+{clone.as_uri()}"
    if origin == "wheel":
        run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path / "wheels", clone)
        (requirement,) = (tmp_path / "wheels").iterdir()
    borrows = not os.environ.get("HEARSAY_INSTALL_DEPENDENCIES")
    run(*pip, "install", *["--no-deps"] * borrows, requirement)
    if borrows:
        Repo(tmp_path).write({os.path.join(paths["purelib"], "borrowed.pth"): sysconfig.get_path("purelib")})

    repo.write(FILES)
    assert run(python, "-c", "import hearsay; print(hearsay.__file__)", folder=repo.root).startswith(paths["purelib"])
    assert "2 citations" in run(shutil.which("hearsay", path=paths["scripts"]), "check", folder=repo.root)
    run(python, "-m", "mkdocs", "build", "--strict", folder=repo.root)
    site = Built(True, "", repo.root / "site")
    assert site.article().select_one("p:has(math) .hs-term ~ a.hs-quoted")
    assert site.article("reports/a/").select_one(".mermaid")
    assert b".hs-card" in site.files()["assets/hearsay/hearsay.css"]
    assert site.dead_links() == []
