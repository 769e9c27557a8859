"""Which files a page's figures may come from."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from fnmatch import filter as matching
from functools import cache, partial

from hearsay.adopt.facts import FactIndex, confirmed
from hearsay.adopt.means import means_across, replicate_groups, with_means
from hearsay.adopt.names import Name, name_of
from hearsay.adopt.scope import Scope
from hearsay.check.results import PageResult
from hearsay.core import limits
from hearsay.core.findings import Problem
from hearsay.project.project import Project, is_markdown
from hearsay.project.settings import covers, from_root
from hearsay.sources.catalogue import Catalogue
from hearsay.sources.facts import COUNTER, file_step
from hearsay.sources.formats import format_of

_TOOLING = re.compile(
    r"(?:^|/)(?:\.|node_modules/|(?:mkdocs|package|package-lock|pnpm-lock|pyproject|tsconfig|environment|Cargo"
    r"|requirements[\w-]*|LICENSE|CMakeLists|docker-compose|search_index|tokenizer|vocab|merges)\.\w+$)"
)
_PATH = re.compile(r"(?<![\w./*{}<>-])(?=[\w*{}<>-]*[./])[\w./*{}<>=+-]{3,300}")
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|<[^<>]*>")
_ONE_STEP = re.compile(rf"\b{COUNTER}[ :=]+\d|(?:^|^[^|\n]*\| ){COUNTER} \|", re.IGNORECASE | re.MULTILINE)
_FEW_FILES = 100  # of more than these, a page gets only the files that it shares a rare word with


class Outputs:
    """The data files and logs of one tree. Each is read when a page first needs it."""

    def __init__(self, project: Project, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.unread: dict[str, str] = {}  # with the reason
        files = catalogue.tree.files()
        left_out = [*project.settings.exclude, *project.glossary_files()]
        self._paths = [path for path in files if _is_output(path) and not covers(left_out, path)]
        pages = {path.rpartition(".")[0]: path for path in files if is_markdown(path)}
        page_folders = set(map(posixpath.dirname, pages))
        self._namesakes = {path: pages[stem] for path in self._paths if (stem := path.rpartition(".")[0]) in pages}
        self._under: dict[str, list[str]] = {}  # by each folder above them
        self._owner: dict[str, str] = {}  # the nearest folder above a file that holds a page
        self._by_word: dict[str, list[str]] = {}
        for path in self._paths:
            folders = _folders_above(path)
            self._owner[path] = next((folder for folder in folders if folder in page_folders), "")
            for folder in folders:
                self._under.setdefault(folder, []).append(path)
            for word in _path_words(path):
                self._by_word.setdefault(word, []).append(path)
        self._source = cache(self._read)
        self._means = cache(means_across)
        self._confirm = partial(confirmed, read=cache(catalogue.read))

    def scope(self, result: PageResult) -> Scope:
        page = result.page
        text = f"{page.path}\n{page.prose.text}"
        said = Name(text)
        labels = [cell.text for table in page.prose.tables for cell in [*table.header, *(row[0] for row in table.rows)]]
        labels += [page.path, *(heading.text for heading in page.scan.headings)]
        words = said.words.union(*(name_of(label).compounds for label in labels))
        mentions = [
            *(word for word in page.prose.text.split() if "/" in word or "." in word),
            *(f"/{link.target.path}" for link in result.links),
        ]
        named = set(self.named_in(" ".join(mentions), page.folder))
        above, own = set(_folders_above(page.path)), self._under.get(page.folder, [])
        rare = Counter[str]()
        for paths in (self._by_word[word] for word in sorted(self._by_word.keys() & (words | _path_words(page.path)))):
            if len(paths) <= _FEW_FILES:
                rare.update(dict.fromkeys(paths, _FEW_FILES // len(paths)))
        found = [
            *sorted(named),
            *(own if len(own) <= _FEW_FILES else []),
            *(self._paths if len(self._paths) <= _FEW_FILES else [path for path, _ in rare.most_common(_FEW_FILES)]),
        ]

        @cache
        def is_open(owner: str) -> bool:
            """What lies beside another page is that page's, unless this one says the name of its folder."""
            folders = [name_of(posixpath.basename(own)) for own in _folders_above(f"{owner}/") if own not in above]
            return all(not own.words or (own.words <= words and is_said(own.whole)) for own in folders)

        def is_said(name: str) -> bool:
            """`exp1` is said by `exp_01`, and not by `exp11`."""
            bounded = r"(?<![1-9])" + r"[\W_0]*".join(map(re.escape, name)) + r"(?![0-9])"
            has_digits = name.isascii() and not name.isalpha()
            return name in said.whole and (not has_digits or bool(re.search(bounded, text, re.IGNORECASE)))

        paths = [path for path in dict.fromkeys(found) if path in named or is_open(self._owner[path])]
        if page.path in self._namesakes.values():  # `hrnet.md` has `hrnet.yml`, so `swin.yml` is for `swin.md`
            paths = [path for path in paths if path in named or self._namesakes.get(path, page.path) == page.path]
        closeness = {path: 1 for path in paths if self._owner.get(path) == page.folder} | dict.fromkeys(named, 2)
        with_curves = any(not format_of(path).has_keys for path in paths) and bool(_ONE_STEP.search(page.prose.text))
        by_path = {path: self._source(path, with_curves and not format_of(path).has_keys) for path in paths}
        sources = list(by_path.values())
        for pattern, members in replicate_groups(sorted(paths)):
            sources.append(self._means(pattern, tuple(by_path[path] for path in members)))
            closeness[pattern] = max(closeness.get(path, 0) for path in members)
        return Scope(sources, closeness)

    def named_in(self, text: str, folder: str) -> Iterator[str]:
        """The files that a text names: by path, folder, pattern or unique name. Only a path reaches an ignored one."""
        for written in dict.fromkeys(match.rstrip(".") for match in _PATH.findall(text)):
            if "/" not in written and not _is_output(written):
                continue
            pattern = _PLACEHOLDER.sub("*", written)
            for path in (from_root(folder, pattern), from_root("", pattern)):
                if "*" in path:
                    found = matching(self._under.get(posixpath.dirname(path.partition("*")[0]), []), path)
                else:
                    found = [path] if _is_output(path) and self.catalogue.tree.exists(path) else []
                if found := found or self._under.get(path or "/", []):
                    yield from found if len(found) <= _FEW_FILES else []
                    break
            else:
                same_name = self.catalogue.tree.by_name(written)
                yield from same_name if len(same_name) == 1 and same_name[0] in self._owner else []

    def _read(self, path: str, with_curves: bool) -> FactIndex:
        try:
            file = self.catalogue.file(path)
            if len(file.content()) > (limit := limits.ADOPT_DATA_BYTES if file.has_keys else limits.ADOPT_LOG_BYTES):
                raise Problem("bad-source", f"`{path}` is over {limit:,} bytes")
            step, facts = file.facts(with_curves=with_curves)
            return FactIndex(step, with_means(facts), None if file.has_keys else self._confirm)
        except Problem as problem:
            self.unread[path] = problem.message
        self.catalogue.forget([path])
        return FactIndex(file_step(path), [])


def _is_output(path: str) -> bool:
    return format_of(path).holds_results and not _TOOLING.search(path)


def _folders_above(path: str) -> list[str]:
    """The nearest first, and the root last."""
    steps = path.split("/")
    return ["/".join(steps[:count]) for count in range(len(steps) - 1, -1, -1)]


def _path_words(path: str) -> frozenset[str]:
    """With each folder's whole name, since `exp50` is rare where `exp` and `50` are not."""
    stem = path.rpartition(".")[0]
    return name_of(stem).words.union(name_of(part).whole for part in stem.split("/")) - {""}
