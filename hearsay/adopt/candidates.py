"""The facts that a figure may come from, each with the part of its score that no other figure changes."""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from hearsay.adopt.derivations import Derivation, Rescaling, rescalings
from hearsay.adopt.mentions import Mention
from hearsay.adopt.scope import FactScope, Naming
from hearsay.check.comparison import figure_meanings
from hearsay.core.figures import Figure
from hearsay.core.units import converts
from hearsay.sources.facts import Fact

STALE_PRICE = 2.3
_LEAST_SCATTER = 0.02
_OWN_FILE = 1.5  # a run's own file is nearer to the measurement than a file that collects the runs
UNANSWERED = 1.5  # for each of a stale cell's own labels that names nothing in its source
_NEEDLESS_SUMMARY = 3.0  # for one that no label asks for, where a single value would do
_FOR_DIGITS = (0.0, 0.0, 0.0, 1.0, 2.5)  # in prose, where a figure of many digits is seldom a setting
_WELL_NAMED = 1.0  # for a cell whose labels all lead to its value
_RULED_OUT = 12.0  # too much to be bound, while `find` still lists it
_PLAIN_OBJECTION, _SHARED_OBJECTION = 2.5, 0.5
_PER_WORD = 0.75
_UNASKED_SUMMARY = 1.0
_NO_FRACTION = 3.8  # for a large value times 100, where nothing says that the figure is a percentage
_ROUNDED = 1.5  # to one digit, in prose, where such a figure is more often a setting
_EXTREME = 2.0  # in prose, where `best` is seldom about the figure
MOST_MATCHES = 150  # of one value; more are told apart only by searching from the labels
_MOST_UNLIKELY_MATCHES = 6  # at a scale that nothing hints at
_WIDEST_GAP, _WIDEST_GAP_IN_PROSE = 2.0, 0.01  # between a stale figure and its source, as a ratio's logarithm
_GAP_TO_ANOTHER_SIGN = 9.0
_ROUGH, _ROUGHLY = re.compile(r"(?i)[~≈]|\b(?:approx|est\.|estimated)"), 0.1

# The marks of a table's pattern: a step that no label explains, a depth at which labels do, a word answered, a folder.
MARK, _NAMED, SAYS = "?=", "named ", "says "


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
        return mark in self.marks or mark.removeprefix(MARK) in self.costs

    @property
    def derivation(self) -> Derivation:
        return Derivation((self.fact,), self.fact.value).then(self.scale)


