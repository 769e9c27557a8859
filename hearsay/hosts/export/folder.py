"""The folder that an export fills. It is replaced whole, and only if an export made it."""

import os
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from hearsay.core.findings import UsageError
from hearsay.project.project import Project
from hearsay.project.settings import covers

_MARK = ".hearsay-export"
_OWN_FILES = {
    _MARK: b"`hearsay export` wrote this folder, and will replace all that is in it.\n",
    ".gitignore": b"*\n",
}


def usable_folder(written: str, project: Project) -> Path:
    folder = Path(os.path.realpath(written))
    if project.docs_dir and covers([project.docs_dir], project.path_from_root(str(folder))):
        raise UsageError(f"`{written}` is in docs_dir, which is published\n  help: name a folder outside it")
    try:
        is_free = not os.path.lexists(folder) or (folder / _MARK).is_file() or not os.listdir(folder)
    except OSError as error:
        raise UsageError(f"`{written}` cannot be used: {error.strerror}") from None
    if not is_free or Path(project.root).is_relative_to(folder):
        raise UsageError(f"`{written}` holds files that no export wrote\n  help: name a new or empty folder")
    return folder


def replace_folder(folder: Path, files: Mapping[str, bytes | Path]) -> None:
    """Each file is given by its content, or by a file to copy. On failure the folder stays as it was."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".hearsay-", dir=folder.parent) as scratch:
            new = Path(scratch, "new")
            for name, content in {**_OWN_FILES, **files}.items():
                (new / name).parent.mkdir(parents=True, exist_ok=True)
                if isinstance(content, bytes):
                    (new / name).write_bytes(content)
                else:
                    shutil.copyfile(content, new / name)
            if folder.exists():
                folder.rename(Path(scratch, "old"))
            new.rename(folder)
    except OSError as error:
        raise UsageError(f"the export could not be written: {error}") from None
