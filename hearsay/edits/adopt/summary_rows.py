"""A row of means under the rows that it sums up."""

from hearsay.edits.adopt.derivations import Derivation, Spread
from hearsay.edits.adopt.facts import Fact, Step
from hearsay.edits.adopt.grid import Grid
from hearsay.edits.adopt.matches import Spot
from hearsay.edits.adopt.means import MOST_LISTED
from hearsay.formulas.basic_functions import mean


def is_summary(grid: Grid, row: int) -> bool:
    words = grid.row_names[row][0].words
    return (
        row > 1 and "mean" in words and all(word in ("mean", "std", "seed", "fold") or word.isdigit() for word in words)
    )


def summary_of(above: list[Derivation | None], spot: Spot) -> Derivation | None:
    """The mean of the sources of a column's cells, with its spread if the cell states one, where that holds."""
    cells = [each for each in above if each]
    if not 1 < len(cells) == len(above) <= MOST_LISTED or len({each.scale for each in cells}) > 1:
        return None
    members = tuple(each.fact for each in cells)
    steps = (Step("", "mean", "summary"), *members[0].steps[1:])
    fact = Fact(steps, mean([member.value for member in members]), "mean", members, is_listed=True)
    spreads: list[Spread] = ["sample", "population"] if len(spot.figures) > 1 else [""]
    derivations = (Derivation(fact, cells[0].scale, spread) for spread in spreads)
    return next((each for each in derivations if each.holds(spot.figures)), None)
