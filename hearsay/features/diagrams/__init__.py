"""`mermaid` fences."""

from typing import Any

from hearsay.features.fences.kinds import FenceKind


def _check(*arguments: Any) -> object:
    from hearsay.features.diagrams.check import check_fence

    return check_fence(*arguments)


def _draw(*arguments: Any) -> str:
    from hearsay.features.diagrams.html import render_block

    return render_block(*arguments)


_BODY = r"(?m)^ *(?:%%|(?:graph|flowchart|pie|gantt|timeline|mindmap|\w+(?:Diagram|Chart|Graph|-beta))\b)"
KIND = FenceKind("mermaid", _BODY, _check, _draw)
