"""Outputs as common tools write them, and near namesakes that must not be bound."""

import json
from itertools import product
from statistics import fmean, stdev

import pytest

from hearsay.sources.facts.of_logs import phrase_facts
from tests.benchmarks.adoption import adopt, adopted


def table(*rows):
    rows = [rows[0], "|".join("--" for _ in rows[0].split("|")), *rows[1:]]
    return "".join(f"| {row} |\n" for row in rows)


def bindings(repo, files):
    report, _ = adopted(repo.write(files))
    assert not report["drift"]
    return {each["text"]: each["binding"] for each in report["bound"]}


def zoo(**models):
    return json.dumps([{"name": name, "config": f"configs/{name}.py", **own} for name, own in models.items()])


TRAINER_STATE = json.dumps(
    {
        "log_history": [
            {"epoch": 1.0, "loss": 0.6123, "step": 100},
            {"epoch": 1.0, "eval_loss": 0.55121, "eval_f1": 0.71239, "step": 100},
            {"epoch": 1.5, "loss": 0.4567, "step": 150},
            {"epoch": 2.0, "eval_loss": 0.43212, "eval_f1": 0.82341, "step": 200},
            {"epoch": 2.1, "train_runtime": 35.2, "step": 210},
        ]
    }
)


def test_a_trainers_log_with_records_of_several_kinds(repo):
    page = "- F1: 0.8234\n\n" + table(
        "Training Loss|Epoch|Step|Validation Loss", "0.6123|1.0|100|0.5512", "0.4567|2.0|200|0.4321"
    )
    assert bindings(repo, {"README.md": page, "state.json": TRAINER_STATE}) == {
        "0.8234": "state.json#/log_history/step=200/eval_f1",
        "0.6123": "state.json#/log_history/step=100/loss=*/loss",
        "0.4567": "state.json#/log_history/step=150/loss",
        "0.5512": "state.json#/log_history/step=100/eval_loss=*/eval_loss",
        "0.4321": "state.json#/log_history/step=200/eval_loss",
    }


def test_a_row_may_count_epochs_where_the_log_counts_steps(repo):
    found = bindings(repo, {"README.md": table("Epoch|F1", "1|0.7124", "2|0.8234"), "state.json": TRAINER_STATE})
    assert found["0.8234"] == "state.json#/log_history/step=200/eval_f1"


def test_a_csv_file_with_blank_cells(repo):
    files = {
        "README.md": table("Epoch|Train loss|Val acc", "1|0.468|77.6%", "2|0.325|84.0%"),
        "metrics.csv": "epoch,train_loss,val_acc\n1,,0.7756\n1,0.4681,\n2,,0.8401\n2,0.3252,\n",
    }
    found = bindings(repo, files)
    assert (len(found), found["0.325"]) == (4, "metrics.csv#/epoch=2/train_loss=*/train_loss")


def test_the_end_of_a_curve_that_is_a_plain_list(repo):
    files = {f"{name}.json": json.dumps({"loss": [0.9, last]}) for name, last in (("cnn", 0.2468), ("mlp", 0.3579))}
    found = bindings(repo, {"README.md": table("Model|Loss", "cnn|0.2468", "mlp|0.3579"), **files})
    assert found == {"0.2468": "cnn.json#/loss = last(x)", "0.3579": "mlp.json#/loss = last(x)"}


def test_log_labels_with_digits_and_wrapped_values(repo):
    files = {
        "README.md": table("Model|Recall@5|Recall@10|Loss", "dpr|0.612|0.734|0.4312"),
        "dpr.log": "Recall@5: 0.6121\nRecall@10: 0.7342\nloss=tensor(0.4312)\n",
    }
    assert bindings(repo, files) == {
        "0.612": "dpr.log#/Recall@5",
        "0.734": "dpr.log#/Recall@10",
        "0.4312": "dpr.log#/loss",
    }


@pytest.mark.parametrize("after", ["-", "n/a"])
def test_a_log_that_ends_with_no_value_is_not_bound(repo, after):
    files = {"README.md": "The dpr MRR is 0.7712.\n", "dpr.log": "MRR: 0.7712\n"}
    assert len(adopt(repo.write(files))["bound"]) == 1
    assert not adopt(repo.write({"dpr.log": f"MRR: 0.7712\nMRR: {after}\n"}))["bound"]


def test_cells_with_two_results(repo):
    files = {
        "README.md": table("Method|Set5 (PSNR/SSIM)", "EDSR|32.46 / 0.8968", "RCAN|32.63 / 0.9002"),
        "edsr.json": '{"set5": {"psnr": 32.461, "ssim": 0.89681}}',
        "rcan.json": '{"set5": {"psnr": 32.632, "ssim": 0.90022}}',
    }
    found = bindings(repo, files)
    assert (len(found), found["0.9002"]) == (4, "rcan.json#/set5/ssim")


@pytest.mark.parametrize("other", ["swin50", "resnet50", "res50_dark"])
def test_a_stale_row_is_not_bound_to_a_similar_model_in_another_file(repo, other):
    files = {
        "README.md": table("Arch|Size|AP|AR", "res50|256x192|0.749|0.804"),
        "first.json": zoo(res50_256x192={"AP": 0.746, "AR": 0.799}),
        "second.json": zoo(**{f"{other}_256x192": {"AP": 0.749, "AR": 0.804}}),
    }
    assert not adopt(repo.write(files))["bound"]


def test_a_link_in_a_row_names_its_record(repo):
    rows = [f"ours|{ap}|[config](https://example.org/{name}.py)" for name, ap in (("k1", "40.2"), ("k2", "42.9"))]
    files = {
        "README.md": table("Model|AP|Config", *rows),
        "zoo.json": zoo(k1={"AP": 40.2}, k2={"AP": 42.9}, k3={"AP": 42.9}),
    }
    assert bindings(repo, files) == {"40.2": "zoo.json#/name=k1/AP", "42.9": "zoo.json#/name=k2/AP"}


