"""`hearsay coverage`."""

import argparse
import json
from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from hearsay.check.checker import Checker
from hearsay.check.halves import in_halves
from hearsay.check.results import STATUSES
from hearsay.check.rules.baseline import BASELINE, CODE, baseline_bytes, known_of, read_baseline
from hearsay.check.rules.coverage import coverage_of
from hearsay.check.wording import counted, one_line, printable
from hearsay.cli.options import add_paths
from hearsay.cli.progress import with_progress
from hearsay.cli.terminal import styled
from hearsay.core.findings import Finding, Place, Problem
from hearsay.edits.writing import write_file
from hearsay.hosts.mkdocs.config.project import open_project
from hearsay.markdown.stated import Stated
from hearsay.project.project import Project, settings_error
from hearsay.project.settings import covers

_COLUMNS = (*STATUSES, "no-source", "uncited")


class _Tally(NamedTuple):
    """Of one file: a page, or all definitions of a glossary file."""

    counts: Counter[str]
    uncited: list[tuple[Place, Stated]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths(parser)
    help = "concise leaves out where the uncited figures are"
    parser.add_argument("--format", choices=["text", "concise", "json"], default="text", help=help)
    help = f"record today's uncited figures in {BASELINE}, so that only new ones fail under `require`"
    parser.add_argument("--baseline", action="store_true", help=help)


def run(arguments: argparse.Namespace) -> int:
    project = open_project(arguments.config_file)
    paths, progress = project.pages_at(arguments.paths), partial(with_progress, verb="Counting")
    halves = in_halves(partial(_tallied, project), paths, progress)
    tallies = dict(sorted(item for half, _ in halves for item in half.items()))
    findings = list(dict.fromkeys(finding for _, half in halves for finding in half))
    failures = [finding for finding in findings if finding.code in ("bad-page", CODE)]
    if arguments.baseline and not failures:
        try:
            _record(project, tallies, is_whole=not arguments.paths)
        except Problem as problem:
            raise settings_error(problem) from None
        return 0
    required = {finding.place for finding in findings if finding.code == "uncited"}
    if arguments.format == "json":
        pages = [_as_json(path, tally, required) for path, tally in tallies.items()]
        unread = [{"path": finding.place.path, "message": finding.message} for finding in failures]
        print(json.dumps({"pages": pages, "total": _counts_json(_total(tallies)), "unread": unread}))
    else:
        if arguments.format == "text":
            _print_uncited(tallies, required)
        _print_table(tallies)
        for finding in failures:
            print(printable(f"{one_line(finding)}{'; ' if finding.help else ''}{finding.help}"))
        if required:
            print(styled(f"Under `require`: {counted(len(required), 'uncited figure')}.", "error"))
    return int(bool(required or failures))


def _tallied(project: Project, paths: Iterable[str]) -> tuple[dict[str, _Tally], list[Finding]]:
    report = Checker(project).check(paths)
    tallies: dict[str, _Tally] = {}
    for result in report.results:
        coverage, tally = coverage_of(result), tallies.setdefault(result.page.path, _Tally(Counter(), []))
        tally.counts.update({str(status): count for status, count in coverage.cited.items()})
        tally.counts.update({"weak": coverage.weak, "no-source": coverage.marked, "uncited": len(coverage.uncited)})
        tally.uncited.extend((result.page.place(stated.start, stated.end), stated) for stated in coverage.uncited)
    return tallies, report.findings


def _total(tallies: dict[str, _Tally]) -> Counter[str]:
    return sum((tally.counts for tally in tallies.values()), Counter[str]())


def _record(project: Project, tallies: dict[str, _Tally], *, is_whole: bool) -> None:
    earlier, require = read_baseline(project.tree), project.settings.require
    kept = {path: tally for path, tally in tallies.items() if not require or covers(require, path)}
    pages = {path: known_of([stated for _, stated in tally.uncited]) for path, tally in kept.items()}
    write_file(project.tree, BASELINE, baseline_bytes(pages if is_whole else earlier | pages))
    figures, files = counted(_total(kept)["uncited"], "uncited figure"), counted(len(kept), "file")
    print(f"Recorded {figures} of {files} in {BASELINE}. Commit it.")
    if not require:
        print("No page is under `require` yet, so new figures do not fail either.")


def _print_uncited(tallies: dict[str, _Tally], required: set[Place]) -> None:
    lines = []
    for place, stated in (each for tally in tallies.values() for each in tally.uncited):
        around = stated.line[max(0, stated.figure.start - 30) : stated.figure.end + 20].strip()
        word = "error[uncited]" if place in required else "uncited"
        lines.append(printable("{}:{}:{}: ".format(*place) + f"{word} `{stated.text}` in: {around}"))
    if lines:
        print("\n".join(lines), end="\n\n")


def _print_table(tallies: dict[str, _Tally]) -> None:
    total = _total(tallies)
    columns = [name for name in _COLUMNS if total[name] or name == "uncited"]
    rows = [[printable(path), *(f"{tally.counts[name]:,}" for name in columns)] for path, tally in tallies.items()]
    rows = [["page", *columns], *rows, ["total", *(f"{total[name]:,}" for name in columns)]]
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    for name, *cells in rows:
        print(name.ljust(widths[0]), *map(str.rjust, cells, widths[1:]), sep="  ")
    cited = sum(total[status] for status in STATUSES)
    figures = cited + total["uncited"]
    print(f"\nCited: {cited:,} of {counted(figures, 'figure')}{f' ({100 * cited // figures}%)' if figures else ''}.")
    if total["uncited"]:
        print("`hearsay find FIGURE PATH:LINE` prints citations for one figure, and `hearsay adopt` for all.")
    if total["weak"]:
        print(f"Weak: {counted(total['weak'], 'figure')} quoted from lines or a section with several figures.")


def _counts_json(counts: Counter[str]) -> dict[str, int]:
    return {name.replace("-", "_"): counts[name] for name in (*_COLUMNS, "weak")}


def _as_json(path: str, tally: _Tally, required: set[Place]) -> dict[str, object]:
    figures = [
        {"line": place.line, "column": place.column, "text": stated.text, "is_error": place in required}
        for place, stated in tally.uncited
    ]
    return {"path": path, "counts": _counts_json(tally.counts), "uncited": figures}
