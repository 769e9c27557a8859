"""The project's own functions. They are named in `mkdocs.yml`, and trusted as MkDocs hooks are."""

import contextlib
import os
import sys
import traceback
from collections.abc import Callable, Collection, Iterator
from functools import wraps
from importlib.util import module_from_spec, spec_from_file_location
from typing import NamedTuple

import hearsay
from hearsay.check.values.traces import Memo
from hearsay.core.findings import Place, Problem
from hearsay.formulas.functions import Function
from hearsay.project.project import Project
from hearsay.project.reads import note
from hearsay.sources.catalogue import Catalogue
from hearsay.sources.reading import Reading, reference
from hearsay.sources.targets import Target


class OwnFunction(NamedTuple):
    function: Function
    files: list[Reading]  # where it is defined, then the project's modules that its file imports


class OwnFunctions:
    """The functions that the settings name."""

    def __init__(self, project: Project, memo: Memo) -> None:
        self.project = project
        self.memo = memo

    def __contains__(self, name: str) -> bool:
        return name in self.names()

    def names(self) -> Collection[str]:
        return self._loaded()

    def get(self, name: str) -> Function | None:
        """The running computation comes to rest on the function's files."""
        own = self._loaded().get(name)
        for file in own.files if own else []:
            self.memo.trace.add(file, "functions")
        return own.function if own else None

    def defining(self, name: str, catalogue: Catalogue) -> list[str]:
        """The entries of the settings that define a name. Nothing is run, as CI may lack what they import."""

        def names_by_file() -> dict[str, Collection[str]]:
            return {path: catalogue.module(path).names for path in self._paths()}

        return [path for path, names in self.memo.once("function names", names_by_file).items() if name in names]

    def _paths(self) -> list[str]:
        return [path for path in self.project.files_under(self.project.settings.functions) if path.endswith(".py")]

    def _loaded(self) -> dict[str, OwnFunction]:
        return self.memo.once("functions", self._load) if self.project.settings.functions else {}

    def _load(self) -> dict[str, OwnFunction]:
        functions: dict[str, OwnFunction] = {}
        for path in self._paths():
            own = load_functions(self.project, path)
            for name in sorted(own.keys() & functions.keys()):
                raise Problem("ambiguous", f"two functions files define `{name}`", "", own[name].files[0].place)
            functions |= own
        return functions


def load_functions(project: Project, path: str) -> dict[str, OwnFunction]:
    """The file's `__all__`, else the public functions that it defines."""
    file = project.tree.locate(path)
    spec = spec_from_file_location(f"hearsay_functions_{''.join(filter(str.isalnum, path))}", file)
    assert spec
    module = module_from_spec(spec)
    known = set(sys.modules)
    sys.modules[module.__name__] = module  # dataclasses look their module up
    source = project.tree.read(path)
    try:
        with _user_code(project, f"`{path}` failed to load"), _importing_from(os.path.dirname(file), project.root):
            exec(compile(source, file, "exec"), vars(module))
    finally:
        imported = _forget_own_modules(project, set(sys.modules) - known - {module.__name__})
        for other in imported:
            note(other)
    names = getattr(module, "__all__", None) or [
        name for name, value in vars(module).items() if getattr(value, "__module__", "") == module.__name__
    ]
    functions = {}
    for name in names:
        if callable(call := getattr(module, name, None)) and not name.startswith("_"):
            code = getattr(call, "__code__", None)
            line = code.co_firstlineno if code and code.co_filename == file else 1
            files = [reference(Target(path), line), *(reference(Target(other)) for other in imported)]
            functions[name] = OwnFunction(Function(_guarded(project, name, call)), files)
    return functions


def _guarded(project: Project, name: str, call: Callable[..., object]) -> Callable[..., object]:
    @wraps(call)
    def guarded(*arguments: object, **options: object) -> object:
        with _user_code(project, f"{name}() failed"):
            # Lists are copied: named values are shared, and the function may sort its argument in place.
            return call(*map(_copied, arguments), **{key: _copied(value) for key, value in options.items()})

    return guarded


def _copied(value: object) -> object:
    return type(value)(value) if isinstance(value, list) else value


@contextlib.contextmanager
def _user_code(project: Project, message: str) -> Iterator[None]:
    """What the code prints must not mix with a JSON report, and what it raises is a finding."""
    try:
        with contextlib.redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        spots = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        spots += [(error.filename or "", error.lineno)] if isinstance(error, SyntaxError) else []
        places = [Place(project.path_from_root(file), line or 1) for file, line in spots if _is_own(project, file)]
        message = f"{message} with {type(error).__name__}"
        raise Problem("bad-formula", message, str(error), places[-1] if places else None) from None


@contextlib.contextmanager
def _importing_from(*folders: str) -> Iterator[None]:
    # Cached bytecode would miss an edit of the same size within one second.
    before = sys.path[:], sys.dont_write_bytecode
    sys.path[:0], sys.dont_write_bytecode = folders, True
    try:
        yield
    finally:
        sys.path[:], sys.dont_write_bytecode = before


def _forget_own_modules(project: Project, names: set[str]) -> list[str]:
    """Drop the project's modules from Python's cache, so that the next load sees edits, and return their paths."""
    own = {name: file for name in names if _is_own(project, file := getattr(sys.modules[name], "__file__", "") or "")}
    for name in own:
        del sys.modules[name]
    return sorted(project.path_from_root(file) for file in own.values())


def _is_own(project: Project, file: str) -> bool:
    hearsay_folder = os.path.dirname(hearsay.__file__)
    is_inside = file.startswith(project.root + os.sep) and not file.startswith(hearsay_folder + os.sep)
    return is_inside and file.endswith(".py") and "site-packages" not in file
