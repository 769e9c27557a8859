"""What a binding's placeholders can stand for in the sources."""

import re
from collections.abc import Iterator

from hearsay.check.results import Binding
from hearsay.core.findings import Problem
from hearsay.sources.catalogue import Catalogue
from hearsay.sources.documents import folded
from hearsay.sources.formats import format_of
from hearsay.sources.keys import keys_at, labels_at
from hearsay.sources.targets import Target, escape_step, make_target, parse_target, unescape_step

Labels = dict[str, str]  # by the unknown that each is for

_UNKNOWN = re.compile("([\U000f0000-\U000fffff])")


def unknown(number: int) -> str:
    """A private character, which is filled into a binding in place of a label that is sought."""
    return chr(0xF0000 + number)


def open_target(binding: Binding, wanted: str) -> Target | None:
    """The binding's first source in which labels for this unknown can be looked up."""
    targets = [binding.target] if binding.target else []
    if binding.formula:
        from hearsay.formulas.parse import paths_in  # `ast` is slow to import

        targets += [parse_target(written, binding.folder) for written in paths_in(binding.formula)]
    return next(
        (each for each in targets if wanted in (str(each) if format_of(each.path).has_keys else each.path)), None
    )


class LabelFinder:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._in_paths: dict[str, list[Labels]] = {}

    def find(self, target: Target) -> Iterator[Labels]:
        """Each way to fill the target's unknowns, in the sources' order. Not every one leads to a number."""
        if target.path not in self._in_paths:
            self._in_paths[target.path] = self._in_path(target.path)
        for labels in self._in_paths[target.path]:
            path = _UNKNOWN.sub(lambda found: labels[found[0]].replace("*", "[*]"), target.path)  # noqa: B023
            yield from self._in_steps(make_target(path), target.steps, labels)

    def _in_path(self, path: str) -> list[Labels]:
        if not _UNKNOWN.search(path):
            return [{}]
        pattern = re.sub(rf"(?:\*?{_UNKNOWN.pattern})+\*?", "*", path)
        regex = _regex(path, "[^/]").replace(r"\*\*/", "(?:.*/)?").replace(r"\[\*\]", "[*]").replace(r"\*", "[^/]*")
        found = (re.fullmatch(regex, each) for each in self._catalogue.tree.matches(pattern))
        return list({match.groups(): _labels(match) for match in found if match}.values())

    def _in_steps(self, start: Target, steps: list[str], labels: Labels) -> Iterator[Labels]:
        steps = [_UNKNOWN.sub(lambda found: escape_step(labels.get(found[0], found[0])), step) for step in steps]
        depth = next((depth for depth, step in enumerate(steps) if _UNKNOWN.search(step)), None)
        if depth is None:
            yield labels
            return
        before = make_target(start.path, "".join(f"/{step}" for step in steps[:depth]))
        key, is_filter, written = steps[depth].rpartition("=")
        try:
            options = labels_at(self._catalogue, before, key) if is_filter else keys_at(self._catalogue, before)
        except Problem:
            return  # a git-ignored file may be absent, and the cells report any other fault
        filtered = {folded(unescape_step(step.partition("=")[0].rstrip("!"))) for step in steps if "=" in step}
        regex = re.compile(_regex(unescape_step(written), "."))
        for option in options:
            if (match := regex.fullmatch(option)) and (is_filter or folded(option) not in filtered):
                yield from self._in_steps(start, steps, labels | _labels(match))


def _regex(template: str, character: str) -> str:
    pieces = _UNKNOWN.split(template)
    for index, piece in enumerate(pieces[:]):
        if index % 2 == 0:
            pieces[index] = re.escape(piece)
        else:
            is_repeat = f"(?P<u{ord(piece)}>" in "".join(pieces[:index])
            pieces[index] = f"(?P=u{ord(piece)})" if is_repeat else f"(?P<u{ord(piece)}>{character}+)"
    return "".join(pieces)


def _labels(match: re.Match[str]) -> Labels:
    return {chr(int(name[1:])): label for name, label in match.groupdict().items()}
