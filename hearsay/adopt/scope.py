"""The facts that one page's figures may come from."""

from functools import cached_property

from hearsay.adopt.facts import FactIndex, blanked, exact_names
from hearsay.sources.facts import Fact, Step


class Scope:
    """The sources of one page. `closeness` is 2 for a file that the page names and 1 for one in its folder."""

    def __init__(self, sources: list[FactIndex], closeness: dict[str, int]) -> None:
        self.sources = {source.step.key: source for source in sources if source.facts}
        self.closeness = closeness
        self._families: dict[object, list[Fact]] = {}
        self._rivals: dict[tuple[str, ...], list[Step]] = {}

    def between(self, low: float, high: float) -> list[Fact]:
        return [fact for source in self.sources.values() for fact in source.between(low, high)]

    def family(self, fact: Fact, free: tuple[int, ...]) -> list[Fact]:
        """The facts that have this one's steps, apart from the free ones. Step 0 is the file."""
        selector, own = blanked(fact, free), self.sources[fact.steps[0].key]
        if 0 not in free:
            return own.family(selector, free)
        if (selector, free) not in self._families:
            found = [each for source in self.sources.values() for each in source.family(selector, free[1:])]
            self._families[selector, free] = found
        return self._families[selector, free]

    def rivals_anywhere(self, fact: Fact, index: int) -> list[Step]:
        """What stands in a step's place, in this fact's file and in others of its layout."""
        selector = blanked(fact, (index,))
        if selector not in self._rivals:
            steps = {each.steps[index].key: each.steps[index] for each in self.family(fact, (0, index))}
            self._rivals[selector] = list(steps.values())
        return self._rivals[selector]

    def records_named(self, names: set[str]) -> set[str]:
        """The keys of the records that alone have one of these names."""
        return {key for name in names if len(keys := self._records.get(name, ())) == 1 for key in keys}

    @cached_property
    def _records(self) -> dict[str, set[str]]:
        keys: dict[str, set[str]] = {}
        for source in self.sources.values():
            for step in source.records:
                for name in exact_names(step):
                    keys.setdefault(name, set()).add(step.key)
        return keys

    def confirmed(self, fact: Fact) -> Fact | None:
        confirm = self.sources[fact.steps[0].key].confirm
        return confirm(fact) if confirm else fact
