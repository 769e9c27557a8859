"""YAML. Scalars stay text until a number is asked for, so `007` and `no` are labels and `5e-3` is a number."""

import re

from hearsay.fields import Field, read_yaml
from hearsay.findings import Place, Problem
from hearsay.pages.figures import Number
from hearsay.sources.documents import Document, Repeated, Trail, unparsable


class YamlDocument(Document):
    def __init__(self, path: str, data: bytes) -> None:
        try:
            self._root = read_yaml(data, Place(path), "bad-source")
        except Problem as problem:
            raise unparsable("YAML", problem.place or Place(path), f"{problem.message}: {problem.help}") from None
        super().__init__(_plain(self._root, {}))

    def locate(self, trail: Trail) -> Place:
        """For an alias, the place of its anchor: that is where the value stands."""
        field = self._root
        for key in trail:
            assert not isinstance(field.value, str)
            field = field.value[int(key)] if isinstance(field.value, list) else field.value[str(key)]
        return field.place

    def number(self, value: object, trail: Trail) -> Number | None:
        if type(value) is str and re.fullmatch(r"[-+]?[0-9]{1,30}\.(?:[eE][-+]?[0-9]+)?", value):
            value = float(value)  # `1.` and `1.e-3` are numbers in YAML, though not figures in prose
        return super().number(value, trail)


def _plain(field: Field, made: dict[int, object]) -> object:
    """Aliases keep sharing one object, so that a small file cannot grow large here."""
    if isinstance(field.value, str):
        return field.value
    if id(field) not in made:
        if isinstance(field.value, list):
            made[id(field)] = [_plain(item, made) for item in field.value]
        else:
            entries = field.value.items()
            made[id(field)] = {key: Repeated if key in field.repeats else _plain(item, made) for key, item in entries}
    return made[id(field)]
