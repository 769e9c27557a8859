"""How well the words around a figure point at a fact.

An equal value proves little. So each step of a fact is held against its rivals: the facts that differ from it in that
step alone. The words must prefer it to them, or at least not prefer one of them.
"""

from collections.abc import Container, Sequence
from typing import NamedTuple

from hearsay.adopt.derivations import Derivation
from hearsay.adopt.facts import exact_names
from hearsay.adopt.names import Name, exclude_each_other, name_of, numbers_differ, overlap
from hearsay.adopt.scope import Scope
from hearsay.markdown.page import Page
from hearsay.sources.facts import Fact, Step
from hearsay.sources.formats import format_of

OWN = 1.0  # the weight of a cell's row and column labels, or of a figure's clause
NEARBY = 0.3  # of the rest of the row or sentence
AROUND = 0.1  # of headings, a caption and the page's name
_EXACT = 5.0  # as many words as a label counts for when it is the step's whole name
_CLOSENESS = (0.0, 0.25, 0.5)
_MANY_RIVALS = 8  # among more, an exact name settles it
_HOSTS_OF_RIVALS = 60
MARGIN = 0.05

Label = tuple[Name, float]


class Fit(NamedTuple):
    score: float
    unsaid: frozenset[str]  # the step's words that no label has


class Standing(NamedTuple):
    """A fact among its rivals."""

    score: float
    choices: int  # how many facts the words fit as well as this one
    contested: tuple[int, ...]  # the steps that have rivals
    preferred: list[tuple[Step, Step]]  # each step to which the words prefer a rival, with that rival
    is_arbitrary: bool  # one seed or epoch of several, and the words do not say which


class Words:
    """Some labels, and those of a wider place: a cell's words build on its row's, and a row's on its table's."""

    def __init__(self, labels: Sequence[Label], wider: "Words | None" = None) -> None:
        self._labels, self._wider = labels, wider
        self.own: list[Name] = [*(wider.own if wider else []), *(name for name, weight in labels if weight >= OWN)]
        self.every: frozenset[str] = (wider.every if wider else frozenset[str]()).union(
            *(name.words for name, _ in labels)
        )
        self._openings: frozenset[str] = (wider._openings if wider else frozenset[str]()).union(
            *(name.openings for name, _ in labels)
        )
        self._wholes: frozenset[str] = frozenset(
            [*(wider._wholes if wider else []), *(name.whole for name, _ in labels)]
        )
        self._fits: dict[Step, Fit] = {}

    def are_silent_on(self, step: Step) -> bool:
        """A quick test that settles most rivals."""
        return self._openings.isdisjoint(name_of(step.said).openings) and self._wholes.isdisjoint(exact_names(step))

    def fit(self, step: Step) -> Fit:
        if (fit := self._fits.get(step)) is None:
            key = name_of(step.said)
            fit = self._wider.fit(step) if self._wider else Fit(0.0, key.words)
            for name, weight in self._labels:
                is_exact = name.whole in exact_names(step)
                if is_exact or not name.openings.isdisjoint(key.openings):
                    of_label, of_step = overlap(name, key)
                    is_in_order = len(of_step) > 1 and key.whole in name.whole  # `image-to-text` is not `text-to-image`
                    fit = Fit(
                        fit.score + weight * (len(of_label) + _EXACT * is_exact + is_in_order), fit.unsaid - of_step
                    )
            self._fits[step] = fit
        return fit


