"""What a block or definition may ask of the page that it is drawn in."""

from typing import Protocol

from markupsafe import Markup

from hearsay.check.results import Citation, Outcome, PageResult
from hearsay.sources.targets import Target


class PageContext(Protocol):
    @property
    def lang(self) -> str: ...

    @property
    def decimal_mark(self) -> str: ...

    def new_id(self, stem: str) -> str:
        """An HTML id that is unique in the page, and the same on every build."""

    def url_of(self, target: Target) -> str | None:
        """A link to a file, line or section, on the site or else on the forge; None where there is neither."""

    def site_url(self, path: str) -> str:
        """A link to a generated page or asset, by its source path in the site: `glossary.md#eer`."""

    def markdown(self, result: PageResult) -> Markup:
        """Other Markdown, such as a definition, drawn inside this page with its cited figures and links."""

    def figure(self, citation: Citation) -> Markup:
        """A cited figure, with its link and its evidence card."""

    def sources(self, outcome: Outcome, block_id: str) -> Markup:
        """Links to the evidence that a block rests on, marked where it is locked. Empty where there is none."""
