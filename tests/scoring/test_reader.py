import gzip
import io
import math

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearsay import scoring
from hearsay.core import limits
from hearsay.core.findings import Problem

CLEAN = "id,label,score\na,real,0.1\nb,real,0.6\nc,fake,0.4\nd,fake,0.9\n"
BARE = "a 0.1\nb 0.6\nc 0.4\nd 0.9\n"
KEY = "id,label\nd,fake\nc,fake\nb,real\na,real\n"
NO_HEADER = {"columns": ["id", "label", "score"]}
KEYED = {"columns": ["id", "score"], "key": "key.csv"}
FLAGGED = (
    "id,label,score,failed\na,real,0.1,0\nb,real,0.6,\nc,fake,0.4,False\nd,fake,0.9,0\ne,real,0.99,1\nf,fake,,oom\n"
)
ROWS = CLEAN.partition("\n")[2]


def keyed(**key):
    return {"columns": ["id", "score"], "key": {"file": "key.csv", **key}}


def parquet(text):
    buffer = io.BytesIO()
    pd.read_csv(io.StringIO(text), index_col="id").to_parquet(buffer)
    return buffer.getvalue()


LAYOUTS = {
    "tabs": (CLEAN.replace(",", "\t"), "", {}),
    "spaces": (CLEAN.replace(",", "   ").replace("\n", " \n  "), "", {}),
    "tabs and spaces": (CLEAN.replace(",0", "\t0").replace(",", " "), "", {}),
    "decimal commas": (CLEAN.replace(",", ";").replace(".", ","), "", {}),
    "CRLF and a BOM": ("\ufeff" + CLEAN.replace("\n", "\r\n"), "", {}),
    "UTF-16": (CLEAN.encode("utf-16"), "", {}),
    "gzip": (gzip.compress(CLEAN.encode()), "", {}),
    "Parquet": (parquet(CLEAN), "", {}),
    "a title": ("Final score of each file\n\n" + CLEAN, "", {}),
    "a NumPy header": ("# " + CLEAN.replace(",", " "), "", {}),
    "blank rows": (CLEAN.replace("\nc", "\n,,\n\n  \nc") + ",,\n", "", {}),
    "trailing delimiters": (CLEAN.replace("\n", ",,,\n"), "", {}),
    "case and padding": (CLEAN.title().replace(",", " , ").replace("D , Fake", "D ,FAKE"), "", {}),
    "quotes": (CLEAN.replace("\na,", '\n"a, 1",'), "", {}),
    "a cell of two lines": (CLEAN.replace("score", "score,note").replace("0.6", '0.6,"x\ny"'), "", {}),
    "numeric labels": (CLEAN.replace("real", "1.0").replace("fake", "0.000e+00"), "", {"positive": 0}),
    "labels that look missing": (CLEAN.replace("real", "NA").replace("fake", "no"), "", {"positive": "no"}),
    "leading zeros": (CLEAN.replace("real", "7").replace("fake", "007"), "", {"positive": "007"}),
    "two spellings": (CLEAN.replace("fake", "bona-fide", 1).replace("fake", "bonafide"), "", {"positive": "bonafide"}),
    "no header": ("# run 3\n" + ROWS, "", NO_HEADER),
    "no header, comma and space": (ROWS.replace(",", ", "), "", NO_HEADER),
    "a key": (BARE, KEY, KEYED),
    "a key of paths": (BARE, KEY.replace("\nd,", "\n/x/d,").replace("\nc,", "\nC:\\x\\c,"), keyed(match="basename")),
    "a key of file names": (BARE, KEY.replace(",f", ".flac,f").replace(",r", ".wav,r"), keyed(match="stem")),
    "row order": (
        "0.1\n0.6\n0.4\n0.9\n",
        "label\nreal\nreal\nfake\nfake\n",
        keyed(match="order") | {"columns": "score"},
    ),
    "ASVspoof 5": (
        "filename\tcm-score\n" + BARE.replace(" ", "\t"),
        KEY.replace("id,label", "filename,cm-label").replace(",", "\t"),
        {"id": "filename", "score": "cm-score", "label": "cm-label", "key": "key.csv"},
    ),
    "decomposed ids": (BARE.replace("a", "e\u0301"), KEY.replace("\na,", "\né,"), KEYED),
    "an ignored label": (CLEAN + "e,other,0.5\n", "", {"negative": "real", "ignore": "other"}),
    "an ignored label and no negative one": (CLEAN + "e,other,0.5\n", "", {"ignore": "other"}),
    "two spellings of the negative label": (CLEAN.replace("real", "bona-fide", 1).replace("real", "Bonafide"), "", {}),
    "a stray label in an excluded row": (
        FLAGGED.replace("e,real", "e,unknown"),
        "",
        {"flag": {"column": "failed", "rows": "exclude"}},
    ),
    "quoted delimiters": (CLEAN.replace("\n", ',"x; score;\ty z"\n'), "", {}),
    "quoted delimiters, no header": (ROWS.replace(",", ";").replace("a;", '"a,b,1";', 1), "", NO_HEADER),
    "excluded rows": (FLAGGED, "", {"flag": {"column": "failed", "rows": "exclude"}}),
}


