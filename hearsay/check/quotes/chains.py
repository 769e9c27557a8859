"""Chains of quotes: a quote holds only if the figure it quotes does, and only if the chain ends somewhere."""

from collections.abc import Callable

from hearsay.check.results import Citation
from hearsay.core import limits
from hearsay.core.figures import Number
from hearsay.core.findings import Problem

# From a quote and an offset in the page that it quotes, to the citation that stands there.
CitationAt = Callable[[Citation, str, int], Citation | None]
# For each figure that a citation takes from Markdown, what stands there: citations, or None for a figure as typed.
Origins = list[list[Citation | None]]


def _origins(citation: Citation, citation_at: CitationAt) -> Origins:
    origins: dict[tuple[object, Number], list[Citation | None]] = {}
    for reading in citation.outcome.readings:
        for value, offset in zip(reading.values, reading.offsets, strict=False):
            origins.setdefault((reading.target, value), []).append(citation_at(citation, reading.target.path, offset))
    return list(origins.values())


def follow_quotes(citation: Citation, citation_at: CitationAt) -> Citation:
    """The citation with what it quotes, failed if any of that fails."""
    reached: dict[int, tuple[Citation, Origins]] = {}
    pending = {id(citation): citation}
    for _ in range(limits.QUOTE_CHAIN + 1):
        step = {key: (each, [] if each.finding else _origins(each, citation_at)) for key, each in pending.items()}
        reached |= step
        quoted = (origin for _, origins in step.values() for group in origins for origin in group if origin)
        if not (pending := {id(origin): origin for origin in quoted if id(origin) not in reached}):
            break
    else:
        return citation.failed(Problem("cycle", f"the chain of quotes is longer than {limits.QUOTE_CHAIN}"))
    ends = [each for each, origins in reached.values() if not origins or any(None in group for group in origins)]
    result = citation._replace(quotes=[end for end in ends if end is not citation])
    if broken := next((other for other, _ in reached.values() if other.finding), None):
        assert broken.finding
        where = broken.claim.place
        message = f"`{citation.claim.text}` quotes {where.path}:{where.line}, which fails: {broken.finding.message}"
        return result.failed(Problem("drift", message, "mend that citation first", where))
    grounded: set[int] = set()
    while id(citation) not in grounded:
        count = len(grounded)
        for key, (_, origins) in reversed(reached.items()):
            if all(any(origin is None or id(origin) in grounded for origin in group) for group in origins):
                grounded.add(key)
        if len(grounded) == count:
            message = f"`{citation.claim.text}` rests on quotes that only quote each other"
            help = "cite the data in one of them"
            return result.failed(Problem("cycle", message, help, citation.outcome.readings[0].place))
    return result
