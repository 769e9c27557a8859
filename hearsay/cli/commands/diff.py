"""`hearsay diff`."""

import argparse

from hearsay.check.results import Citation
from hearsay.check.revisions import compare
from hearsay.check.wording import counted
from hearsay.cli.formats.markdown_text import escaped, table
from hearsay.cli.options import add_paths
from hearsay.cli.terminal import print_line
from hearsay.formulas.values import shown
from hearsay.hosts.mkdocs.config.project import open_project


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("revision", metavar="REV", help="a commit, branch or tag")
    add_paths(parser)
    parser.add_argument("--format", choices=["text", "markdown"], default="text", help="markdown suits a pull request")


def run(arguments: argparse.Namespace) -> int:
    project = open_project(arguments.config_file)
    found, unknown = compare(project, arguments.revision, project.pages_at(arguments.paths))
    pages = {citation.claim.page.path for difference in found for citation in difference.citations}
    changed = f"{counted(len(found), 'cited value')} in {counted(len(pages), 'page')}" if found else "No cited value"
    closing = f"{changed} changed since {arguments.revision}."
    if unknown:
        closing += f" Not compared: {counted(unknown, 'citation')} of git-ignored files, which its lock does not hold."
    if arguments.format == "markdown":
        rows = [
            [each.binding, _value(each.old), _value(each.new), "; ".join(map(_use, each.citations))] for each in found
        ]
        print(escaped(closing) + (f"\n\n{table(['Value', 'Old', 'New', 'Cited in'], rows)}" if rows else ""))
        return 0
    for difference in found:
        print_line(f"{difference.binding}: {_value(difference.old)} → {_value(difference.new)}")
        for citation in difference.citations:
            print_line(f"  {_use(citation)}")
    print_line(closing)
    return 0


def _value(value: object) -> str:
    return "none" if value is None else shown(value)


def _use(citation: Citation) -> str:
    verdict = f", {citation.finding.code}" if citation.finding else ""
    return "{}:{} ".format(*citation.claim.place) + f"(says {citation.claim.text}{verdict})"
