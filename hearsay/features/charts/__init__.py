"""`chart` fences."""

from typing import Any

from hearsay.features.fences.kinds import FenceKind


def _check(*arguments: Any) -> object:
    from hearsay.features.charts.check import check_fence

    return check_fence(*arguments)


def _draw(*arguments: Any) -> str:
    from hearsay.features.charts.html import render_block

    return render_block(*arguments)


_BODY = r"(?ms)\A(?=.*^ *kind *:)(?=.*^ *series *:)"
KIND = FenceKind("chart", _BODY, _check, _draw)
