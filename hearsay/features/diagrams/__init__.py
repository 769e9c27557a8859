"""`mermaid` fences."""

from hearsay.core.lazy import lazy
from hearsay.features.fences.kinds import FenceKind

_BODY = r"(?m)^ *(?:%%|(?:graph|flowchart|pie|gantt|timeline|mindmap|\w+(?:Diagram|Chart|Graph|-beta))\b)"
KIND = FenceKind("mermaid", _BODY, lazy(f"{__name__}.check:check_fence"), lazy(f"{__name__}.html:render_block"))
