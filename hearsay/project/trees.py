"""The project's files, as they are now or as they were at a commit. Paths are from the root, with `/`."""

import os
import posixpath
import stat
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property

from hearsay import limits
from hearsay.findings import Problem
from hearsay.project.git import Git

_WHERE_PATHS_START = "a path starts at the folder of the file it is written in, or with `/` at the root"


class Tree(ABC):
    commit = ""

    @abstractmethod
    def read(self, path: str) -> bytes:
        """Raises the problem `outside-root`, `missing-source` or `bad-source`."""

    @abstractmethod
    def exists(self, path: str) -> bool:
        """Whether a file or folder is there, inside the root."""

    @abstractmethod
    def files(self, folder: str = "") -> list[str]:
        """The files at or under a path that git does not ignore, sorted."""

    @abstractmethod
    def is_ignored(self, path: str) -> bool:
        """Whether a file that is there would be missing from a fresh clone."""

    @cached_property
    def by_name(self) -> dict[str, list[str]]:
        paths: dict[str, list[str]] = {}
        for path in self.files():
            paths.setdefault(posixpath.basename(path), []).append(path)
        return paths


class WorkingTree(Tree):
    def __init__(self, git: Git) -> None:
        self.git = git
        self.root = git.root
        self._real_folders: dict[str, str] = {}

    def forget(self) -> None:
        """Files may have come, gone or been linked anew."""
        self._real_folders.clear()
        vars(self).pop("by_name", None)

    def locate(self, path: str) -> str:
        """The file's real path on disk. A name is found in either Unicode form, as macOS and Linux differ in that."""
        _refuse_outside(path, path)
        if not path.isascii() and not os.path.lexists(f"{self.root}/{path}"):
            forms = [unicodedata.normalize(form, path) for form in ("NFC", "NFD")]
            path = next((form for form in forms if os.path.lexists(f"{self.root}/{form}")), path)
        folder, _, name = path.rpartition("/")
        if folder not in self._real_folders:
            self._real_folders[folder] = os.path.realpath(os.path.join(self.root, folder))
        real = os.path.join(self._real_folders[folder], name)
        if os.path.islink(real):
            real = os.path.realpath(real)
        if real != f"{self.root}/{path}":
            is_inside = (real + os.sep).startswith(os.path.join(self.root, ""))
            _refuse_outside(path, real[len(self.root) :].replace(os.sep, "/") if is_inside else "..")
        return real

    def read(self, path: str) -> bytes:
        try:
            real = self.locate(path)
            status = os.stat(real)
            if not stat.S_ISREG(status.st_mode):
                raise Problem("bad-source", f"`{path or '/'}` is not a file")
            _refuse_large(path, status.st_size)
            with open(real, "rb", buffering=0) as file:
                return file.read()
        except (FileNotFoundError, NotADirectoryError, ValueError):
            raise Problem("missing-source", f"`{path}` is not there", _WHERE_PATHS_START) from None
        except OSError as error:
            raise Problem("bad-source", f"`{path}` cannot be read: {error.strerror}") from None

    def exists(self, path: str) -> bool:
        try:
            return os.path.exists(self.locate(path))
        except (Problem, ValueError):
            return False

    def files(self, folder: str = "") -> list[str]:
        listed = self.git.paths("--literal-pathspecs", "ls-files", "-zco", "--exclude-standard", "--", folder or ".")
        found: set[str] = set()
        for path in [folder] if listed is None else listed:
            if os.path.isfile(f"{self.root}/{path}"):
                found.add(path)
            elif listed is None or not os.path.islink(f"{self.root}/{path}"):
                found.update(self._walk(path.rstrip("/")))  # a submodule, or there is no git to ask
        return sorted(found)

    def is_ignored(self, path: str) -> bool:
        real = os.path.relpath(self.locate(path), self.root).replace(os.sep, "/")
        if real not in self.by_name.get(posixpath.basename(real), []):
            return True
        links = [prefix for prefix in _prefixes(path) if real != path and os.path.islink(f"{self.root}/{prefix}")]
        return bool(self.git.ignored(links[:1]))

    def _walk(self, top: str) -> Iterator[str]:
        """Files by the rules in `.gitignore` files, without hidden folders and installed packages."""
        from hearsay.project.ignore_files import IgnoreFiles

        rules = IgnoreFiles(self.root)
        for folder, subfolders, names in os.walk(os.path.join(self.root, top)):
            prefix = os.path.relpath(folder, self.root).replace(os.sep, "/") + "/"
            prefix = "" if prefix == "./" else prefix
            if "pyvenv.cfg" in names:
                subfolders.clear()
                continue
            subfolders[:] = [name for name in subfolders if name[0] != "." and name != "node_modules"]
            subfolders[:] = [name for name in subfolders if not rules.ignores(f"{prefix}{name}/")]
            yield from (prefix + name for name in names if name != ".git" and not rules.ignores(prefix + name))


