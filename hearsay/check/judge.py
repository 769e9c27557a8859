"""Hold one claim against its binding."""

import contextlib
import re

from hearsay.check.comparison import compared, in_claims_scale, in_claims_units
from hearsay.check.results import Binding, Citation, Claim, Outcome, Status
from hearsay.check.values.evaluator import Evaluator
from hearsay.core.bounds import with_bounds
from hearsay.core.durations import has_clock
from hearsay.core.figures import Figure, Number, find_figures, lone_figure, scaled
from hearsay.core.findings import Problem
from hearsay.core.label_figures import without_labels
from hearsay.core.lazy import lazy_pattern
from hearsay.core.restate import reread
from hearsay.core.signs import with_signs
from hearsay.core.units import PERCENT_WORD, converts
from hearsay.formulas.quantities import Form
from hearsay.formulas.values import Several, as_number, kind_of, one_of, shown, truth_of
from hearsay.markdown.page import Page
from hearsay.sources.formats import format_of
from hearsay.sources.targets import Target

# Tried after every link, so that `_SCALE_WORD` seldom is.
_MAY_SCALE = re.compile(r"[-–—~±+/&*_`>\s]*+(?:[\[0-9]|[kKMG](?![a-z])|bn|nbsp|p[p.]|(?i:per|tho|[mb]il|tri))")
# The second half of `[1](…)–2 million` or of `[5](…) ± [2](…) million`.
_REST_OF_RANGE = (
    r'(?P<range> ?(?:±|\+/?-|--|[-–—~]) ?)\[?(?P<end>[0-9][0-9.,]*+)(?:\]\((?:[^()"\n]|"[^"\n]*")*+\)|\]\[[^\]\n]*\])?'
)
# Apart from its figure, a letter may be a name, as in `k-means` and `M = 3`, and `K` may be kelvin.
_SCALE_WORD = lazy_pattern(
    rf"[*_`]*+(?:{_REST_OF_RANGE}[*_`]*+)?(?:(?P<letter>[kKMG])(?![^\W_])|"
    r"(?:-|&nbsp;|[^\S\n]*+(?:\n[ \t>]*+)?)[*_]*+(?=[pPtTmMbBkG])"
    rf"(?:(?P<percent>{PERCENT_WORD})|"
    r"(?P<word>(?:(?i:thousand|[mb]illion|trillion)|bn)\b|[kMG](?![-\w=]|\.\w|\. [0-9]| =))))"
)


def judge(claim: Claim, evaluator: Evaluator) -> Citation:
    """Whether a quoted figure is itself sound is left to `quotes/chains.py`."""
    if claim.form:
        from hearsay.check.unfilled import judge_placeholder

        return judge_placeholder(claim, lambda trial: _judged(trial, evaluator))
    return _judged(claim, evaluator)


def _judged(claim: Claim, evaluator: Evaluator) -> Citation:
    target = claim.binding.target
    try:
        if claim.flaw:
            raise claim.flaw
        word = _scale_word(claim)
        if word and not word["percent"] and claim.figures:
            from hearsay.check.scales import with_scale

            rest = word["range"] + word["end"] if word["range"] else ""
            claim = claim._replace(figures=with_scale(claim, rest, word["word"] or word["letter"]))
        if not claim.text.replace(".", "").isdigit():
            figures = times_in(claim.text, claim.page, claim.binding, evaluator) or claim.figures
            # "plus or [minus 0.9](…)" has no sign.
            if not claim.page.text.endswith(("plus or ", "Plus or ", "false ", "False "), 0, claim.start):
                figures = with_signs(claim.text, figures, target.selector if target else "")
            claim = claim._replace(figures=with_bounds(claim.text, figures))
        if claim.binding.formula:
            citation = _formula(claim, evaluator)
        elif target and target.is_weak:
            from hearsay.check.quotes.weak import judge_quote

            citation = judge_quote(claim, target, evaluator)
        elif len(claim.figures) > 1 and len(without_labels(claim.text, claim.figures, 1)) > 1:
            help = "cite each in a link of its own, or give a formula with as many values: \"= x, at('…')\""
            message = f"`{claim.text}` holds {len(claim.figures)} figures, and the selector gives one"
            raise Problem("bad-figure", message, help)
        else:
            status: Status = "quoted" if target and target.kind == "narrowed" else "read"
            citation = _figures(claim, status, evaluator.outcome(claim.binding))
        if word and word["percent"] and not word["range"]:
            from hearsay.check.percent_words import check_percent

            check_percent(citation, word["percent"])
    except Problem as problem:
        if problem.code == "missing-source":
            help = "check the path; if git ignores the file, run `hearsay lock` where it is, and commit the lock"
            problem = Problem(problem.code, problem.message, help, problem.place)
        return Citation(claim, "failed", Outcome(None)).failed(problem)
    if citation.finding is None and citation.outcome.stale:
        return citation.failed(citation.outcome.stale)
    return citation._replace(status="locked") if citation.outcome.is_locked and not citation.finding else citation