def test_a_page_with_its_own_file_leaves_other_pages_theirs(repo):
    files = {"hrnet.md": "The recall is 0.8041.\n", "swin.md": "Text.\n", "swin.json": '{"recall": 0.8041}'}
    assert len(adopt(repo.write(files))["bound"]) == 1
    assert not adopt(repo.write({"hrnet.json": '{"precision": 0.5}'}))["bound"]


def test_a_value_in_several_files_is_read_where_the_rest_of_its_row_is(repo):
    files = {
        "README.md": table("Model|top1|Params", "vit|81.21|86.57"),
        "a.csv": "model,top1,params\nvit,81.21,86.57\n",
        "b.csv": "model,top1,params\nvit,70.35,86.57\n",
    }
    assert bindings(repo, files)["86.57"] == "a.csv#/model=vit/params"


def test_a_table_with_bold_cells_and_a_drift(repo):
    files = {
        "README.md": table("Model|eer|auc", "a1|0.0123|**0.991**", "b2|**0.0041**|0.982", "c3|0.0346|0.973"),
        "runs.csv": "model,eer,auc\na1,0.0123,0.991\nb2,0.0235,0.982\nc3,0.0346,0.973\n",
    }
    report, _ = adopted(repo.write(files))
    assert (len(report["bound"]), [each["text"] for each in report["drift"]]) == (5, ["0.0041"])


def test_repeated_header_rows_and_lists_by_position(repo):
    scores = {"bm25": {"MAP": [0.3286], "nDCG": [0.5231]}, "rm3": {"MAP": [0.4528], "nDCG": [0.5696]}}
    page = table("MAP|BM25|RM3", "news|0.3286|0.4528", "**nDCG**|**BM25**|**RM3**", "news|0.5231|0.5696")
    assert bindings(repo, {"a.md": page, "m.json": json.dumps(scores)})["0.5696"] == "m.json#/rm3/nDCG/0"


def test_blank_labels_and_a_second_key_in_a_column(repo):
    tasks = {"arc": {"acc": 0.23631, "norm": 0.25682}, "piqa": {"acc": 0.67141, "norm": 0.67141}}
    page = table("Task|Metric|Value", "arc|acc|23.63", " |norm|25.68", "piqa|acc|67.14", " |norm|67.14")
    bindings(repo, {"a.md": page, "m.json": json.dumps(tasks)})
    assert "m.json#/{row}/{cell:Metric} = x * 100" in repo.read("a.md")


def test_a_row_that_links_to_its_folder(repo):
    page = table("Run|acc|f1", "[First](out/a7)|0.9123|0.8765", "[Second](out/b9)|0.9345|0.8432")
    runs = {"out/a7/m.json": '{"acc": 0.91231, "f1": 0.87652}', "out/b9/m.json": '{"acc": 0.93451, "f1": 0.84322}'}
    bindings(repo, {"a.md": page, **runs})
    assert "{link}/m.json#/{column}" in repo.read("a.md")


def test_units_and_a_ratio_to_a_baseline(repo):
    page = table("Codec|Time|Slowdown", "lz4|1.24 ms|1.00×", "zstd|3.88 ms|3.14×", "xz|51.2 ms|41.42×")
    found = bindings(repo, {"a.md": page, "t.csv": "codec,time_us\nlz4,1236.2\nzstd,3879.5\nxz,51204.7\n"})
    assert found["3.88"] == "t.csv#/codec=zstd/time_us"
    assert found["3.14×"] == "= at('t.csv#/codec=zstd/time_us') / at('t.csv#/codec=lz4/time_us')"


def test_a_table_printed_as_text(repo):
    log = "name      precision  recall\ncat          0.9123  0.8234\ndog          0.7345  0.6456\n"
    page = table("Class|Recall|Precision", "cat|0.823|0.912", "dog|0.646|0.735")
    assert bindings(repo, {"a.md": page, "report.txt": log})["0.646"] == "report.txt#/dog/@2"


def test_a_notebooks_output(repo):
    cell = {"cell_type": "code", "source": [], "outputs": [{"name": "stdout", "text": ["accuracy: 0.74491\n"]}]}
    files = {"a.md": "accuracy: 0.7449\n", "n.ipynb": json.dumps({"cells": [cell]})}
    assert bindings(repo, files) == {"0.7449": "n.ipynb#/accuracy"}


def test_a_mean_over_files_has_a_wildcard(repo):
    files = {f"runs/seed{seed}.json": json.dumps({"acc": acc}) for seed, acc in enumerate((0.8123, 0.8345, 0.8571))}
    found = bindings(repo, {"a.md": "The mean accuracy is 0.8346.\n", **files})
    assert found == {"0.8346": "runs/seed*.json#/acc = mean(x)"}


def test_a_mean_over_tasks_whose_files_differ(repo):
    tasks = {"arc": {"test": {"f1": 0.7123}}, "qa": {"dev": {"f1": 0.5345}}, "nli": {"test": {"f1": 0.6571}}}
    files = {f"out/{name}.json": json.dumps(own) for name, own in tasks.items()}
    assert bindings(repo, {"a.md": "The average F1 is 0.63463.\n", **files})["0.63463"].count("at(") == 3


def test_a_mean_that_equals_one_record_is_not_taken_for_it(repo):
    rows = "".join(f"{name},{n},{size * n}\n" for name, size in (("rsa", 3771), ("dsa", 4153)) for n in (2, 3, 4))
    found = bindings(repo, {"a.md": table("Kind|Size", "rsa|11,313", "dsa|12,459"), "m.csv": f"kind,n,size\n{rows}"})
    assert found == {"11,313": "m.csv#/kind=rsa/n=3/size", "12,459": "m.csv#/kind=dsa/n=3/size"}