class CommitTree(Tree):
    """No commit holds a git-ignored file, so such a file is read as it is today."""

    def __init__(self, today: WorkingTree, commit: str) -> None:
        self.today = today
        self.git = git = today.git
        self.commit = commit
        self._entries: dict[str, list[str]] = {}  # mode, type, hash, size
        for line in git.paths("ls-tree", "-rtlz", "--end-of-options", commit) or []:
            entry, _, path = line.partition("\t")
            self._entries[unicodedata.normalize("NFC", path)] = entry.split()

    def read(self, path: str) -> bytes:
        real = self._without_links(path)
        if real not in self._entries:
            if self.git.ignored([real]):
                return self.today.read(real)
            raise Problem("missing-source", f"`{path}` is not there at commit {self.commit[:7]}")
        return self._content(real)

    def exists(self, path: str) -> bool:
        try:
            real = self._without_links(path)
            return not real or real in self._entries or (self.today.exists(real) and bool(self.git.ignored([real])))
        except Problem:
            return False

    def files(self, folder: str = "") -> list[str]:
        blobs = (path for path, entry in self._entries.items() if entry[1] == "blob")
        return sorted(path for path in blobs if not folder or f"{path}/".startswith(f"{folder}/"))

    def is_ignored(self, path: str) -> bool:
        return self._without_links(path) not in self._entries

    def _content(self, path: str) -> bytes:
        _, kind, blob, size = self._entries[path]
        if kind != "blob":
            raise Problem("bad-source", f"`{path}` is not a file")
        _refuse_large(path, int(size))
        if (data := self.git.run("cat-file", "blob", blob)) is None:
            raise Problem("bad-source", f"git cannot read `{path}` at commit {self.commit[:7]}")
        return data

    def _without_links(self, path: str) -> str:
        real = unicodedata.normalize("NFC", path)
        for _ in range(limits.NAME_NESTING):
            _refuse_outside(path, real)
            link = next((prefix for prefix in _prefixes(real) if self._entries.get(prefix, [""])[0] == "120000"), None)
            if link is None:
                return real
            destination = posixpath.join(posixpath.dirname(link), os.fsdecode(self._content(link)))
            real = ".." if destination.startswith("/") else posixpath.normpath(destination + real[len(link) :])
        raise Problem("bad-source", f"`{path}` is a loop of symlinks")


def _prefixes(path: str) -> list[str]:
    steps = path.split("/")
    return ["/".join(steps[:count]) for count in range(1, len(steps) + 1)]


def _refuse_outside(path: str, real: str) -> None:
    steps = real.lower().replace("\\", "/").split("/")
    if ".." in steps:
        raise Problem("outside-root", f"`{path}` leads out of the project's root", "move the file into the project")
    if ".git" in steps:
        raise Problem("outside-root", f"`{path}` leads into `.git`")


def _refuse_large(path: str, size: int) -> None:
    if size > limits.SOURCE_BYTES:
        raise Problem("bad-source", f"`{path}` is over {limits.SOURCE_BYTES:,} bytes")
