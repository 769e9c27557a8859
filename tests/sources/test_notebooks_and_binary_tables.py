"""Notebooks, Parquet, Excel and gzip, cited from a page."""

import datetime
import gzip
import json
import sys
import zipfile
from decimal import Decimal

import openpyxl
import pandas as pd
import pyarrow as pa
import pytest
from pyarrow import parquet

from hearsay.core import limits
from hearsay.project.git import Git
from hearsay.project.trees import WorkingTree
from hearsay.sources.formats import format_of
from hearsay.sources.targets import parse_target


def stream(*text):
    return {"output_type": "stream", "name": "stdout", "text": list(text)}


CELLS = [
    {"cell_type": "markdown", "source": "ratio: 5.5"},
    {"cell_type": "code", "source": "# ratio: 6.12", "outputs": [stream("\x1b[1mratio\x1b[0m: 7."), stream("83\n")]},
    {
        "cell_type": "code",
        "source": "",
        "outputs": [
            stream("p < 0.001\nloss nan"),
            {"output_type": "execute_result", "data": {"text/plain": "{'f1': 0.91}", "text/html": "f1 0.5"}},
            {"output_type": "error", "traceback": ["ratio: 1.5"]},
        ],
    },
]


@pytest.fixture
def results(repo):
    repo.write({"nb.ipynb": json.dumps({"nbformat": 4, "cells": CELLS})})
    (repo.root / "m.json.gz").write_bytes(gzip.compress(b'{"a": {"b": 0.25}}'))
    columns = {
        "model": ["a", "b", None],
        "lr": pa.array([0.1, 0.2, 0.3], pa.float32()),
        "acc": [0.8, 0.9, None],
        "cost": [Decimal("1.50")] * 3,
        "day": [datetime.date(2026, 3, day) for day in (1, 2, 3)],
        "val": [{"eer": 0.25, "folds": [1, 2]}] * 3,
        "by": pa.array([[("k", 7)]] * 3, pa.map_(pa.string(), pa.int8())),
    }
    parquet.write_table(pa.table(columns), repo.root / "t.parquet", row_group_size=2)
    pd.DataFrame({"loss": [0.9, 0.7]}).rename_axis("epoch").to_parquet(repo.root / "i.parquet")
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Runs"
    for row in (
        ["Accuracy by model"],
        [],
        ["model", "seed", "acc", "day", "size", "twice", "typed"],
        ["a", 1, 0.125, datetime.date(2026, 3, 1), 40, "=C4*2", "1,250"],
        [None, 2, 0.135, datetime.date(2026, 3, 2), None, "=C5*2", "0.5"],
        ["b", 1, 0.5, datetime.date(2026, 3, 3), 9, "=C6*2", "7"],
    ):
        sheet.append(row)
    for area in ("A1:G1", "A4:A5", "E4:E5"):
        sheet.merge_cells(area)
    sheet["C4"].number_format = sheet["C5"].number_format = sheet["XFD1048576"].number_format = "0%"
    other = book.create_sheet("Two")
    for row in (["k", "x", "y"], ["a", 1, "1.200"], ["k", "y", "x"], ["b", 3, 4]):
        other.append(row)
    book.create_sheet("Empty")
    book.save(repo.root / "b.xlsx")
    return repo


@pytest.mark.parametrize(
    ("link", "code"),
    [
        ("[7.83](nb.ipynb#/ratio) [0.91](nb.ipynb#/f1) [< 0.001](nb.ipynb#/p)", None),
        ("[6.12](nb.ipynb#/ratio)", "drift"),
        ("[1](nb.ipynb#/loss)", "bad-selector"),
        ("[0.25](m.json.gz#/a/b)", None),
        ("[0.8](t.parquet#/lr=0.1/acc) [1.5](t.parquet#/day=2026-03-02/cost) [0.7](i.parquet#/epoch=1/loss)", None),
        ('[0.85](t.parquet#/acc=*/acc "= mean(x)") [0.6](t.parquet#/lr "= sum(x)") [7](t.parquet#/0/by/k)', None),
        ('[0.25](t.parquet#/model=b/val/eer) [3](t.parquet#/2/val/folds "= sum(x)")', None),
        ('[0.85](t.parquet#/acc "= mean(x)")', "bad-selector"),
        ("[0.8](t.parquet#L1)", "bad-selector"),
        ('[13.5%](b.xlsx#/Runs/model=a/seed=2/acc) [13%](b.xlsx#/runs/model=a/acc "= mean(x)")', None),
        ("[40](b.xlsx#/Runs/day=2026-03-01/size) [0.5](b.xlsx#/Runs/1/typed) [1](b.xlsx#/Two/k=a/x)", None),
        ('[89](b.xlsx#/Runs/size "= sum(x)")', "ambiguous"),
        ("[1250](b.xlsx#/Runs/0/typed)", None),
        ("[1.2](b.xlsx#/Two/k=a/y)", "ambiguous"),
        ("[1](b.xlsx#/Runs/model=b/twice)", "bad-source"),
        ("[3](b.xlsx#/Two/k=b/x)", "bad-source"),
        ("[3](b.xlsx#/Empty/x)", "bad-selector"),
    ],
)
def test_citations(results, link, code):
    results.write({"a.md": link})
    assert results.codes("a.md") == ([code] if code else [])
    assert len(results.statuses("a.md")) == link.count("](")