@pytest.mark.parametrize(("content", "key", "settings"), LAYOUTS.values(), ids=list(LAYOUTS))
def test_every_layout_gives_the_same_scores(load, content, key, settings):
    scores = load(content, key, **settings)
    assert (scores.positive.tolist(), scores.negative.tolist()) == ([0.4, 0.9], [0.1, 0.6])


FAULTS = {
    "NaN": (CLEAN.replace("0.6", "nan").replace("0.9", "oops"), "", {}, "s.csv:3", "not a number in 2 of 4 rows"),
    "below blank rows": ("Title\n" + CLEAN.replace("\nc", "\n\n,,\nc").replace("0.9", ""), "", {}, "s.csv:8", "1 of 4"),
    "an id as a score": (CLEAN.replace("0.6", "19_198"), "", {}, "s.csv:3", "not a number"),
    "a blank label": (CLEAN.replace("b,real", "b, "), "", {}, "s.csv:3", "label is blank in 1 of 4"),
    "a blank id": (CLEAN.replace("\nb", "\n"), "", {}, "s.csv:3", "id is blank"),
    "an empty class": (CLEAN.replace("real", "fake"), "", {}, "s.csv:1", "0 of 4 rows are negative"),
    "an absent label": (CLEAN, "", {"positive": ["fake", "spoof"]}, "s.csv:1", "`spoof` is in 0 of 4 rows"),
    "an unlisted label": (CLEAN + "e,SECRET,1\n", "", {"negative": "real"}, "s.csv:6", "neither"),
    "a stray label": (CLEAN + "e,SECRET,1\n", "", {}, "s.csv:6", "2 labels could be it"),
    "a stray label in the key": (BARE + "e 1\n", KEY + "e,SECRET\n", KEYED, "key.csv:6", "1 of 5"),
    "a stray label beside an ignored one": (CLEAN + "e,x,1\nf,fkae,1\n", "", {"ignore": "x"}, "s.csv:7", "2 labels"),
    "another row order, by another column": (
        "utt,score\na,1\nb,2\nc,3\nd,4\n",
        KEY.replace("id", "utt"),
        {"key": {"file": "key.csv", "match": "order"}},
        "s.csv:2",
        "another row",
    ),
    "a duplicate id": (CLEAN + "SECRET,real,1\nSECRET,real,1\n", "", {}, "s.csv:7", "duplicate in 1 of 6"),
    "a duplicate in the key": (BARE, KEY + "a,fake\n", KEYED, "key.csv:6", "duplicate"),
    "one base name twice": (BARE, KEY + "x/a,fake\n", keyed(match="basename"), "key.csv:6", "duplicate"),
    "an id with no score": (BARE, KEY + "SECRET,fake\n", KEYED, "key.csv:6", "no score in s.csv in 1 of 5"),
    "an id with no key": (BARE + "SECRET 1\n", KEY, KEYED, "s.csv:5", "missing from key.csv in 1 of 5"),
    "a blank label in the key": (BARE, KEY.replace("c,fake", "c,"), KEYED, "key.csv:3", "blank"),
    "too few for row order": (BARE[6:], KEY, keyed(match="order"), "key.csv:5", "no partner"),
    "another row order": (BARE, KEY, keyed(match="order"), "s.csv:1", "another row"),
    "too many cells": (CLEAN.replace("0.6", "0,6"), "", {}, "s.csv:3", "more than 3 cells"),
    "too many in the first row": (CLEAN.replace("0.1", "0.1,,,1"), "", {}, "s.csv:2", "more than 3 cells"),
    "too few cells": ("a 1 real\nb 2\n", "", {"columns": ["id", "score", "label"]}, "s.csv:2", "fewer than 3"),
    "an open quote": (CLEAN.replace("\nb", '\n"b'), "", {}, "s.csv:3", "never closed"),
    "a quote over a row": (CLEAN.replace("\na", '\n"a').replace("\nb", '\nb"'), "", {}, "s.csv:2", "runs on"),
    "no header": (ROWS.replace("a,", "SECRET,"), "", {}, "s.csv:1", "no header"),
    "a header and columns": (CLEAN, "", NO_HEADER, "s.csv:1", "not a number"),
    "a header in the middle": ("e,fake,1\n" + CLEAN, "", {}, "s.csv:1", "above the header"),
    "a column twice": (CLEAN.replace("id", "Score"), "", {}, "s.csv:1", "2 columns"),
    "no label column": (CLEAN.replace("label", "SECRET"), "", {}, "s.csv:1", "no column is named `label`"),
    "comma or spaces": (BARE.replace(".", ","), KEY, KEYED, "s.csv:1", "commas or by spaces"),
    "comma or thousands": ("label;score\nreal;1,250\nfake;2,500\n", "", {}, "s.csv:2", "thousands"),
    "points and commas": ("label;score\nreal;0,1\nreal;0,2\nfake;1.500\n", "", {}, "s.csv:4", "mix"),
    "flagged rows": (FLAGGED, "", {"flag": "failed"}, "s.csv:6", "`failed` is set in 2 of 6"),
    "no rows": ("id,label,score\n", "", {}, "s.csv:1", "0 rows"),
    "an empty file": ("", "", {}, "s.csv:1", "0 rows"),
    "NUL bytes": (CLEAN * 9 + "e,fake,0.\0\0\0", "", {}, "s.csv:46", "not text"),
    "cut gzip": (gzip.compress(CLEAN.encode())[:-9], "", {}, "s.csv:1", "cut short"),
    "NaN in Parquet": (parquet(CLEAN.replace("0.4", "")), "", {}, "s.csv:1", "first in row 3"),
    "no label in Parquet": (parquet(CLEAN.replace("b,real", "b,")), "", {}, "s.csv:1", "label is blank"),
}