class CandidateFinder:
    def __init__(self, scope: FactScope, distances: Mapping[str, float]) -> None:
        self.scope = scope
        self.distances = distances
        self.cited: dict[int, frozenset[str]] = {}  # the facts that the page's tables hold, with their cells' words

    def matches(self, mention: Mention, most: int) -> Iterator[Candidate]:
        for unit in self.scope.units:
            for figure, scale in _readings(mention, unit):
                half = 0.5001 * 10.0 ** (figure.exponent + figure.loose_zeros) * (figure.last_part or 1)
                low, high = ((figure.number + sign * half) / scale.factor for sign in (-1, 1))
                for fact in self.scope.between(unit, low, high, most if scale.price < 2 else _MOST_UNLIKELY_MATCHES):
                    if figure.holds(fact.value * scale.factor):
                        yield self._candidate(mention, figure, fact, scale)

    def led_to(self, mention: Mention, shared: Mapping[str, float], known: set[int]) -> Iterator[Candidate]:
        """The facts that the labels and the `shared` steps lead to, whatever their values, less the `known` ones."""
        for fact in self.scope.led_to(mention.labels, shared):
            if id(fact) in known:
                continue
            readings = [
                (figure, scale, fact.value * scale.factor)
                for figure, scale in _readings(mention, fact.unit)
                if scale.price < 2 or f"scale{scale.text}" in shared
            ]
            if readings:
                figure, scale, value = min(readings, key=lambda own: _misfit(*own))
                if figure.holds(value) or _may_be_stale(mention, figure, fact, scale):
                    yield self._candidate(mention, figure, fact, scale)

    def _candidate(self, mention: Mention, figure: Figure, fact: Fact, scale: Rescaling) -> Candidate:
        naming = self.scope.naming(fact, mention.labels)
        value, costs = fact.value * scale.factor, {**dict(naming.doubts), f"scale{scale.text}": scale.price}
        if holds := figure.holds(value):
            base = min(evidence_in_column(mention, figure), self._crowding(figure, fact, scale))
        else:
            nearness = 0.5 + math.log(max(mention.scatter, _LEAST_SCATTER) / max(_gap(figure, value), 1e-9))
            base = min(max(nearness, -1.0), 4.0, digit_evidence(figure) - 1.5) - UNANSWERED * naming.unanswered
            costs["?stale"] = STALE_PRICE
        if scale.factor == 100 and abs(fact.value) > 1.5 and not (figure.scale or mention.unit):
            base -= _NO_FRACTION
        if fact.reducer not in ("", "last"):
            is_over_fields = fact.steps[-1].text == "*"  # one of which may be this very mean, saved
            is_asked_for = naming.is_asked_for or (mention.has_spread and fact.reducer == "mean")
            singles = (own for own in fact.members[:MOST_MATCHES] if own.item is None and type(own.value) is not bool)
            is_needless = not holds or any(figure.holds(own.value * scale.factor) for own in singles)
            costs["?summary"] = _NEEDLESS_SUMMARY * (is_needless and (not is_asked_for or is_over_fields))
            base -= _UNASKED_SUMMARY * (not is_asked_for)
        is_own_file = len(fact.steps) - 1 in naming.named and naming.objection < _PLAIN_OBJECTION
        base += _OWN_FILE * (is_own_file and holds) - _RULED_OUT * _is_ruled_out(mention, naming)
        base -= self.distances[(fact.members[0] if fact.path not in self.distances else fact).path]
        marks = [f"?{id(fact)}", *(_pattern_marks(fact, scale, naming) if mention.cell else ())]
        candidate = Candidate(fact, scale, holds, base, naming, costs, frozenset(marks), is_own_file)
        (_weigh_cell_labels if mention.cell else self._weigh_words)(mention, candidate)
        return candidate

    def _weigh_words(self, mention: Mention, candidate: Candidate) -> None:
        naming, in_table = candidate.naming, self.cited.get(id(candidate.fact), ())
        candidate.base += word_evidence(naming.answered | mention.words.intersection(in_table))
        candidate.base += math.log1p(max(0.0, naming.strength)) + (0 in naming.named) - candidate.scale.price / 2
        candidate.base += _FOR_DIGITS[min(4, mention.figure.significant_digits)] - naming.objection
        is_rounded = not math.isclose(candidate.fact.value * candidate.scale.factor, mention.figure.number)
        candidate.base -= _ROUNDED * (is_rounded and abs(mention.figure.units) < 10)
        candidate.base -= _EXTREME * (candidate.fact.reducer in ("max", "min"))

    def _crowding(self, figure: Figure, fact: Fact, scale: Rescaling) -> float:
        """What the digits can say at most, where other values under the same key lie close by."""
        values = self.scope.root.after(fact.steps[-1].key).values
        step = 10.0**figure.exponent / scale.factor
        first, last = bisect_left(values, fact.value - step / 2), bisect_right(values, fact.value + step / 2)
        near = values[max(0, first - 2) : last + 2]
        if len(near) == last - first:
            return math.inf
        return 1.4 + math.log(max(1.0, (near[-1] - near[0]) / (len(near) - 1) * len(values) / step))


