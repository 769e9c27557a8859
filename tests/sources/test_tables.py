"""Citations and score sets take the same tables."""

import gzip
from types import SimpleNamespace

import pytest

from hearsay.core.findings import Problem
from hearsay.project.score_settings import ScoreSpec, TableSpec
from hearsay.sources.formats.csv_files import CsvDocument
from hearsay.sources.scores import read_score_set
from hearsay.sources.tables import Layout, TextTable

HEADER, FIRST, SECOND = "id,label,score\n", "a,real,0.1\nb,real,0.6\n", "c,fake,0.4\nd,fake,0.9\n"
CLEAN = HEADER + FIRST + SECOND
TABLES = {
    "a commented header": ("#" + CLEAN, 5),
    "a NumPy header": ("# " + CLEAN.replace(",", " "), 5),
    "a comment that repeats the names": ("# id, score and label\n" + CLEAN, 6),
    "a repeated header": (HEADER + FIRST + HEADER + SECOND + HEADER.strip(), 6),
    "a repeated header in quotes": (HEADER + FIRST + '"id", "label", "score"\r\n' + SECOND, 6),
    "a repeated NumPy header": (f"# {HEADER}{FIRST}# {HEADER}{SECOND}".replace(",", " "), 6),
    "spaces": (CLEAN.replace(",", "  "), 5),
    "old Mac line ends": (CLEAN.replace("\n", "\r"), 5),
    "a long title": ("note\n" * 100 + CLEAN, 105),
}


def scores_of(data):
    files = SimpleNamespace(read=lambda _: data, matches=lambda path: [path])
    return read_score_set(ScoreSpec(TableSpec("s.csv"), "positive", ("fake",)), files)[0]


@pytest.mark.parametrize(("path", "pack"), [("s.csv", bytes), ("s.csv.gz", gzip.compress)])
@pytest.mark.parametrize(("text", "last_line"), TABLES.values(), ids=list(TABLES))
def test_both_read_the_same_rows_on_the_same_lines(repo, text, last_line, path, pack):
    repo.write({path: pack(text.encode()), "a.md": f'[0.9]({path}#/id=d/score) [2.0]({path}#/score "= sum(x)")'})
    report = repo.check()
    assert (report["findings"], report["citations"][0]["source"]["line"]) == ([], last_line)
    scores = scores_of(pack(text.encode()))
    assert (scores.positive.tolist(), scores.negative.tolist()) == ([0.4, 0.9], [0.1, 0.6])
    with pytest.raises(Problem, match=f"s.csv:{last_line}: the score is NaN"):
        scores_of(pack(text.replace("0.9", "oops").encode()))


def test_a_name_may_start_with_a_hash(repo):
    repo.write({"a.csv": "#params,params\n7,8\n", "a.md": "[7](a.csv#/%23params) [8](a.csv#/params)"})
    assert repo.statuses() == ["read", "read"]


def test_a_name_with_a_space_is_one_column(repo):
    assert repo.write({"a.csv": "val acc\n0.5\n", "a.md": "[0.5](a.csv#/val)"}).codes() == ["bad-selector"]


def test_a_blank_cell_between_spaces_is_refused(repo):
    repo.write({"a.csv": "id a b\nx 1 2\ny   4\n", "a.md": "[4](a.csv#/id=y/a)"})
    assert repo.codes() == ["bad-source"]


def test_columns_are_read_across_blocks():
    rows = "".join(f'{row},"x\n{row % 3}"\n' for row in range(20_000))
    table = TextTable("a.csv", "n,note,rest\n" + rows, Layout(",", ("n", "note", "rest"), 1, 2))
    document = CsvDocument(table)
    assert document.table.column("note") == [f"x\n{row % 3}" for row in range(20_000)]
    assert document.table.column("rest") == [""] * 20_000
    assert [document.locate((row, "n")).line for row in (0, 499, 500, 19_999)] == [2, 1_000, 1_002, 40_000]
