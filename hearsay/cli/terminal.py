"""Printing to a terminal."""

import codecs
import os
import re
import sys
from io import TextIOWrapper

from hearsay.check.wording import printable

_STYLES = {
    "error": "1;31",
    "warning": "1;33",
    "good": "1;32",
    "bold": "1",
    "frame": "1;34",
    "help": "1;36",
    "added": "32",
    "removed": "31",
}
_PLAIN_SIGNS = str.maketrans(
    {"→": "->", "−": "-", "–": "-", "—": "-", "≤": "<=", "≥": ">=", "≈": "~", "≠": "!=", "±": "+/-", "×": "x"}
    | {"…": "...", "“": '"', "”": '"', "μ": "u", "µ": "u", "\u00a0": " ", "\u202f": " ", "\u2009": " ", "\ufffd": "?"}
)


def prepare_streams() -> None:
    """Where the output's encoding lacks a sign, as Windows-1252 lacks `→`, its usual spelling in ASCII is printed."""
    codecs.register_error("plain-signs", _in_plain_signs)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="plain-signs")


def _in_plain_signs(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_PLAIN_SIGNS)
    return text.encode("ascii", "backslashreplace").decode(), error.end


def write_utf8(text: str) -> None:
    """For output that a program reads, whatever the system's encoding and line ends are."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    sys.stdout.write(text)


def styled(text: str, style: str) -> str:
    wants_colour = os.environ.get("FORCE_COLOR") or (sys.stdout.isatty() and os.environ.get("TERM") != "dumb")
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if wants_colour and not os.environ.get("NO_COLOR") else text


def print_line(line: str) -> None:
    """Print a line that may start with users' text. GitHub Actions obeys a line that starts with `::`."""
    print(re.sub(r"^(\s*):(?=:)", "\\1:\u200b", printable(line)))


def print_diff(diff: str) -> None:
    """Byte for byte into a pipe, so that it can be applied; made harmless and coloured on a terminal."""
    if not sys.stdout.isatty():
        write_utf8(diff)
        return
    for line in diff.split("\n")[:-1]:
        text = printable(line.removesuffix("\r"))
        style = {"+": "added", "-": "removed", "@": "frame"}.get(line[:1])
        print(styled(text, style) if style else text)
