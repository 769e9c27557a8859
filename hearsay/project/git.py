"""Questions for git. Each has an answer where git is missing or the folder is no repository."""

import os
import re
from collections.abc import Callable, Iterable
from functools import cached_property

from hearsay.project.ignore_files import IgnoreFiles
from hearsay.project.reads import GIT_STATE, note

# A hook's environment names the outer repository, and would mislead git in a submodule.
_OUTER_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY")
_MOST_ARGUMENTS = 100


def top_level(folder: str) -> str | None:
    """The nearest folder upwards that holds `.git`, which is a file in a worktree or submodule."""
    while not os.path.exists(os.path.join(folder, ".git")):
        if (parent := os.path.dirname(folder)) == folder:
            return None
        folder = parent
    return folder


def prefixes(path: str) -> list[str]:
    """The folders on the way to a path, and the path itself."""
    steps = path.split("/")
    return ["/".join(steps[:count]) for count in range(1, len(steps) + 1)]


class Git:
    """Where git cannot say what it ignores, the `.gitignore` files are read instead. That misses some of git's rules,
    so code that publishes sets `on_failure` to a function that takes the reason and raises.
    """

    def __init__(self, root: str, outer: "Git | None" = None) -> None:
        self.root = root
        self.is_repository = os.path.exists(os.path.join(root, ".git"))
        self.on_failure: Callable[[str], None] | None = outer.on_failure if outer else None
        self._is_inner = outer is not None
        self._complaint = ""

    def run(self, *arguments: str, stdin: bytes = b"", good: tuple[int, ...] = (0,)) -> bytes | None:
        """What git prints, or None where it fails. Users' text goes after `--` or `--end-of-options`, or in stdin."""
        if not self.is_repository:
            return None
        import subprocess

        env = {key: value for key, value in os.environ.items() if not (self._is_inner and key in _OUTER_VARIABLES)}
        try:
            command = ["git", "--no-optional-locks", *arguments]
            done = subprocess.run(command, cwd=self.root, env=env, input=stdin, capture_output=True, check=False)
        except (OSError, ValueError) as error:
            self._complaint = "git is not on PATH" if isinstance(error, FileNotFoundError) else str(error)
            return None
        self._complaint = " ".join(os.fsdecode(done.stderr).split()) or f"git exited with {done.returncode}"
        return done.stdout if done.returncode in good else None

    def paths(self, *arguments: str) -> list[str] | None:
        """The NUL-separated paths that a command prints."""
        output = self.run(*arguments)
        return None if output is None else os.fsdecode(output).split("\0")[:-1]

    def inner(self, folder: str) -> "Git":
        """The submodule, or other repository, that lies at this path."""
        return Git(os.path.join(self.root, folder), self)

    def inner_folder(self, path: str) -> str | None:
        """The first repository on the way to a path, or at it."""
        return next((each for each in prefixes(path) if each and os.path.exists(f"{self.root}/{each}/.git")), None)

    @cached_property
    def submodules(self) -> list[str]:
        if not os.path.isfile(os.path.join(self.root, ".gitmodules")):
            return []
        entries = self.paths("config", "-zf", ".gitmodules", "--get-regexp", r"^submodule\..*\.path$") or []
        return [entry.partition("\n")[2] for entry in entries]

    def unfetched_submodule(self, path: str) -> str | None:
        """The submodule that holds this path, if it is not checked out."""
        if folder := self.inner_folder(path):
            below = self.inner(folder).unfetched_submodule(path[len(folder) + 1 :])
            return below and f"{folder}/{below}"
        return next((folder for folder in prefixes(path) if folder in self.submodules), None)

    def unignored(self, folder: str) -> list[str] | None:
        """What git lists at or under a path, a submodule as one entry. None where there is no git to ask."""
        paths = self.paths("--literal-pathspecs", "ls-files", "-zco", "--exclude-standard", "--", folder or ".")
        if paths is None:
            self._report_failure()
        return paths

    def ignored(self, paths: Iterable[str]) -> set[str]:
        """Those of the paths that git ignores, in submodules too. A tracked file is never ignored.

        A path that goes through a symlink is ignored if the link or its target is.
        """
        # Git refuses a whole question for one path beyond a symlink, so it is asked about the link and the target.
        ends: dict[str, list[str]] = {}
        for path in paths:
            if "\0" in path or re.match(r"\.\.(?:/|\Z)|/", path):
                continue
            link = next((each for each in prefixes(path) if os.path.islink(f"{self.root}/{each}".rstrip("/"))), "")
            ends[path] = [link or path]
            if link and (real := os.path.realpath(f"{self.root}/{path}")).startswith(os.path.join(self.root, "")):
                ends[path].append(os.path.relpath(real, self.root).replace(os.sep, "/") + "/" * path.endswith("/"))
        ignored = self._ignored_in_any_repository({end for both in ends.values() for end in both})
        return {path for path, both in ends.items() if not ignored.isdisjoint(both)}

    def _ignored_in_any_repository(self, paths: set[str]) -> set[str]:
        by_folder: dict[str | None, set[str]] = {None: set()}
        for path in paths:
            by_folder.setdefault(self.inner_folder(path.rstrip("/").rpartition("/")[0]), set()).add(path)
        ignored = self._ignored_here(by_folder.pop(None) | set(filter(None, by_folder)))
        for folder, inside in by_folder.items():
            if folder and folder not in ignored:
                own = self.inner(folder)._ignored_in_any_repository({path[len(folder) + 1 :] for path in inside})
                inside = {f"{folder}/{path}" for path in own}
            ignored |= inside
        return ignored

    def _ignored_here(self, paths: set[str]) -> set[str]:
        # With its index, git would take names for globs, and refuse paths in a submodule that is not checked out.
        asked = os.fsencode("".join(f"./{path}\0" for path in paths if path))
        output = self.run("check-ignore", "--no-index", "-z", "--stdin", stdin=asked, good=(0, 1)) if asked else b""
        matched = {path[2:] for path in os.fsdecode(output or b"").split("\0")[:-1]}
        few = matched if len(matched) <= _MOST_ARGUMENTS else ()
        tracked = self.paths("--literal-pathspecs", "ls-files", "-z", "--", *few) if matched else []
        if output is None or tracked is None:
            self._report_failure()
            return set(filter(IgnoreFiles(self.root).ignores, paths))
        kept = {prefix for path in tracked for prefix in prefixes(path)}
        return {path for path in matched if path.rstrip("/") not in kept}

    def _report_failure(self) -> None:
        if self.is_repository and self.on_failure:
            self.on_failure(f"git cannot say what it ignores in {self.root}: {self._complaint}")

    def commit(self, revision: str) -> str | None:
        """The full hash of a revision."""
        note(GIT_STATE)
        output = self.run("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
        return output.decode().strip() if output else None

    def commits(self, prefixes: list[str]) -> dict[str, str]:
        """The full hashes of those abbreviated hashes that name exactly one commit."""
        note(GIT_STATE)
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
