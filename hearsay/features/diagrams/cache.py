"""Verdicts on diagrams, kept by content: loading Mermaid takes longer than the rest of most checks."""

import contextlib
import hashlib
import json
from functools import cache
from pathlib import Path

from hearsay.features.diagrams import mermaid_parser
from hearsay.features.diagrams.mermaid_parser import Fault
from hearsay.project.cache import keep


def cached_fault(diagram: str, cache_folder: str) -> Fault | None:
    """One file a diagram. It repeats its key, so a torn or foreign file is only a miss, and no lock is needed."""
    key = hashlib.sha256(_parser_version() + diagram.encode()).hexdigest()
    name = f"diagrams/{key}.json"
    with contextlib.suppress(OSError, ValueError, RecursionError):
        match json.loads(Path(cache_folder, name).read_bytes()):
            case [str(own), None] if own == key:
                return None
            case [str(own), [int(line), str(reason)]] if own == key and 0 <= line <= diagram.count("\n"):
                return Fault(line, reason)
    fault = mermaid_parser.find_fault(diagram)
    with contextlib.suppress(OSError):
        keep(cache_folder, name, json.dumps([key, fault]).encode())
    return fault


@cache
def _parser_version() -> bytes:
    sources = [*mermaid_parser.SCRIPTS, Path(mermaid_parser.__file__)]
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).digest()
