"""Git LFS keeps a short pointer in a file's place: in every commit, and on disk until the file is fetched."""

import os
import re

from hearsay.project.git import Git

POINTER_BYTES = 1024  # at most
_POINTER = re.compile(
    rb"version https://git-lfs\.github\.com/spec/v1\s+(?:ext-.*\s+)*oid sha256:([0-9a-f]{64})\s+size ([0-9]{1,20})\s*"
)


def pointer(data: bytes) -> tuple[str, int] | None:
    """The hash and size of the file that these bytes stand for, if they are a pointer."""
    match = _POINTER.fullmatch(data)
    return (match[1].decode(), int(match[2])) if match else None


def fetched(git: Git, digest: str) -> bytes | None:
    """A file's content from the clone's own store. Nothing is downloaded."""
    folder = os.fsdecode(git.run("rev-parse", "--git-common-dir") or b"").rstrip("\n")
    store = os.fsdecode(git.run("config", "lfs.storage") or b"lfs").rstrip("\n")
    try:
        with open(os.path.join(git.root, folder, store, "objects", digest[:2], digest[2:4], digest), "rb") as file:
            return file.read()
    except OSError:
        return None