def test_fixtures_are_no_sources(repo):
    assert not bindings(repo, {"README.md": "The recall is 0.8041.\n", "tests/data/m.json": '{"recall": 0.8041}'})


def test_a_log_that_repeats_its_lines_under_titles(repo):
    times = {"grep": (9.226, 0.518), "ripgrep": (1.317, 0.066), "ack": (17.177, 0.272)}
    block = "Benchmark {}: {} needle\n  Mean: {} s\n  Deviation: {} s\n\n"
    files = {
        "README.md": table("Tool|Mean (s)", "ripgrep|1.32", "grep|9.23", "ack|17.18"),
        "run.txt": "".join(block.format(at, name, *own) for at, (name, own) in enumerate(times.items(), 1)),
    }
    found = bindings(repo, files)
    assert (found["9.23"], found["1.32"], len(found)) == ("run.txt#/Mean = x[0]", "run.txt#/Mean = x[1]", 3)


@pytest.mark.parametrize("with_runs", [False, True])
def test_records_told_apart_by_an_object_of_settings(repo, with_runs):
    runs = {"100": [6.41, 6.52, 6.61], "500": [10.47, 10.58, 10.51], "900": [15.01, 15.12, 15.26]}
    records = [
        {"params": {"rows": rows}, "latency": {"score": sum(raw) / 3, "rawData": raw * with_runs}}
        for rows, raw in runs.items()
    ]
    repo.write({"README.md": table("Rows|Latency", "100|6.513", "500|10.520", "900|15.310")})
    report, _ = adopted(repo.write({"jmh.json": json.dumps(records)}))
    assert [each["binding"] for each in report["bound"]] == ["jmh.json#/0/latency/score", "jmh.json#/1/latency/score"]
    assert with_runs or [(each["text"], each["actual"]) for each in report["drift"]] == [("15.310", "15.130")]


def test_a_printed_table_that_ends_with_a_column_of_text(repo):
    log = "Model   Latency   Memory   Status\ncnn     56.41     3.42     OK\nmlp     14.27     2.51     OK\n"
    repo.write({"README.md": table("Model|Latency|Memory", "cnn|56.41|3.42", "mlp|14.27|2.57"), "run.log": log})
    assert [(each["text"], each["actual"]) for each in adopt(repo)["drift"]] == [("2.57", "2.51")]


def test_a_text_file_of_prose_is_no_source(repo):
    sentence = "The pruned model keeps accuracy 0.9372 overall.\n"
    filler = "".join(f"We say that this is the {'very ' * count}end of a note.\n" for count in range(1, 25))
    assert bindings(repo, {"README.md": sentence, "log.txt": sentence})
    assert not bindings(repo, {"README.md": sentence, "log.txt": filler + sentence})


def test_a_version_is_no_result(repo):
    files = {"README.md": "The interpreter is 3.13t.\n", "env.json": '{"interpreter": "3.13t"}'}
    assert not bindings(repo, files)


def test_a_figure_said_twice_does_not_vouch_for_itself(repo):
    weights = {f"w{at}": {f"v{key}": round(at * 0.913 + key * 0.0137, 4) for key in range(30)} for at in range(20)}
    page = "Throughput: 2.75\n\nThroughput: 2.75\n\nThroughput: 2.75\n"
    assert not bindings(repo, {"README.md": page, "weights.json": json.dumps(weights)})


def test_prose_that_compares_two_figures_of_its_paragraph(repo):
    page = "The cache cuts latency from 412.6 (cold) to 127.3 (warm), so it is 3.24× as fast, or 69.1% less.\n"
    runs = {"cold": {"latency": 412.61}, "warm": {"latency": 127.34}}
    found = bindings(repo, {"README.md": page, "m.json": json.dumps(runs)})
    assert found["3.24×"] == "= at('m.json#/cold/latency') / at('m.json#/warm/latency')"
    assert found["69.1%"] == "= 1 - at('m.json#/warm/latency') / at('m.json#/cold/latency')"


def test_a_mean_of_the_rows_above_is_not_stale_against_a_mean_of_more_files(repo):
    runs = {"1": (1.08765, 5178), "2": (1.08816, 5211), "3": (1.08872, 5187), "9": (1.08764, 5192)}
    files = {f"seed{seed}.json": json.dumps({"loss": loss, "steps": steps}) for seed, (loss, steps) in runs.items()}
    page = table("Seed|Steps|Loss", "1|5178|1.08765", "2|5211|1.08816", "3|5187|1.08872", "Mean|5192|1.08818")
    assert "seed9" not in bindings(repo, {"README.md": page, **files})["1.08818"]


def test_a_records_very_name_does_not_mean_its_namesake_in_another_file(repo):
    rows = {"vit_large_rope_mixed": (84.84, 304.4), "vit_base_rope_mixed": (83.89, 86.59)}
    files = {
        "README.md": table("Model|Top1|Params", *(f"{name}|{top}|{size}" for name, (top, size) in rows.items())),
        "top.csv": "model,top1\n" + "".join(f"{name},{top}\n" for name, (top, _) in rows.items()),
        "speed.csv": "model,params\nvit_large,304.37\nvit_base,86.59\n",
    }
    assert set(bindings(repo, files)) == {"84.84", "83.89"}


def test_a_mean_of_rounded_figures_is_not_called_stale(repo):
    runs = {"1": (1.087646, 5178), "2": (1.088156, 5211), "3": (1.088716, 5187), "9": (1.08764, 5192)}
    files = {f"seed{seed}.json": json.dumps({"loss": loss, "steps": steps}) for seed, (loss, steps) in runs.items()}
    page = table("Seed|Steps|Loss", "1|5178|1.08765", "2|5211|1.08816", "3|5187|1.08872", "Mean|5192|1.08818")
    assert "1.08818" not in bindings(repo, {"README.md": page, **files})


