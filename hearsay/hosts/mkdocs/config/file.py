"""Read `mkdocs.yml` without MkDocs, and without running anything in it."""

import os
from collections.abc import Callable, Iterator

from hearsay.core import limits
from hearsay.core.fields import Field, read_yaml
from hearsay.core.findings import Place, Problem
from hearsay.project.settings import CODE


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


def plugin_options(config: dict[str, Field]) -> Field | None:
    """The options of hearsay, also from within Material's `group`. None where it is not listed.

    Where it is listed several times, the entry that is enabled counts, as it does in the build.
    """
    entries = [(options, is_on) for name, options, is_on in _plugins(config.get("plugins")) if name == "hearsay"]
    found = [options for options, is_on in entries if is_on] or [options for options, _ in entries]
    if others := [options for options in found if options is not found[0]]:
        help = f"it also stands at line {found[0].key_place.line}; keep one, or enable exactly one"
        raise Problem(CODE, "`hearsay` is listed twice under `plugins`", help, others[0].key_place)
    return found[0] if found else None


def named_entries(listed: Field | None) -> Iterator[tuple[str, Field]]:
    """Each name with its options. Plugins and Markdown extensions may be given as a list or as a mapping."""
    for entry in listed.items() if listed else []:
        if isinstance(entry.value, str):
            yield entry.value, Field({}, entry.place, CODE)
        elif isinstance(entry.value, dict):
            yield from entry.value.items()


def _plugins(plugins: Field | None, is_on: bool = True) -> Iterator[tuple[str, Field, bool]]:
    """Each name with its options and whether it is enabled."""
    for name, options in named_entries(plugins):
        own = options.value if isinstance(options.value, dict) else {}
        is_group = name in ("group", "material/group")
        is_enabled = str(own["enabled"].value).lower() in ("true", "yes", "on") if "enabled" in own else not is_group
        if is_group:
            yield from _plugins(own.get("plugins"), is_on and is_enabled)
        else:
            yield name.removeprefix("/"), options, is_on and is_enabled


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
