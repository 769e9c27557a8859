"""`try` fences: general calculators and the cost explorer."""

from hearsay.core.lazy import lazy
from hearsay.features.fences.kinds import FenceKind

_BODY = r"(?ms)^ *explorer *:|\A(?=.*^ *inputs *:)(?=.*^ *outputs *:)"
KIND = FenceKind("try", _BODY, lazy(f"{__name__}.check:check_fence"), lazy(f"{__name__}.html:render_block"))
