import json
import shutil
import statistics
import subprocess

import pytest

from tests.benchmarks import adoption
from tests.benchmarks.simulated_reports import SHAPES

RUNS = {
    "runs/wavlm.json": '{"eer": 0.012341, "auc": 0.99123}',
    "runs/xlsr.json": '{"eer": 0.023452, "auc": 0.98234}',
    "runs/base.json": '{"eer": 0.034563, "auc": 0.97345}',
}
TABLE = """| Model | eer | auc |
|--|--|--|
| wavlm | 0.0123 | 0.991 |
| xlsr | 0.0235 | 0.982 |
| base | 0.0346 | 0.973 |
"""
COMMENT = "<!-- hearsay\ncells: runs/{row}.json#/{column}\ncomplete: rows\n-->\n"


def written(repo, page, files=RUNS):
    """The page after `adopt --write`, which must leave no error but its drifts, and nothing for a second run."""
    adoption.adopted(repo.write({"a.md": page, **files}))
    return repo.read("a.md")


def test_one_comment_binds_a_table(repo):
    assert written(repo, TABLE) == COMMENT + TABLE


def test_a_table_that_lacks_a_row_is_not_called_complete(repo):
    page = written(repo, TABLE, {**RUNS, "runs/knn.json": '{"eer": 0.5, "auc": 0.5}'})
    assert page == "<!-- hearsay: runs/{row}.json#/{column} -->\n" + TABLE


def test_labels_are_renamed_through_keys(repo):
    page = written(repo, TABLE.replace("xlsr", "XLS-R").replace("eer", "EER"))
    assert page.startswith("<!-- hearsay\ncells: runs/{row}.json#/{column}\nkeys:\n  XLS-R: xlsr\n  EER: eer\n")


def test_the_diff_is_what_write_does(repo):
    repo.write({"a.md": TABLE + "\nThe wavlm EER is 1.23%.", **RUNS}).commit()
    run = repo.run("adopt")
    assert (repo.git("status", "--porcelain"), "Would bind 7 of 7" in run.err) == ("", True)
    subprocess.run(["git", "apply"], input=run.out.encode(), cwd=repo.root, check=True)
    applied = repo.read("a.md")
    repo.git("checkout", "a.md")
    repo.run("adopt", "--write")
    assert repo.read("a.md") == applied
    assert applied.endswith("EER is [1.23%](runs/wavlm.json#/eer).")


def test_a_stale_cell_is_bound_so_that_check_fails_and_fix_mends_it(repo):
    stale = TABLE.replace("0.0235", "0.0241")
    report = repo.write({"a.md": stale, **RUNS}).run("adopt", "--write").err.splitlines()
    assert report[0].startswith("1 stale figure")
    line = 4 + COMMENT.count("\n")
    assert report[2] == f"a.md:{line}:10: suspected drift: `0.0241` would be `0.0235`: the value is 0.023452"
    assert (repo.read("a.md"), repo.codes("a.md")) == (COMMENT + stale, ["drift"])
    repo.run("fix")
    assert repo.read("a.md") == COMMENT + TABLE


def test_a_stale_cell_whose_key_lies_deeper_than_its_neighbours(repo):
    names = [
        f"vision-net-{size}-{kind}-distilled-from-open-clip-weights"
        for size in ("tiny", "small", "base", "large")
        for kind in ("plain", "wide", "deep")
    ]
    models = [
        {
            "name": name,
            "size": {"params": 21.37 + 7.31 * at, "flops": 4.13 + 1.77 * at},
            "results": {"imagenet": {"metrics": {"top1": 78.13 + 0.61 * at}}},
        }
        for at, name in enumerate(names)
    ]
    rows = [
        f"| {name} | {21.37 + 7.31 * at:.2f} | {4.13 + 1.77 * at:.2f} | {78.13 + 0.61 * at + 0.04 * (at == 5):.2f} |\n"
        for at, name in enumerate(names)
    ]
    page = "| Model | Params | Flops | Top1 |\n|--|--|--|--|\n" + "".join(rows)
    report = adoption.adopt(repo.write({"a.md": page, "m.json": json.dumps(models)}))
    assert [(each["text"], each["actual"]) for each in report["drift"]] == [("81.22", "81.18")]