def _scale_word(claim: Claim) -> re.Match[str] | None:
    """One that follows the last figure and is no part of it."""
    if claim.figures and (end := claim.figures[-1].digits_end) < len(claim.text):
        text, may_have_one = claim.text, not claim.figures[-1].scale
    else:
        text, end, may_have_one = claim.page.text, claim.end, claim.kind == "link"
    return _SCALE_WORD.match(text, end) if may_have_one and _MAY_SCALE.match(text, end) else None


def times_in(text: str, page: Page, binding: Binding, evaluator: Evaluator) -> list[Figure]:
    """The figures of a text such as `2:25`, where the binding gives a time. Otherwise none."""
    if not has_clock(text) or (binding.target and binding.target.is_weak and not binding.formula):
        return []
    try:
        forms = evaluator.outcome(binding).forms
    except Problem:
        return []
    figures = find_figures(text, page.decimal_mark, clocks=True)
    return figures if len(forms) == len(figures) and any(converts(form.unit, "s") for form in forms) else []


def _formula(claim: Claim, evaluator: Evaluator) -> Citation:
    from hearsay.formulas.parse import parse_formula

    formula = parse_formula(claim.binding.formula)
    target = None if "x" in formula.names else claim.binding.target
    outcome = evaluator.outcome(claim.binding._replace(target=None) if target else claim.binding)
    has_inputs = outcome.readings or outcome.names
    start, *fields = formula.only_names or [""]
    is_record = start == "x" or any(name.name == start and name.kind == "record" for name in outcome.names)
    is_read = is_record and (not fields or len({reading.target.selector for reading in outcome.readings}) == 1)
    status: Status = "read" if is_read else "recomputed" if has_inputs else "arithmetic"
    saved = None
    if target:
        is_reference = not claim.figures or _holds_no_value(target, evaluator)
        beside = evaluator.refer(target) if is_reference else evaluator.outcome(Binding(target))
        if not is_reference:
            first = claim._replace(figures=claim.figures[:1])
            numbers = in_claims_scale(first, beside, [_number(beside.value)])
            saved = in_claims_units(first, numbers, beside.forms or [Form()])[1][0]
        outcome = outcome._replace(
            readings=[*beside.readings, *outcome.readings],
            is_locked=outcome.is_locked or beside.is_locked,
            stale=outcome.stale or beside.stale,
            entries=[*beside.entries, *outcome.entries],
        )
    try:
        verdict = truth_of(outcome.value)
    except ValueError as error:  # a gate that could not be run
        raise Problem("false-claim", f"`{claim.text}` does not hold: {error}") from None
    citation = _value(claim, status, outcome) if verdict is None else _words(claim, status, outcome, verdict, evaluator)
    if saved is None:
        return citation
    figures, mark = citation.claim.figures, claim.page.decimal_mark
    if citation.finding and citation.actual and not reread(citation.actual, figures, mark)[0].holds(saved):
        message = f"{citation.finding.message}, while the saved `{target}` is {shown(saved)}"
        help = "the saved value and its recomputation disagree: find out which is right, then write that file again"
        return citation._replace(finding=citation.finding._replace(message=message, help=help), actual="")
    if citation.finding is None and not figures[0].holds(saved):
        message = f"`{claim.text}` is what the formula gives, but the saved `{target}` is {shown(saved)}"
        return citation.failed(Problem("drift", message, "write that file again", outcome.readings[0].place))
    return citation


def _holds_no_value(target: Target, evaluator: Evaluator) -> bool:
    """Whether a target only says where the formula comes from: a file, lines, a section, a function or a class."""
    if target.kind == "name" and evaluator.catalogue.tree.exists(target.path):
        return evaluator.catalogue.module(target.path).definition(target.selector) is not None
    return target.is_weak or target.kind == "none" or (target.kind == "other" and not format_of(target.path).has_keys)


