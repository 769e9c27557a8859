"""A row or column that sums up the other cells of its table."""

from typing import Literal

from hearsay.adopt.derivations import Derivation, Spread
from hearsay.adopt.means import MOST_LISTED
from hearsay.adopt.names import Name
from hearsay.formulas.basic_functions import mean, std
from hearsay.sources.facts import Fact, Step

_STATISTICAL = frozenset({"mean", "std", "standard", "deviation", "val", "seed", "fold"})  # `dev` is read as `val`


def statistic_of(label: Name) -> Literal["", "mean", "std"]:
    if not label.letters <= _STATISTICAL:
        return ""
    return "mean" if "mean" in label.words else "std" if label.words & {"std", "deviation"} else ""


def summaries_of(label: Name, sources: list[Derivation | None], *, has_spread: bool) -> list[Derivation]:
    """The ways to get the labelled statistic from the sources of some cells. None unless every cell has a source."""
    cells, statistic = [each for each in sources if each], statistic_of(label)
    if not 1 < len(cells) == len(sources) <= MOST_LISTED or len({each.scale for each in cells}) > 1:
        return []
    members = tuple(each.fact for each in cells)
    value = (mean if statistic == "mean" else std)([member.value for member in members])
    steps = (Step("", statistic, "summary"), *members[0].steps[1:])
    spreads: list[Spread] = ["sample", "population"] if has_spread and statistic == "mean" else [""]
    return [Derivation(Fact(steps, value, statistic, members, True), cells[0].scale, spread) for spread in spreads]
