"""Means over seeds, folds and other replicates, inside one file or across several."""

from collections.abc import Iterable, Iterator

from hearsay.adopt.facts import FactIndex, blanked, exact_names
from hearsay.formulas.basic_functions import mean
from hearsay.sources.facts import NUMBERED_REPLICATE, Fact, Step, file_step

MOST_LISTED = 12  # members that one formula names


def with_means(facts: list[Fact]) -> list[Fact]:
    """The facts of one file that a selector can reach, and the means among them."""
    groups: dict[tuple[int, tuple[str, ...]], list[Fact]] = {}
    kept = []
    for fact in facts:
        replicates = [index for index, step in enumerate(fact.steps) if index and step.role == "replicate"]
        if len(replicates) == 1:
            groups.setdefault((replicates[0], blanked(fact, (replicates[0],))), []).append(fact)
        if all(fact.steps[index].text for index in replicates):
            kept.append(fact)
    for (index, _), members in groups.items():
        bare = members[0].steps[index].bare
        is_listed = bare is None or bool(members[0].reduce)
        is_reachable = not is_listed or (len(members) <= MOST_LISTED and members[0].steps[index].text)
        if len(members) > 1 and is_reachable:
            kept.append(_mean(members, index, Step(bare or "", "mean", "summary"), is_listed))
    return kept


def replicate_groups(paths: Iterable[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Files whose paths differ only in a seed, each group with its path less that seed."""
    groups: dict[str, list[str]] = {}
    for path in paths:
        if seeds := list(NUMBERED_REPLICATE.finditer(path)):
            groups.setdefault(f"{path[: seeds[-1].start()]}*{path[seeds[-1].end() :]}", []).append(path)
    return ((pattern, tuple(own)) for pattern, own in groups.items() if 1 < len(own) <= MOST_LISTED)


def means_across(pattern: str, sources: tuple[FactIndex, ...]) -> FactIndex:
    """Of what every one of the files holds."""
    shared = frozenset.intersection(*(exact_names(source.step) for source in sources))
    step = file_step(pattern, "summary", shared)
    groups: dict[tuple[str, ...], list[Fact]] = {}
    for fact in (fact for source in sources for fact in source.facts):
        if not fact.members and all(own.role != "counter" for own in fact.steps):
            groups.setdefault(blanked(fact, ()), []).append(fact)
    facts = [_mean(members, 0, step, True) for members in groups.values() if len(members) == len(sources)]
    return FactIndex(step, facts, sources[0].confirm)


def _mean(members: list[Fact], index: int, step: Step, is_listed: bool) -> Fact:
    steps = members[0].steps
    value = mean([member.value for member in members])
    return Fact((*steps[:index], step, *steps[index + 1 :]), value, "mean", tuple(members), is_listed)