def test_a_mean_is_not_bound_to_the_one_seed_that_equals_it(repo):
    runs = {"probe": [0.8127, 0.8541, 0.9206], "base": [0.7113, 0.7352, 0.7968], "wide": [0.6231, 0.6618, 0.6874]}
    rows = [f"{name},{seed},{acc}\n" for name, own in runs.items() for seed, acc in enumerate(own)]
    means = {name: statistics.mean(own) for name, own in runs.items()} | {"probe": 0.9206}
    cells = [f"| {name} | {means[name]:.4f} ± {statistics.stdev(own):.4f} |\n" for name, own in runs.items()]
    page = "| Model | Acc |\n|--|--|\n" + "".join(cells)
    report = adoption.adopt(repo.write({"a.md": page, "m.csv": "model,seed,acc\n" + "".join(rows)}))
    assert sorted({each["line"] for each in report["bound"]}) == [4, 5]


def test_a_table_whose_cells_are_all_stale(repo):
    times = {"sort": 541.6, "search": 94.5, "merge": 159.0, "hash": 2504.3, "scan": 31.44}
    rows = "".join(f"| {name} | {time * 0.98:.1f} |\n" for name, time in times.items())
    files = {"m.json": json.dumps({name: {"latency": time, "calls": 7} for name, time in times.items()})}
    report = adoption.adopt(repo.write({"a.md": f"| Step | Latency |\n|--|--|\n{rows}", **files}))
    assert ([each["values"] for each in report["drift"]], report["bound"]) == ([[own] for own in times.values()], [])


def test_swapped_rows_are_not_bound(repo):
    page = TABLE.replace("wavlm", "*").replace("xlsr", "wavlm").replace("*", "xlsr")
    assert {each["line"] for each in adoption.adopt(repo.write({"a.md": page, **RUNS}))["bound"]} == {5}


def test_a_model_that_the_file_lacks_is_not_bound_to_its_like(repo):
    models = {"resnet50": {"params": 25.56, "acc": 76.13}, "vit": {"params": 86.57, "acc": 81.07}}
    page = "| Model | Params | Acc |\n|--|--|--|\n| ResNet-50 | 25.56 | 76.13 |\n| ViT | 86.57 | 81.07 |\n"
    page += "| ResNet-50 + mixup | 25.56 | 77.42 |\n| ResNet-51 | 25.56 | 76.13 |\n"
    report = adoption.adopt(repo.write({"a.md": page, "m.json": json.dumps(models)}))
    assert ({each["line"] for each in report["bound"]}, report["drift"]) == ({3, 4}, [])


def test_a_mean_row_is_recomputed_and_a_wrong_one_is_a_drift(repo):
    report, _ = adoption.adopted(repo.write({"a.md": TABLE + "| Mean | 0.0235 | 0.985 |\n", **RUNS}))
    assert repo.statuses() == ["read"] * 6 + ["recomputed", "failed"]
    assert [(each["text"], each["actual"]) for each in report["drift"]] == [("0.985", "0.982")]


def test_a_stale_column_is_a_drift_in_each_row(repo):
    files = {path: text.replace("}", f', "f1": 0.8{index}55}}') for index, (path, text) in enumerate(RUNS.items())}
    cells = ["F1 |", "--|", "0.8061 |", "0.8149 |", "0.8251 |"]
    page = "".join(f"{line} {cell}\n" for line, cell in zip(TABLE.splitlines(), cells, strict=True))
    drifts = adoption.adopt(repo.write({"a.md": page, **files}))["drift"]
    assert [each["actual"] for each in drifts] == ["0.8055", "0.8155", "0.8255"]


def test_a_cell_with_a_remark_gets_a_link(repo):
    assert "| [0.982](runs/xlsr.json#/auc) (+0.009) |" in written(repo, TABLE.replace("0.982", "0.982 (+0.009)"))


