"""A fact is a number in a source, with the steps that lead to it: the file, then each key, filter or phrase."""

import posixpath
import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Literal, NamedTuple

from hearsay.adopt.names import Name, name_of
from hearsay.core.figures import Number
from hearsay.sources.targets import Target, make_target

# A replicate is one of several seeds or folds, and a counter one of several epochs. A summary stands for all of them.
Role = Literal["", "replicate", "counter", "summary"]

REPLICATE = r"(?:random[ _-]?)?(?:seed|fold|rep|repeat|replicate|trial|run)"
COUNTER = r"(?:global[ _]|train[ _/]|_)?(?:step|epoch|iter|iteration|round)"
IS_REPLICATE, IS_COUNTER = (re.compile(pattern, re.IGNORECASE) for pattern in (REPLICATE, COUNTER))
NUMBERED_REPLICATE = re.compile(rf"(?:(?<![a-z])(?:{REPLICATE})[ _=/-]?|(?<=[_-])s)(\d+)(?![.\d]\d)", re.IGNORECASE)


class Step:
    """`text` is as a target has it, and empty for a step that a selector leaves out.

    `bare` is what selects all siblings of a replicate at once, or None where each has to be listed. `aliases` are what
    else the step's record or file goes by, such as its field `"model": "wavlm"`. `counts` are a counter's other
    names: step 500 may be epoch 2.
    """

    def __init__(
        self,
        text: str,
        said: str,
        role: Role = "",
        bare: str | None = None,
        aliases: Iterable[str] = (),
        *,
        counts: Iterable[str] = (),
        key: str = "",
    ) -> None:
        self.text = text
        self.said = said
        self.role = role
        self.bare = bare
        self.aliases = aliases
        self.counts = counts
        self.key = key or text or f"*{said}"  # tells it from its siblings

    @cached_property
    def name(self) -> Name:
        return name_of(self.said)

    @cached_property
    def exact_names(self) -> frozenset[str]:
        return frozenset(name_of(text).whole for text in (self.said, *self.aliases)) - {""}


def file_name(path: str) -> str:
    """Without its folders and its suffix."""
    return posixpath.splitext(posixpath.basename(path))[0]


def file_step(path: str, role: Role = "", aliases: Iterable[str] = ()) -> Step:
    said = path.rpartition(".")[0]
    role = role or ("replicate" if NUMBERED_REPLICATE.search(said) else "")
    return Step(path, said, role, aliases=[*said.split("/"), *aliases])


class Fact(NamedTuple):
    steps: tuple[Step, ...]
    value: Number
    reduce: Literal["", "last", "mean", "std"] = ""
    members: "tuple[Fact, ...]" = ()  # of a mean or a standard deviation
    is_listed: bool = False  # no one selector gives the members

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple([step.key for step in self.steps])

    @property
    def target(self) -> Target:
        selector = "".join(f"/{step.text}" for step in self.steps[1:] if step.text)
        return make_target(self.steps[0].text, selector or "/")


class Source:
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
