"""Write `hearsay.lock`."""

import contextlib
import os
import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from hearsay.check.checker import Checker
from hearsay.check.halves import in_halves
from hearsay.check.lock.file import BULK_FOLDER, LOCK, Entry, Key, lock_files
from hearsay.check.lock.inputs import lost_members
from hearsay.check.lock.stand_in import QUOTES, quoted_figures
from hearsay.check.results import Report
from hearsay.core.findings import Finding, UsageError
from hearsay.edits.writing import write_file
from hearsay.project.outputs import ignored_in_clones
from hearsay.project.project import Project
from hearsay.project.settings import covers
from hearsay.project.trees import WorkingTree


class Locked(NamedTuple):
    entries: int
    files: int  # the git-ignored files that they come from
    has_changed: bool
    absent: list[str]  # those of the files that are not here, whose entries were kept
    dropped: list[str]  # the files that a wildcard matched when it was last locked, and that are gone
    checker: Checker
    report: Report  # of the project under the new lock


class _Examined(NamedTuple):
    """What checking some of the pages has shown."""

    renewed: dict[Key, Entry | None]
    sound: list[Entry]
    dates: set[str]
    report: Report  # without its `results`


def write_lock(project: Project) -> Locked:
    """Entries whose files are not on this machine are kept. Raises Problem where a file cannot be written."""
    tree = project.tree
    if project.git.run("rev-parse", "--git-dir") is None:
        raise UsageError("`hearsay lock` needs git and a git repository, to know which files are ignored")
    before = tree.read(LOCK) if tree.exists(LOCK) else None
    checker = Checker(project, is_locking=True)
    dropped: set[str] = set()
    for key, entry in list(checker.lock_entries.items()):
        if not key.as_of and (lost := lost_members(entry, tree)):
            dropped.update(lost)
            del checker.lock_entries[key]
    pages = project.pages_at([])
    halves = in_halves(partial(_examined, checker), pages)
    findings = [finding for half in halves for finding in half.report.findings]
    # An unused entry is kept if an error may have hidden its citation, or if a page is still dated to its commit.
    is_whole = not any(map(_may_hide_citations, findings))
    dates = {date for half in halves for date in half.dates}
    kept = {key: entry for key, entry in checker.lock_entries.items() if not is_whole or key.as_of in dates}
    renewed = {key: entry for half in halves for key, entry in half.renewed.items()}
    sound = _merged(_with_local_rules([entry for half in halves for entry in half.sound], tree))
    entries = [entry for entry in (kept | renewed | sound).values() if entry]
    files = lock_files(entries) if entries or before is not None else {}
    changed = {
        path: data for path, data in files.items() if data and not (tree.exists(path) and tree.read(path) == data)
    }
    # The lock goes last, so that it never names a file that is not there yet.
    for path in sorted(changed, key=lambda path: path == LOCK):
        write_file(tree, path, changed[path], expected=before if path == LOCK else None)
    _remove_unused_bulk(project, set(files))
    sources = {read.file for entry in entries for read in entry.reads if read.ignored}
    absent = sorted(path for path in sources if not tree.exists(path))
    # The new lock can change what is found only on a page that is dated, or that had a finding.
    counts = {} if dates else {path: each for half in halves for path, each in half.report.counts.items()}
    if again := [path for path in pages if path not in counts]:
        checker = Checker(project)
    report = checker.check(again)._replace(counts=counts)
    return Locked(len(entries), len(sources), bool(changed), absent, sorted(dropped), checker, report)


def _examined(checker: Checker, paths: Iterable[str]) -> _Examined:
    report = checker.check(paths)
    sound = list(_sound_entries(checker.project, report))
    dates = {result.commit for result in report.results} - {""}
    return _Examined(checker.renewed or {}, sound, dates, Report([], report.findings, report.counted()))


def _sound_entries(project: Project, report: Report) -> Iterator[Entry]:
    """Only citations and fences that hold get entries, as only their values are shown."""
    for result in report.results:
        if project.tree.is_ignored(result.page.path) and not covers(project.settings.library, result.page.path):
            continue  # a private page, which no clone has
        yield from (entry for each in result.citations if not each.finding for entry in each.outcome.entries)
        yield from (entry for block in result.blocks for entry in block.entries)


def _merged(sound: Iterable[Entry]) -> dict[Key, Entry]:
    entries: dict[Key, Entry] = {}
    for entry in sound:
        earlier = entries.setdefault(entry.key, entry)
        if entry.key.view == QUOTES:
            pairs = sorted(quoted_figures(earlier.value, earlier.forms) | quoted_figures(entry.value, entry.forms))
            forms = [form for _, form in pairs] if earlier.forms or entry.forms else []
            entries[entry.key] = earlier._replace(value=[number for number, _ in pairs], forms=forms)
    return entries


def _with_local_rules(entries: list[Entry], tree: WorkingTree) -> Iterator[Entry]:
    """Marks the files that a clone, which lacks this machine's own rules, will not know to be ignored."""
    here = set(filter(tree.exists, {read.file for entry in entries for read in entry.reads if read.ignored}))
    local = here - ignored_in_clones(here, tree)
    for entry in entries:
        reads = [
            read._replace(ignored="locally") if read.ignored and read.file in local else read for read in entry.reads
        ]
        yield entry._replace(reads=reads) if local else entry


def _may_hide_citations(finding: Finding) -> bool:
    return finding.code == "unchecked" or (finding.severity == "error" and finding.code not in ("drift", "uncited"))


def _remove_unused_bulk(project: Project, used: set[str]) -> None:
    folder = project.tree.locate(BULK_FOLDER)
    with contextlib.suppress(OSError):
        for name in os.listdir(folder):
            if re.fullmatch(r"[0-9a-f]{16}\.json", name) and f"{BULK_FOLDER}/{name}" not in used:
                os.remove(os.path.join(folder, name))
        os.rmdir(folder)  # only if it is empty
