"""Read `mkdocs.yml` without MkDocs, and without running anything in it."""

import os
from collections.abc import Callable

from hearsay import limits
from hearsay.fields import Field, read_yaml
from hearsay.findings import Place, Problem

CODE = "bad-settings"


def find_config_file(folder: str, top: str | None) -> str | None:
    """The nearest `mkdocs.yml` from this folder upwards, as far as git's top level."""
    while True:
        for name in ("mkdocs.yml", "mkdocs.yaml"):
            if os.path.isfile(file := os.path.join(folder, name)):
                return file
        if folder == top or os.path.dirname(folder) == folder:
            return None
        folder = os.path.dirname(folder)


def read_config(file: str, root: str, read: Callable[[str], bytes] | None = None) -> tuple[dict[str, Field], list[str]]:
    """The top-level settings with `INHERIT` and `!ENV` worked in, and the files they came from."""
    config: Field | None = None
    files: list[str] = []
    while len(files) < limits.NAME_NESTING:
        files.append(file)
        start = Place(os.path.relpath(file, root).replace(os.sep, "/"))
        try:
            own = read_yaml(read(start.path) if read else _read_file(file), start, CODE)
        except OSError as error:
            raise Problem(CODE, f"cannot be read: {error.strerror}", "", start) from None
        if not isinstance(own.value, dict):
            raise own.problem("expected `key: value` pairs here")
        _fill_from_environment(own, set())
        parent = own.value.pop("INHERIT", None)
        config = _merged(own, config) if config else own
        if parent is None:
            assert isinstance(config.value, dict)
            return config.value, files
        file = os.path.normpath(os.path.join(os.path.dirname(file), parent.text()))
    raise Problem(CODE, "`INHERIT` goes round in a loop", "", start)


def plugin_options(config: dict[str, Field], name: str) -> Field | None:
    """A plugin's options, from `plugins` as a list or as a mapping. None where it is not listed."""
    for entry in config["plugins"].items() if "plugins" in config else []:
        if entry.value == name:
            return Field({}, entry.place, CODE)
        if isinstance(entry.value, dict) and name in entry.value:
            return entry.value[name]
    return None


def _read_file(file: str) -> bytes:
    with open(file, "rb") as stream:
        return stream.read()


def _merged(parent: Field, child: Field) -> Field:
    if isinstance(parent.value, dict) and isinstance(child.value, dict):
        own = {key: _merged(parent.value[key], field) for key, field in child.value.items() if key in parent.value}
        child.value = parent.value | child.value | own
    return child


def _fill_from_environment(field: Field, seen: set[int]) -> None:
    if id(field) in seen:
        return
    seen.add(id(field))
    if field.tag == "!ENV":
        items = field.items()
        names, default = (items[:-1], items[-1].value) if len(items) > 1 else (items, "")
        field.value = next((os.environ[name.text()] for name in names if name.text() in os.environ), default)
        field.is_plain, field.tag = True, ""
    if not isinstance(field.value, str):
        for child in field.value.values() if isinstance(field.value, dict) else field.value:
            _fill_from_environment(child, seen)
