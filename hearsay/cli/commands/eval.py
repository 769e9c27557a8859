"""`hearsay eval`."""

import argparse
import os
import sys

from hearsay.check.checker import Checker
from hearsay.check.values.bindings import is_target, parse_binding
from hearsay.check.values.evaluator import Evaluator
from hearsay.check.wording import one_line, printable
from hearsay.cli.options import add_config_file
from hearsay.cli.terminal import print_line
from hearsay.core.findings import Problem
from hearsay.formulas.quantities import shown_with_units
from hearsay.formulas.values import Several, shown
from hearsay.hosts.mkdocs.config.project import open_project
from hearsay.markdown.page import Page
from hearsay.sources.reading import Reading

_MOST_SOURCES = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("formula", metavar="FORMULA", help="a formula, or `PATH#SELECTOR`; paths start at this folder")
    parser.add_argument("--page", help="take paths, names and `as_of` as this page has them")
    add_config_file(parser)


def run(arguments: argparse.Namespace) -> int:
    project = open_project(arguments.config_file)
    checker = Checker(project)
    written = arguments.formula.strip()
    folder = project.path_from_root(os.path.realpath(os.getcwd()))
    if ".." in folder.split("/"):  # the working folder is outside the project
        folder = project.folder
    try:
        paths = project.pages_at([arguments.page]) if arguments.page else []
        page = checker.today.catalogue.page(paths[0]) if paths else None
        evaluator = checker.evaluator_for(page, checker.today) if page else checker.today
        is_binding = written.startswith("=") or is_target(written) or _names_a_file(written, page or folder, evaluator)
        outcome = evaluator.outcome(parse_binding(written if is_binding else f"= {written}", page or folder))
    except Problem as problem:
        print_problem(problem)
        return 1
    lines = shown_with_units(outcome.value, outcome.forms, most=1_000).split("\n")
    lines += [f"  {name.name}: {name.shown}" for name in outcome.names]
    lines += [f"  {_account(reading)}" for reading in outcome.readings[:_MOST_SOURCES]]
    lines += [f"  … {len(outcome.readings):,} sources in all"] if outcome.readings[_MOST_SOURCES:] else []
    lines += ["  from hearsay.lock"] if outcome.is_locked else []
    for line in lines:
        print_line(line)
    for warning in checker.memo.trace.warnings:
        print(printable(one_line(warning)), file=sys.stderr)
    return 0


def _names_a_file(written: str, where: Page | str, evaluator: Evaluator) -> bool:
    """`out/m.json` also parses as a formula. A plain name stays one, whatever files there are."""
    if "." not in written:
        return False
    try:
        target, tree = parse_binding(written, where).target, evaluator.catalogue.tree
        return target is not None and any(map(tree.file_behind, tree.matches(target.path)))
    except Problem:
        return False


def print_problem(problem: Problem) -> None:
    lines = [f"error[{problem.code}]: {problem.message}"]
    lines += [f" ==> {problem.place}"] if problem.place else []
    lines += [f"help: {problem.help}"] if problem.help else []
    print("\n".join(map(printable, lines)), file=sys.stderr)


def _account(reading: Reading) -> str:
    if not reading.target.selector:
        return reading.target.path
    value = f" = {shown(Several(reading.values))}" if reading.values else ""
    place = reading.place
    return f"{place if place.part else f'{place.path}:{place.line}'}: #{reading.target.selector}{value}"
