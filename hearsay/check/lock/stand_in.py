"""When the lock stands in for git-ignored files, and when it is stale."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Literal

from hearsay.check.lock.file import LOCK, Entry, Key, Read, content_hash, read_lock, with_bulk
from hearsay.check.lock.values import decoded, encoded, is_close
from hearsay.check.results import Outcome
from hearsay.check.values.scope import ProjectScope
from hearsay.core.findings import Finding, Place, Problem
from hearsay.formulas.quantities import Form
from hearsay.project.outputs import is_ignored_in_clones, likely_new_names, no_longer_ignored
from hearsay.project.project import is_markdown
from hearsay.project.reads import note
from hearsay.sources.catalogue import Catalogue
from hearsay.sources.reading import Reading, reference
from hearsay.sources.targets import Target, make_target

QUOTES = "quotes"  # a view whose entry gathers the figures that all citations quote from one place
_RELOCK = "run `hearsay lock` on a machine that has the git-ignored files"


class Lock:
    """The lock as one tree's citations see it."""

    def __init__(self, entries: dict[Key, Entry], scope: ProjectScope, today: Catalogue) -> None:
        self.entries = entries
        self.scope = scope
        self.today = today
        self.tree = scope.catalogue.tree
        self.entries_then = read_lock(self.tree) if self.tree.commit else {}
        # While `hearsay lock` runs: each key that was asked for, with its old entry where that must stay, as its
        # files are absent or its page is dated. New entries go into the outcome, as their citation may yet fail.
        self.renewed: dict[Key, Entry | None] | None = None

    def resolve(self, key: Key, compute: Callable[[], Outcome]) -> Outcome:
        """The outcome from the files where they are there, else from the lock. A dated page's entry always stands."""
        key = key._replace(as_of=self.tree.commit)
        undated = key._replace(as_of="")
        own = self.entries.get(key)
        then = self.entries_then.get(undated)  # a page that has just been dated keeps what was locked for it
        found = own or then or self.entries.get(undated)
        entry = found and self._as_ignored_here(found)
        if self.renewed is not None:
            self.renewed[key] = own if entry else None
        if entry is None:
            return self._computed(key, compute)
        ignored = [read for read in entry.reads if read.ignored]
        is_pinned = bool(self.tree.commit)
        is_present = all(self.tree.exists(read.file) for read in ignored)
        changed = self._changed_input(entry, with_ignored=not is_present and not is_pinned)
        # A dated entry is computed again only from the very files that it was first locked from.
        is_renewable = self.renewed is not None and is_present and all(map(self._is_unchanged, ignored))
        if is_present and (not is_pinned or (changed and is_renewable)):
            if self.renewed is not None and not is_pinned:
                self.renewed[key] = None
            outcome = self._computed(key, compute)
            return outcome._replace(stale=self._staleness(own, changed, outcome)) if own else outcome
        if changed:
            raise Problem("stale-lock", f"`{changed}` has changed since this value was locked", _RELOCK)
        entry = with_bulk(entry, self.tree if found is then else self.today.tree)
        for path in [] if is_pinned else [read.file for read in ignored if not self.tree.exists(read.file)]:
            self.scope.memo.once(("renamed", path), partial(self._warn_if_renamed, path))
        readings = [self._reading(read) for read in entry.reads]
        entries = [] if self.renewed is None else [entry._replace(key=key)]
        value = decoded({"several": entry.value} if entry.several else entry.value)
        return Outcome(value, readings, entry.names, is_locked=True, forms=entry.forms, entries=entries)

    def _as_ignored_here(self, entry: Entry) -> Entry | None:
        """The lock stands in only for files that git keeps out of this tree. None where it has no such file."""
        reads = [read if self._is_still_ignored(read) else read._replace(ignored=False) for read in entry.reads]
        is_lost = any(not self.tree.exists(old.file) for old, new in zip(entry.reads, reads, strict=True) if new != old)
        return entry._replace(reads=reads) if any(read.ignored for read in reads) and not is_lost else None

    def _is_still_ignored(self, read: Read) -> bool:
        if not read.ignored:
            return False
        if self.tree.commit:
            return self.tree.is_ignored(read.file)
        return self.tree.exists(read.file) or read.file not in self.scope.memo.once("unignored", self._unignored)

    def _unignored(self) -> set[str]:
        note(".gitignore")
        reads = (read for entry in self.entries.values() for read in entry.reads)
        return no_longer_ignored({read.file for read in reads if read.ignored is True}, self.scope.project.git)

    @cached_property
    def _locked_files(self) -> set[str]:
        return {read.file for entry in self.entries.values() if not entry.key.as_of for read in entry.reads}

    def _warn_if_renamed(self, path: str) -> None:
        others = likely_new_names(path, self.scope.project.tree, self._locked_files)
        if others:
            message = f"`{path}` is gone, so its figures rest on the lock, but its folder has other files of its kind"
            help = f"if it is now {' or '.join(others[:3])}, cite that and run `hearsay lock`"
            self.scope.memo.trace.warnings.append(Finding("renamed-source", Place(LOCK), message, help))

    def _how_ignored(self, path: str) -> Literal[True, "locally"]:
        is_shared = self.scope.memo.once(("rule", path), partial(is_ignored_in_clones, path, self.scope.project.tree))
        return True if is_shared else "locally"

    def _computed(self, key: Key, compute: Callable[[], Outcome]) -> Outcome:
        outcome = compute()
        if self.renewed is None:
            return outcome
        readings = self.scope.memo.trace.readings
        ignored = [use != "functions" and self.tree.is_ignored(each.target.path) for (_, use), each in readings.items()]
        if not any(ignored) or (value := _storable(outcome.value)) is None:
            return outcome
        reads = []
        for ((_, use), reading), is_ignored in zip(readings.items(), ignored, strict=True):
            number = reading.values[0] if len(reading.values) == 1 and key.view != QUOTES else None
            digest = self._hash(reading.target, use)
            how = self._how_ignored(reading.target.path) if is_ignored else False
            reads.append(Read(*reading.target[:2], use, digest, how, reading.place.line, number))
        names = [name._replace(hash=content_hash(self.scope.definition(name.name))) for name in outcome.names]
        calls = {name: self._defining(name) for name in sorted(self.scope.memo.trace.calls)}
        lang = self.today.lang if any(read.ignored and is_markdown(read.file) for read in reads) else ""
        return outcome._replace(entries=[Entry(key, value, reads, names, calls, "", lang, outcome.forms)])

    def _staleness(self, entry: Entry, changed: str, outcome: Outcome) -> Problem | None:
        if self.renewed is not None:
            return None
        if changed:
            return Problem("stale-lock", f"`{changed}` has changed since this value was locked", "run `hearsay lock`")
        try:
            locked, fresh = decoded(with_bulk(entry, self.today.tree).value), decoded(_storable(outcome.value))
        except Problem as problem:
            return problem
        if entry.key.view == QUOTES:
            agrees = quoted_figures(fresh, outcome.forms if entry.forms else ()) <= quoted_figures(locked, entry.forms)
        else:
            agrees = is_close(locked, fresh) and (not entry.forms or list(entry.forms) == list(outcome.forms))
        message = "`hearsay.lock` holds another value for this"
        return None if agrees else Problem("stale-lock", message, "run `hearsay lock`")

    def _changed_input(self, entry: Entry, *, with_ignored: bool) -> str:
        """The first name or source that is not what it was when the entry was locked."""
        if entry.lang not in ("", self.today.lang):
            return "lang"
        for use in entry.names:
            if content_hash(self.scope.definition(use.name)) != use.hash:
                return use.name
        for name, files in entry.calls.items():
            if self._defining(name) != files:
                return f"{name}()"
        for read in entry.reads:
            is_comparable = not read.ignored or (with_ignored and self.tree.exists(read.file))
            if is_comparable and not self._is_unchanged(read):
                return str(make_target(read.file, read.selector))
        return ""

    def _defining(self, name: str) -> list[str]:
        return self.scope.own_functions().defining(name, self.today)

    def _is_unchanged(self, read: Read) -> bool:
        try:
            return self._hash(make_target(read.file, read.selector), read.use) == read.hash
        except Problem:
            return False

    def _hash(self, target: Target, use: str) -> str:
        catalogue = self.today if use == "functions" else self.scope.catalogue
        if use in ("file", "functions"):
            return catalogue.digest(target.path)
        if use == "reference":
            return content_hash(str(catalogue.refer(target).target))
        if use == "labels":
            return content_hash(catalogue.labels(target)[0])
        return content_hash([int(value) if value == int(value) else value for value in catalogue.read(target).values])

    def _reading(self, read: Read) -> Reading:
        target = make_target(read.file, read.selector)
        if read.ignored:
            return Reading(target, [] if read.value is None else [read.value], lambda _: Place(read.file, read.line))
        return self.scope.read(target) if read.use == "numbers" else reference(target, read.line)


def quoted_figures(values: object, forms: Sequence[Form]) -> set[tuple[float, Form]]:
    """The figures in an entry of the view QUOTES."""
    numbers = values if isinstance(values, list) else []
    return set(zip(numbers, forms or [Form()] * len(numbers), strict=False))


def _storable(value: object) -> object:
    try:
        return encoded(value)
    except ValueError:
        return None
