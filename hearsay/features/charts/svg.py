"""matplotlib's SVG, made fit to stand inside a page and to follow its theme."""

import re

COLOURS = 6
# matplotlib draws in these stand-ins, which become the page's CSS variables.
_VARIABLES = ("text", "muted", "rule", "paper", *(f"series-{number + 1}" for number in range(COLOURS)))
INK = {name: f"#abcd{position:02x}" for position, name in enumerate(_VARIABLES)}
_TAG = re.compile(r"<[^>]*>")  # `<` and `>` in labels are escaped, so a label is never taken for a tag


def inline(document: str) -> str:
    start = document.index("<svg")
    view_box = re.search(r'viewBox="[^"]*"', document)
    assert view_box
    body = document[document.index(">", start) + 1 :]
    body = re.sub(r"<(style|metadata)\b.*?</\1>|<!--.*?-->", "", body, flags=re.DOTALL)
    body = re.sub(r">\s+<", "><", _TAG.sub(lambda tag: _themed(tag[0]), body))
    return f'<svg {view_box[0]} xmlns:xlink="http://www.w3.org/1999/xlink" aria-hidden="true">{body.strip()}'


def with_ids(svg: str, prefix: str) -> str:
    return _TAG.sub(lambda tag: re.sub(r'( id="|href="#|url\(#)', rf"\1{prefix}-", tag[0]), svg)


def _themed(tag: str) -> str:
    if tag.startswith("<g "):
        tag = re.sub(r' id="[^"]*"', "", tag)
    tag = re.sub(r"#abcd(\w\w)\b", lambda colour: f"var(--hs-{_VARIABLES[int(colour[1], 16)]})", tag)
    tag = re.sub(r'font(?:-size|-family)?: [^;"]*(?:; )?', "", tag)  # the stylesheet sets them by the chart's width
    tag = re.sub(r"(\.\d\d)\d+", r"\1", tag)
    # `xlink:href` stays: Material's instant navigation assigns to each plain `href`, which throws on an SVG element.
    return " ".join(tag.split())
