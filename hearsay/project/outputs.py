"""Git-ignored outputs, which one machine has and another lacks."""

import os
import posixpath
from collections.abc import Collection, Iterable

from hearsay.core.findings import Problem
from hearsay.project.git import Git, prefixes
from hearsay.project.trees import Tree, WorkingTree


def outputs_among(paths: Iterable[str], tree: Tree) -> set[str]:
    """The files and folders that git ignores, whether or not they are here."""
    inside = {path for path in paths if path and ".." not in path.split("/")}
    asked = [*inside, *(f"{path}/" for path in inside if not tree.exists(path))]
    return {path.rstrip("/") for path in tree.git.ignored(asked)} if asked else set()


def no_longer_ignored(paths: Collection[str], git: Git) -> set[str]:
    """Those of the paths that git does not ignore. Empty where there is no git to ask, as in a downloaded archive."""
    return {path for path, (_, rule) in _ignore_rules(paths, git).items() if rule[:1] in ("", "!")}


def ignored_in_clones(paths: Collection[str], tree: WorkingTree) -> set[str]:
    """Those that a shared `.gitignore` ignores, rather than a rule that only this clone or this user has."""
    shared = tree.by_name(".gitignore")
    return {path for path, (file, _) in _ignore_rules(paths, tree.git).items() if file in shared}


def _ignore_rules(paths: Collection[str], git: Git) -> dict[str, tuple[str, str]]:
    """For each path, the file and the rule that decide about it. Both are empty where none does."""
    # Git refuses a whole question for one path that lies beyond a symlink or in a submodule.
    folders = {folder for folder in set(map(posixpath.dirname, paths)) if _is_plain_folder(folder, git)}
    asked = os.fsencode("".join(f"./{path}\0" for path in paths if posixpath.dirname(path) in folders))
    answer = git.run("check-ignore", "-znv", "--stdin", stdin=asked, good=(0, 1)) if asked else None
    fields = os.fsdecode(answer or b"").split("\0")
    return {path[2:]: (file, rule) for file, rule, path in zip(fields[::4], fields[2::4], fields[3::4], strict=False)}


def _is_plain_folder(folder: str, git: Git) -> bool:
    return not any(each in git.submodules or os.path.islink(f"{git.root}/{each}") for each in prefixes(folder) if each)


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
