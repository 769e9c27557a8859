"""Copies of this repository, in which its own site can be changed and built."""

import shutil

from tests.conftest import CHECKOUT, Repo

_UNTRACKED = {".git", ".venv", ".cache", ".hypothesis", "__pycache__"}


def _left_out(folder, names):
    products = {"site", "dist"} if folder == str(CHECKOUT) else set()
    return [name for name in names if name in _UNTRACKED | products or name.endswith("_cache")]


def copy_of_checkout(folder):
    return Repo(shutil.copytree(CHECKOUT, folder / "project", ignore=_left_out))


def built_copy(folder):
    repo = copy_of_checkout(folder)
    built = repo.build("--strict")
    assert built.code == 0, built.err
    return repo
