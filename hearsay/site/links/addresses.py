"""Where each file of the project is found on the site. URLs here are from the site's root, without a first slash."""

import posixpath
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple
from urllib.parse import quote

from hearsay.markdown.page import Page
from hearsay.markdown.sections import anchor_key
from hearsay.project.outputs import outputs_among
from hearsay.project.project import Project
from hearsay.project.settings import covers
from hearsay.site.links.forge import Forge, ForgeFile
from hearsay.site.links.public_files import PublicFiles, composed

FIGURES_PER_EVIDENCE_PAGE = 1_000
_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp", ".ico", ".apng")
_UNFIT_FOR_ID = re.compile(r"[^A-Za-z0-9._-]")

Question = tuple[Callable[..., Any], tuple[str, ...]]  # a method of `Addresses`, and its arguments


class Location(NamedTuple):
    is_there: bool
    url: str | None  # of its page, its folder's index, or the copy that the host serves
    listing: str | None  # of a file under `publish`
    evidence: str  # of the evidence page that its cited lines are on
    anchor: str  # of the file on that page
    forge: ForgeFile | None

    def row_anchor(self, line: int, part: str) -> str:
        return f"{self.anchor}-{_as_id(part.replace(' ', '-')) if part else f'L{line}'}"


class Uris(NamedTuple):
    """The source paths that generated pages have in the site."""

    evidence: str  # a folder
    glossary: str
    use_directory_urls: bool

    def url(self, uri: str) -> str:
        stem = posixpath.splitext(uri)[0]
        if not self.use_directory_urls:
            return quote(f"{stem}.html")
        return quote(stem.removesuffix("index") if posixpath.basename(stem) == "index" else f"{stem}/")

    def under_evidence(self, path: str) -> str:
        return f"{self.evidence}/{visible(path)}/index.md"


class Addresses:
    """`urls` holds the pages, folders and files that the site serves, and `cited` counts the figures of each file."""

    def __init__(
        self,
        project: Project,
        uris: Uris,
        urls: Mapping[str, str],
        pages: Mapping[str, Page],
        published: set[str],
        cited: Counter[str],
        forge: Forge | None,
    ) -> None:
        self.uris = uris
        self._project = project
        self._urls = {composed(path): url for path, url in urls.items()}
        self._pages = {composed(path): page for path, page in pages.items()}
        self._published = published
        self._forge = forge
        self._public = PublicFiles(project)
        self._part_starts = _part_starts(cited)
        self._answers: dict[Question, object] = {}

    def answer(self, question: Question) -> Any:
        if question not in self._answers:
            method, arguments = question
            self._answers[question] = method(self, *arguments)
        return self._answers[question]

    def evidence_uri(self, path: str) -> str:
        folder = posixpath.dirname(path)
        part = bisect_right(self._part_starts.get(folder, ()), path)
        return self.uris.under_evidence((folder or "~root") + (f"/~{part + 1}" if part else ""))

    def location(self, path: str, commit: str = "") -> Location:
        is_listed = path in self._published and not commit
        name = posixpath.basename(path) + (f"-at-{commit[:10]}" if commit else "")
        return Location(
            is_there=self._project.tree.exists(path) or bool(outputs_among([path], self._project.tree)),
            url=self._urls.get(composed(path)),
            listing=self.uris.url(self.uris.under_evidence(path)) if is_listed else None,
            evidence=self.uris.url(self.evidence_uri(path)),
            anchor=_as_id(name),
            forge=self._forge.file(path, commit) if self._forge else None,
        )

    def section_id(self, path: str, anchor: str) -> str:
        """The id on the site of what an author's anchor names. Every heading has GitHub's slug as an id."""
        page = self._pages.get(composed(path))
        section = page.sections.get(anchor_key(anchor).removeprefix("user-content-")) if page else None
        if section is None or (section.title.endswith("}") and covers([self._project.docs_dir], path)):
            return anchor
        return section.slug

    def section_id_at(self, path: str, line: str) -> str:
        """The id of the section that a line of a page is in."""
        page = self._pages.get(composed(path))
        if page is None or not 0 < int(line) <= page.lines.count:
            return ""
        end = page.lines.span(int(line), int(line))[1]
        above = [section for section in page.sections.values() if section.start < end <= section.end]
        return max(above, key=lambda section: section.start).slug if above else ""

    def image_url(self, path: str) -> str | None:
        """The URL of an image's copy, if it may be published."""
        if not path.lower().endswith(_IMAGE_SUFFIXES) or covers(self._project.settings.exclude, path):
            return None
        return quote(image_copy(path)) if path in self._public else None

    def is_withheld(self, path: str) -> bool:
        """Whether the site lacks a file because git ignores it or `exclude` names it."""
        if composed(path) in self._urls or not posixpath.splitext(path)[1]:
            return False
        return covers(self._project.settings.exclude, path) or bool(outputs_among([path], self._project.tree))

    def commit_url(self, commit: str) -> str | None:
        return self._forge.commit(commit) if self._forge else None

    def commit_of(self, revision: str) -> str:
        return self._project.git.commit(revision) or ""

    def glossary_url(self) -> str:
        return self.uris.url(self.uris.glossary)


def image_copy(path: str) -> str:
    return f"assets/hearsay/images/{visible(path)}"


def visible(path: str) -> str:
    """A path that a web server will serve: `~` replaces each leading dot, and goes before a step `index.html`."""
    return re.sub(r"(?<![^/])(?:\.|(?=index\.html))", "~", path)


def _as_id(text: str) -> str:
    return _UNFIT_FOR_ID.sub(lambda unfit: f"~{ord(unfit[0]):x}~", text)


def _part_starts(cited: Counter[str]) -> dict[str, list[str]]:
    """For each folder with too many figures for one page, the files that start its later pages."""
    starts: dict[str, list[str]] = {}
    filled: Counter[str] = Counter()
    for path in sorted(cited):
        folder = posixpath.dirname(path)
        if filled[folder] and filled[folder] + cited[path] > FIGURES_PER_EVIDENCE_PAGE:
            starts.setdefault(folder, []).append(path)
            filled[folder] = 0
        filled[folder] += cited[path]
    return starts
