"""The project's files, as they are now or as they were at a commit. Paths are from the root, with `/`."""

import os
import posixpath
import stat
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, Protocol

from hearsay.core import limits
from hearsay.core.findings import Problem
from hearsay.project import lfs
from hearsay.project.git import Git, prefixes

_WHERE_PATHS_START = "a path starts at the folder of the file it is written in, or with `/` at the root"
FETCH_SUBMODULES = "run `git submodule update --init --recursive`; in GitHub's checkout, set `submodules: recursive`"


class ByName(Protocol):
    def get(self, name: str, default: list[str], /) -> list[str]:
        """The paths of the files with this name."""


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
    def by_name(self) -> ByName:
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
                data = file.read()
        except (FileNotFoundError, NotADirectoryError, ValueError):
            if folder := self.git.unfetched_submodule(path):
                message = f"`{path}` is not there: the submodule `{folder}` is not checked out"
                raise Problem("missing-source", f"{message}; run `git submodule update --init --recursive`") from None
            raise Problem("missing-source", f"`{path}` is not there", _WHERE_PATHS_START) from None
        except OSError as error:
            raise Problem("bad-source", f"`{path}` cannot be read: {error.strerror}") from None
        if lfs.pointer(data):
            message = f"`{path}` is a Git LFS pointer, and its content is not here: run `git lfs pull`"
            raise Problem("bad-source", message, "in GitHub's checkout, set `lfs: true`")
        return data

    def exists(self, path: str) -> bool:
        try:
            return os.path.exists(self.locate(path))
        except (Problem, ValueError):
            return False

    def files(self, folder: str = "") -> list[str]:
        return sorted(set(self._files(folder, ("",))))

    def files_ending(self, *suffixes: str) -> list[str]:
        """Like `files`, and quicker in a large repository. The suffixes are in lower case."""
        return sorted(set(self._files("", suffixes)))

    def _files(self, folder: str, suffixes: tuple[str, ...]) -> Iterator[str]:
        if inner := self.git.inner_folder(folder):
            if not self.git.ignored([inner]):
                paths = WorkingTree(self.git.inner(inner))._files(folder[len(inner) + 1 :], suffixes)
                yield from (f"{inner}/{path}" for path in paths)
        elif (listed := self.git.unignored(folder)) is None:
            paths = iter([folder]) if os.path.isfile(f"{self.root}/{folder}") else self._walk(folder)
            yield from (path for path in paths if path.lower().endswith(suffixes))
        else:
            for path in listed:
                if path.lower().endswith((*suffixes, "/")) or path in self.git.submodules:
                    file = f"{self.root}/{path}"
                    if os.path.isfile(file):
                        yield path
                    elif not os.path.islink(file) and os.path.exists(f"{file}/.git"):
                        yield from self._files(path.rstrip("/"), suffixes)

    def is_ignored(self, path: str) -> bool:
        real = os.path.relpath(self.locate(path), self.root).replace(os.sep, "/")
        if real not in self.by_name.get(posixpath.basename(real), []):
            return True
        links = [prefix for prefix in prefixes(path) if real != path and os.path.islink(f"{self.root}/{prefix}")]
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


class _Entry(NamedTuple):
    """A file or folder of a commit, with the repository that holds it. A submodule is the folder of its commit."""

    git: Git
    mode: str
    kind: str  # blob, tree or commit
    hash: str
    size: str = ""


