"""A page's title, date and lead, and the front matter that a theme may see."""

import posixpath
import re

from hearsay.markdown.page import Page
from hearsay.site.html.documents import text_of

LEAD_CHARACTERS = 240
_DATE = re.compile(r"(?<!\d)((?:19|20)\d\d)([-_.]?)(0[1-9]|1[0-2])\2(0[1-9]|[12]\d|3[01])(?!\d)")
_PARAGRAPH = re.compile(r"^<p>(.*?)</p>", re.DOTALL | re.MULTILINE)
_NOT_PROSE = re.compile(r'<sup class="footnote-ref">.*?</sup>|<(annotation|ins)\b.*?</\1>', re.DOTALL)


def title_of(page: Page) -> str:
    heading = next((heading.text for heading in page.scan.headings if heading.level == 1), "")
    return _text(page, "title") or re.sub(r"\s*\{[:#. ][^}]*\}$", "", heading).strip() or title_of_path(page.path)


def title_of_path(path: str) -> str:
    folder, name = posixpath.split(re.sub(r"\.(?:md|markdown|mdown|mkdn|mkd)$", "", path, flags=re.IGNORECASE))
    name = posixpath.basename(folder) or name if name.lower() in ("readme", "index") else name
    words = re.sub(r"[-_ ]+", " ", _DATE.sub("", name)).strip() or name
    return words.capitalize() if words.islower() else words


def date_of(page: Page) -> str:
    """In ISO form, from the front matter, else from the name of the file or of a folder above it."""
    dates = (_DATE.search(text) for text in [_text(page, "date"), *reversed(page.path.split("/"))])
    return next((f"{date[1]}-{date[3]}-{date[4]}" for date in dates if date), "")


def lead_of(page: Page, html: str) -> str:
    paragraphs = (text_of(_NOT_PROSE.sub("", paragraph[1])).strip() for paragraph in _PARAGRAPH.finditer(html))
    lead = " ".join((_text(page, "description") or next(filter(None, paragraphs), "")).split())
    return lead if len(lead) <= LEAD_CHARACTERS else lead[:LEAD_CHARACTERS].rsplit(" ", 1)[0] + " …"


def theme_meta(page: Page) -> dict[str, object]:
    """Other keys stay out: some make a theme load templates, and a library page may be pasted from outside."""
    meta: dict[str, object] = {key: text for key in ("description", "author") if (text := _text(page, key))}
    for key in ("hide", "tags"):
        if key in page.meta and isinstance(items := page.meta[key].value, list):
            meta[key] = [item.value for item in items if isinstance(item.value, str)]
    search = page.meta["search"].value if "search" in page.meta else None
    if isinstance(search, dict) and "exclude" in search and str(search["exclude"].value).lower() in ("true", "yes"):
        meta["search"] = {"exclude": True}
    return meta


def _text(page: Page, key: str) -> str:
    field = page.meta.get(key)
    return field.value.strip() if field and isinstance(field.value, str) and not field.is_empty else ""