def test_a_count_and_a_share_in_one_cell(repo):
    summary = {"first_attempt_pass": 133, "first_attempt_rate_percent": 85.3, "total": 156}
    files = {"README.md": table("Metric|Value", "First-attempt pass|133 (85.3%)"), "m.json": json.dumps(summary)}
    found = bindings(repo, files)
    assert (found["133"], found["85.3%"].partition(" ")[0]) == (
        "m.json#/first_attempt_pass",
        "m.json#/first_attempt_rate_percent",
    )


def test_sizes_in_bytes_as_benchmark_tools_print_them(repo):
    files = {
        "README.md": table("Method|Allocated", "parse|2896 B", "print|3488 B"),
        "r.csv": "Method,Allocated\nparse,2896 B\nprint,3488 B\n",
    }
    assert bindings(repo, files)["2896 B"] == "r.csv#/Method=parse/Allocated"


def test_go_benchmarks_name_each_column_by_its_unit(repo):
    page = table("Benchmark|B/op|ns/op", "BenchmarkParse|18152|1248", "BenchmarkPrint|20712|1937")
    # Each row has its figure twice, so only the unit can tell which is meant.
    log = "BenchmarkParse 18152 1248 ns/op 18152 B/op\nBenchmarkPrint 20712 1937 ns/op 20712 B/op\n"
    assert bindings(repo, {"README.md": page, "bench.txt": log})["20712"] == "bench.txt#/BenchmarkPrint/@3"


def test_seconds_shown_as_microseconds_with_no_unit(repo):
    times = {"read": 2.6591e-05, "write": 2.7403e-05, "delete": 3.0612e-06}
    page = table("Operation|Time", "read|26.59", "write|27.40", "delete|3.06")
    assert bindings(repo, {"README.md": page, "t.json": json.dumps(times)})["3.06"] == "t.json#/delete = x * 1e6"


def test_a_share_of_the_answers_that_are_true(repo):
    right = {"maths": 17, "law": 11, "physics": 20}
    records = [{"topic": topic, "correct": at < count} for topic, count in right.items() for at in range(23)]
    page = table("Topic|Correct", "maths|73.9%", "law|47.8%", "physics|87.0%")
    found = bindings(repo, {"README.md": page, "answers.json": json.dumps(records)})
    assert found["47.8%"] == "answers.json#/topic=law/correct = mean(x)"


def test_percentiles_of_raw_timings(repo):
    # From 0 to 100 in even steps, so each percentile is its own rank.
    runs = {"alpha": 1.371, "beta": 2.113}
    timings = {name: [rank * step for rank in range(101)] for name, step in runs.items()}
    rows = [f"{name}|{50 * step:.2f}|{95 * step:.3f}" for name, step in runs.items()]
    found = bindings(repo, {"README.md": table("Library|p50|p95", *rows), "t.json": json.dumps(timings)})
    assert found["130.245"] == "t.json#/alpha = percentile(x, 95)"
    assert len(found) == 4


def test_a_mean_of_the_records_that_are_not_nan(repo):
    runs = [{"id": at, "steps": [{"logit": logit}]} for at, logit in enumerate((0.41231, float("nan"), 0.81457))]
    found = bindings(repo, {"README.md": "The mean logit is 0.61344.\n", "m.json": json.dumps(runs)})
    assert found["0.61344"].endswith("/logit=*/logit = mean(x)")


def test_a_measurement_in_the_first_field_is_no_key(repo):
    runs = [{"recall": 0.474, "config": {"name": "small"}}, {"recall": 0.238, "config": {"name": "large"}}]
    files = {"README.md": table("Config|Recall", "small|0.474", "large|0.238"), "m.json": json.dumps(runs)}
    assert bindings(repo, files) == {"0.474": "m.json#/0/recall", "0.238": "m.json#/1/recall"}


def test_a_phrase_that_ends_a_longer_one(repo):
    files = {"README.md": "Of the cases, 59.43 are positive.\n", "run.log": "positive 59.43\nnot positive 40.57\n"}
    assert bindings(repo, files) == {"59.43": "run.log#/positive = x[0]"}


def test_a_row_that_another_printed_table_cuts_short(repo):
    log = "Model  Size  F1\ncnn  17  77.50\n\nModel  Size  F1  Safety\ncnn  17  77.50  71.42\n"
    files = {"README.md": table("Model|Safety", "cnn|71.42"), "cnn.log": log, "all.csv": "name,safety\ncnn,71.42\n"}
    assert bindings(repo, files) == {"71.42": "all.csv#/name=cnn/safety"}
    assert 71.42 not in [fact.value for fact in phrase_facts("cnn.log", log)], "`cnn/@3` fails on the first table"


def test_a_header_of_two_lines(repo):
    scores = {"faces": {"acc": 0.4681, "gap": 0.4681}, "birds": {"acc": 0.5188, "gap": 0.1982}}
    page = table("Run|Faces| |Birds| ", "name|acc|gap|acc|gap", "plain|0.4681|0.4681|0.5188|0.1982")
    report, _ = adopted(repo.write({"README.md": page, "plain.json": json.dumps(scores)}))
    assert [each["binding"] for each in report["bound"][:2]] == ["plain.json#/faces/acc", "plain.json#/faces/gap"]


def test_many_equal_values_in_a_data_set_hide_no_result(repo):
    items = [{"id": at, "hit": 1 / 3} for at in range(400)]
    summary = {f"key{at}": at for at in range(30)} | {"recall": 1 / 3}
    files = {"README.md": "It got 0.33333333.\n", "m.json": json.dumps({"summary": summary, "items": items})}
    assert bindings(repo, files) == {"0.33333333": "m.json#/summary/recall"}


