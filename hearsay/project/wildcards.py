"""Wildcards in a cited path. As in a shell, `*` passes over hidden names, and `[*]` is a plain star."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from hearsay.core import limits
from hearsay.core.findings import Problem
from hearsay.core.lazy import lazy_pattern
from hearsay.project.reads import note

# The names in a folder, each with whether it is a real folder and not a file or a symlink.
Listing = Callable[[str], Iterable[tuple[str, bool]]]
_VERSION = lazy_pattern(r"(?<![a-z])(?:v|ver|version|release)[-_ ]?\Z", re.IGNORECASE)


def candidates(pattern: str, listing: Listing) -> list[str]:
    """The paths that may match, in natural order. Only folders that can match are listed."""
    steps = [step for each in pattern.split("/") for step in _steps(each)]
    paths = [""]
    for step in steps:
        if "*" not in step:
            paths = [_joined(folder, step) for folder in paths]
            continue
        folders, paths = paths, []
        for folder in folders:  # `**` adds to these as it goes down
            note(_joined(folder, step))
            if step == "**":
                paths.append(folder)
                folders += [
                    _joined(folder, name) for name, is_folder in listing(folder) if is_folder and name[0] != "."
                ]
            else:
                paths += [_joined(folder, name) for name, _ in listing(folder) if fits(step, name)]
            if len(paths) > limits.MATCHED_FILES:
                raise Problem("bad-source", f"`{pattern}` matches over {limits.MATCHED_FILES:,} files or folders")
    listed = " ".join(paths)
    are_versions = all(re.search(rf"(?<![0-9])0\.{minor}(?![0-9])", listed) for minor in ("[1-9]", "[1-9]0"))
    return sorted(set(paths), key=lambda path: natural(path, are_versions=are_versions))  # as `0.9` beside `0.10` is


def fits(step: str, name: str) -> bool:
    """Whether a name matches one step of a pattern."""
    return (name[:1] != "." or step[:1] == ".") and _compiled(step).fullmatch(name) is not None


def matched_name(pattern: str, path: str) -> str:
    """What the wildcards stand for in a path that matches: `2` for `seed*/m.json` and `seed2/m.json`."""
    names = []
    wanted, steps = [step for each in pattern.split("/") for step in _steps(each)], path.split("/")
    if "**" in wanted:  # all from the first to the last is one name
        first, after = wanted.index("**"), wanted[::-1].index("**")
        wanted[first : len(wanted) - after] = ["*"]
        steps[first : len(steps) - after] = ["/".join(steps[first : len(steps) - after])]
    for step, name in zip(wanted, steps, strict=False):
        head, *rest = step.replace("[*]", "?").split("*")
        names.append(name[len(head) : len(name) - len(rest[-1])] if rest else "")
    return "/".join(filter(None, names))


def patterns_hit(noted: Iterable[str], paths: Iterable[str]) -> set[str]:
    """Those of the noted patterns whose matches may change with these paths."""
    names: dict[str, list[str]] = {}
    for path in paths:
        folder, _, name = path.rpartition("/")
        names.setdefault(folder, []).append(name)
    parted = ((pattern, *pattern.rpartition("/")[::2]) for pattern in noted if "*" in pattern)
    return {pattern for pattern, folder, step in parted if any(fits(step, name) for name in names.get(folder, ()))}


def _steps(step: str) -> list[str]:
    """`**.json` is `**/*.json`."""
    return ["**", step[1:]] if step.startswith("**") and step != "**" else [step]


@lru_cache(maxsize=256)
def _compiled(step: str) -> re.Pattern[str]:
    from fnmatch import translate

    # Brackets and question marks are part of many a run's name.
    return re.compile(translate(re.sub(r"\[(?!\*\])|\?", r"[\g<0>]", step)))


def _joined(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder else name


def natural(path: str, *, are_versions: bool = False) -> tuple[list[list[str | float]], str]:
    """`seed2` comes before `seed10`, `v0.9` before `v0.10`, `lr0.05` before `lr0.1`, `m.json` before `m-2.json`."""
    steps: list[list[str | float]] = []
    for step in re.split(r"/|\.(?=[A-Za-z]+(?:\.gz)?\Z)", path):
        parts = re.split("([0-9]{1,100})", step)
        steps.append([int(part) if index % 2 else part for index, part in enumerate(parts)])
        for at in range(3, 0 if are_versions else len(parts), 2):
            before, whole, mark, digits, after = parts[at - 3 : at + 2]
            is_dotted = (at > 3 and before == ".") or after == "."  # a date, or a version in three parts
            if mark == "." and (whole == "0" or digits[0] == "0") and not is_dotted and not _VERSION.search(before):
                steps[-1][at] = float(f"0.{digits}")
    return steps, path