@pytest.mark.parametrize(
    ("written", "part", "value"),
    [
        ("nb.ipynb#/ratio", "cell 2", 7.83),
        ("t.parquet#/model=b/acc", "row 2", 0.9),
        ("b.xlsx#/Runs/model=b/acc", "cell Runs!C6", 0.5),
    ],
)
def test_places_and_facts(results, written, part, value):
    target = parse_target(written, "")
    file = format_of(target.path)(target.path, WorkingTree(Git(str(results.root))), "en")
    assert file.read(target).place.part == part
    fact = next(fact for fact in file.facts() if fact.value == value)
    assert list(file.read(fact.target).values) == [value]


def message(repo, target):
    repo.write({"a.md": f"[1]({target})"})
    (finding,) = repo.check("a.md")["findings"]
    assert finding["code"] == "bad-source"
    return finding["message"]


@pytest.mark.parametrize("name", ["nb.ipynb", "t.parquet", "b.xlsx"])
@pytest.mark.parametrize("kept", [0, 100])
def test_a_file_that_is_cut_short(results, name, kept):
    (results.root / name).write_bytes((results.root / name).read_bytes()[:kept])
    assert f"`{name}` is not" in message(results, f"{name}#/x")


@pytest.mark.parametrize(("name", "library"), [("t.parquet", "pyarrow"), ("b.xlsx", "openpyxl")])
def test_a_missing_library_is_named(results, monkeypatch, name, library):
    monkeypatch.setitem(sys.modules, library, None)
    assert f"needs {library}" in message(results, f"{name}#/x")


@pytest.mark.parametrize(
    ("limit", "target"),
    [("PARQUET_VALUES", "t.parquet#/val/eer"), ("WORKBOOK_BYTES", "b.xlsx#/x"), ("WORKBOOK_CELLS", "b.xlsx#/x")],
)
def test_limits(results, monkeypatch, limit, target):
    monkeypatch.setattr(limits, limit, 5)
    assert "over 5 " in message(results, target)


def rewrite_sheet(path, old, new):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    assert old in members["xl/worksheets/sheet1.xml"]
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data.replace(old, new))


def test_a_merge_of_the_whole_sheet_is_refused(results):
    rewrite_sheet(results.root / "b.xlsx", b"A1:G1", b"A1:XFD1048576")
    assert "cells" in message(results, "b.xlsx#/Runs/acc")


@pytest.mark.parametrize(("saved", "codes"), [(1, []), (0, ["bad-source"])])
def test_a_formula_gives_its_saved_value_but_no_placeholder(results, saved, codes):
    rewrite_sheet(results.root / "b.xlsx", b"<f>C6*2</f><v", f"<f>C6*2</f><v>{saved}</v><x".encode())
    results.write({"a.md": f"[{saved}](b.xlsx#/Runs/model=b/twice)"})
    assert results.codes("a.md") == codes


def test_the_site_builds_with_their_evidence(results):
    page = "[7.83](../nb.ipynb#/ratio) [0.9](../t.parquet#/model=b/acc) [0.5](../b.xlsx#/Runs/model=b/acc)"
    built = results.write({"docs/index.md": page}).configure().build("--strict")
    assert built.code == 0, built.err
    assert results.read("site/index.html").count('class="hs-figure hs-read"') == 3


def test_a_day_from_pandas_matches_its_date(repo):
    repo.write({"a.md": '[10](d.parquet#/day=2026-03-01/n) [50](d.parquet#/day!=2026-03-01/n "= sum(x)")'})
    days = pd.to_datetime(["2026-03-01", "2026-03-02", "2026-03-03"])
    pd.DataFrame({"day": days, "n": [10, 20, 30]}).to_parquet(repo.root / "d.parquet")
    assert repo.codes() == []


def test_a_note_under_a_sheets_table_is_not_counted(repo):
    repo.write({"a.md": '[3](h.xlsx#/Sheet "= len(x)") [2](h.xlsx#/Sheet/age=* "= len(x)")'})
    book = openpyxl.Workbook()
    for row in (["id", "age"], ["P1", 20], ["P2", 30], [], ["Exported 3 March"]):
        book.active.append(row)
    book.save(repo.root / "h.xlsx")
    assert repo.codes() == ["ambiguous"]
