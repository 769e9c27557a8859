"""What the site says about a figure. All that it shows of a source passes through here."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple

from hearsay.check.results import Binding, Citation, Name, Outcome, Status
from hearsay.check.values.evidence import MOST_VALUES
from hearsay.formulas.parse import parse_formula
from hearsay.formulas.quantities import Form, shown_with_unit, shown_with_units
from hearsay.site.evidence.value_text import in_figures_form, plain
from hearsay.site.links.addresses import Addresses
from hearsay.site.links.page_links import PageLinks, is_safe
from hearsay.sources.reading import Reading, reference
from hearsay.sources.targets import make_target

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


class CardSource(NamedTuple):
    """One place that a value rests on."""

    path: str
    commit: str  # of `as_of`
    line: int
    part: str  # in place of the line, in a file that has none
    key: str
    value: str
    is_whole_file: bool
    is_cited: bool  # the link names this place, or its formula picks it: it is not only an input
    among: int  # how many figures at this place the citation could mean
    url: str
    forge_url: str
    forge_commit: str

    @property
    def place(self) -> str:
        if self.is_whole_file:
            return self.path
        return f"{self.path}, {self.part}" if self.part else f"{self.path}:{self.line}"


class Card(NamedTuple):
    id: str  # of the figure
    status: Status
    text: str
    glance: str  # the value in the figure's own form
    value: str  # with all its digits
    message: str
    formula: str
    sources: Sequence[CardSource]
    names: Sequence[Name]  # those in the formula, and every cost
    further_names: Sequence[Name]  # those that `names` are defined by
    behind: "Sequence[Card]"  # the citations that a quote repeats
    url: str  # that the author gave beside a formula
    entry: str  # where no line is cited: the id of the formula's entry, under its first source on the evidence pages
    href: str
    is_unfilled: bool  # a placeholder whose figure is known


def make_card(id: str, citation: Citation, links: PageLinks, commit: str, *, is_behind: bool = False) -> Card:
    claim, outcome, formula = citation.claim, citation.outcome, citation.claim.binding.formula
    behind = _cards_behind(id, citation, links, commit) if citation.quotes and not is_behind else ()
    value = "" if outcome.value is None else shown_with_units(outcome.value, outcome.forms)
    value = value if isinstance(outcome.value, str | int | float) else plain(value)
    sources = sources_of(outcome, links, commit, claim.binding)
    names, further_names = _names_apart(formula, outcome.names) if outcome.names else ((), ())
    url = claim.url if claim.url and is_safe(claim.url) else ""
    entry, href = "", sources[0].url if sources else url or f"#{id}-card"
    if formula and sources and not sources[0].is_cited:
        identity = formula, value, commit, [source.place for source in sources]
        entry = f"formula-{blake2b(ascii(identity).encode(), digest_size=6).hexdigest()}"
        href = f"{links.to_root}{links.location(sources[0].path, commit).evidence}#{entry}"
    if names:
        sources += _shown_definitions(names, sources, links, commit)
    return Card(
        id,
        citation.status,
        claim.text,
        in_figures_form(citation),
        value,
        citation.finding.message if citation.finding else "",
        formula,
        sources,
        names,
        further_names,
        behind,
        url,
        entry,
        href,
        bool(citation.actual and claim.form),
    )


def _cards_behind(id: str, citation: Citation, links: PageLinks, commit: str) -> Sequence[Card]:
    cards = (make_card(id, each, links, _commit_of(each, links, commit), is_behind=True) for each in citation.quotes)
    return list({(card.value, card.formula, *card.sources): card for card in cards}.values())


def _names_apart(formula: str, used: Sequence[Name]) -> tuple[Sequence[Name], Sequence[Name]]:
    """A card's `names` and `further_names`."""
    written = parse_formula(formula).names
    names = [name for name in used if name.name in written or name.kind == "cost"]
    names.sort(key=lambda name: (name.name not in written, formula.find(name.name)))
    return names, [name for name in used if name not in names]


def sources_of(outcome: Outcome, links: PageLinks, commit: str, binding: Binding | None = None) -> list[CardSource]:
    """The cited place first, then whole files such as scores, then single values."""
    sources = []
    for reading in outcome.readings:
        target, place = reading.target, reading.place
        line = place.line
        location = links.location(target.path, commit)
        forge, is_whole_file = location.forge, not (target.selector or reading.values)
        is_plain = binding is not None and not binding.formula
        source = CardSource(
            target.path,
            commit,
            line,
            place.part,
            "" if target.kind == "lines" else f"§ {target.slug}" if target.kind == "section" else target.selector,
            _values(reading, is_quote=is_plain),
            is_whole_file,
            binding is not None and (is_plain or reading.is_cited or (target == binding.target and not is_whole_file)),
            reading.among,
            links.to_evidence(target, place, location, commit),
            "" if forge is None else forge.url if is_whole_file or place.part else forge.at(line),
            forge.commit if forge else "",
        )
        sources.append(source)
    if len(sources) == 1:
        return sources
    return sorted(dict.fromkeys(sources), key=lambda source: (not source.is_cited, not source.is_whole_file))


def _shown_definitions(
    names: Sequence[Name], known: list[CardSource], links: PageLinks, commit: str
) -> list[CardSource]:
    """The lines that define these names in a file that is shown whole, so that its page can mark them."""
    places = [name.place for name in names if name.place and links.location(name.place.path, commit).listing]
    lines = {(source.path, source.line) for source in known}
    readings = [
        reference(make_target(path, f"L{line}"), line) for path, line, *_ in places if (path, line) not in lines
    ]
    return sources_of(Outcome(None, readings), links, commit)


def _values(reading: Reading, *, is_quote: bool) -> str:
    if len(reading.values) == 1:
        return shown_with_units(reading.values[0], reading.forms)
    pairs = zip(reading.values, reading.forms or [Form()] * len(reading.values), strict=True)
    values = list(dict.fromkeys(pairs) if is_quote else pairs)
    # A formula over whole lines reads every figure on them, most of them irrelevant, so they are only counted.
    if len(values) > MOST_VALUES or (values and reading.target.is_weak and not is_quote):
        return f"{len(values):,} values"
    return ", ".join(shown_with_unit(*pair) for pair in values)


def _commit_of(quoted: Citation, links: PageLinks, reached_through: str) -> str:
    as_of = quoted.claim.page.as_of
    return links.ask(Addresses.commit_of, as_of) if as_of else reached_through
