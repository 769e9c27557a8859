"""A format is one class and one entry in the table, and a place is a span of lines, a row or a cell."""

import gzip

import pytest

from hearsay.core.findings import Place
from hearsay.core.lines import Lines
from hearsay.sources.documents import Document
from hearsay.sources.facts.of_logs import phrase_facts
from hearsay.sources.formats import FORMATS, format_of
from hearsay.sources.formats.data_files import DataFile
from hearsay.sources.formats.text_files import TextFile


class ToyDocument(Document):
    """`key:value` pairs parted by bars, each of which counts as a cell."""

    def __init__(self, path, data):
        self.path = path
        super().__init__(dict(pair.split(":") for pair in data.decode().split("|")))

    def locate(self, trail):
        return Place(self.path, part=f"cell {list(self.data).index(trail[0]) + 1}" if trail else "")


class ToyFile(DataFile):
    parse = ToyDocument


@pytest.fixture
def toy(repo, monkeypatch):
    monkeypatch.setitem(FORMATS, (".toy",), f"{__name__}:ToyFile")
    return repo.write({"m.toy": "recall:0.7312|precision:0.8841"})


def test_a_new_format_is_checked_with_its_own_places(toy):
    toy.write({"a.md": "[0.7312](m.toy#/recall) [0.5](m.toy#/precision) [3](m.toy)"})
    drift, unselected = toy.check()["findings"]
    assert (drift["code"], drift["source"]) == ("drift", {"path": "m.toy", "line": 1, "part": "cell 2"})
    assert (unselected["code"], unselected["help"]) == ("bad-selector", DataFile.selector_help)
    assert "==> m.toy, cell 2\n" in toy.run("check").out


def test_a_new_format_is_adopted_from(toy):
    toy.write({"a.md": "The precision is 0.8841.\n"}).commit()
    toy.run("adopt", "a.md", "--write")
    assert (toy.root / "a.md").read_text() == "The precision is [0.8841](m.toy#/precision).\n"


@pytest.mark.parametrize(
    ("path", "name"), [("a.v2.JSON", "JsonFile"), ("a.b/c.tsv.gz", "CsvFile"), ("a.json/b", "TextFile")]
)
def test_the_suffix_decides(path, name):
    assert format_of(path).__name__ == name


def test_every_entry_names_a_format():
    assert all(TextFile in format_of(suffix).__mro__[1:] for suffixes in FORMATS for suffix in suffixes)


def test_a_fact_has_labels_a_unit_and_a_target():
    (fact,) = phrase_facts("a.log", "model=knn latency: 12.5 ms\n")
    assert ([step.names[0] for step in fact.steps], fact.value, fact.unit) == (["a", "knn", "latency"], 12.5, "ms")
    assert str(fact.target) == "a.log#/model~2knn/latency"


@pytest.mark.parametrize(("width", "end"), [(0, (1, 2)), (1, (1, 3)), (2, (1, 4)), (3, (2, 2)), (6, (3, 2))])
def test_a_place_has_an_end(width, end):
    assert Lines("a", "ab\ncd\nef").place(1, width).end == end


def test_a_finding_has_an_end(repo):
    repo.write({"a.md": "So [1](m.json#/a).\n\n[2\nms](m.json#/a)"})
    assert [(each["end_line"], each["end_column"]) for each in repo.check()["findings"]] == [(1, 18), (4, 15)]
    first, second = repo.run("check", "--format", "github").out.splitlines()[:2]
    assert ",line=1,col=4,endColumn=17::" in first
    assert ",line=3,col=1,endLine=4::" in second


def test_a_setting_in_a_gzipped_file_is_not_rounded(repo):
    (repo.root / "c.yaml.gz").write_bytes(gzip.compress(b"dropout: 0.15"))
    assert repo.write({"a.md": "[0.2](c.yaml.gz#/dropout)"}).codes() == ["drift"]