def _weigh_cell_labels(mention: Mention, candidate: Candidate) -> None:
    """A cell's labels are meant as names, so where they plainly name another fact, few digits make up for that."""
    naming, total = candidate.naming, candidate.naming.objection
    objection = total + max(0.0, total - _PLAIN_OBJECTION)
    if candidate.holds:
        objection = total / 2 if mention.shares_labels else objection
        is_well_named = not naming.unanswered and objection + sum(candidate.costs.values()) < 2
        candidate.base += _WELL_NAMED * is_well_named + word_evidence(naming.answered) - _PER_WORD
        # A column or row that agrees throughout shows what its label means, so its cells share part of this.
        shared = _SHARED_OBJECTION * objection
        candidate.costs |= {f"!{at}": shared * own / total for at, own in naming.objections.items() if own}
        objection -= shared
    candidate.base -= objection


def _is_ruled_out(mention: Mention, naming: Naming) -> bool:
    if mention.cell:  # a count that fills its column, under a key that no label names
        return bool(mention.is_repeated and naming.unanswered and 0 not in naming.named)
    is_one_of_several = any(doubt > 1 for _, doubt in naming.doubts[1:])  # records or files
    return is_one_of_several and "mean" in mention.words - naming.answered


def _pattern_marks(fact: Fact, scale: Rescaling, naming: Naming) -> Iterator[str]:
    marks = [key for depth, (key, _) in enumerate(naming.doubts) if depth not in naming.named]
    marks += [*(f"{_NAMED}{depth}" for depth in naming.named), *(SAYS + word for word in naming.answered)]
    marks += [f"scale{scale.text}", f"unanswered {naming.unanswered}", *["mean"] * (fact.reducer == "mean")]
    return (MARK + mark for mark in (*marks, *(f"{folder}/" for folder in fact.path.split("/")[:-1])))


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


def evidence_in_column(mention: Mention, figure: Figure) -> float:
    """Figures that lie close together would meet any value among them."""
    most = 1.5 + math.log1p(3 * mention.scatter * abs(figure.units)) if mention.scatter else math.inf
    return min(digit_evidence(figure), most)


def word_evidence(words: Iterable[str]) -> float:
    """From the words of a figure's own labels that a source accounts for. One is to be expected."""
    return _PER_WORD * (min(3, sum(word.isalpha() and len(word) > 1 for word in words)) - 1)


def _readings(mention: Mention, source_unit: str) -> list[tuple[Figure, Rescaling]]:
    readings = figure_meanings(mention.stated.line, mention.figure, mention.unit)
    if converts(source_unit, "B"):  # against a size, a `B` is bytes
        readings = readings[-1:]
    found = [(own, scale) for own, unit in readings for scale in rescalings(own.scale, unit, mention.hint, source_unit)]
    return [(own, scale) for own, scale in found if own.number or scale.factor >= 0.01]  # any value shrinks to 0.00


def _misfit(figure: Figure, scale: Rescaling, value: float) -> tuple[bool, float]:
    return not figure.holds(value), _gap(figure, value) + scale.price / 10


def _may_be_stale(mention: Mention, figure: Figure, fact: Fact, scale: Rescaling) -> bool:
    """A figure that says it is rough may be a little off, and a source with two digits cannot refute more.

    Nor can the last of some repeated runs refute a figure that lies among them, as their median does.
    """
    value = fact.value * scale.factor
    if fact.reducer == "last" and fact.members[0].item is not None:
        runs = [own.value * scale.factor for own in fact.members]
        if min(runs) < figure.number < max(runs):
            return False
    least = _ROUGHLY if figure.is_approximate or _ROUGH.search(mention.hint) else 0.0
    widest = _WIDEST_GAP if mention.cell else _WIDEST_GAP_IN_PROSE
    return least <= _gap(figure, value) < widest and value != float(f"{figure.number:.2g}")


def _gap(figure: Figure, value: float) -> float:
    if value * figure.number > 0:
        return abs(math.log(value / figure.number))
    return 0.0 if value == figure.number else _GAP_TO_ANOTHER_SIGN
