"""A placeholder fails until `fix` fills it. Its `actual` is what it would be."""

import re
from collections.abc import Callable, Sequence

from hearsay.check.results import Citation, Claim, Outcome
from hearsay.check.scales import keys_behind
from hearsay.check.surroundings import possible_bound, units_of
from hearsay.check.values.bindings import without_strings
from hearsay.check.words import truth_word
from hearsay.core.figures import Figure, Number, exact, find_figures
from hearsay.core.findings import Problem
from hearsay.core.key_words import names_count, names_failure, names_percent, scale_of_key, words_of
from hearsay.core.placeholders import filled, with_digits
from hearsay.core.restate import reread
from hearsay.core.units import FRACTION, LIKELY_BILLIONS, PERCENT, converted, converts
from hearsay.markdown.table_units import has_written_cells, scale_of_cell

_LARGE = 1e5


def judge_placeholder(claim: Claim, judge: Callable[[Claim], Citation]) -> Citation:
    """Some figure in the placeholder's form is judged, only to get the values in that figure's units."""
    trial = judge(_with_digits(claim))
    if trial.outcome.value is None and claim.kind == "cell" and claim.form == "?":
        as_words = judge(claim._replace(text="yes", form=""))
        trial = as_words if isinstance(as_words.outcome.value, bool) else trial
    value, figures = trial.outcome.value, trial.claim.figures
    if isinstance(value, bool) and (claim.kind != "cell" or claim.form != "?"):
        return judge(claim._replace(form=""))  # a claim in words
    if value is None and trial.finding:
        message = trial.finding.message.replace(f"`{with_digits(claim.form)}`", f"`{claim.text}`")
        return trial._replace(claim=claim, finding=trial.finding._replace(message=message))
    actual, help = "", "write it yourself; `hearsay eval` prints the value"
    # How wide a bound should be is the author's choice, and `TODO: …` is a note.
    is_note = claim.form.rstrip().startswith(("?:", "? :")) and not any(figure.last_part for figure in figures[:1])
    given = next((form.bound for form in trial.outcome.forms if form.bound), "")
    has_bound = given or any(figure.bound for figure in figures)
    if isinstance(value, bool):
        actual = truth_word(claim, value)
    elif isinstance(value, str):
        actual = " ".join(value.split()) if claim.form == "?" else ""
    elif not is_note and not has_bound and len(_listed(value)) == len(figures):
        numbers = _numbers(trial)
        actual = filled(claim.form, figures, numbers, claim.page.decimal_mark)
        if doubt := _likely_slip(trial, figures, numbers) or _misreading(trial.claim, actual, numbers):
            actual, help = "", doubt
    elif given and claim.kind != "link" and re.fullmatch(r"[?.,]+", claim.form) and len(figures) == 1:
        actual = given + f"{exact(_listed(value)[0]):f}".replace(".", claim.page.decimal_mark)  # a cell's `<0.001`
    message = f"{f'`{claim.text}`' if claim.text else 'this cell'} is not written yet"
    if names_failure(claim.text):  # a failed run may have left a number behind
        message, actual = f"`{claim.text}` stands for no result, but its source has {actual or 'one'}", ""
        help = "if the run has since succeeded, write `?` and run `hearsay fix`; if not, list the cell under `skip`"
    elif actual:
        message += f": it would be `{actual}`"
        help = "; ".join(filter(None, ["run `hearsay fix` to write it", unit_doubt(claim, trial.outcome)]))
    problem = Problem("unfilled", message, help, trial.outcome.place)
    return Citation(claim, "failed", trial.outcome, actual=actual).failed(problem)


def unit_doubt(placeholder: Claim, outcome: Outcome) -> str:
    """A warning where it has a unit that its value does not state. Under `(%)`, only what may be a fraction has one."""
    unit, stated = _trusted_unit(_with_digits(placeholder), outcome), _stated_units(outcome)
    if not unit or stated == {unit} or (unit == PERCENT and any(abs(each) > 1 for each in _listed(outcome.value))):
        return ""
    cause = "the formula drops the source's unit" if stated else "the source states no unit"
    return f"{cause}, so it is taken to be in {unit}: if it is not, scale it in a formula"


