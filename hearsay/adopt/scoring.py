"""One score for each candidate source of a figure: the logarithm of its odds against "no source".

    score = what the digits say, beyond chance
          - the doubt left at each step of the fact, and the price of its scale
          - what the labels hold against it, and its file's distance
          + how many of the figures around it have a source

Figures in one column, row or sentence share the cost of each step that they have in common, and pay for leaving a
step that the others keep. Each figure's candidates are weighed against the others' in a few rounds, which fits a table
as a whole. A fact that the labels and the table lead to, but whose value differs, competes as a stale source.
"""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import product
from operator import attrgetter

from hearsay.adopt.derivations import Derivation, Rescaling, rescalings
from hearsay.adopt.mentions import Mention
from hearsay.adopt.scope import FactScope, Naming
from hearsay.core.figures import Figure, unscaled
from hearsay.core.units import converts, ends_in_b
from hearsay.sources.facts import Fact

THRESHOLD = 2.0  # the odds, against all other candidates and against no source, from which a figure is bound

_ODDS, _ODDS_OF_A_COUNT = -0.5, -1.5  # that a figure has a source at all; the second is for whole numbers in prose
_STALE_PRICE = 2.3
_LEAST_SCATTER = 0.02
_OWN_FILE = 1.5  # a run's own file is nearer to the measurement than a file that collects the runs
_TAKEN = 8.0  # for a stale source that another cell claims
_UNANSWERED = 1.5  # for each of a stale cell's own labels that names nothing in its source
_SPREAD_OF_A_SOURCED_MEAN = 2.5
_ANCHORED = 3.5  # for a stale cell whose row and column both hold elsewhere
_NEEDLESS_SUMMARY = 3.0  # for one that no label asks for, where a single value would do
_FOR_WORDS = (-0.8, 0.0, 0.8, 1.6)  # none, one, two and more
_WELL_NAMED = 1.0  # for a cell whose labels all lead to its value
_IGNORED_LABEL = 3.0  # for a value that holds but leaves out a label that a close rival accounts for
_OTHER_FILE = 2.5  # for a stale source outside the file that the rest of its row or column reads
_NOT_IN_A_TABLE = 1.0  # for a source of prose, where one that a table cites holds too
_HOPELESS = 14.0  # how far a candidate may trail the best one and still be weighed in the next round
_PLAIN_OBJECTION = 2.5
_FOR_LEAVING = 2.0  # a step that the rest of a column or row keeps
_HEAD_STARTS = (4.0, 4.0, 2.0, 0.0, 0.0)  # by round: weak candidates get the chance to support each other
_ROUNDS_WITH_SEARCH = (1, 3)
_MOST_IN_VAIN = 8
_MOST_MATCHES = 150  # of one value; more are told apart only by searching from the labels
_MATCHES_IN_ALL, _LEAST_MATCHES = 60_000, 15  # a long table shares them out
_MOST_UNLIKELY_MATCHES = 6  # at a scale that nothing hints at
_WIDEST_GAP = 2.0  # between a stale figure and its source, as a ratio's logarithm


@dataclass(eq=False, slots=True)
class Candidate:
    fact: Fact
    scale: Rescaling
    holds: bool
    base: float  # the part of the score that no other figure changes
    naming: Naming
    costs: dict[str, float]  # the parts that can be shared, by what must be equal for that
    marks: frozenset[str]  # what else it may have in common with others, at no cost
    is_own_file: bool  # the figure's own labels name its file
    score: float = 0.0

    def has(self, mark: str) -> bool:
        return mark in self.marks or mark.removeprefix(_MARK) in self.costs

    @property
    def derivation(self) -> Derivation:
        return Derivation((self.fact,), self.fact.value).then(self.scale)


