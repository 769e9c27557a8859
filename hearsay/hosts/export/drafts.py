"""The posts that Material's blog holds back. An export goes without the blog, and would make them ordinary pages."""

import contextlib
import posixpath
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import yaml

from hearsay.project.settings import covers


def is_draft(uri: str, docs_dir: Path, blog: Mapping[str, Any]) -> bool:
    """`uri` is a page's path from docs_dir, and `blog` holds that plugin's options."""
    posts = str(blog.get("post_dir", "{blog}/posts")).replace("{blog}", str(blog.get("blog_dir", "blog")))
    if blog.get("draft") is True or not covers([posixpath.normpath(posts)], uri):
        return False
    meta = {key: value for each in _metas(uri, docs_dir) for key, value in each.items()}
    if isinstance(meta.get("draft"), bool) or not blog.get("draft_if_future_date"):
        return bool(meta.get("draft"))
    date = meta.get("date")
    with contextlib.suppress(ValueError):
        created = datetime.fromisoformat(str(date.get("created") if isinstance(date, dict) else date))
        return created.replace(tzinfo=created.tzinfo or UTC) > datetime.now(UTC)
    return False


def _metas(uri: str, docs_dir: Path) -> Iterator[dict[str, Any]]:
    """What the folders above a page say of it, from the top down, and then its own front matter."""
    for file in [*(docs_dir / folder / ".meta.yml" for folder in reversed(Path(uri).parents)), docs_dir / uri]:
        with contextlib.suppress(OSError, ValueError, yaml.YAMLError):
            meta = next(yaml.safe_load_all(file.read_text("utf-8-sig")), None)
            if isinstance(meta, dict):
                yield meta
