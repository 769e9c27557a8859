import os
import subprocess
import sys

import pytest

from tests.conftest import Repo

DRIFT = {"out/m.json": '{\n  "eer": 0.0145\n}\n', "a.md": "# A\n\nThe EER is [1.55%](out/m.json#/eer). [x](gone.md)\n"}


def test_text_shows_both_lines_with_errors_last_and_a_closing_count(repo):
    assert repo.write(DRIFT).run("check").out.splitlines() == [
        "warning[dead-link]: `gone.md` is not there",
        " --> a.md:3:38",
        "3 | The EER is [1.55%](out/m.json#/eer). [x](gone.md)",
        "  |                                      ^^^^^^^^^^^^",
        "help: a path starts at the folder of the file it is written in, or with `/` at the root",
        "",
        "error[drift]: `1.55%` would now be `1.45%`: the value is 0.0145",
        " --> a.md:3:12",
        "3 | The EER is [1.55%](out/m.json#/eer). [x](gone.md)",
        "  |            ^^^^^^^^^^^^^^^^^^^^^^^^",
        " ==> out/m.json:2:10",
        '2 |   "eer": 0.0145',
        "  |          ------",
        "help: if the source is right, update the figure, or run `hearsay fix`",
        "",
        "1 citation in 1 file: 1 failed. 1 error, 1 warning.",
    ]


@pytest.mark.parametrize("command", ["fix", "lock"])
def test_a_command_that_writes_gives_a_warning_one_line_and_an_error_in_full(repo, command):
    repo.write(DRIFT | {"a.md": '[low](out/m.json#/eer "= x < 0.01") [x](gone.md)'}).commit()
    out = repo.run(command).out
    before, after = out.split("a.md:1:37: warning[dead-link] `gone.md` is not there\n\n")
    assert "error" not in before
    assert after.startswith("error[false-claim]: ")
    assert " --> a.md:1:1\n" in after


def test_github_annotations_and_summary_keep_text_as_text(repo, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    repo.write({"m.json": "{}", "a,b.md": "[5%](m.json#/x%0A::error::%1B<img>|)"})
    lines = repo.run("check", "--format", "github").out.splitlines()
    assert len(lines) == 2
    assert lines[0].startswith("::error title=hearsay (bad-selector),file=a%2Cb.md,line=1,col=1,endColumn=")
    assert "x%0A::error::\ufffd<img>" in lines[0]
    assert r"\<img\>\|" in (tmp_path / "summary.md").read_text("utf-8")


@pytest.mark.parametrize("style", ["text", "concise"])
def test_no_control_character_reaches_the_terminal(repo, style):
    out = (
        repo.write({"r.log": "a \x1b]0;x\x07 1\n", "a.md": "[2 \x1b[2J](r.log#L1) [3](r.log#/%1B%0A::x)"})
        .run("check", "--format", style)
        .out
    )
    assert "bad-selector" in out
    assert not {"\x1b", "\x07"} & set(out)
    assert not any(line.startswith("::") for line in out.splitlines())


def test_exit_codes(repo):
    repo.write({"a.md": "[x](gone.md)"})
    assert repo.codes() == ["nothing-checked", "dead-link"]
    assert [repo.run("check", *more).code for more in (["a.md"], ["a.md", "--strict"], ["b.md"], ["--nope"])] == [
        0,
        1,
        2,
        2,
    ]


@pytest.mark.parametrize("has_git", [True, False])
def test_without_settings_all_markdown_that_is_not_ignored_is_checked(repo, has_git):
    repo.write(
        dict.fromkeys(["a.md", "x/b.md", "out/c.md", "x/d.md"], '[1](# "= 1")')
        | {".gitignore": "out/", "x/.gitignore": "d.md"}
    )
    if has_git:
        repo.commit()
    assert [citation["path"] for citation in repo.check()["citations"]] == ["a.md", "x/b.md"]


def test_with_settings_docs_library_and_glossary_are_checked(repo):
    names = ["docs/a.md", "docs/draft.md", "reports/b.md", "reports/drafts/c.md", "reports/ignored.md", "other.md"]
    repo.write(
        dict.fromkeys(names, '[1](# "= 1")') | {"glossary/t.yml": "T: '[1](# \"= 1\")'", ".gitignore": "ignored.md"}
    )
    repo.configure({"exclude_docs": "draft.md"}, exclude=["reports/drafts"]).commit()
    places = [(each["path"], each["column"]) for each in Repo(repo.root / "reports").check()["citations"]]
    assert places == [("docs/a.md", 1), ("glossary/t.yml", 5), ("other.md", 1), ("reports/b.md", 1)]


def test_a_real_mkdocs_file_is_read_and_not_run(repo, monkeypatch):
    monkeypatch.setenv("REPORTS", "notes")
    config = (
        "INHERIT: base.yml\nx: !!python/object/apply:sys.exit [3]\nformat: !!python/name:gone.module.f ''\n"
        "plugins:\n  hearsay:\n    library: [!ENV REPORTS]\n    values: {b: !ENV [UNSET_HERE, 2]}\n"
    )
    repo.write(
        {
            "web/mkdocs.yml": config,
            "web/base.yml": "plugins:\n  hearsay:\n    values: {a: ../m.json#/0}\n",
            "m.json": "[1]",
        }
    )
    repo.write({"web/notes/a.md": '[3](# "= a + b") [1](/m.json#/0)'}).commit()
    assert repo.statuses("-f", "web/mkdocs.yml") == ["recomputed", "read"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("libary: [a]", "nearest keys: library"),
        ("require: [gone]", "`gone` is not there"),
        ("library: [..]", "inside the project's root"),
        ("lang: nope-xx", "unknown language"),
        ("costs: {c: {prior: 1.5, false_alarm: 1, miss: 1}}", "prior"),
        ("costs: {c: {prior: 0.5}}", "`false_alarm` is required"),
        ("values: {my-name: 1}", "could not use the name"),
        ("ignore: {a: [drit]}", "drift"),
        ("values: @", "does not parse"),
    ],
)
def test_wrong_settings_name_their_line(repo, options, words):
    run = repo.write({"mkdocs.yml": f"plugins:\n  - hearsay:\n      {options}\n"}).run("check")
    assert (run.code, "mkdocs.yml:3:" in run.err, words in run.err) == (2, True, True), run.err


