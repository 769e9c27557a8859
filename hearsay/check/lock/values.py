"""A formula's value as JSON, and back."""

from collections.abc import Mapping
from typing import cast

from hearsay.formulas.values import Several, as_number, field_names, plain, truth_of
from hearsay.project.settings import COST_FIELDS


def encoded(value: object) -> object:
    """Raises ValueError for what JSON cannot hold, such as a score set."""
    value = plain(value)
    if (verdict := truth_of(value)) is not None:
        return verdict
    if isinstance(value, Mapping):
        return {"labels": [str(label) for label in value], "values": [encoded(item) for item in value.values()]}
    if isinstance(value, list | tuple):
        items = [encoded(item) for item in value]
        return {"several": items} if isinstance(value, Several) else items
    if tuple(field_names(value)) == COST_FIELDS:
        return {"cost": {name: getattr(value, name) for name in COST_FIELDS}}
    return value if isinstance(value, str) else as_number(value)


def decoded(data: object) -> object:
    match data:
        case {"cost": fields}:
            from hearsay.scoring.cost import Cost

            return Cost(**cast("dict[str, float]", fields))
        case {"labels": list(labels), "values": list(values)}:
            return dict(zip(labels, map(decoded, values), strict=True))
        case {"several": list(items)}:
            return Several(map(decoded, items))
        case list():
            return [decoded(item) for item in data]
    return data


def is_close(locked: object, fresh: object) -> bool:
    """Of two decoded values. The last bits of a metric can differ between machines."""
    if isinstance(locked, list) and isinstance(fresh, list):
        return len(locked) == len(fresh) and all(map(is_close, locked, fresh))
    if isinstance(locked, dict) and isinstance(fresh, dict):
        return locked.keys() == fresh.keys() and all(is_close(locked[key], fresh[key]) for key in locked)
    if isinstance(locked, float) and isinstance(fresh, float):
        return abs(locked - fresh) <= 1e-12 * abs(fresh)
    return locked == fresh
