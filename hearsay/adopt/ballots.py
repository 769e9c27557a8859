"""Each figure's vote among its candidates, and the votes of the figures around it."""

import math
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import product
from operator import attrgetter
from posixpath import splitext

from hearsay.adopt.candidates import MARK, SAYS, Candidate
from hearsay.adopt.derivations import Derivation
from hearsay.adopt.mentions import Mention
from hearsay.core.groups import grouped

THRESHOLD = 2.0  # the odds, against all other candidates and against no source, from which a figure is bound
SOURCED, HOLDS = "?sourced", "?holds"
_EXTREMES = ("min", "max")


@dataclass(eq=False)
class Ballot:
    """One figure's candidates, best first once the fit is done."""

    mention: Mention
    groups: list["PeerGroup"]  # its column, its row, all figures, and for a spread its mean
    candidates: list[Candidate]
    votes: dict[str, float] = field(default_factory=dict)  # the probability of each step, and of having a source
    odds: float = -math.inf  # of the best candidate
    copies: list[Candidate] = field(default_factory=list)  # of the best candidate
    computed: Derivation | None = None  # from other figures' sources, which wins over any candidate

    @property
    def choice(self) -> Candidate | None:
        """In prose a stale source is never chosen. It only keeps a chance match from being bound."""
        is_clear = self.odds >= THRESHOLD and (self.mention.cell or self.candidates[0].holds)
        return self.candidates[0] if is_clear else None

    @property
    def derivations(self) -> list[Derivation]:
        """What to cite. A copy stands in where no selector reaches the choice, as in a log that repeats its phrase."""
        if computed := self.computed:
            singles = (own for own in self.candidates if not own.fact.reducer and own.fact not in computed.facts)
            is_telling = f"{computed.value:.4g}" != f"{computed.value:.9g}"  # too many digits to be equal by chance
            saved = [own.derivation for own in singles if own.holds and is_telling]
            return [*(own for own in saved if math.isclose(own.value, computed.value)), computed]
        if not self.choice:
            return []
        copies = [own for own in self.copies if own is not self.choice and own.holds and own.score > 0]
        copies = [own for own in copies if own.fact.reducer not in _EXTREMES]  # that of fewer runs is another result
        return [own.derivation for own in (self.choice, *copies[:2])]


class PeerGroup:
    """The votes of the figures in one column, row, sentence or table."""

    def __init__(self) -> None:
        self.votes: dict[str, float] = {SOURCED: 0.0}

    def add(self, ballots: Iterable[Ballot]) -> None:
        votes = self.votes
        for ballot in ballots:
            for key, vote in ballot.votes.items():
                votes[key] = votes.get(key, 0.0) + vote

    def count(self, ballots: list[Ballot]) -> None:
        self.votes, self.size = {SOURCED: 0.0}, len(ballots)
        self.add(ballots)
        self.common = [key for key, vote in self.votes.items() if vote > max(0.2, 0.3 * self.votes[SOURCED])]

    def others(self, ballot: Ballot, key: str) -> float:
        return max(0.0, self.votes.get(key, 0.0) - ballot.votes.get(key, 0.0))

    def kept(self, ballot: Ballot) -> list[tuple[str, float]]:
        """The steps that most of the others keep, each with the price of leaving it."""
        count = self.others(ballot, SOURCED)
        words, marks = ballot.mention.words, [key for key in self.common if key.startswith(MARK)]
        marks = [key for key in marks if not key.startswith(MARK + SAYS) or key.removeprefix(MARK + SAYS) in words]
        same = [(key, min(count, self.others(ballot, key))) for key in marks]
        return [(key, -math.log(1 - own / (count + 0.4))) for key, own in same if own > 0.6 * (count + 1)]


def cast_vote(ballot: Ballot, head_start: float) -> None:
    if not ballot.candidates:
        ballot.votes, ballot.odds = {}, -math.inf
        return
    ballot.candidates.sort(key=attrgetter("score"), reverse=True)
    best = ballot.candidates[0]
    top = max(best.score, 0.0)
    weights = [math.exp(each.score - top) for each in ballot.candidates]
    total = sum(weights) + math.exp(-top - head_start)
    is_setting = ballot.mention.is_repeated
    votes: dict[str, float] = {}
    copies: list[Candidate] = []
    same, rest = 0.0, math.exp(-top)  # the weights of the best with its copies, and of the others with "no source"
    for candidate, weight in zip(ballot.candidates, weights, strict=True):
        matters = candidate.holds == best.holds and (weight > total / 5_000 or best.fact.reducer)
        if candidate is best or (matters and any(_are_copies(own, candidate, is_setting) for own in copies[:2])):
            same += weight
            copies.append(candidate)
        else:
            rest += weight
        if weight > total / 200:
            for key in (*candidate.costs, *candidate.marks, SOURCED, *[HOLDS] * candidate.holds):
                votes[key] = votes.get(key, 0.0) + weight / total
    cited = _copy_to_cite(copies)
    ballot.candidates.sort(key=lambda each: each is not cited)
    ballot.copies, ballot.votes, ballot.odds = copies, votes, math.log(max(same, 1e-300) / max(rest, 1e-300))


