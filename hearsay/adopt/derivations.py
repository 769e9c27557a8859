"""How a fact becomes a figure: its scale, its spread, and the binding that says so."""

import math
import posixpath
import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple
from urllib.parse import quote

from hearsay.adopt.names import name_of
from hearsay.adopt.scope import Scope
from hearsay.core.figures import Figure, Number
from hearsay.formulas.basic_functions import std
from hearsay.sources.facts import Fact

Spread = Literal["", "sample", "population", "saved"]  # what the figure after `±` is
Rewrite = Callable[[int, str], str]  # of a step's text, by its index, as table templates need it

_FACTORS = {
    "": 1,
    " * 100": 100,
    " / 100": 0.01,
    " * 1000": 1e3,
    " / 1000": 1e-3,
    " * 1e6": 1e6,
    " / 1e6": 1e-6,
    " * 1e9": 1e9,
    " / 1e9": 1e-9,
    " / 60": 1 / 60,
    " / 3600": 1 / 3600,
    " / 1024": 2**-10,
    " / 2**20": 2**-20,
    " / 2**30": 2**-30,
}
_UNITS = {
    r"[kK]|thousands?": [" / 1000"],
    r"M|[mM]illions?|MFLOPs": [" / 1e6"],
    r"[GB]|[bB]illions?|G(?:FLOP|Flop|MAC)[sS]?": [" / 1e9"],
    r"[kK]i?B": [" / 1000", " / 1024"],
    r"Mi?B": [" / 1e6", " / 2**20"],
    r"Gi?B": [" / 1e9", " / 2**30", " / 1024"],
    r"s|secs?|seconds": [" / 1000"],
    r"ms": [" * 1000"],
    r"min|minutes": [" / 60"],
    r"h|hours": [" / 3600"],
}
_UNIT_WORD = re.compile(rf"(?<![^\W\d])(?:{'|'.join(_UNITS)})(?!\w)")
_UNSAFE = re.compile(r"""[%'"\\{}|<>`&\x00-\x1f\x7f]""")


class Derivation(NamedTuple):
    fact: Fact
    scale: str = ""  # as it follows `x` in a formula
    spread: Spread = ""
    saved_spread: Fact | None = None

    @property
    def values(self) -> list[Number]:
        values = [self.fact.value]
        if self.saved_spread:
            values.append(self.saved_spread.value)
        elif self.spread:
            count = len(self.fact.members)
            sample = std([member.value for member in self.fact.members])
            values.append(sample if self.spread == "sample" else sample * math.sqrt((count - 1) / count))
        return [value * _FACTORS[self.scale] for value in values]

    def holds(self, figures: list[Figure]) -> bool:
        return len(values := self.values) == len(figures) and all(map(Figure.holds, figures, values))

    def binding(self, folder: str, rewrite: Rewrite = lambda _, text: text) -> tuple[str, str]:
        """The target and the formula, for a page in this folder."""

        def read(fact: Fact) -> str:
            return reduced(fact, f"at('{written_target(fact, folder, rewrite)}')")

        def reduced(fact: Fact, values: str) -> str:
            if fact.is_listed:
                values = ", ".join(map(read, fact.members))
            return f"{fact.reduce}({values})" if fact.reduce else values

        fact = self.fact
        parts = [reduced(fact, "x")]
        if self.saved_spread:
            parts.append(read(self.saved_spread))
        elif self.spread:
            count = len(fact.members)
            correction = f" * sqrt({count - 1} / {count})" if self.spread == "population" else ""
            parts.append(f"std{parts[0].removeprefix('mean')}{correction}")
        formula = ", ".join(part + self.scale for part in parts)
        return "" if fact.is_listed else written_target(fact, folder, rewrite), "" if formula == "x" else formula


def written_target(fact: Fact, folder: str, rewrite: Rewrite) -> str:
    path = _written_path(fact.steps[0].text, folder)
    steps = [rewrite(index, escaped(step.text)) for index, step in enumerate(fact.steps) if index and step.text]
    return f"{rewrite(0, path)}#/{'/'.join(steps)}"


