"""The project's files as they were at a commit."""

import os
import posixpath
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property
from io import BytesIO
from typing import NamedTuple

from hearsay.core import limits
from hearsay.core.findings import Problem
from hearsay.project import lfs
from hearsay.project.git import Git, prefixes
from hearsay.project.reads import note
from hearsay.project.trees import FETCH_SUBMODULES, Tree, WorkingTree, refuse_large, refuse_outside

_PATHS_PER_CALL = 200  # within the length of a command line on Windows
_PRELOADED_BYTES = 50_000_000


class _GitObject(NamedTuple):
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
        self._entries: dict[str, _GitObject | None] = {"": _GitObject(self.git, "", "tree", commit)}
        self._blobs: dict[str, bytes] = {}

    def preload(self, paths: Iterable[str]) -> None:
        """Ask git for many paths at once, where each would otherwise take a few calls of its own."""
        wanted = sorted(path for path in paths if path and "\0" not in path and not path.startswith(("..", "/")))
        root = _GitObject(self.git, "", "tree", self.commit)
        for at in range(0, len(wanted), _PATHS_PER_CALL):
            self._entries.update(self._listed("", root, "-lt", self.commit, "--", *wanted[at : at + _PATHS_PER_CALL]))
        sizes = {
            entry.hash: int(entry.size) for entry in map(self._entries.get, wanted) if entry and entry.size.isdigit()
        }
        hashes, room = [], _PRELOADED_BYTES
        for each in sorted(sizes, key=sizes.__getitem__):
            if (room := room - sizes[each]) >= 0:
                hashes.append(each)
        answers = BytesIO(self.git.run("cat-file", "--batch", stdin="\n".join(hashes).encode()) or b"")
        for header in answers:
            name, kind, *size = header.decode().split()
            if kind == "blob":
                self._blobs[name] = answers.read(int(size[0]) + 1)[:-1]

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

    def listing(self, folder: str) -> list[tuple[str, bool]]:
        real = self._without_links(folder)
        names = {}
        if (entry := self._entry(real)) and entry.kind != "blob":
            for name, child in self._listed(real, entry, "-l", entry.hash):
                self._entries[posixpath.join(real, name)] = child
                names[name] = child.kind != "blob"
        # Of what has come since, only the git-ignored files count, which `file_behind` decides.
        return list((dict(self.today.listing(real)) | names).items())

    def file_behind(self, path: str) -> str | None:
        real = self._without_links(path)
        if entry := self._entry(real):
            return real if entry.kind == "blob" else None
        behind = self.today.file_behind(real)
        return behind if behind and self.today.is_ignored(real) else None

    def is_ignored(self, path: str) -> bool:
        return self._entry(self._without_links(path)) is None

    def by_name(self, name: str) -> list[str]:
        """To avoid listing the whole commit, only today's files and those deleted since are tried."""
        paths = {*self.today.by_name(name), *(path for path in self._deleted if posixpath.basename(path) == name)}
        return sorted(path for path in paths if self.files(path) == [path])

    @cached_property
    def _deleted(self) -> list[str]:
        options = ("-r", "-z", "--name-only", "--no-renames", "--diff-filter=D")
        return self.git.paths("diff-tree", *options, self.commit, "HEAD") or []

    def _files(self, path: str, entry: _GitObject) -> Iterator[str]:
        if entry.kind == "blob":
            yield path
            return
        for name, child in self._listed(path, entry, "-r", entry.hash):
            yield from self._files(posixpath.join(path, name), child)

    def _entry(self, path: str) -> _GitObject | None:
        if path not in self._entries:
            folder, _, name = path.rpartition("/")
            parent, found = self._entry(folder), None
            if parent and parent.kind != "blob" and name:
                forms = {name, unicodedata.normalize("NFD", name)}
                listed = self._listed(folder, parent, "-l", parent.hash, "--", *forms)
                found = next((entry for _, entry in listed), None)
                if found is None and parent.kind == "commit" and not parent.git.commit(parent.hash):
                    message = f"the submodule `{folder}` is not here as it was at commit {self.commit[:7]}"
                    raise Problem("bad-source", message, f"{FETCH_SUBMODULES} and `fetch-depth: 0`")
            self._entries[path] = found
        return self._entries[path]

    def _listed(self, folder: str, parent: _GitObject, *arguments: str) -> Iterator[tuple[str, _GitObject]]:
        for line in parent.git.paths("--literal-pathspecs", "ls-tree", "-z", *arguments) or []:
            fields, _, name = line.partition("\t")
            entry = _GitObject(parent.git, *fields.split())
            if entry.kind == "commit":
                entry = entry._replace(git=self.git.inner(posixpath.join(folder, name)))
            yield unicodedata.normalize("NFC", name), entry

    def _content(self, path: str, entry: _GitObject) -> bytes:
        if entry.kind != "blob":
            raise Problem("bad-source", f"`{path or '/'}` is not a file")
        if entry.size.isdigit():  # git has no size for a damaged object
            refuse_large(path, int(entry.size))
        if (data := self._blobs.get(entry.hash) or entry.git.run("cat-file", "blob", entry.hash)) is None:
            raise Problem("bad-source", f"git cannot read `{path}` at commit {self.commit[:7]}")
        if pointer := lfs.pointer(data):
            digest, size = pointer
            refuse_large(path, size)
            if (data := lfs.fetched(entry.git, digest)) is None:
                message = f"`{path}` is a Git LFS pointer at commit {self.commit[:7]}, and its content is not here"
                help = "`git lfs pull` fetches only today's files"
                raise Problem("bad-source", f"{message}: run `git lfs fetch --all`", help)
        return data

    def _without_links(self, path: str) -> str:
        note(path)  # a git-ignored file is read as it is today
        real = path
        for _ in range(limits.NAME_NESTING):
            real = unicodedata.normalize("NFC", real)
            refuse_outside(path, real)
            for link in prefixes(real):
                if (entry := self._entry(link)) and entry.mode == "120000":
                    break
            else:
                return real
            destination = posixpath.join(posixpath.dirname(link), os.fsdecode(self._content(link, entry)))
            real = ".." if destination.startswith("/") else posixpath.normpath(destination + real[len(link) :])
            real = "" if real == "." else real
        raise Problem("bad-source", f"`{path}` is a loop of symlinks")
