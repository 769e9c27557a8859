"""Simulated results, laid out as the tools in docs/recipes.md write them."""

import json
import statistics


def trainer_state(last_step):
    history = []
    for step, loss, accuracy in [(500, 0.4114, 0.861), (1000, 0.3521, 0.879), (1500, 0.3668, 0.884)]:
        if step <= last_step:
            at = {"epoch": step / 500, "step": step}
            history.append({"grad_norm": 1.05, "learning_rate": 2e-05, "loss": loss - 0.1, **at})
            history.append({"eval_accuracy": accuracy, "eval_loss": loss, "eval_runtime": 9.2, **at})
    return {"best_metric": None, "best_model_checkpoint": None, "global_step": last_step, "log_history": history}


def finished_trainer_state():
    state = trainer_state(1500)
    state["log_history"].append({"epoch": 3.0, "step": 1500, "train_loss": 0.31, "train_runtime": 744.31})
    return state


def harness(**tasks):
    results = {
        task: {"alias": task, "acc,none": acc, "acc_stderr,none": 0.01, "acc_norm,none": normalised}
        for task, (acc, normalised) in tasks.items()
    }
    return {"results": results, "n-shot": dict.fromkeys(tasks, 0), "config": {"model": "hf"}}


def summary(times):
    spread = {"stddev": statistics.stdev(times), "min": min(times), "max": max(times)}
    return {"mean": statistics.mean(times), "median": statistics.median(times), **spread}


def hyperfine(**commands):
    return {
        "results": [
            {"command": name, **summary(times), "user": 0.09, "system": 0.01, "times": times, "exit_codes": [0, 0, 0]}
            for name, times in commands.items()
        ]
    }


def google_benchmark(name, times):
    def row(time, **fields):
        return {"name": name, "run_name": name, "real_time": time, "cpu_time": time - 9, "time_unit": "ns", **fields}

    rows = [row(time, run_type="iteration", repetition_index=index) for index, time in enumerate(times)]
    rows += [
        row(summary(times)[kind], name=f"{name}_{kind}", run_type="aggregate", aggregate_name=kind)
        for kind in ("mean", "median", "stddev")
    ]
    return {"context": {"num_cpus": 2, "library_build_type": "release"}, "benchmarks": rows}


def pytest_benchmark(**tests):
    rows = [
        {"group": None, "name": name, "fullname": f"test_speed.py::{name}", "params": None, "stats": summary(times)}
        for name, times in tests.items()
    ]
    return {"machine_info": {}, "commit_info": {}, "benchmarks": rows}


def notebook(*cells):
    def cell(code, printed):
        outputs = [{"output_type": "stream", "name": "stdout", "text": printed.splitlines(keepends=True)}]
        return {"cell_type": "code", "execution_count": 1, "metadata": {}, "source": [code], "outputs": outputs}

    return {"cells": [cell(*each) for each in cells], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}


CLASSIFICATION_REPORT = """\
              precision    recall  f1-score   support

       fraud       0.83      0.71      0.77        14
      honest       0.95      0.98      0.97        86

    accuracy                           0.94       100
   macro avg       0.89      0.85      0.87       100
weighted avg       0.94      0.94      0.94       100
"""
SAVED = ".benchmarks/Linux-CPython-3.11-64bit"
JSON_FILES = {
    "out/trainer_state.json": finished_trainer_state(),
    **{f"out/checkpoint-{step}/trainer_state.json": trainer_state(step) for step in (500, 1000, 1500)},
    "evals/small/results_2026-09-30T23-10-02.518204.json": harness(arc_easy=(0.61, 0.55), hellaswag=(0.35, 0.44)),
    "evals/small/results_2026-10-02T08-41-57.003911.json": harness(arc_easy=(0.656, 0.593), hellaswag=(0.37, 0.471)),
    "evals/large/results_2026-10-01T12-00-31.771020.json": harness(arc_easy=(0.77, 0.742), hellaswag=(0.51, 0.681)),
    **{f"runs/base/seed{seed}/metrics.json": {"acc": acc} for seed, acc in enumerate([0.80, 0.81, 0.82])},
    **{f"runs/tuned/seed{seed}/metrics.json": {"acc": acc} for seed, acc in enumerate([0.84, 0.88, 0.86])},
    "hyperfine.json": hyperfine(old=[0.245, 0.250, 0.255], new=[0.100, 0.103, 0.106]),
    "gbench.json": google_benchmark("BM_Sort/1024", [12210.0, 12404.0, 13950.0]),
    f"{SAVED}/0001_9f2c1ab_20260930_231002.json": pytest_benchmark(test_parse=[0.0030, 0.0031], test_dump=[0.1, 0.2]),
    f"{SAVED}/0002_07be3d4_20261002_084157.json": pytest_benchmark(test_parse=[0.0017, 0.0019], test_dump=[0.1, 0.2]),
    "analysis.ipynb": notebook(
        ("print('test AUC', auc)  # test AUC 0.5 is chance", "test AUC 0.9312\n"),
        ("print(classification_report(y, guess))", CLASSIFICATION_REPORT),
    ),
}
FILES = {name: json.dumps(content, indent=2) for name, content in JSON_FILES.items()} | {
    "train.log": "".join(
        f"epoch {epoch} | train_loss {train} | val_loss {val}\n"
        for epoch, train, val in [(1, 0.611, 0.498), (2, 0.387, 0.402), (3, 0.298, 0.371), (4, 0.231, 0.384)]
    ),
    # F1 is 4/6 for spam and 8/10 for ham.
    "preds.csv": "length,y_true,y_pred\nshort,spam,spam\nshort,spam,ham\nshort,ham,spam\nshort,ham,ham\n"
    "long,spam,spam\nlong,ham,ham\nlong,ham,ham\nlong,ham,ham\n",
}
