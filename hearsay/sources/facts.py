"""A fact is a number in a source, with the steps that lead to it: the file, then each key, filter or phrase."""

import posixpath
import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from hearsay.core.figures import Number
from hearsay.sources.targets import Target, make_target

# A replicate is one of several seeds or folds, and a counter one of several epochs. A summary stands for all of them.
Role = Literal["", "replicate", "counter", "summary"]

REPLICATE = r"(?:random[ _-]?)?(?:seed|fold|rep|repeat|replicate|trial|run)"
COUNTER = r"(?:global[ _]|train[ _/]|_)?(?:step|epoch|iter|iteration|round)"
IS_REPLICATE, IS_COUNTER = (re.compile(pattern, re.IGNORECASE) for pattern in (REPLICATE, COUNTER))
NUMBERED_REPLICATE = re.compile(rf"(?:(?<![a-z])(?:{REPLICATE})[ _=/-]?|(?<=[_-])s)(\d+)(?![.\d]\d)", re.IGNORECASE)


class Step:
    """One label on the way to a number: a file, a key, a filter or a phrase.

    `text` is the step as a selector spells it, or empty if selectors leave it out. `said` is the label in words.
    `bare` selects every seed or fold at once; None means that they must be listed one by one. `aliases` are other names
    of the step's record or file, such as its field `"model": "wavlm"`. `counts` are a counter's other readings: step
    500 may be epoch 2.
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
    unit: str = ""  # where the source states one

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple([step.key for step in self.steps])

    @property
    def target(self) -> Target:
        selector = "".join(f"/{step.text}" for step in self.steps[1:] if step.text)
        return make_target(self.steps[0].text, selector or "/")


Facts = tuple[Step, list[Fact]]  # the step that stands for a file, and the facts under it
