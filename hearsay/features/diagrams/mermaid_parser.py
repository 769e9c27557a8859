"""Mermaid's own parser, run in QuickJS. Its grammar is that of the script which the site serves."""

import json
import re
import threading
import time
from bisect import bisect_left
from pathlib import Path
from typing import NamedTuple

from hearsay.core import limits
from hearsay.core.package_files import package_file

SCRIPTS = [
    *(package_file("mermaidx", f"assets/{name}") for name in ("path_bbox.js", "dom_shim.js", "mermaid.js")),
    Path(__file__).with_suffix(".js"),
]
LOADS_FILE = "Loads a file"  # as mermaid_parser.js words it

_PREAMBLE = re.compile(r"(?:\s*---[ \t]*\n.*?\n[ \t]*---[ \t]*\n)?(?:\s*%%\{.*?\}%%|\s*%%[^\n]*)*\s*", re.DOTALL)
_POSITION = re.compile(r" on line \d+(?:, column \d+)?| at offset: .*| matching given configuration.*| \(\d+:\d+\)")
_AT_END = re.compile(r"got '(?:EOF|1|EOF_IN_STRUCT)'")
_SEARCH_SECONDS = 3
# For each label Mermaid copies all its settings and cleans the label's HTML, which is half of a parse and has no
# bearing on syntax. These edits to the parser's copy skip both. Where one no longer fits, parsing is only slower.
_SHORTCUTS = {
    '()=>Yn({},Vx),"getConfig"': '()=>Vx,"getConfig"',
    "(e,t)=>e&&(t.dompurifyConfig?": "(e,t)=>e||e&&(t.dompurifyConfig?",
}

_engines = threading.local()  # a QuickJS context belongs to the thread that made it


class Fault(NamedTuple):
    line: int  # of the diagram, from 0
    reason: str


class GaveUp(Exception):
    """The parser ran out of time or memory. That says as much about the machine as about the diagram."""


def find_fault(diagram: str) -> Fault | None:
    reason = _reason(diagram)
    return Fault(_first_line_with(reason, diagram), reason) if reason else None


def _first_line_with(reason: str, diagram: str) -> int:
    """The line whose arrival brings this fault.

    Mermaid's own line numbers skip comments and front matter, some faults have none, and an unclosed bracket is
    blamed on the last line. So shorter and shorter beginnings of the diagram are parsed instead.
    """
    lines = diagram.rstrip().split("\n")
    preamble = _PREAMBLE.match(diagram)
    first = min(len(lines) - 1, preamble[0].count("\n") if preamble else 0)
    deadline = time.monotonic() + _SEARCH_SECONDS

    def has_fault(last: int) -> bool:
        return time.monotonic() < deadline and _reason("\n".join(lines[: last + 1]) + "\n") == reason

    if not _AT_END.search(reason):
        return bisect_left(range(len(lines) - 1), True, first, key=has_fault)
    # A beginning may also end inside a block that is closed later, so only the last stretch of faults counts.
    line = len(lines) - 1
    while line > first and has_fault(line - 1):
        line -= 1
    return line


def _reason(diagram: str) -> str:
    """Mermaid's complaint without its position and excerpt, or nothing for a sound diagram."""
    if not hasattr(_engines, "engine"):
        _engines.engine = _Engine()
    try:
        lines = _engines.engine.complaint(diagram).splitlines()
    except GaveUp:
        del _engines.engine
        raise
    wanted = lines[:1] + [line for line in lines[1:] if line.startswith("Expecting")]
    return " ".join(_POSITION.sub("", line).strip() for line in wanted)


class _Engine:
    def __init__(self) -> None:
        import quickjs

        self._failure = quickjs.JSException
        self._context = quickjs.Context()
        self._context.set_memory_limit(512 << 20)
        self._context.set_max_stack_size(400_000)  # under the smallest stack that a thread gets
        self._context.eval("globalThis.__log = () => {}")
        for script in SCRIPTS:
            code = script.read_text(encoding="utf-8")
            for slow, quick in _SHORTCUTS.items():
                code = code.replace(slow, quick)
            self._context.eval(f"{code}\n;0")

    def complaint(self, diagram: str) -> str:
        context, deadline = self._context, time.process_time() + limits.DIAGRAM_SECONDS
        context.set_time_limit(limits.DIAGRAM_SECONDS)
        try:
            context.eval(f"judge({json.dumps(diagram)})")
            while time.process_time() < deadline:
                if verdict := context.eval("verdict"):
                    return str(json.loads(verdict)).encode(errors="replace").decode()  # it may cut an emoji in two
                if not context.execute_pending_job() and not context.eval("__runNextTimer()"):
                    break
        except self._failure as error:
            raise GaveUp from error
        raise GaveUp
