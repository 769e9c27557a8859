"""A page's title, date and description, and the front matter that a theme may see."""

import posixpath
import re

from hearsay.markdown.page import Page

_DATE = re.compile(r"(?<!\d)((?:19|20)\d\d)([-_.]?)(0[1-9]|1[0-2])\2(0[1-9]|[12]\d|3[01])(?!\d)")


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


def description_of(page: Page) -> str:
    return _text(page, "description")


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
