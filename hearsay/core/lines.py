"""Lines and columns of a text."""

import re
from bisect import bisect_right
from functools import cached_property

from hearsay.core.findings import Place


class Lines:
    """Counts lines as git and the forges do: at `\\n`, and at `\\r` only in a file with no `\\n`."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.text = text

    @cached_property
    def starts(self) -> list[int]:
        ending = "\n" if "\n" in self.text else "\r"
        return [0, *(match.end() for match in re.finditer(ending, self.text))]

    @property
    def count(self) -> int:
        return len(self.starts) - (self.starts[-1] == len(self.text))

    def place(self, offset: int, width: int = 0) -> Place:
        line = bisect_right(self.starts, offset)
        last = bisect_right(self.starts, offset + width - 1, line)
        later_end = (last, offset + width - self.starts[last - 1] + 1) if last > line else ()
        return Place(self.path, line, offset - self.starts[line - 1] + 1, width, later_end)

    def span(self, first: int, last: int) -> tuple[int, int]:
        """The offsets of these lines, both included."""
        return self.starts[first - 1], self.starts[last] if last < len(self.starts) else len(self.text)

    def line(self, number: int) -> str:
        return self.text[slice(*self.span(number, number))].rstrip("\r\n") if number <= self.count else ""
