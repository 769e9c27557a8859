"""A kind of fence and a rule over prose each take their own code and one line in a registry."""

import subprocess
import sys

import pytest

from hearsay.check.checker import Checker
from hearsay.check.rules.registry import PROSE_RULES
from hearsay.core.findings import Finding
from hearsay.features.fences.kinds import FenceKind
from hearsay.features.registry import FENCE_KINDS
from hearsay.hosts.mkdocs.config.project import open_project
from hearsay.site.site import Site, SiteOptions
from tests.fence_study import CHARTS, SETTINGS, WEIGHT, checked, fence, study_files

METER = FenceKind(
    "meter",
    r"#/",
    lambda fence, context: context.evaluate(fence.body.strip()).value,
    lambda block, drawing: f'<meter id="{drawing.new_id("meter")}" value="{block.content}"></meter>',
)


@pytest.fixture
def study(repo):
    return repo.write(study_files()).configure(**SETTINGS)


def test_a_new_kind_of_fence_is_checked_and_drawn(study, monkeypatch):
    monkeypatch.setitem(FENCE_KINDS, METER.language, METER)
    assert [finding.code for finding in checked(study, "meter", "/absent.json#/eer").findings] == ["missing-source"]
    assert [finding.help for finding in checked(study, "metre", "/m.json#/eer").findings] == ["write `meter`"]

    study.write({"m.json": '{"eer": 0.25}', "docs/index.md": fence("meter", "/m.json#/eer")})
    site = Site(open_project(str(study.root / "mkdocs.yml")), SiteOptions(True, "", "", "", "", False))
    site.refresh({"docs/index.md": ""})
    page = site.pages["docs/index.md"]
    assert site.findings() == []
    assert page.finish(page.draft.markdown(0), []).body.strip() == '<meter id="hs-meter-1" value="0.25"></meter>'


def test_a_new_rule_over_prose_is_run(study, monkeypatch):
    def no_boasting(page):
        if (start := page.text.find("obviously")) >= 0:
            yield Finding("unchecked", page.place(start), "say why")

    monkeypatch.setattr("hearsay.check.page_check.PROSE_RULES", [*PROSE_RULES, no_boasting])
    study.write({"docs/index.md": "# Result\n\nIt is obviously better.\n"})
    [finding] = Checker(open_project(str(study.root / "mkdocs.yml"))).check(["docs/index.md"]).findings
    assert (finding.place.line, finding.message) == (3, "say why")


def test_checking_every_feature_loads_no_rendering(study):
    fences = fence("try", WEIGHT) + fence("chart", CHARTS["det"]) + fence("mermaid", "graph LR\n  A --> B")
    study.write({"docs/index.md": f"{fences}$x^2$\n"})
    script = (
        "import sys; from hearsay.check.checker import Checker;"
        "from hearsay.hosts.mkdocs.config.project import open_project;"
        "[result] = Checker(open_project(sys.argv[1])).check(['docs/index.md']).results;"
        "print(len(result.blocks), result.findings, sorted({'hearsay.site', 'jinja2', 'matplotlib'} & {*sys.modules}))"
    )
    done = subprocess.run([sys.executable, "-c", script, study.root / "mkdocs.yml"], capture_output=True, text=True)
    assert done.stdout.strip() == "3 [] []", done.stderr
