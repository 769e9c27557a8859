"""What the page says around a claim: the unit after it or over its column, and a bound beside it."""

import re

from hearsay.check.results import Claim
from hearsay.core.bounds import bound_before, loose_bound, may_be_count
from hearsay.core.figures import DASHES, Figure, Number, find_figures
from hearsay.core.lazy import lazy_pattern
from hearsay.core.units import PERCENT, PERCENT_WORD, own_unit
from hearsay.markdown.table_units import as_seen, unit_of_cell

_RANGE = rf"\s*\(?(?:±|\+/?-|\\pm|--|[{DASHES}—~]|to)\s*"
_SPREAD = lazy_pattern(r"[^\W\d]*\s*[^\W\d]*\s*\(?(?:±|\+/?-|\\pm)\s*")
_SHARES_UNIT = lazy_pattern(_RANGE)
_SHARES_UNIT_IN_LINK = lazy_pattern(rf"{_RANGE}|\s*(?:[,/(\[]|and|vs\.?)\s*")
_PERCENT = lazy_pattern(rf"[-\s]*(?:{PERCENT_WORD})")
_ROUGH = lazy_pattern(r"(?i)(?:\b(?:about|around|roughly|approx(?:\.|imately))|(?<![\w~)\]])[~≈∼])[\s$]*\Z")
_PLUS = re.compile(r"[*_]*\\?\+(?![\w+]|\s*(?:[-−/(\[$]|\.?[0-9]|\*+\[))")  # not that of a sum


def units_of(claim: Claim) -> list[str]:
    """The unit that a reader takes each figure to have, or none."""
    if claim.kind == "cell" and (seen := as_seen(claim.text)) != claim.text:
        found = find_figures(seen, claim.page.decimal_mark)
        claim = claim._replace(text=seen, figures=found) if len(found) == len(claim.figures) else claim
    text, figures = claim.text, claim.figures
    if claim.kind == "link":
        text += _text_after(claim)
        figures = figures + find_figures(text, claim.page.decimal_mark, len(claim.text))[:1]
    units = [own_unit(claim.text, figure) or _unit_after(text, figure, len(claim.text)) for figure in figures]
    for index in reversed(range(len(figures) - 1)):  # `5.0 ± 0.2 ms`
        link = _SHARES_UNIT_IN_LINK if index + 1 < len(claim.figures) else _SHARES_UNIT
        if not units[index] and link.fullmatch(text, figures[index].end, figures[index + 1].start):
            units[index] = units[index + 1]
    for index in range(1, len(figures)):  # `5.0 ms ± 0.2`
        if not units[index] and _SPREAD.fullmatch(text, figures[index - 1].end, figures[index].start):
            units[index] = units[index - 1]
    of_table = "" if all(units) or claim.kind == "diagram" else unit_of_cell(claim.page.prose.tables, claim.start)
    pairs = zip(claim.figures, units, strict=False)
    return [unit or (of_table if figure.scale != -2 else "") for figure, unit in pairs]


def _text_after(link: Claim) -> str:
    prose = link.page.prose
    end = prose.plain_offset(link.text_end - 1) + 1
    return as_seen(prose.text[end : end + 60].partition("\n")[0])


def with_unit_bound(claim: Claim) -> Claim:
    """`under 5` is a bound where its unit follows the link or heads the column."""
    *others, last = claim.figures
    before = claim.text[: last.start]
    if last.end < len(claim.text) or not may_be_count(before, claim.text, last) or not units_of(claim)[-1]:
        return claim
    return claim._replace(figures=[*others, last._replace(bound=bound_before(before, with_prepositions=True))])


def with_rough_words(claim: Claim) -> Claim:
    """`about 12,000` is `~12,000`, wherever the link starts."""
    before = _text_before(claim)
    figures = [
        each._replace(is_approximate=True) if _ROUGH.search(before + claim.text[: each.start]) else each
        for each in claim.figures
    ]
    return claim._replace(figures=figures)


def outer_bound(claim: Claim, *, with_prepositions: bool = False) -> str:
    """A bound that is not checked as one, as in `p < [0.05](…)`, `[20,000](…)+` or `[90% or more](…)`."""
    if len(claim.figures) == 1 and (bound := _unchecked_bound(claim, 0)):
        return bound
    return bound_before(_text_before(claim), with_prepositions=with_prepositions)


def possible_bound(claim: Claim, index: int, number: Number) -> str:
    """Any bound that a reader may see on this figure. `check` heeds fewer, but `fix` must make none of them false."""
    figure = claim.figures[index]
    if bound := figure.bound or _unchecked_bound(claim, index):
        return bound
    before = (_text_before(claim) if index == 0 else "") or claim.text[: figure.start]
    is_count = may_be_count(before, claim.text, figure) and number == int(number) and not units_of(claim)[index]
    return "" if is_count else bound_before(before, with_prepositions=True)


def _unchecked_bound(claim: Claim, index: int) -> str:
    figure = claim.figures[index]
    after = claim.text[figure.end :]
    if claim.kind == "link" and index == len(claim.figures) - 1 and len(after.split()) < 2:
        if _PLUS.match(claim.page.text, claim.end):
            return ">="
        after += re.sub(r"\s+", " ", claim.page.text[claim.end : claim.end + 40].lstrip("*_"))
    return loose_bound(claim.text[: figure.start], after)


def _text_before(claim: Claim) -> str:
    """What stands before a link that starts with its figure, without its markup."""
    if claim.kind != "link" or claim.text[: claim.figures[0].start].strip(" $"):
        return ""
    before = claim.page.text[max(0, claim.start - 60) : claim.start]
    before = re.sub(r"</?[a-zA-Z][^<>]*>|[*_`]|\\(?=[<>])|(?<![^\n])[ \t>]+", "", before).replace("&nbsp;", " ")
    if "&" in before:
        import html

        before = html.unescape(before)
    return before


def _unit_after(text: str, figure: Figure, link_end: int) -> str:
    if not figure.scale and _PERCENT.match(text, figure.end):
        return PERCENT
    if figure.scale > 0 and figure.end == figure.digits_end:  # the unit follows the scale: `[57](…) million bytes`
        word = re.match(r"[-\s]*[A-Za-z]+", text[figure.end :])
        figure = figure._replace(end=figure.end + word.end()) if word else figure
    closed = figure._replace(digits_end=figure.end + 1) if text[figure.end : figure.end + 1] in ")]$" else figure
    unit = own_unit(text, figure) or own_unit(text, closed)
    # After a link, `min` is as likely to say which value this is.
    return "" if figure.end >= link_end and re.match(r"\s*min\b", text[figure.end :]) else unit