def _likely_slip(trial: Citation, figures: Sequence[Figure], numbers: Sequence[Number]) -> str:
    """Help, where the figure would hold and yet be off by a factor. Nothing is written then."""
    stated = _stated_units(trial.outcome)
    is_large = any(figure.scale == -2 and abs(number) > 1 for figure, number in zip(figures, numbers, strict=True))
    if is_large and FRACTION not in stated and not _is_scaled(trial.claim):
        return "it would be over 100%: if the source is in percent, add `/ 100` to a formula, and if not, `* 1`"
    for figure, number in zip(figures, numbers, strict=True):
        if figure.scale > 0 and 0 < abs(number) < 10 ** (figure.scale - 3):
            return f"it would be under 0.001: if the source is in that scale, add `* 1e{figure.scale}` to a formula"
    if any(name.kind == "value" for name in trial.outcome.names):  # a name's own formula may scale it
        return ""
    if not stated:
        return "" if _is_scaled(trial.claim) or not trial.outcome.readings else _other_scale(trial, figures, numbers)
    unit = _trusted_unit(trial.claim, trial.outcome)
    if others := sorted(each for each in stated if each != unit and converts(each, unit)):
        return f"its source is in {others[0]}, and this formula does not carry that over to {unit}: scale it there"
    return ""


def _other_scale(trial: Citation, figures: Sequence[Figure], numbers: Sequence[Number]) -> str:
    """Help, where the keys or the size of a value with no unit speak against the scale that a reader would see."""
    claim, keys = trial.claim, keys_behind(trial.claim, trial.outcome)
    unit, size = _trusted_unit(claim, trial.outcome), max(map(abs, numbers))
    is_in_percent, tables = any(map(names_percent, keys)), claim.page.prose.tables
    if figures[0].scale == -2 and is_in_percent:
        return "its key speaks of percent: if the source is in percent, add `/ 100` to a formula, and if not, `* 1`"
    if claim.kind == "cell" and has_written_cells(tables, claim.start):
        return ""
    if unit == PERCENT and size <= 1 and not is_in_percent:
        return "it would be 1% or less: if the source is a fraction, add `* 100` to a formula, and if not, `* 1`"
    wanted = 0 if figures[0].scale else scale_of_cell(tables, claim.start)
    given = next(filter(None, map(scale_of_key, keys)), 0)
    may_be_bytes = unit == "B" and not names_count(words_of(" ".join(keys[-1:])))
    if wanted and wanted != given and (given or (size >= _LARGE and not may_be_bytes)):
        return (
            f"its table counts in 1e{wanted}: add `/ 1e{wanted - given}` to a formula, or `* 1` if the source does too"
        )
    if unit not in ("", "B", "kB", "KiB", "ns", "µs", "ms", "Hz") and size >= _LARGE:
        return f"it would be over 100,000 {unit}: scale it in a formula, or add `* 1` if that is the source's unit"
    return ""


def _misreading(trial: Claim, actual: str, numbers: Sequence[Number]) -> str:
    """Help, where the filled text would be no figure, or its rounding would cross a bound beside it."""
    written = reread(actual, trial.figures, trial.page.decimal_mark)
    if len(written) != len(numbers):
        return "the value does not fit this form"
    for index, (figure, number) in enumerate(zip(written, numbers, strict=True)):
        bound = possible_bound(trial, index, number)
        if bound and figure.value != exact(number) and not figure._replace(bound=bound).holds(number):
            return (
                f"`{actual}` would make the bound beside it false: move the bound into the link and write it yourself"
            )
    return ""


def _with_digits(placeholder: Claim) -> Claim:
    text = with_digits(placeholder.form)
    return placeholder._replace(text=text, figures=find_figures(text, placeholder.page.decimal_mark))


def _numbers(trial: Citation) -> list[Number]:
    """With no unit beside it, a figure for a source's `7B` is billions, though its trial digits lie nearer to 7."""
    numbers, forms = _listed(trial.outcome.value), trial.outcome.forms
    if LIKELY_BILLIONS not in _stated_units(trial.outcome) or "B" in trial.claim.text or any(units_of(trial.claim)):
        return numbers
    units = [form.unit for form in forms] or [""] * len(numbers)
    return [converted(number, unit, LIKELY_BILLIONS) for number, unit in zip(numbers, units, strict=True)]


def _listed(value: object) -> list[Number]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, int | float)]


def _stated_units(outcome: Outcome) -> set[str]:
    return {form.unit for reading in outcome.readings for form in set(reading.forms)} - {""}


def _trusted_unit(claim: Claim, outcome: Outcome) -> str:
    """The claim's unit, where nothing has converted or scaled a source's value to it."""
    if not outcome.readings or any(form.unit for form in outcome.forms) or _is_scaled(claim):
        return ""
    return next(filter(None, units_of(claim)), "")


def _is_scaled(claim: Claim) -> bool:
    return re.search(r"[*/]", without_strings(claim.binding.formula)) is not None
