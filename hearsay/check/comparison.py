"""Hold a claim's figures against numbers, each with its unit, its bound and its scale."""

from collections.abc import Iterator, Sequence

from hearsay.check.results import Citation, Claim, Outcome
from hearsay.check.surroundings import outer_bound, units_of, with_rough_words, with_unit_bound
from hearsay.check.values.bindings import without_strings
from hearsay.core.figures import Figure, Number, exact, unscaled
from hearsay.core.findings import Place, Problem
from hearsay.core.key_words import ends_in_percent
from hearsay.core.units import FRACTION, LIKELY_BILLIONS, LIKELY_BYTES, converted, converts, ends_in_b
from hearsay.formulas.quantities import Form
from hearsay.formulas.values import shown

_TYPED_FORMATS = (".yml", ".yaml", ".toml", ".py", ".pyi")


def compared(citation: Citation, numbers: Sequence[Number], forms: Sequence[Form]) -> Citation:
    """The citation with its values in its figures' units, failed where a figure does not hold."""
    claim, figures = citation.claim, citation.claim.figures
    if not figures:
        help = "a claim over no items says nothing: see what the formula's filter leaves"
        raise Problem("bad-formula", f"the formula of `{claim.text}` gives an empty list", help, citation.outcome.place)
    if figures[-1].start:
        claim = with_unit_bound(claim)
        citation, figures = citation._replace(claim=claim), claim.figures
    if figures[0].scale > 0 or figures[-1].scale > 0:
        numbers = in_claims_scale(claim, citation.outcome, numbers)
    if len(figures) > 1 and figures[0].scale == -2:
        from hearsay.check.intervals import with_percent_intervals

        claim = claim._replace(figures=with_percent_intervals(claim, numbers))
        citation, figures = citation._replace(claim=claim), claim.figures
    if forms or "B" in claim.text:
        figures, numbers, forms = in_claims_units(claim, numbers, forms or [Form()] * len(numbers))
    if -10 < figures[0].units < 10 and _may_be_setting(citation):
        figures = [figures[0]._replace(may_be_setting=True), *figures[1:]]
    value = list(numbers) if len(numbers) > 1 else numbers[0]
    if figures is not claim.figures or value is not citation.outcome.value:
        outcome = citation.outcome._replace(value=value, forms=forms)
        citation = citation._replace(claim=claim._replace(figures=figures), outcome=outcome)
    if claim.form:  # a placeholder needs only its values
        return citation
    if forms and forms[0].bound and len(figures) == 1 and (settled := _against_bound(citation, numbers[0], forms[0])):
        return settled
    if figures[0].scale == -2 and not forms and (problem := _percent_twice(citation, numbers[0])):
        return citation.failed(problem)
    if figures[0].bound or -100 < figures[0].units < 100 or len(figures) > 1 or not figures[0].units % 10:
        for problem in _doubts(citation, numbers, forms):
            return citation.failed(problem)
    if all(map(Figure.holds, figures, numbers)):
        return citation
    from hearsay.check.drift import drifted

    citation = citation._replace(claim=with_rough_words(citation.claim))
    return citation if all(map(Figure.holds, citation.claim.figures, numbers)) else drifted(citation, numbers)


def in_claims_scale(claim: Claim, outcome: Outcome, numbers: Sequence[Number]) -> Sequence[Number]:
    """`57 million` holds for 57 where that is shown to be in millions, as by the key `params_m`."""
    pairs = zip(claim.figures, numbers, strict=True)
    if all(each.scale <= 0 or (not (each.bound or claim.form) and each.holds(number)) for each, number in pairs):
        return numbers
    from hearsay.check.scales import in_ones

    return in_ones(claim, outcome, numbers)


def in_claims_units(
    claim: Claim, numbers: Sequence[Number], forms: Sequence[Form]
) -> tuple[list[Figure], list[Number], list[Form]]:
    units = units_of(claim) if any(form.unit for form in forms) else [""] * len(numbers)
    met = [meet(claim.text, *each) for each in zip(claim.figures, units, numbers, forms, strict=True)]
    return [figure for figure, _, _ in met], [number for _, number, _ in met], [form for _, _, form in met]


def meet(text: str, figure: Figure, unit: str, number: Number, form: Form) -> tuple[Figure, Number, Form]:
    """A figure, and a value in that figure's unit.

    On either side `B` may be bytes or billions. The two lie 10⁹ apart, so the nearest reading is the one meant.
    """
    readings = [
        (each, converted(value, given, wanted), Form(wanted if converts(given, wanted) else given, form.bound))
        for value, given in value_meanings(number, form)
        for each, wanted in figure_meanings(text, figure, unit_of_value(figure, unit))
    ]
    return min(readings, key=lambda reading: reading[0].distance(reading[1])) if len(readings) > 1 else readings[0]


