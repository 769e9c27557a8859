"""What matching yields."""

from typing import NamedTuple

from hearsay.adopt.derivations import Derivation
from hearsay.adopt.spots import Spot


class Matches(NamedTuple):
    """By where each spot starts."""

    bound: dict[int, tuple[Spot, Derivation]]
    drifts: dict[int, tuple[Spot, Derivation]]
    ambiguous: dict[int, tuple[Spot, list[Derivation]]]
