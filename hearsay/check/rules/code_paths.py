"""Paths and commit hashes in code spans."""

import re

from hearsay.check.links import dead_link
from hearsay.check.results import CodeLink
from hearsay.core.findings import Finding, Problem
from hearsay.markdown.page import Page
from hearsay.project.git import Git
from hearsay.project.outputs import outputs_among
from hearsay.project.settings import from_root
from hearsay.sources.catalogue import Catalogue
from hearsay.sources.targets import Target, make_target

_PATH = (
    r"(?P<path>[^\s:#*?<>|\"]*[./][^\s:#*?<>|\"]*)"
    r"(?::(?P<first>[0-9]{1,9})(?:[-–](?P<last>[0-9]{1,9}))?|#(?P<selector>\S+))?"
)
_HASH = r"[0-9a-f]{7,64}"
# Test data borrows the names of other things, such as `.netrc` or `config.json`. The tests' own code does not.
_FIXTURE = (
    r"(?i)(?:^|/)_*(?:tests?|testing|specs?|fixtures?|test[-_]?data|snapshots|mocks)_*/"
    r"(?!(?:.*/)?(?:test_[^/]*|conftest|[^/]*[._](?:test|spec))\.(?:py|[jt]sx?|go|rs|rb|R|jl|sh|c|cc|cpp)\Z)"
)


def find_path(written: str, page: Page, catalogue: Catalogue) -> Target | None:
    """The one thing that a path fits: beside the page, else from the root, else by a unique name."""
    match = re.fullmatch(_PATH, written)
    if not match or not match["path"].strip("./"):
        return None
    path, tree = match["path"], catalogue.tree
    nearby = _nearby(path, page)
    name = nearby[1].rpartition("/")[2]
    found = next((candidate for candidate in nearby if tree.exists(candidate)), None)
    if found is None:
        named = [candidate for candidate in tree.by_name(name) if candidate.endswith(f"/{path}")]
        if len(named) != 1 or ("/" not in path and re.search(_FIXTURE, named[0])):
            return None
        found = named[0]
    lines = "-".join(f"L{number}" for number in (match["first"], match["last"]) if number)
    target = make_target(found, lines or match["selector"] or "")
    problem = dead_link(target, catalogue) if target.selector else None
    # A clone lacks a git-ignored file, and may find another of its name. Both must give the same findings.
    if problem and not outputs_among([found] if found in nearby else nearby, tree):
        raise problem
    return target


def find_output(written: str, page: Page, catalogue: Catalogue) -> Target | None:
    """The git-ignored file that a path would fit if it were here."""
    match = re.fullmatch(_PATH, written)
    nearby = _nearby(match["path"], page) if match else []
    outputs = outputs_among(nearby, catalogue.tree)
    return next((Target(path) for path in nearby if path in outputs), None)


def _nearby(path: str, page: Page) -> list[str]:
    return [from_root(page.folder, path), from_root("", path)]


def code_links(
    page: Page, catalogue: Catalogue, git: Git | None, *, is_in_docs: bool, has_citations: bool
) -> tuple[list[CodeLink], list[Finding]]:
    """Without `git`, only the spans that name a line are looked at, as only they can give a finding.

    A page in docs_dir may be older than its site's use of hearsay, and name the reader's files, not the project's.
    So there a span needs a line, or a folder and a page that cites figures.
    """
    links, findings = [], []
    for span in page.scan.code_spans:
        if "#" in span.text:
            continue  # a selector in a code span is most often an example
        if ":" not in span.text and (git is None or (is_in_docs and not (has_citations and "/" in span.text))):
            continue
        try:
            if target := find_path(span.text, page, catalogue):
                links.append(CodeLink(span, target))
        except Problem as problem:
            findings.append(problem.finding(page.place(span.start, span.end)))
    if git and not is_in_docs and (hashes := [span for span in page.scan.code_spans if re.fullmatch(_HASH, span.text)]):
        commits = git.commits([span.text for span in hashes])
        links += [CodeLink(span, None, commits[span.text]) for span in hashes if span.text in commits]
    return sorted(links, key=lambda link: link.span.start), findings
