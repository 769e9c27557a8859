"""Scores row by row, with ids and columns, and the selections that can be made of them."""

import copy
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hearsay.scoring.labels import Column, GroupLabel, Groups, fold, typed
from hearsay.scoring.primitives import require
from hearsay.scoring.scores import Direction, Floats, Integers, Mask, Scores, oriented, sign_of, sorted_classes

T = TypeVar("T")
Wanted = GroupLabel | Sequence[GroupLabel]
UNLABELLED = -1


class ScoreSet(Scores):
    """One system's scores, row by row. Every metric takes it as it takes `Scores`.

    `labels` holds 1 or True for a positive, 0 or False for a negative and -1 for a row with no label. `ids` match rows
    between systems; without them rows are matched by position. `per` names the columns within whose groups ids are
    unique, where they repeat. `pinned` marks rows whose score is only a place in the order.

    An error's message holds no id or label of the data. Its notes may.

    >>> dev = where(ScoreSet([0.1, 0.9, 0.5], [0, 1, 1], columns={"split": ["dev", "dev", "test"]}), split="dev")
    >>> dev
    2 scores (1 positive, 1 negative)
    """

    def __init__(
        self,
        scores: ArrayLike,
        labels: ArrayLike | None = None,
        *,
        ids: ArrayLike | None = None,
        columns: Mapping[str, ArrayLike | Column] | None = None,
        higher: Direction = "positive",
        per: Sequence[str] = (),
        pinned: ArrayLike | None = None,
    ) -> None:
        self.sign = sign_of(higher)
        self.values = oriented(scores, self.sign)
        size = len(self.values)
        given = np.full(size, UNLABELLED, np.int8) if labels is None else np.asarray(labels)
        if given.dtype.kind not in "biuf" or not ((given == 1) | (given == 0) | (given == UNLABELLED)).all():
            raise ValueError("labels are 1 for positive, 0 for negative and -1 for none")
        self.labels = given.astype(np.int8)
        self.pinned: Mask = np.zeros(size, bool) if pinned is None else np.array(pinned, bool)
        self.pinned_count = int(self.pinned.sum())
        self.per = tuple(per)
        # Selections share the ids and columns of the whole set, and keep only their rows' numbers in it.
        self.rows: Integers = np.arange(size)
        self.whole_size = size
        self._ids = None if ids is None else np.asarray(ids, dtype=object)
        self._columns = {fold(name): c if isinstance(c, Column) else Column(c) for name, c in (columns or {}).items()}
        self._remembered: dict[Hashable, object] = {}
        parts = [self.labels, self.pinned, self._ids, *(column.values for column in self._columns.values())]
        if not size or any(part is not None and part.shape != (size,) for part in parts):
            raise ValueError("scores, labels, ids and columns must have the same length, above 0")

    @property
    def ids(self) -> NDArray[np.object_] | None:
        return None if self._ids is None else self._ids[self.rows]

    @property
    def column_names(self) -> list[str]:
        return list(self._columns)

    @cached_property
    def _classes(self) -> tuple[Floats, Floats]:  # type: ignore[override]
        is_positive = self.is_positive()
        return sorted_classes(self.values[is_positive], self.values[~is_positive])

    def is_positive(self) -> Mask:
        if missing := int((self.labels == UNLABELLED).sum()):
            raise ValueError(f"{missing:,} of {len(self):,} rows have no label: select labelled rows with `where`")
        return np.equal(self.labels, 1)

    def column(self, name: str) -> Column:
        """A column of the whole set that these rows were selected from."""
        if fold(name) not in self._columns:
            names = ", ".join(self.column_names[:30]) or "none"
            raise noted(f"the scores have no column `{name}`, or have it twice", f"columns: {names}")
        return self._columns[fold(name)]

    def listed(self, name: str) -> Sequence[object]:
        """One item for each row: the `score` in the file's own units, whether it is `positive`, or a column's cell."""

        def items() -> Sequence[object]:
            if name == "score":
                require(
                    not self.pinned_count, "pinned rows have no score: exclude them, or leave them out with `where`"
                )
                return list((self.values * self.sign).tolist())
            if name == "positive":
                return list(self.is_positive().tolist())
            if name == "id" and self.ids is not None:
                return list(self.ids.tolist())
            return typed(self.column(name).values[self.rows].tolist())

        return self.remember(("listed", name), items)

    def groups(self, name: str) -> Groups:
        """The labels that these rows have in a column."""
        labels, codes = self.column(name).groups
        codes = codes[self.rows]
        is_present = np.bincount(codes, minlength=len(labels)) > 0
        return Groups([labels[code] for code in np.flatnonzero(is_present)], (is_present.cumsum() - 1)[codes])

    def take(self, rows: Mask | Integers) -> "ScoreSet":
        other = self.with_values(self.values[rows], self.sign, pinned=self.pinned[rows])
        other.labels, other.rows = self.labels[rows], self.rows[rows]
        return other

    def with_values(self, values: Floats, sign: int = 1, *, pinned: Mask | None = None) -> "ScoreSet":
        """The same rows with other oriented scores."""
        other = copy.copy(self)
        other.values, other.sign, other._remembered = values, sign, {}
        if pinned is not None:
            other.pinned, other.pinned_count = pinned, int(pinned.sum())
        vars(other).pop("_classes", None)
        return other

    def remember(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Compute something of these rows once."""
        if key not in self._remembered:
            self._remembered[key] = compute()
        return cast(T, self._remembered[key])

    def __len__(self) -> int:
        return len(self.values)

    def __repr__(self) -> str:
        kinds = {"positive": self.labels == 1, "negative": self.labels == 0, "unlabelled": self.labels == UNLABELLED}
        counts = [f"{rows.sum():,} {kind}" for kind, rows in (kinds | {"pinned": self.pinned}).items() if rows.any()]
        return f"{len(self):,} scores ({', '.join(counts)})"


def noted(message: str, note: str) -> ValueError:
    """An error whose note, unlike its message, may quote the data."""
    error = ValueError(message)
    error.add_note(note)
    return error


def where(scores: ScoreSet, /, **columns: Wanted) -> ScoreSet:
    """The rows that have, in each named column, the given label or one of a list of labels."""
    return _select(scores, columns, None)


def where_positive(scores: ScoreSet, /, **columns: Wanted) -> ScoreSet:
    """The positives that match, such as one generator's, with all negatives."""
    return _select(scores, columns, True)


def where_negative(scores: ScoreSet, /, **columns: Wanted) -> ScoreSet:
    """The negatives that match, such as one source's, with all positives."""
    return _select(scores, columns, False)


def flip(scores: ScoreSet) -> ScoreSet:
    """The same scores read in the other direction."""
    return scores.remember("flip", lambda: scores.with_values(-scores.values, -scores.sign))


def _select(scores: ScoreSet, columns: Mapping[str, Wanted], of_class: bool | None) -> ScoreSet:
    require(bool(columns), "a selection needs a column and a label, as in split='test'")
    wanted = {
        name: tuple(v) if isinstance(v, Iterable) and not isinstance(v, str) else (v,) for name, v in columns.items()
    }
    if not all(isinstance(label, str | int | float | np.number) for labels in wanted.values() for label in labels):
        raise TypeError("a label is text or a number")

    def select() -> ScoreSet:
        candidates = np.ones(len(scores), bool) if of_class is None else scores.is_positive() == of_class
        chosen = candidates.copy()
        for name, labels in wanted.items():
            chosen &= _matching(scores, candidates, name, labels)
        require(bool(chosen.any()), "no row meets all of these conditions")
        return scores.take(chosen | ~candidates)

    return scores.remember((of_class, repr(sorted(wanted.items()))), select)


def _matching(scores: ScoreSet, candidates: Mask, name: str, labels: Iterable[GroupLabel]) -> Mask:
    """Each label must occur, so that a mistyped one in a list cannot shrink the selection unseen."""
    column = scores.column(name)
    codes = column.groups.codes[scores.rows]
    matching = np.zeros(len(scores), bool)
    for label in labels:
        rows = (codes == column.code(label)) & candidates
        if not rows.any():
            present = scores.take(candidates).groups(name).labels
            raise noted(f"no row has {name}={label!r}", f"labels: {', '.join(present[:20])}")
        matching |= rows
    return matching
