"""What the build will find as `unscanned` on a page in docs_dir, found without MkDocs.

The scanner reads Markdown as GitHub does, and Python-Markdown makes links in more places: after an `<img>` line, in a
fence that never closes, in a snippet. Only a page with link syntax that the scanner left over is rendered to see.
"""

import contextlib
import os
import re
from collections import Counter
from itertools import product
from typing import Any

from hearsay.check.results import PageResult
from hearsay.core import limits
from hearsay.core.fields import Field
from hearsay.core.findings import Finding
from hearsay.markdown.splicing import spliced
from hearsay.project.project import Project
from hearsay.sources.catalogue import Catalogue

_CHECKED = "hearsay:"  # the target of a link that needs no second look
_LEFT_OVER = re.compile(r"""\]\(|\]\s\0|--8<--|<!--\s*hearsay|href=["']?[^\s"'<>:#]++#[/\w]|title=["']=""")
_LABEL = r"\[(?!\^)([^\[\]]+)\](:?)"  # not a footnote
# The extensions that decide what is a link. No other is loaded, as checking runs nothing that the settings name.
_EXTENSIONS = (
    r"(?:markdown\.extensions\.)?(?:abbr|admonition|attr_list|def_list|extra|footnotes|md_in_html|sane_lists)"
    r"|pymdownx\.(?:arithmatex|critic|details|escapeall|extra|superfences|tabbed)"
    r"|pymdownx\.blocks\.(?:admonition|caption|definition|details|html|tab)"
)


def foreseen_findings(result: PageResult, project: Project, catalogue: Catalogue) -> list[Finding]:
    page = result.page
    drawn = [(block.fence.start, block.fence.end, "hearsay\n") for block in result.blocks]
    if "hearsay" in page.text:
        from hearsay.check.tables.comments import find_comments

        drawn += [(comment.start, comment.end, "") for comment in find_comments(page)]
    links = [(link.text_end, link.end, "") for link in page.scan.links]
    links += [(link.start, link.text_start, "\0") for link in page.scan.links]  # Python-Markdown joins `[0.5] [run]`
    extensions = _extensions(project)
    if not _may_hold_links(spliced(page.text, page.body_start, drawn + links) + _appended(extensions)):
        return []

    from hearsay.check.rules.python_markdown import render
    from hearsay.check.rules.unscanned import unscanned_findings, unscanned_tables

    claims = (citation.claim for citation in result.citations)
    cited = [(claim.text_end, claim.end, f"]({_CHECKED})") for claim in claims if claim.kind == "link"]
    html, seen = render(spliced(page.text, page.body_start, drawn + cited), extensions)
    others = [link for link in seen if link.target != _CHECKED]
    return unscanned_findings(page, others, catalogue) + unscanned_tables(page, html)


def _may_hold_links(text: str) -> bool:
    if _LEFT_OVER.search(text):
        return True
    if "]:" not in text:
        return False
    labels = [(" ".join(label.lower().split()), colon) for label, colon in re.findall(_LABEL, text)]
    counts = Counter(label for label, _ in labels)
    return any(colon and counts[label] > 1 for label, colon in labels)  # defined, and also used


def _appended(extensions: dict[str, dict[str, Any]]) -> str:
    """The snippets that end every page, which may define references."""
    options, texts = extensions.get("pymdownx.snippets", {}), []
    for folder, name in product(options.get("base_path", []), options.get("auto_append", [])):
        with contextlib.suppress(OSError, ValueError), open(os.path.join(folder, name), encoding="utf-8") as file:
            texts.append(file.read(limits.PAGE_BYTES))
    return "".join(f"\n{text}" for text in texts)


def _extensions(project: Project) -> dict[str, dict[str, Any]]:
    """MkDocs's own extensions and the site's, each with its options."""
    extensions: dict[str, dict[str, Any]] = {"tables": {}, "fenced_code": {}}
    for name, options in project.host.markdown_extensions.items():
        if name == "pymdownx.snippets":
            extensions[name] = _snippet_options(options, project)
        elif re.fullmatch(_EXTENSIONS, name):
            extensions[name] = {}
    return extensions


def _snippet_options(given: dict[str, Field], project: Project) -> dict[str, Any]:
    """Snippets come from inside the root only, and are never downloaded."""
    home, docs_dir = (os.path.join(project.root, folder) for folder in (project.folder, project.docs_dir))
    written = [str(field.value) for field in given["base_path"].items()] if "base_path" in given else ["."]
    folders = []
    for path in written:
        folder = os.path.realpath(os.path.join(home, path.replace("$config_dir", home).replace("$docs_dir", docs_dir)))
        with contextlib.suppress(ValueError):  # on another drive
            if os.path.commonpath([folder, project.root]) == project.root:
                folders.append(folder)
    appended = [str(field.value) for field in given["auto_append"].items()] if "auto_append" in given else []
    return {"base_path": folders, "auto_append": appended}
