"""`try` fences: general calculators and the cost explorer."""

from typing import Any

from hearsay.features.fences.kinds import FenceKind


def _check(*arguments: Any) -> object:
    from hearsay.features.calculators.check import check_fence

    return check_fence(*arguments)


def _draw(*arguments: Any) -> str:
    from hearsay.features.calculators.html import render_block

    return render_block(*arguments)


_BODY = r"(?ms)^ *explorer *:|\A(?=.*^ *inputs *:)(?=.*^ *outputs *:)"
KIND = FenceKind("try", _BODY, _check, _draw)
