"""`hearsay init`."""

import argparse

from hearsay.cli.options import add_config_file
from hearsay.cli.terminal import print_line
from hearsay.core.findings import Problem
from hearsay.edits.writing import write_file
from hearsay.hosts.mkdocs.config.project import open_project
from hearsay.hosts.mkdocs.config.search import file_without_plugin
from hearsay.hosts.mkdocs.init.plan import Plan
from hearsay.hosts.mkdocs.init.requirement import given_requirement, installed_from
from hearsay.hosts.mkdocs.init.workflow import HOSTS
from hearsay.project.project import settings_error


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config_file(parser)
    help = "the git URL, or path in this repository, that CI installs hearsay from; by default where this copy is from"
    parser.add_argument("--install-from", metavar="SOURCE", help=help)
    parser.add_argument("--host", choices=HOSTS, default="mkdocs", help="what the workflow builds the site with")


def run(arguments: argparse.Namespace) -> int:
    project = open_project(arguments.config_file or file_without_plugin())
    source = arguments.install_from
    try:
        plan = Plan(project, given_requirement(source, project.tree) if source else installed_from(), arguments.host)
        for path, text in plan.created.items():
            write_file(project.tree, path, text.encode(errors="replace"))
            print_line(f"Wrote {path}")
        for problem in plan.draft.save().values():
            raise problem
    except Problem as problem:
        raise settings_error(problem) from None
    for line in plan.added:
        print_line(line)
    notes = plan.notes
    if plan.created or plan.added:
        notes = ["`mkdocs serve` shows the site, and `hearsay adopt` proposes citations.", *notes]
    else:
        print("The site and its workflow are there already. Nothing was changed.")
    if notes:
        print("\nNext:")
    for note in notes:
        print_line(f"- {note}")
    return 0
