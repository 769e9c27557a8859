"""Questions for git. Each has an answer where git is missing or the folder is no repository."""

import os
from collections.abc import Iterable


def top_level(folder: str) -> str | None:
    """The nearest folder upwards that holds `.git`, which is a file in a worktree or submodule."""
    while not os.path.exists(os.path.join(folder, ".git")):
        if (parent := os.path.dirname(folder)) == folder:
            return None
        folder = parent
    return folder


class Git:
    def __init__(self, root: str) -> None:
        self.root = root
        self.is_repository = os.path.exists(os.path.join(root, ".git"))

    def run(self, *arguments: str, stdin: bytes = b"", good: tuple[int, ...] = (0,)) -> bytes | None:
        """What git prints, or None where it fails. Users' text goes after `--` or `--end-of-options`, or in stdin."""
        if not self.is_repository:
            return None
        import subprocess

        try:
            command = ["git", "--no-optional-locks", *arguments]
            done = subprocess.run(command, cwd=self.root, input=stdin, capture_output=True, check=False)
        except (OSError, ValueError):
            return None
        return done.stdout if done.returncode in good else None

    def paths(self, *arguments: str) -> list[str] | None:
        """The NUL-separated paths that a command prints."""
        output = self.run(*arguments)
        return None if output is None else os.fsdecode(output).split("\0")[:-1]

    def ignored(self, paths: Iterable[str]) -> set[str]:
        """Those of the paths that git ignores. A tracked file is never ignored."""
        asked = os.fsencode("".join(f"./{path}\0" for path in paths))
        output = self.run("check-ignore", "-z", "--stdin", stdin=asked, good=(0, 1)) if asked else b""
        return {path[2:] for path in os.fsdecode(output or b"").split("\0")[:-1]}

    def commit(self, revision: str) -> str | None:
        """The full hash of a revision."""
        output = self.run("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
        return output.decode().strip() if output else None

    def commits(self, prefixes: list[str]) -> dict[str, str]:
        """The full hashes of those abbreviated hashes that name exactly one commit."""
        asked = "".join(f"{prefix}^{{commit}}\n" for prefix in prefixes).encode()
        answers = (self.run("cat-file", "--batch-check", stdin=asked) or b"").decode().splitlines()
        pairs = zip(prefixes, (answer.split() for answer in answers), strict=False)
        return {prefix: words[0] for prefix, words in pairs if words[1] == "commit" and words[0].startswith(prefix)}

    def why_no_commit(self) -> str:
        """A help line for a revision that was not found."""
        shallow = self.run("rev-parse", "--is-shallow-repository")
        if shallow is None:
            return "this needs git, and a git repository"
        if shallow.strip() == b"true":
            return "this clone is shallow: run `git fetch --unshallow`, or set `fetch-depth: 0` in CI"
        return "name a commit that is in this repository's history"
