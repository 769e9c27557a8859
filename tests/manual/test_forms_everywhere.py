"""Each form of the formula language, in each place that takes a formula, through each command that reads one."""

import json
import re
import shutil
from typing import NamedTuple

import pytest


def results(best):
    """Files in which each form below gives `best`."""
    return {
        "out/seed1/m.json": '{"acc": 0.25}',
        "out/seed2/m.json": json.dumps({"acc": best}),
        "out/meta.json": json.dumps({"val": {"acc": best}, "by_layer": {"1": 0.99, "2": 0.25, "3": best}}),
        "out/models.csv": f"model,acc,notes\ntree,0.25,none\nknn,{best},held out acc {best}\n",
    }


class Form(NamedTuple):
    target: str
    formula: str

    @property
    def binding(self):
        return f"{self.target} = {self.formula}".strip()

    @property
    def expression(self):
        return self.formula.replace("(x", f"(at('{self.target}')").replace("x.", f"at('{self.target}').")


NAMES = {"run": "/out/meta.json", "seeds": "/out/seed*/m.json", "models": "/out/models.csv", "top": "= max(seeds.acc)"}
FORMS = {
    "wildcard": Form("/out/seed*/m.json#/acc", "max(x)"),
    "wildcard of records": Form("/out/seed*/m.json", "last(x).acc"),
    "range": Form("/out/meta.json#/by_layer/2..3", "max(x)"),
    "record": Form("/out/meta.json", "x.val.acc"),
    "table picked by text": Form("/out/models.csv", "max(x.acc[x.model == 'knn'])"),
    "figure in text": Form("/out/models.csv#/model=knn/notes/acc", "max(x)"),
    "named record": Form("", "run.val.acc"),
    "named wildcard": Form("", "last(seeds.acc)"),
    "named table": Form("", "max(where(models, model='knn').acc)"),
    "named formula": Form("", "top"),
}
PLACES = {
    "citation": '[0.75]({target} "= {formula}")',
    "table": "<!-- hearsay: {binding} -->\n| Model | acc |\n|---|---|\n| best | 0.75 |",
    "chart": "```chart\nkind: bar\nformat: .4f\nseries:\n  Best: {binding}\n```",
    "calculator": "```try\ninputs:\n  a:\n    value: {binding}\noutputs:\n  b: {{formula: a * 2, format: .4f}}\n```",
    "gate": "[0.75](# \"= gate{index}.rules['good'].value\")",
}
FIGURES = 3 * len(FORMS)  # those of the citations, tables and gates


def page(names=NAMES, **front_matter):
    blocks = [
        place.format(target=form.target or "#", formula=form.formula, binding=form.binding, index=index)
        for index, form in enumerate(FORMS.values())
        for place in PLACES.values()
    ]
    return f"---\n{json.dumps({'values': names, **front_matter})}\n---\n# Results\n\n" + "\n\n".join(blocks) + "\n"


@pytest.fixture
def project(repo):
    # A gate belongs to no page, so it takes its names from the settings.
    def shared(text):
        for name in NAMES:
            text = re.sub(rf"(?<![/\w]){name}\b", f"site_{name}", text)
        return text

    gates = {
        f"gate{index}": {"rules": {"good": f"{shared(form.expression)} > 0.5"}}
        for index, form in enumerate(FORMS.values())
    }
    values = {f"site_{name}": shared(binding) for name, binding in NAMES.items()}
    return repo.write(results(0.7512) | {"reports/a.md": page()}).configure(gates=gates, values=values)


def assert_holds(project, value):
    report = project.check()
    assert report["findings"] == []
    assert [citation["value"] for citation in report["citations"]] == [value] * FIGURES
    built = project.build("--strict")
    assert built.code == 0, built.err
    html = project.read("site/reports/a/index.html")
    charts = re.findall(r">Data</summary>.*?</details>", html, re.DOTALL)
    assert [f"<td>{value:.4f}</td>" in chart for chart in charts] == [True] * len(FORMS)
    assert html.count(f">{2 * value:.4f}<") == len(FORMS)  # the calculators' outputs


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_eval(project, form):
    assert project.run("eval", "--page", "reports/a.md", form.binding).out.splitlines()[0] == "0.7512"


def test_a_rerun_drifts_and_is_fixed(project):
    project.commit()
    assert project.write(results(0.8634)).codes() == ["drift"] * FIGURES
    assert project.run("fix").code == 0
    assert project.read("reports/a.md") == page().replace("0.75", "0.86")
    assert project.run("diff", "HEAD").out.count("0.75 → 0.86") == FIGURES
    assert_holds(project, 0.8634)


def test_placeholders_are_filled(project):
    assert project.write({"reports/a.md": page().replace("0.75", "?.??")}).codes() == ["unfilled"] * FIGURES
    assert (project.run("fix").code, project.read("reports/a.md")) == (0, page())


def test_the_lock_stands_in(project):
    project.write({".gitignore": "out/\nsite/\n"}).commit()
    assert project.run("lock").code == 0
    shutil.rmtree(project.root / "out")
    assert project.statuses() == ["locked"] * FIGURES
    assert_holds(project, 0.7512)


@pytest.mark.parametrize("ignored", ["", "out/"], ids=["tracked", "locked"])
def test_a_dated_page_keeps_its_values(project, ignored):
    project.write({".gitignore": ignored}).commit()
    assert project.run("lock").code == 0
    project.write({"reports/a.md": page(as_of=project.commit())})
    project.write(results(0.8634) | {"out/seed3/m.json": '{"acc": 0.97}'}).commit()
    assert_holds(project, 0.7512)


WINNERS = """\
---
values:
  models: /out/models.csv
  winner: = models.model[argmax(models.acc)]
---
[knn](# "= winner") wins, and [passes](# "= named").

```chart
kind: bar
x: models.model
series:
  Accuracy: models.acc
```

```try
inputs:
  pick: {choices: {Best: = winner, Other: tree}}
outputs:
  same: pick == 'knn'
```
"""


def test_text(repo):
    rule = "at('out/models.csv').model[argmax(at('out/models.csv').acc)] == 'knn'"
    repo.write(results(0.75) | {"reports/a.md": WINNERS, ".gitignore": "out/"})
    repo.configure(gates={"named": {"rules": {"knn": rule}}}).commit()
    assert repo.codes() == []
    assert repo.run("eval", "--page", "reports/a.md", "winner").out.splitlines()[0].strip("'") == "knn"
    assert repo.run("lock").code == 0
    shutil.rmtree(repo.root / "out")
    assert (repo.codes(), set(repo.statuses())) == ([], {"locked"})
    repo.write(results(0.125))
    assert [citation["line"] for citation in repo.check()["citations"] if citation["status"] == "failed"] == [6, 6]
    assert (repo.run("fix").code, repo.read("reports/a.md")) == (1, WINNERS)


def test_text_in_a_table(repo):
    table = "<!-- hearsay: out/models.csv = x.model[argmax(x.{row})] -->\n| Of | Best |\n|---|---|\n| acc | tree |\n"
    assert repo.write(results(0.75) | {"a.md": table}).codes() == ["drift"]
