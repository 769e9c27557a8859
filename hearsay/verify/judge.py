"""Hold one claim against its binding."""

from hearsay.findings import Problem
from hearsay.formulas.values import Number, Several, as_number, kind_of, shown, truth_of
from hearsay.pages.figures import Figure, exact, find_figures
from hearsay.pages.page import Page
from hearsay.sources.reading import Reading
from hearsay.sources.targets import Target
from hearsay.verify.evaluator import Evaluator
from hearsay.verify.results import Binding, Citation, Claim, Outcome, Status


def judge(claim: Claim, evaluator: Evaluator) -> Citation:
    """Whether a quoted figure is itself sound is left to `quotes.py`."""
    target = claim.binding.target
    try:
        if claim.flaw:
            raise claim.flaw
        if claim.binding.formula:
            citation = _formula(claim, evaluator)
        elif target and target.is_weak:
            citation = _quote(claim, target, evaluator)
        elif len(claim.figures) > 1:
            help = "cite each in a link of its own, or give a formula with as many values: \"= x, at('…')\""
            raise Problem(
                "bad-figure", f"`{claim.text}` holds {len(claim.figures)} figures, and the selector gives one", help
            )
        else:
            status: Status = "quoted" if target and target.kind == "narrowed" else "read"
            outcome = evaluator.outcome(claim.binding)
            has_two_bounds = claim.figures[0].bound and outcome.readings[0].bound
            citation = (_bound_from_bound if has_two_bounds else _figures)(claim, status, outcome)
    except Problem as problem:
        if problem.code == "missing-source":
            help = "check the path; if git ignores the file, run `hearsay lock` where it is, and commit the lock"
            problem = Problem(problem.code, problem.message, help, problem.place)
        return failed(Citation(claim, "failed", Outcome(None)), problem)
    if citation.finding is None and citation.outcome.stale:
        return failed(citation, citation.outcome.stale)
    return citation._replace(status="locked") if citation.outcome.is_locked and not citation.finding else citation


def failed(citation: Citation, problem: Problem) -> Citation:
    return citation._replace(status="failed", finding=problem.finding(citation.claim.place))


def _formula(claim: Claim, evaluator: Evaluator) -> Citation:
    from hearsay.formulas.parse import parse_formula

    formula = parse_formula(claim.binding.formula)
    target = None if "x" in formula.names else claim.binding.target
    outcome = evaluator.outcome(claim.binding._replace(target=None) if target else claim.binding)
    status: Status = (
        "read" if formula.only_scales_x else "recomputed" if outcome.readings or outcome.names else "arithmetic"
    )
    saved = None
    if target:
        is_reference = target.is_weak or target.kind in ("none", "other") or not claim.figures
        is_reference = is_reference or _is_definition(target, evaluator)
        beside = evaluator.refer(target) if is_reference else evaluator.outcome(Binding(target))
        saved = None if is_reference else _number(beside.value)
        readings = [*beside.readings, *outcome.readings]
        outcome = Outcome(
            outcome.value, readings, outcome.names, outcome.is_locked or beside.is_locked, outcome.stale or beside.stale
        )
    try:
        verdict = truth_of(outcome.value)
    except ValueError as error:  # a gate that could not be run
        raise Problem("false-claim", f"`{claim.text}` does not hold: {error}") from None
    citation = _figures(claim, status, outcome) if verdict is None else _words(claim, status, outcome, verdict)
    if saved is None:
        return citation
    citation = citation._replace(saved=saved)
    if (
        citation.finding
        and citation.actual
        and not find_figures(citation.actual, claim.page.decimal_mark)[0].holds(saved)
    ):
        message = f"{citation.finding.message}, while the saved `{target}` is {shown(saved)}"
        help = "the saved value and its recomputation disagree: find out which is right, then write that file again"
        return citation._replace(finding=citation.finding._replace(message=message, help=help))
    if citation.finding is None and not claim.figures[0].holds(saved):
        message = f"`{claim.text}` is what the formula gives, but the saved `{target}` is {shown(saved)}"
        return failed(citation, Problem("drift", message, "write that file again", outcome.readings[0].place))
    return citation


def _is_definition(target: Target, evaluator: Evaluator) -> bool:
    """A function or class in the target says where the formula comes from, and holds no value."""
    if target.kind != "name" or not evaluator.catalogue.tree.exists(target.path):
        return False
    return evaluator.catalogue.module(target.path).definition(target.selector) is not None


def _words(claim: Claim, status: Status, outcome: Outcome, verdict: bool) -> Citation:
    if claim.figures and not claim.text[: claim.figures[0].start].strip(" (["):
        help = "give the number itself, or start the text with a word to make it a claim in words"
        raise Problem("bad-formula", f"`{claim.text}` starts with a figure, and the formula gives true or false", help)
    citation = Citation(claim, status, outcome._replace(value=verdict))
    if verdict:
        return citation
    inputs = [f"{reading.target} is {shown(Several(reading.values))}" for reading in outcome.readings if reading.values]
    inputs += [f"{name.name} is {name.shown}" for name in outcome.names]
    place = outcome.readings[0].place if outcome.readings else None
    message = f"`{claim.text}` does not hold: `{claim.binding.formula}` is false"
    return failed(citation, Problem("false-claim", message, "; ".join(inputs[:6]) or "change the words", place))


