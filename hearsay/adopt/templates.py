"""A cell's binding as a template: the part of each step that a row or column label stands for becomes a placeholder."""

import re

from hearsay.adopt.derivations import Derivation, escaped
from hearsay.adopt.evidence import names
from hearsay.adopt.facts import exact_names
from hearsay.adopt.grid import Grid
from hearsay.adopt.names import Name, name_of, overlap
from hearsay.check.tables.comments import label
from hearsay.markdown.page import Page
from hearsay.sources.facts import Step
from hearsay.sources.targets import escape_step, unescape_step

At = tuple[int, int]  # row and column

_COLUMN = "{column}"
_START = re.compile(r"(?:(?<![\d~])|(?<=~[012]))(?=\d)|(?<![^\W\d_])(?!\d)")
_END = re.compile(r"(?:(?<=\d)(?!\d)|(?<!\d)(?![^\W\d_]))(?![^{}]*\})")


class Templates:
    def __init__(self, page: Page, grid: Grid, bound: dict[At, Derivation]) -> None:
        self.page, self.grid, self.bound = page, grid, bound
        self._keys: dict[str, str] = {}  # a label has one key in the whole table
        self._headers = [label(cell) for cell in grid.table.header]
        self._in_column: dict[tuple[int, int], set[str]] = {}  # the texts of each step
        for (_, column), derivation in bound.items():
            for index, step in enumerate(_steps(derivation)):
                self._in_column.setdefault((column, index), set()).update([step.text] if step.text else [])

    def forms(self, at: At) -> tuple[str, str]:
        """A cell's template with `{column}`, and without."""
        steps = _steps(self.bound[at])
        naming: dict[int, dict[str, tuple[str, Name]]] = {}  # the placeholders that may stand in each step
        for placeholder, (shown, name) in self._placeholders(at).items():
            exact = [index for index, step in enumerate(steps) if name.whole in exact_names(step)]
            named = [index for index, step in enumerate(steps) if names(name, step)]
            # A label has one key, so it cannot stand for two steps, as `Holdout EER` would for `holdout/eer`.
            if shown and (any(exact) or sum(map(bool, named)) < 2):
                for index in exact or named:
                    naming.setdefault(index, {})[placeholder] = shown, name
        return self._template(at, naming, with_column=True), self._template(at, naming, with_column=False)

    def _template(self, at: At, naming: dict[int, dict[str, tuple[str, Name]]], *, with_column: bool) -> str:
        steps = _steps(self.bound[at])
        keys: dict[int, list[tuple[str, str, str]]] = {}
        for index, placeholders in naming.items():
            step, others = steps[index], self._in_column[at[1], index]
            for own, (shown, name) in placeholders.items():
                if with_column if own == _COLUMN else len(others) > 1:
                    key = self._keys.get(shown)
                    if key is None and len(placeholders) == 1 and (index or own != _COLUMN):
                        key = _label(step) if index else _varying(step, shown, others)
                    keys.setdefault(index, []).append((own, shown, key or _named_part(step, name)))

        def rewrite(index: int, text: str) -> str:
            for placeholder, shown, key in keys.get(index, []):
                written = escaped(escape_step(key) if index else key)
                if key and (start := _last_whole(written, text)) >= 0 and self._keys.setdefault(shown, key) == key:
                    text = text[:start] + placeholder + text[start + len(written) :]
            return text

        target, formula = self.bound[at].binding(self.page.folder, rewrite)
        return f"{target} = {formula}".strip() if formula else target

    def keys_for(self, templates: dict[At, str]) -> dict[str, str]:
        """The `keys` that these templates need."""
        used = [
            shown
            for at, template in sorted(templates.items())
            for placeholder, (shown, _) in self._placeholders(at).items()
            if placeholder in template
        ]
        return {shown: self._keys[shown] for shown in used if self._keys[shown] != shown}

    def _placeholders(self, at: At) -> dict[str, tuple[str, Name]]:
        row, grid = self.grid.table.rows[at[0]], self.grid
        found = {
            f"{{cell:{self._headers[column]}}}" if column else "{row}": (label(row[column]), name)
            for column, name in zip(grid.label_columns, grid.row_names[at[0]], strict=True)
        }
        return found | {_COLUMN: (self._headers[at[1]], grid.headers[at[1]])}


def _label(step: Step) -> str:
    """Of `eer` or `model=wavlm`, the part that a row or column would supply."""
    return unescape_step(step.text.partition("/")[0].rpartition("=")[2])


def _steps(derivation: Derivation) -> tuple[Step, ...]:
    """A summary of other cells has no file of its own, so its first member stands for it."""
    fact = derivation.fact
    return fact.steps if fact.steps[0].text else fact.members[0].steps


def _last_whole(part: str, text: str) -> int:
    """Where the part last stands and is no piece of a longer word or number, nor of a placeholder. Else -1."""
    start = text.rfind(part)
    while start >= 0 and not (part and _START.match(text, start) and _END.match(text, start + len(part))):
        start = text.rfind(part, 0, start + len(part) - 1) if part else -1
    return start


def _varying(step: Step, shown: str, paths: set[str]) -> str:
    """The part of a path that differs from row to row, widened to the row's label where that holds it."""
    parts = [re.findall(r"\d+|[^\W\d_]+|.", path) for path in [step.text, *paths]]
    shortest = min(map(len, parts))
    first = min(_shared(parts), shortest - 3)  # a name, a dot and a suffix remain
    last = min(_shared([own[::-1] for own in parts]), shortest - first - 1)
    middle = "".join(parts[0][first : len(parts[0]) - last])
    return shown if middle in shown and _last_whole(shown, step.text) >= 0 else middle


def _shared(parts: list[list[str]]) -> int:
    """How many parts all start with."""
    columns = zip(*parts, strict=False)
    return next((index for index, own in enumerate(columns) if len(set(own)) > 1), min(map(len, parts)))


def _named_part(step: Step, name: Name) -> str:
    """The words of a step that stand for a label."""
    segment = max(reversed(step.said.split("/")), key=lambda part: len(overlap(name, name_of(part))[0]))
    parts = [
        part
        for part in re.finditer(r"[^\W_]+(?:\.\d+)?", segment)
        if overlap(name, own := name_of(part[0]))[0] or own.words & name.words
    ]
    return segment[parts[0].start() : parts[-1].end()] if parts else segment
