"""Match the figures of running text to facts. With no neighbours to vouch for it, each must be named by its words."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from hearsay.adopt.derivations import Derivation, confirmed, derivations_of, significant_digits, simplest
from hearsay.adopt.evidence import MARGIN, NEARBY, OWN, Context, Standing, Words, one_of, surroundings
from hearsay.adopt.matches import Matches
from hearsay.adopt.names import Name, name_of, overlap
from hearsay.adopt.scope import Scope
from hearsay.adopt.spots import SPREAD, Spot, spot_of
from hearsay.markdown.page import Page
from hearsay.markdown.stated import Stated
from hearsay.sources.facts import Fact

_SENTENCE_END = re.compile(r"(?<!\bvs)[.!?] (?=[^a-z])|; ")
_CLAUSE_END = re.compile(r"[,;|(—]|\b(?:and|but|while|whereas|against|versus|vs|than|compared|from)\b")
_REACH = 200  # characters to each side
_MOST_EQUAL = 100
_QUALIFIERS = frozenset({"mean", "final", "best", "total", "n", "ms", "s", "m", "mb", "pct", "percent", "second"})


class _Phrases(NamedTuple):
    clause: Name
    sentence: Name
    after: str


def match_prose(
    page: Page, stated: list[Stated], scope: Scope, matches: Matches, files_named_in: Callable[[str], set[str]]
) -> None:
    """`stated` are the figures that are not a table's results. Those of the tables are in `matches` already."""
    in_tables = {derivation.fact.keys for _, derivation in matches.bound.values()}
    by_clause: dict[frozenset[str], list[Spot]] = {}
    for _, in_line in groupby(stated, key=lambda each: each.line_start):
        groups = list(_with_spreads(list(in_line)))
        for index, group in enumerate(groups):
            spot = spot_of(group)
            if group[0].kind != "text" or spot.figures[0].bound or significant_digits(spot.figures) < 2:
                continue
            words = _words(groups, index)
            by_clause.setdefault(words.clause.letters, []).append(spot)
            derivations = list(derivations_of(spot.figures, words.after, scope))
            if 0 < len(derivations) <= _MOST_EQUAL:
                labels = [(words.clause, OWN), (words.sentence, NEARBY), *surroundings(page, spot.start)]
                named = files_named_in(group[0].line)
                _decide(spot, derivations, Context(Words(labels), scope), words, named, in_tables, matches)
    for clause, spots in by_clause.items():
        # Where the same words stand beside many values and few of those bind, these few may do so by chance.
        bound = [spot for spot in spots if spot.start in matches.bound]
        if clause and 4 * len({spot.text for spot in bound}) < len({spot.text for spot in spots}):
            for spot in bound:
                del matches.bound[spot.start]


def _decide(
    spot: Spot,
    derivations: list[Derivation],
    context: Context,
    words: _Phrases,
    named_files: set[str],
    in_tables: set[tuple[str, ...]],
    matches: Matches,
) -> None:
    digits = significant_digits(spot.figures)
    found: list[tuple[float, Derivation, bool]] = []
    for derivation in derivations:
        fact = derivation.fact
        by_clause, by_sentence = _measure_named(words.clause, fact), _measure_named(words.sentence, fact)
        is_in_table, is_in_named_file = fact.keys in in_tables, fact.steps[0].text in named_files
        if not (by_sentence or is_in_named_file or is_in_table) or context.contradicts(fact):
            continue
        standing = context.standing(fact)
        if standing.preferred or standing.is_arbitrary or not (own := confirmed(derivation, context.scope)):
            continue
        is_sure = _convinces(standing, digits, by_clause, by_sentence, is_whole=not spot.figures[0].exponent)
        is_sure = is_sure or (is_in_table and digits > 3 and by_sentence > 0) or (is_in_table and digits > 5)
        is_sure = is_sure or (is_in_named_file and digits > 2 and standing.choices <= 10 ** (digits - 2))
        found.append((standing.score + is_in_table + is_in_named_file, own, is_sure))
    best = max((score for score, _, _ in found), default=0.0)
    tied = [(derivation, is_sure) for score, derivation, is_sure in found if best - score <= MARGIN]
    if not tied:
        return
    if (chosen := one_of([derivation for derivation, _ in tied], digits)) is None:
        if digits > 2 or any(is_sure for _, is_sure in tied):
            matches.ambiguous[spot.start] = spot, [derivation for derivation, _ in tied]
    elif any(is_sure for _, is_sure in tied):
        matches.bound[spot.start] = spot, simplest(chosen)


def _convinces(standing: Standing, digits: int, by_clause: float, by_sentence: float, *, is_whole: bool) -> bool:
    if by_sentence < 0.5:
        return False
    if standing.choices == 1:
        return by_clause == 1 or (digits > 2 and (by_clause > 0 or not is_whole))
    return by_clause >= 0.5 and digits > 3 and standing.choices <= 3


def _measure_named(said: Name, fact: Fact) -> float:
    """How much of the last step that says what is measured is among these words."""
    for step in reversed(fact.steps):
        if wanted := name_of(step.said).letters - _QUALIFIERS:
            return len(overlap(said, name_of(step.said))[1] & wanted) / len(wanted)
    return 0.0


def _with_spreads(in_line: list[Stated]) -> Iterator[list[Stated]]:
    group: list[Stated] = []
    for each in in_line:
        between = each.line[group[0].figure.end : each.figure.start] if len(group) == 1 else "("
        if group and ("(" in between or not SPREAD.fullmatch(between)):
            yield group
            group = []
        group.append(each)
    yield group


def _words(groups: list[list[Stated]], index: int) -> _Phrases:
    """A figure's clause reaches to the next comma or conjunction, and never past another figure."""
    line, start, end = groups[index][0].line, groups[index][0].figure.start, groups[index][-1].figure.digits_end
    before = _SENTENCE_END.split(line[max(0, start - _REACH) : start])[-1]
    after = _SENTENCE_END.split(line[end : end + _REACH])[0]
    since = start - groups[index - 1][-1].figure.end if index else _REACH
    until = groups[index + 1][0].figure.start - end if index + 1 < len(groups) else _REACH
    own_before = _CLAUSE_END.split(before[max(0, len(before) - since) :].rstrip(" (|"))[-1]
    own_after = _CLAUSE_END.split(after[:until])[0]
    clause, sentence = (name_of(re.sub(r"\ba\b", "", text)) for text in (f"{own_before} {own_after}", before + after))
    return _Phrases(clause, sentence, " ".join(own_after.split()[:1]))
