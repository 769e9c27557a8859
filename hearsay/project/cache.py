"""The folder where results are kept between runs. It may be absent, damaged or read-only."""

from pathlib import Path


def keep(cache_folder: str, name: str, data: bytes) -> None:
    """Write a file into the cache, which git ignores with no entry in the project's own rules. Raises OSError."""
    file = Path(cache_folder, name)
    file.parent.mkdir(parents=True, exist_ok=True)
    Path(cache_folder, ".gitignore").write_text("*\n")
    file.write_bytes(data)
