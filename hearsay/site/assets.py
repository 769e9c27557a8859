"""The files that go under `assets/hearsay/`."""

import json
import re
from base64 import b64encode
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

FOLDER = "assets/hearsay"
STYLESHEET = f"{FOLDER}/hearsay.css"
SCRIPTS = (f"{FOLDER}/loader.js", f"{FOLDER}/cards.js")
INLINED = f"{FOLDER}/inlined.js"
_OWN = Path(__file__).parent / "static"


def stylesheet() -> bytes:
    return b"\n".join(file.read_bytes() for file in sorted(_OWN.glob("*.css")))


def own_scripts() -> dict[str, Path]:
    return {f"{FOLDER}/{file.relative_to(_OWN).as_posix()}": file for file in sorted(_OWN.rglob("*.js"))}


def inlined_modules() -> str:
    """A script with each module as a `data:` URL, for a site opened from disk, where browsers import no file."""

    def inlined(file: Path) -> str:
        code = re.sub(r'(?<= from ")\./([\w.]+)', lambda name: inlined(_OWN / name[1]), file.read_text("utf-8"))
        return f"data:text/javascript;base64,{b64encode(code.encode()).decode()}"

    started = [file for file in sorted(_OWN.glob("*.js")) if b"export function start(" in file.read_bytes()]
    return f"window.hearsayModules = {json.dumps({file.stem: inlined(file) for file in started})};\n"


def dependency_files(needs: Iterable[str]) -> dict[str, Path]:
    """The script that draws diagrams and the maths font are large, so only a site that uses them gets them."""
    modules = (import_module(f"hearsay.features.{need}.html") for need in sorted(needs))
    return {f"{FOLDER}/{name}": file for module in modules for name, file in module.site_files().items()}
