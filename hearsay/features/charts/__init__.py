"""`chart` fences."""

from hearsay.core.lazy import lazy
from hearsay.features.fences.kinds import FenceKind

_BODY = r"(?ms)\A(?=.*^ *kind *:)(?=.*^ *series *:)"
KIND = FenceKind("chart", _BODY, lazy(f"{__name__}.check:check_fence"), lazy(f"{__name__}.html:render_block"))
