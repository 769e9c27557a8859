"""The rules of `.gitignore` files, for where there is no git to ask."""

import contextlib
import os
from collections.abc import Callable
from functools import cache, lru_cache


class IgnoreFiles:
    def __init__(self, root: str) -> None:
        self._root = root
        self._rules_in = cache(self._read)

    def ignores(self, path: str) -> bool:
        """A folder's path ends in `/`. The nearest file with a matching rule decides, if no folder above is ignored."""
        folder = path.rstrip("/")
        if "/" in folder and self.ignores(folder.rpartition("/")[0] + "/"):
            return True
        while folder:
            folder = folder.rpartition("/")[0]
            rules = self._rules_in(folder)
            if rules and (is_ignored := rules(path[len(folder) :].lstrip("/"))) is not None:
                return is_ignored
        return False

    def _read(self, folder: str) -> Callable[[str], bool | None] | None:
        if not os.path.isfile(file := os.path.join(self._root, folder, ".gitignore")):
            return None
        with open(file, encoding="utf-8-sig", errors="surrogateescape") as lines:
            return ignore_rules(lines.read())


@lru_cache(maxsize=1024)
def ignore_rules(patterns: str) -> Callable[[str], bool | None]:
    """A function that says whether these gitignore patterns match a path, or None where no pattern applies."""
    from pathspec import GitIgnoreSpec

    valid = []
    for line in patterns.splitlines():
        with contextlib.suppress(ValueError):  # git passes over a malformed pattern too
            GitIgnoreSpec.from_lines([line])
            valid.append(line)
    spec = GitIgnoreSpec.from_lines(valid)
    return lambda path: spec.check_file(path).include
