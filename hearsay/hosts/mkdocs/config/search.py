"""Which file holds the settings, where none is given. It must be the one that the build reads."""

import os

from hearsay.core.fields import Field
from hearsay.core.findings import Problem, UsageError
from hearsay.hosts.mkdocs.config.file import plugin_options, read_config
from hearsay.project.git import Git, top_level

NAMES = ("mkdocs.yml", "mkdocs.yaml", "properdocs.yml", "properdocs.yaml")


def find_config_file(start: str, top: str | None) -> str | None:
    """The nearest file upwards that lists the plugin, else the repository's only such file, else the nearest file."""
    nearest = _files_upwards(start, top)
    sites = _in_first_folder(list(filter(lists_plugin, nearest)))
    if top and not sites:
        patterns = (f":(glob)**/{name}" for name in NAMES)
        paths = Git(top).paths("ls-files", "-zco", "--exclude-standard", "--", *patterns)
        files = _one_level_down(top) if paths is None else [os.path.join(top, path) for path in sorted(set(paths))]
        sites = list(filter(lists_plugin, files))
    elif not nearest and (below := list(filter(lists_plugin, _one_level_down(start)))):
        # With no git, that file's folder would be the root, and what lies here would go unchecked.
        raise _undecided("the settings are in a subfolder", below, start)
    if len(sites) > 1 and any(_what_is_checked(file) != _what_is_checked(sites[0]) for file in sites[1:]):
        raise _undecided("several files hold settings for hearsay", sites, start)
    return next(iter(sites or nearest), None)


def file_without_plugin() -> str | None:
    """The nearest site's file, if it lacks the plugin. `init` sets that one up, even where one further away has it."""
    here = os.path.realpath(os.getcwd())
    nearest = _in_first_folder(_files_upwards(here, top_level(here)))
    return nearest[-1] if nearest and not any(map(lists_plugin, nearest)) else None


def _in_first_folder(files: list[str]) -> list[str]:
    return [file for file in files if os.path.dirname(file) == os.path.dirname(files[0])]


def _files_upwards(folder: str, top: str | None) -> list[str]:
    """The nearest first, as far as git's top level."""
    files = [file for name in NAMES if os.path.isfile(file := os.path.join(folder, name))]
    parent = os.path.dirname(folder)
    is_last = folder in (top, parent) or (files and not top)
    return files if is_last else files + _files_upwards(parent, top)


def lists_plugin(file: str) -> bool:
    """A file that cannot be read counts if it names hearsay, so that its mistake is reported."""
    if not os.path.isfile(file):
        return False
    try:
        return plugin_options(read_config(file, os.path.dirname(file))[0]) is not None
    except Problem:
        with open(file, "rb") as stream:
            return b"hearsay" in stream.read()


def _one_level_down(folder: str) -> list[str]:
    return [os.path.join(folder, below, name) for below in sorted(os.listdir(folder)) for name in NAMES]


def _what_is_checked(file: str) -> object:
    """Equal for two files that give the same check, as when one only inherits from the other."""

    def plain(field: Field | None) -> object:
        if field is None or isinstance(field.value, str):
            return field and field.value
        if isinstance(field.value, list):
            return [plain(item) for item in field.value]
        return {key: plain(item) for key, item in field.value.items()}

    folder = os.path.dirname(file)
    try:
        config, _ = read_config(file, folder)
        fields = [plugin_options(config), *map(config.get, ("docs_dir", "exclude_docs", "draft_docs"))]
    except Problem:
        return file
    return folder, [plain(field) for field in fields]


def _undecided(why: str, files: list[str], start: str) -> UsageError:
    names = [os.path.relpath(file, start) for file in files]
    return UsageError(f"{why}: {', '.join(names)}\n  help: name the one that the build uses, as in `-f {names[0]}`")
