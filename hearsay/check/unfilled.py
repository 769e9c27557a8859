"""A placeholder fails until `fix` fills it. Its `actual` is what it would be."""

from collections.abc import Callable

from hearsay.check.results import Citation, Claim
from hearsay.core.figures import find_figures
from hearsay.core.findings import Problem
from hearsay.core.placeholders import filled, with_digits


def judge_placeholder(claim: Claim, judge: Callable[[Claim], Citation]) -> Citation:
    """Some figure in the placeholder's form is judged, only to get the values in that figure's units."""
    text, mark = with_digits(claim.form), claim.page.decimal_mark
    trial = judge(claim._replace(text=text, figures=find_figures(text, mark), form=""))
    value, figures = trial.outcome.value, trial.claim.figures
    if isinstance(value, bool):
        return judge(claim._replace(form=""))  # a claim in words
    if value is None and trial.finding:
        message = trial.finding.message.replace(f"`{text}`", f"`{claim.text}`")
        return trial._replace(claim=claim, finding=trial.finding._replace(message=message))
    numbers = [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, int | float)]
    if isinstance(value, str):
        actual = " ".join(value.split()) if claim.form == "?" else ""
    elif any(figure.bound for figure in figures) or (
        claim.form.rstrip().startswith(("?:", "? :")) and not figures[0].last_part
    ):
        actual = ""  # how wide a bound should be is the author's choice, and `TODO: …` is a note
    else:
        actual = filled(claim.form, figures, numbers, mark)
    message = f"{f'`{claim.text}`' if claim.text else 'this cell'} is not written yet"
    help = "run `hearsay fix` to write it" if actual else "write it yourself; `hearsay eval` prints the value"
    problem = Problem(
        "unfilled", f"{message}: it would be `{actual}`" if actual else message, help, trial.outcome.place
    )
    return Citation(claim, "failed", trial.outcome, actual=actual).failed(problem)
