"""Digits that name or number something, and so need no source: dates, versions, hashes, `Table 2`, `224×224`."""

import re

from hearsay.core.figures import Figure
from hearsay.core.units import unit_at

_MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?"
    r"|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b"
)
_DAY = r"(?:[12]\d|3[01]|0?[1-9])"
_YEAR = r"(?:19|20)\d\d"
_WHOLE = r"(?![.,]?\d|\ ?%)"  # the digits before it are not the start of a longer figure
_NUMBERED = (
    "section|sec|table|tab|figure|fig|chapter|appendix|equation|eq|part|page|line|item|step|stage|phase|round|rule"
    "|condition|question|experiment|lesson|exercise|example|option|issue|pr|commit|seed|rfc|iso|footnote|layer|track"
    "|task|run|week|day|fold|epoch|level|tier|case|gate|milestone"
)
_SOFTWARE = (
    "version|release|python|pytorch|torch|tensorflow|jax|numpy|scipy|pandas|scikit-learn|transformers|cuda|cudnn|rocm"
    "|ubuntu|debian|macos|windows|ios|android|node|java|gcc|clang|rust|mkdocs|material|mermaid|chrome|chromium|firefox"
    "|apache|gpl|cc[- ]by|wcag|yaml|toml|http"
)
_VERSIONED = f"{_SOFTWARE}|llama|gemma|gemini|claude|qwen|gpt|wav2vec"
_NOT_A_FIGURE = re.compile(
    rf"""(?<![\w.])(?:
      (?:[a-z][a-z0-9+]{{1,10}}://|www\.|doi:|arXiv:\ ?)\S+ | 10\.\d{{4,9}}/\S+
    | (?<![/-])[\w./-]{{1,200}}\.[a-z][a-z0-9]{{1,7}}\b(?::\d+(?:-\d+)?)?        # a file, perhaps with its lines
    | {_YEAR}-[01]\d-[0-3]\d(?:T[\d:.]+(?:[-+][\d:]+)?)? | {_YEAR}[-/](?:0[1-9]|1[0-2])(?:/{_DAY})?{_WHOLE}
    | {_YEAR}/\d\d?/\d\d?\b | \d\d?[-/]\d\d?[-/]{_YEAR}\b | {_YEAR}(?:0[1-9]|1[0-2])[0-3]\d\b | {_YEAR}[-–]\d\d\b
    | (?:{_DAY}[-–])?{_DAY}[ -]{_MONTH}(?:,?\ {_YEAR}\b)?
    | {_MONTH}\.?\ (?:{_DAY}(?:[-–]{_DAY})?{_WHOLE}(?:,?\ {_YEAR}\b)?|{_YEAR}\b)
    | \d\d?:[0-5]\d(?::[0-5]\d(?:\.\d+)?)?{_WHOLE} | \d\d?\ ?[ap]\.?m\b | (?:UTC|GMT)[-+−][\d:]+
    | (?=\d*[a-f])[0-9a-f]{{7,64}}\b(?:-[0-9a-f-]{{4,}})? | 0x[0-9a-fA-F]+
    | (?i:{_VERSIONED})\ ?(?:[=~<>]=|≥)?\ ?\d+(?:\.\d+)*(?:\.x)?{_WHOLE}(?:(?:,|\ to|\ and|\ or|[-–])\ ?\d+\.\d+\b)*
    | (?i:(?:{_NUMBERED})s)\ \d+(?:(?:,\ ?|/|,?\ and\ |\ to\ )\d+{_WHOLE})+ | §\ ?\d+
    | (?i:(?:{_NUMBERED})s?\.?|no\.|pp?\.)\ \d+{_WHOLE}(?:[-–]\d+{_WHOLE})?(?!\ ?(?:[kMG]?B|m?s|k|M)\b)
    | \d+(?:\ ?[x×]\ ?\d+)+{_WHOLE}(?![\^⁻⁰¹²³⁴⁵⁶⁷⁸⁹]|\ ?[=≈]) | \d+[x×](?=[A-Z])
    | \(\d\d?\)(?=\ [^\W\d]) | \d\d?\)(?<!\(\d\))(?<!\(\d\d\))(?<!\w\ \d\))(?<!\w\ \d\d\))(?=\ [^\W\d])
    | \[\d{{1,3}}(?:[-–]\d{{1,3}})?\] | \d+(?:st|nd|rd|th)[a-z]+
    | [^\W\d_][\w-]{{0,40}}(?:@\d+(?:\.\d+)?%?|(?<=[A-Z])/\d+{_WHOLE})                  # Recall@5, ViT-B/16
    )""",
    re.VERBOSE,
)
_REACH = 16  # the most that a match has before the word with its first digit: `scikit-learn >= `
_CLOSE_DIGITS = re.compile(rf"\d(?:\D{{0,{4 * _REACH}}}\d)*")
_LEADING_NUMBER = re.compile(r"\d+(?:\.\d+)*[.):] |\d\d?(?:\.[1-9]\d?)* (?=[A-Z][a-z]|[A-Z] |[—–-] )")
_COUNTED_THING = re.compile(r" (?:ms|s|[kMG]?B|k?Hz|of|(?!(?:was|has|its|this|results)\b)[a-z]{2,}s)\b")
_BEFORE_A_YEAR = re.compile(r"(?:\b(?:[Ii]n|[Ss]ince|[Uu]ntil|[Tt]he)|[A-Z]\w*[A-Z]\w*) \Z")


def non_figure_spans(line: str, *, is_heading: bool = False) -> list[tuple[int, int]]:
    """The stretches of one line of plain text whose digits are no figures."""
    spans: list[tuple[int, int]] = []
    for digits in _CLOSE_DIGITS.finditer(line):  # the pattern is slow, so it is tried only on the words around digits
        start = line.rfind(" ", 0, max(0, line.rfind(" ", 0, digits.start()) - _REACH)) + 1
        end = line.find(" ", digits.end() + _REACH)
        spans += (match.span() for match in _NOT_A_FIGURE.finditer(line, start, len(line) if end < 0 else end))
    if (number := _LEADING_NUMBER.match(line)) and (is_heading or not number[0][-2].isdigit()):
        spans.append(number.span())
    return spans


def is_software_version(figure: Figure, text: str) -> bool:
    """`Python 3.12`. A model's name does not count, as a score may follow that too."""
    is_bare = figure.end == figure.digits_end and not unit_at(text, figure.end)
    return is_bare and bool(re.search(rf"(?i)\b(?:{_SOFTWARE}) \Z", text[: figure.digits_start]))


def looks_like_year(figure: Figure, line: str) -> bool:
    """`in 2019` and `the 1990s`, but not `2000 steps` or `n = 2000`."""
    written = line[figure.start : figure.end].removesuffix("s")
    if len(written) != 4 or not written.isdigit() or not 1900 <= figure.units < 2040:
        return False
    before = line[max(0, figure.start - 30) : figure.start]
    if before.rstrip().endswith("="):
        return False
    return bool(_BEFORE_A_YEAR.search(before)) or not _COUNTED_THING.match(line, figure.end)
