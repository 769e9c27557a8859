"""What can be wrong, as data: a problem is raised where it is seen, and becomes a finding where its page is known."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

ERRORS = {
    "drift": "The figure is not what its source or formula gives.",
    "false-claim": "A claim in words has a formula that is false.",
    "unfilled": "A placeholder, or a blank cell of a complete table, has no figure yet.",
    "missing-source": "The cited file is not there, and the lock has no value for it.",
    "bad-source": "The cited file cannot be read, or cannot be used as a score file.",
    "outside-root": "The path leaves the project's root, or enters `.git`.",
    "bad-selector": "The selector finds no number.",
    "ambiguous": "The citation could mean more than one value.",
    "bad-figure": "The link's text cannot be compared with the value, as when a sign stands outside the link.",
    "bad-formula": "The formula cannot be computed, or gives the wrong kind or count of values.",
    "cycle": "Quotes or named values lead back to themselves.",
    "bad-table": "A table's comment does not parse, names a label that is not there, or has no table.",
    "unbound-cell": "A figure in a bound table has no binding.",
    "missing-row": "A complete table has no row for a result.",
    "missing-column": "A complete table has no column for a result.",
    "not-best": "The bold cells are not the best of their column or row.",
    "bad-diagram": "A Mermaid diagram does not parse.",
    "bad-calculator": "A `try` block has a mistake.",
    "bad-chart": "A `chart` block has a mistake.",
    "bad-glossary": "A glossary file has a mistake, such as a term defined twice.",
    "bad-page": "The page is gone, unreadable or read-only, shares its URL, or names an unknown language or commit.",
    "stale-lock": "`hearsay.lock` disagrees with the file, or another input has changed since `hearsay lock` ran.",
    "uncited": "A page under `require` holds a figure with no citation.",
    "bad-baseline": "`hearsay.baseline` does not parse, or has a newer format.",
    "unscanned": "A citation that was not checked, such as one from a snippet or a macro, would reach the site.",
    "nothing-checked": "A run over the whole project found no citation.",
}
WARNINGS = {
    "dead-link": "An ordinary link's file or selector is not there.",
    "renamed-source": "A locked file is gone, and another git-ignored file in its folder may have replaced it.",
    "unchecked": "This looks like a citation, but is not one.",
    "arithmetic": "Arithmetic in prose cannot be right.",
    "bad-maths": "Maths does not parse, and is shown as written.",
    "reversed-scores": "A score set ranks far worse than chance, so `higher` may be reversed.",
    "band-edges": "Bands overlap or leave a gap.",
}


class Place(NamedTuple):
    """A span in a file. The path is from the root; line and column count from 1."""

    path: str
    line: int = 1
    column: int = 1
    width: int = 0  # in characters
    later_end: tuple[int, ...] = ()  # the line and column of an end that is not on the first line
    part: str = ""  # in a file that has no lines: `row 3`, `cell B7`

    def __str__(self) -> str:
        return f"{self.path}, {self.part}" if self.part else f"{self.path}:{self.line}:{self.column}"

    @property
    def end(self) -> tuple[int, ...]:
        """The line and column just past the last character."""
        return self.later_end or (self.line, self.column + self.width)


class Problem(Exception):
    """Something wrong with the user's input.

    `message` may reach the site, so it holds no text of a source file beyond cited values. `help` is for the
    author's terminal only, and may quote the source.
    """

    def __init__(self, code: str, message: str, help: str = "", place: Place | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.help = help
        self.place = place

    def finding(self, place: Place) -> "Finding":
        """This problem as reported at `place`, with the spot where it was seen as the source."""
        return Finding(self.code, place, self.message, self.help, self.place if self.place != place else None)


class UsageError(Exception):
    """Wrong usage or settings: nothing can be checked, and the command exits with 2."""


class Finding(NamedTuple):
    code: str
    place: Place
    message: str
    help: str = ""
    source: Place | None = None

    @property
    def severity(self) -> str:
        return "warning" if self.code in WARNINGS else "error"


def refusal(path: str, line: int, message: str, help: str = "") -> Problem:
    """A source file that cannot be used, because of this line."""
    return Problem("bad-source", f"{path}:{line}: {message}", help, Place(path, line))


def nearest(word: str, known: Iterable[str], what: str = "names") -> str:
    """A help line that lists the known words closest to a mistyped one."""
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in islice(known, 5_000)}
    close = get_close_matches(word.casefold()[:200], by_folded, n=5, cutoff=0.5)
    names = [by_folded[name] for name in close] or list(by_folded.values())[:8]
    return f"nearest {what}: {', '.join(name[:60] for name in names)}" if names else ""
