"""The evidence pages: for each source, the cited lines and the figures that rest on them."""

import posixpath
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple
from urllib.parse import urljoin

from hearsay.check.results import Status
from hearsay.check.wording import counted
from hearsay.core.findings import Finding
from hearsay.site.evidence.backlinks import Use, backlinks_html
from hearsay.site.evidence.cards import STATUS_WORDS, Card
from hearsay.site.html.documents import PageHeading, SitePage, titled
from hearsay.site.html.messages import findings_html
from hearsay.site.html.templating import fill
from hearsay.site.links.addresses import Location

UNSEARCHED = {"search": {"exclude": True}}
_MOST_FILES_IN_CONTENTS = 100


class EvidenceEntry(NamedTuple):
    """A formula that cites no line, and the figures that state its result."""

    card: Card
    inputs: list[tuple[str, str, str]]  # place, URL from the site's root, value
    uses: list[Use]


class CitedFile(NamedTuple):
    path: str
    commit: str
    location: Location
    uses: list[Use]

    def lines(self) -> list[tuple[int, dict[tuple[str, str, bool], list[Use]]]]:
        """By line, then by key and value: who uses it."""
        lines: dict[int, dict[tuple[str, str, bool], list[Use]]] = {}
        for use in self.uses:
            source = use.source
            lines.setdefault(source.line, {}).setdefault((source.key, source.value, source.is_whole_file), []).append(
                use
            )
        return sorted(lines.items())

    def entries(self) -> list[EvidenceEntry]:
        """Those of the formulas whose first source this file is."""
        entries: dict[str, EvidenceEntry] = {}
        for use in self.uses:
            if (card := use.card) and card.entry and use.source == card.sources[0]:
                if card.entry not in entries:
                    inputs = [
                        (each.place, urljoin(f"/{use.page_url}", each.url)[1:], each.value) for each in card.sources
                    ]
                    entries[card.entry] = EvidenceEntry(card, inputs, [])
                entries[card.entry].uses.append(use._replace(is_direct=True))
        return list(entries.values())


class EvidencePart(NamedTuple):
    """One evidence page, as the overview lists it."""

    url: str
    title: str
    span: str  # its first and last file, where its folder takes several pages
    files: int
    citations: int


def count_citations(files: Sequence[CitedFile]) -> int:
    """One that rests on several of the files counts once."""
    return len({(use.page_url, use.id) for file in files for use in file.uses if use.card})


def folder_title(path: str) -> str:
    folder = posixpath.dirname(path)
    return f"{folder}/" if folder else "the top folder"


def folder_page(files: Sequence[CitedFile], to_root: str, overview_url: str) -> SitePage:
    folder = folder_title(files[0].path)
    title = f"Evidence in {folder}"
    backlinks = partial(backlinks_html, to_root=to_root)
    appendix = fill(
        "evidence_folder.html", files=files, backlinks=backlinks, to_root=to_root, overview_url=overview_url
    )
    headings = [PageHeading(2, file.location.anchor, posixpath.basename(file.path)) for file in files]
    headings = headings if len(headings) <= _MOST_FILES_IN_CONTENTS else []
    return titled(title, headings)._replace(appendix=str(appendix), meta=UNSEARCHED)


def overview_page(
    statuses: Counter[Status],
    parts: Sequence[EvidencePart],
    listings: Sequence[tuple[str, str]],
    findings: Sequence[Finding],
    to_root: str,
) -> SitePage:
    counts = [(status, statuses[status], *words) for status, words in STATUS_WORDS.items()]
    appendix = fill(
        "evidence_overview.html",
        counts=[count for count in counts if count[1]],
        total=counted(statuses.total(), "citation"),
        parts=parts,
        listings=listings,
        findings=findings_html(findings),
        to_root=to_root,
    )
    return titled("Evidence")._replace(appendix=str(appendix), meta=UNSEARCHED)
