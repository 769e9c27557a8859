"""The functions that `mkdocs.yml` names, the project's own or a library's. They are trusted as MkDocs hooks are."""

import contextlib
import os
import sys
import traceback
from collections.abc import Collection, Iterator
from functools import partial, wraps
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from types import ModuleType
from typing import NamedTuple

import hearsay
from hearsay.check.values.lists_or_arrays import called
from hearsay.check.values.traces import Memo
from hearsay.core.findings import Place, Problem, nearest
from hearsay.formulas.functions import FUNCTIONS, Function
from hearsay.project.project import Project
from hearsay.project.reads import note
from hearsay.sources.catalogue import Catalogue
from hearsay.sources.formats.python_files import PythonModule
from hearsay.sources.reading import Reading, reference
from hearsay.sources.targets import Target

_PACKAGES = {"sklearn": "scikit-learn", "skimage": "scikit-image", "cv2": "opencv-python", "PIL": "pillow"}


class OwnFunction(NamedTuple):
    function: Function
    files: list[Reading]  # where it is defined, then the project's modules that its file imports


class _Loaded(NamedTuple):
    module: ModuleType
    path: str  # empty for a module from outside the project
    imported: list[str]  # the project's other modules that came with it


class OwnFunctions:
    """A file or module is run only when a formula calls a function of it."""

    def __init__(self, project: Project, memo: Memo) -> None:
        self.project = project
        self.settings = project.settings
        self.memo = memo

    def __contains__(self, name: str) -> bool:
        return name in self._named() or self._find(name) is not None

    def names(self) -> Collection[str]:
        return [*self._named(), *(name for path in self._whole_files() for name in _offered(self._file(path).module))]

    def get(self, name: str) -> Function | None:
        """The running computation comes to rest on the function's files."""
        own = self._find(name)
        for file in own.files if own else []:
            self.memo.trace.add(file, "functions")
        return own.function if own else None

    def defining(self, name: str, catalogue: Catalogue) -> list[str]:
        """The files, or the library's entry, that define a name. Nothing is run, as CI may lack what they import."""

        def names_by_file() -> dict[str, Collection[str]]:
            return {path: catalogue.module(path).names for path in self._whole_files()}

        paths = [path for path, names in self.memo.once("function names", names_by_file).items() if name in names]
        return sorted({*paths, self._named()[name]}) if name in self._named() else paths

    def _named(self) -> dict[str, str]:
        """For each function that is named alone, its file's path or its entry `module:name`."""
        of_files = {name: path for path, names in self.settings.only_functions.items() for name in names}
        return of_files | {entry.partition(":")[2]: entry for entry in self.settings.library_functions}

    def _whole_files(self) -> list[str]:
        patterns = [path for path in self.settings.functions if path not in self.settings.only_functions]
        paths = self.memo.once("functions files", partial(self.project.files_under, patterns)) if patterns else []
        return [path for path in paths if path.endswith(".py")]

    def _find(self, name: str) -> OwnFunction | None:
        if not self.settings.functions and not self.settings.library_functions:
            return None
        return self.memo.once(("function", name), partial(self._search, name))

    def _search(self, name: str) -> OwnFunction | None:
        source = self._named().get(name)
        paths = [path for path in self._whole_files() if path != source]
        likely = [path for path in paths if self._may_define(path, name)]
        # A file can also make its functions as it runs, which parsing does not show.
        files = map(self._file, likely if likely or source or name in FUNCTIONS else paths)
        found = [loaded for loaded in files if name in _offered(loaded.module)]
        if source:
            found.append(self._file(source) if source.endswith(".py") else self._library(source.partition(":")[0]))
        functions = [_function(self.project, loaded, name) for loaded in found]
        if len(functions) > 1:
            place = [function.files[0].place for function in functions if function.files][-1]
            raise Problem("ambiguous", f"two entries of `functions` define `{name}`", "", place)
        return functions[0] if functions else None

    def _may_define(self, path: str, name: str) -> bool:
        try:
            names = self.memo.once(("names in", path), lambda: PythonModule(path, self.project.tree.read(path)).names)
        except Problem:
            return True  # loading it says what is wrong
        return name in names or "*" in names

    def _file(self, path: str) -> _Loaded:
        return self.memo.once(("functions file", path), partial(_load_file, self.project, path))

    def _library(self, module: str) -> _Loaded:
        return self.memo.once(("functions module", module), partial(_load_module, self.project, module))


def _load_file(project: Project, path: str) -> _Loaded:
    file = project.tree.locate(path)
    spec = spec_from_file_location(f"hearsay_functions_{''.join(filter(str.isalnum, path))}", file)
    assert spec
    module = sys.modules[spec.name] = module_from_spec(spec)  # dataclasses look their module up
    source = project.tree.read(path)
    with _loading(project, path, os.path.dirname(file)) as imported:
        exec(compile(source, file, "exec"), vars(module))
    return _Loaded(module, path, imported)


def _load_module(project: Project, name: str) -> _Loaded:
    """The module may be one of the project's own, in the root or installed from it."""
    with _loading(project, name) as imported:
        module = import_module(name)
    file = getattr(module, "__file__", "") or ""
    path = project.path_from_root(file) if _is_own(project, file) else ""
    return _Loaded(module, path, [other for other in imported if other != path])


@contextlib.contextmanager
def _loading(project: Project, what: str, *folders: str) -> Iterator[list[str]]:
    """Gives a list, which at the end holds the paths of the project's modules that were imported."""
    known = set(sys.modules)
    imported: list[str] = []
    try:
        with _user_code(project, f"`{what}` failed to load"), _importing_from(*folders, project.root):
            yield imported
    finally:
        imported += _forget_own_modules(project, set(sys.modules) - known)
        for path in imported:
            note(path)


def _offered(module: ModuleType) -> list[str]:
    """A whole file's `__all__`, else the public functions that it defines."""
    names = getattr(module, "__all__", None) or [
        name for name, value in vars(module).items() if getattr(value, "__module__", "") == module.__name__
    ]
    return [name for name in names if callable(getattr(module, name, None)) and not name.startswith("_")]


def _function(project: Project, loaded: _Loaded, name: str) -> OwnFunction:
    module, path, imported = loaded
    with _user_code(project, f"`{name}` failed to load"):  # a library may import its parts only now
        call = getattr(module, name, None)
    if not callable(call):
        help = nearest(name, [known for known, value in vars(module).items() if callable(value) and known[0] != "_"])
        raise Problem("bad-formula", f"`{path or module.__name__}` has no function `{name}`", help)

    @wraps(call)
    def guarded(*arguments: object, **options: object) -> object:
        with _user_code(project, f"{name}() failed"):
            return called(call, arguments, options)

    code = getattr(call, "__code__", None)
    line = code.co_firstlineno if code and code.co_filename == getattr(module, "__file__", "") else 1
    files = [reference(Target(path), line)] if path else []
    return OwnFunction(Function(guarded), [*files, *(reference(Target(other)) for other in imported)])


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
        if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
            message += f": install `{_PACKAGES.get(error.name, error.name)}` where hearsay runs"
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