@pytest.mark.parametrize(("header", "drifts"), [("Bytes", 3), ("~Bytes", 0), ("Bytes (approx.)", 0)])
def test_a_rough_column_that_is_a_little_off_is_not_stale(repo, header, drifts):
    page = table(f"Kind|{header}", "rsa|1,919", "dsa|7,807", "slh|34,572")
    report = adopt(repo.write({"README.md": page, "m.csv": "kind,bytes\nrsa,1959\ndsa,7847\nslh,34613\n"}))
    assert (len(report["drift"]), report["bound"]) == (drifts, [])


@pytest.mark.parametrize(("saved", "drifts"), [((360, 1600, 4400), 0), ((371, 1652, 4487), 3)])
def test_a_source_of_two_digits_does_not_refute_a_finer_figure(repo, saved, drifts):
    page = table("Load|Latency", "light|362", "heavy|1616", "extreme|4414")
    source = "load,latency\nlight,{}\nheavy,{}\nextreme,{}\n".format(*saved)
    assert len(adopt(repo.write({"README.md": page, "m.csv": source}))["drift"]) == drifts


def test_a_confidence_level_is_no_result(repo):
    files = {"m.json": json.dumps({"forest": {"test_accuracy": 0.95}})}
    assert not bindings(repo, files | {"README.md": "Forest test accuracy, 95% CI.\n"})
    assert "95%" in bindings(repo, files | {"README.md": "Forest test accuracy, 95%.\n"})


@pytest.mark.parametrize("sentence", ["rose from 0.41 to 0.47", "was 0.41 vs. 0.47", "lies in [0.41, 0.47]"])
def test_the_words_before_a_pair_of_figures_name_both(repo, sentence):
    data = {"macro_recall": {"a": 0.4123, "b": 0.4689}, "loss": {"a": 0.5211, "b": 0.4702}}
    found = bindings(repo, {"README.md": f"Macro recall {sentence}.\n", "m.json": json.dumps(data)})
    assert found == {"0.41": "m.json#/macro_recall/a", "0.47": "m.json#/macro_recall/b"}


def test_a_cell_left_over_from_the_older_run_is_not_bound_to_that_run(repo):
    new = {"cnn": (0.849, 0.931, 0.829), "mlp": (0.812, 0.848, 0.876), "svm": (0.922, 0.881, 0.945)}
    old = {"cnn": (0.793, 0.902, 0.811), "mlp": (0.787, 0.866, 0.853), "svm": (0.897, 0.834, 0.918)}
    files = {
        f"runs/{age}/{model}.json": json.dumps(dict(zip(("acc", "f1", "recall"), values, strict=True)))
        for age, runs in (("old", old), ("new", new))
        for model, values in runs.items()
    }
    page = table("Model|Acc|F1|Recall", "cnn|0.849|0.931|0.829", "mlp|0.812|0.866|0.876", "svm|0.922|0.881|0.945")
    report = adopt(repo.write({"README.md": page} | files))
    assert [each["binding"].split("/")[1] for each in report["bound"]] == ["new"] * 8


def test_an_estimate_is_not_the_mean_of_its_interval(repo):
    files = {"README.md": "The mean premium is 1.2433.\n", "m.json": json.dumps({"premium": {"ci": [1.1012, 1.3854]}})}
    assert not bindings(repo, files)


@pytest.mark.parametrize(("header", "is_bound"), [("SD", False), ("SEM", True)])
def test_a_standard_error_is_no_standard_deviation(repo, header, is_bound):
    runs = {"cnn": [71.2, 74.9, 78.3, 70.1], "mlp": [61.7, 69.2, 64.4, 60.3], "svm": [55.1, 58.8, 51.2, 57.6]}
    rows = [f"{name}|{stdev(own) / 2:.3f}" for name, own in runs.items()]
    report = adopt(repo.write({"README.md": table(f"Model|{header}", *rows), "m.json": json.dumps(runs)}))
    assert len(report["bound"]) == 3 * is_bound


def test_an_unnamed_figure_is_bound_near_others_from_its_record(repo):
    runs = {"tuned": {"auc": 0.91234, "ece": 0.0437, "brier": 0.11873}, "raw": {"auc": 0.8, "ece": 0.09, "brier": 0.2}}
    files = {"eval.json": json.dumps(runs)}
    alone, before = "Its miscalibration is 0.0437.\n", "Tuned has AUC 0.912 and Brier 0.119.\n\n"
    assert not adopt(repo.write({"README.md": alone, **files}))["bound"]
    assert bindings(repo, {"README.md": before + alone, **files})["0.0437"] == "eval.json#/tuned/ece"


@pytest.mark.parametrize("label", ["VaR (95%)", "Sharpe (2020-2023)", "chi2(4)", "Score [0-1]", "R^2", "mAP@0.5:0.95"])
def test_a_figure_in_a_logs_label_is_part_of_that_label(repo, label):
    assert [(fact.selector, fact.value) for fact in phrase_facts("a.log", f"{label}: 0.4137")] == [([label], 0.4137)]
    assert "0.4137" in bindings(repo, {"README.md": f"Its {label} is 0.4137.\n", "a.log": f"{label}: 0.4137\n"})


def test_spreads_and_intervals_among_a_lines_other_values(repo):
    files = {
        "README.md": "Accuracy is 0.8123 ± 0.0137, and F1 is 0.7741 (CI 0.7312 to 0.8069).\n",
        "eval.log": "accuracy 0.8123 ± 0.0137, f1 0.7741, CI [0.7312, 0.8069]\n",
    }
    found = bindings(repo, files)
    assert (found["0.0137"], found["0.8069"]) == ("eval.log#/accuracy/@2", "eval.log#/accuracy/CI/@2")


