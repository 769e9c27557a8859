"""The sources of a lock's entry: how each is recorded, and whether it is still what it was."""

from collections.abc import Iterator

from hearsay.check.lock.file import Entry, Read, content_hash
from hearsay.check.values.scope import ProjectScope
from hearsay.core.findings import Place, Problem
from hearsay.project.trees import Tree
from hearsay.sources.catalogue import Catalogue
from hearsay.sources.reading import Reading
from hearsay.sources.targets import Target, make_target


class Inputs:
    """`today` has the functions files, which a dated page also takes from the working tree."""

    def __init__(self, scope: ProjectScope, today: Catalogue) -> None:
        self.scope = scope
        self.today = today
        self.tree = scope.catalogue.tree

    def is_ignored(self, reading: Reading, use: str) -> bool:
        return use != "functions" and any(self.tree.is_ignored(each.target.path) for each in reading.parts or [reading])

    def recorded(self, reading: Reading, use: str, *, with_value: bool) -> Iterator[Read]:
        """A wildcard gives two: a clone has only its tracked matches, and must still notice a change among those."""
        target = reading.target
        if not reading.parts:
            value = reading.values[0] if len(reading.values) == 1 and with_value else None
            place, is_ignored = reading.place, self.is_ignored(reading, use)
            yield Read(*target[:2], use, self._hash(target, use), is_ignored, place.line, value, place.part)
            return
        for is_ignored in (True, False):
            read = Read(*target[:2], use, ignored=is_ignored, pattern=target.path)
            if (files := _files(read, self.tree)) and is_ignored:
                read = read._replace(file=files[0], members=files)
            if files or not is_ignored:
                yield read._replace(hash=self._hash_of(read))

    def is_unchanged(self, read: Read) -> bool:
        try:
            return self._hash_of(read) == read.hash
        except Problem:
            return False

    def reading(self, read: Read) -> Reading:
        """What the site shows of a source. A tracked one is read again, as its lines may have moved."""
        target, place = make_target(read.file, read.selector), Place(read.file, read.line, part=read.part)
        if read.use == "numbers" and not read.ignored:
            return self.scope.catalogue.select(target)
        return Reading(
            target, [] if read.value is None else [read.value], lambda _: place, is_cited=read.use == "picked"
        )

    def _hash_of(self, read: Read) -> str:
        if not read.pattern:
            return self._hash(make_target(read.file, read.selector), read.use)
        return content_hash(
            [[path, self._hash(make_target(path, read.selector), read.use)] for path in _files(read, self.tree)]
        )

    def _hash(self, target: Target, use: str) -> str:
        catalogue = self.today if use == "functions" else self.scope.catalogue
        if use in ("file", "functions"):
            return catalogue.digest(target.path)
        if use == "reference":
            return content_hash(str(catalogue.refer(target).target))
        if use == "labels":
            return content_hash(catalogue.labels(target)[0])
        reading = catalogue.select(target)
        values = [int(value) if type(value) is float and value.is_integer() else value for value in reading.values]
        return content_hash(reading.count() if reading.count else values)


def is_there(read: Read, tree: Tree) -> bool:
    return bool(_files(read, tree)) if read.pattern else tree.exists(read.file)


def lost_members(entry: Entry, tree: Tree) -> list[str]:
    """The locked matches of wildcards that are gone, where enough is left to compute the value without them."""
    lost = [path for read in entry.reads for path in read.members if not tree.exists(path)]
    return lost if lost and all(is_there(read, tree) for read in entry.reads if read.ignored) else []


def _files(read: Read, tree: Tree) -> list[str]:
    return [path for path in tree.matches(read.pattern) if tree.is_ignored(path) == bool(read.ignored)]
