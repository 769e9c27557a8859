"""Options that several commands share."""

import argparse


def add_config_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-f", "--config-file", metavar="FILE", help="the mkdocs.yml to use; by default the nearest that lists hearsay"
    )


def add_paths(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="pages or folders; by default the whole project")
    add_config_file(parser)
