"""The `hearsay` command."""

import argparse
import gc
import os
import sys
from functools import partial
from importlib import import_module
from typing import Any

from hearsay.check.wording import printable
from hearsay.cli.terminal import prepare_streams
from hearsay.core.findings import UsageError

# Each is a module in `commands` with `add_arguments(parser)` and `run(arguments)`, imported only when it is called.
COMMANDS = {
    "check": "check every cited figure against its source",
    "fix": "update drifted figures, fill placeholders and add missing rows",
    "table": "print a table of results that is bound, filled and complete",
    "eval": "print a formula's value and where it came from",
    "lock": "record the values that come from git-ignored files",
    "diff": "list what the pages say now that they did not at a revision",
    "score": "print the detection metrics of a score file",
    "init": "set up a site in this repository",
    "export": "check everything, and write a folder that Zensical builds",
    "adopt": "propose citations for uncited figures",
    "find": "print citations that hold for a figure",
    "coverage": "count cited and uncited figures",
}


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"hearsay {version('mkdocs-hearsay')}")
        parser.exit()


class _Parser(argparse.ArgumentParser):
    """Asks for the terminal's width only to print, as that imports `shutil` and three compressors."""

    def __init__(self, **options: Any) -> None:
        super().__init__(formatter_class=partial(argparse.HelpFormatter, width=80), **options)

    def parse_known_args(self, *given: Any, **options: Any) -> Any:
        self.formatter_class = argparse.HelpFormatter
        return super().parse_known_args(*given, **options)


def main(argv: list[str] | None = None) -> int:
    """Returns 0 where all holds, 1 for an error in the pages, and 2 for wrong usage or settings."""
    argv = sys.argv[1:] if argv is None else argv
    prepare_streams()
    parser = _Parser(prog="hearsay", description="Keep the figures in Markdown reports true.")
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    # Only the command that is called gets a parser, which is quicker. Help and usage errors need them all.
    for name in argv[:1] if argv and argv[0] in COMMANDS else COMMANDS:
        command = commands.add_parser(name, help=COMMANDS[name], description=f"{COMMANDS[name].capitalize()}.")
        if argv[:1] == [name]:
            import_module(f"hearsay.cli.commands.{name}").add_arguments(command)
    arguments = parser.parse_args(argv)
    try:
        code = int(import_module(f"hearsay.cli.commands.{arguments.command}").run(arguments))
        sys.stdout.flush()
    except UsageError as error:
        print("error:", "\n".join(printable(line) for line in str(error).split("\n")), file=sys.stderr)
        return 2
    except BrokenPipeError:  # the reader, such as `head`, has gone
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return code


def run_and_exit() -> None:
    # Nearly every object lives until the run ends, so garbage collection, during it and at exit, only costs time.
    gc.disable()
    code = main()
    gc.freeze()
    sys.exit(code)
