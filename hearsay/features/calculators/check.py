"""`try` fences: general calculators and the cost explorer."""

from hearsay.features.calculators.explorer import Explorer, read_explorer
from hearsay.features.calculators.general import Calculator, read_calculator
from hearsay.features.fences.context import FenceContext
from hearsay.features.fences.reader import FenceReader
from hearsay.markdown.scan import Fence


def check_fence(fence: Fence, context: FenceContext) -> Calculator | Explorer | None:
    reader = FenceReader(fence, context, "bad-calculator")
    content = read_explorer(reader) if reader.root.mapping().keys() & {"explorer", "costs"} else read_calculator(reader)
    return None if reader.has_mistakes else content
