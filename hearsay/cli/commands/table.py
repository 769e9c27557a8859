"""`hearsay table`."""

import argparse
import os
import sys

from hearsay.check.checker import Checker
from hearsay.check.wording import printable
from hearsay.cli.commands.eval import print_problem
from hearsay.cli.options import add_config_file
from hearsay.core.findings import Problem, UsageError
from hearsay.edits.new_table import TableOptions, new_table
from hearsay.hosts.mkdocs.config.project import open_project
from hearsay.markdown.page import Page


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("binding", metavar="BINDING", help="such as 'runs/{row}/m.json#/{column}'")
    parser.add_argument("--page", help="the page that the table is for: paths start at its folder, not at this one")
    parser.add_argument("--columns", metavar="A,B", default="", help="these columns only, in this order")
    parser.add_argument("--percent", metavar="A,B", default="", help="show these columns of fractions in percent")
    parser.add_argument("--sort", metavar="COLUMN[=min]", help="put the highest first, or with `=min` the lowest")
    parser.add_argument("--bold", metavar="COLUMN[=min],…", default="", help="make the highest, or lowest, bold")
    add_config_file(parser)


def run(arguments: argparse.Namespace) -> int:
    project = open_project(arguments.config_file)
    checker = Checker(project)
    folder, name = os.path.split(os.path.abspath(arguments.page or "page.md"))
    path = project.path_from_root(os.path.join(os.path.realpath(folder), name))
    if ".." in path.split("/"):
        raise UsageError(f"`{arguments.page or folder}` is not inside the project's root")
    options = TableOptions(arguments.columns, arguments.percent, arguments.sort or "", arguments.bold)
    try:
        is_there = arguments.page and project.tree.exists(path)
        page = checker.today.catalogue.page(path) if is_there else Page(path, "", project.settings.lang)
        markdown = new_table(checker, page, arguments.binding.strip(), options)
    except Problem as problem:
        print_problem(problem)
        return 1
    # Pages are UTF-8 whatever the console is, and this is most often sent to one.
    if hasattr(sys.stdout, "reconfigure") and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    print("\n".join(map(printable, markdown.split("\n"))), end="")
    return 0