def test_a_name_before_an_equals_sign_belongs_to_the_next_figure(repo):
    files = {
        "README.md": "Final FVE = −0.095 (cosine similarity = 0.61).\n",
        "eval.json": json.dumps({"fve": -0.094951, "cosine_similarity": 0.2, "layers": 12}),
    }
    assert bindings(repo, files) == {"−0.095": "eval.json#/fve"}


def test_saved_cells_that_hold_a_mean_and_its_spread(repo):
    files = {
        "README.md": table("Group|Age", "low|72.6 (9.4)", "mid|66.4 ± 15.5", "high|58.3 (12.7)"),
        "table1.csv": "group,age\nlow,72.6 (9.4)\nmid,66.4 ± 15.5\nhigh,58.3 (12.7)\n",
    }
    found = bindings(repo, files)
    assert (found["72.6"], found["15.5"]) == ("table1.csv#/group=low/age/@1", "table1.csv#/group=mid/age/@2")


def test_a_printed_column_is_named_by_the_header_above_it():
    summary = (
        "                 coef    std err          t      P>|t|      [0.025      0.975]\n"
        "const         -1.5442      0.972     -1.588      0.115      -3.468       0.379\n"
    )
    names = {
        fact.value: fact.steps[-1].names[0] for fact in phrase_facts("ols.txt", summary) if "const" in fact.selector
    }
    assert (names[-1.5442], names[0.972], names[0.115]) == ("coef", "std err", "P>|t|")


def test_many_blocks_of_a_log_are_known_by_their_titles(repo):
    times = {
        f"case {first}{second}": 1 + (37 * at % 101) / 103
        for at, (first, second) in enumerate(product("abcd", repeat=2))
    }
    files = {
        "README.md": table("Test|Ours", *(f"{name}|{time:.4f}" for name, time in times.items())),
        "bench.txt": "".join(f"Test: {name}\n  ours: {time:.4f}\n" for name, time in times.items()),
    }
    assert bindings(repo, files)[f"{times['case bc']:.4f}"] == "bench.txt#/ours = x[6]"


def test_a_saved_mean_is_not_averaged_with_its_parts(repo):
    names = ("wiener", "spectral", "rnnoise", "capped", "plain")
    scores = {
        name: [round(1.1 + at / 3 + (at + db) ** 2 % 7 / 23, 3) for db in range(4)] for at, name in enumerate(names)
    }
    saved = {name: {**dict(enumerate(own)), "avg": round(fmean(own), 3)} for name, own in scores.items()}
    rows = (f"{name}|{own[0]:.2f}|{own[1]:.2f}|{own['avg']:.2f}" for name, own in saved.items())
    files = {
        "README.md": table("Method|0 dB|1 dB|Avg", *rows),
        "pesq.json": json.dumps({f"{name}_real": own for name, own in saved.items()}),
        "stoi.json": json.dumps({name: {"avg": 0.01} for name in names}),  # whose records the rows name better
    }
    report = adopt(repo.write(files))
    assert [each["binding"] for each in report["bound"]][2::3] == [f"pesq.json#/{name}_real/avg" for name in names]


def test_a_row_that_happens_to_be_the_mean_of_the_others_is_left(repo):
    saved = {"vit": 73.19, "densenet": 71.99, "swin": 74.27}
    page = table("Teacher|Accuracy", *(f"{name}|{own}" for name, own in saved.items()), "resnet|73.15")
    files = {f"{name}/{name}.json": json.dumps({"accuracy": own}) for name, own in saved.items()}
    assert sorted(bindings(repo, {"README.md": page, **files})) == ["71.99", "73.19", "74.27"]


def test_no_value_is_scaled_down_to_a_zero(repo):
    runs = {"bm25": {"mrr": 0.3127}, "dense": {"mrr": 0.4581}, "rag": {"mrr": 0.2778}}
    page = table("Method|MRR|Params (M)", "bm25|0.313|0.000", "dense|0.458|0.000", "rag|0.000|0.000")
    files = {"README.md": page, "runs.json": json.dumps({name: own | {"params": 12} for name, own in runs.items()})}
    assert [each["text"] for each in adopt(repo.write(files))["bound"]] == ["0.313", "0.458"]


def test_a_column_is_not_stale_against_another_cut_off(repo):
    rows = {
        f"net{name}": [0.31 + at * 0.0273 + step * 0.0114 for step in range(3)] for at, name in enumerate("abcdefgh")
    }
    page = table("Method|R@10|R@15", *(f"{name}|{own[0]:.3f}|{own[1]:.3f}" for name, own in rows.items()))
    saved = "method,R@15,R@25\n" + "".join(f"{name},{own[1]:.4f},{own[2]:.4f}\n" for name, own in rows.items())
    assert len(bindings(repo, {"README.md": page, "eval.csv": saved})) == len(rows)


def test_a_count_that_fills_its_column_needs_a_key_that_is_named(repo):
    models = {"deepseek": 0.5712, "gemma": 0.8551, "qwen": 1.3534, "llama": 1.5773}
    files = {
        "README.md": table("Model|Penalty|Scored", *(f"{name}|{own:.3f}|648" for name, own in models.items())),
        "costs.json": json.dumps({name: {"penalty": own, "unknownCosts": 648} for name, own in models.items()}),
    }
    assert "648" not in bindings(repo, files)


def test_a_size_in_1024s_among_many_equal_values_is_not_stale(repo):
    sizes = {"react": 146_227, "vue": 64_410, "svelte": 12_591}
    files = {
        "README.md": table("Stack|Bundle (KB)", *(f"{name}|{size / 1024:.1f}" for name, size in sizes.items())),
        "sizes.json": json.dumps({name: {"bundle_bytes": size} for name, size in sizes.items()}),
        "heap.json": json.dumps({f"run{at}": {f"heap{at}_bytes": 12_560 + at / 4} for at in range(200)}),
    }
    assert bindings(repo, files)["12.3"].startswith("sizes.json#/svelte/bundle_bytes")