class Context:
    """The words around one figure, and the facts that they choose among."""

    def __init__(self, words: Words, scope: Scope) -> None:
        self.scope = scope
        self.fit, self._is_unsaid = words.fit, words.are_silent_on
        self._own, self._every = words.own, words.every
        self._said = frozenset[str]().union(*[name.words for name in self._own])

    def contradicts(self, fact: Fact) -> bool:
        """Whether the words rule a fact out. One line of a training curve is out unless they name it."""
        if any(step.role == "counter" and not self._is_counted(step) for step in fact.steps):
            return True
        said, keyed = self._said, frozenset[str]().union(*[name_of(step.said).words for step in fact.steps[1:]])
        in_file_name = name_of(fact.steps[0].said).words
        if exclude_each_other(said - in_file_name, keyed) or exclude_each_other(said - keyed, in_file_name - {"train"}):
            return True
        numbered = [name for name in self._own if name.numbered]
        loose = [name for name in numbered if not any(name.whole in exact_names(step) for step in fact.steps)]
        return any(numbers_differ(name, name_of(step.said)) for name in loose for step in fact.steps)

    def standing(self, fact: Fact, settled: Container[str] = ()) -> Standing:
        """`settled` are the keys of steps that are known to be meant."""
        score, choices, contested, preferred, is_arbitrary = 0.0, 1, [], [], False
        for index, step in enumerate(fact.steps):
            score += (own_score := self._score(index, step))
            family = self.scope.family(fact, (index,))
            if len(family) == 1:
                continue
            contested.append(index)
            if step.key in settled:
                continue
            if (
                len(family) > _MANY_RIVALS
                and index
                and any(name.whole == name_of(step.said).whole for name in self._own)
            ):
                continue
            ties = 0
            rivals = [each.steps[index] for each in family]
            if len(rivals) > _HOSTS_OF_RIVALS:
                # Among hundreds of numbered runs, only those whose numbers are said need a closer look.
                said = [rival for rival in rivals if name_of(rival.said).numbers <= self._every]
                ties = (
                    0 if name_of(step.said).numbers <= self._every and self.fit(step).score else len(rivals) - len(said)
                )
                rivals = said
            for rival in rivals:
                if rival.key == step.key or (rival.role == "counter" and not self._is_counted(rival)):
                    continue
                if index and not rival.role and self._is_unsaid(rival):
                    ties += own_score <= MARGIN
                    continue
                if (order := self._compare(index, step, rival)) < 0:
                    preferred.append((step, rival))
                ties += order == 0 and not (step.role == "summary" and rival.role in ("replicate", "counter"))
            choices *= 1 + ties
            is_arbitrary = is_arbitrary or (ties > 0 and step.role in ("replicate", "counter"))
        return Standing(score, choices, tuple(contested), preferred, is_arbitrary)

    def _compare(self, index: int, step: Step, rival: Step) -> int:
        """Above zero where the words prefer the step, and below where they prefer its rival."""
        difference = self._score(index, step) - self._score(index, rival)
        if {step.role, rival.role} == {"summary", "replicate"}:
            one, whole = (step, rival) if step.role == "replicate" else (rival, step)
            if any(word[0].isdigit() for word in self.fit(one).unsaid - name_of(whole.said).words):
                return 0  # the word "seed" alone speaks for neither the mean nor one seed
        if abs(difference) > MARGIN:
            return 1 if difference > 0 else -1
        own, other = self.fit(step), self.fit(rival)
        if own.score < NEARBY or step.role != rival.role:
            return 0
        # `wavlm` is meant before `wavlm_augmented`, unless something says "augmented".
        return bool(other.unsaid - name_of(step.said).words) - bool(own.unsaid - name_of(rival.said).words)

    def _is_counted(self, step: Step) -> bool:
        """It takes both words to name epoch 3."""
        is_named = name_of(step.said).numbers <= self._every and not self.fit(step).unsaid
        return is_named or any(name_of(count).words <= self._every for count in step.counts)

    def _score(self, index: int, step: Step) -> float:
        return self.fit(step).score + (0.0 if index else _CLOSENESS[self.scope.closeness.get(step.key, 0)])


def names(label: Name, step: Step) -> bool:
    return label.whole in exact_names(step) or bool(overlap(label, name_of(step.said))[0])


def share_named(label: Name, fact: Fact) -> float:
    """How much of a label the fact's steps repeat."""
    found: set[str] = set()
    for step in fact.steps:
        if label.whole in exact_names(step):
            return 1.0
        found |= overlap(label, name_of(step.said))[0]
    return len(found) / len(label.words) if found else 0.0


def surroundings(page: Page, offset: int) -> list[Label]:
    """The page's name and folder, and the headings above an offset."""
    headings: dict[int, str] = {}
    for heading in page.scan.headings:
        if heading.start > offset:
            break
        headings = {level: text for level, text in headings.items() if level < heading.level}
        headings[heading.level] = heading.text
    return [(name_of(text), AROUND) for text in [*page.path.rpartition(".")[0].split("/")[-2:], *headings.values()]]


def one_of(tied: list[Derivation], digits: int) -> Derivation | None:
    """Of derivations that fit equally well: the best, where they are one result. A log often prints a result twice."""
    first = tied[0].fact
    is_one = all(each.fact.keys == first.keys for each in tied) or (
        digits > 3
        and not format_of(first.steps[0].text).has_keys
        and all(each.fact.steps[0] is first.steps[0] and each.fact.steps[-1] is first.steps[-1] for each in tied)
    )
    if not is_one:
        return None
    return max(tied, key=lambda each: (each.fact.reduce != "last", len(repr(each.fact.value))))
