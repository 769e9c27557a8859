"""What a target is worth in a formula: a number, a text, a list, a record or a table."""

from functools import partial

from hearsay.check.values.traces import Memo
from hearsay.core.findings import Problem
from hearsay.formulas.quantities import Form, Quantity, apart
from hearsay.sources.catalogue import Catalogue
from hearsay.sources.reading import Reading
from hearsay.sources.targets import Target, escape_step, make_target


class Sources:
    """Notes in the memo's trace all that it reads, and each item that a formula picks."""

    def __init__(self, catalogue: Catalogue, memo: Memo) -> None:
        self.catalogue = catalogue
        self.memo = memo

    def read(self, target: Target) -> Reading:
        """Numbers only, and with no note."""
        return _with_figures(self.catalogue.read(target))

    def numbers(self, target: Target) -> object:
        return self._noted(self.read(target))

    def value(self, target: Target) -> object:
        reading = self.catalogue.select(target)
        for part in reading.parts or [reading]:
            if part.check_whole:
                part.check_whole()
        return self._record(reading) if reading.count else self._noted(_with_figures(reading))

    def _noted(self, reading: Reading) -> Quantity:
        amount, forms = apart(self.memo.trace.add(reading, "numbers").value)
        return Quantity(amount, forms[0] if forms else Form(), partial(self._pick, reading))

    def _pick(self, reading: Reading, index: int) -> None:
        self.memo.trace.picks.append((reading, index))

    def _record(self, reading: Reading) -> object:
        from hearsay.formulas.records import Record  # `dataclasses` is slow to import

        def size() -> int:
            assert reading.count
            self.memo.trace.add(reading, "count")
            return reading.count()

        def matching(name: str, label: str) -> object:
            return self._further(reading.target, f"{escape_step(name)}={escape_step(label)}")

        def field(name: str) -> object:
            return self._further(reading.target, escape_step(name))

        assert reading.flaw
        row = partial(self._row, reading)
        has_rows = all(part.is_list for part in reading.parts)
        return Record(
            reading.is_list, field, matching if has_rows else None, row, reading.item_keys, size, reading.flaw
        )

    def _row(self, table: Reading, index: int) -> object:
        from hearsay.sources.many_files import item_finder

        part, index = item_finder(table.parts or [table])(index)
        target = _with_step(part.target, str(index)) if part.is_list else part.target
        row = self.catalogue.select(target)
        if not row.count or row.count() != 1:
            help = "narrow the selector to one list, or take a field first: `x.loss[-1]`"
            raise Problem("bad-selector", f"`{table.target}` has rows in several lists", help, table.place)
        return self._record(row._replace(is_list=False))

    def _further(self, target: Target, step: str) -> object:
        return self.value(_with_step(target, step))


def _with_step(target: Target, step: str) -> Target:
    return make_target(target.path, f"{target.selector}/{step}")


def _with_figures(reading: Reading) -> Reading:
    if not reading.values:
        raise Problem("bad-selector", f"`{reading.target}` holds no figure", "", reading.place)
    return reading
