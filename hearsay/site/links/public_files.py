"""Which files may be copied to the site."""

import unicodedata
from functools import cached_property

from hearsay.core.findings import Problem
from hearsay.project.project import Project


class PublicFiles:
    """The files inside the root that git does not ignore, at one moment. A symlink counts if its target does too."""

    def __init__(self, project: Project) -> None:
        self._project = project

    def __contains__(self, path: str) -> bool:
        try:
            real = self._project.path_from_root(self._project.tree.locate(path))
        except (Problem, ValueError):
            return False
        return composed(path) in self._unignored and composed(real) in self._unignored

    @cached_property
    def _unignored(self) -> set[str]:
        return set(map(composed, self._project.tree.files()))


def composed(path: str) -> str:
    return unicodedata.normalize("NFC", path)
