"""Git-ignored outputs, which one machine has and another lacks."""

import os
import posixpath
from collections.abc import Collection, Iterable

from hearsay.core.findings import Problem
from hearsay.project.git import Git
from hearsay.project.trees import Tree, WorkingTree


def outputs_among(paths: Iterable[str], tree: Tree) -> set[str]:
    """The files and folders that git ignores, whether or not they are here."""
    inside = {path for path in paths if path and ".." not in path.split("/")}
    asked = [*inside, *(f"{path}/" for path in inside if not tree.exists(path))]
    return {path.rstrip("/") for path in tree.git.ignored(asked)} if asked else set()


def no_longer_ignored(paths: Iterable[str], git: Git) -> set[str]:
    """Those of the paths that git does not ignore. Empty where there is no git to ask, as in a downloaded archive."""
    asked = os.fsencode("".join(f"./{path}\0" for path in paths))
    answer = git.run("check-ignore", "-znv", "--stdin", stdin=asked, good=(0, 1)) if asked else None
    fields = os.fsdecode(answer or b"").split("\0")
    return {path[2:] for rule, path in zip(fields[2::4], fields[3::4], strict=True) if rule[:1] in ("", "!")}


def is_ignored_in_clones(path: str, tree: WorkingTree) -> bool:
    """Whether a shared `.gitignore` ignores it, rather than a rule that only this clone or this user has."""
    answer = tree.git.run("check-ignore", "-zv", "--stdin", stdin=os.fsencode(f"./{path}\0"), good=(0, 1))
    rules = os.fsdecode(answer or b"").partition("\0")[0]
    return rules.endswith(".gitignore") and rules in tree.by_name(".gitignore")


def likely_new_names(path: str, tree: WorkingTree, known: Collection[str]) -> list[str]:
    """What a missing file may have been renamed to: unknown git-ignored files with its suffix, in its folder."""
    folder, kind = posixpath.dirname(path), posixpath.splitext(path)[1]
    try:
        others = [posixpath.join(folder, name) for name in sorted(os.listdir(tree.locate(folder)))]
    except (OSError, ValueError, Problem):
        return []
    alike = [other for other in others if posixpath.splitext(other)[1] == kind and other not in known]
    return [
        other for other in alike if tree.exists(other) and os.path.isfile(tree.locate(other)) and tree.is_ignored(other)
    ]
