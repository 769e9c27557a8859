"""Score files as people have them, read into a score set. No row is left out unless the settings say so."""

from functools import cached_property
from typing import Protocol

import numpy as np

from hearsay.core import limits
from hearsay.core.findings import Place, Problem, refusal
from hearsay.project.score_settings import ScoreSpec, TableSpec
from hearsay.scoring.abstention import pin_below
from hearsay.scoring.detection import auc
from hearsay.scoring.labels import Column, fold
from hearsay.scoring.score_set import UNLABELLED, ScoreSet
from hearsay.scoring.scores import Integers, Mask
from hearsay.sources.decoding import unpacked
from hearsay.sources.scores.cells import IGNORED, read_classes, read_scores, refuse_stray_labels
from hearsay.sources.scores.join import key_rows, read_ids, refuse_repeats
from hearsay.sources.scores.table import Cells, ScoreTable, StackedTable, read_table

REVERSED_AUC = 0.4  # under this, `higher` may be the wrong way round
_NOT_FLAGGED = ("", "0", "false", "no", "none", "null", "nan", "na", "-", "ok")


class Files(Protocol):
    """As much of a tree as score files need."""

    def read(self, path: str) -> bytes: ...

    def matches(self, pattern: str) -> list[str]: ...


def read_score_set(spec: ScoreSpec, tree: Files) -> tuple[ScoreSet, list[Problem]]:
    """The score set and its warnings."""
    rows = _Rows(spec, tree)
    is_flagged = rows.flagged()
    is_pinned = is_flagged & (spec.flag is not None and spec.flag.rows == "pin")
    is_kept = is_pinned | ~is_flagged
    labels = rows.classes(is_kept)
    is_kept &= labels != IGNORED
    values = read_scores(rows.table, spec, is_kept & ~is_pinned)
    if spec.positive and not spec.negative:
        refuse_stray_labels(rows.labelled, rows.label_column, rows.in_key(is_kept & (labels == 0)))
    if rows.ids is not None:
        refuse_repeats(rows.table, rows.ids, [rows.column(name).groups for name in spec.per])
    for kind, name in ((1, "positive"), (0, "negative")) if spec.positive else ((UNLABELLED, "left to score"),):
        if not (labels[is_kept] == kind).any():
            raise refusal(rows.labelled.path, 1, f"0 of {len(labels):,} rows are {name}")

    labels[labels == IGNORED] = UNLABELLED
    columns = {name: own for name, own in rows.columns.items() if name != fold(spec.score) or name == fold(rows.label)}
    scores = ScoreSet(values, labels, ids=rows.ids, columns=columns, higher=spec.higher, per=spec.per, pinned=is_pinned)
    if not is_kept.all():
        scores = scores.take(is_kept)
    if scores.pinned_count:
        try:
            scores = pin_below(scores)
        except ValueError as error:
            raise refusal(rows.table.path, 1, str(error)) from None
    return scores, _warnings(scores, spec, rows.table.path)


def negative_labels(scores: ScoreSet, spec: ScoreSpec) -> list[str]:
    """The labels that the negative rows have, as the file spells them."""
    labels, codes = scores.groups(_label_column(spec))
    return [labels[code] for code in np.unique(codes[scores.labels == 0])]


def _label_column(spec: ScoreSpec) -> str:
    return (spec.key and spec.key.label) or spec.table.label or "label"


def _read(tree: Files, spec: TableSpec, needed: str, is_numeric: bool) -> ScoreTable:
    tables: list[ScoreTable] = []
    size = 0
    for path in tree.matches(spec.file):
        data = unpacked(path, tree.read(path))
        if (size := size + len(data)) > limits.SOURCE_BYTES:
            raise Problem("bad-source", f"the files of `{spec.file}` are over {limits.SOURCE_BYTES:,} bytes in all")
        tables.append(read_table(data, spec._replace(file=path), needed, is_numeric))
    if not tables:
        raise Problem("missing-source", f"no file matches `{spec.file}`")
    return tables[0] if len(tables) == 1 else StackedTable(spec.file, tables)


class _Rows:
    """The score file's rows, with the columns of their rows in the key."""

    def __init__(self, spec: ScoreSpec, tree: Files) -> None:
        self.spec = spec
        self.table = self.labelled = _read(tree, spec.table, spec.score, is_numeric=True)
        self.label = _label_column(spec)
        self.columns = {name: Column(cells) for name, cells in self.table.columns.items()}
        self.ids: Cells | None = None
        if spec.table.id or "id" in self.table.names or (spec.key and spec.match != "order"):
            self.ids = read_ids(self.table, spec.table.id or "id", spec.match)
        self.key_rows: Integers = np.arange(self.table.size)
        if spec.key:
            needed = self.label if spec.positive else spec.key.id or "id"
            key = self.labelled = _read(tree, spec.key, needed, is_numeric=False)
            self.key_rows = key_rows(self.table, self.ids, key, spec, self.columns)
            for name, cells in key.columns.items():
                if name not in self.columns or name == fold(self.label):
                    self.columns[name] = Column(np.where(self.key_rows < 0, "", cells[self.key_rows]))
            if self.ids is None and (spec.key.id or "id" in key.names):
                self.ids = read_ids(key, spec.key.id or "id", "exact")

    def column(self, name: str) -> Column:
        if fold(name) not in self.columns:
            self.table.column(name)  # raises, with the nearest names
        return self.columns[fold(name)]

    def flagged(self) -> Mask:
        flag = self.spec.flag
        if not flag:
            return np.zeros(self.table.size, bool)
        column = self.column(flag.column)
        is_flagged = column.holds(flag.values) if flag.values else ~column.holds(_NOT_FLAGGED)
        if not flag.rows:
            help = f"say what they are: `flag: {{column: {flag.column}, rows: exclude}}`, or `rows: pin`"
            self.table.refuse(is_flagged, f"`{flag.column}` is set", help)
        return is_flagged

    def classes(self, is_kept: Mask) -> Integers:
        is_labelled = np.full(self.table.size, bool(self.spec.positive))
        for name, groups in self.spec.unlabelled:
            is_labelled &= ~self.column(name).holds(groups)
        is_needed = is_kept & is_labelled
        ids = self.ids
        if ids is not None:
            what = f"the id is missing from {self.labelled.name}"
            self.table.refuse(is_needed & (self.key_rows < 0), what, lambda row: f"the first is `{ids[row][:80]}`")
        if not self.spec.positive:
            return np.full(self.table.size, UNLABELLED)
        classes = read_classes(self.labelled, self.label_column, self.spec, self.in_key(is_needed))
        return np.where(is_needed, classes[self.key_rows], UNLABELLED)

    @cached_property
    def label_column(self) -> Column:
        """In the row order of the table that holds the labels."""
        cells = self.labelled.column(self.label, "name it with `label`, or give a `key`")
        return Column(cells) if self.spec.key else self.column(self.label)

    def in_key(self, rows: Mask) -> Mask:
        """The same rows, in the table that holds the labels."""
        is_used = np.zeros(self.labelled.size, bool)
        is_used[self.key_rows[rows]] = True
        return is_used


def _warnings(scores: ScoreSet, spec: ScoreSpec, path: str) -> list[Problem]:
    is_labelled = scores.labels != UNLABELLED
    if not spec.positive or auc(scores if is_labelled.all() else scores.take(is_labelled)) >= REVERSED_AUC:
        return []
    message = f"{spec.table.file} has an AUC under {REVERSED_AUC}, so `higher: {spec.higher}` may be reversed"
    help = "the scores are used as declared; check `higher` and `positive`"
    return [Problem("reversed-scores", message, help, Place(path))]
