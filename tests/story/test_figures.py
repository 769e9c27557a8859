"""The site's figures rest on the scores, and a change to anything under them stops CI."""

import json

import pytest

from tests.story.own_site import copy_of_checkout

PAGES = ["site_src", "reports", "glossary"]


@pytest.fixture
def project(tmp_path):
    return copy_of_checkout(tmp_path)


def line_of(project, path, text):
    (line,) = [number for number, line in enumerate(project.read(path).splitlines(), 1) if text in line]
    return line


def replace(project, path, old, new):
    assert project.read(path).count(old) == 1
    project.write({path: project.read(path).replace(old, new)})


def failing_lines(project):
    """The lines with drift in `hearsay check`, each of which the build must name too."""
    checked, built = project.run("check", "--format", "json"), project.build("--strict")
    assert checked.code == 1
    assert built.code != 0
    drifts = [finding for finding in json.loads(checked.out)["findings"] if finding["code"] == "drift"]
    for drift in drifts:
        assert f"{drift['path']}:{drift['line']}:{drift['column']}: error[drift]" in built.err
    return {(drift["path"], drift["line"]) for drift in drifts}


def test_every_figure_is_cited_and_holds(project):
    checked = project.run("check", "--strict")
    assert checked.code == 0, checked.out
    coverage = json.loads(project.run("coverage", "--format", "json", *PAGES).out)
    assert [page["path"] for page in coverage["pages"] if page["uncited"]] == []


def test_an_uncited_figure_is_an_error(project):
    pages = ["reports/brief.md", "site_src/story/index.md"]
    project.write({page: project.read(page) + "\nThe cost is 0.25.\n" for page in pages})
    findings = project.check(*pages)["findings"]
    assert [(finding["path"], finding["code"]) for finding in findings] == [(page, "uncited") for page in pages]


def test_at_least_150_figures_are_recomputed_from_the_scores(project):
    def recomputed():
        citations = project.check(*PAGES)["citations"]
        return {(each["path"], each["line"], each["column"]): each["value"] for each in citations if "value" in each}

    before = recomputed()
    # Only the scores change, to those of another detector, so a value that moves was computed from them.
    names = [f"reports/outputs/{name}.csv" for name in ("alder", "birch", "cedar", "elm", "holly")]
    project.write(dict(zip(names, map(project.read, [*names[1:], names[0]]), strict=True)))
    after = recomputed()
    moved = [place for place, value in before.items() if after[place] not in (value, None)]
    assert len(moved) >= 150


def test_one_changed_score_fails_check_and_build(project):
    real_clips = project.read("reports/outputs/clips.csv").splitlines()
    clip = next(row.split(",")[0] for row in real_clips if ",holdout,real," in row)
    row = next(row for row in project.read("reports/outputs/cedar.csv").splitlines() if row.startswith(f"{clip},"))
    replace(project, "reports/outputs/cedar.csv", row, f"{clip},99")
    lines = failing_lines(project)
    assert ("reports/baseline.md", line_of(project, "reports/baseline.md", "| Cedar | 0.4095 |")) in lines
    assert ("reports/baseline.md", line_of(project, "reports/baseline.md", "| Elm | 0.2752 |")) not in lines


def test_a_changed_cost_fails_check_and_build(project):
    replace(project, "reports/study/costs.py", "false_alarm = 4", "false_alarm = 5")
    lines = failing_lines(project)
    for path, text in [
        ("site_src/index.md", "[4×][price]"),
        ("site_src/story/metric.md", "%% check: 9.33"),
        ("site_src/story/abstention.md", "[80%][brief-limit]"),
        ("reports/baseline.md", "| Cedar | 0.4095 |"),
        ("glossary/detection.yml", "[2.23]"),
    ]:
        assert (path, line_of(project, path, text)) in lines
    assert not [path for path, _ in lines if path.startswith("site_src/lesson/")]


def test_a_changed_figure_fails_check_and_build(project):
    page = "site_src/lesson/robustness-vi.md"
    replace(project, page, "[77,5%]", "[77,6%]")
    assert failing_lines(project) == {(page, line_of(project, page, "[77,6%]"))}
