"""A quote of Markdown is held against the data behind what it quotes, so that nothing is rounded twice."""

from typing import NamedTuple

from hearsay.check.comparison import compared, meet
from hearsay.check.quotes.chains import CitationAt
from hearsay.check.quotes.weak import is_quote
from hearsay.check.results import Citation
from hearsay.check.surroundings import units_of
from hearsay.core.figures import Number
from hearsay.core.findings import Problem
from hearsay.formulas.quantities import Form
from hearsay.formulas.values import shown


class Ground(NamedTuple):
    """The value at the end of a chain of quotes."""

    number: Number
    form: Form
    digits: int | None  # how many it has, where it is a figure as typed


def held_against_data(citation: Citation, citation_at: CitationAt) -> Citation:
    """Judge a quote again by the data at the end of its chain, which must be sound. A narrowed quote may now pass."""
    claim, reading = citation.claim, citation.outcome.readings[0]
    if claim.binding.formula or (reading.target.is_weak and citation.finding):
        return citation
    if not reading.target.is_weak:
        data = [ground for ground in _grounds(citation, 0, citation_at, set()) if ground.digits is None]
        sound = citation._replace(status="quoted", finding=None, actual="")
        verdicts = [compared(sound, [ground.number], [ground.form]) for ground in data]
        if verdicts:
            return next((verdict for verdict in verdicts if not verdict.finding), verdicts[0])
    for index in range(0 if citation.finding else len(claim.figures)):
        problems = [_problem(citation, index, ground) for ground in _grounds(citation, index, citation_at, set())]
        if problems and problems[0] and all(problems):
            return citation.failed(problems[0])
    return citation


def _problem(citation: Citation, index: int, ground: Ground) -> Problem | None:
    claim, figure, place = citation.claim, citation.claim.figures[index], citation.outcome.place
    written = claim.text[figure.start : figure.end]
    if ground.digits is not None:
        if figure.bound or figure.significant_digits <= ground.digits:
            return None
        return Problem("drift", f"`{written}` has more digits than the figure that it quotes", "drop them", place)
    figure, number, _ = meet(claim.text, figure, units_of(claim)[index], ground.number, ground.form)
    if figure.holds(number):
        return None
    message = f"`{written}` does not hold for the data behind the figure that it quotes: the value is {shown(number)}"
    return Problem("drift", message, "quote the figure as it stands, or cite the data", place)


def _grounds(quote: Citation, index: int, citation_at: CitationAt, seen: set[int]) -> list[Ground]:
    """What stands behind each figure that this one may be quoting. A quote that was `seen` adds nothing."""
    claim, reading, grounds = quote.claim, quote.outcome.readings[0], list[Ground]()
    seen.add(id(quote))
    unit = units_of(claim)[index]
    standing = zip(reading.values, reading.forms, reading.offsets, reading.digits, strict=True)
    for number, form, offset, digits in standing:
        if reading.target.is_weak and not is_quote(claim.text, claim.figures[index], unit, number, form):
            continue
        origin = citation_at(quote, reading.target.path, offset)
        at = origin and _figure_at(origin, offset)
        if origin is None or at is None or form.bound:
            grounds.append(Ground(number, form, digits))
        elif not origin.claim.binding.formula and origin.outcome.readings[0].offsets:
            grounds += [] if id(origin) in seen else _grounds(origin, at, citation_at, seen)
        else:
            values, forms = origin.outcome.value, origin.outcome.forms
            value = values[at] if isinstance(values, list) else values
            assert isinstance(value, int | float)
            grounds.append(Ground(value, Form(forms[at].unit if forms else "") if not form.unit else form, None))
    return grounds


def _figure_at(origin: Citation, offset: int) -> int | None:
    """Which of a citation's figures has its digits at this offset, if it states that figure's value."""
    claim = origin.claim
    if isinstance(origin.outcome.value, bool):
        return None
    position = claim.page.prose.plain_offset(offset) - claim.page.prose.plain_offset(claim.text_start)
    return next((at for at, figure in enumerate(claim.figures) if figure.digits_start == position), None)
