"""`hearsay eval`."""

import argparse
import os
import re
import sys

from hearsay.check.checker import Checker
from hearsay.check.values.bindings import parse_binding
from hearsay.check.wording import one_line, printable
from hearsay.cli.options import add_config_file
from hearsay.cli.terminal import print_line
from hearsay.core.findings import Problem
from hearsay.formulas.quantities import shown_with_units
from hearsay.formulas.values import Several, shown
from hearsay.hosts.mkdocs.config.project import open_project
from hearsay.sources.reading import Reading

_STARTS_WITH_TARGET = re.compile(r"""[^'"(#]*#""")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("formula", metavar="FORMULA", help="a formula, or `PATH#SELECTOR`; paths start at this folder")
    add_config_file(parser)


def run(arguments: argparse.Namespace) -> int:
    project = open_project(arguments.config_file)
    checker = Checker(project)
    written = arguments.formula.strip()
    folder = project.path_from_root(os.path.realpath(os.getcwd()))
    if ".." in folder.split("/"):  # the working folder is outside the project
        folder = project.folder
    is_binding = written.startswith("=") or _STARTS_WITH_TARGET.match(written)
    try:
        outcome = checker.today.outcome(parse_binding(written if is_binding else f"= {written}", folder))
    except Problem as problem:
        lines = [f"error[{problem.code}]: {problem.message}"]
        lines += [" ==> {}:{}:{}".format(*problem.place)] if problem.place else []
        lines += [f"help: {problem.help}"] if problem.help else []
        print("\n".join(map(printable, lines)), file=sys.stderr)
        return 1
    lines = shown_with_units(outcome.value, outcome.forms, most=1_000).split("\n")
    lines += [f"  {name.name}: {name.shown}" for name in outcome.names]
    lines += [f"  {_account(reading)}" for reading in outcome.readings]
    lines += ["  from hearsay.lock"] if outcome.is_locked else []
    for line in lines:
        print_line(line)
    for warning in checker.memo.trace.warnings:
        print(printable(one_line(warning)), file=sys.stderr)
    return 0


def _account(reading: Reading) -> str:
    if not reading.target.selector:
        return reading.target.path
    value = f" = {shown(Several(reading.values))}" if reading.values else ""
    return f"{reading.place.path}:{reading.place.line}: #{reading.target.selector}{value}"
