"""What matching yields."""

from typing import NamedTuple

from hearsay.edits.adopt.derivations import Derivation
from hearsay.pages.figures import Figure


class Spot(NamedTuple):
    """A figure in a page, or a mean with its spread."""

    start: int  # of the Markdown
    end: int
    text: str
    figures: list[Figure]  # in `text`


class Matches(NamedTuple):
    """By where each spot starts."""

    bound: dict[int, tuple[Spot, Derivation]]
    drifts: dict[int, tuple[Spot, Derivation]]
    ambiguous: dict[int, tuple[Spot, list[Derivation]]]