def _words(claim: Claim, status: Status, outcome: Outcome, verdict: bool, evaluator: Evaluator) -> Citation:
    if claim.figures and not claim.text[: claim.figures[0].start].strip(" (["):
        help = "give the number itself, or start the text with a word to make it a claim in words"
        raise Problem("bad-formula", f"`{claim.text}` starts with a figure, and the formula gives true or false", help)
    citation = Citation(claim, status, outcome._replace(value=verdict))
    if claim.kind == "cell":
        from hearsay.check.words import same_truth

        if judged := same_truth(citation, verdict):
            return judged
    if verdict:
        return citation
    inputs = [f"{reading.target} is {shown(Several(reading.values))}" for reading in outcome.readings if reading.values]
    inputs += [f"{name.name} is {name.shown}" for name in outcome.names]
    message = f"`{claim.text}` does not hold: `{claim.binding.formula}` is false"
    inputs = _sides(claim.binding, evaluator) or inputs
    return citation.failed(Problem("false-claim", message, "; ".join(inputs[:6]) or "change the words", outcome.place))


def _sides(binding: Binding, evaluator: Evaluator) -> list[str]:
    """What each side of a false comparison is now."""
    from hearsay.formulas.parse import compared_sides, parse_formula

    found = []
    for side in compared_sides(binding.formula):
        own = binding._replace(formula=side, target=binding.target if "x" in parse_formula(side).names else None)
        with contextlib.suppress(Problem):  # the lock has only the whole formula
            found.append(f"`{side}` is now {shown(evaluator.outcome(own).value)}")
    return found


def _value(claim: Claim, status: Status, outcome: Outcome) -> Citation:
    """A formula may also give text, or a number that the link spells out."""
    value = outcome.value
    if isinstance(value, Several) and type(value[0]) is str:
        value = one_of(value)
    count = len(value) if type(value) is list else 1
    if not isinstance(value, str) and len(claim.figures) >= count:
        return _figures(claim, status, outcome)
    from hearsay.check.words import same_text, with_number_words

    if isinstance(value, str):
        figure = lone_figure(value) if len(claim.figures) == 1 and value != claim.text else None
        if figure and figure.end == len(value) and not figure.bound:  # a number, in a column that also holds words
            return _figures(claim, status, outcome._replace(value=figure.number))
        return same_text(Citation(claim, status, outcome), value)
    spelled = with_number_words(claim)
    if spelled.figures and not claim.figures and (word := _scale_word(spelled)) and word["word"] and not word["range"]:
        scale = find_figures(f"1 {word['word']}")[0].scale  # `[three](…) million`
        spelled = spelled._replace(figures=[*spelled.figures[:-1], scaled(spelled.figures[-1], scale)])
    citation = _figures(spelled if len(spelled.figures) == count else claim, status, outcome)
    finding = citation.finding and citation.finding._replace(help="`hearsay fix` rewrites no words")
    return citation._replace(claim=claim, actual="", finding=finding)


def _figures(claim: Claim, status: Status, outcome: Outcome) -> Citation:
    figures, value = claim.figures, outcome.value
    if len(figures) > 1:
        count = len(value) if isinstance(value, list | tuple) and claim.binding.formula else 1
        figures = list(without_labels(claim.text, figures, count))
        claim = claim._replace(figures=figures)
    if len(figures) == 1 and (isinstance(value, Several) or not isinstance(value, list | tuple)):
        numbers = [_number(value, outcome)]
    else:
        values = value if isinstance(value, list | tuple) else [value]
        if len(values) != len(figures):
            message = f"`{claim.text}` holds {len(figures)} figure{'s' * (len(figures) != 1)}, and the formula gives "
            help = "a formula gives one value for each figure, or true or false for a claim in words"
            given = f"{len(values)} values" if values is value else kind_of(value)
            raise Problem("bad-formula", message + given, help)
        numbers = [_number(item) for item in values]
    forms = outcome.forms if len(outcome.forms) != 1 else [*outcome.forms] * len(numbers)
    return compared(Citation(claim, status, outcome), numbers, forms)


def _number(value: object, source: Outcome | None = None) -> Number:
    try:
        return as_number(value)
    except ValueError as error:
        raise Problem("bad-formula", str(error), place=source.place if source else None) from None
