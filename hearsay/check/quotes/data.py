"""A quote of Markdown is held against the data behind what it quotes, so that nothing is rounded twice."""

from typing import NamedTuple

from hearsay.check.comparison import compared, drops_bound, meet
from hearsay.check.quotes.chains import CitationAt
from hearsay.check.quotes.weak import is_quote
from hearsay.check.results import Citation
from hearsay.check.surroundings import units_of
from hearsay.core.figures import Number
from hearsay.core.findings import Problem
from hearsay.core.units import converted
from hearsay.formulas.quantities import Form, apart
from hearsay.formulas.values import as_number, shown


class Ground(NamedTuple):
    """The value at the end of a chain of quotes."""

    number: Number
    form: Form
    digits: int | None  # how many it has, where it is a figure as typed
    is_cited_bound: bool = False  # `[under 5%](…)`, whose value is not its figure


def held_against_data(citation: Citation, citation_at: CitationAt) -> Citation:
    """Judge a quote again by the data at the end of its chain, which must be sound. A narrowed quote may now pass."""
    claim, reading = citation.claim, citation.outcome.readings[0]
    if claim.binding.formula:
        return _recomputed(citation, citation_at, set())
    if reading.target.is_weak and citation.finding:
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


def _recomputed(citation: Citation, citation_at: CitationAt, seen: set[int]) -> Citation:
    """A formula whose only input is a quote, worked out from the data behind that quote."""
    from hearsay.formulas.evaluate import FormulaScope, evaluate
    from hearsay.formulas.functions import FUNCTIONS, Function
    from hearsay.formulas.parse import parse_formula

    claim, outcome = citation.claim, citation.outcome
    if id(citation) in seen or outcome.names or len({each.target for each in outcome.readings}) != 1:
        return citation
    reading, formula = outcome.readings[-1], parse_formula(claim.binding.formula)
    is_input = "x" in formula.names or not claim.binding.target
    if not (reading.offsets and is_input and claim.figures) or isinstance(outcome.value, bool):
        return citation
    grounds = _grounds(citation, 0, citation_at, seen)
    if len(grounds) != len(reading.values) or all(ground.digits is not None for ground in grounds):
        return citation
    pairs = zip(grounds, reading.forms, strict=True)
    data = reading._replace(values=[converted(each.number, each.form.unit, form.unit) for each, form in pairs]).value
    functions = {**FUNCTIONS, "at": Function(lambda _: data)}
    value, forms = apart(evaluate(formula.tree, FormulaScope(lambda _: data, functions.__getitem__)))
    try:
        numbers = list(map(as_number, value if type(value) is list else [value]))
    except ValueError:  # text, or figures that agreed only as rounded
        return citation
    if len(numbers) != len(claim.figures):
        return citation
    sound = citation._replace(status="read" if claim.binding.formula == "x" else "recomputed", finding=None, actual="")
    return compared(sound, numbers, forms if len(forms) != 1 else [*forms] * len(numbers))


def _problem(citation: Citation, index: int, ground: Ground) -> Problem | None:
    claim, figure, place = citation.claim, citation.claim.figures[index], citation.outcome.place
    written = claim.text[figure.start : figure.end]
    if ground.is_cited_bound and not figure.bound and (dropped := drops_bound(claim, ground.form.bound[0], place)):
        return dropped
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
    claim, reading, grounds = quote.claim, quote.outcome.readings[-1], list[Ground]()
    is_weak = reading.target.is_weak and not claim.binding.formula
    seen.add(id(quote))
    unit = units_of(claim)[index]
    standing = zip(reading.values, reading.forms, reading.offsets, reading.digits, strict=True)
    for number, form, offset, digits in standing:
        if is_weak and not is_quote(claim.text, claim.figures[index], unit, number, form):
            continue
        origin = citation_at(quote, reading.target.path, offset)
        at = origin and _figure_at(origin, offset)
        if origin is None or at is None or form.bound:
            is_cited_bound = origin is not None and at is not None and bool(origin.claim.figures[at].bound)
            grounds.append(Ground(number, form, digits, is_cited_bound))
        elif not origin.claim.binding.formula and origin.outcome.readings[0].offsets:
            grounds += [] if id(origin) in seen else _grounds(origin, at, citation_at, seen)
        else:
            outcome = (_recomputed(origin, citation_at, seen) if origin.claim.binding.formula else origin).outcome
            values, forms = outcome.value, outcome.forms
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
