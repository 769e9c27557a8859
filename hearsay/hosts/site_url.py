"""Where a site is published. Without that, its 404 page has no styles under a sub-path, and its sitemap is empty."""

import os
import re

from hearsay.project.git import Git

VARIABLE = "HEARSAY_SITE_URL"
_ON_GITHUB = re.compile(r"(?:\w+://)?(?:[^/]*@)?github\.com[:/]([\w-]+)/([\w.-]+?)(?:\.git)?/?", re.IGNORECASE)


def published_url() -> str:
    """What CI says, which knows of custom domains and forks. Empty elsewhere."""
    url = os.environ.get(VARIABLE, "").strip().rstrip("/")
    return url and f"{url}/"


def github_pages_url(git: Git) -> str:
    """The usual address of the repository's site. Empty where `origin` is not on GitHub."""
    remote = _ON_GITHUB.fullmatch(os.fsdecode(git.run("config", "remote.origin.url", good=(0, 1)) or b"").strip())
    if not remote:
        return ""
    host = f"{remote[1].lower()}.github.io"
    return f"https://{host}/" if remote[2].lower() == host else f"https://{host}/{remote[2]}/"
