"""Hold a link's words against a formula that gives text, or a number that the link spells out."""

import re

from hearsay.check.results import Citation, Claim
from hearsay.core.bounds import with_bounds
from hearsay.core.figures import Digits, Figure
from hearsay.core.findings import Problem
from hearsay.sources.documents import composed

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
    if written == actual:
        return citation
    message = f"`{written}` would now be `{actual[:200]}`"
    help = "the link's whole text must be what the formula gives; `hearsay fix` rewrites no words"
    return citation.failed(Problem("drift", message, help, citation.outcome.place))
