"""The decimal mark of a language."""

from functools import cache


@cache
def decimal_mark_of(lang: str) -> str | None:
    """`.` or `,`, or None for a language tag that is not known."""
    if lang == "en":
        return "."
    from babel import Locale, UnknownLocaleError
    from babel.numbers import get_decimal_symbol

    try:
        return "," if get_decimal_symbol(Locale.parse(lang.replace("-", "_"))) == "," else "."
    except (UnknownLocaleError, ValueError):
        return None
