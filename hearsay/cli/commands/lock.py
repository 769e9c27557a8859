"""`hearsay lock`."""

import argparse
import sys

from hearsay.check.lock.file import LOCK
from hearsay.check.wording import counted, printable
from hearsay.cli.commands.check import print_report
from hearsay.cli.options import add_config_file
from hearsay.core.findings import Problem
from hearsay.edits.lock import write_lock
from hearsay.hosts.mkdocs.config.project import open_project


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config_file(parser)


def run(arguments: argparse.Namespace) -> int:
    project = open_project(arguments.config_file)
    try:
        locked = write_lock(project)
    except Problem as problem:
        print(f"error: {printable(problem.message)}", file=sys.stderr)
        return 1
    if locked.entries or locked.has_changed:
        holds = f"{counted(locked.entries, 'value')} from {counted(locked.files, 'git-ignored file')}"
        print(f"Wrote {LOCK}: {holds}. Commit it." if locked.has_changed else f"{LOCK} is up to date: {holds}.")
    else:
        print("No citation that holds reads a git-ignored file, so there is nothing to lock.")
    for path in locked.absent:
        print(f"Kept the entries of {printable(path)}, which is not here.")
    for path in locked.dropped:
        print(f"Dropped {printable(path)}, which a wildcard matched before and is not here.")
    if project.git.ignored([LOCK]):
        print(f"warning: git ignores {LOCK}; add the line `!{LOCK}` to .gitignore", file=sys.stderr)
    print_report(locked.report, locked.checker, "after-edits")
    return int(locked.report.has_errors)
