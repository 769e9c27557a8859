"""`hearsay export`."""

import argparse
import os
import shlex
from importlib.util import find_spec

from hearsay.cli.commands.check import print_report
from hearsay.cli.options import add_config_file
from hearsay.cli.terminal import print_line
from hearsay.core.findings import UsageError
from hearsay.hosts.export import ZENSICAL
from hearsay.hosts.export.folder import replace_folder, usable_folder
from hearsay.hosts.mkdocs.config.project import open_project


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="a new or empty folder, or an earlier export, which is replaced")
    add_config_file(parser)
    parser.add_argument("--strict", action="store_true", help="write nothing if there is a warning, too")


def run(arguments: argparse.Namespace) -> int:
    project = open_project(arguments.config_file)
    if not project.has_settings:
        raise UsageError("there is no mkdocs.yml with `hearsay` under `plugins`\n  help: run `hearsay init`")
    if not find_spec("zensical"):
        raise UsageError(f"an export needs Zensical\n  help: run `pip install {shlex.quote(ZENSICAL)}`")
    from hearsay.hosts.export.export import Export

    folder = usable_folder(arguments.folder, project)
    export = Export(project, print_line)
    report = export.report()
    print_report(report, export.site.checker)
    if report.has_errors or ((arguments.strict or export.is_strict) and report.findings):
        print("Nothing was exported.")
        return 1
    shown = shlex.quote(os.path.normpath(arguments.folder))
    replace_folder(folder, export.files())
    print_line(f"Wrote {shown}. To build the site: cd {shown} && zensical build")
    return 0
