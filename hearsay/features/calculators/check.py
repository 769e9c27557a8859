"""`try` fences: general calculators and the cost explorer."""

from hearsay.features.calculators.explorer import Explorer, read_explorer
from hearsay.features.calculators.general import Calculator, CalculatorReader
from hearsay.features.fences.context import FenceContext
from hearsay.features.fences.reader import FenceReader
from hearsay.markdown.scan import Fence


def check_fence(fence: Fence, context: FenceContext) -> Calculator | Explorer | None:
    reader = FenceReader(fence, context, "bad-calculator")
    is_explorer = "explorer" in reader.root.mapping() or "costs" in reader.root.mapping()
    content = read_explorer(reader) if is_explorer else CalculatorReader(reader).read()
    return None if reader.has_mistakes else content