def _copy_to_cite(copies: list[Candidate]) -> Candidate:
    """That of the run's own file; for a summary, one that its file holds ready made, as `score` beside `rawData`."""
    named = (own for own in copies if own.is_own_file and own.fact.reducer in ("", "last"))
    cited = next((own for own in named if own.score > min(copies[0].score - 4, THRESHOLD)), copies[0])
    if (fact := cited.fact).reducer in _EXTREMES:  # some runs may have the extreme of all
        return max((own for own in copies if own.fact.reducer == fact.reducer), key=lambda own: len(own.fact.members))
    keys = {own.steps[-1].key for own in fact.members if fact.reducer != "last"}  # several, if it is over fields
    beside = (own for own in copies if keys and own.fact.path == fact.path and not own.fact.reducer)
    return next((own for own in beside if {own.fact.steps[-1].key} != keys and own.fact.steps[-1].kind == "key"), cited)


def _are_copies(first: Candidate, second: Candidate, is_setting: bool) -> bool:
    """Whether two facts are one result, saved twice or reached in two ways. Fewer digits need more in common."""
    one, other, values = first.fact, second.fact, [each.fact.value * each.scale.factor for each in (first, second)]
    if one is other or (one.reducer.endswith("std") and other.reducer.endswith("std") and one.members == other.members):
        return True
    decimals = [Decimal(f"{value:.12g}").normalize() for value in values]
    (digits, short), (_, long) = sorted((len(own.as_tuple().digits), own) for own in decimals)
    if abs(short - long) > min(abs(long) / 100, Decimal("0.5").scaleb(min(0, int(short.as_tuple().exponent)))):
        return False
    fewer, more = sorted((first.naming.answered, second.naming.answered), key=len)
    is_same_key, is_apart = one.steps[-1].key == other.steps[-1].key, one.path != other.path
    is_as_named = bool(fewer) and (fewer <= more if is_apart else fewer == more and is_same_key and short == long)
    if is_as_named and is_apart and is_same_key and splitext(one.path)[0] == splitext(other.path)[0]:
        return True  # one table in two formats
    in_common = 3 if is_as_named and not is_setting else is_apart + (2 if is_same_key else bool(fewer) * is_apart)
    digits += (digits > 3) - is_setting  # other experiments have the same settings
    is_related = digits > 2 or not {*map(id, (one, *one.members))}.isdisjoint(map(id, (other, *other.members)))
    return digits + in_common >= 5 or (short == long and bool(one.reducer or other.reducer) and is_related)


def settle_cells(ballots: Collection[Ballot]) -> None:
    """Withdraws the choices that the table as a whole speaks against."""
    _one_cell_for_each_fact(ballots)
    _drop_members_as_means(ballots)
    _drop_doubtful_drifts(ballots)
    _drop_strays(ballots)


def _one_cell_for_each_fact(ballots: Collection[Ballot]) -> None:
    """Where cells claim one fact, it goes to those that name it best, and is stale for none."""
    claims = grouped((id(ballot.choice.fact), (ballot, ballot.choice)) for ballot in ballots if ballot.choice)
    for rivals in (own for own in claims.values() if len(own) > 1):
        *_, second, best = sorted(choice.naming.strength for _, choice in rivals)
        for ballot, choice in rivals:
            least = second + 1 if ballot.mention.is_repeated else best - 1  # a repeated count needs a clear lead
            if choice.naming.strength < least or not choice.holds:
                ballot.odds = -math.inf


def _drop_members_as_means(ballots: Collection[Ballot]) -> None:
    """In `mean ± std`, the first figure is not one run's value, nor stale against a value that has no spread."""
    by_mention = {ballot.mention: ballot for ballot in ballots}
    for ballot in ballots:
        mean = ballot.mention.follows and by_mention[ballot.mention.follows]
        if mean and mean.choice and mean.choice.fact.reducer in ("", "last"):
            keys = {member.steps[-1].key for member in ballot.choice.fact.members} if ballot.choice else ()
            if mean.choice.fact.steps[-1].key in keys or not (mean.choice.holds or ballot.choice):
                mean.odds = -math.inf


def _drop_strays(ballots: Collection[Ballot]) -> None:
    """A stale cell may equal another value by chance, while the key that its column reads differs for its row."""
    chosen = [(ballot, ballot.choice) for ballot in ballots if ballot.choice]
    counts = Counter((ballot.groups[0], *choice.fact.selector) for ballot, choice in chosen)
    for ballot, choice in chosen:
        stale = (own for own in ballot.candidates if not own.holds)
        rivals = (
            own for own in stale if own.fact.path == choice.fact.path or own.naming.answered > choice.naming.answered
        )
        own, *others = (counts[ballot.groups[0], *each.fact.selector] for each in (choice, *rivals))
        if choice.holds and own == 1 < max(others, default=0):
            ballot.odds = -math.inf


def _drop_doubtful_drifts(ballots: Collection[Ballot]) -> None:
    """A stale cell needs another of its column or row that reads the same key or file.

    Nor is it stale if it is the mean of the rest of its column, as the page rounds them.
    """
    columns = grouped((ballot.groups[0], ballot.mention.figure.number) for ballot in ballots)
    sums = {column: sum(numbers) for column, numbers in columns.items()}
    chosen = [(ballot, ballot.choice) for ballot in ballots if ballot.choice]
    patterns = [
        set(product(ballot.groups[:2], (choice.fact.steps[-1].key, choice.fact.steps[0].key)))
        for ballot, choice in chosen
    ]
    counts = Counter(pattern for own in patterns for pattern in own)
    for (ballot, choice), own in zip(chosen, patterns, strict=True):
        column, figure = ballot.groups[0], ballot.mention.figure
        of_the_rest = (sums[column] - figure.number) / (column.size - 1 or 1)
        is_mean = choice.fact.reducer == "mean" and figure.holds(of_the_rest)
        if not choice.holds and (is_mean or all(counts[pattern] == 1 for pattern in own)):
            ballot.odds = -math.inf
