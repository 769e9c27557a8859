"""A small simulated study, with fences over it, for the tests of calculators and charts."""

import numpy as np
from markupsafe import Markup

from hearsay.check.checker import Checker
from hearsay.hosts.mkdocs.config.project import open_project
from hearsay.site.html.words import words_in

COSTS = {
    "brief": {"prior": 0.3, "false_alarm": "metrics.py#C_FA", "miss": 1},
    "averse": {"prior": 0.5, "false_alarm": 1, "miss": 4},
}
SETTINGS = {
    "costs": COSTS,
    "scores": {
        "probe": {"file": "outputs/probe.csv", "positive": "fake", "higher": "positive"},
        "base": {"file": "outputs/base.csv", "positive": "fake", "higher": "negative"},
        "sure": {"file": "outputs/sure.csv", "positive": "fake", "higher": "negative"},
    },
}


def simulated(name, rows=4000):
    """Labels, and scores in the file's own direction. Those of `base` are full of ties; `sure` gives probabilities."""
    if name == "sure":
        is_fake, logits = simulated("probe", rows)
        return is_fake, 1 / (1 + np.exp(logits))
    random = np.random.default_rng(7 if name == "probe" else 8)
    is_fake = np.arange(rows) % 10 < 3
    noise = random.normal(size=rows)
    return is_fake, (3.6 * noise + 13 * is_fake - 6.5 if name == "probe" else np.round(1.2 - noise - 2.4 * is_fake, 1))


def score_file(name, rows=4000):
    lines = (
        f"clip{row:07},{score!r},{'fake' if is_fake else 'real'},{'holdout' if row % 3 else 'inner'},G{row % 4 + 1}"
        for row, (is_fake, score) in enumerate(zip(*(column.tolist() for column in simulated(name, rows)), strict=True))
    )
    return "id,score,label,split,generator\n" + "\n".join(lines) + "\n"


def study_files():
    return {
        "metrics.py": "C_FA = 4\n",
        "outputs/probe.csv": score_file("probe"),
        "outputs/base.csv": score_file("base"),
        "outputs/sure.csv": score_file("sure"),
        "outputs/sweep.csv": "layer,inner,holdout\n3,0.41,0.52\n6,0.22,0.31\n9,0.12,0.17\n12,0.19,0.28\n15,0.3,0.44\n",
    }


def fence(language, body):
    return f"```{language}\n{body.strip()}\n```\n\n"


class Context:
    """The page that a block is drawn in."""

    def __init__(self, lang="en"):
        self.lang, self.say = lang, words_in(lang)

    def new_id(self, stem):
        return f"{stem}-1"

    def sources(self, outcome, block_id):
        return Markup()


def checked(repo, language, body):
    """What a page with this fence gives. Its body starts on line 2."""
    repo.write({"docs/index.md": fence(language, body)})
    return Checker(open_project(str(repo.root / "mkdocs.yml"))).check(["docs/index.md"]).results[0]


def block_of(repo, language, body):
    result = checked(repo, language, body)
    assert result.findings == []
    return result.blocks[0]


def mistakes(repo, language, body):
    """Each finding's code, and its line in the body."""
    result = checked(repo, language, body)
    assert result.blocks[0].content is None
    return sorted((finding.place.line - 1, finding.code) for finding in result.findings)


WEIGHT = """
title: What a false alarm weighs
inputs:
  c_fa: {label: Cost of a false alarm, value: = brief.false_alarm, min: 1, max: 20}
  prior: {label: Share of fakes, value: 0.3, min: 0.01, max: 0.99, format: .0%}
outputs:
  weight: {formula: c_fa * (1 - prior) / prior, format: .2f}
text: One point of false alarms costs {weight} points of misses.
"""
DOSS = """
title: Which domain is drawn
inputs:
  counts: {label: Files, value: [900, 100], items: [Studio, Web], min: 1, max: 10000, scale: log, step: 1}
  cap: {label: Cap, value: 400, min: 10, max: 1000, format: d}
  rule: {label: Cost, choices: {The brief: = brief, Miss-averse: = averse}}
  share: {label: Share of fakes, value: 0.3, format: .0%}
outputs:
  files: {label: Files kept, formula: "sum(doss_select(counts, cap))", format: ",d"}
  limit: {label: Break-even share, formula: "break_even_share(rule, share)", format: .1%}
  drawn:
    label: Chance of a draw
    formula: doss_weights(counts, cap, 2)
    show: bars
    items: [Studio, Web]
    format: .1%
    max: 1
  answer: "'real' if limit > 0.5 else 'synthetic'"
text: Under {rule}, an even block is best called {answer}.
"""
EXPLORER = "explorer: where(probe, split='holdout')\ncosts: [brief, averse]"
CHARTS = {
    "det": "kind: det\nseries: {Probe: probe, Baseline: base}",
    "roc": "kind: roc\ncost: brief\nseries: {Probe: probe, Baseline: base}",
    "histogram": "kind: histogram\ntitle: Scores\nseries: [probe]\nclasses: {positive: Synthetic, negative: Real}",
    "cost": "kind: cost\ncost: brief\nseries:\n  Holdout: where(probe, split='holdout')\n  Baseline: base",
    "line": """
kind: line
title: The middle layers carry the signal
x: /outputs/sweep.csv#/layer
series: {Inner: /outputs/sweep.csv#/inner, Holdout: /outputs/sweep.csv#/holdout}
levels: {Baseline: 0.25}
x_label: Layer
y_label: minDCF
caption: Simulated.
""",
    "bar": """
kind: bar
series:
  Probe: per_generator(probe, 'generator', 'eer')
  Baseline: per_generator(base, 'generator', 'eer')
format: .1%
y_label: EER
""",
    "formula": """
kind: line
x: {name: share, min: 0.001, max: 0.99}
x_scale: log
series:
  Brief: break_even_share(brief, share)
format: .0%
x_format: .0%
""",
}
