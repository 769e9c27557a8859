"""Ids, and the join of a score file with its key."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from hearsay.project.score_settings import ScoreSpec
from hearsay.scoring.labels import Column, Groups, fold, keys_of
from hearsay.scoring.scores import Integers
from hearsay.sources.scores.table import Cells, ScoreTable

_EXTENSION = re.compile(r"(?<=.)\.[A-Za-z][A-Za-z0-9]{0,4}$")


def read_ids(table: ScoreTable, name: str, match: str) -> Cells:
    """The ids as they are compared: whole, or cut to their base name or stem."""
    ids = [cell.strip() for cell in table.column(name, "name it with `id`, or match the key by `order`").tolist()]
    if not all(map(str.isascii, ids)):
        ids = [unicodedata.normalize("NFC", cell) for cell in ids]
    cells = np.array(_shortened(ids, match), dtype=object)
    if not all(cells):
        table.refuse(cells == "", "the id is blank")
    return cells


def refuse_repeats(table: ScoreTable, ids: Cells, per: Sequence[Groups]) -> None:
    keys = keys_of(ids.tolist(), per)
    if len(set(keys)) < len(keys):
        help = "; if ids repeat for each split or layer, name that column with `per`"
        repeats = np.asarray(pd.Index(keys, dtype=object, tupleize_cols=False).duplicated())
        table.refuse(repeats, "the id is a duplicate", lambda row: f"the first is `{ids[row][:80]}`{help}")


def key_rows(
    table: ScoreTable, ids: Cells | None, key: ScoreTable, spec: ScoreSpec, columns: Mapping[str, Column]
) -> Integers:
    """For each row of scores, its row in the key, or -1. Every row of the key must be used."""
    assert spec.key
    name = spec.key.id or (spec.table.id if spec.table.id and "id" not in key.names else "id")
    if spec.match == "order":
        return _by_order(table, ids, key, name)
    assert ids is not None
    key_ids = read_ids(key, name, spec.match)
    shared = [column for column in map(fold, spec.per) if column in columns and column in key.columns]
    key_per = [Column(key.columns[column]).groups for column in shared]
    refuse_repeats(key, key_ids, key_per)
    row_of = dict(zip(keys_of(key_ids.tolist(), key_per), range(key.size), strict=True))
    keys = keys_of(ids.tolist(), [columns[column].groups for column in shared])
    rows = np.array([row_of.get(each, -1) for each in keys], np.intp)

    def help(row: int) -> str:
        for match in ("basename", "stem") if (rows < 0).all() else ():
            if set(_shortened(ids.tolist(), match)) & set(_shortened(key_ids.tolist(), match)):
                return f"the ids meet with `match: {match}`"
        return f"the first is `{key_ids[row][:80]}`; cut the key to the rows that were meant to be scored"

    key.refuse(~np.isin(np.arange(key.size), rows), f"the id has no score in {table.name}", help)
    return rows


def _by_order(table: ScoreTable, ids: Cells | None, key: ScoreTable, name: str) -> Integers:
    if table.size != key.size:
        longer, shorter = (table, key) if table.size > key.size else (key, table)
        longer.refuse(np.arange(longer.size) >= shorter.size, f"there is no partner in {shorter.name}")
    if ids is not None and fold(name) in key.columns:
        ours, theirs = _shortened(ids.tolist(), "stem"), read_ids(key, name, "stem")
        if set(ours) == set(theirs.tolist()):
            table.refuse(theirs != ours, f"the id is in another row of {key.name}", "match the key by id, not by order")
    for column, cells in table.columns.items():
        if column in key.columns and Column(cells).is_reordering_of(Column(key.columns[column])):
            help = f"name the column `{column}` as `id`, and match the key by it, not by order"
            table.refuse(cells != key.columns[column], f"the row's name is in another row of {key.name}", help)
    return np.arange(table.size)


def _shortened(ids: list[str], match: str) -> list[str]:
    if match in ("basename", "stem"):
        ids = [name.rpartition("/")[2].rpartition("\\")[2] for name in ids]
    return [_EXTENSION.sub("", name) for name in ids] if match == "stem" else ids