class CommitTree(Tree):
    """No commit holds a git-ignored file, so such a file is read as it is today.

    Git is asked for each path as it is needed, since a commit may hold very many.
    """

    def __init__(self, today: WorkingTree, commit: str) -> None:
        self.today = today
        self.git = today.git
        self.commit = commit
        self._entries: dict[str, _Entry | None] = {"": _Entry(self.git, "", "tree", commit)}

    def read(self, path: str) -> bytes:
        real = self._without_links(path)
        if entry := self._entry(real):
            return self._content(real, entry)
        if self.git.ignored([real]):
            return self.today.read(real)
        raise Problem("missing-source", f"`{path}` is not there at commit {self.commit[:7]}")

    def exists(self, path: str) -> bool:
        try:
            real = self._without_links(path)
            return bool(self._entry(real) or (self.today.exists(real) and self.git.ignored([real])))
        except Problem:
            return False

    def files(self, folder: str = "") -> list[str]:
        try:
            entry = self._entry(unicodedata.normalize("NFC", folder))
        except Problem:
            return []
        return sorted(self._files(folder, entry)) if entry else []

    def is_ignored(self, path: str) -> bool:
        return self._entry(self._without_links(path)) is None

    @cached_property
    def by_name(self) -> ByName:
        return _NamesAtCommit(self)

    def _files(self, path: str, entry: _Entry) -> Iterator[str]:
        if entry.kind == "blob":
            yield path
            return
        for name, child in self._listed(path, entry, "-r", entry.hash):
            yield from self._files(posixpath.join(path, name), child)

    def _entry(self, path: str) -> _Entry | None:
        if path not in self._entries:
            folder, _, name = path.rpartition("/")
            parent, found = self._entry(folder), None
            if parent and parent.kind != "blob" and name:
                forms = {name, unicodedata.normalize("NFD", name)}
                found = next(
                    (entry for _, entry in self._listed(folder, parent, "-l", parent.hash, "--", *forms)), None
                )
                if found is None and parent.kind == "commit" and not parent.git.commit(parent.hash):
                    message = f"the submodule `{folder}` is not here as it was at commit {self.commit[:7]}"
                    raise Problem("bad-source", message, f"{FETCH_SUBMODULES} and `fetch-depth: 0`")
            self._entries[path] = found
        return self._entries[path]

    def _listed(self, folder: str, parent: _Entry, *arguments: str) -> Iterator[tuple[str, _Entry]]:
        for line in parent.git.paths("--literal-pathspecs", "ls-tree", "-z", *arguments) or []:
            fields, _, name = line.partition("\t")
            entry = _Entry(parent.git, *fields.split())
            if entry.kind == "commit":
                entry = entry._replace(git=self.git.inner(posixpath.join(folder, name)))
            yield unicodedata.normalize("NFC", name), entry

    def _content(self, path: str, entry: _Entry) -> bytes:
        if entry.kind != "blob":
            raise Problem("bad-source", f"`{path or '/'}` is not a file")
        if entry.size.isdigit():  # git has no size for a damaged object
            _refuse_large(path, int(entry.size))
        if (data := entry.git.run("cat-file", "blob", entry.hash)) is None:
            raise Problem("bad-source", f"git cannot read `{path}` at commit {self.commit[:7]}")
        if pointer := lfs.pointer(data):
            digest, size = pointer
            _refuse_large(path, size)
            if (data := lfs.fetched(entry.git, digest)) is None:
                message = f"`{path}` is a Git LFS pointer at commit {self.commit[:7]}, and its content is not here"
                help = "`git lfs pull` fetches only today's files"
                raise Problem("bad-source", f"{message}: run `git lfs fetch --all`", help)
        return data

    def _without_links(self, path: str) -> str:
        real = path
        for _ in range(limits.NAME_NESTING):
            real = unicodedata.normalize("NFC", real)
            _refuse_outside(path, real)
            for link in prefixes(real):
                if (entry := self._entry(link)) and entry.mode == "120000":
                    break
            else:
                return real
            destination = posixpath.join(posixpath.dirname(link), os.fsdecode(self._content(link, entry)))
            real = ".." if destination.startswith("/") else posixpath.normpath(destination + real[len(link) :])
            real = "" if real == "." else real
        raise Problem("bad-source", f"`{path}` is a loop of symlinks")


class _NamesAtCommit:
    """A commit's files are among today's and those that have gone since, and git finds these without listing all."""

    def __init__(self, tree: CommitTree) -> None:
        self._tree = tree
        gone = ("-z", "--name-only", "--no-renames", "--diff-filter=D")
        self._gone = tree.git.paths("diff-tree", "-r", *gone, tree.commit, "HEAD") or []

    def get(self, name: str, default: list[str], /) -> list[str]:
        paths = {*self._tree.today.by_name.get(name, []), *(p for p in self._gone if posixpath.basename(p) == name)}
        return sorted(path for path in paths if self._tree.files(path) == [path]) or default


def _refuse_outside(path: str, real: str) -> None:
    steps = real.lower().replace("\\", "/").split("/")
    if ".." in steps:
        raise Problem("outside-root", f"`{path}` leads out of the project's root", "move the file into the project")
    if ".git" in steps:
        raise Problem("outside-root", f"`{path}` leads into `.git`")


def _refuse_large(path: str, size: int) -> None:
    if size > limits.SOURCE_BYTES:
        raise Problem("bad-source", f"`{path}` is over {limits.SOURCE_BYTES:,} bytes")
