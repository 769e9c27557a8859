"""`hearsay adopt`. The diff goes to stdout and all else to stderr, so that the diff can be piped."""

import argparse
import json
import sys
from collections.abc import Iterator, Mapping

from hearsay.adopt.adoption import Adoption, PagePlan
from hearsay.adopt.derivations import binding_text
from hearsay.adopt.mentions import Mention
from hearsay.adopt.proposals import SourceProposal
from hearsay.check.wording import counted, printable
from hearsay.cli.options import add_paths
from hearsay.cli.progress import with_progress
from hearsay.cli.terminal import print_diff
from hearsay.core.findings import Place
from hearsay.formulas.values import shown
from hearsay.hosts.mkdocs.config.project import open_project

_MOST_LEFT = 20  # figures whose candidates the text shows


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths(parser)
    parser.add_argument("--write", action="store_true", help="change the pages; by default a diff is printed")
    parser.add_argument("--format", choices=["text", "json"], default="text")


def run(arguments: argparse.Namespace) -> int:
    project = open_project(arguments.config_file)
    adoption = Adoption(project, project.pages_at(arguments.paths), with_progress)
    refused = adoption.draft.save() if arguments.write else {}
    errors = [each.message for each in adoption.unread_pages] + [each.message for each in refused.values()]
    proposals = [each for path, plan in adoption.plans.items() if path not in refused for each in plan.proposals]
    left = [candidates for plan in adoption.plans.values() for candidates in plan.left]
    if arguments.format == "json":
        report = {
            "drift": [_drift_json(each) for each in proposals if each.is_stale],
            "bound": [_figure_json(each) | {"binding": _binding(each)} for each in proposals if not each.is_stale],
            "ambiguous": [_figure_json(own[0]) | {"candidates": list(map(_binding, own))} for own in left],
        }
        print(json.dumps({**report, "unread": adoption.unread_sources, "errors": errors}))
        return int(bool(errors))
    if not arguments.write:
        print_diff(adoption.draft.diff())
    written = [plan for path, plan in adoption.plans.items() if arguments.write and path not in refused]
    places = _new_places(written)
    lines = [*_drift_lines(proposals, places), *_left_lines(left, places)]
    lines += [f"note: passed over: {reason}" for reason in adoption.unread_sources]
    lines += [f"error: {message}" for message in errors]
    lines += _summary(adoption, proposals, len(left), is_written=arguments.write)
    print("\n".join(map(printable, lines)), file=sys.stderr)
    return int(bool(errors))


def _binding(proposal: SourceProposal) -> str:
    """It stands on its own, with paths from the root."""
    return binding_text([proposal.derivation], "")


def _new_places(plans: list[PagePlan]) -> dict[Mention, Place]:
    """Where the figures that the report names stand in the written pages."""
    places: dict[Mention, Place] = {}
    for plan in plans:
        mentions = [each.mention for each in plan.proposals if each.is_stale] + [own[0].mention for own in plan.left]
        if plan.after:
            offsets = plan.offsets_after(each.stated.start for each in mentions)
            places.update(zip(mentions, map(plan.after.page.place, offsets), strict=True))
    return places


def _where(proposal: SourceProposal, places: Mapping[Mention, Place]) -> str:
    return "{}:{}:{}:".format(*places.get(proposal.mention, proposal.citation.claim.place))


def _drift_lines(proposals: list[SourceProposal], places: Mapping[Mention, Place]) -> Iterator[str]:
    if drifts := [each for each in proposals if each.is_stale]:
        yield f"{counted(len(drifts), 'stale figure')}: bound, so `hearsay check` fails until `hearsay fix` is run."
        yield "Read their sources first. Where a table is about another run, remove its comment or `skip` the cells."
    for drift in drifts:
        citation, value = drift.citation, shown(drift.citation.outcome.value)
        change = f"`{citation.claim.text}` would be `{citation.actual}`"
        yield f"{_where(drift, places)} suspected drift: {change}: the value is {value}"
        if citation.source:
            yield f"  {citation.source.path}:{citation.source.line}: {_binding(drift)}"


def _left_lines(left: list[list[SourceProposal]], places: Mapping[Mention, Place]) -> Iterator[str]:
    for candidates in left[:_MOST_LEFT]:
        best = candidates[0]
        yield f"{_where(best, places)} not sure enough to bind `{best.citation.claim.text}`, which may be"
        yield from (f"  {_binding(each)}" for each in candidates)
    if len(left) > _MOST_LEFT:
        yield f"and {len(left) - _MOST_LEFT:,} more, which `--format json` lists"


def _summary(adoption: Adoption, proposals: list[SourceProposal], left: int, *, is_written: bool) -> Iterator[str]:
    pages = counted(len({each.citation.claim.page.path for each in proposals}), "page")
    uncited = counted(sum(plan.uncited for plan in adoption.plans.values()), "uncited figure")
    drifts = counted(sum(each.is_stale for each in proposals), "suspected drift")
    verb = "Bound" if is_written else "Would bind"
    yield f"{verb} {len(proposals):,} of {uncited}, in {pages}. {drifts}, {left:,} left with candidates."
    if proposals and not is_written:
        yield "Nothing was changed: `hearsay adopt --write` applies this."
    if adoption.project.git.ignored({own.place.path for each in proposals for own in each.citation.outcome.readings}):
        yield "Git ignores some of the sources: run `hearsay lock`, so that the pages can be checked without them."


def _figure_json(proposal: SourceProposal) -> dict[str, object]:
    claim = proposal.citation.claim
    return dict(zip(("path", "line", "column"), claim.place, strict=False), text=claim.text)


def _drift_json(drift: SourceProposal) -> dict[str, object]:
    citation = drift.citation
    source = citation.source and {"path": citation.source.path, "line": citation.source.line}
    found = {"binding": _binding(drift), "actual": citation.actual, "values": [citation.outcome.value]}
    return _figure_json(drift) | found | {"source": source}