def test_a_truth_among_the_last_values_of_several_files(repo):
    files = {f"seed{at}.json": json.dumps({"steps": [0.5, True], "acc": 0.8123 + at / 100}) for at in range(3)}
    assert bindings(repo, {"README.md": "Mean acc: 0.8223\n", **files})


def test_pytest_benchmarks_printed_table(repo):
    printed = (
        "Name (time in ms)         Min                 Mean            Outliers       OPS\n"
        "test_query1          135.7446 (22.22)     138.0407 (21.54)         1;1    7.2442 (0.05)\n"
        "test_query2          218.6203 (35.78)     227.8536 (35.55)         1;0    4.3888 (0.03)\n"
        "test_query3            6.1096 (1.0)         6.4093 (1.0)          23;0  156.0233 (1.0)\n"
    )
    page = table("Query|Mean", "query1|138.0 ms", "query2|227.9 ms", "query3|6.41 ms")
    assert bindings(repo, {"README.md": page, "kuzu.txt": printed})["227.9"] == "kuzu.txt#/test_query2/@3"
    assert {fact.value: fact.steps[-1].names[0] for fact in phrase_facts("kuzu.txt", printed)}[4.3888] == "OPS"


def test_a_row_may_state_its_unit_after_a_slash(repo):
    page = table("Job|fast|slow", "parse / ms|0.75|7.3", "count / ms|0.21|4.6")
    saved = "tool,job,runtime\nfast,parse,0.000752\nslow,parse,0.007311\nfast,count,0.000208\nslow,count,0.004587\n"
    # So many values lie near each that an unlikely scale is not tried.
    others = json.dumps({f"loss{at}": [own + at / 1e7 for own in (75e-5, 73e-4, 21e-5, 46e-4)] for at in range(9)})
    found = bindings(repo, {"README.md": page, "times.csv": saved, "losses.json": others})
    assert found["7.3"] == "times.csv#/tool=slow/job=parse/runtime = x * 1000"


def test_a_mean_over_seeds_is_not_stale_against_the_one_seed_that_was_saved(repo):
    saved = {f"net{name}": {"acc": 0.8123 + at / 97, "auc": 0.9034 + at / 113} for at, name in enumerate("abcde")}
    rows = (f"{name}|{own['acc'] - 0.004:.3f} ± 0.013|{own['auc'] + 0.003:.3f} ± 0.018" for name, own in saved.items())
    assert not adopt(repo.write({"README.md": table("Model|acc|auc", *rows), "seed0.json": json.dumps(saved)}))["drift"]


def test_a_stale_mean_in_prose_is_not_bound_to_the_one_seed_that_equals_it(repo):
    files = {f"seed{at}.log": f"val_bpb: {own}\n" for at, own in enumerate((1.090571, 1.090842, 1.092303))}
    assert not adopt(repo.write({"README.md": "Mean val_bpb: 1.090571\n", **files}))["bound"]
    assert bindings(repo, {"README.md": "Mean val_bpb: 1.091239\n"})


def test_the_allocations_of_a_go_benchmark(repo):
    printed = (
        "BenchmarkMap-8    \t    1164\t   5449427 ns/op\t 1010914 B/op\t   20006 allocs/op\n"
        "BenchmarkLinked-8 \t    1328\t   4773561 ns/op\t  860148 B/op\t   39761 allocs/op\n"
    )
    page = table("Kind|ns/op|allocs/op", "Map|5,449,427|20,006", "Linked|4,773,561|39,761")
    assert bindings(repo, {"README.md": page, "bench.txt": printed})["39,761"] == "bench.txt#/BenchmarkLinked-8/@4"


def test_a_median_of_repeated_runs_is_not_stale_against_the_last_run(repo):
    runs = {"Json": (2771, 2771), "Gob": (17020, 17110), "Raw": (8511, 8511), "Xml": (9417, 9417), "Ron": (613, 613)}
    printed = "".join(
        f"Benchmark{name}-8\t 1000\t {time} ns/op\t {times[0] // 7} B/op\n"
        for name, times in runs.items()
        for time in times
    )
    page = table("Kind|B/op|ns/op", *(f"{name}|{times[0] // 7}|{times[1]}" for name, times in runs.items()))
    assert not adopt(repo.write({"README.md": page.replace("17110", "17071"), "bench.txt": printed}))["drift"]
    assert adopt(repo.write({"README.md": page.replace("17110", "17171")}))["drift"]


def test_lines_that_are_a_numbered_label_and_a_value(repo):
    page = table("Fold|AUC", "1|0.913", "2|0.887", "3|0.924") + "\nThe mean over folds is 0.9081.\n"
    found = bindings(repo, {"README.md": page, "cv.log": "Fold 1: 0.9131\nFold 2: 0.8874\nFold 3: 0.9238\n"})
    assert (found["0.887"], found["0.9081"]) == ("cv.log#/Fold 2", "cv.log#/Fold/@2 = mean(x)")


def test_a_share_of_two_fields_in_a_table_that_shows_neither(repo):
    counts = {"chart": (137, 158), "invoice": (87, 97), "letter": (411, 433), "poster": (59, 71)}
    saved = "file,total,correct\n" + "".join(f"{name},{total},{right}\n" for name, (right, total) in counts.items())
    page = table("File|Recognised", *(f"{name}|{right / total:.2%}" for name, (right, total) in counts.items()))
    found = bindings(repo, {"README.md": page, "stats.csv": saved})
    assert found["89.69%"] == "= at('stats.csv#/file=invoice/correct') / at('stats.csv#/file=invoice/total')"