def unit_of_value(figure: Figure, unit: str) -> str:
    """`91.2%` is worth a fraction, whatever stands around it."""
    return FRACTION if figure.scale == -2 else unit


def figure_meanings(text: str, figure: Figure, unit: str) -> list[tuple[Figure, str]]:
    return [(figure, unit), *([(unscaled(figure), "B")] if ends_in_b(text, figure) else [])]


def value_meanings(number: Number, form: Form) -> list[tuple[Number, str]]:
    if form.unit in (LIKELY_BYTES, LIKELY_BILLIONS):
        both = [(converted(number, form.unit, "B"), "B"), (converted(number, form.unit, LIKELY_BILLIONS), "")]
        return both if form.unit == LIKELY_BYTES else both[::-1]  # the likelier first
    return [(number, form.unit)]


def follows_from(figure: Figure, limit: Number, bound: str) -> bool:
    """Whether a figure with a bound is true wherever the source's own bound is."""
    if figure.bound[0] != bound[0]:
        return False
    return figure.holds(limit) or (exact(limit) == figure.value and "=" not in bound)


def drops_bound(claim: Claim, bound: str, source: Place | None) -> Problem | None:
    """`p < 0.001` does not say that p is 0.001."""
    if bound not in ("<", ">") or outer_bound(claim, with_prepositions=True)[:1] == bound:
        return None
    message = f"`{claim.text}` drops the `{bound}` that its source has"
    return Problem("drift", message, f"write `{bound}` in the link's text, or just before the link", source)


def _may_be_setting(citation: Citation) -> bool:
    claim, outcome = citation.claim, citation.outcome
    source = outcome.readings[0] if outcome.readings else None
    if citation.status != "read":  # a name may still give a value just as its source has it
        is_name = outcome.names and claim.binding.formula.replace(".", "").isidentifier()
        if not (is_name and source and outcome.value in (source.values, *source.values[:1])):
            return False
        if source.is_cited and source.target.kind == "lines":  # a constant, in the settings or the front matter
            return True
    path = source.target.path.lower().removesuffix(".gz") if source else ""
    return bool(claim.figures[0].power) or path.endswith(_TYPED_FORMATS)


def _against_bound(citation: Citation, limit: Number, form: Form) -> Citation | None:
    """The verdict where the source states only a bound, unless the figure cites that bound's own limit."""
    claim, figure = citation.claim, citation.claim.figures[0]
    if not figure.bound:
        problem = drops_bound(claim, form.bound, citation.outcome.place)
        return citation.failed(problem) if problem else None
    if follows_from(figure, limit, form.bound):
        return citation
    message = f"`{claim.text}` does not follow from the source's `{form.bound} {shown(limit)}`"
    return citation.failed(Problem("drift", message, "", citation.outcome.place))


def _percent_twice(citation: Citation, value: Number) -> Problem | None:
    """`wer_pct: 0.8` is 0.8%, and `win_pct: 0.8` is 80%."""
    readings, formula = citation.outcome.readings, citation.claim.binding.formula
    if not (readings and ends_in_percent(readings[0].target.selector.rpartition("/")[2]) and 0 < abs(value) <= 1):
        return None
    if citation.outcome.names or any(sign in without_strings(formula) for sign in "*/<>="):
        return None
    message = f"`{citation.claim.text}` takes {shown(value)} for a fraction, and its key says that it is in percent"
    help = "add `/ 100` to a formula if the source is in percent, or `* 1` if it is a fraction"
    return Problem("ambiguous", message, help, citation.outcome.place)


def _doubts(citation: Citation, numbers: Sequence[Number], forms: Sequence[Form]) -> Iterator[Problem]:
    """The ways in which a bound has two readings."""
    claim, figure, number = citation.claim, citation.claim.figures[0], numbers[0]
    is_in_percent = bool(forms) and forms[0].unit == FRACTION
    if figure.bound and figure.scale == -2 and abs(figure.value) <= 1 < abs(number):
        if not (claim.binding.formula or is_in_percent):
            message = f"`{claim.text}` is a bound in percent, and its value {shown(number)} may be in percent too"
            help = 'add the title "= x / 100" if the source is in percent, or "= x" if it is a fraction'
            yield Problem("ambiguous", message, help, citation.outcome.place)
    elif not figure.bound and figure.significant_digits <= 2 and figure.number != number and figure.holds(number):
        bound = outer_bound(claim)
        if bound and exact(number) != figure.value and not figure._replace(bound=bound).holds(number):
            message = f"`{claim.text}` stands beside a bound that its value {shown(number)} crosses"
            help = "move the bound into the link as `<`, `≥` or `at least`, or write more digits to cite a threshold"
            yield Problem("ambiguous", message, help, citation.outcome.place)