def test_a_label_that_spans_two_keys_is_bound_by_row(repo):
    page = "| Metric | Value |\n|--|--|\n| Dev EER | 1.23% |\n| Test EER | 2.35% |\n"
    files = {"m.json": '{"dev": {"eer": 0.01234}, "test": {"eer": 0.02346}}'}
    assert "rows:\n  Dev EER: m.json#/dev/eer\n  Test EER: m.json#/test/eer\n" in written(repo, page, files)


def test_one_match_among_many_under_the_same_words_is_chance(repo):
    page = "".join(f"The accuracy was 0.51{digit}.\n\n" for digit in range(8))
    assert written(repo, page, {"m.json": '{"accuracy": 0.5123}'}) == page


def test_a_wrong_mean_is_not_bound_to_the_seed_that_it_equals(repo):
    files = {"seed1.json": '{"loss": 1.0894}', "seed2.json": '{"loss": 1.0899}'}
    page = "| Seed | Loss |\n|--|--|\n| 1 | 1.0894 |\n| 2 | 1.0899 |\n\nThe mean loss is 1.0899.\n"
    assert written(repo, page, files).endswith("The mean loss is 1.0899.\n")


def test_two_candidates_are_listed_and_not_bound(repo):
    files = {"one/m.json": '{"accuracy": 0.91234}', "two/m.json": '{"accuracy": 0.91229}'}
    assert written(repo, "Accuracy is 0.912.\n", files) == "Accuracy is 0.912.\n"
    (note,) = adoption.adopt(repo)["ambiguous"]
    assert sorted(note["candidates"][:2]) == ["one/m.json#/accuracy", "two/m.json#/accuracy"]
    assert "[0.912](two/m.json#/accuracy)" in written(repo, "Accuracy is 0.912 (`two/m.json`).\n", files)


@pytest.mark.parametrize(
    "page",
    [
        "The room is 0.9912 m wide.",
        "The xlsr AUC is 0.991.",
        "The wavlm AUC is `0.991`, or $0.991$.",
        "The wavlm AUC is 0.991<!-- no-source -->.",
        "# The wavlm AUC is 0.991",
        "The wavlm AUC is [0.991](https://example.org).",
        "The wavlm AUC is!0.991.",
    ],
)
def test_what_is_left_alone(repo, page):
    assert written(repo, page) == page


def test_the_files_of_another_report_are_not_used(repo):
    files = {"first/README.md": "", "first/m.json": '{"accuracy": 0.91234}', "second/README.md": "Accuracy: 0.9123"}
    assert adoption.adopt(repo.write(files))["bound"] == []


@pytest.mark.parametrize(
    ("files", "page", "link"),
    [
        ({"m.json": '{"params": 86567656}'}, "It has 86.57M params", "[86.57M](m.json#/params)"),
        ({"m.json": '{"params_m": 86.567}'}, "It has 86.57M params", '[86.57M](m.json#/params_m "= x * 1e6")'),
        ({"m.yml": "wer: 7.054"}, "WER: 7.05%", '[7.05%](m.yml#/wer "= x / 100")'),
        ({"t.log": "loss 0.9123\nloss 0.4567\n"}, "Final loss 0.457", '[0.457](t.log#/loss "= last(x)")'),
        ({"m.json": '{"f1": [0.81, 0.83, 0.88]}'}, "F1 0.84 ± 0.04", '[0.84 ± 0.04](m.json#/f1 "= mean(x), std(x)")'),
        ({"a (1).json": '{"a/b c": 0.4567}'}, "The a/b c is 0.457", "[0.457](a%20%281%29.json#/a~1b%20c)"),
        ({"m.csv": "run;wer\nbig;7,054\nold;9,1\n"}, "---\nlang: de\n---\nWER von big: 7,05", "(m.csv#/run=big/wer)"),
    ],
)
def test_links(repo, files, page, link):
    assert link in written(repo, page, files)


def test_a_long_target_becomes_a_reference_with_an_unused_label(repo):
    path = "outputs/a-very-long-name-of-an-experiment/metrics.json"
    page = written(repo, "See [metrics-eer]. EER is 0.0123.", {path: RUNS["runs/wavlm.json"]})
    assert page == f"See [metrics-eer]. EER is [0.0123][metrics-eer-2].\n\n[metrics-eer-2]: {path}#/eer\n"