@lru_cache(maxsize=1_000)
def _written_path(path: str, folder: str) -> str:
    return re.sub("[#?:=]", lambda mark: quote(mark[0]), escaped(posixpath.relpath(f"/{path}", f"/{folder}")))


def escaped(text: str) -> str:
    """With nothing that a table, a title, a formula or a template would take for its own."""
    return _UNSAFE.sub(lambda mark: quote(mark[0]), text)


def scales_for(figure: Figure, units: str) -> list[str]:
    """The scales that the figure's own marks allow, or the units in its header or right after it."""
    if figure.scale == -2:
        return ["", " / 100"]
    if figure.scale:
        return ["", {3: " * 1000", 6: " * 1e6", 9: " * 1e9"}[figure.scale]]
    scales = [scale for word in _UNIT_WORD.findall(units) for scale in _scales_of_unit(word)]
    may_be_percent = abs(figure.value) <= 100 and (figure.digits.fraction or re.search("%|percent", units))
    return list(dict.fromkeys(["", *scales, *[" * 100"] * bool(may_be_percent)]))


@cache
def _scales_of_unit(word: str) -> list[str]:
    return [scale for unit, scales in _UNITS.items() if re.fullmatch(unit, word) for scale in scales]


def derivations_of(figures: list[Figure], units: str, scope: Scope) -> Iterator[Derivation]:
    """Every way to get a figure, or a mean with its spread, from a fact."""
    figure = figures[0]
    centre, half = float(figure.value), 0.5001 * 10.0 ** (figure.exponent + figure.loose_zeros)
    for scale in scales_for(figure, units):
        for fact in scope.between((centre - half) / _FACTORS[scale], (centre + half) / _FACTORS[scale]):
            spreads: list[Spread] = ["sample", "population", "saved"] if len(figures) > 1 else [""]
            for spread in spreads:
                if (derivation := derive(fact, scale, spread, scope)) and derivation.holds(figures):
                    yield derivation


def derive(fact: Fact, scale: str, spread: Spread, scope: Scope) -> Derivation | None:
    if spread != "saved":
        return Derivation(fact, scale, spread) if fact.members or not spread else None
    wanted = (name_of(fact.steps[-1].said).words - {"mean"}) | {"std"}
    found = [
        each for each in scope.family(fact, (len(fact.steps) - 1,)) if name_of(each.steps[-1].said).words == wanted
    ]
    saved = scope.confirmed(found[0]) if len(found) == 1 and found[0].steps[-1] is not fact.steps[-1] else None
    return Derivation(fact, scale, spread, saved) if saved else None


def near_misses(figure: Figure, units: str, scope: Scope, share: float) -> Iterator[Derivation]:
    """The facts that lie within a share of a figure's value."""
    centre = float(figure.value)
    for scale in scales_for(figure, units):
        low, high = sorted(centre * (1 + sign * share) / _FACTORS[scale] for sign in (-1, 1))
        yield from (Derivation(fact, scale) for fact in scope.between(low, high))


def confirmed(derivation: Derivation, scope: Scope) -> Derivation | None:
    fact = scope.confirmed(derivation.fact)
    return derivation._replace(fact=fact) if fact else None


def simplest(derivation: Derivation) -> Derivation:
    """A setting that is the same in every run is read from the first of them, and not as a mean of all."""
    fact = derivation.fact
    is_constant = fact.is_listed and not derivation.spread and len({each.value for each in fact.members}) == 1
    return derivation._replace(fact=fact.members[0]) if is_constant else derivation


def significant_digits(figures: list[Figure]) -> int:
    """How much it says that a value equals these figures. Round numbers say little."""
    count = 0
    for figure in figures:
        digits = str(abs(figure.units))
        leading = len(digits.rstrip("0"))
        count += len(digits) if figure.digits.fraction and leading > 1 else leading
    return count
