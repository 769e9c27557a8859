"""Quotes of lines and of whole sections: each figure must stand there, equal in value."""

from hearsay.findings import Problem
from hearsay.formulas.values import shown
from hearsay.pages.figures import exact
from hearsay.pages.page import Page
from hearsay.pages.restate import requoted_text
from hearsay.sources.reading import Reading
from hearsay.sources.targets import Target
from hearsay.verify.evaluator import Evaluator
from hearsay.verify.results import Citation, Claim, Outcome


def judge_quote(claim: Claim, target: Target, evaluator: Evaluator) -> Citation:
    narrow = f"`#{target.slug}/PHRASE`" if target.kind == "section" else "`#/PHRASE`"
    if any(figure.bound for figure in claim.figures):
        raise Problem("bad-figure", "a bound needs a selector that gives one figure", f"narrow the place with {narrow}")
    wanted = [figure.number for figure in claim.figures]
    outcome = evaluator.quote(target, wanted)
    absent = [
        figure for figure in claim.figures if not isinstance(outcome.value, list) or figure.number not in outcome.value
    ]
    if not absent:
        return Citation(claim, "quoted", outcome._replace(value=wanted if len(wanted) > 1 else wanted[0]))
    message = f"`{claim.text[absent[0].start : absent[0].end]}` does not stand in `{target}`"
    citation = Citation(claim, "quoted", outcome._replace(value=None))
    if outcome.is_locked:
        return citation.failed(Problem("drift", f"{message}, as far as the lock knows", "", outcome.readings[0].place))
    there = evaluator.scope.read(target)
    if target.kind == "section" and _is_the_figure_meant(claim, there, evaluator.catalogue.page(target.path)):
        actual = requoted_text(claim.text, claim.figures, there.values, claim.page.decimal_mark)
        citation = citation._replace(outcome=Outcome(there.values[0], (there,)), actual=actual)
        message += f"; it would now be `{actual}`"
    closest = sorted(range(len(there.values)), key=lambda index: abs(exact(there.values[index]) - absent[0].value))
    listed = ", ".join(dict.fromkeys(shown(there.values[index]) for index in closest[:5]))
    help = f"nearest figures there: {listed}; a quote is not rounded unless narrowed with {narrow}"
    return citation.failed(Problem("drift", message, help, there.locate(closest[0])))


def _is_the_figure_meant(claim: Claim, there: Reading, page: Page) -> bool:
    """Whether a section's only figure is of the quote's kind, and not a heading's number or a stray `see note 2`."""
    if not len(there.values) == len(claim.figures) == 1:
        return False
    position = page.prose.plain_offset(there.offsets[0])
    if page.prose.piece_at(position).kind == "heading":
        return False
    if claim.figures[0].exponent < 0:
        return isinstance(there.values[0], float)
    text = page.prose.text
    around = text[text.rfind("\n", 0, position) + 1 : text.find("\n", position)]
    return isinstance(there.values[0], int) and all(word in around for word in claim.text.split() if word.isalpha())
