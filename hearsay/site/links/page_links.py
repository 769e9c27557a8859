"""The links of one page, relative to it."""

import re
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import quote

from hearsay.core.findings import Place
from hearsay.project.project import is_markdown
from hearsay.site.links.addresses import Addresses, Location, Question
from hearsay.sources.targets import Target

Answer = TypeVar("Answer")
_SAFE_URL = re.compile(r"(?:https?|ftps?|mailto|tel|sms|xmpp|irc|ircs):|//", re.IGNORECASE)


def is_safe(url: str) -> bool:
    """Whether a full URL only leads somewhere, as `javascript:` and `data:` do not."""
    return _SAFE_URL.match(url) is not None


class PageLinks:
    """Remembers what it asked of the site, so that the page is drawn again when an answer changes."""

    def __init__(self, addresses: Addresses, url: str) -> None:
        self.addresses = addresses
        self.url = url
        self.to_root = "../" * url.count("/") or "./"
        self.answers: dict[Question, object] = {}
        self.images: set[str] = set()

    def still_hold(self, addresses: Addresses) -> bool:
        """Whether a later build's addresses give the same answers. Switches to them, to free the old ones."""
        self.addresses = addresses
        return all(addresses.answer(question) == answer for question, answer in self.answers.items())

    def location(self, path: str, commit: str = "") -> Location:
        return self.ask(Addresses.location, path, commit)

    def ask(self, method: Callable[..., Answer], *arguments: str) -> Answer:
        answer: Answer = self.addresses.answer((method, arguments))
        self.answers[method, arguments] = answer
        return answer

    def to_target(self, target: Target, commit: str = "") -> str | None:
        """For an ordinary link: the site, else the forge, else nothing. Lines of an `as_of` page are its commit's."""
        location = self.location(target.path)
        if location.url is not None:
            return self._to_page(target, location.url)
        if target.path in self.images:
            return self.to_image(target.path)
        dated = self.location(target.path, commit) if commit else location
        first, last = target.line_range if target.kind == "lines" else (0, 0)
        if location.listing and not (commit and first and dated.forge):
            return self.to_root + location.listing + (f"#L{first}" if first and not commit else "")
        if forge := dated.forge or location.forge:
            section = f"#{quote(target.slug)}" if target.kind in ("section", "narrowed") else ""
            return forge.at(first, last) if first else forge.url + section
        return None

    def to_evidence(self, target: Target, place: Place, location: Location, commit: str) -> str:
        """For a citation: always a place on the site. With a commit, never a page, as pages show today's text."""
        if location.url is not None and is_markdown(target.path) and not commit:
            at_line = Target(target.path, f"L{place.line}", "lines")
            return self._to_page(at_line if target.kind == "pointer" else target, location.url)
        if location.listing and not place.part:
            return f"{self.to_root}{location.listing}#L{place.line}"
        return f"{self.to_root}{location.evidence}#{location.row_anchor(place.line, place.part)}"

    def to_image(self, path: str) -> str | None:
        location = self.location(path)
        if location.url is not None:
            return self.to_root + location.url
        if url := self.ask(Addresses.image_url, path):
            self.images.add(path)
            return self.to_root + url
        return None

    def _to_page(self, target: Target, url: str) -> str:
        anchor = target.selector
        if target.kind in ("section", "narrowed"):
            anchor = self.ask(Addresses.section_id, target.path, target.slug)
        elif target.kind == "lines" and is_markdown(target.path):
            anchor = self.ask(Addresses.section_id_at, target.path, str(target.line_range[0]))
        elif target.kind == "pointer":
            anchor = ""
        fragment = f"#{quote(anchor, safe=':=&/')}" if anchor else ""
        return fragment if fragment and url == self.url else self.to_root + url + fragment
