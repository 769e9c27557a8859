"""Fill `{row}`, `{column}`, `{link}` and `{cell:…}` into a binding, escaped so that a label is only ever a value."""

import keyword
import re
from collections.abc import Callable

from hearsay.core.figures import lone_figure
from hearsay.sources.targets import escape_step

_PLACEHOLDER = re.compile(r"\{(row|column|link|cell:[^{}]*)\}")
_STRING_OR_PLACEHOLDER = re.compile(
    r"""(?P<at>\bat\s*\(\s*)?(?P<string>'(?:\{cell:[^{}]*\}|\\.|[^'\\])*'|"(?:\{cell:[^{}]*\}|\\.|[^"\\])*")|"""
    + r"(?P<dot>(?<=[\w)\]}])\.)?"
    + _PLACEHOLDER.pattern
)


def fill_target(template: str, label_of: Callable[[str], str], quote: Callable[[str], str] = str) -> str:
    selector_start = _PLACEHOLDER.sub(lambda match: " " * len(match[0]), template).find("#")

    def escaped(match: re.Match[str]) -> str:
        label = label_of(match[1]).replace("%", "%25")
        if 0 <= selector_start < match.start():
            return quote(escape_step(label))
        return quote(label.replace("*", "[*]").replace("#", "%23").replace("?", "%3F").replace(":", "%3A"))

    return _PLACEHOLDER.sub(escaped, template)


def fill_formula(template: str, label_of: Callable[[str], str], decimal_mark: str) -> str:
    def filled(match: re.Match[str]) -> str:
        if match["at"]:
            return match["at"] + fill_target(match["string"], label_of, _inside_quotes)
        if match["string"]:
            return _PLACEHOLDER.sub(lambda inner: _inside_quotes(label_of(inner[1])), match["string"])
        # Outside quotes a label is one name, one number or one text.
        label = label_of(match[4])
        if label.isidentifier() and not keyword.iskeyword(label):
            return (match["dot"] or "") + label
        if match["dot"]:  # `x.{column}` for the column `val loss`
            return f"[{label!r}]"
        figure = lone_figure(label, decimal_mark)
        return f"({figure.number!r})" if figure and not figure.bound else repr(label)

    return _STRING_OR_PLACEHOLDER.sub(filled, template)


def _inside_quotes(text: str) -> str:
    return text.replace("\\", "\\\\").replace("'", "\\'").replace('"', '\\"')