def _figures(claim: Claim, status: Status, outcome: Outcome) -> Citation:
    figures, value = claim.figures, outcome.value
    if len(figures) == 1 and (isinstance(value, Several) or not isinstance(value, list | tuple)):
        try:
            numbers = [_number(value)]
        except Problem as problem:
            place = outcome.readings[0].place if outcome.readings else None
            raise Problem(problem.code, problem.message, problem.help, place) from None
    else:
        values = value if isinstance(value, list | tuple) else [value]
        if len(values) != len(figures):
            message = f"`{claim.text}` holds {len(figures)} figure{'s' * (len(figures) != 1)}, and the formula gives "
            help = "a formula gives one value for each figure, or true or false for a claim in words"
            raise Problem(
                "bad-formula", message + (f"{len(values)} values" if values is value else kind_of(value)), help
            )
        numbers = [_number(item) for item in values]
    if len(numbers) > 1 or numbers[0] is not value:
        outcome = outcome._replace(value=numbers if len(numbers) > 1 else numbers[0])
    if all(map(Figure.holds, figures, numbers)):
        return Citation(claim, status, outcome)
    return _drift(Citation(claim, status, outcome), numbers)


def _bound_from_bound(claim: Claim, status: Status, outcome: Outcome) -> Citation:
    """Where the source says `< 0.001`, a claim holds if it follows from that."""
    figure, reading, limit = claim.figures[0], outcome.readings[0], _number(outcome.value)
    citation = Citation(claim, status, outcome._replace(value=limit))
    is_same = figure.bound == reading.bound and exact(limit) == figure.value
    if figure.bound[0] == reading.bound[0] and (is_same or figure.holds(limit)):
        return citation
    message = f"`{claim.text}` does not follow from the source's `{reading.bound} {shown(limit)}`"
    return failed(citation, Problem("drift", message, "", reading.place))


def _drift(citation: Citation, numbers: list[Number]) -> Citation:
    from hearsay.pages.restate import restated_text

    claim, outcome = citation.claim, citation.outcome
    actual = restated_text(claim.text, claim.figures, numbers, claim.page.decimal_mark)
    message = f"`{claim.text}` would now be `{actual}`: {'the locked value' if outcome.is_locked else 'the value'}"
    message += f"s are {', '.join(map(shown, numbers))}" if len(numbers) > 1 else f" is {shown(numbers[0])}"
    figure, number = next(pair for pair in zip(claim.figures, numbers, strict=True) if not pair[0].holds(pair[1]))
    place = outcome.readings[0].place if outcome.readings else None
    return failed(citation._replace(actual=actual), Problem("drift", message, _advice(claim, figure, number), place))


def _advice(claim: Claim, figure: Figure, number: Number) -> str:
    if figure.bound:
        return "the value is on the other side of the bound"
    if figure.scale == -2 and figure.holds(number / 100):
        return 'a percentage is a fraction; for a source kept in percent, add the title "= x / 100"'
    if not figure.scale and number and figure.holds(number * 100):
        return 'the source holds a fraction; put `%` after the figure, or add the title "= x * 100"'
    other = find_figures(claim.text, "," if claim.page.decimal_mark == "." else ".", figure.start, figure.end)
    if figure.digits.has_two_readings and other[0].holds(number):
        return f"in `{claim.page.lang}` this is {figure.value:f}; set the page's `lang:` in its front matter"
    if reason := why_not_fixable(claim, figure, number):
        return f"{reason}, so `hearsay fix` leaves this to you"
    return "if the source is right, update the figure, or run `hearsay fix`"


def why_not_fixable(claim: Claim, figure: Figure, number: Number) -> str:
    """Why a new value is more than a new figure. Empty where it can simply be written."""
    if figure.bound:
        return "it is a bound"
    if claim.kind == "diagram":
        return "it also stands in the diagram"
    if claim.kind == "cell" and any(map(str.isalpha, claim.text[: claim.figures[0].start])):
        return "the cell starts with words"
    stated, actual = figure.value, exact(number)
    if stated * actual < 0:
        return "the sign has flipped"
    sizes = sorted([abs(stated), abs(actual)])
    return "the value has moved tenfold or more" if sizes[1] >= 10 * sizes[0] else ""


def _quote(claim: Claim, target: Target, evaluator: Evaluator) -> Citation:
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
        return failed(citation, Problem("drift", f"{message}, as far as the lock knows", "", outcome.readings[0].place))
    there = evaluator.scope.read(target)
    if target.kind == "section" and _is_the_figure_meant(claim, there, evaluator.catalogue.page(target.path)):
        from hearsay.pages.restate import requoted_text

        actual = requoted_text(claim.text, claim.figures, there.values, claim.page.decimal_mark)
        citation = citation._replace(outcome=Outcome(there.values[0], (there,)), actual=actual)
        message += f"; it would now be `{actual}`"
    closest = sorted(range(len(there.values)), key=lambda index: abs(exact(there.values[index]) - absent[0].value))
    listed = ", ".join(dict.fromkeys(shown(there.values[index]) for index in closest[:5]))
    help = f"nearest figures there: {listed}; a quote is not rounded unless narrowed with {narrow}"
    return failed(citation, Problem("drift", message, help, there.locate(closest[0])))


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


def _number(value: object) -> Number:
    try:
        return as_number(value)
    except ValueError as error:
        raise Problem("bad-formula", str(error)) from None
