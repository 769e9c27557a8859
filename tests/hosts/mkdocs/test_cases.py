"""The cases of the command, built: the site must give the same verdicts, in docs_dir and in the library."""

import posixpath
import re

import pytest
import yaml

from hearsay.core.findings import WARNINGS
from tests.conftest import CHECKOUT
from tests.hosts.mkdocs.sites import build

GROUPS = [yaml.safe_load(file.read_bytes()) for file in sorted((CHECKOUT / "tests/cases").glob("*.yml"))]
CASES = [
    pytest.param(group, case, id=name)
    for group in GROUPS
    for name, case in group["cases"].items()
    if "script" not in case
]
BARE_THEME = {"theme": {"name": None, "custom_dir": "theme"}, "markdown_extensions": ["admonition", "footnotes"]}


def lay_out(repo, group, case, is_in_docs):
    """The case's files keep their places beside the page, so in docs_dir the settings' paths move with them."""
    folder = "docs" if is_in_docs else ""
    files = {**group.get("files", {}), **case.get("files", {}), "page.md": case["page"] + "\n"}
    settings = {**group.get("settings", {}), **case.get("settings", {})}
    if is_in_docs:
        repo.write(files)  # for the paths in the settings, and those from the root
    else:
        settings = {"library": ["page.md"], **settings}
    repo.write({posixpath.join(folder, name): text for name, text in files.items()})
    repo.write({"theme/main.html": "<html><article>{{ page.content }}</article></html>"})
    repo.configure(BARE_THEME, **settings)
    return posixpath.join(folder, "page.md")


@pytest.mark.parametrize("is_in_docs", [True, False], ids=["docs_dir", "library"])
@pytest.mark.parametrize(("group", "case"), CASES)
def test_a_case_is_built_with_its_verdicts(repo, group, case, is_in_docs):
    if is_in_docs and "../" in case["page"]:
        case = {**case, "page": case["page"].replace("../", "../../")}
    path = lay_out(repo, group, case, is_in_docs)
    codes = sorted(case.get("finds", []))
    if is_in_docs and case is group["cases"].get("maybe a citation"):
        codes.remove("unchecked")  # on a page that cites nothing, a link to a section in docs_dir is MkDocs's

    served = build(repo, command="serve", strict=False)
    figures = served.article("page/").select("a.hs-figure")
    statuses = [figure["class"][1].removeprefix("hs-").replace("unfilled", "failed") for figure in figures]
    assert statuses == case.get("is", [])
    found = re.findall(rf"^{path}:\d+:\d+: \w+\[([\w-]+)\]", served.log, re.MULTILINE)
    left_to_mkdocs = ["dead-link"] * served.log.count("is not found among documentation files")
    assert sorted(found + left_to_mkdocs) == codes
    assert "hearsay:" not in str(served.article("page/"))
    assert served.dead_links() == [] or "dead-link" in codes

    site = build(repo, strict=False)
    assert site.is_ok == (not set(codes) - WARNINGS.keys()), site.log
    assert codes or site.log == ""