def test_selectors_survive_reordering(repo):
    records = [{"model": name, **json.loads(RUNS[f"runs/{name}.json"])} for name in ("wavlm", "xlsr", "base")]
    written(repo, TABLE, {"all.json": json.dumps(records)})
    assert repo.write({"all.json": json.dumps(records[::-1])}).statuses() == ["read"] * 6


@pytest.mark.parametrize(
    ("opening", "indent"), [("\ufeff", ""), ("", "> "), ("!!! note\n\n", "    "), ("- a\n\n", "  ")]
)
def test_a_page_keeps_its_bytes_and_containers(repo, opening, indent):
    def page(text):
        return (opening + "".join(indent + line for line in text.splitlines(True))).replace("\n", "\r\n")

    assert written(repo, page(TABLE)) == page(COMMENT + TABLE)


def test_labels_stay_values(repo):
    names = ["a --> b", "it's: #1", "{row}/x=1%"]
    rows = "".join(f"| `{name}` | 0.{index}234 | 0.{index}876 | {index}7 |\n" for index, name in enumerate(names, 1))
    data = {name: {"eer": index / 10 + 0.0234, "auc": index / 10 + 0.0876} for index, name in enumerate(names, 1)}
    written(repo, "| Model | eer | auc | [x], --> |\n|--|--|--|--|\n" + rows, {"m.json": json.dumps(data)})
    assert repo.statuses() == ["read"] * 6


def test_lines_that_another_page_cites_do_not_move(repo):
    repo.write({"a.md": TABLE, "b.md": "[0.0235](a.md#L4)", **RUNS}).run("adopt", "--write", "a.md")
    assert repo.statuses() == ["read"] * 6 + ["quoted"]


def test_unreadable_files_are_named_and_passed_over(repo):
    run = repo.write({"a.md": TABLE, "b.md": b"\xff", "runs/half.json": '{"eer": ', **RUNS}).run("adopt", "--write")
    assert (run.code, "`runs/half.json` is not valid JSON" in run.err, "`b.md` is not UTF-8" in run.err) == (
        1,
        True,
        True,
    )
    assert repo.read("a.md").startswith("<!-- hearsay")


def test_a_dated_page_is_matched_to_its_commit(repo):
    commit = repo.write(RUNS).commit()
    page = written(repo, f"---\nas_of: '{commit}'\n---\n{TABLE}", {"runs/xlsr.json": '{"eer": 0.5, "auc": 0.5}'})
    assert COMMENT in page


@pytest.mark.parametrize("shape", SHAPES)
def test_simulated_repositories(shape, tmp_path):
    counts = adoption.simulated(shape, 100, 0.1, tmp_path)
    assert (counts["misbound"], counts["wrong bound"], counts["false drift"]) == (0, 0, 0)
    assert counts["bound"] >= 0.9 * counts["right"]


def copy_of(shared, name, tmp_path):
    root = shutil.copytree(shared / "data/reports" / name, tmp_path / name, copy_function=shutil.copyfile)
    return adoption.writable(root)


def test_mmpretrain(shared, tmp_path):
    counts = adoption.mmpretrain(copy_of(shared, "mmpretrain", tmp_path))
    assert counts["to the right line"] == counts["bound"] >= 0.9 * counts["decimal cells"]


def test_parameter_golf(shared, tmp_path, capsys):
    counts = adoption.parameter_golf(copy_of(shared, "parameter-golf", tmp_path))
    assert counts["to that seed's log"] >= 0.7 * counts["per-seed cells"]
    assert "1.0828/README.md:24: 1.10146 is 1.10276" in capsys.readouterr().out


def test_a_folder_is_not_named_by_a_longer_number(repo):
    other = {"exp1/notes.md": "# Notes\n", **{f"exp1/{path}": text for path, text in RUNS.items()}}
    page = f"Part 1.\n\n{TABLE}"
    repo.write({**other, "exp11/a.md": page, "exp2/a.md": f"From exp_01.\n\n{TABLE}"}).run("adopt", "--write")
    assert repo.read("exp11/a.md") == page
    assert "../exp1/runs/{row}.json" in repo.read("exp2/a.md")
