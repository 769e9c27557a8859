"""A page's language in the theme's HTML."""

import re
from html import escape

_HTML_LANG = re.compile(r'<html\b[^>]*?\slang="([^"]*)')
_ARTICLE = ' class="md-content__inner'


def with_language(output: str, lang: str) -> str:
    """With no `lang`, the theme's holds. Instant navigation keeps the `html` element, so the article states it too."""
    if not (theme_lang := _HTML_LANG.search(output)):
        return output
    lang = escape(lang.replace("_", "-")) or theme_lang[1]
    rest = output[theme_lang.end(1) :].replace(f"<article{_ARTICLE}", f'<article lang="{lang}"{_ARTICLE}', 1)
    return f"{output[: theme_lang.start(1)]}{lang}{rest}"
