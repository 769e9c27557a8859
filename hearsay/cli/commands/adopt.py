"""`hearsay adopt`. The diff goes to stdout and all else to stderr, so that the diff can be piped."""

import argparse
import json
import sys
from collections.abc import Iterator
from typing import NamedTuple

from hearsay.adopt.adoption import Adoption, Proposal
from hearsay.adopt.derivations import Derivation
from hearsay.adopt.spots import Spot
from hearsay.check.wording import counted, printable
from hearsay.cli.options import add_paths
from hearsay.cli.progress import with_progress
from hearsay.cli.terminal import print_diff
from hearsay.core.findings import Place
from hearsay.core.restate import restated_text
from hearsay.formulas.values import shown
from hearsay.hosts.mkdocs.config.project import open_project

_MOST_CANDIDATES = 6


class _Note(NamedTuple):
    kind: str
    place: Place
    text: str
    bindings: list[str]
    actual: str = ""  # of a drift: the text as it would be now
    values: tuple[float, ...] = ()
    source: Place | None = None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths(parser)
    parser.add_argument("--write", action="store_true", help="change the pages; by default a diff is printed")
    parser.add_argument("--format", choices=["text", "json"], default="text")


def run(arguments: argparse.Namespace) -> int:
    project = open_project(arguments.config_file)
    adoption = Adoption(project, project.pages_at(arguments.paths), with_progress)
    notes = [note for proposal in adoption.proposals.values() for note in _notes(adoption, proposal)]
    refused = adoption.draft.save() if arguments.write else {}
    errors = [each.message for each in adoption.unread_pages] + [each.message for each in refused.values()]
    notes = [note for note in notes if note.kind != "bound" or note.place.path not in refused]
    if arguments.format == "json":
        lists = {kind: [_as_json(own) for own in notes if own.kind == kind] for kind in ("bound", "drift", "ambiguous")}
        print(json.dumps({**lists, "unread": adoption.unread_sources, "errors": errors}))
        return int(bool(errors))
    if not arguments.write:
        print_diff(adoption.draft.diff())
    lines = [f"note: passed over: {reason}" for reason in adoption.unread_sources]
    lines += [line for kind in ("ambiguous", "drift") for note in notes if note.kind == kind for line in _lines(note)]
    lines += [f"error: {message}" for message in errors]
    lines += _summary(adoption, notes, is_written=arguments.write)
    print("\n".join(map(printable, lines)), file=sys.stderr)
    return int(bool(errors))


def _notes(adoption: Adoption, proposal: Proposal) -> Iterator[_Note]:
    page = proposal.before.page

    def note(kind: str, spot: Spot, derivations: list[Derivation]) -> _Note:
        bindings = [" = ".join(each.binding("")).strip().removesuffix(" =") for each in derivations]
        return _Note(kind, page.place(spot.start), spot.text[: spot.figures[-1].end], bindings)

    for _, (spot, derivation) in sorted(proposal.matches.bound.items()):
        yield note("bound", spot, [derivation])
    for _, (spot, derivations) in sorted(proposal.matches.ambiguous.items()):
        yield note("ambiguous", spot, derivations)
    for _, (spot, derivation) in sorted(proposal.matches.drifts.items()):
        own, fact = note("drift", spot, [derivation]), derivation.fact
        while fact.is_listed:
            fact = fact.members[0]
        reading = adoption.checker.catalogue_of(proposal.before).read(fact.target)
        yield own._replace(
            actual=restated_text(own.text, spot.figures, derivation.values, page.decimal_mark),
            values=tuple(derivation.values),
            source=reading.locate(len(reading.values) - 1),
        )


def _lines(note: _Note) -> Iterator[str]:
    where = "{}:{}:{}:".format(*note.place)
    if note.source:
        values = ", ".join(map(shown, note.values))
        yield f"{where} suspected drift: `{note.text}` would be `{note.actual}`: the value is {values}"
        yield f"  {note.source.path}:{note.source.line}: {note.bindings[0]}"
    else:
        yield f"{where} ambiguous: `{note.text}` has {len(note.bindings)} candidates, so none was bound"
        yield from (f"  {binding}" for binding in note.bindings[:_MOST_CANDIDATES])


def _summary(adoption: Adoption, notes: list[_Note], *, is_written: bool) -> Iterator[str]:
    pages = {note.place.path for note in notes if note.kind == "bound"}
    bound = [each for path in pages for each in adoption.proposals[path].matches.bound.values()]
    figures = sum(len(spot.figures) for spot, _ in bound)
    uncited = counted(sum(proposal.uncited for proposal in adoption.proposals.values()), "uncited figure")
    drifts, ambiguous = (sum(note.kind == kind for note in notes) for kind in ("drift", "ambiguous"))
    yield (
        f"{'Bound' if is_written else 'Would bind'} {figures:,} of {uncited}, in {counted(len(pages), 'page')}. "
        f"{counted(drifts, 'suspected drift')}, {ambiguous:,} ambiguous."
    )
    if bound and not is_written:
        yield "Nothing was changed: `hearsay adopt --write` applies this."
    sources = {own.steps[0].text for _, each in bound for own in (each.fact, *each.fact.members) if not own.is_listed}
    if adoption.project.git.ignored(sources):
        yield "Git ignores some of the sources: run `hearsay lock`, so that the pages can be checked without them."


def _as_json(note: _Note) -> dict[str, object]:
    entry: dict[str, object] = dict(zip(("path", "line", "column"), note.place, strict=False), text=note.text)
    entry |= {"candidates": note.bindings} if note.kind == "ambiguous" else {"binding": note.bindings[0]}
    if note.source:
        source = {"path": note.source.path, "line": note.source.line}
        entry |= {"actual": note.actual, "values": note.values, "source": source}
    return entry
