"""The files that go under `assets/hearsay/`."""

import json
import re
from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path

FOLDER = "assets/hearsay"
STYLESHEET = f"{FOLDER}/hearsay.css"
SCRIPTS = (f"{FOLDER}/loader.js", f"{FOLDER}/cards.js")
INLINED = f"{FOLDER}/inlined.js"
_PACKAGE = Path(__file__).parents[1]


def folders(name: str) -> list[Path]:
    """The site's `static` or `templates` folder, and each feature's. Their files share one set of names."""
    return [_PACKAGE / "site" / name, *sorted(_PACKAGE.glob(f"features/*/{name}"))]


def _static(pattern: str) -> dict[str, Path]:
    return dict(sorted((file.name, file) for folder in folders("static") for file in folder.glob(pattern)))


def stylesheet() -> bytes:
    return b"\n".join(file.read_bytes() for file in _static("*.css").values())


def own_scripts() -> dict[str, Path]:
    return {f"{FOLDER}/{name}": file for name, file in _static("*.js").items()}


def inlined_modules() -> str:
    """A script with each module as a `data:` URL, for a site opened from disk, where browsers import no file."""
    scripts = _static("*.js")

    def inlined(file: Path) -> str:
        code = re.sub(r'(?<= from ")\./([\w.]+)', lambda name: inlined(scripts[name[1]]), file.read_text("utf-8"))
        return f"data:text/javascript;base64,{b64encode(code.encode()).decode()}"

    started = [file for file in scripts.values() if b"export function start(" in file.read_bytes()]
    return f"window.hearsayModules = {json.dumps({file.stem: inlined(file) for file in started})};\n"


def dependency_files(needs: Iterable[tuple[str, Path]]) -> dict[str, Path]:
    """The script that draws diagrams and the maths font are large, so only a site that uses them gets them."""
    return {f"{FOLDER}/{name}": file for name, file in sorted(needs)}
