"""One entry under `scores:` in the settings: where a score set is, and how to read it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from hearsay.core.fields import Field

DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ",", "spaces": " "}
MATCHES = ("exact", "basename", "stem", "order")
_TABLE_KEYS = ("file", "columns", "delimiter", "id", "label")
_SCORE_KEYS = ("score", "decimal", "higher", "positive", "negative", "ignore", "unlabelled", "per", "flag", "key")


class TableSpec(NamedTuple):
    """A file of rows. What is empty here was not set."""

    file: str
    columns: tuple[str, ...] = ()  # of a file with no header
    delimiter: str = ""
    id: str = ""
    label: str = ""


class FlagSpec(NamedTuple):
    column: str
    rows: str = ""  # `exclude` or `pin`; until it is set, flagged rows are refused
    values: tuple[str, ...] = ()  # the flagged ones; by default all but blank, 0, false and the like


class ScoreSpec(NamedTuple):
    table: TableSpec
    higher: Literal["positive", "negative"]
    positive: tuple[str, ...] = ()  # empty for a set with no labels
    negative: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    score: str = "score"
    decimal: str = ""
    key: TableSpec | None = None
    match: str = "exact"
    unlabelled: tuple[tuple[str, tuple[str, ...]], ...] = ()  # columns, with their groups that have no labels
    per: tuple[str, ...] = ()
    flag: FlagSpec | None = None

    @property
    def files(self) -> tuple[str, ...]:
        return (self.table.file, self.key.file) if self.key else (self.table.file,)


def read_score_spec(field: Field, locate: Callable[[Field], str]) -> ScoreSpec:
    entries = field.mapping(_TABLE_KEYS + _SCORE_KEYS, required=["file"])
    if "higher" not in entries:
        raise field.problem("`higher` is required: the class that higher scores point to", "positive or negative")
    unlabelled = entries.get("unlabelled")
    if unlabelled and isinstance(unlabelled.value, str) and unlabelled.flag():
        for name in ("positive", "negative", "ignore", "label"):
            if name in entries:
                raise entries[name].problem(f"a set with `unlabelled: true` has no `{name}`")
    elif "positive" not in entries:
        help = "for scores with no labels, set `unlabelled: true`"
        raise field.problem("`positive` is required: the label of the class to detect", help)
    key = _long_form(entries["key"], "file", (*_TABLE_KEYS, "match")) if "key" in entries else {}
    parts = unlabelled.mapping() if unlabelled and not isinstance(unlabelled.value, str) else {}
    return ScoreSpec(
        table=_table(entries, locate),
        higher="positive" if entries["higher"].choice("positive", "negative") == "positive" else "negative",
        positive=_names(entries.get("positive")),
        negative=_names(entries.get("negative")),
        ignore=_names(entries.get("ignore")),
        score=_name(entries.get("score")) or "score",
        decimal=entries["decimal"].choice("point", "comma") if "decimal" in entries else "",
        key=_table(key, locate) if key else None,
        match=key["match"].choice(*MATCHES) if "match" in key else "exact",
        unlabelled=tuple((column, _names(groups)) for column, groups in parts.items()),
        per=_names(entries.get("per")),
        flag=_flag(entries["flag"]) if "flag" in entries else None,
    )


def _long_form(field: Field, main: str, allowed: tuple[str, ...]) -> dict[str, Field]:
    """A mapping that may be written as the value of its main key alone."""
    return {main: field} if isinstance(field.value, str) and not field.is_empty else field.mapping(allowed, [main])


def _table(entries: dict[str, Field], locate: Callable[[Field], str]) -> TableSpec:
    return TableSpec(
        file=locate(entries["file"]),
        columns=_names(entries.get("columns")),
        delimiter=entries["delimiter"].choice(*DELIMITERS) if "delimiter" in entries else "",
        id=_name(entries.get("id")),
        label=_name(entries.get("label")),
    )


def _flag(field: Field) -> FlagSpec:
    entries = _long_form(field, "column", ("column", "rows", "values"))
    rows = entries["rows"].choice("exclude", "pin") if "rows" in entries else ""
    return FlagSpec(_name(entries["column"]), rows, _names(entries.get("values")))


def _name(field: Field | None) -> str:
    if field and not field.text().strip():
        raise field.problem("this cannot be blank")
    return field.text().strip() if field else ""


def _names(field: Field | None) -> tuple[str, ...]:
    if field and not field.items():
        raise field.problem("this cannot be empty")
    return tuple(_name(item) for item in field.items()) if field else ()
