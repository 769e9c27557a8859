"""Whether two dollar signs enclose maths, and not prices, units or shell variables, and its `% check:` lines."""

import re
from collections.abc import Iterator

CHECK_LINE = re.compile(r"(?<!\\)%+[ \t]*+checks?[ \t]*:[ \t]*(?P<rest>[^\r\n]*?)(?=\$\$|[\r\n]|\Z)", re.IGNORECASE)
_PRICE_IN_WORDS = re.compile(r"[0-9.](?=[^\\^_{=]*+\Z).*\s(?:[^\W\d_]{3,}+|or|to|vs)\b", re.DOTALL)
_SHELL_NAME = re.compile(r".*[/:,;&=._-]|[A-Z][A-Z_]+|\{\w+\}", re.DOTALL)
_IN_LINK = re.compile(r"\\.|(`+).*?\1|\$`(?P<quoted>[^`]+)`\$|\$\$|\$(?=(?P<tex>(?:\\.|[^$`\\])++)\$)", re.DOTALL)


def is_unit(tex: str) -> bool:
    """The text between the signs of "cost ($) and price ($)"."""
    return not tex.strip() or tex[0] in "),;/" or (tex[-1] == "(" and not tex.endswith(("\\(", "right(")))


def is_inline_formula(before: str, tex: str, after: str) -> bool:
    """Tell `$x$` from two prices or two shell variables, by the text between the dollars and a character each side."""
    if tex[0].isspace() or tex[-1].isspace() or after.isdigit() or _PRICE_IN_WORDS.match(tex):
        return False
    if before.isascii() and before.isalnum() and tex[0] not in "^_\\":
        return False  # US$5 and 5$, but not H$_2$O
    return not (after.isascii() and (after.isalpha() or after == "{") and _SHELL_NAME.fullmatch(tex))


def formulas_in(text: str) -> Iterator[tuple[int, int, int]]:
    """The start and end of each formula in a link's text, and the length of its delimiters."""
    position = 0
    while match := _IN_LINK.search(text, position):
        start, position, tex = match.start(), match.end(), match["tex"]
        if match["quoted"]:
            yield start, position, 2
        elif tex and not is_unit(tex):
            end = match.end("tex") + 1
            if is_inline_formula(text[start - 1 : start], tex, text[end : end + 1]):
                yield start, end, 1
                position = end
