"""The changes since a revision: lines for a terminal, or Markdown for a pull request."""

from itertools import groupby

from hearsay.check.changes.change import Change, Kind
from hearsay.check.revisions import Comparison
from hearsay.check.wording import counted
from hearsay.cli.formats.markdown_text import escaped, list_item

_MOST_BYTES = 700_000  # GitHub drops a job summary over 1 MiB, and the findings of `check` may share it
_LONGEST_PART = 300


def text_lines(comparison: Comparison, revision: str) -> list[str]:
    lines = []
    for path, changes in groupby(comparison.changes, key=lambda change: change.place.path):
        lines += [path, *(f"  {_sentence(change)}" for change in changes)]
    return [*lines, _summary(comparison.changes, comparison.unknown, revision)]


def markdown(comparison: Comparison, revision: str) -> str:
    """Pages with more than moved figures come first. Where not all fits, moved figures are the first to go."""
    seen = [change for change in comparison.changes if change.kind != Kind.UNSEEN]
    summary = _summary(seen, comparison.unknown, revision, unseen=len(comparison.changes) - len(seen))
    pages: dict[str, list[str]] = {}
    room, listed = _MOST_BYTES, 0
    for change in sorted(seen, key=lambda change: change.kind):
        heading, item = f"### {escaped(change.place.path)}\n", list_item(_sentence(change))
        room -= len(item.encode()) + 1 + (0 if heading in pages else len(heading.encode()) + 2)
        if room < 0:
            break
        pages.setdefault(heading, []).append(item)
        listed += 1
    parts = [escaped(summary)]
    if listed < len(seen):
        left_out = counted(len(seen) - listed, "change")
        parts.append(f"**Cut to fit a job summary: {left_out} not shown.** `hearsay diff` in a terminal lists all.")
    return "\n\n".join([*parts, *("\n".join([heading, *items]) for heading, items in pages.items())]) + "\n"


def _sentence(change: Change) -> str:
    subject, account = (
        part if len(part) <= _LONGEST_PART else f"{part[:_LONGEST_PART].rsplit(' ', 1)[0]} …"
        for part in (change.subject, change.account)
    )
    return f"{subject}: {account} (line {change.place.line})"


def _summary(changes: list[Change], unknown: int, revision: str, unseen: int = 0) -> str:
    pages = {change.place.path for change in changes}
    if changes:
        summary = f"{counted(len(changes), 'change')} in {counted(len(pages), 'page')} since {revision}."
    else:
        summary = f"No {'figure' if unseen else 'cited value'} changed since {revision}."
    if unseen:
        summary += f" Not listed: {counted(unseen, 'value')} that moved too little to show."
    if unknown:
        summary += f" Not compared: {counted(unknown, 'citation')} of git-ignored files, which its lock does not hold."
    return summary
