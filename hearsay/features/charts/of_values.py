"""Line and bar charts of selectors and formulas."""

import math
from collections.abc import Mapping, Sequence
from typing import cast

from hearsay.check.values.bindings import is_target, split_binding
from hearsay.core.fields import Field
from hearsay.core.figures import Number
from hearsay.features.charts.model import Axis, Plot, Series
from hearsay.features.fences.formulas import live_formula
from hearsay.features.fences.reader import FenceReader, binding_of
from hearsay.formulas.quantities import comparable
from hearsay.formulas.values import as_number, as_numbers, shown

_SHARED_KEYS = ["x", "format", "min", "max", "levels"]
VALUE_KEYS = {"line": [*_SHARED_KEYS, "x_format", "x_scale", "y_scale"], "bar": _SHARED_KEYS}
MOST_POINTS = 10_000
MOST_BARS = 200
_STEPS = 100
Points = list[tuple[str, Number]]  # each value under its label


def value_plot(kind: str, fields: dict[str, Field], entries: dict[str, Field], reader: FenceReader) -> Plot | None:
    x, y = (_axis(entries, reader, *keys) for keys in (("x_format", "x_scale"), ("format", "y_scale")))
    y = y._replace(span=[end for key in ("min", "max") if (end := reader.number(entries, key)) is not None])
    if kind == "line" and "x" in entries and isinstance(entries["x"].value, dict):
        series, given = _formula_series(fields, entries["x"], x, reader), dict[str, object]()
    else:
        labels = reader.optional(entries.get("x"), lambda field: _labels(field, reader), None)
        given = _quantities(fields, reader)
        series, categories = _data_series(kind, fields, entries, labels, given, reader)
        x = x._replace(categories=categories)
    levels = reader.optional(entries.get("levels"), lambda field: _levels(field, given, reader), None) or []
    if reader.has_mistakes:
        return None
    if kind == "bar" and sum(len(each.y) for each in series) > MOST_BARS:
        raise entries["series"].problem(f"a chart has at most {MOST_BARS} bars")
    heights = [*y.span, *(level for _, level in levels), *(value for each in series for value in each.y)]
    for key, axis, values in (("x_scale", x, [at for each in series for at in each.x]), ("y_scale", y, heights)):
        if axis.scale == "log" and min(values) <= 0:
            reader.report(entries[key].problem("a logarithmic axis needs numbers above 0"))
        elif max(map(abs, values)) > 1e100 or (axis.scale == "log" and min(values) < 1e-100):
            reader.report(entries["series"].problem("the numbers are too extreme to draw"))
    return Plot(kind, series, x, y, levels)


def _axis(entries: dict[str, Field], reader: FenceReader, format_key: str, scale_key: str) -> Axis:
    is_log = reader.choice(entries, scale_key, "linear", "log") == "log"
    return Axis("", reader.format(entries, format_key), "log" if is_log else "linear")


def _quantities(fields: dict[str, Field], reader: FenceReader) -> dict[str, object]:
    values = {}
    for label, field in fields.items():
        with reader.at(field):
            values[label] = reader.quantity(field)
    return values


def _levels(field: Field, series: dict[str, object], reader: FenceReader) -> list[tuple[str, float]]:
    """In the unit of the series."""
    levels = _quantities(field.mapping(), reader)
    return list(
        zip(levels, map(as_number, comparable([*series.values(), *levels.values()])[len(series) :]), strict=True)
    )


def _formula_series(fields: dict[str, Field], variable: Field, axis: Axis, reader: FenceReader) -> list[Series]:
    entries = reader.keys(variable, ("name", "min", "max"), ("name", "min", "max"))
    name, low, high = reader.text(entries, "name"), reader.number(entries, "min"), reader.number(entries, "max")
    if low is None or high is None:
        return []
    if low >= high or (axis.scale == "log" and low <= 0):
        raise variable.problem("`max` must be above `min`, and on a logarithmic axis both above 0")
    shares = [step / _STEPS for step in range(_STEPS)]
    x = [*(low * (high / low) ** at if axis.scale == "log" else low + (high - low) * at for at in shares), high]
    series = []
    for label, field in fields.items():
        with reader.at(field):
            formula = live_formula(field.text().strip().removeprefix("="), {name: low}, reader)
            series.append(Series(label, x, [as_number(formula.value({name: at})) for at in x]))
    return series


def _data_series(
    kind: str,
    fields: dict[str, Field],
    entries: dict[str, Field],
    labels: list[str] | None,
    values: dict[str, object],
    reader: FenceReader,
) -> tuple[list[Series], list[str]]:
    values = dict(zip(values, comparable(list(values.values())), strict=True))  # they share one axis
    if labels is not None:
        with reader.at(entries["series"]):
            reader.check_pairs()
    points: dict[str, Points] = {}
    for label in values:
        with reader.at(fields[label]):
            points[label] = _points(values[label], labels)
    if reader.has_mistakes:
        return [], []
    has_single_values = all(len(points[label]) == 1 and not isinstance(values[label], Mapping) for label in points)
    if kind == "bar" and labels is None and has_single_values:  # each series is one bar
        return [Series("", range(len(points)), [each[0][1] for each in points.values()])], list(points)
    categories = list(dict.fromkeys(at for each in points.values() for at, _ in each))
    if labels and len(set((kind == "line" and _numbered(labels)) or labels)) < len(labels):
        help = "narrow the selectors with `key=value`, so that each position has one value"
        raise entries["x"].problem("`x` holds the same position twice", help)
    numbered = _numbered(categories) if kind == "line" else None
    positions = dict(zip(categories, numbered or range(len(categories)), strict=True))
    series = []
    for label, each in points.items():
        ordered = sorted((positions[at], value) for at, value in each)
        series.append(Series(label, [at for at, _ in ordered], [value for _, value in ordered]))
    return series, [] if numbered else categories


def _labels(field: Field, reader: FenceReader) -> list[str]:
    if isinstance(field.value, list):
        return field.texts()
    if is_target(field.text()) and not split_binding(field.text())[1]:
        return cast("list[str]", reader.used(reader.context.labels(field.text().strip())))
    value = reader.constant(binding_of(field))
    return [shown(item) for item in (value if isinstance(value, list | Mapping) else [value])]


def _points(value: object, labels: list[str] | None) -> Points:
    numbers = as_numbers(value)
    if not 0 < len(numbers) <= MOST_POINTS:
        raise ValueError(f"a series has from 1 to {MOST_POINTS:,} values, not {len(numbers):,}")
    if isinstance(value, Mapping):
        if absent := [label for label in labels or () if label not in value]:
            raise ValueError(f"the breakdown has no entry `{absent[0]}`")
        return [(label, as_number(value[label])) for label in labels or value]
    if labels is not None and len(labels) != len(numbers):
        raise ValueError(f"the series has {len(numbers):,} values, and `x` has {len(labels):,}")
    return list(zip(labels or map(str, range(1, len(numbers) + 1)), numbers, strict=True))


def _numbered(labels: Sequence[str]) -> list[float] | None:
    try:
        numbers = [float(label) for label in labels]
    except ValueError:
        return None
    return numbers if all(map(math.isfinite, numbers)) else None
