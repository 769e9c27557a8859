"""Drawn charts, kept by their content, so that a rebuild need not even import matplotlib."""

import contextlib
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from hearsay.features.charts.model import Plot
from hearsay.features.fences.number_format import Marks
from hearsay.project.cache import keep

_MOST_FILES = 2_000


def svg_of(plot: Plot, marks: Marks, cache_folder: str) -> str:
    key = sha256(_drawing_version() + ascii((plot, marks)).encode()).digest()
    name = f"charts/{key.hex()[:32]}"
    path = Path(cache_folder, name)
    with contextlib.suppress(OSError):
        stored = path.read_bytes()
        if stored[:32] == sha256(key + stored[32:]).digest():  # else it is damaged, or still being written
            return stored[32:].decode()
    from hearsay.features.charts.drawing import draw

    svg = draw(plot, marks)
    with contextlib.suppress(OSError):
        keep(cache_folder, name, sha256(key + svg.encode()).digest() + svg.encode())
        _make_room(path.parent)
    return svg


def _make_room(folder: Path) -> None:
    files = list(folder.iterdir())
    if len(files) >= _MOST_FILES:
        for file in sorted(files, key=lambda file: file.stat().st_mtime)[: _MOST_FILES // 2]:
            file.unlink()


@cache
def _drawing_version() -> bytes:
    here = Path(__file__).parent
    code = [
        here / "drawing.py",
        here / "svg.py",
        here.parent / "fences/axes.py",
        here.parent / "fences/number_format.py",
    ]
    return sha256(b"".join([version("matplotlib").encode(), *(file.read_bytes() for file in code)])).digest()
