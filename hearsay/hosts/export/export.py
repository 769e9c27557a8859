"""The whole site as the files of an export."""

import contextlib
import os
import posixpath
import re
from collections.abc import Callable, Iterator
from html import escape, unescape
from pathlib import Path
from urllib.parse import quote

import yaml

from hearsay.check.links import dead_link
from hearsay.check.results import Report
from hearsay.core.findings import Finding, UsageError
from hearsay.features.diagrams.html import SITE_FILES
from hearsay.hosts import site_files
from hearsay.hosts.diagrams import with_diagrams
from hearsay.hosts.docs_pages import DocsRenderer
from hearsay.hosts.export import links, undocumented
from hearsay.hosts.export.drafts import is_draft
from hearsay.hosts.export.finished_page import page_file
from hearsay.hosts.export.navigation import navigation
from hearsay.hosts.export.settings import DOCS_DIR, THEME_DIR, SiteSettings
from hearsay.hosts.own_theme import files_in
from hearsay.hosts.private_files import left_out, require_git
from hearsay.hosts.theme_meta import escaped_meta
from hearsay.markdown.page import Page
from hearsay.project.ignore_files import ignore_rules
from hearsay.project.project import Project, is_markdown
from hearsay.project.settings import covers, from_root
from hearsay.site.generated import Generated
from hearsay.site.html.documents import PageHeading, SitePage
from hearsay.site.links.addresses import Uris
from hearsay.site.pages.checked_page import CheckedPage
from hearsay.site.site import Site

_ID = re.compile(r'<[^<>]*\sid="([^"]*)"')


