"""Figures that are computed from other figures' sources: ratios, differences, changes, means and totals.

A formula is tried on a whole column or row, and scored like a fact: by what the digits say, less the number of
formulas that were tried.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, permutations, product
from operator import attrgetter
from statistics import fmean
from typing import NamedTuple

from hearsay.adopt.ballots import THRESHOLD
from hearsay.adopt.candidates import Candidate, digit_evidence, evidence_in_column, word_evidence
from hearsay.adopt.derivations import Derivation, Rescaling, rescalings
from hearsay.adopt.mentions import Mention
from hearsay.adopt.scope import FactScope
from hearsay.adopt.summaries import words_for
from hearsay.core.groups import grouped
from hearsay.sources.facts import Fact

_RATIO, _DIFFERENCE, _RISE, _FALL = "{} / {}", "{} - {}", "{} / {} - 1", "1 - {} / {}"
_F1 = "2 / (1 / {} + 1 / {})"  # tried only under such a label
_OPERATIONS: dict[str, Callable[[Sequence[float]], float]] = {
    _RATIO: lambda own: own[0] / own[1],
    _DIFFERENCE: lambda own: own[0] - own[1],
    _RISE: lambda own: own[0] / own[1] - 1,
    _FALL: lambda own: 1 - own[0] / own[1],
    _F1: lambda own: 2 / (1 / own[0] + 1 / own[1]),
}
_TOTALS: dict[str, Callable[[Sequence[float]], float]] = {"mean": fmean, "sum": math.fsum}
_MOST_OPERANDS = 24
_MOST_PER_CELL = 7.0  # of evidence
_REACH = 4  # how many figures away, in its paragraph, an operand may stand
_SAME_SENTENCE = 0.5  # the least weight of such a label
_MISS = 3.0
_PRICE, _UNASKED = 2.0, 3.0  # of any formula, and of a mean or total that no label asks for
_PROBES = 2  # cells on which each formula is tried before the whole column


class _Operand(NamedTuple):
    fact: Fact
    shown: float  # in the fact's unit; it differs from the fact's value where the page is stale


_Series = dict[Hashable, _Operand]  # of a column, by row; or of a row, by column


class _Recipe(NamedTuple):
    formula: str
    compute: Callable[[Sequence[float]], float]
    inputs: Sequence[_Series | _Operand]  # a lone operand is a baseline for the whole column
    price: float
    is_one_of_many_means: bool = False  # no label asks for it, or it leaves some rows out

    def operands(self, place: Hashable) -> list[_Operand]:
        found = [own.get(place) if isinstance(own, dict) else own for own in self.inputs]
        return [own for own in found if own] if all(found) else []

    def value(self, values: Sequence[float]) -> float:
        try:
            return self.compute(values) if values else math.nan
        except ZeroDivisionError:
            return math.nan


def computed_cells(
    mentions: list[Mention], chosen: Mapping[Mention, Candidate], scope: FactScope
) -> dict[Mention, Derivation]:
    """For the columns and rows of a table that mostly have no source of their own, and for the last ones."""
    found: dict[Mention, Derivation] = {}
    for line_of, place_of in permutations((attrgetter("column"), attrgetter("row"))):
        lines = grouped((line_of(mention), mention) for mention in mentions)
        known: dict[Hashable, _Series] = {}
        for mention in mentions:
            if own := chosen.get(mention):
                shown = own.fact.value if own.holds else mention.figure.number / own.scale.factor
                known.setdefault(line_of(mention), {})[place_of(mention)] = _Operand(own.fact, shown)
        order = {name: at for at, name in enumerate(lines)}
        for name, line in lines.items():
            open_cells = [each for each in line if each not in found and not (each in chosen and chosen[each].holds)]
            is_open = len(open_cells) * 2 > len(line)
            is_in_reach = len(lines) <= 4 * _MOST_OPERANDS or order[name] > len(lines) - 4
            if is_in_reach and (is_open or (open_cells and order[name] == len(lines) - 1)):
                before = [known[own] for own in known if order[own] < order[name]]
                after = [known[own] for own in known if order[own] > order[name]]
                cells = {place_of(each): each for each in (open_cells if is_open else line)}
                recipes = _recipes(cells, (before[::-1] + after)[:_MOST_OPERANDS], scope) if is_open else ()
                totals = _totals(before, after, line[0].words)  # of which some may have been saved
                fitting = _best_fit(chain(recipes, totals), cells)
                found |= {each: fitting[each] for each in open_cells if each in fitting}
    return found


def computed_prose(
    mentions: list[Mention], chosen: Mapping[Mention, Candidate], in_tables: Mapping[Mention, Derivation]
) -> dict[Mention, Derivation]:
    """The figures that compare two others of their paragraph, or repeat one computed cell."""
    cells = list({own.value: (cell, own) for cell, own in in_tables.items()}.values())[: 20 * _MOST_OPERANDS]
    found = {}
    for at, mention in enumerate(mentions):
        if mention not in chosen and not mention.follows:
            around = mentions[max(0, at - _REACH) : at + _REACH + 1]
            near = [chosen[own] for own in around if own in chosen and own.stated.line is mention.stated.line]
            if derivation := _comparison(mention, near) or _restated(mention, cells):
                found[mention] = derivation
    return found


def _comparison(mention: Mention, near: list[Candidate]) -> Derivation | None:
    """Of two values under one key, as in `from 0.81 to 0.87 (+7.4%)`."""
    figure = mention.figure
    formulas = [_RATIO] if _is_factor(mention) else [_DIFFERENCE, _RISE, _FALL] if figure.scale == -2 else [_DIFFERENCE]
    facts = {id(own.fact): own.fact for own in near}.values()
    pairs = [(one, other) for one, other in permutations(facts, 2) if _are_alike(one, other)]
    hits = {}
    for pair, formula in product(pairs, formulas):
        value = _OPERATIONS[formula]([fact.value for fact in pair])
        if scale := _scale_for(mention, value):
            hits[f"{value:.9g}"] = Derivation(pair, value, formula).then(scale)
    chances = max(1, len(pairs) * len(formulas) / 2)  # half of them have the wrong sign
    is_likely = digit_evidence(figure) - math.log(chances) - _PRICE + _is_factor(mention) >= THRESHOLD
    return hits.popitem()[1] if len(hits) == 1 and is_likely else None


def _are_alike(one: Fact, other: Fact) -> bool:
    return bool(one.value and other.value) and (one.steps[-1].key, one.unit) == (other.steps[-1].key, other.unit)


def _restated(mention: Mention, cells: list[tuple[Mention, Derivation]]) -> Derivation | None:
    figure, form = mention.figure, (mention.figure.scale, mention.unit)
    same = [(cell, own) for cell, own in cells if (cell.figure.scale, cell.unit) == form and figure.holds(own.value)]
    if len(same) != 1:
        return None
    said = frozenset[str]().union(*(label.words for label, weight in mention.labels if weight >= _SAME_SENTENCE))
    is_rough = abs(figure.units) < 100 and not _is_factor(mention)  # a page has many such figures
    evidence = digit_evidence(figure) + _is_factor(mention) + word_evidence(said & same[0][0].words)
    return same[0][1] if evidence - math.log(len(cells)) / 2 - _PRICE * (1 + is_rough) >= THRESHOLD else None


def _is_factor(mention: Mention) -> bool:
    return mention.stated.line.startswith(("×", "x"), mention.figure.digits_end)


def _recipes(cells: dict[Hashable, Mention], near: list[_Series], scope: FactScope) -> Iterator[_Recipe]:
    yield from _of_pairs(list(permutations(near, 2)), 0.0)
    baselines = [(series, own) for series in near[:8] for own in islice(series.values(), _MOST_OPERANDS)]
    yield from _of_pairs(baselines + [pair[::-1] for pair in baselines], 0.0)
    if 2 < len(cells) <= 10 * _MOST_OPERANDS:  # other fields of the records that the table reads, or else names
        named = ((place, fact) for place, cell in cells.items() for fact in scope.led_to(cell.labels, {})[:1])
        records = [(place, own.fact) for place, own in near[0].items()] if near else named
        fields: dict[str, _Series] = {}
        for place, record in records:
            for fact in scope.siblings(record):
                fields.setdefault(fact.steps[-1].key, {})[place] = _Operand(fact, fact.value)
        yield from _of_pairs(list(permutations(islice(fields.values(), _MOST_OPERANDS), 2)), 1.0)


def _totals(before: list[_Series], after: list[_Series], words: frozenset[str]) -> Iterator[_Recipe]:
    runs = [before[start:] for start in range(max(0, len(before) - _MOST_OPERANDS), len(before) - 1)]
    runs += [after[:end] for end in range(2, min(len(after), _MOST_OPERANDS) + 1)]
    for run, (name, compute) in product(runs, _TOTALS.items()):
        is_asked_for = not words.isdisjoint(words_for(name))
        price, formula = math.log(len(runs)) + _UNASKED * (not is_asked_for), f"{name}({', '.join(['{}'] * len(run))})"
        yield _Recipe(formula, compute, run, price, name == "mean" and not (is_asked_for and run in (before, after)))


def _of_pairs(pairs: Sequence[Sequence[_Series | _Operand]], price: float) -> Iterator[_Recipe]:
    price += math.log(len(_OPERATIONS) * max(1, len(pairs)))
    return (_Recipe(*operation, pair, price) for pair, operation in product(pairs, _OPERATIONS.items()))


def _best_fit(recipes: Iterable[_Recipe], line: dict[Hashable, Mention]) -> dict[Mention, Derivation]:
    evidence = {each.figure.number: _evidence(each) for each in line.values()}
    probes = sorted(line, key=lambda place: -evidence[line[place].figure.number])[:_PROBES]
    best, found = THRESHOLD, dict[Mention, Derivation]()
    for recipe in recipes if sum(evidence.values()) > THRESHOLD + _PRICE else ():
        if recipe.formula == _F1 and not any("f" in line[at].words for at in probes):
            continue
        tried = {_scale_for(line[at], recipe.value([own.shown for own in recipe.operands(at)])) for at in probes}
        for scale in sorted(filter(None, tried)):
            hits, telling, misses = {}, {}, 0
            for place, mention in line.items():
                operands = recipe.operands(place)
                shown, facts = [own.shown for own in operands], tuple(own.fact for own in operands)
                value, actual = recipe.value(shown), recipe.value([fact.value for fact in facts])
                if (used := _scale_for(mention, value)) and (used == scale or mention.unit) and math.isfinite(actual):
                    hits[mention] = Derivation(facts, actual, recipe.formula).then(used)
                    closeness = 1e-9 if recipe.compute is fmean else 1e-3  # a mean lies close to its members anyway
                    if not any(math.isclose(value, plain, rel_tol=closeness) for plain in (0, 1, *shown)):
                        telling[mention.figure.number] = _evidence(mention, recipe.is_one_of_many_means)
                else:
                    misses += bool(operands)
            score = sum(telling.values()) - _MISS * misses - recipe.price - scale.price - _PRICE
            if score > best and len(hits) > misses:
                best, found = score, hits
    return found


def _evidence(mention: Mention, is_crowded: bool = False) -> float:
    figure = mention.figure
    return min(_MOST_PER_CELL, (evidence_in_column(mention, figure) if is_crowded else digit_evidence(figure)) - 1)


def _scale_for(mention: Mention, value: float) -> Rescaling | None:
    figure = mention.figure
    if math.isfinite(value):
        stated, step = figure.number, 10.0**figure.exponent
        for scale in rescalings(figure.scale, mention.unit, mention.hint, ""):
            if scale.price < 2 and abs(value * scale.factor - stated) <= step and figure.holds(value * scale.factor):
                return scale
    return None
