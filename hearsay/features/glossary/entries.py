"""The glossary's entries, from YAML files of `term: definition` or `term: {definition:, aliases:, …}`."""

from typing import NamedTuple

from hearsay.core import limits
from hearsay.core.fields import Field, read_yaml
from hearsay.core.findings import Place, Problem
from hearsay.core.languages import decimal_mark_of
from hearsay.core.lines import Lines
from hearsay.features.glossary.spellings import Spelling, english_plural, tidied
from hearsay.markdown.page import Passage, page_text

CODE = "bad-glossary"

_WORDING_KEYS = ["definition", "aliases", "plural", "case"]


class GlossaryEntry(NamedTuple):
    """A term with one definition. A translation that has its own definition is an entry too."""

    term: str
    aliases: list[str]
    place: Place
    definition: Passage
    lang: str  # of the pages where it counts; empty for all
    spellings: list[Spelling]
    original: "GlossaryEntry | None" = None  # of a translation


def read_glossary(path: str, data: bytes, lang: str) -> tuple[list[GlossaryEntry], list[Problem]]:
    """The sound entries of one file, and what is wrong with the others."""
    file = Lines(path, page_text(path, data, CODE))
    top = read_yaml(file.text, Place(path), CODE)
    entries, problems = [], []
    for document in top.items():
        if not isinstance(document.value, dict):
            problems.append(document.problem("expected `term: definition` pairs here"))
            continue
        problems += [Problem(CODE, f"`{term}` is defined twice", "", at) for term, at in document.repeats.items()]
        for term, field in document.value.items():
            try:
                entries += _entries(term, field, file, lang)
            except Problem as problem:
                problems.append(problem)
    return entries, problems


def clashes(entries: list[GlossaryEntry]) -> list[Problem]:
    """Terms and aliases that are defined twice for one language, over the entries of all files."""
    first: dict[tuple[str, str], tuple[GlossaryEntry, Spelling]] = {}
    problems = []
    for entry in entries:
        for spelling in entry.spellings:
            if spelling.is_guess:
                continue
            owner, earlier = first.setdefault((spelling.lang, spelling.identity), (entry, spelling))
            if owner is not entry:
                help = f"it also stands at {earlier.place.path}:{earlier.place.line}, for `{owner.term}`"
                problems.append(Problem(CODE, f"`{spelling.text}` is defined twice", help, spelling.place))
    return problems


def language_key(tag: str) -> str:
    return tag.replace("_", "-").lower()


def _entries(term: str, field: Field, file: Lines, site_lang: str) -> list[GlossaryEntry]:
    fields = _fields(field, [*_WORDING_KEYS, "lang", "languages"])
    if "definition" not in fields:
        raise Problem(CODE, f"`{term}` has no `definition`", "", field.key_place)
    lang = _language(fields["lang"].text(), fields["lang"].place) if "lang" in fields else ""
    spellings = _spellings(term, field.key_place, fields, lang, lang or site_lang)
    definition = _definition(fields["definition"], file, lang or site_lang)
    original = GlossaryEntry(spellings[0].text, _aliases(fields), field.key_place, definition, lang, spellings)
    entries = [original]
    for tag, translation in fields["languages"].mapping().items() if "languages" in fields else ():
        own_lang = _language(tag, translation.key_place)
        own = _fields(translation, ["term", *_WORDING_KEYS])
        own_term, place = (own["term"].text(), own["term"].place) if "term" in own else (term, translation.key_place)
        own_spellings = _spellings(own_term, place, own, own_lang, own_lang)
        if "definition" in own:
            definition = _definition(own["definition"], file, own_lang)
            entries.append(
                GlossaryEntry(tidied(own_term), _aliases(own), place, definition, own_lang, own_spellings, original)
            )
        else:
            original.spellings.extend(own_spellings)
            original.aliases.extend(word for word in [tidied(own_term), *_aliases(own)] if word != original.term)
    return entries


def _fields(field: Field, allowed: list[str]) -> dict[str, Field]:
    if isinstance(field.value, list):
        raise field.problem("expected a definition here", "quote a definition that starts with `[`")
    return {"definition": field} if isinstance(field.value, str) else field.mapping(allowed)


def _definition(field: Field, file: Lines, lang: str) -> Passage:
    if field.is_empty or not field.text().strip():
        raise Problem(CODE, "the definition is empty", "quote a definition that starts with `#`", field.key_place)
    return Passage(file, field, lang)


def _aliases(fields: dict[str, Field]) -> list[str]:
    return [tidied(alias) for alias in fields["aliases"].texts()] if "aliases" in fields else []


def _language(tag: str, place: Place) -> str:
    if not tag or decimal_mark_of(tag) is None:
        raise Problem(CODE, f"unknown language `{tag}`", "use a tag such as en, vi or pt-BR", place)
    return language_key(tag)


def _spellings(term: str, place: Place, fields: dict[str, Field], lang: str, written_in: str) -> list[Spelling]:
    """The term first, then its aliases and plurals."""
    is_exact = "case" in fields and fields["case"].choice("exact", "auto") == "exact"
    plural = fields.get("plural")
    switch = str(plural.value).lower() if plural and plural.is_plain else ""
    others = fields["aliases"].items() if "aliases" in fields else []
    if plural and switch not in ("true", "false"):
        others = [*others, *plural.items()]
    written = [(term, place), *((other.text(), other.place) for other in others)]
    spellings = [Spelling(tidied(text), at, lang, is_exact) for text, at in written]
    for spelling in spellings:
        if not 0 < len(spelling.text) <= limits.GLOSSARY_TERM_LENGTH:
            raise Problem(CODE, f"a term has 1 to {limits.GLOSSARY_TERM_LENGTH} characters", "", spelling.place)
    if switch == "true" or (not plural and language_key(written_in).partition("-")[0] == "en"):
        guesses = [(english_plural(spelling.text), spelling) for spelling in spellings]
        spellings += [spelling._replace(text=text, is_guess=True) for text, spelling in guesses if text]
    return spellings
