"""Small projects with their right results.

A case file holds `files`, optional `settings`, and `cases`. A case gives `page`, any further `files` and `settings`,
and what must come out: `is` (the statuses of the page's citations), `finds` (the codes of its findings), and perhaps
`line` (the first citation's source line), `at` (the first finding's line and column) or `says` (words in it).
"""

from pathlib import Path

import pytest
import yaml

from hearsay.core.findings import WARNINGS

HERE = Path(__file__).parent
FILES = sorted([*(HERE.parent / "cases").glob("*.yml"), *(HERE / "cases").glob("*.yml")])
GROUPS = {file.stem: yaml.safe_load(file.read_bytes()) for file in FILES}
CASES = {
    f"{stem}: {name}": (group, case)
    for stem, group in GROUPS.items()
    for name, case in group["cases"].items()
    if "script" not in case
}


@pytest.mark.parametrize("name", CASES)
def test_case(repo, name):
    group, case = CASES[name]
    repo.write({**group.get("files", {}), **case.get("files", {}), "page.md": case["page"] + "\n"})
    if settings := {**group.get("settings", {}), **case.get("settings", {})}:
        repo.configure(library=["page.md"], **settings)

    report = repo.check("page.md")

    findings = [finding for finding in report["findings"] if finding["path"] == "page.md"]
    assert sorted(finding["code"] for finding in findings) == sorted(case.get("finds", [])), findings
    assert [citation["status"] for citation in report["citations"]] == case.get("is", [])
    assert repo.run("check", "page.md").code == int(bool(set(case.get("finds", [])) - set(WARNINGS)))
    if "line" in case:
        assert report["citations"][0]["source"]["line"] == case["line"]
    if "at" in case:
        assert [findings[0]["line"], findings[0]["column"]] == case["at"]
    if "says" in case:
        assert case["says"] in f"{findings[0]['message']} {findings[0]['help']}"
