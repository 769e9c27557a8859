"""TeX to MathML. The check and the site share this conversion, so that they agree on what parses."""

import math
import re
from functools import cache, lru_cache

from math_core import LatexError, LatexToMathML

from hearsay.core import limits
from hearsay.core.findings import Problem
from hearsay.markdown.dollars import CHECK_LINE

CODE = "bad-maths"

_EXPANDED_LENGTH = 1_000_000
_PERCENT = re.compile(r"(\\.)|%")
_PERCENT_AFTER_NUMBER = re.compile(r"(\\.)|(?:(?<=[0-9])|(?<=[0-9] )|(?<=[0-9]\\,))%")
_COMMENT = re.compile(r"(\\.)|%.*")
_NUMBERED = re.compile(r"(\\(?:begin|end)\{(?:equation|align|gather|multline))\}")


@lru_cache(maxsize=4096)
def mathml(tex: str, is_display: bool) -> str:
    if len(tex) > limits.MATHS_LENGTH:
        raise Problem(CODE, f"the maths is over {limits.MATHS_LENGTH:,} characters long")
    try:
        converter = _converter(_safe_expansions(tex))
        converted = converter.convert_with_local_state(_as_meant(tex, is_display), displaystyle=is_display)
    except LatexError as error:
        reason = re.sub(r"^\d+: ", "", str(error)).rstrip(".")
        raise Problem(CODE, f"the maths does not parse: {reason}", "write `\\$` for a plain dollar sign") from None
    if ">(??)</a>" in converted:
        raise Problem(CODE, "the maths refers to a label outside itself", "name the equation by its `\\tag` instead")
    return converted


@cache
def _converter(expansions: int) -> LatexToMathML:
    return LatexToMathML(fancy_error=False, allow_unreliable_rendering=True, max_expansions=expansions)


def _safe_expansions(tex: str) -> int:
    """A macro that repeats its argument multiplies the formula each time, and the converter aborts without memory."""
    repeats = max(tex.count(f"#{digit}") for digit in range(1, 10))
    return int(math.log(_EXPANDED_LENGTH / len(tex), repeats)) if repeats > 1 else 100


def without_comments(tex: str) -> str:
    """`%` can be a comment only where there is another line, and not after a number. Otherwise it is the sign."""
    percent = _PERCENT_AFTER_NUMBER if "\n" in tex else _PERCENT
    tex = percent.sub(lambda match: match[1] or r"\%", CHECK_LINE.sub("", tex))
    return _COMMENT.sub(lambda match: match[1] or "", tex)


def _as_meant(tex: str, is_display: bool) -> str:
    """Mend what strict TeX would drop in silence or refuse, though its meaning is plain."""
    tex = without_comments(tex)
    if not is_display:
        return tex
    if "\\tag" not in tex:
        tex = _NUMBERED.sub(r"\1*}", tex)  # each formula stands alone, so each would be number (1)
    if "\\\\" in tex and "\\begin" not in tex and "\\substack" not in tex:
        rows = "aligned" if "&" in tex else "gathered"
        tex, tag, label = tex.partition("\\tag")
        tex = f"\\begin{{{rows}}}{tex}\n\\end{{{rows}}}{tag}{label}"
    if "\\tag" in tex and not _NUMBERED.search(tex):
        tex = f"\\begin{{equation}}{tex}\n\\end{{equation}}"
    return tex
