"""MkDocs pages whose HTML hearsay has already made."""

from html import escape

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents

from hearsay.site.html.documents import SitePage


class ReadyPage(Page):
    """Themes print titles and front matter as they are, so all text is escaped here."""

    def __init__(self, nav_title: str | None, file: File, config: MkDocsConfig, document: SitePage) -> None:
        super().__init__(nav_title, file, config)
        self.nav_title = nav_title
        self.show(document)

    def show(self, document: SitePage) -> None:
        self.document = document
        self.title = self.nav_title or escape(document.title)
        self.markdown = ""
        self.content = document.body
        # Material takes `title` from here as it is, where it would undo the escapes of the page's own.
        self.meta = {key: _escaped(value) for key, value in {**document.meta, "title": document.title}.items()}
        self.toc = _contents(document)

    def read_source(self, config: MkDocsConfig) -> None:
        """There is nothing left to read."""

    def render(self, config: MkDocsConfig, files: Files) -> None:
        """There is nothing left to render."""


def _escaped(value: object) -> object:
    if isinstance(value, list):
        return [_escaped(item) for item in value]
    return escape(value) if isinstance(value, str) else value


def _contents(document: SitePage) -> TableOfContents:
    top: list[AnchorLink] = []
    above: list[AnchorLink] = []
    for level, id, text in document.headings:
        while above and above[-1].level >= level:
            above.pop()
        link = AnchorLink(escape(text), escape(id), level)
        (above[-1].children if above else top).append(link)
        above.append(link)
    return TableOfContents(top)
