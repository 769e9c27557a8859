"""Quotes of lines and of whole sections: each figure must stand there, equal in value."""

from functools import partial

from hearsay.check.comparison import drops_bound, figure_meanings, follows_from, meet, unit_of_value, value_meanings
from hearsay.check.results import Citation, Claim, Outcome
from hearsay.check.surroundings import units_of
from hearsay.check.values.evaluator import Evaluator
from hearsay.core.figures import Figure, Number, exact
from hearsay.core.findings import Problem
from hearsay.core.restate import requoted_text
from hearsay.core.units import converted
from hearsay.formulas.quantities import Form, shown_with_unit
from hearsay.markdown.page import Page
from hearsay.sources.catalogue import Catalogue
from hearsay.sources.reading import Reading
from hearsay.sources.targets import Target


def judge_quote(claim: Claim, target: Target, evaluator: Evaluator) -> Citation:
    narrow = f"`#{target.slug}/PHRASE`" if target.kind == "section" else "`#/PHRASE`"
    pairs = list(zip(claim.figures, units_of(claim), strict=True))
    outcome = evaluator.quote(target, partial(_quoted, claim.text, pairs, evaluator.catalogue), (claim.text, *pairs))
    assert isinstance(outcome.value, list)
    standing = list(zip(outcome.value, outcome.forms or [Form()] * len(outcome.value), strict=True))
    absent = []
    for figure, unit in pairs:
        bounds = [form.bound for number, form in standing if is_quote(claim.text, figure, unit, number, form)]
        implied = (follows_from(figure, figure.number, bound or figure.bound[0] + "=") for bound in bounds)
        if figure.bound and not any(implied):
            message = "a bound must stand there as it is, or have a selector that gives one figure"
            raise Problem("bad-figure", message, f"narrow the place with {narrow}")
        problems = [None if figure.bound else drops_bound(claim, bound, outcome.place) for bound in bounds]
        if problems and problems[0] and all(problems):
            return Citation(claim, "quoted", outcome._replace(value=None)).failed(problems[0])
        absent += [] if bounds else [figure]
    if not absent:
        wanted = [figure.number for figure in claim.figures]
        forms = [Form(unit) for _, unit in pairs]
        return Citation(claim, "quoted", outcome._replace(value=wanted if len(wanted) > 1 else wanted[0], forms=forms))
    message = f"`{claim.text[absent[0].start : absent[0].end]}` does not stand in `{target}`"
    citation = Citation(claim, "quoted", outcome._replace(value=None))
    if outcome.is_locked:
        return citation.failed(Problem("drift", f"{message}, as far as the lock knows", "", outcome.readings[0].place))
    there = evaluator.scope.sources.read(target)
    if target.kind == "section" and _is_the_figure_meant(claim, there, evaluator.catalogue.page(target.path)):
        actual = requoted_text(claim.text, claim.figures, there.values, claim.page.decimal_mark)
        citation = citation._replace(outcome=Outcome(there.values[0], (there,)), actual=actual)
        message += f"; it would now be `{actual}`"
    stated = absent[0].value
    closest = sorted(range(len(there.values)), key=lambda index: abs(exact(there.values[index]) - stated))
    listed = ", ".join(dict.fromkeys(shown_with_unit(there.values[index], there.forms[index]) for index in closest[:5]))
    help = f"nearest figures there: {listed}; a quote is not rounded unless narrowed with {narrow}"
    return citation.failed(Problem("drift", message, help, there.locate(closest[0])))


def is_quote(text: str, figure: Figure, unit: str, number: Number, form: Form) -> bool:
    """Whether a figure equals one in the source, once both are in one unit."""
    figure, number, _ = meet(text, figure, unit, number, form)
    return figure.number == number


def _quoted(text: str, pairs: list[tuple[Figure, str]], catalogue: Catalogue, there: Reading) -> list[int]:
    """Which of the figures there are quoted. They are looked up by value, as a long section is quoted many times."""
    file, found = catalogue.file(there.target.path), set[int]()
    for figure, unit in pairs:
        for meaning, wanted in figure_meanings(text, figure, unit_of_value(figure, unit)):
            equal = file.once((there.target, wanted), partial(_by_value, there, wanted)).get(meaning.number, [])
            found.update(at for at in equal if is_quote(text, figure, unit, there.values[at], there.forms[at]))
    return sorted(found)


def _by_value(there: Reading, unit: str) -> dict[Number, list[int]]:
    indices: dict[Number, list[int]] = {}
    for at, pair in enumerate(zip(there.values, there.forms, strict=True)):
        for value, given in value_meanings(*pair):
            indices.setdefault(converted(value, given, unit), []).append(at)
    return indices


def _is_the_figure_meant(claim: Claim, there: Reading, page: Page) -> bool:
    """Whether a section's only figure is of the quote's kind, and not a heading's number or a stray `see note 2`."""
    if not len(there.values) == len(claim.figures) == 1 or there.forms[0].bound:
        return False
    if converted(1, there.forms[0].unit, units_of(claim)[0]) != 1:
        return False
    position = page.prose.plain_offset(there.offsets[0])
    if page.prose.piece_at(position).kind == "heading":
        return False
    if claim.figures[0].exponent < 0:
        return isinstance(there.values[0], float)
    text = page.prose.text
    around = text[text.rfind("\n", 0, position) + 1 : text.find("\n", position)]
    return isinstance(there.values[0], int) and all(word in around for word in claim.text.split() if word.isalpha())
