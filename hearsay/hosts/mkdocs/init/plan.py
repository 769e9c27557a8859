"""The files that a repository lacks for a site, and what is then left to do."""

import json
import os
import posixpath
import re
from importlib.resources import files
from itertools import chain, count

from hearsay.edits.writing import Draft
from hearsay.hosts.mkdocs.config.file import read_config
from hearsay.hosts.mkdocs.init.plugin_entry import plugin_entry
from hearsay.markdown.page import page_text
from hearsay.project.project import Project, is_markdown
from hearsay.project.settings import CODE, covers, from_root

WORKFLOW = ".github/workflows/hearsay.yml"

_USES_LFS = re.compile(rb"^[^#\n].*\bfilter=lfs\b", re.MULTILINE)
_PUBLISHES = re.compile(rb"deploy-pages|gh-deploy|gh-pages")


class Plan:
    """`created` are files that are not there yet, and `draft` holds the change to an existing `mkdocs.yml`."""

    def __init__(self, project: Project, requirement: str) -> None:
        self.project = project
        self.created: dict[str, str] = {}
        self.draft = Draft(project.tree)
        self.notes: list[str] = []
        if not project.host.files:
            self._new_site()
        elif not project.has_settings:
            self._existing_site(project.host.files[0])
        if not self._is_there(WORKFLOW):
            self._workflow(requirement)

    def _new_site(self) -> None:
        # MkDocs publishes every file in docs_dir and empties site_dir, so neither may be a folder of the user's.
        docs_dir, site_dir = self._free("docs", "site_src"), self._free("site", "site_build")
        glossary = self._free("glossary", "site_glossary")
        library = self._markdown_places([])
        if "index.md" in library:  # that is the home page, and MkDocs only needs the folder to be there
            self.created[f"{docs_dir}/.gitkeep"] = ""
        else:
            self.created[f"{docs_dir}/index.md"] = _starter("index.md")
        self.created[f"{glossary}/terms.yml"] = _starter("terms.yml")
        self.created["mkdocs.yml"] = _starter(
            "mkdocs.yml",
            SITE_NAME=_scalar(os.path.basename(self.project.root) or "Reports"),
            DOCS_DIR=docs_dir,
            SITE_DIR=site_dir,
            GLOSSARY=glossary,
            EXCLUDE=", ".join(map(_scalar, self._clashing(library))),
            LIBRARY="".join(f"\n        - {_scalar(path)}" for path in library) or " []",
        )
        self.notes.append("All Markdown under `library` in mkdocs.yml will be published. Take out what is private.")
        if not self._is_there(".gitignore"):
            self.created[".gitignore"] = f"/{site_dir}/\n/.cache/\n"
        elif len(self.project.git.ignored([f"{site_dir}/index.html", ".cache/hearsay/any"])) < 2:
            self.notes.append(f"Add `/{site_dir}/` and `/.cache/` to .gitignore.")

    def _existing_site(self, file: str) -> None:
        project = self.project
        config, plugins = project.path_from_root(file), read_config(file, project.root)[0].get("plugins")
        text = page_text(config, self.draft.read(config), CODE)
        self.draft.replace(config, [plugin_entry(config, text, plugins)])
        if not any(self._is_there(from_root(project.docs_dir, name)) for name in ("index.md", "README.md")):
            self.created[from_root(project.docs_dir, "index.md")] = _starter("index.md")
        (glossary,), (reports,) = project.settings.glossary, project.settings.library
        if not self._is_there(glossary):
            self.created[f"{glossary}/terms.yml"] = _starter("terms.yml")
        if self._is_there(reports):
            self.notes.append(f"The Markdown in {reports}/ is now published too. `library` and `exclude` change that.")
        if others := self._markdown_places([project.docs_dir, reports]):
            listed = ", ".join(others[:8]) + (", …" if others[8:] else "")
            self.notes.append(f"To publish more Markdown, list it under `library`: {listed}")

    def _workflow(self, requirement: str) -> None:
        tree, folder = self.project.tree, posixpath.dirname(WORKFLOW)
        workflows = [path for path in tree.files(folder) if tree.exists(path)]
        other = next((path for path in workflows if _PUBLISHES.search(tree.read(path))), None)
        values = {
            "REQUIREMENT": json.dumps(requirement) if requirement else "${{ vars.HEARSAY }}",
            "FOLDER": _scalar(self.project.folder or "."),
            "CHECKOUT": "".join(f"\n          {option}" for option in self._checkout_options()),
        }
        self.created[WORKFLOW] = _starter("check.yml", **values) + ("" if other else _starter("publish.yml", **values))
        if not requirement:
            self.notes.append(
                "CI cannot install hearsay yet, as it is not on PyPI. On GitHub, set the Actions variable HEARSAY to "
                "its git URL: git+https://HOST/PATH/hearsay.git@COMMIT"
            )
        if other:
            self.notes.append(f"{other} publishes already, so the new workflow only checks. Install hearsay there too.")
        else:
            self.notes.append("To publish, set the source of Pages to GitHub Actions in the repository's settings.")

    def _checkout_options(self) -> list[str]:
        tree = self.project.tree
        attributes = [tree.read(path) for path in tree.files_ending(".gitattributes") if tree.exists(path)]
        options = ["lfs: true"] if any(map(_USES_LFS.search, attributes)) else []
        return [*options, "submodules: recursive"] if self._is_there(".gitmodules") else options

    def _markdown_places(self, apart_from: list[str]) -> list[str]:
        """The top-level folders and files that hold Markdown, less hidden ones."""
        pages = [path for path in self.project.tree.files() if is_markdown(path) and not covers(apart_from, path)]
        places = {path.partition("/")[0] for path in pages if not path.startswith((".", "node_modules/"))}
        return sorted(place for place in places if self.project.tree.exists(place))

    def _clashing(self, library: list[str]) -> list[str]:
        """Pages that would have another's URL, as `a/README.md` has beside `a/index.md` or `a.md`."""
        first: dict[str, str] = {}
        pages = sorted(filter(is_markdown, self.project.files_under(library)), key=lambda path: "README" in path)
        urls = {path: re.sub(r"/(?:index|README)\Z", "", posixpath.splitext(path)[0]) for path in pages}
        clashing = [path for path, url in urls.items() if first.setdefault(url, path) != path]
        self.notes += [f"{path} is under `exclude`, as {first[urls[path]]} has its URL." for path in clashing]
        return clashing

    def _free(self, usual: str, other: str) -> str:
        names = chain([usual, other], (f"{other}_{number}" for number in count(2)))
        return next(name for name in names if not self._is_there(name))

    def _is_there(self, path: str) -> bool:
        return os.path.lexists(os.path.join(self.project.root, path))


def _starter(name: str, **values: str) -> str:
    text = files(__package__).joinpath("starter", f"{name}.txt").read_text("utf-8")
    return re.sub(r"@([A-Z_]+)@", lambda slot: values[slot[1]], text)


def _scalar(text: str) -> str:
    """Quoted unless every YAML reader takes it for text."""
    is_keyword = text.lower() in ("yes", "no", "on", "off", "true", "false", "null")
    is_plain = re.fullmatch(r"[A-Za-z][\w./-]*|\.", text) and not is_keyword
    return text if is_plain else json.dumps(text, ensure_ascii=False)
