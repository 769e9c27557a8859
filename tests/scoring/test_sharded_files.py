"""Score sets whose `file` or `key` holds a wildcard."""

import pytest

FILES = {
    "out/s2.csv": "id,score\na,0.9\nb,0.4\n",
    "out/s10.csv": "score;id\n0.5;c\n0.1;d\n",
    "keys/fake.csv": "id,label\nb,fake\na,fake\n",
    "keys/real.csv": "id,label\nc,real\nd,real\n",
    "docs/index.md": '[0.75, 0.9, 0.1](# "= auc(s), first(s.score), last(s.score)")',
}
SCORES = {"s": {"file": "out/s*.csv", "key": "keys/*.csv", "positive": "fake", "higher": "positive"}}


def test_rows_come_in_natural_order(repo):
    assert repo.write(FILES).configure(scores=SCORES).statuses() == ["recomputed"]


@pytest.mark.parametrize(
    ("path", "content", "line", "says"),
    [
        ("out/s10.csv", "id,score\nc,0.5\n\nd,oops\n", 4, "not a number in 1 of 4 rows"),
        ("out/s11.csv", "id,score\na,0.9\n", 2, "duplicate"),
        ("out/s11.csv", "id,score,layer\ne,0.9,1\n", 1, "columns"),
        ("keys/real.csv", "id,label\nc,real\nd,real\ne,real\n", 4, "no score in out/s*.csv"),
    ],
)
def test_errors_keep_their_file_and_line(repo, path, content, line, says):
    run = repo.write(FILES | {path: content}).configure(scores=SCORES).run("check")
    assert run.code == 1
    assert f"{path}:{line}" in run.out
    assert says in run.out


def test_no_match_is_a_missing_source(repo):
    repo.write({path: text for path, text in FILES.items() if not path.startswith("out/")}).configure(scores=SCORES)
    assert repo.codes() == ["missing-source"]


def test_a_new_file_makes_the_lock_stale(repo):
    repo.write(FILES | {".gitignore": "out/\nkeys/\n"}).configure(scores=SCORES).commit()
    assert repo.run("lock").code == 0
    for folder in ("out", "keys"):
        (repo.root / folder).rename(repo.root / ".git" / folder)
    assert repo.codes() == []
    repo.write(FILES | {"out/s3.csv": "id,score\ne,0.2\n", "keys/more.csv": "id,label\ne,real\n"})
    repo.write({"docs/index.md": FILES["docs/index.md"].replace("0.75", "0.83")})
    assert "stale-lock" in repo.codes()
