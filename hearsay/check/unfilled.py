"""A placeholder fails until `fix` fills it. Its `actual` is what it would be."""

import re
from collections.abc import Callable

from hearsay.check.results import Citation, Claim, Outcome
from hearsay.check.surroundings import units_of
from hearsay.check.words import truth_word
from hearsay.core.figures import find_figures
from hearsay.core.findings import Problem
from hearsay.core.placeholders import filled, with_digits
from hearsay.core.units import PERCENT


def judge_placeholder(claim: Claim, judge: Callable[[Claim], Citation]) -> Citation:
    """Some figure in the placeholder's form is judged, only to get the values in that figure's units."""
    text, mark = with_digits(claim.form), claim.page.decimal_mark
    trial = judge(claim._replace(text=text, figures=find_figures(text, mark), form=""))
    if trial.outcome.value is None and claim.kind == "cell" and claim.form == "?":
        as_words = judge(claim._replace(text="yes", form=""))
        trial = as_words if isinstance(as_words.outcome.value, bool) else trial
    value, figures = trial.outcome.value, trial.claim.figures
    if isinstance(value, bool) and (claim.kind != "cell" or claim.form != "?"):
        return judge(claim._replace(form=""))  # a claim in words
    if value is None and trial.finding:
        message = trial.finding.message.replace(f"`{text}`", f"`{claim.text}`")
        return trial._replace(claim=claim, finding=trial.finding._replace(message=message))
    numbers = [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, int | float)]
    if isinstance(value, bool):
        actual = truth_word(claim, value)
    elif isinstance(value, str):
        actual = " ".join(value.split()) if claim.form == "?" else ""
    elif any(figure.bound for figure in figures) or (
        claim.form.rstrip().startswith(("?:", "? :")) and not figures[0].last_part
    ):
        actual = ""  # how wide a bound should be is the author's choice, and `TODO: …` is a note
    else:
        actual = filled(claim.form, figures, numbers, mark)
    message = f"{f'`{claim.text}`' if claim.text else 'this cell'} is not written yet"
    help = "run `hearsay fix` to write it" if actual else "write it yourself; `hearsay eval` prints the value"
    if actual and (doubt := unit_doubt(claim, trial.outcome)):
        help += f"; {doubt}"
    problem = Problem(
        "unfilled", f"{message}: it would be `{actual}`" if actual else message, help, trial.outcome.place
    )
    return Citation(claim, "failed", trial.outcome, actual=actual).failed(problem)


def unit_doubt(placeholder: Claim, outcome: Outcome) -> str:
    """A warning where it has a unit, its source states none, and no formula scales the value."""
    formula = re.sub(r"'[^']*'|\"[^\"]*\"", "", placeholder.binding.formula)
    if not outcome.readings or any(form.unit for form in outcome.forms) or "*" in formula or "/" in formula:
        return ""
    text = with_digits(placeholder.form)
    units = units_of(placeholder._replace(text=text, figures=find_figures(text, placeholder.page.decimal_mark)))
    unit = next((unit for unit in units if unit not in ("", PERCENT)), "")
    return unit and f"the source states no unit, so it is taken to be in {unit}: if it is not, scale it in a formula"
