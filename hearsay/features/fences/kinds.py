"""What a feature provides so that hearsay checks and draws its kind of fence."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from hearsay.check.results import Block
from hearsay.features.fences.context import FenceContext
from hearsay.markdown.scan import Fence

if TYPE_CHECKING:
    from hearsay.site.drawing import Drawing


class FenceKind(NamedTuple):
    """Every check loads every kind, so `check` and `draw` import their work only when they are called."""

    language: str
    typical_body: str  # a pattern, which tells a mistyped `language` from another language
    check: Callable[[Fence, FenceContext], object]  # gives the block's content, or None where the fence has a mistake
    draw: "Callable[[Block[Any], Drawing], str]"  # gives the HTML of a block that has content
