"""Progress of a long run, on a terminal only."""

import sys
import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")

_QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1


def with_progress(items: Sequence[Item], verb: str) -> Iterator[Item]:
    """Yields the items, and shows the share done on a line of stderr that is then wiped. A short run shows nothing."""
    if not sys.stderr.isatty():
        yield from items
        return
    due, line = time.monotonic() + _QUIET_SECONDS, ""
    try:
        for done, item in enumerate(items):
            if (now := time.monotonic()) >= due:
                due, line = now + _REDRAW_SECONDS, f"{verb}: {done / len(items):.0%}"
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
            yield item
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