@pytest.mark.parametrize(("header", "mark"), [("RMSE [mol/L]", " ± "), ("RMSE", " +/-")])
def test_a_spread_that_equals_its_mean_reads_its_own_field(repo, header, mark):
    saved = "model,rmse_mean,rmse_std\ngat,0.7194,0.0631\ngin,0.0412,0.0414\n"
    page = table(f"Model|{header}", f"gat|0.719{mark}0.063", f"gin|0.041{mark}0.041")
    report, _ = adopted(repo.write({"README.md": page, "scores.csv": saved}))
    assert [each["binding"].rpartition("/")[2] for each in report["bound"]] == ["rmse_mean", "rmse_std"] * 2


def test_a_saved_median_goes_before_the_median_of_the_saved_runs(repo):
    times = {"expat": [0.03212, 0.03233, 0.03291], "sax": [0.01062, 0.01077, 0.01093], "dom": [0.0077, 0.00781, 0.0079]}
    files = {
        f"{name}.json": json.dumps(
            {"wall_sec": own, "min_sec": own[0], "median_sec": own[1] - 13e-6 * (name == "expat"), "rss": 7}
        )
        for name, own in times.items()
    }
    page = table("Parser|Median (s)", *(f"{name}|{own[1]:.4f}" for name, own in times.items()))
    found = repo.write({"README.md": page, **files}).run("find", "0.0323", "README.md:3")
    assert found.out.splitlines()[0] == "[0.0323](expat.json#/median_sec)"


def test_a_count_is_not_a_hundred_times_another(repo):
    assert not bindings(repo, {"README.md": "Total runs: 72,900\n", "runs.json": '{"total_cells": 729}'})


def test_a_name_may_be_the_openings_of_two_words(repo):
    saved = {"svm": {"auc": 0.77}, "logreg": {"auc": 0.77}, "knn": {"auc": 0.77}, "forest": {"auc": 0.8412}}
    page = table("Model|AUC", "Logistic regression|0.77", "Forest|0.84")
    assert bindings(repo, {"README.md": page, "all.json": json.dumps(saved)})["0.77"] == "all.json#/logreg/auc"


def test_a_repeated_count_stays_with_its_own_run_though_the_mean_row_claims_it(repo):
    losses = {1: "1.2345", 2: "1.3456", 3: "1.4567"}
    files = {f"seed{seed}.log": f"val_loss: {loss}\nCode size: 21396\n" for seed, loss in losses.items()}
    rows = [f"{seed} | {loss} | 21,396" for seed, loss in losses.items()]
    report = adopt(
        repo.write({**files, "README.md": table("Seed | val_loss | Code size", *rows, "Mean | 1.3456 | 21,396")})
    )
    sizes = {each["line"]: each["binding"] for each in report["bound"] if each["text"] == "21,396"}
    assert [sizes.get(seed + 2) for seed in losses] == [f"seed{seed}.log#/Code size" for seed in losses]


def test_a_stale_cell_is_not_bound_to_another_timer_of_its_run(repo):
    runs = {1: (1.2345, 293.4, 251.3), 2: (1.3456, 289.9, 289.7), 3: (1.4567, 295.3, 262.8), 4: (1.5678, 291.6, 270.2)}
    log = "final val_loss: {}\nfinal eval_time: {}\nchunk eval_time: {}\n"
    files = {f"seed{seed}.log": log.format(*own) for seed, own in runs.items()}
    rows = [f"{seed} | {loss} | {chunk if seed == 2 else final}" for seed, (loss, final, chunk) in runs.items()]
    report = adopt(repo.write({**files, "README.md": table("Seed | val_loss | eval time", *rows)}))
    times = [each["text"] for each in report["bound"] if "eval_time" in each["binding"]]
    assert times == ["293.4", "295.3", "291.6"]


SEEDS = {42: 1.0894, 314: 1.0898, 999: 1.0911}


def seed_logs():
    return {f"seed{seed}.log": f"final val_bpb: {loss}\n" for seed, loss in SEEDS.items()}


def texts_bound(repo, files):
    return [each["text"] for each in adopt(repo.write(files))["bound"]]


def test_a_mean_in_prose_is_not_one_record_of_several(repo):
    saved = json.dumps({"seeds": {seed: {"val_bpb": loss} for seed, loss in SEEDS.items()}})
    assert not texts_bound(repo, {"README.md": "val_bpb = 1.0894 (3-seed mean)\n", "all.json": saved})


def test_a_stale_mean_is_not_the_mean_of_some_rows(repo):
    rows = [f"{seed} | {loss}" for seed, loss in {**SEEDS, "Mean": 1.0905}.items()]
    assert texts_bound(repo, {**seed_logs(), "README.md": table("Seed | val_bpb", *rows)}) == list(
        map(str, SEEDS.values())
    )


def test_a_stale_cell_is_not_the_saved_mean_of_its_column(repo):
    losses = {42: 1.0894, 314: 1.1427, 999: 1.0211}
    files = {f"seed{seed}.log": f"final val_bpb: {loss}\n" for seed, loss in losses.items()}
    rows = [f"{seed} | {loss}" for seed, loss in {**losses, 314: 1.0844}.items()]
    files |= {"result.json": '{"val_bpb": 1.0844}', "README.md": table("Seed | val_bpb", *rows)}
    assert texts_bound(repo, files) == ["1.0894", "1.0211"]


def test_stale_prose_is_not_bound_to_a_worse_named_value_close_by(repo):
    files = {"run.json": '{"val_bpb": 1.087, "chunk": {"bpb": 1.083}}', "README.md": "val_bpb: 1.083\n"}
    assert not texts_bound(repo, files)