@dataclass(eq=False)
class Ballot:
    """One figure's candidates, best first once the fit is done."""

    mention: Mention
    groups: list["_PeerGroup"]  # its column, its row, all figures, and for a spread its mean
    candidates: list[Candidate] = field(default_factory=list)
    votes: dict[str, float] = field(default_factory=dict)  # the probability of each step, and of having a source
    odds: float = -math.inf  # of the best candidate
    copies: list[Candidate] = field(default_factory=list)  # of the best candidate
    computed: Derivation | None = None  # from other figures' sources, which wins over any candidate

    @property
    def choice(self) -> Candidate | None:
        return self.candidates[0] if self.odds >= THRESHOLD else None

    @property
    def derivations(self) -> list[Derivation]:
        """What to cite. A copy stands in where no selector reaches the choice, as in a log that repeats its phrase."""
        if self.computed or not self.choice:
            return [self.computed] if self.computed else []
        copies = [own for own in self.copies if own is not self.choice and own.holds and own.score > THRESHOLD]
        return [own.derivation for own in (self.choice, *copies[:2])]


_SOURCED, _HOLDS, _SUMMARY = "?sourced", "?holds", "?summary"
# The marks of a table's pattern: a step that no label explains, a depth at which labels name the step, a word answered.
_MARK, _NAMED, _SAYS = "?=", "named ", "says "


class _PeerGroup:
    """The votes of the figures in one column, row, sentence or table."""

    def count(self, ballots: list[Ballot]) -> None:
        votes: dict[str, float] = {_SOURCED: 0.0}
        for ballot in ballots:
            for key, vote in ballot.votes.items():
                votes[key] = votes.get(key, 0.0) + vote
        self.votes, self.size = votes, len(ballots)
        self.common = [key for key, vote in votes.items() if vote > max(0.2, 0.3 * votes[_SOURCED])]

    def others(self, ballot: Ballot, key: str) -> float:
        return max(0.0, self.votes.get(key, 0.0) - ballot.votes.get(key, 0.0))

    def is_their_file(self, ballot: Ballot, key: str) -> bool:
        return key[:1] == "/" and self.others(ballot, key) > max(1.5, 0.8 * self.others(ballot, _SOURCED))

    def kept(self, ballot: Ballot) -> list[tuple[str, float]]:
        """The steps that most of the others keep, each with the price of leaving it."""
        count = self.others(ballot, _SOURCED)
        words, marks = ballot.mention.words, [key for key in self.common if key.startswith(_MARK)]
        marks = [key for key in marks if not key.startswith(_MARK + _SAYS) or key.removeprefix(_MARK + _SAYS) in words]
        same = [(key, min(count, self.others(ballot, key))) for key in marks]
        return [(key, -math.log(1 - own / (count + 0.4))) for key, own in same if own > 0.6 * (count + 1)]


