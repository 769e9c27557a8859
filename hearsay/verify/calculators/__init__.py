"""`try` fences: general calculators and the cost explorer."""

from hearsay.pages.scan import Fence
from hearsay.verify.calculators.explorer import read_explorer
from hearsay.verify.calculators.general import read_calculator
from hearsay.verify.fence_reader import FenceReader
from hearsay.verify.fences import FenceContext


def check_fence(fence: Fence, context: FenceContext) -> object:
    reader = FenceReader(fence, context, "bad-calculator")
    content = read_explorer(reader) if reader.root.mapping().keys() & {"explorer", "costs"} else read_calculator(reader)
    return None if reader.has_mistakes else content
