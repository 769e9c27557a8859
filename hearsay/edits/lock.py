"""Write `hearsay.lock`."""

import contextlib
import os
import re
from typing import NamedTuple

from hearsay.check.checker import Checker
from hearsay.check.lock.file import BULK_FOLDER, LOCK, Entry, Key, lock_files
from hearsay.check.lock.stand_in import QUOTES, quoted_figures
from hearsay.check.results import Report
from hearsay.core.findings import Finding, UsageError
from hearsay.edits.writing import write_file
from hearsay.project.project import Project
from hearsay.project.settings import covers


class Locked(NamedTuple):
    entries: int
    files: int  # the git-ignored files that they come from
    has_changed: bool
    absent: list[str]  # those of the files that are not here, whose entries were kept


def write_lock(project: Project) -> Locked:
    """Entries whose files are not on this machine are kept. Raises Problem where a file cannot be written."""
    tree = project.tree
    if project.git.run("rev-parse", "--git-dir") is None:
        raise UsageError("`hearsay lock` needs git and a git repository, to know which files are ignored")
    before = tree.read(LOCK) if tree.exists(LOCK) else None
    checker = Checker(project, is_locking=True)
    report = checker.check(project.pages_at([]))
    # An unused entry is kept if an error may have hidden its citation, or if a page is still dated to its commit.
    is_whole = not any(_may_hide_citations(finding) for finding in report.findings)
    dates = {result.commit for result in report.results} - {""}
    kept = {key: entry for key, entry in checker.lock_entries.items() if not is_whole or key.as_of in dates}
    renewed = kept | (checker.renewed or {}) | _sound_entries(project, report)
    entries = [entry for entry in renewed.values() if entry]
    files = lock_files(entries) if entries or before is not None else {}
    changed = {
        path: data for path, data in files.items() if data and not (tree.exists(path) and tree.read(path) == data)
    }
    # The lock goes last, so that it never names a file that is not there yet.
    for path in sorted(changed, key=lambda path: path == LOCK):
        write_file(tree, path, changed[path], expected=before if path == LOCK else None)
    _remove_unused_bulk(project, set(files))
    sources = {read.file for entry in entries for read in entry.reads if read.ignored}
    return Locked(len(entries), len(sources), bool(changed), sorted(path for path in sources if not tree.exists(path)))


def _sound_entries(project: Project, report: Report) -> dict[Key, Entry]:
    """Only citations and fences that hold get entries, as only their values are shown."""
    entries: dict[Key, Entry] = {}
    for result in report.results:
        if project.tree.is_ignored(result.page.path) and not covers(project.settings.library, result.page.path):
            continue  # a private page, which no clone has
        cited = [entry for each in result.citations if not each.finding for entry in each.outcome.entries]
        for entry in [*cited, *(entry for block in result.blocks for entry in block.entries)]:
            earlier = entries.setdefault(entry.key, entry)
            if entry.key.view == QUOTES:
                pairs = sorted(quoted_figures(earlier.value, earlier.forms) | quoted_figures(entry.value, entry.forms))
                forms = [form for _, form in pairs] if earlier.forms or entry.forms else []
                entries[entry.key] = earlier._replace(value=[number for number, _ in pairs], forms=forms)
    return entries


def _may_hide_citations(finding: Finding) -> bool:
    return finding.code == "unchecked" or (finding.severity == "error" and finding.code not in ("drift", "uncited"))


def _remove_unused_bulk(project: Project, used: set[str]) -> None:
    folder = project.tree.locate(BULK_FOLDER)
    with contextlib.suppress(OSError):
        for name in os.listdir(folder):
            if re.fullmatch(r"[0-9a-f]{16}\.json", name) and f"{BULK_FOLDER}/{name}" not in used:
                os.remove(os.path.join(folder, name))
        os.rmdir(folder)  # only if it is empty
