"""How facts become a figure: the scales that it allows, and the binding that says so."""

import posixpath
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote

from hearsay.adopt.summaries import REDUCERS
from hearsay.core.key_words import scale_of_key, words_of
from hearsay.core.units import PERCENT, UNITS, converted, converts
from hearsay.sources.facts import Fact

_USUAL_UNITS = {"time": ("s", "ms", "µs", "ns"), "size": ("B", "kB", "KiB", "MB", "MiB"), "frequency": ("Hz",)}
_UNSAFE = re.compile(r"""[%'"\\{}|<>`&\x00-\x1f\x7f]""")
_HINTED, _LIKELY, _UNLIKELY = 0.5, 1.2, 5.0  # prices, in nats


class Rescaling(NamedTuple):
    factor: float
    text: str = ""  # as it follows `x` in a formula; empty where the checker converts the unit
    price: float = 0.0


class Derivation(NamedTuple):
    """A value for one figure."""

    facts: tuple[Fact, ...]
    value: float  # in the figure's unit
    formula: str = "{}"  # with `{}` for each fact
    is_listed: bool = False  # no one selector gives the members of a summary

    def then(self, scale: Rescaling) -> "Derivation":
        formula = f"({self.formula})" if scale.text and re.search(r" [-+] ", self.formula) else self.formula
        return self._replace(value=self.value * scale.factor, formula=formula + scale.text)


@lru_cache(maxsize=10_000)
def rescalings(power: int, unit: str, hint: str, source_unit: str) -> list[Rescaling]:
    """For a figure with this power of ten (-2 for `%`), unit and header, against a value in `source_unit`."""
    if converts(source_unit, unit):
        found = [Rescaling(float(converted(1, source_unit, unit)))]
        if unit in ("kB", "MB", "GB"):  # often meant in 1,024s
            found.append(_by(float(converted(1, source_unit, f"{unit[0].upper()}iB")), _LIKELY))
        return found
    kind, source_kind = (UNITS[own].kind if own in UNITS else "" for own in (unit, source_unit))
    if source_kind not in ("", "share") and (kind or power == -2):
        return []
    prices = {1.0: 0.0}
    if power:
        prices[10.0**power] = _HINTED
    elif kind in _USUAL_UNITS:
        targets = [unit, f"{unit[0].upper()}iB"] if unit in ("kB", "MB", "GB") else [unit]
        prices = {float(converted(1, own, to)): _LIKELY for own in _USUAL_UNITS[kind] for to in targets} | prices
    else:
        prices |= dict.fromkeys((1e3, 1e6, 1e9, 1e-3, 1e-6, 1e-9), _UNLIKELY)
        prices |= {100.0: _HINTED if unit == PERCENT else _LIKELY} if source_kind in ("", "share") else {}
        hinted = {3 * ("ms" in words_of(hint)), -scale_of_key(hint)} - {0}
        prices |= {10.0**own: _HINTED for own in hinted}
    return [_by(factor, price) for factor, price in prices.items()]


def _by(factor: float, price: float) -> Rescaling:
    size = max(factor, 1 / factor)
    written = re.sub(r"(?<=^1)(0{6,})$", lambda zeros: f"e{len(zeros[0])}", f"{size:.13g}")
    return Rescaling(factor, "" if factor == 1 else f" {'*' if factor > 1 else '/'} {written}", price)


class Fragment(NamedTuple):
    """A part of a binding. A table's template may put a placeholder for a path or a step."""

    text: str
    kind: str = ""  # `path`, `step`, or neither


def fragments(derivations: Sequence[Derivation], folder: str) -> list[Fragment]:
    """The binding of one or more figures, for a page in this folder: `TARGET`, `TARGET = FORMULA` or `= FORMULA`."""
    first = derivations[0]
    is_own_target = len(first.facts) == 1 and not _needs_listing(first.facts[0], first.is_listed)
    target = _target(first.facts[0], folder) if is_own_target else []

    def read(fact: Fact, is_listed: bool) -> list[Fragment]:
        if _needs_listing(fact, is_listed):
            members = [read(member, member.reducer == "mean") for member in fact.members]
            inner = [part for member in members for part in (Fragment(", "), *member)][1:]
        else:
            own = _target(fact, folder)
            inner = [Fragment("x")] if own == target else [Fragment("at('"), *own, Fragment("')")]
        before, after = REDUCERS[fact.reducer][1].split("{}") if fact.reducer else ("", "")
        after += "" if fact.item is None else f"[{fact.item}]"
        return [Fragment(before), *inner, Fragment(after)]

    formula: list[Fragment] = []
    for derivation in derivations:
        texts = derivation.formula.split("{}")
        formula.append(Fragment(", " * bool(formula) + texts[0]))
        for fact, text in zip(derivation.facts, texts[1:], strict=True):
            formula += [*read(fact, derivation.is_listed), Fragment(text)]
    formula = [part for part in formula if part.text]
    return target if formula == [Fragment("x")] else [*target, Fragment(" = " if target else "= "), *formula]


def binding_text(derivations: Sequence[Derivation], folder: str) -> str:
    return joined(fragments(derivations, folder))


def joined(parts: Sequence[Fragment]) -> str:
    return "".join(part.text for part in parts)


def _needs_listing(fact: Fact, is_listed: bool) -> bool:
    return bool(fact.members) and (is_listed or bool(fact.members[0].reducer))


def _target(fact: Fact, folder: str) -> list[Fragment]:
    path = re.sub("[#?:=]", lambda mark: quote(mark[0]), escaped(relative(fact.path, folder)))
    parts = [Fragment(path, "path"), Fragment("#")]
    for text in map(escaped, fact.selector):
        field, sign, value = text.rpartition("=") if "/" not in text else ("", "", text)
        parts += [Fragment(f"/{field}{sign}"), Fragment(value, "step")]
    return parts if len(parts) > 2 else [*parts, Fragment("/")]


@lru_cache(maxsize=1_000)
def relative(path: str, folder: str) -> str:
    return posixpath.relpath(f"/{path}", f"/{folder}")


def escaped(text: str) -> str:
    """With nothing that a table, a title, a formula or a template would take for its own."""
    return _UNSAFE.sub(lambda mark: quote(mark[0]), text)
