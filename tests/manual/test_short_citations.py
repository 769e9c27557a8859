"""With names in the front matter, a dense report's figures each take under 60 characters. The results are simulated."""

import json

FRONT_MATTER = """\
---
values:
  wavlm: /models/wavlm-large/run-20260926-1910/meta.json
  base: /models/xlsr-300m/run-20260925-0840/meta.json
  tail: /outputs/diagnostics/miss_tail.json
  blend: /configs/fusion.yml#/weights
  ranks: /outputs/detector_scores/test.csv
  flat: = wavlm.by_layer['8..18']
---
"""
# Each figure, or pair of figures, with its formula.
RESULTS = [
    ("0.0717", "wavlm.holdout.min_dcf"),
    ("0.0717", "base.holdout.min_dcf"),
    ("1.45%", "wavlm.holdout.eer"),
    ("1.4%", "base.holdout.eer"),
    ("0.2936", "wavlm.by_layer[9]"),
    ("0.2649", "min(base.by_layer['*'])"),
    ("0.752", "wavlm.wild.brief"),
    ("0.342", "base.wild.brief"),
    ("0.383", "wavlm.wild.averse"),
    ("0.296", "base.wild.averse"),
    ("7.05%", "wavlm.wild.p_fa"),
    ("0.8%", "base.wild.p_fa"),
    ("0.79", "spearmanr(ranks.wavlm, ranks.base)[0]"),
    ("158", "tail.misses"),
    ("57", "tail.caught.wavlm"),
    ("1", "tail.caught.base"),
    ("2", "tail.caught.handcrafted"),
    ("33", "tail.caught.m5"),
    ("107", "tail.caught.spectra"),
    ("141", "wavlm.wild.p_fa * wavlm.wild.real"),
    ("2,000", "wavlm.wild.real"),
    ("0.2", "blend.wavlm"),
]
LAYERS = [("0.294–0.322", "min(flat), max(flat)")]
COST = [(r"$9.33\,P_{FA} + P_{miss}$", "fa_weight(brief)")]
CITATIONS = [f'[{figure}](# "= {formula}")' for figure, formula in RESULTS + LAYERS + COST]


def study(repo, scale):
    """The project, with each result multiplied by `scale`."""

    def scaled(**results):
        return {name: value * scale for name, value in results.items()}

    def meta(eer, by_layer, **wild):
        layers = {layer: cost * scale for layer, cost in by_layer.items()}
        return json.dumps({"holdout": scaled(min_dcf=0.07168, eer=eer), "by_layer": layers, "wild": scaled(**wild)})

    layers = dict.fromkeys(range(25), 0.5) | dict.fromkeys(range(8, 19), 0.31) | {9: 0.2936, 14: 0.3218}
    caught = scaled(wavlm=57, base=1, handcrafted=2, m5=33, spectra=107)
    # Squared rank differences sum to 12 over 7 files, so Spearman's coefficient is 1 - 6 * 12 / (7 * 48) = 0.786.
    order = [3, 2, 1, 5, 4, 7, 6] if scale == 1 else [7, 6, 5, 4, 3, 1, 2]
    files = {
        "models/wavlm-large/run-20260926-1910/meta.json": meta(
            0.0145, layers, brief=0.752, averse=0.383, p_fa=0.0705, real=2000
        ),
        "models/xlsr-300m/run-20260925-0840/meta.json": meta(
            0.014, {6: 0.28, 7: 0.2649}, brief=0.342, averse=0.296, p_fa=0.008
        ),
        "outputs/diagnostics/miss_tail.json": json.dumps({"misses": 158 * scale, "caught": caught}),
        "outputs/detector_scores/test.csv": "wavlm,base\n" + "".join(f"{a},{b}\n" for a, b in enumerate(order)),
        "configs/fusion.yml": f"weights: {{wavlm: {0.2 * scale}}}\n",
        "src/metrics.py": f"C_FA = {4 * scale}\n",
        "reports/heads.md": FRONT_MATTER + "\n\n".join(CITATIONS),
    }
    costs = {"brief": {"prior": 0.3, "false_alarm": "src/metrics.py#C_FA", "miss": 1}}
    return repo.write(files).configure(costs=costs, functions=["scipy.stats:spearmanr"])


def test_each_citation_is_short_and_holds(repo):
    assert [citation for citation in CITATIONS if len(citation) >= 60] == []
    report = study(repo, scale=1).check()
    assert (report["findings"], len(report["citations"])) == ([], len(CITATIONS))


def test_each_fails_when_its_result_changes(repo):
    assert study(repo, scale=2).codes() == ["drift"] * len(CITATIONS)
