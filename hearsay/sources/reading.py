"""What a selector found in a source."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hearsay.findings import Place
from hearsay.pages.figures import Number
from hearsay.sources.targets import Target


class Reading(NamedTuple):
    """Values, each with a place that is worked out only when something shows it.

    A file that is used whole (scores, functions), a reference and a failed quote have no values, and one place.
    """

    target: Target
    values: Sequence[Number]
    locate: Callable[[int], Place]  # from an index of `values`
    is_list: bool = False  # the selector passed through a list other than by index
    offsets: Sequence[int] = ()  # in Markdown: where each value stands, to follow a quote to its citation
    among: int = 1  # for lines and sections: how many figures stand there
    bound: str = ""  # where the source itself states one: `p < 0.001`

    @property
    def place(self) -> Place:
        return self.locate(0)

    def only(self, indices: Sequence[int]) -> "Reading":
        """This reading with just some of its values, so that the others cannot reach the site."""
        offsets = [self.offsets[index] for index in indices] if self.offsets else ()
        values = [self.values[index] for index in indices]
        return self._replace(
            values=values, offsets=offsets, locate=lambda at: self.locate(indices[at] if indices else 0)
        )


def reference(target: Target, line: int = 1) -> Reading:
    return Reading(target, (), lambda _: Place(target.path, line))
