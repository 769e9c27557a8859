"""YAML. Scalars stay text until a number is asked for, so `007` and `no` are labels and `5e-3` is a number."""

import re

from hearsay.core import limits
from hearsay.core.fields import Field, read_yaml
from hearsay.core.figures import Number
from hearsay.core.findings import Place, Problem
from hearsay.sources.documents import Document, Repeated, Trail, unparsable
from hearsay.sources.formats.data_files import DataFile


class YamlDocument(Document):
    stores_truths = False

    def __init__(self, path: str, data: bytes) -> None:
        try:
            self._root = read_yaml(data, Place(path), "bad-source")
        except Problem as problem:
            raise unparsable("YAML", problem.place or Place(path), f"{problem.message}: {problem.help}") from None
        super().__init__(_Conversion().plain(self._root))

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


class _Conversion:
    """Fields to plain values. Aliases keep sharing one object, so that a small file cannot grow large here."""

    def __init__(self) -> None:
        self.made: dict[int, tuple[object, int]] = {}  # each with its size, aliases written out
        self.size = 0
        self.aliased = 0

    def plain(self, field: Field) -> object:
        self.size += 1
        if isinstance(field.value, str):
            return field.value
        if id(field) in self.made:
            value, size = self.made[id(field)]
            self.size, self.aliased = self.size + size, self.aliased + size
            if self.aliased > limits.ALIASED_VALUES:
                raise field.problem(f"aliases stand for over {limits.ALIASED_VALUES:,} values")
            return value
        before = self.size
        if isinstance(field.value, list):
            value = [self.plain(item) for item in field.value]
        else:
            value = {key: Repeated if key in field.repeats else self.plain(item) for key, item in field.value.items()}
        self.made[id(field)] = value, self.size - before
        return value


class YamlFile(DataFile):
    parse = YamlDocument
