"""Maths as MathML, which browsers draw with no script."""

from markupsafe import Markup

from hearsay.core.findings import Problem
from hearsay.core.package_files import package_file
from hearsay.features.maths.mathml import mathml
from hearsay.markdown.maths_spans import Maths

# Brackets and roots stretch only in a maths font. The file holds its own licence notice.
FONT = package_file("ziamath", "fonts/STIXTwoMath-Regular.ttf")
# Spans, since display maths may stand inside a paragraph. It takes focus so that a wide one scrolls by keyboard.
_DISPLAY = Markup('<span class="hs-maths hs-maths--display" tabindex="0" role="group" aria-label="Formula">{}</span>')
_INLINE = Markup('<span class="hs-maths">{}</span>')
_AS_WRITTEN = Markup('<code class="hs-maths-source{}">{}</code>')


def maths_html(maths: Maths) -> Markup:
    try:
        return (_DISPLAY if maths.is_display else _INLINE).format(Markup(mathml(maths.tex, maths.is_display)))
    except Problem:
        return _AS_WRITTEN.format(" hs-maths-source--display" if maths.is_display else "", maths.written)
