"""Links to files and commits on GitHub, GitLab, Gitea or Bitbucket."""

import posixpath
import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from hearsay.project.project import Project, is_markdown


class _Scheme(NamedTuple):
    at_commit: str
    latest: str
    commit: str
    line: str
    lines: str
    as_source: str  # the query that shows a Markdown file's lines


_GITHUB = _Scheme("blob/{}", "blob/HEAD", "commit/{}", "#L{}", "#L{}-L{}", "?plain=1")
_GITLAB = _Scheme("-/blob/{}", "-/blob/HEAD", "-/commit/{}", "#L{}", "#L{}-{}", "?plain=1")
_GITEA = _Scheme("src/commit/{}", "src", "commit/{}", "#L{}", "#L{}-L{}", "?display=source")
_BITBUCKET = _Scheme("src/{}", "src/HEAD", "commits/{}", "#lines-{}", "#lines-{}:{}", "")
_SCHEMES = {
    "github": _GITHUB,
    "gitlab": _GITLAB,
    "gitea": _GITEA,
    "forgejo": _GITEA,
    "codeberg": _GITEA,
    "bitbucket": _BITBUCKET,
}
_FOLDERS_AT_ONCE = 100  # a command line has a limited length
# What follows the repository in a URL that was copied from a branch's or a folder's page.
_VIEW = r"^((?:/[^/]+){{2,}}?)/(?:{})/.+"


class ForgeFile(NamedTuple):
    url: str
    commit: str  # empty where the build read something other than a commit's version
    scheme: _Scheme

    def at(self, first: int, last: int = 0) -> str:
        """The link to some lines. They are known only in a commit's version."""
        if not self.commit:
            return self.url
        query = self.scheme.as_source if is_markdown(self.url) else ""
        return self.url + query + (self.scheme.lines if last > first else self.scheme.line).format(first, last)


class Forge:
    """The repository at `repo_url`, and what git knows of the files at one moment.

    A forge on a host of its own is known by `repo_name` or by the form of `edit_uri`. Git is asked only about
    the folders of linked files; those of the `expected` paths are read together, which is quicker.
    """

    def __init__(
        self, project: Project, repo_url: str, repo_name: str, edit_uri: str, head: str, expected: Iterable[str]
    ) -> None:
        self._project = project
        parts = urlsplit(repo_url)
        self._head = head
        self._listed: set[tuple[str, str]] = set()  # commits and folders
        self._present = set[tuple[str, str]]()  # commits and paths
        if head:
            self._list(head, sorted({posixpath.dirname(each) for each in expected if not each.startswith(("..", "/"))}))
        else:
            self._present |= {("", each) for file in project.tree.files() for each in (file, posixpath.dirname(file))}
        # A `repo_name` such as `team/github-tools` names no forge.
        names = f"{parts.hostname} {'' if '/' in repo_name else repo_name}".lower()
        by_edit_uri = _GITLAB if "-/" in edit_uri else _GITEA if "_edit/" in edit_uri else _GITHUB
        self._scheme = next((scheme for name, scheme in _SCHEMES.items() if name in names), by_edit_uri)
        # Elsewhere `src` may be a GitLab subgroup. The other words cannot.
        source = "src" if self._scheme in (_GITEA, _BITBUCKET) else "src/(?:branch|commit|tag)"
        path = re.sub(_VIEW.format(f"-|tree|blob|{source}"), r"\1", parts.path).rstrip("/").removesuffix(".git")
        self._url = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{path}"
        self._modified = set(project.git.paths("diff", "--name-only", "--no-renames", "-z", "HEAD", "--") or [])

    def file(self, path: str, as_of: str = "") -> ForgeFile | None:
        """None for a file that the forge does not have, such as one that git ignores."""
        commit = as_of or self._head
        if commit and (commit, posixpath.dirname(path)) not in self._listed:
            self._list(commit, [posixpath.dirname(path)])
        if path and (commit, path) not in self._present:
            return None
        if not commit or (not as_of and path in self._modified):
            return ForgeFile(f"{self._url}/{self._scheme.latest}/{quote(path)}", "", self._scheme)
        return ForgeFile(f"{self._url}/{self._scheme.at_commit.format(commit)}/{quote(path)}", commit, self._scheme)

    def commit(self, commit: str) -> str:
        return f"{self._url}/{self._scheme.commit.format(commit)}"

    def _list(self, commit: str, folders: list[str]) -> None:
        for start in range(0, len(folders), _FOLDERS_AT_ONCE):
            batch = folders[start : start + _FOLDERS_AT_ONCE]
            command = "--literal-pathspecs", "ls-tree", "-tz", "--name-only", "--end-of-options", commit
            paths = self._project.git.paths(*command, *(f"./{folder}/" for folder in batch))
            if paths is not None:
                self._listed.update((commit, folder) for folder in batch)
                self._present.update((commit, path) for path in paths)
