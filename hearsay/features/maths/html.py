"""Maths as MathML, which browsers draw with no script."""

from markupsafe import Markup

from hearsay.core.findings import Problem
from hearsay.core.package_files import package_file
from hearsay.features.maths.mathml import mathml
from hearsay.markdown.maths_spans import Maths
from hearsay.markdown.tex_text import plain_tex
from hearsay.site.html.words import Translator

# Brackets and roots stretch only in a maths font. The file holds its own licence notice.
FONT = package_file("ziamath", "fonts/STIXTwoMath-Regular.ttf")
# Spans, since display maths may stand inside a paragraph. It takes focus so that a wide one scrolls by keyboard.
_DISPLAY = Markup('<span class="hs-maths hs-maths--display" tabindex="0" role="group" aria-label="Formula">{}</span>')
_INLINE = Markup('<span class="hs-maths">{}</span>')
# A link takes no name from MathML, so a screen reader gets the plain text.
_IN_LINK = Markup('<span class="hs-maths" role="img" aria-label="{}">{}</span>')
_AS_WRITTEN = Markup('<code class="hs-maths-source{}">{}</code>')
_CHECKS = Markup('<span class="hs-maths-checks" data-no-terms><span lang="{}">{}</span> {}</span>')


def checks_html(figures: list[Markup], say: Translator) -> Markup:
    """The line under display maths that holds the figures of its `% check:` lines."""
    return _CHECKS.format(say.lang, say("Checked:"), Markup(", ").join(figures)) if figures else Markup()


def maths_html(maths: Maths) -> Markup:
    try:
        if maths.is_in_link:
            return _IN_LINK.format(plain_tex(maths.tex), Markup(mathml(maths.tex, False)))
        return (_DISPLAY if maths.is_display else _INLINE).format(Markup(mathml(maths.tex, maths.is_display)))
    except Problem:
        return _AS_WRITTEN.format(" hs-maths-source--display" if maths.is_display else "", maths.written)