@pytest.mark.skipif(os.name == "nt", reason="needs symlinks")
def test_symlinks_stay_inside_the_root(repo, tmp_path):
    (tmp_path / "far.json").write_text("[1]")
    repo.write(
        {"run3/m.json": "[1]", "a.md": "[1](latest/m.json#/0) [1](far.json#/0) [1](up/far.json#/0) [0](git/config#L2)"}
    ).commit()
    for name, destination in {"latest": "run3", "far.json": "../far.json", "up": "..", "git": ".git"}.items():
        (repo.root / name).symlink_to(destination)
    assert repo.codes() == ["outside-root"] * 3


def test_a_page_in_another_encoding_is_named_and_the_rest_are_checked(repo):
    repo.write({"a.md": "x\ncafé".encode("cp1252"), "b.md": "[1]".encode("utf-16"), "c.md": '[2](# "= 1")'})
    assert [(each["code"], each["line"]) for each in repo.check()["findings"]] == [
        ("bad-page", 2),
        ("bad-page", 1),
        ("drift", 1),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_tables_and_logs_in_any_common_encoding(repo, encoding):
    files = {"t.csv": "modèle;eer\r\ncafé;0,5\r\n", "r.log": "début\r\ncoût: 3\r\n"}
    repo.write({name: text.encode(encoding) for name, text in files.items()})
    assert repo.write({"a.md": "[0.5](t.csv#/modèle=café/eer) [3](r.log#/coût)"}).statuses() == ["read", "read"]


def test_check_imports_no_heavy_library(repo):
    repo.write({"m.csv": "a\n2\n", "docs/a.md": '[2](../m.csv#/a) [9.33](# "= fa_weight(c)")'})
    repo.configure(costs={"c": {"prior": 0.3, "false_alarm": 4, "miss": 1}}).commit()
    command = [sys.executable, "-X", "importtime", "-m", "hearsay", "check"]  # lists those of a second process too
    imported = set(subprocess.run(command, cwd=repo.root, capture_output=True, text=True, check=True).stderr.split())
    assert "yaml" in imported
    assert not {"mkdocs", "numpy", "pandas", "jinja2", "matplotlib", "pathspec"} & imported


def test_eval_prints_a_value_and_its_sources(repo):
    repo.write(DRIFT).configure(values={"eer": "out/m.json#/eer"})
    assert repo.run("eval", "2 * eer").out == "0.029\n  eer: 0.0145\n  out/m.json:2: #/eer = 0.0145\n"
    assert repo.run("eval", "out/m.json#/eer = x * 100").out.startswith("1.45\n")
    assert repo.run("eval", "1 / 0") == (1, "", "error[bad-formula]: division by zero\n")


def test_eval_of_a_file_asks_for_a_selector(repo):
    repo.write(DRIFT | {"eer": "7"}).configure(values={"eer": "out/m.json#/eer"})
    for target in ("out/m.json", "/out/m.json", "out/*.json"):
        run = repo.run("eval", target)
        assert run.code == 1
        assert run.err.startswith("error[bad-selector]: `out/m.json` selects no value\nhelp: add a pointer")
    assert repo.run("eval", "eer").out.startswith("0.0145\n")
    assert repo.run("eval", "eer/0.5").out.startswith("0.029\n")


def test_the_real_drift_is_caught(repo, shared):
    log = shared / "data/reports/parameter-golf/2026-04-06_SP8192_QK5_LegalTTT_1.0828/train_seed1234.log"
    repo.write({"train.log": log.read_bytes(), "a.md": "[1.10146](train.log#/quantized/val_bpb)"})
    (finding,) = repo.check()["findings"]
    assert (finding["code"], finding["source"]["line"], "1.10276" in finding["message"]) == ("drift", 144, True)
