"""Results kept between runs. The cache's folder may be absent, damaged or read-only: that only costs time."""

import contextlib
import os
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path

_MOST_FILES = 5_000  # of one kind


def cached(cache_folder: str, kind: str, key: str, compute: Callable[[], str]) -> str:
    """What `compute` returns, from a file of its own where there is one. `key` holds all that the result rests on."""
    digest = sha256(key.encode()).digest()
    file = Path(cache_folder, kind, digest.hex()[:32])
    with contextlib.suppress(OSError):
        stored = file.read_bytes()
        if stored[:32] == sha256(digest + stored[32:]).digest():  # else it is damaged, or still being written
            return stored[32:].decode()
    text = compute()
    with contextlib.suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        Path(cache_folder, ".gitignore").write_text("*\n")
        file.write_bytes(sha256(digest + text.encode()).digest() + text.encode())
        if len(os.listdir(file.parent)) >= _MOST_FILES:
            for old in sorted(file.parent.iterdir(), key=os.path.getmtime)[: _MOST_FILES // 2]:
                old.unlink()
    return text


@cache
def version_of(*code: Path) -> str:
    """A part of a key that changes with any of these files."""
    return sha256(b"".join(file.read_bytes() for file in code)).hexdigest()
