"""What a table's cells mean: scores, classes and flags."""

import re
from collections import Counter

import numpy as np

from hearsay.core.findings import nearest, refusal
from hearsay.project.score_settings import ScoreSpec
from hearsay.scoring.labels import Column, fold
from hearsay.scoring.scores import Floats, Integers, Mask
from hearsay.sources.scores.table import Cells, ScoreTable

IGNORED = 2  # beside 1 for a positive and 0 for a negative
_LABELS_SHOWN = 20
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_JOINERS = re.compile(r"(?<=[^\W\d_])[-_ ](?=[^\W\d_])")


def read_scores(table: ScoreTable, spec: ScoreSpec, is_needed: Mask) -> Floats:
    """The score column as numbers. Rows that need no score get 0."""
    scores = cells = table.column(spec.score, "name it with `score`")
    if cells.dtype == object:
        scores = _from_text(table, cells, spec.decimal, is_needed)
    elif spec.decimal == "comma":
        table.refuse(is_needed & (cells % 1 > 0), "a score has a decimal point", "`decimal` is set to `comma`")

    def help(row: int) -> str:
        if fold(cells[row]) == fold(spec.score):
            return "this is a header: a file has one at most, and none if `columns` is set"
        return f"the first reads `{str(cells[row])[:60]}`; to exclude or pin failed rows, declare their `flag` column"

    table.refuse(is_needed & np.isnan(scores), "the score is NaN or not a number", help)
    return np.where(is_needed, scores, 0.0)


def _from_text(table: ScoreTable, cells: Cells, decimal: str, is_needed: Mask) -> Floats:
    texts = [cell.strip().replace("−", "-") for cell in cells.tolist()]
    has_comma = is_needed & np.array(["," in text for text in texts])
    has_point = is_needed & np.array(["." in text for text in texts])
    if not decimal and has_comma.any():
        help = "write all scores alike, or set `decimal` to `point` or `comma`"
        if has_point.any():
            table.refuse(min(has_comma, has_point, key=np.count_nonzero), "scores mix points and commas", help)
        if all(_MAYBE_THOUSANDS.fullmatch(texts[row]) for row in np.flatnonzero(has_comma)):
            table.refuse(has_comma, "a comma may mark decimals or thousands", "set `decimal` to `point` or `comma`")
        decimal = "comma"
    mark, grouping = (",", ".") if decimal == "comma" else (".", ",")
    grouped = re.compile(rf"[+-]?[1-9]\d{{0,2}}(?:[{grouping}]\d{{3}})+(?:[{mark}]\d*)?")

    def number(text: str) -> float:
        if "_" in text or (grouping in text and not grouped.fullmatch(text)):  # float() would read the id 19_198
            return np.nan
        try:
            return float(text.replace(grouping, "").replace(mark, "."))
        except ValueError:
            return np.nan

    return np.fromiter(map(number, texts), np.float64, len(texts))


def read_classes(table: ScoreTable, column: Column, spec: ScoreSpec, is_needed: Mask) -> Integers:
    """For each row of the table that holds the labels: 1, 0 or IGNORED."""
    labels, codes = column.groups
    keys = [_class_key(label) for label in labels]
    table.refuse(is_needed & column.holds([""]), "the label is blank", "list splits with no labels under `unlabelled`")
    classes: dict[str, int] = {}
    for setting, listed, kind in (
        ("positive", spec.positive, 1),
        ("negative", spec.negative, 0),
        ("ignore", spec.ignore, IGNORED),
    ):
        for label in listed:
            if _class_key(label) not in keys and kind != IGNORED:
                message = f"the `{setting}` label `{label}` is in 0 of {table.size:,} rows"
                raise refusal(table.path, 1, message, nearest(label, labels, "labels"))
            if classes.setdefault(_class_key(label), kind) != kind:
                raise refusal(table.path, 1, f"the label `{label}` is listed for two classes")
    rest = -1 if spec.negative else 0
    kinds = np.array([classes.get(key, rest) for key in keys])[codes]
    table.refuse(
        is_needed & (kinds < 0),
        "the label is neither `positive` nor `negative`",
        lambda row: f"the first is `{labels[codes[row]][:60]}`; list it in a class, or under `ignore` to leave it out",
    )
    return np.asarray(kinds, np.intp)


def refuse_stray_labels(table: ScoreTable, column: Column, is_other: Mask) -> None:
    """A label such as `unknown`, or a mistyped positive one, must not become a negative unseen."""
    labels, codes = column.groups
    rows = np.bincount(codes[is_other], minlength=len(labels))
    counts: Counter[str] = Counter()
    spellings: dict[str, str] = {}
    for code in np.flatnonzero(rows).tolist():
        counts[spellings.setdefault(_class_key(labels[code]), labels[code])] += int(rows[code])
    if len(counts) < 2:
        return
    listed = [f"`{label[:60]}` ({count:,})" for label, count in counts.most_common(_LABELS_SHOWN)]
    if len(counts) > _LABELS_SHOWN:
        listed.append(f"{len(counts) - _LABELS_SHOWN:,} more")
    commonest = _class_key(counts.most_common(1)[0][0])
    table.refuse(
        is_other & np.array([_class_key(label) != commonest for label in labels])[codes],
        f"`negative` is not set and {len(counts):,} labels could be it: a rarer one stands",
        f"they are {', '.join(listed)}; list the negative ones under `negative`, and any to leave out under `ignore`",
    )


def _class_key(label: str) -> str:
    """`bona-fide` is `bonafide`: were they two labels, one of them would fall into the other class."""
    return _JOINERS.sub("", fold(label)).removeprefix("+")
