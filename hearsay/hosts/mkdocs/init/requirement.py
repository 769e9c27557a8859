"""What CI has to install to get hearsay, which is not on PyPI."""

import json
import posixpath
from importlib.metadata import distribution
from urllib.parse import urlsplit

from hearsay.core.findings import UsageError
from hearsay.project.trees import Tree


def installed_from() -> str:
    """The URL that this copy came from, without credentials. Empty where it came from this machine or an index."""
    origin = json.loads(distribution("mkdocs-hearsay").read_text("direct_url.json") or "{}")
    url = urlsplit(origin.get("url", ""))
    if url.scheme not in ("https", "http", "ssh", "git"):
        return ""
    user = "git@" if url.scheme == "ssh" else ""
    address = f"{url.scheme}://{user}{url.netloc.rpartition('@')[2]}{url.path}"
    if vcs := origin.get("vcs_info"):
        address = f"{vcs['vcs']}+{address}@{vcs['commit_id']}"
    return address + (f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else "")


def given_requirement(written: str, tree: Tree) -> str:
    """A URL or path from the command line, as pip will take it in CI."""
    if "${{" in written or not written.isprintable():
        raise UsageError("--install-from takes a plain URL or path")
    if "://" not in written:
        # With `./` in front, pip cannot take the path for a name on PyPI.
        if posixpath.isabs(written) or not tree.exists(posixpath.normpath(written)):
            raise UsageError(f"`{written}` is not a path from this repository's root, so CI would not find it")
        return f"./{posixpath.normpath(written)}"
    try:
        url = urlsplit(written)
    except ValueError as error:
        raise UsageError(f"--install-from is not a URL: {error}") from None
    if url.scheme.endswith("file"):
        raise UsageError("--install-from names a file on this machine, so CI would not find it")
    if url.password or url.query or (url.username and not url.scheme.endswith("ssh")):
        raise UsageError("--install-from holds credentials or a query, and the workflow is a file that you commit")
    is_archive = url.path.endswith((".whl", ".tar.gz", ".zip"))
    return written if "+" in url.scheme or is_archive else f"git+{written}"
