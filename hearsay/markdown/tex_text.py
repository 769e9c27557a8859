"""TeX as the plain text that a reader sees, so that its figures are found as in prose."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from hearsay.core.figures import SUPERSCRIPTS
from hearsay.markdown.dollars import formulas_in

_GROUP = r"\{(?:[^{}]|\{[^{}]*\})*\}"
_TOKEN = re.compile(
    rf"""(?P<unseen>\\(?:color|textcolor|colorbox|label|[hv]?phantom)\s*(?:\[\w+\])?{_GROUP}
        |\\(?:left|right|[bB]igg?[lr]?|displaystyle|textstyle|scriptstyle|small|tiny|rm|bf|it)(?![a-zA-Z])\s*|\\!)
    |(?P<gap>\\(?:[hv]space\*?|tag\*?|begin|end|rule)\s*{_GROUP}(?:(?<=\{{array\}}){_GROUP})?
        |\\m?(?:kern|skip)\s*-?[0-9.]+[a-z]{{2}}|\\\\(?:\[[^\]]*\])?|\\q?quad|&)
    |(?P<micro>\\(?:up|text)?mu(?![a-zA-Z])(?:\s|\\,)*(?=(?:\\[a-z]+\s*)?\{{?s|\}}|\Z))
    |(?P<space>(?:\\[,:;>\ ]|~|\s)+)
    |(?P<script>[_^]\s*(?P<raised>{_GROUP}|\\[a-zA-Z]+(?:{_GROUP})?|.))
    |(?P<words>\\(?:text(?:rm|bf|it|sf|tt|normal)?|mbox)\s*\{{(?P<inside>[^{{}}]*)\}})
    |(?P<fraction>\\[dtc]?frac\s*(?P<above>{_GROUP}|\w)\s*(?P<below>{_GROUP}|\w))
    |(?P<style>\\(?:math[a-z]+|text[a-z]{{2}}|text|boldsymbol|bm|boxed|underline|operatorname)(?![a-zA-Z])\s*|[{{}}])
    |\\(?P<name>[a-zA-Z]+)|\\?(?P<character>.)""",
    re.VERBOSE | re.DOTALL,
)
_SIGNS = {
    "times": "×",
    "cdot": "·",
    "pm": "±",
    "mp": "∓",
    "approx": "≈",
    "simeq": "≈",
    "sim": "~",
    "ne": "≠",
    "neq": "≠",
    "lt": "<",
    "le": "≤",
    "leq": "≤",
    "leqslant": "≤",
    "gt": ">",
    "ge": "≥",
    "geq": "≥",
    "geqslant": "≥",
    "ll": "≪",
    "gg": "≫",
    "to": "→",
    "rightarrow": "→",
    "in": "∈",
    "infty": "∞",
    "sqrt": "√",
    "circ": "°",
}
_SMALL = {
    "^": str.maketrans("0123456789−+", SUPERSCRIPTS),
    "_": str.maketrans("0123456789−+", "₀₁₂₃₄₅₆₇₈₉₋₊"),
}
# A spread, as in `0.83_{\pm 0.02}` and `0.83^{+0.02}_{-0.01}`, or a fitted power, as in `N^{0.34}`.
_SCRIPT_WITH_FIGURE = re.compile(r"[_^] ?\(?±|[_^][+−][0-9]*[.,][0-9]|\^−?[0-9]*[.,][0-9]")
_LOST_ESCAPE = re.compile(r"(?<!\\)(?:%|[,;](?=[\\%a-zA-Z])|(?<=\\pm)[,;]|(?<=[0-9])[,;](?= \\)|(?<=\A\$)[,;])")
_DEEPEST = 20


class Glyphs(NamedTuple):
    """Some plain text, and the span of the TeX that gives it."""

    text: str
    start: int
    end: int


def plain_tex(tex: str) -> str:
    return "".join(each.text for each in glyphs(tex, 0, len(tex)))


def with_escapes(plain: str) -> str:
    """Plain text as Markdown again: its maths gets back the backslashes of `\\%` and `\\,`."""
    return _in_maths(plain, lambda maths: _LOST_ESCAPE.sub(r"\\\g<0>", maths))


def with_plain_maths(plain: str) -> str:
    return _in_maths(with_escapes(plain), lambda maths: plain_tex(maths[1:-1]))


def _in_maths(text: str, change: Callable[[str], str]) -> str:
    for start, end, _ in reversed(list(formulas_in(text))):
        text = text[:start] + change(text[start:end]) + text[end:]
    return text


def glyphs(tex: str, start: int, end: int, depth: int = 0) -> list[Glyphs]:
    """Each digit has a span of its own. Those of subscripts and exponents come out small, and so are no figures."""
    found: list[Glyphs] = []
    for token in _TOKEN.finditer(tex, start, end) if depth < _DEEPEST else ():
        before = "".join(each.text for each in found[-3:])
        if token["space"] and before[-1:] in ("", "−", " "):
            continue
        if token["character"] == "-":
            found.append(Glyphs(_minus(before), *token.span()))
        elif token["character"] and tex[token.start() - 1 : token.end() + 1] in ("{,}", "{.}"):
            found.append(Glyphs(token[0], token.start() - 1, token.end() + 1))
        else:
            found += _glyphs_of(token, depth + 1)
    return found


def _glyphs_of(token: re.Match[str], depth: int) -> Iterator[Glyphs]:
    tex, (start, end) = token.string, token.span()
    if token["script"]:
        yield from _script(token[0][0], glyphs(tex, *token.span("raised"), depth), start, end)
    elif token["micro"]:
        yield Glyphs("μ", start, end)
    elif token["fraction"]:
        yield Glyphs("(", start, token.start("above"))
        yield from glyphs(tex, *token.span("above"), depth)
        yield Glyphs(")/(", token.end("above"), token.end("above"))
        yield from glyphs(tex, *token.span("below"), depth)
        yield Glyphs(")", end, end)
    elif token["words"]:
        for letter in re.compile(r"\\[,:; ]|~|--|\\?.", re.DOTALL).finditer(tex, *token.span("inside")):
            is_space = letter[0] in ("\\,", "\\:", "\\;", "~", "\n")
            yield Glyphs(" " if is_space else "–" if letter[0] == "--" else letter[0][-1], *letter.span())
    elif token["gap"] or token["space"]:
        yield Glyphs("  " if token["gap"] else " ", start, end)  # one space may group digits, and two cannot
    elif token["name"] or token["character"]:
        yield Glyphs(token["character"] or _symbol(token["name"]), start, end)


def _script(mark: str, inside: list[Glyphs], start: int, end: int) -> list[Glyphs]:
    text = "".join(each.text for each in inside)
    if text == "°":
        return inside
    if not _SCRIPT_WITH_FIGURE.match(mark + text):
        inside = [each._replace(text=each.text.translate(_SMALL[mark])) for each in inside]
        if text.strip(" −+").isdigit():
            return [each for each in inside if each.text != " "]
        return [Glyphs(mark + "{", start, start + 1), *inside, Glyphs("}", end, end)]
    if text.lstrip(" (")[0] == "±":
        return [Glyphs(" ", start, start + 1), *inside]
    return [Glyphs(f" {mark}(", start, start + 1), *inside, Glyphs(")", end, end)]


def _minus(before: str) -> str:
    """After a term it subtracts, and is no sign of the next figure. In `1e-3` it is the power's."""
    if re.search(r"[0-9][eE]\Z", before):
        return "-"
    last = before.rstrip()[-1:]
    return " - " if last and (last.isalnum() or last in ")]}%|") and not before.endswith("  ") else "−"


def _symbol(name: str) -> str:
    case = "CAPITAL" if name[0].isupper() else "SMALL"
    try:
        return _SIGNS.get(name) or unicodedata.lookup(f"GREEK {case} LETTER {name.replace('lambda', 'lamda')}")
    except KeyError:
        return f" {name} "
