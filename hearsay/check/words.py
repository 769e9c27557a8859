"""Hold the words of a link or a cell against a formula that gives text, a truth, or a number that they spell out."""

import re
from bisect import bisect_right

from hearsay.check.results import Citation, Claim
from hearsay.core.bounds import with_bounds
from hearsay.core.figures import Digits, Figure
from hearsay.core.findings import Problem
from hearsay.sources.documents import composed, folded

_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
    " eighteen nineteen twenty"
)
_NUMBER = rf"(?i)\b(?:{_NUMBERS.replace(' ', '|')})\b"
# With one of these, a number word is only part of the number: "twenty-one", "two hundred", "one third".
_LONGER_NUMBER = (
    rf"{_NUMBER}[- ]{_NUMBER[4:]}|\b(?:(?:thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|[mb]illion|dozen"
    r"|half|halves|third|quarter|fifth|tenth|per ?cent|minus|negative)s?\b"
)
_YES_OR_NO = (
    "yes/no,true/false,pass/fail,passed/failed,passes/fails,ok/fail,y/n,met/not met,holds/does not hold,"
    "✓/✗,✔/✘,✅/❌,☑/☐,✓/×,✓/✕,✔/✖,ja/nein,oui/non,sí/no,sim/não,是/否"
)
_TRUTH_PAIRS = [pair.split("/") for pair in _YES_OR_NO.split(",")]
_TRUTHS = {word: not at for pair in _TRUTH_PAIRS for at, word in enumerate(pair)}
_ROWS_FOR_STYLE = 50


def is_number_word(text: str) -> bool:
    return re.fullmatch(_NUMBER, text, re.ASCII) is not None


def with_number_words(claim: Claim) -> Claim:
    """The claim with `zero` to `twenty` among its figures."""
    if re.search(_LONGER_NUMBER, claim.text):
        return claim
    numbers = [(word, _NUMBERS.split().index(word[0].lower())) for word in re.finditer(_NUMBER, claim.text, re.ASCII)]
    spelled = [Figure(*word.span(), *word.span(), Digits(str(number)), number, 0) for word, number in numbers]
    return claim._replace(figures=sorted([*claim.figures, *with_bounds(claim.text, spelled)]))


def same_text(citation: Citation, text: str) -> Citation:
    written, actual = (" ".join(composed(each).split()) for each in (citation.claim.text, text))
    citation = citation._replace(outcome=citation.outcome._replace(value=text))
    if written == actual or (citation.claim.kind == "cell" and _names(citation.claim, actual)):
        return citation
    message = f"`{written}` would now be `{actual[:200]}`"
    help = "the whole text must be what the formula gives; `hearsay fix` rewrites no words"
    if folded(written) == folded(actual):
        help = "letter case counts: write it as the source does, or make it a claim with `== '…'` in the formula"
    return citation.failed(Problem("drift", message, help, citation.outcome.place))


def _names(cell: Claim, text: str) -> bool:
    """A cell names a thing as a label does: in any case, or through the table's `keys`."""
    return folded(cell.key or cell.text) == folded(text)


def stated_truth(text: str) -> bool | None:
    """What `yes`, `✗`, `❌ fail` or `no (p = 0.3)` says. None for other words."""
    words = re.split(r"[(\[,;:]", folded(text))[0].replace("\ufe0f", "").strip(" .!*†‡")
    truths = {_TRUTHS.get(word) for word in ([words] if words in _TRUTHS else words.split())}
    return truths.pop() if len(truths) == 1 else None


def same_truth(citation: Citation, verdict: bool) -> Citation | None:
    """Of a cell, which may also say no. None where it is a claim in words about a figure, such as `above 0.9`."""
    claim = citation.claim
    stated = stated_truth(claim.key or claim.text)
    if stated is None and claim.figures:
        return None
    if stated is None:
        message = f"`{claim.text}` says neither yes nor no, and the formula gives {str(verdict).lower()}"
        help = "write yes or no, true or false, ✓ or ✗, pass or fail; or let the formula give words: 'a' if … else 'b'"
        return citation.failed(Problem("bad-formula", message, help))
    if stated == verdict:
        return citation
    message = f"`{claim.text}` does not hold: `{claim.binding.formula}` is {str(verdict).lower()}"
    help = f"write `{truth_word(claim, verdict)}`, and read the text around the table again"
    return citation.failed(Problem("false-claim", message, help, citation.outcome.place))


def truth_word(cell: Claim, verdict: bool) -> str:
    """In the style of the cell itself, else of its table."""
    tables = cell.page.prose.tables
    table = tables[bisect_right(tables, cell.start, key=lambda each: each.start) - 1]
    for text in [cell.text, *(other.text for row in table.rows[:_ROWS_FOR_STYLE] for other in row[1:])]:
        for pair in _TRUTH_PAIRS:
            if text.lower().rstrip("\ufe0f") in pair:
                word = pair[not verdict]
                return word.upper() if text.isupper() else word.capitalize() if text.istitle() else word
    return _TRUTH_PAIRS[0][not verdict]
