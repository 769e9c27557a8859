"""`hearsay fix`."""

import argparse
import sys

from hearsay.check.checker import Checker
from hearsay.check.wording import counted
from hearsay.cli.commands.check import print_report
from hearsay.cli.options import add_paths
from hearsay.cli.terminal import print_diff, print_line
from hearsay.core.findings import Place
from hearsay.edits.fix import fix
from hearsay.hosts.mkdocs.config.project import open_project


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths(parser)
    parser.add_argument("--diff", action="store_true", help="print the changes and write nothing")


def run(arguments: argparse.Namespace) -> int:
    project = open_project(arguments.config_file)
    paths = project.pages_at(arguments.paths)
    draft, changes, checker = fix(project, paths)
    if arguments.diff:
        print_diff(draft.diff())
        errors = sum(finding.severity == "error" for finding in checker.check(paths).findings)
        print(f"Would make {counted(len(changes), 'change')}, and leave {counted(errors, 'error')}.", file=sys.stderr)
        return int(bool(changes or errors))
    refused = draft.save()
    made = [change for change in changes if change.place.path not in refused]
    for change in made:
        note = change.note and f" ({change.note})"
        print_line("{}:{}:{}: ".format(*change.place) + f"{change.old} → {change.new}{note}")
    print(f"Made {counted(len(made), 'change')} in {counted(len(draft.edited) - len(refused), 'file')}.\n")
    checker = Checker(project) if refused else checker
    report = checker.check(paths)
    report.findings.extend(problem.finding(Place(path)) for path, problem in refused.items())
    print_report(report, checker, "after-edits")
    return int(report.has_errors)
