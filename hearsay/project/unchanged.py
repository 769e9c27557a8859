"""Which paths git shows to be as they were at a commit."""

import os
import unicodedata
from collections.abc import Collection

from hearsay.project.git import prefixes
from hearsay.project.trees import WorkingTree
from hearsay.project.wildcards import patterns_hit


def unchanged_paths(tree: WorkingTree, commit: str, paths: Collection[str], *, has_lock: bool) -> set[str]:
    """Those of the noted paths and patterns that surely give what they gave then.

    Git does not vouch for an ignored file, for what lies behind a symlink, or for what a lock stands in for.
    """
    differing = tree.git.paths("diff", "--name-only", "--no-renames", "--ignore-submodules=none", "-z", commit, "--")
    listed = tree.git.paths("ls-files", "-zv")
    if differing is None or listed is None:
        return set()
    tracked = {entry[2:] for entry in listed if entry[0] == "H"}  # any other letter: git does not look at the file
    changed = {unicodedata.normalize("NFC", path) for path in differing}
    hit = patterns_hit(paths, {prefix for path in changed for prefix in prefixes(path)})

    def is_unchanged(path: str) -> bool:
        steps = prefixes(unicodedata.normalize("NFC", path))
        if path in hit or not changed.isdisjoint(steps) or tree.real_path(path) != path:
            return False
        if path in tracked or os.path.isdir(f"{tree.root}/{path}"):
            return True
        return path.startswith("**/") or not (has_lock or tree.exists(path))

    return set(filter(is_unchanged, paths))
