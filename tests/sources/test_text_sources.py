"""Logs and CSV files as they are really saved: their encodings, delimiters and quotes."""

import csv
import io
from itertools import product

import pytest

from hearsay.sources.decoding import decode

LOG = "run 1 delta: 0.412\nrun 2 delta: −0.137\n"
PAGE = '[−0.137](a.log#/delta "= last(x)") [0.137](a.log#/delta "= last(x)")'


@pytest.mark.parametrize(
    "data",
    [
        *(LOG.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
        f"\ufeff{LOG}".encode("utf-16-be"),
        LOG.replace("−", "–").replace("run", "durée").encode("cp1252"),
        LOG.replace("−", "-").encode() + "50% ██".encode()[:-1],
        b"\0" * 64 + b"\n" + LOG.encode(),
    ],
)
def test_a_sign_is_read_in_every_encoding(repo, data):
    assert repo.write({"a.log": data, "a.md": PAGE}).statuses() == ["recomputed", "failed"]


@pytest.mark.parametrize(
    "data",
    [LOG.encode() + b"\xe9\n", LOG.replace("−", "-").encode("utf-16-le"), bytes(range(256)), b"delta: 1 \x81\x8d"],
    ids=["damaged UTF-8", "UTF-16 with no BOM", "binary", "another encoding"],
)
def test_text_that_would_be_misread_is_refused(repo, data):
    assert repo.write({"a.log": data, "a.md": "[412](a.log#L1)"}).codes() == ["bad-source"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_is_never_judged_by_its_looks(encoding):
    texts = ["".join(letters) for letters in product("5 −±éÃ█中\x1b\x01", repeat=3)]
    assert [decode(text.encode(encoding)) for text in texts] == texts


NOTES = ["a=1; b=2; c=3; d=4", "a=1, b=2, c=3, d=4", "a\tb\tc\td\te", 'x; "y"; z; w', "a;b\nc;d\ne;f", "run; score; x"]


@pytest.mark.parametrize(
    ("delimiter", "note", "quoting"), list(product(",;\t", NOTES, [csv.QUOTE_MINIMAL, csv.QUOTE_NONNUMERIC]))
)
def test_a_cell_may_hold_any_delimiter(repo, delimiter, note, quoting):
    for title in ([], [["Results, second run"]]):
        rows = [*title, ["run", "score", "n", "notes"], ["C0", 0.339, 200, note], ["C1", 0.452, 300, note]]
        csv.writer(text := io.StringIO(), delimiter=delimiter, quoting=quoting).writerows(rows)
        line = f"a.csv#L{len(title) + 2}"
        page = f"[0.339]({line}) [200]({line}) [0.452](a.csv#/run=C1/score) [0.452]({line})"
        assert repo.write({"a.csv": text.getvalue(), "a.md": page}).statuses() == ["quoted", "quoted", "read", "failed"]


@pytest.mark.parametrize("text", ["eer\n0,25\n0,5\n", "time, s;eer, %\n1,5;0,25\n", "a;b\n1,5;0,25\n"])
def test_a_decimal_comma_is_no_delimiter(repo, text):
    assert repo.write({"a.csv": text, "a.md": "[0.25](a.csv#L2) [25](a.csv#L2)"}).statuses() == ["quoted", "failed"]


@pytest.mark.parametrize("label", ["Reqs/sec", "table", "Fig", "samples per sec", "eq"])
def test_a_label_that_could_open_a_reference_keeps_its_first_column(repo, label):
    target = f"run.log#/{label.replace('/', '~1').replace(' ', '%20')}"
    page = f"[41.94]({target}) [41.94]({target}/@1) [45.01]({target}/@2) [45.01]({target}/@1)"
    repo.write({"run.log": f"{label} 41.94  45.01  47.03\n", "a.md": page})
    assert repo.statuses() == ["read", "read", "read", "failed"]


def test_a_rate_in_prose_is_no_section_number(repo):
    page = "It does [12.5](notes.txt#L1), not [3.2](notes.txt#L1)."
    assert repo.write({"notes.txt": "images/sec 12.5, as in Sec. 3.2\n", "a.md": page}).statuses() == [
        "quoted",
        "failed",
    ]
