import json

import pytest

SCORES = "id,split,attack,label,score\na,dev,-,real,0.1\nb,dev,-,real,0.6\nc,dev,A1,fake,0.4\n"
SCORES += "d,dev,A2,fake,0.9\ne,test,-,real,0.2\nf,test,A2,fake,0.8\n"


@pytest.fixture
def score(repo):
    def run(*options, content=SCORES):
        return repo.write({"s.csv": content}).run(
            "score", "s.csv", "--positive", "fake", "--higher", "positive", *options
        )

    return run


def test_the_table_names_its_cost(score):
    lines = score("--cost", "brief=0.3,4,1", "--by", "split").out.splitlines()
    assert lines[0].split()[-2:] == ["minDCF(brief)", "actDCF(brief)"]
    assert lines[2].split()[:5] == ["dev", "2", "2", "50.00%", "0.7500"]
    assert lines[2].split()[-2:] == ["0.5000", "1.0000"]
    assert lines[-1] == "cost brief: prior 0.3, false alarm 4, miss 1 (9.333 P_fa + 1 P_miss)"


def test_both_classes_are_named(score):
    assert "positive: fake; negative: real;" in score().out
    run = score("--negative", "real", "--negative", "OTHER", "--format", "json", content=SCORES + "g,dev,-,other,1\n")
    assert json.loads(run.out)["negative"] == ["other", "real"]


def test_stray_labels_are_named_with_their_counts(score):
    run = score(content=SCORES + "g,dev,-,unknown,2\n")
    assert (run.code, run.out) == (1, "")
    assert "`real` (3), `unknown` (1)" in run.err


def test_there_is_no_default_cost(score):
    assert "DCF" not in score().out.splitlines()[0]


def test_json_by_generator(score):
    run = score("--format", "json", "--by", "attack", "--where", "split=dev", "--cost", "0.3,4,1", "--bootstrap", "100")
    rows = {row["group"]: row for row in json.loads(run.out)["rows"]}
    assert {group: row["auc"] for group, row in rows.items()} == {None: 0.75, "-": 0.75, "A1": 0.5, "A2": 1}
    assert (rows["A2"]["costs"]["0.3,4,1"]["threshold"], rows["A2"]["eer_interval"]) == (0.9, [0, 0])


def test_a_key_and_no_header(repo, score):
    repo.write({"k.txt": "/d/1.wav fake\n/d/0.wav real\n"})
    options = "--columns id,score --key k.txt --key-columns id,label --match basename --format json"
    assert json.loads(score(*options.split(), content="0.wav 1\n1.wav 2\n").out)["rows"][0]["auc"] == 1


def test_a_bad_file_exits_1_and_its_text_stays_text(score):
    run = score(content=SCORES.replace("0.6", "\x1b[2J"))
    assert (run.code, run.out, "s.csv:3" in run.err, "\x1b" in run.err) == (1, "", True, False)


@pytest.mark.parametrize(
    "options",
    ["--cost 4,1", "--cost 2,4,1", "--by speaker", "--where split=x", "--match stem", "--key absent", "--bootstrap 0"],
)
def test_wrong_usage_exits_2(score, options):
    assert score(*options.split()).code == 2
