"""The places that a value leads a reader to: the items that were picked, each file, and the lines that define it."""

from collections.abc import Callable, Sequence

from hearsay.check.results import Binding, Outcome
from hearsay.check.values.bindings import parse_binding
from hearsay.check.values.traces import Trace
from hearsay.core.fields import Field
from hearsay.project.project import Project
from hearsay.project.settings import literal_number
from hearsay.sources.many_files import item_finder
from hearsay.sources.reading import Reading
from hearsay.sources.targets import make_target

MOST_VALUES = 5  # of a list; the site and the lock hold no item of a longer one
_LIMITS = ("limit", "low", "high")


def readings_of(trace: Trace) -> list[Reading]:
    """Each is of one file. Those of picked items come first, and those of tables that were only counted last."""
    picked = {(reading.target, index): _item(reading, index) for reading, index in trace.picks}
    alone = {item.target for item in picked.values() if not item.is_list}
    readings = list(picked.values())
    for _, reading in sorted(trace.readings.items(), key=lambda item: item[0][1] == "count"):
        parts = reading.parts or [reading]
        if len(parts) > 1 and len(reading.values) > MOST_VALUES:
            parts = [part._replace(values=(), forms=(), offsets=()) for part in parts]
        readings += [part for part in parts if part.target not in alone or part.offsets]
    return readings


def _item(reading: Reading, index: int) -> Reading:
    part, own = item_finder(reading.parts or [reading])(index)
    item = part.only([own])._replace(is_cited=True, offsets=(), is_list=len(part.values) > 1)
    return item if len(reading.values) <= MOST_VALUES else item._replace(values=(), forms=())


def with_definitions(
    outcome: Outcome, binding: Binding, definition: Callable[[str], Field], project: Project
) -> Outcome:
    """A number that the settings or a page's front matter define has its line there as its source."""
    from hearsay.formulas.parse import parse_formula  # `ast` is slow to import

    names = [name._replace(place=definition(name.name).key_place) for name in outcome.names]
    kinds = {name.name: name.kind for name in names}
    chains = parse_formula(binding.formula).chains
    found = [
        _defined_by(definition(name), kinds[name], keys, outcome.readings, project) if name in kinds else None
        for name, *keys in chains
    ]
    leads = list({lead.target: lead for lead in found if lead}.values())
    if all(found):
        functions = [each for each in outcome.readings if each.target.path in project.settings.functions]
        readings = [*(lead._replace(is_cited=True) for lead in leads), *(each for each in functions if not each.values)]
    elif outcome.readings or leads:
        known = {reading.target for reading in outcome.readings}
        readings = [*outcome.readings, *(lead for lead in leads if lead.target not in known)]
    else:
        readings = [_line(definition(name.name)) for name in names]
    return outcome._replace(names=names, readings=readings)


def _defined_by(
    field: Field, kind: str, keys: list[str], readings: Sequence[Reading], project: Project
) -> Reading | None:
    """Where `brief.prior`, `ship.rules['Wild'].limit` or a constant gets its number, if not from a computation."""
    for key in keys:
        entries = field.value if isinstance(field.value, dict) else {}
        ranges = entries["ranges"].mapping() if kind == "bands" and "ranges" in entries else {}
        field = ranges.get(key) or entries.get(key) or field
    if kind in ("gate", "bands"):
        entries = field.value if isinstance(field.value, dict) else {}
        return _line(entries.get("at_least", field)) if keys and keys[-1] in _LIMITS else None
    if not isinstance(field.value, str):
        return None
    if (number := literal_number(field)) is not None:
        return _line(field)._replace(values=[number])
    target = parse_binding(field.value, project.folder).target if kind == "cost" else None
    return next((reading for reading in readings if reading.target == target), None)


def _line(field: Field) -> Reading:
    place = field.place if isinstance(field.value, str) else field.key_place
    return Reading(make_target(place.path, f"L{place.line}"), (), lambda _: place)
