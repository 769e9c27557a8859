"""`params_b` and `params_m` are not in one scale. Nothing is converted, as such a letter may also be a name."""

import ast
from collections.abc import Callable, Sequence

from hearsay.core.findings import Problem
from hearsay.core.key_words import scale_of_key, words_of
from hearsay.formulas.factors import name_and_key


def check_scales(sides: Sequence[ast.expr], key_of: Callable[[str], str], *, is_ratio: bool = False) -> None:
    """Of values that are added or compared. A ratio needs one scale only where both sides count the same thing."""
    keys = [(name_and_key(side, key_of) or [""])[-1] for side in sides]
    scaled = {scale: key for key in keys if (scale := _last_scale(key))}
    if len(scaled) < 2:
        return
    one, other, *_ = scaled.values()
    if not (is_ratio and _counted(one).isdisjoint(_counted(other))):
        help = "scale one side to the other's, as in `a * 1000`, or write `* 1` after one side to take them as they are"
        raise Problem("ambiguous", f"`{one}` and `{other}` are in different scales", help)


def _last_scale(key: str) -> int:
    """That of a key's last word. The `b` of `vit_b_params` is a model's."""
    return scale_of_key(key) and scale_of_key(f"({words_of(key)[-1]})")


def _counted(key: str) -> set[str]:
    """With the `flops` of `gflops`."""
    *words, last = words_of(key)
    return {*words, last[1:]} - {""}
