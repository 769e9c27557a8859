"""The evidence pages: for each source, the cited lines and the figures that rest on them."""

import posixpath
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hearsay.findings import Finding
from hearsay.render.addresses import Location
from hearsay.render.cards import STATUS_WORDS
from hearsay.render.documents import Document, Heading, titled
from hearsay.render.drawing import Drawing
from hearsay.render.messages import findings_html
from hearsay.render.templating import fill
from hearsay.verify.results import Status

UNSEARCHED = {"search": {"exclude": True}}
_MOST_FILES_IN_CONTENTS = 100


class Use(NamedTuple):
    """A figure that rests on a line, or with no text, a chart or calculator that does."""

    line: int
    key: str
    value: str
    is_whole_file: bool
    text: str
    status: str
    id: str


Uses = dict[tuple[str, str], list[Use]]  # of one page, by the source's path and commit


class User(NamedTuple):
    """A page, and what in it rests on one file."""

    title: str
    url: str
    uses: list[Use]


class CitedFile(NamedTuple):
    path: str
    commit: str
    location: Location
    users: list[User]

    @property
    def figures(self) -> int:
        return sum(len({use.id for use in user.uses if use.text}) for user in self.users)

    def lines(self) -> list[tuple[int, dict[tuple[str, str, bool], list[tuple[User, Use]]]]]:
        """By line, then by key and value: who uses it."""
        lines: dict[int, dict[tuple[str, str, bool], list[tuple[User, Use]]]] = {}
        for user in self.users:
            for use in user.uses:
                lines.setdefault(use.line, {}).setdefault(use[1:4], []).append((user, use))
        return sorted(lines.items())


class EvidencePart(NamedTuple):
    """One evidence page, as the overview lists it."""

    url: str
    title: str
    span: str  # its first and last file, where its folder takes several pages
    files: int
    figures: int


def uses_of(drawing: Drawing) -> Uses:
    uses: Uses = {}
    for card in drawing.cards:
        for own in (card, *card.behind):
            for source in own.sources:
                use = Use(source.line, source.key, source.value, source.is_whole_file, card.text, card.status, card.id)
                uses.setdefault((source.path, source.commit), []).append(use)
    for source in dict.fromkeys(drawing.block_sources):
        use = Use(source.line, source.key, source.value, source.is_whole_file, "", "", "")
        uses.setdefault((source.path, source.commit), []).append(use)
    return uses


def folder_title(path: str) -> str:
    folder = posixpath.dirname(path)
    return f"{folder}/" if folder else "the top folder"


def folder_page(files: Sequence[CitedFile], to_root: str, overview_url: str) -> Document:
    folder = folder_title(files[0].path)
    title = f"Evidence in {folder}"
    appendix = fill("evidence_folder.html", files=files, to_root=to_root, overview_url=overview_url)
    headings = [Heading(2, file.location.anchor, posixpath.basename(file.path)) for file in files]
    headings = headings if len(headings) <= _MOST_FILES_IN_CONTENTS else []
    return titled(title, headings)._replace(appendix=str(appendix), meta=UNSEARCHED)


def overview_page(
    statuses: Counter[Status],
    parts: Sequence[EvidencePart],
    listings: Sequence[tuple[str, str]],
    findings: Sequence[Finding],
    to_root: str,
) -> Document:
    counts = [(status, statuses[status], *words) for status, words in STATUS_WORDS.items()]
    appendix = fill(
        "evidence_overview.html",
        counts=[count for count in counts if count[1]],
        total=statuses.total(),
        parts=parts,
        listings=listings,
        findings=findings_html(findings),
        to_root=to_root,
    )
    return titled("Evidence")._replace(appendix=str(appendix), meta=UNSEARCHED)