class Export:
    """Checks and renders every page. `say` gets the notes for the user."""

    def __init__(self, project: Project, say: Callable[[str], None]) -> None:
        require_git(project)
        self._project, self._say = project, say
        self._settings = SiteSettings(project.host.files[0])
        self.is_strict = self._settings.is_strict
        self._renderer = DocsRenderer(project)
        self.site = Site(project, self._settings.site_options())
        self._generated = Generated(self.site)
        self._uris, self._theme_files = self._published()
        page_url = Uris("", "", self.site.options.use_directory_urls).url
        self._urls = {path: page_url(uri) if is_markdown(uri) else quote(uri) for path, uri in self._uris.items()}
        self.site.refresh(self._urls)
        self._generated.refresh()
        with contextlib.chdir(os.path.dirname(project.host.files[0])):  # where snippets' paths start
            self._settings.start_rendering(self._renderer)
            self._docs = {
                uri: self._rendered(page, uri)
                for path, uri in self._uris.items()
                if (page := self.site.pages.get(path))
            }
        self._generated.complete()

    def report(self) -> Report:
        """Of the site, and of the pages that are checked though they are not published."""
        project, report = self._project, self.site.report
        others = self.site.checker.check(sorted(set(project.pages()).difference(project.site_pages())))
        found = [*self.site.findings(), *others.findings, *self._dead_links()]
        findings = sorted(dict.fromkeys(found), key=lambda finding: finding.place)
        return report._replace(results=[*report.results, *others.results], findings=findings)

    def files(self) -> dict[str, bytes | Path]:
        if unused := self._settings.unused():
            self._say(f"hearsay: the export goes without {', '.join(unused)}.")
        docs: dict[str, bytes | Path] = {**site_files.own_assets(self.site.options)}
        docs |= {uri: Path(self._project.root, path) for path, uri in self._uris.items() if not is_markdown(uri)}
        own = {uri: page._replace(meta=escaped_meta(page)) for uri, page in self._generated.documents.items()}
        docs |= {uri: self._page_file(uri, page) for uri, page in (self._docs | own).items()}
        drawn = site_files.drawn_files(self._generated)
        site_files.warn_of_pointers(drawn.values(), self._project, self._say)
        docs |= {uri: Path(file) for uri, file in drawn.items()}

        files = {f"{DOCS_DIR}/{uri}": content for uri, content in docs.items()}
        files |= {f"{THEME_DIR}/{name}": Path(self._settings.theme.custom_dir, name) for name in self._theme_files}
        start = self._project.docs_dir or "."
        pages = {posixpath.relpath(path, start): uri for path, uri in self._uris.items() if uri in self._docs}
        return files | {"mkdocs.yml": self._settings.exported(navigation(self._settings.nav, self._generated, pages))}

    def _dead_links(self) -> Iterator[Finding]:
        """To missing files in docs_dir. The check leaves those to the host, but Zensical gets finished pages."""
        project = self._project
        for path in self._uris.keys() & self.site.pages.keys():
            result = self.site.pages[path].result
            if any("dead-link" in codes and covers([each], path) for each, codes in project.settings.ignore.items()):
                continue
            for link, target, is_there in result.links:
                is_file = covers([project.docs_dir], target.path) and posixpath.splitext(target.path)[1] not in (
                    "",
                    ".html",
                )
                is_missing = is_file and not is_there and not self.site.addresses.is_withheld(target.path)
                if is_missing and (problem := dead_link(target, self.site.checker.catalogue_of(result))):
                    yield problem.finding(result.page.place(link.start, link.end))

    def _published(self) -> tuple[dict[str, str], list[str]]:
        """The URIs of docs_dir's files by their path from the root, and the names of custom_dir's."""
        project, theme = self._project, self._settings.theme
        pages, is_left_out = set(project.docs_pages()), ignore_rules(f".*\n/templates/\n{project.host.docs_left_out}")
        uris = {}
        for name in files_in(str(docs_dir := Path(project.root, project.docs_dir))):
            if is_markdown(name) and any(is_draft(name, docs_dir, blog) for blog in self._settings.blogs):
                continue
            if (path := from_root(project.docs_dir, name)) in pages:
                uris[path] = re.sub(r"(?<![^/])README\Z", "index", posixpath.splitext(name)[0]) + ".md"
            elif not is_markdown(name) and not is_left_out(name):
                uris[path] = name
        private = left_out(self.site, uris, self._settings.written, theme, self._say)
        folder = project.path_from_root(theme.custom_dir) if theme.custom_dir else ""
        own = {posixpath.join(folder, name): name for name in [*theme.copied(), *theme.templates()]}
        # Of a README.md and an index.md, the later in this order is the folder's page.
        paths = {uris[path]: path for path in sorted(uris.keys() - private)}
        return {path: uri for uri, path in paths.items()}, [own[path] for path in own if path not in private]

    def _rendered(self, checked: CheckedPage, uri: str) -> SitePage:
        page, stand_ins = checked.result.page, checked.draft.stand_ins
        meta = _front_matter(page)
        self._renderer.begin(checked)
        try:
            markdown = checked.draft.markdown(page.body_start)
            html, contents = undocumented.render_page(markdown, uri, checked.links.url, meta)
        except Exception as error:  # each of the user's extensions has errors of its own
            raise UsageError(f"{page.path} could not be rendered: {error}") from None
        document = self._renderer.end(links.from_url(html, checked, self._urls), set(_ID.findall(html)))
        if with_diagrams(html, {}) != html:  # from a snippet, which the check did not see
            checked.drawing.needs.update(SITE_FILES.items())
        headings = [
            PageHeading(level, stand_ins.in_id(id), stand_ins.plain(unescape(name))) for level, id, name in contents
        ]
        return document._replace(headings=headings, meta=meta)

    def _page_file(self, uri: str, page: SitePage) -> bytes:
        appendix = str(page.appendix)
        html = page.body + (f"\n<div data-search-exclude>{appendix}</div>" if appendix else "")
        if page.lang:
            html = f'<div lang="{escape(page.lang.replace("_", "-"))}">{html}</div>'
        html = with_diagrams(html, self._settings.mermaid_arguments)
        html = links.from_source(html, uri, use_directory_urls=self.site.options.use_directory_urls)
        return page_file(page, html).encode(errors="replace")


def _front_matter(page: Page) -> dict[str, object]:
    """With YAML's own types, which themes and macros expect. Like MkDocs, it takes unreadable YAML for none."""
    with contextlib.suppress(yaml.YAMLError, ValueError):
        return next(yaml.safe_load_all(page.text[: page.body_start]), None) or {}
    return {}
