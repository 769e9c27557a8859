"""The facts of a source, indexed by value and by selector."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import cache, cached_property

from hearsay.adopt.names import name_of
from hearsay.core.findings import Problem
from hearsay.sources.facts import Fact, Step
from hearsay.sources.reading import Reading
from hearsay.sources.targets import Target


@cache  # `aliases` may be an iterator, which can be read only once
def exact_names(step: Step) -> frozenset[str]:
    return frozenset(name_of(text).whole for text in (step.said, *step.aliases)) - {""}


def confirmed(fact: Fact, read: Callable[[Target], Reading]) -> Fact | None:
    """Phrases may stand on other lines too, so only the checker's own reader can say what a selector gives."""
    if fact.is_listed:
        members = [own for member in fact.members if (own := confirmed(member, read))]
        return fact._replace(members=tuple(members)) if len(members) == len(fact.members) else None
    try:
        values = read(fact.target).values
    except Problem:
        return None
    if fact.members:
        return fact if sorted(values) == sorted(member.value for member in fact.members) else None
    if values[-1] != fact.value:
        return None
    return fact._replace(reduce="last") if len(set(values)) > 1 else fact


class FactIndex:
    """The facts of one file, or the means over one group of files.

    `confirm` gives a fact as the checker would read it, or None where its selector would not give that value.
    """

    def __init__(self, step: Step, facts: list[Fact], confirm: Callable[[Fact], Fact | None] | None = None) -> None:
        self.step = step
        self.facts = sorted(facts, key=lambda fact: fact.value)
        self.confirm = confirm
        self._values = [fact.value for fact in self.facts]
        self._families: dict[tuple[int, tuple[int, ...]], dict[tuple[str, ...], list[Fact]]] = {}

    @cached_property
    def records(self) -> set[Step]:
        """The steps that pick a record of a list by a field."""
        return {step for fact in self.facts for step in fact.steps[1:] if "=" in step.key and not step.role}

    def between(self, low: float, high: float) -> list[Fact]:
        return self.facts[bisect_left(self._values, low) : bisect_right(self._values, high)]

    def family(self, selector: tuple[str, ...], free: tuple[int, ...]) -> list[Fact]:
        """The facts with these keys after the file, where `free` lists the steps that `blanked` has left open."""
        shape = len(selector), free
        if shape not in self._families:
            families = self._families[shape] = {}
            for fact in self.facts:
                if len(fact.steps) == len(selector) + 1:
                    families.setdefault(blanked(fact, free), []).append(fact)
        return self._families[shape].get(selector, [])


def blanked(fact: Fact, free: tuple[int, ...]) -> tuple[str, ...]:
    keys = [step.key for step in fact.steps]
    for index in free:
        keys[index] = ""
    return tuple(keys[1:])
