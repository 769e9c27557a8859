"""What the site says about a figure. All that it shows of a source passes through here."""

from collections.abc import Sequence
from typing import NamedTuple

from hearsay.formulas.values import shown
from hearsay.render.links import Links, is_safe
from hearsay.sources.reading import Reading
from hearsay.verify.results import Citation, Name, Outcome, Status

MOST_VALUES = 5  # of a list; a longer one is only counted

STATUS_WORDS: dict[Status, tuple[str, str]] = {
    "recomputed": ("Recomputed", "Worked out again from its inputs when this site was built."),
    "read": ("Read from a file", "Compared with the value in its file when this site was built."),
    "quoted": ("Quoted", "The same figure stands in the text that it cites."),
    "arithmetic": ("Arithmetic", "Worked out from numbers that the author gave. It rests on no file."),
    "locked": (
        "Locked",
        "Its file was absent from this build, so it was compared with a value recorded earlier.",
    ),
    "failed": ("Failed", "It does not follow from its source."),
}


class Source(NamedTuple):
    """One place that a value rests on."""

    path: str
    commit: str  # of `as_of`
    line: int
    key: str
    value: str
    is_whole_file: bool
    among: int
    url: str
    forge_url: str
    forge_commit: str


class Card(NamedTuple):
    id: str  # of the figure
    status: Status
    text: str
    value: str
    message: str
    formula: str
    sources: Sequence[Source]
    names: Sequence[Name]
    behind: "Sequence[Card]"  # the citations that a quote repeats
    url: str  # that the author gave beside a formula

    @property
    def href(self) -> str:
        return self.sources[0].url if self.sources else self.url or f"#{self.id}-card"


def make_card(id: str, citation: Citation, links: Links, commit: str, *, is_behind: bool = False) -> Card:
    claim, outcome = citation.claim, citation.outcome
    behind = [
        make_card(id, quoted, links, _commit_of(quoted, links, commit), is_behind=True)
        for quoted in (() if is_behind else citation.quotes)
    ]
    return Card(
        id,
        citation.status,
        claim.text,
        "" if outcome.value is None else shown(outcome.value),
        citation.finding.message if citation.finding else "",
        claim.binding.formula,
        sources_of(outcome, links, commit, is_quote=not claim.binding.formula),
        outcome.names,
        behind,
        claim.url if claim.url and is_safe(claim.url) else "",
    )


def sources_of(outcome: Outcome, links: Links, commit: str, *, is_quote: bool = False) -> list[Source]:
    sources = []
    for reading in outcome.readings:
        target, line = reading.target, reading.place.line
        location = links.location(target.path, commit)
        forge, is_whole_file = location.forge, not target.selector
        source = Source(
            target.path,
            commit,
            line,
            {"lines": "", "section": f"§ {target.slug}"}.get(target.kind, target.selector),
            _values(reading, is_quote),
            is_whole_file,
            reading.among,
            links.to_evidence(target, line, location, commit),
            "" if forge is None else forge.url if is_whole_file else forge.at(line),
            forge.commit if forge else "",
        )
        if source not in sources:
            sources.append(source)
    return sources


def _values(reading: Reading, is_quote: bool) -> str:
    if len(reading.values) == 1:
        return shown(reading.values[0])
    values = list(dict.fromkeys(reading.values)) if is_quote else reading.values
    # A formula takes every figure on some lines, and most of those are only the cited one's neighbours.
    if len(values) > MOST_VALUES or (values and reading.target.is_weak and not is_quote):
        return f"{len(values):,} values"
    return ", ".join(map(shown, values))


def _commit_of(quoted: Citation, links: Links, reached_through: str) -> str:
    as_of = quoted.claim.page.as_of
    return links.ask(("revision", as_of, "")) or "" if as_of else reached_through