class Scorer:
    def __init__(self, scope: FactScope, distances: Mapping[str, float]) -> None:
        self.scope = scope
        self.distances = distances
        self.cited: dict[int, frozenset[str]] = {}  # the facts that the page's tables hold, with their cells' words

    def fit(self, mentions: list[Mention]) -> list[Ballot]:
        """For the figures of one table, or of a page's prose."""
        groups: dict[Hashable, _PeerGroup] = {}
        members: dict[_PeerGroup, list[Ballot]] = {}
        ballots = []
        most = min(_MOST_MATCHES, max(_LEAST_MATCHES, _MATCHES_IN_ALL // (len(mentions) or 1)))
        for mention in mentions:
            names: list[Hashable] = [("column", mention.column), ("row", mention.row), "all"]
            names += [mention.follows or mention] * bool(mention.follows or mention.has_spread)
            ballot = Ballot(mention, [groups.get(name) or groups.setdefault(name, _PeerGroup()) for name in names])
            ballot.candidates = list(self._matches(mention, most))
            for group in ballot.groups:
                members.setdefault(group, []).append(ballot)
            ballots.append(ballot)
        is_table, repeats = bool(mentions and mentions[0].cell), list[Ballot]()
        for number, head_start in enumerate(_HEAD_STARTS):
            for group, own in members.items():
                group.count(own)
            self._score_all(ballots, with_search=number in _ROUNDS_WITH_SEARCH[: 1 + is_table])
            for ballot in ballots:
                _vote(ballot, head_start)
                if number and ballot.candidates:
                    least = max(ballot.candidates[0].score, 0.0) - _HOPELESS
                    ballot.candidates = [own for own in ballot.candidates if own.score > least or own.base > 6]
            repeats = repeats if number or is_table else _repeats(ballots)
            for ballot in repeats:
                ballot.votes = {_SOURCED: ballot.votes.get(_SOURCED, 0.0)}
        if is_table:
            _one_cell_for_each_fact(ballots)
            _drop_doubtful_drifts(ballots)
            self.cited |= {id(each.choice.fact): each.mention.words for each in ballots if each.choice}
        return ballots

    def _score_all(self, ballots: list[Ballot], *, with_search: bool) -> None:
        in_vain = Counter[_PeerGroup]()  # searches in a row, by column: in a long one with no source they are given up
        for ballot in ballots:
            best, column = ballot.choice, ballot.groups[0]
            is_settled = best and best.holds and best.naming.objection < 1 and ballot.odds > 2 * THRESHOLD
            if with_search and not is_settled and in_vain[column] < _MOST_IN_VAIN:
                self._search(ballot)
            if ballot.candidates:
                _score(ballot, self.cited)
            in_vain[column] = 0 if any(each.score > -THRESHOLD for each in ballot.candidates) else in_vain[column] + 1

    def _matches(self, mention: Mention, most: int) -> Iterator[Candidate]:
        for unit in self.scope.units:
            for figure, scale in _readings(mention, unit):
                half = 0.5001 * 10.0 ** (figure.exponent + figure.loose_zeros) * (figure.last_part or 1)
                low, high = ((figure.number + sign * half) / scale.factor for sign in (-1, 1))
                for fact in self.scope.between(unit, low, high, most if scale.price < 2 else _MOST_UNLIKELY_MATCHES):
                    if figure.holds(fact.value * scale.factor):
                        yield self._candidate(mention, figure, fact, scale)

    def _search(self, ballot: Ballot) -> None:
        """Add the facts that the labels and the figure's peers lead to, whatever their values."""
        mention, known = ballot.mention, {id(each.fact) for each in ballot.candidates}
        shared = {
            key: share
            for group in ballot.groups[::-1]
            for key in group.common
            if (share := group.others(ballot, key) / (group.others(ballot, _SOURCED) + 0.4)) > 0.1
        }
        for fact in self.scope.led_to(mention.labels, shared):
            readings = [
                (_gap(figure, fact.value * scale.factor) + scale.price / 10, figure, scale)
                for figure, scale in _readings(mention, fact.unit)
                if id(fact) not in known and (scale.price < 2 or f"scale{scale.text}" in shared)
            ]
            if readings:
                gap, figure, scale = min(readings)
                if figure.holds(fact.value * scale.factor) or (mention.cell and gap < _WIDEST_GAP):
                    ballot.candidates.append(self._candidate(mention, figure, fact, scale))

    def _candidate(self, mention: Mention, figure: Figure, fact: Fact, scale: Rescaling) -> Candidate:
        naming = self.scope.naming(fact, mention.labels, self.distances)
        value = fact.value * scale.factor
        if holds := figure.holds(value):
            evidence = min(digit_evidence(figure), self._crowding(figure, fact, scale))
            if mention.scatter:  # figures that lie close together would meet any value among them
                evidence = min(evidence, 1.5 + math.log1p(3 * mention.scatter * abs(figure.units)))
        else:
            nearness = 0.5 + math.log(max(mention.scatter, _LEAST_SCATTER) / max(_gap(figure, value), 1e-9))
            evidence = min(max(nearness, -1.0), 4.0, digit_evidence(figure) - 1.5) - _UNANSWERED * naming.unanswered
        costs = dict(naming.doubts) | {f"scale{scale.text}": scale.price} | ({} if holds else {"?stale": _STALE_PRICE})
        marks = [f"?{id(fact)}"]
        if mention.cell:
            marks += [f"{_MARK}{key}" for depth, (key, _) in enumerate(naming.doubts) if depth not in naming.named]
            marks += [*(f"{_MARK}{_NAMED}{depth}" for depth in naming.named), f"{_MARK}scale{scale.text}"]
            marks += [f"{_MARK}{_SAYS}{word}" for word in naming.answered]
            marks += [f"{_MARK}unanswered {naming.unanswered}", *[f"{_MARK}mean"] * (fact.reducer == "mean")]
        if fact.reducer not in ("", "last"):
            members = fact.members[:_MOST_MATCHES]
            is_needless = not holds or any(figure.holds(member.value * scale.factor) for member in members)
            is_over_runs = fact.reducer == "mean" and fact.steps[-1].text != "*"  # and not over a record's fields
            is_asked_for = naming.is_asked_for or (mention.has_spread and is_over_runs)
            costs[_SUMMARY] = _NEEDLESS_SUMMARY * (is_needless and not is_asked_for)
        distance = self.distances[(fact.members[0] if fact.path not in self.distances else fact).path]
        is_own_file = len(fact.steps) - 1 in naming.named and naming.objection < _PLAIN_OBJECTION
        # A cell's labels are meant as names, so where they plainly name another fact, few digits make up for that.
        objection = naming.objection + (max(0.0, naming.objection - _PLAIN_OBJECTION) if mention.cell else 0.0)
        objection = naming.objection / 2 if mention.shares_labels and holds else objection
        base = evidence - objection - distance + _OWN_FILE * (is_own_file and holds)
        if mention.cell:
            base += _WELL_NAMED * (holds and not naming.unanswered and objection + sum(costs.values()) < 2)
        else:
            base += word_evidence(naming.answered | mention.words.intersection(self.cited.get(id(fact), ())))
        return Candidate(fact, scale, holds, base, naming, costs, frozenset(marks), is_own_file)

    def _crowding(self, figure: Figure, fact: Fact, scale: Rescaling) -> float:
        """What the digits can say at most, where other values under the same key lie close by."""
        values = self.scope.root.after(fact.steps[-1].key).values
        step = 10.0**figure.exponent / scale.factor
        first, last = bisect_left(values, fact.value - step / 2), bisect_right(values, fact.value + step / 2)
        near = values[max(0, first - 2) : last + 2]
        if len(near) == last - first:
            return math.inf
        return 1.4 + math.log(max(1.0, (near[-1] - near[0]) / (len(near) - 1) * len(values) / step))


def _repeats(ballots: list[Ballot]) -> list[Ballot]:
    """A figure that is said twice is no likelier to have a source, so only its best-placed mention votes for one."""
    best = {ballot.mention.figure.number: ballot for ballot in sorted(ballots, key=attrgetter("odds"))}
    return [ballot for ballot in ballots if ballot is not best[ballot.mention.figure.number]]


def _score(ballot: Ballot, cited: Collection[int]) -> None:
    mention, (column, row, everyone) = ballot.mention, ballot.groups[:3]
    prior = _ODDS if mention.cell or mention.figure.is_decimal_or_percent else _ODDS_OF_A_COUNT
    prior += _success(column, ballot, 2.0) + max(-0.5, _success(row, ballot, 1.0))
    prior += _SPREAD_OF_A_SOURCED_MEAN * ballot.groups[3].others(ballot, _SOURCED) if mention.follows else 0
    peers = [(group, count) for group in ballot.groups if (count := group.others(ballot, _SOURCED)) > 0.01]
    kept = [own for group in (column, row) if mention.cell and (own := group.kept(ballot))]
    is_explained = False  # by a fact that holds, and keeps to the table's pattern
    best_named = max((each.naming.strength for each in ballot.candidates if each.holds), default=0.0)
    unanswered = min((each.naming.unanswered for each in ballot.candidates if each.base > 3), default=math.inf)
    is_restated = not mention.cell and any(id(candidate.fact) in cited for candidate in ballot.candidates)
    for candidate in ballot.candidates:
        cost = sum(_shared_cost(ballot, key, alone, peers) for key, alone in candidate.costs.items() if alone > 0.02)
        if is_restated:
            cost = min(cost, 0.5 * math.log(len(cited))) if id(candidate.fact) in cited else cost + _NOT_IN_A_TABLE
        if mention.cell and candidate.holds:  # of equal values the one that is named far better, in whatever file
            cost += min(max(0.0, best_named - candidate.naming.strength - 8) / 3, 4.0)
            cost += _IGNORED_LABEL * (candidate.naming.unanswered > unanswered and not candidate.fact.reducer)
        left = [sum(price for key, price in keys if not candidate.has(key)) for keys in kept] or [0.0]
        # One column or row may well come from elsewhere, but a cell that fits neither is likely chance.
        leaving = min(max(left), _FOR_LEAVING) + min(*left, _FOR_LEAVING) * len(left)
        candidate.score = prior + candidate.base - cost - leaving
        is_explained |= candidate.holds and candidate.score > THRESHOLD and min(left) < 1
    if stale := [each for each in ballot.candidates if not each.holds]:
        anchor = min(1.0, row.others(ballot, _HOLDS) + 0.6 * (row.size == 1))
        anchor *= 0.3 + 0.7 * column.others(ballot, _HOLDS) / max(1.0, column.others(ballot, _SOURCED))
        answerable = {word for own in ballot.candidates if own.holds and own.base > 3 for word in own.naming.answered}
        files = {key for group in (column, row) for key in group.common if group.is_their_file(ballot, key)}
        for candidate in stale:
            candidate.score -= _OTHER_FILE * bool(files and candidate.fact.steps[0].key not in files)
            candidate.score += -_STALE_PRICE if is_explained else _ANCHORED * anchor
            candidate.score -= _TAKEN * min(1.0, everyone.others(ballot, f"?{id(candidate.fact)}"))
            candidate.score -= _UNANSWERED * len(answerable - candidate.naming.answered)


def _shared_cost(ballot: Ballot, key: str, alone: float, peers: list[tuple[_PeerGroup, float]]) -> float:
    """The figures of a group that have a step in common pay for it once between them."""
    least = alone
    for group, count in peers:
        if (same := group.others(ballot, key)) > 0.01:
            least = min(least, alone / (1 + same) - math.log(same / (count + 0.1)))
    return least


def digit_evidence(figure: Figure) -> float:
    """How much it says that a value equals this figure. Round and small numbers are common, and say little."""
    written = str(abs(figure.units))
    leading = written.rstrip("0")
    if not leading:
        return 0.5 + 0.5 * len(figure.digits.fraction)
    if not figure.exponent and not figure.units & (figure.units - 1):
        return 2.0  # a power of two
    zeros = (len(written) - len(leading)) * (1.6 if figure.digits.fraction and len(leading) > 1 else 0.5)
    is_plain = len(leading) == 1 or (len(leading) == 2 and not figure.is_decimal_or_percent)
    return math.log(int(leading[:15])) + zeros + (0.5 if is_plain else 1.8)


def word_evidence(words: Iterable[str]) -> float:
    """For a figure in prose, from the words of its clause that a source accounts for."""
    return _FOR_WORDS[min(sum(word.isalpha() and len(word) > 1 for word in words), len(_FOR_WORDS) - 1)]


def _readings(mention: Mention, source_unit: str) -> list[tuple[Figure, Rescaling]]:
    figure = mention.figure
    readings = [(figure, mention.unit)]
    if ends_in_b(mention.stated.line, figure):
        readings = [*([] if converts(source_unit, "B") else readings), (unscaled(figure), "B")]
    return [(own, scale) for own, unit in readings for scale in rescalings(own.scale, unit, mention.hint, source_unit)]


def _gap(figure: Figure, value: float) -> float:
    stated = figure.number
    return abs(math.log(value / stated)) if value * stated > 0 else 0.0 if value == stated else 9.0


def _success(group: _PeerGroup, ballot: Ballot, most: float) -> float:
    """The odds that the figure has a source, going by the others of a group."""
    sourced = group.others(ballot, _SOURCED)
    odds = math.log((sourced + 0.7) / (max(0.0, group.size - 1 - sourced) + 0.7))
    return max(-most, min(most, odds)) if group.votes[_SOURCED] else 0.0


def _vote(ballot: Ballot, head_start: float) -> None:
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
    same, rest, copies = 0.0, math.exp(-top), list[Candidate]()
    for candidate, weight in zip(ballot.candidates, weights, strict=True):
        matters = candidate.holds == best.holds and (weight > total / 5_000 or best.fact.reducer)
        if candidate is best or (matters and any(_are_copies(own, candidate, is_setting) for own in copies[:2])):
            same += weight
            copies.append(candidate)
        else:
            rest += weight
        if weight > total / 200:
            for key in (*candidate.costs, *candidate.marks, _SOURCED, *[_HOLDS] * candidate.holds):
                if key != _SUMMARY or not candidate.costs[key]:  # needless summaries do not excuse each other
                    votes[key] = votes.get(key, 0.0) + weight / total
    if own := next((each for each in copies if each.is_own_file and each.score > min(best.score - 4, THRESHOLD)), None):
        ballot.candidates.sort(key=lambda each: each is not own)
    if (first := ballot.candidates[0]).fact.reducer and (saved := [own for own in copies if _saves(own, first)]):
        ballot.candidates.sort(key=lambda each: each is not saved[0])
    ballot.copies = copies
    ballot.votes, ballot.odds = votes, math.log(max(same, 1e-300) / max(rest, 1e-300))


def _saves(candidate: Candidate, summary: Candidate) -> bool:
    """Whether a summary's file also holds it ready made, as `score` beside `rawData`."""
    fact, other = candidate.fact, summary.fact
    is_beside = not fact.reducer and fact.path == other.path and other.reducer not in ("last", "min", "max")
    return is_beside and math.isclose(fact.value, other.value) and all(own is not fact for own in other.members)


def _are_copies(first: Candidate, second: Candidate, is_setting: bool) -> bool:
    """Whether two facts are one result, saved twice or reached in two ways. Fewer digits need more in common."""
    one, other, values = first.fact, second.fact, [each.fact.value * each.scale.factor for each in (first, second)]
    if one is other or abs(values[0] - values[1]) > 0.01 * abs(values[0]):
        return one is other
    decimals = [Decimal(f"{value:.12g}").normalize() for value in values]
    (digits, short), (_, long) = sorted((len(own.as_tuple().digits), own) for own in decimals)
    if abs(short - long) * 2 > Decimal(1).scaleb(min(0, int(short.as_tuple().exponent))):
        return False
    is_same_key = one.steps[-1].key == other.steps[-1].key
    is_named_alike = first.naming.answered and second.naming.answered and one.path != other.path
    in_common = (one.path != other.path) + (2 if is_same_key else bool(is_named_alike))
    digits -= is_setting  # other experiments have the same settings
    is_related = digits > 2 or not {*map(id, (one, *one.members))}.isdisjoint(map(id, (other, *other.members)))
    return digits + in_common >= 5 or (short == long and bool(one.reducer or other.reducer) and is_related)


def _one_cell_for_each_fact(ballots: Collection[Ballot]) -> None:
    """Where cells claim one fact, it goes to those that name it best, and is stale for none if it holds for one."""
    chosen = [(ballot, ballot.choice) for ballot in ballots if ballot.choice]
    claims = Counter(id(choice.fact) for _, choice in chosen)
    best: dict[int, float] = {}
    for _, choice in chosen:
        best[id(choice.fact)] = max(best.get(id(choice.fact), -math.inf), choice.naming.strength)
    for ballot, choice in chosen:
        is_weaker = choice.naming.strength < best[id(choice.fact)] - 1
        if claims[id(choice.fact)] > 1 and (is_weaker or not choice.holds or ballot.mention.is_repeated):
            ballot.odds = -math.inf


def _drop_doubtful_drifts(ballots: Collection[Ballot]) -> None:
    """A stale cell needs another of its column or row that reads the same key or file.

    Nor is it stale if it is the mean of the rest of its column, as the page rounds them.
    """
    sums: dict[_PeerGroup, float] = {}
    for ballot in ballots:
        sums[ballot.groups[0]] = sums.get(ballot.groups[0], 0.0) + ballot.mention.figure.number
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
