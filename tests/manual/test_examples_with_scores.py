"""The manual's fences and settings, tried on simulated scores. Their example figures are not those of these scores."""

import random

import pytest
import yaml

from tests.manual.test_manual import SOURCES, fences, run_session

SET = {"file": "outputs/probe.csv", "positive": "spoof", "higher": "positive"}
SETTINGS = {
    "costs": {
        "brief": {"prior": 0.3, "false_alarm": 4, "miss": 1},
        "averse": {"prior": 0.5, "false_alarm": 1, "miss": 4},
    },
    "scores": dict.fromkeys(["probe", "base", "guard"], SET),
}


@pytest.fixture
def study(repo):
    generator = random.Random(5)
    rows = [
        f"{split}{index},{split},{label},g{index % 3},s{index % 7},{generator.gauss(2 * (label == 'spoof'))}"
        for split in ("inner", "holdout", "wild", "test")
        for index, label in enumerate(["spoof", "real"] * 30)
    ]
    files = {
        "outputs/probe.csv": "\n".join(["id,split,label,generator,speaker,score", *rows]),
        "outputs/sweep.csv": "layer,inner,holdout\n1,0.4,0.3\n2,0.3,0.2\n",
        "outputs/base.json": '{"min_dcf": 0.25}',
        "outputs/returned.json": '{"min_dcf": 0.07}',
        "brief.md": "# Costs\n",
    }
    return repo.write(SOURCES | files)


def bodies(name, language):
    return [fence.body for fence, _ in fences(f"docs/{name}.md", language)]


def test_calculators_charts_and_diagrams(study):
    whole = [body for name in ("calculators", "charts", "diagrams") for body in bodies(name, "markdown")]
    charts = [f"```chart\n{body}```" for body in bodies("charts", "yaml")]
    inputs, outputs = bodies("calculators", "yaml")
    parts = f"```try\n{inputs}  share: 0.3\n{outputs}```"
    study.write({"page.md": "\n\n".join([*whole, *charts, parts])}).configure(library=["page.md"], **SETTINGS)
    assert study.check("page.md")["findings"] == []
    assert len(whole) + len(charts) >= 8


def test_fusion_gates_and_bands(study):
    blocks = [yaml.safe_load(body) for name in ("scoring", "decisions") for body in bodies(name, "yaml")]
    settings = {
        key: {k: v for block in blocks for k, v in block.get(key, {}).items()} for key in ("values", "gates", "bands")
    }
    page = "\n".join(body for name in ("scoring", "decisions") for body in bodies(name, "markdown"))
    report = study.write({"page.md": page}).configure(**SETTINGS, **settings).check("page.md")
    assert [citation["value"] is not None for citation in report["citations"]] == [True] * 5


def test_the_glossary(study):
    study.write({"glossary/terms.yml": bodies("glossary", "yaml")[0], "outputs/meta.json": '{"eer": 0.072}'})
    assert (study.configure().codes("glossary"), study.statuses("glossary")) == ([], ["read"])


def test_a_score_set_is_named_and_cited(repo):
    scores = "split,label,score\nholdout,spoof,2\nholdout,spoof,4\nholdout,real,1\nholdout,real,3\ninner,real,9\n"
    settings, page = bodies("score-files", "yaml")[0], bodies("score-files", "markdown")[0]
    repo.write({"mkdocs.yml": settings, "outputs/probe.csv": scores, "page.md": page})
    assert (repo.run("fix", "page.md").code, repo.read("page.md")) == (0, page.replace("?.??%", "50.00%"))


def test_the_score_command(repo):
    repo.write({"dev.csv": "label,attack,score\nreal,-,0.1\nreal,-,0.6\nfake,A1,0.4\nfake,A2,0.9\n"})
    run_session(repo, bodies("score-files", "console")[0])


def test_the_marks_for_figures_that_need_no_source(repo):
    repo.write({"docs/a.md": bodies("coverage", "markdown")[0]}).configure(require=["docs"])
    assert repo.codes("docs") == []
    assert repo.write({"docs/a.md": repo.read("docs/a.md").replace("no-source", "")}).codes("docs") == ["uncited"] * 3
