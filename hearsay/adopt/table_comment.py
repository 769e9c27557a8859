"""One comment for a table: the templates that give most of its cells their bindings."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from os.path import commonprefix
from typing import NamedTuple
from urllib.parse import unquote

from hearsay.adopt.derivations import Fragment, escaped, joined, relative
from hearsay.check.tables.binding import row_labels
from hearsay.check.tables.comments import label
from hearsay.core.figures import find_figures
from hearsay.core.groups import grouped
from hearsay.edits.comment_text import Value, comment_lines
from hearsay.markdown.page import Page
from hearsay.markdown.prose import Table
from hearsay.sources.targets import escape_step, unescape_step

At = tuple[int, int]  # row and column
Template = tuple[Fragment, ...]
Keys = dict[str, str]  # what each label is called in the sources
_Item = tuple[Template, dict[str, str]]  # a binding, and what each placeholder would stand for in it


class TableComment(NamedTuple):
    lines: list[str]
    covered: set[At]  # the bound cells that need no link of their own


def table_comment(
    page: Page, table: Table, bound: Mapping[At, Template], linked: set[At], *, is_complete: bool
) -> TableComment | None:
    """None where fewer than two cells would gain from it. All figures of the `linked` cells have links."""
    writer = _CommentWriter(page, table, bound, linked)
    comments = [writer.comment(by_column, is_complete) for by_column in (True, False)]
    best = min(comments, key=lambda own: (-len(own.covered), sum(map(len, own.lines))))
    return best if len(best.covered) > 1 else None


class _CommentWriter:
    def __init__(self, page: Page, table: Table, bound: Mapping[At, Template], linked: set[At]) -> None:
        self.bound = bound
        self.headers = [label(cell) for cell in table.header]
        rows = row_labels(page, table)
        self.rows = [row.texts[0] for row in rows]
        self.with_figures = {
            (row, column)
            for row, cells in enumerate(table.rows)
            for column, cell in enumerate(cells)
            if column and (row, column) not in linked and find_figures(cell.text, page.decimal_mark)
        }
        results = {column for _, column in (*bound, *linked)}
        self.can_name_rows = 0 not in results
        others = [at for at in range(1, min(results)) if self.headers.count(self.headers[at]) == 1]
        self.placeholders: list[dict[str, str]] = []
        for texts, link in rows:
            own = {"{row}": texts[0]} if self.can_name_rows else {}
            own |= {f"{{cell:{self.headers[at]}}}": texts[at] for at in others if "}" not in self.headers[at]}
            self.placeholders.append(own | ({"{link}": relative(link, page.folder)} if link else {}))

    def comment(self, by_column: bool, is_complete: bool) -> TableComment:
        keys: Keys = {}
        columns: dict[int, Template] = {}
        rows: dict[int, Template] = {}
        covered = set[At]()
        for column, cells in self._lines(1).items() if by_column else ():
            items = {at: (self.bound[at], self.placeholders[at[0]]) for at in cells}
            if self.headers.count(self.headers[column]) == 1 and (found := _commonest(items, keys)):
                columns[column] = found[0]
                covered.update(found[1])
        unique = {name for name, count in Counter(self.rows).items() if count == 1 and self.can_name_rows}
        for row, cells in self._lines(0).items():
            if self.rows[row] in unique and not covered.issuperset(cells):
                items = {at: (self.bound[at], {"{column}": self.headers[at[1]]}) for at in cells}
                trial = dict(keys)
                if (found := _commonest(items, trial)) and len(found[1]) > len(covered.intersection(cells)):
                    rows[row], keys = found[0], trial
                    covered = covered.difference(cells).union(found[1])
        general: Template = ()
        by_header = {(0, at): (own, {"{column}": self.headers[at]}) for at, own in columns.items()}
        trial = dict(keys)
        if by_header and (found := _commonest(by_header, trial)) and len(found[1]) >= min(2, len(columns)):
            general, keys = found[0], trial
            columns = {at: own for at, own in columns.items() if (0, at) not in found[1]}
        skip = self._skips(self.with_figures - self.bound.keys(), covered)
        covered = {at for at in covered if not {self.rows[at[0]], self.headers[at[1]], self._names(at)} & skip.keys()}
        settings: dict[str, Value] = {
            "cells": joined(general),
            "keys": {shown: key for shown, key in keys.items() if shown != key},
            "columns": {self.headers[at]: joined(own) for at, own in columns.items()},
            "rows": {self.rows[at]: joined(own) for at, own in rows.items()},
            "skip": list(skip),
            "complete": "rows" * (is_complete and "{row}" in joined(general) and len(unique) > 1),
        }
        return TableComment(comment_lines(settings), covered)

    def _lines(self, axis: int) -> dict[int, list[At]]:
        return grouped((at[axis], at) for at in sorted(self.bound))

    def _names(self, at: At) -> tuple[str, str]:
        return self.rows[at[0]], self.headers[at[1]]

    def _skips(self, open_cells: set[At], covered: set[At]) -> dict[str | tuple[str, str], None]:
        """Whole columns or rows where none of their cells is bound, else single cells."""
        in_use = {name for at in covered for name in self._names(at)}
        unused = ((at, [name for name in self._names(at)[::-1] if name not in in_use]) for at in sorted(open_cells))
        return dict.fromkeys(names[0] if names else self._names(at) for at, names in unused)


def _commonest(items: dict[At, _Item], keys: Keys) -> tuple[Template, list[At]] | None:
    """One template for the most items that differ only in paths and steps. What it needs is added to `keys`."""
    shapes = grouped((tuple(part.kind or part.text for part in template), at) for at, (template, _) in items.items())
    cells = max(shapes.values(), key=len)
    trial, parts = dict(keys), []
    for own in zip(*(items[at][0] for at in cells), strict=True):
        text = _generalised([part.text for part in own], own[0].kind, [items[at][1] for at in cells], trial)
        if text is None:
            return None
        parts.append(Fragment(text, own[0].kind))
    keys.update(trial)
    return tuple(parts), cells


def _generalised(texts: list[str], kind: str, labels: list[dict[str, str]], keys: Keys) -> str | None:
    """The text that gives each of `texts` once its placeholders are filled."""
    if len(set(texts)) == 1:
        return texts[0]
    spelled: Callable[[str], str] = (lambda text: escaped(escape_step(text))) if kind == "step" else escaped
    names = [name for name in labels[0] if all(own.get(name) for own in labels)]
    for chosen in (*([name] for name in names), names):
        filled = set()
        for text, own in zip(texts, labels, strict=True):
            for name in chosen:
                written = re.escape(spelled(keys.get(own[name], own[name])))
                opening = r"(?<![\d{])" if written[0].isdigit() else r"(?<![^\W_]|\{)"
                text = name.join(re.split(rf"{opening}{written}(?![^\W_]|\}})", text))
            filled.add(text)
        if len(filled) == 1:
            keys |= {own[name]: keys.get(own[name], own[name]) for own in labels for name in chosen if name != "{link}"}
            return filled.pop()
    for prefix, suffix in _affixes(texts, kind):
        middles = [text[len(prefix) : len(text) - len(suffix)] for text in texts]
        if not any(not middle or re.search("[*{/]" if kind == "step" else "[*{]", middle) for middle in middles):
            for name in (name for name in names if name != "{link}"):
                trial = dict(keys)
                called = [unescape_step(unquote(own)) if kind == "step" else unquote(own) for own in middles]
                if all(trial.setdefault(own[name], key) == key for own, key in zip(labels, called, strict=True)):
                    keys |= trial
                    return prefix + name + suffix
    return None


def _affixes(texts: list[str], kind: str) -> Iterator[tuple[str, str]]:
    """What all texts start and end with: first in whole folders or steps, then in whole words."""
    start = commonprefix(texts)  # noqa: RUF071
    end = commonprefix([text[len(start) :][::-1] for text in texts])[::-1]  # noqa: RUF071
    whole = (r".*/", r"/.*|\.\w+$") if kind == "path" else ("", "$")
    for opening, closing in (whole, (r".*[-/_. ]", r"[-/_. ].*")):
        prefix, suffix = re.match(opening, start), re.search(closing, end)
        yield prefix[0] if prefix else "", suffix[0] if suffix else ""
