"""Change users' files safely: each is replaced whole or not at all, and never over someone else's edit."""

import codecs
import contextlib
import difflib
import io
import os
import shutil
import stat
from collections.abc import Iterable
from typing import NamedTuple

from hearsay.core.findings import Problem
from hearsay.markdown.page import MARKDOWN_SUFFIXES
from hearsay.project.trees import WorkingTree

_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


class Replacement(NamedTuple):
    """New text for some characters of a file. Offsets do not count a BOM."""

    start: int
    end: int
    text: str


class Draft(WorkingTree):
    """The working tree with edits that are not on disk yet, so that they can be checked or shown first."""

    def __init__(self, tree: WorkingTree) -> None:
        super().__init__(tree.git)
        self._first_read: dict[str, bytes] = {}
        self.edited: dict[str, bytes] = {}

    def read(self, path: str) -> bytes:
        if path in self.edited:
            return self.edited[path]
        if not path.lower().endswith((*MARKDOWN_SUFFIXES, ".yml", ".yaml")):
            return super().read(path)
        if self.edited and (real := self.real_path(path)) in self.edited:
            return self.edited[real]
        if path not in self._first_read:
            self._first_read[path] = super().read(path)
        return self._first_read[path]

    def replace(self, path: str, replacements: Iterable[Replacement]) -> None:
        """Every other byte stays. The replacements may not overlap."""
        data = self.read(path)
        text, parts, position = data.decode("utf-8-sig"), [], 0
        for start, end, new in sorted(replacements):
            assert position <= start <= end
            parts += [text[position:start], new]
            position = end
        bom = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        self.edited[path] = bom + "".join([*parts, text[position:]]).encode()

    def diff(self) -> str:
        """The edits as a unified diff that `git apply` takes."""
        lines: list[str] = []
        for path in sorted(self.edited):
            old, new = (io.StringIO(data.decode()).readlines() for data in (self._first_read[path], self.edited[path]))
            lines += difflib.unified_diff(old, new, f"a/{path}", f"b/{path}")
        return "".join(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines)

    def save(self) -> dict[str, Problem]:
        """Write the edits, and return why not for each file that was left alone."""
        refused = {}
        for path, data in sorted(self.edited.items()):
            try:
                write_file(self, path, data, expected=self._first_read[path])
            except Problem as problem:
                refused[path] = problem
        return refused


def write_file(tree: WorkingTree, path: str, data: bytes, expected: bytes | None = None) -> None:
    """Raises Problem where the file cannot be written, or no longer holds `expected`."""
    file = tree.locate(path)
    scratch = os.path.join(os.path.dirname(file), f".hearsay-{os.urandom(6).hex()}.tmp")
    try:
        # Replacing a file needs no right to write to it, and root has every right.
        if os.path.exists(file) and not (os.access(file, os.W_OK) and os.stat(file).st_mode & _WRITABLE):
            raise Problem("bad-page", f"`{path}` is read-only, and was left alone", "make it writable to change it")
        os.makedirs(os.path.dirname(file), exist_ok=True)
        with open(scratch, "xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if os.path.exists(file):
            shutil.copymode(file, scratch)
        if expected is not None and WorkingTree.read(tree, path) not in (expected, data):
            message = f"`{path}` changed while hearsay ran, and was left alone"
            raise Problem("bad-page", message, "run the command again")
        os.replace(scratch, file)
    except OSError as error:
        raise Problem("bad-page", f"`{path}` could not be written, and is as it was: {error.strerror}") from None
    finally:
        with contextlib.suppress(OSError):
            os.remove(scratch)