@pytest.mark.parametrize(("content", "key", "settings", "place", "words"), FAULTS.values(), ids=list(FAULTS))
def test_a_fault_names_its_line_and_quotes_nothing(load, content, key, settings, place, words):
    with pytest.raises(Problem) as caught:
        load(content, key, **settings)
    problem = caught.value
    assert (problem.code, f"{problem.place.path}:{problem.place.line}") == ("bad-source", place)
    assert words in problem.message
    assert "secret" not in problem.message.lower()


def test_scores_are_read_exactly(load):
    values = [math.sin(step) * 10.0 ** (step % 30 - 15) for step in range(600)] + [math.inf, -math.inf]
    rows = [f"{'fake' if step % 2 else 'real'};{value!r}\n" for step, value in enumerate(values)]
    for text in ("".join(rows), "".join(rows).replace(".", ",")):
        assert load("label;score\n" + text).values.tolist() == values


def test_a_declared_decimal_mark_settles_thousands(load):
    text = "label;score\nreal;1,250\nfake;2,500\n"
    assert load(text, decimal="comma").values.tolist() == [1.25, 2.5]
    assert load(text, decimal="point").values.tolist() == [1250, 2500]


@pytest.mark.parametrize(("higher", "sign"), [("positive", 1), ("negative", -1)])
def test_pinned_rows_lie_apart_below_all_others(load, higher, sign):
    scores = load(FLAGGED, higher=higher, flag={"column": "failed", "rows": "pin"})
    assert (scores.values[:4] * sign).tolist() == [0.1, 0.6, 0.4, 0.9]
    assert scores.values[4] != scores.values[5]
    assert scores.values[4:].max() < scores.values[:4].min()
    with pytest.raises(ValueError, match="pinned"):
        scoring.cllr(scores)


def test_labels_may_be_absent_only_where_declared(load):
    text = "id,split,score\na,dev,0.1\nb,dev,0.6\nc,dev,0.4\nd,dev,0.9\ne,test,0.7\n"
    scores = load(text, KEY, key="key.csv", unlabelled={"split": "test"})
    assert scoring.auc(scoring.where(scores, split="dev")) == 0.75
    assert scoring.test_share(scoring.where(scores, split="test")) == 1
    assert scoring.test_share(load(text, positive=None, unlabelled=True)) == 0.6
    with pytest.raises(ValueError, match="no label"):
        scoring.auc(scores)


def test_ids_may_repeat_per_layer(load):
    text = "id,layer,score\n" + "".join(
        f"{n},{layer},{s * sign}\n" for layer, sign in ((8, -1), (9, 1)) for s, n in enumerate("abcd")
    )
    scores = load(text, KEY, key="key.csv", per="layer")
    assert scoring.per_split(scores, "layer", scoring.auc) == {"8": 0, "9": 1}
    assert scoring.spearman(scoring.where(scores, layer=8), scoring.where(scores, layer=9)) == -1


def test_a_gzip_bomb_is_refused(load, monkeypatch):
    monkeypatch.setattr(limits, "SOURCE_BYTES", 1000)
    with pytest.raises(Problem, match="unpacks to more"):
        load(gzip.compress(CLEAN.encode() * 100))


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"higher": None}, "`higher` is required"),
        ({"higher": "spoof"}, "expected one of"),
        ({"positive": None}, "`positive` is required"),
        ({"positive": []}, "empty"),
        ({"unlabelled": True}, "has no `positive`"),
        ({"key": {"file": "key.csv", "match": "fuzzy"}}, "expected one of"),
        ({"colums": ["id"]}, "unknown key"),
    ],
)
def test_wrong_settings(load, settings, words):
    with pytest.raises(Problem, match=words) as caught:
        load(CLEAN, **settings)
    assert caught.value.place.path == "mkdocs.yml"


@given(
    st.sampled_from(list(LAYOUTS.values())),
    st.lists(
        st.tuples(st.integers(0, 80), st.integers(0, 9), st.text(',;\t "\n\r#0.eé\x0c\xa0', max_size=3)), max_size=3
    ),
)
def test_a_damaged_file_is_read_or_refused_at_a_line(load, layout, edits):
    content, key, settings = layout
    for start, length, text in edits:
        content = content[:start] + (text.encode() if isinstance(content, bytes) else text) + content[start + length :]
    try:
        outcome = len(load(content, key, **settings))
    except Problem as problem:
        outcome = problem.place.line
    assert 1 <= outcome <= 20
