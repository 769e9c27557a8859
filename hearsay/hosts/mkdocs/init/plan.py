"""The files that a repository lacks for a site, and what is then left to do."""

import os
import posixpath
import re
from itertools import chain, count

from hearsay.core.findings import Problem
from hearsay.edits.writing import Draft
from hearsay.hosts import guard
from hearsay.hosts.mkdocs.config.file import read_config
from hearsay.hosts.mkdocs.init.list_entry import list_entry
from hearsay.hosts.mkdocs.init.starters import scalar, starter
from hearsay.hosts.mkdocs.init.workflow import WORKFLOW, Workflow
from hearsay.hosts.mkdocs.materialx import replacement_advice
from hearsay.hosts.site_url import github_pages_url
from hearsay.markdown.page import page_text
from hearsay.project.project import Project, is_markdown
from hearsay.project.settings import CODE, covers, from_root


class Plan:
    """`created` are files that are not there yet, and `draft` holds what is `added` to an existing `mkdocs.yml`."""

    def __init__(self, project: Project, requirement: str, host: str) -> None:
        self.project = project
        self.created: dict[str, str] = {}
        self.draft = Draft(project.tree)
        self.added: list[str] = []
        self.notes: list[str] = []
        if not project.host.files:
            self._new_site()
        elif not project.has_settings:
            self._existing_site()
        if project.host.files and guard.NAME not in project.host.markdown_extensions:
            self._add_guard()
        if not self._is_there(WORKFLOW):
            workflow = Workflow(project, requirement, host)
            self.created[WORKFLOW] = workflow.text()
            self.notes += workflow.notes()
        elif host == "zensical" and b"zensical" not in project.tree.read(WORKFLOW):
            self.notes.append(f"For a workflow that builds with Zensical, delete {WORKFLOW} and run this again.")
        if self._is_there(from_root(project.folder, "zensical.toml")):
            self.notes.append(
                f"Zensical reads zensical.toml, and hearsay reads mkdocs.yml. Add `{guard.NAME}` to the extensions in "
                "zensical.toml, or move its settings to mkdocs.yml and delete it."
            )
        if advice := replacement_advice():
            self.notes.append(advice)

    def _new_site(self) -> None:
        # MkDocs publishes every file in docs_dir and empties site_dir, so neither may be a folder of the user's.
        docs_dir, site_dir = self._free("docs", "site_src"), self._free("site", "site_build")
        glossary = self._free("glossary", "site_glossary")
        library = self._markdown_places([])
        if "index.md" in library:  # that is the home page, and MkDocs only needs the folder to be there
            self.created[f"{docs_dir}/.gitkeep"] = ""
        else:
            self.created[f"{docs_dir}/index.md"] = starter("index.md")
        self.created[f"{glossary}/terms.yml"] = starter("terms.yml")
        self.created["mkdocs.yml"] = starter(
            "mkdocs.yml",
            SITE_NAME=scalar(os.path.basename(self.project.root) or "Reports"),
            SITE_URL=f"\nsite_url: {url}" if (url := github_pages_url(self.project.git)) else "",
            GUARD=guard.NAME,
            DOCS_DIR=docs_dir,
            SITE_DIR=site_dir,
            GLOSSARY=glossary,
            EXCLUDE=", ".join(map(scalar, self._clashing(library))),
            LIBRARY="".join(f"\n        - {scalar(path)}" for path in library) or " []",
        )
        self.notes.append("All Markdown under `library` in mkdocs.yml will be published. Take out what is private.")
        if not self._is_there(".gitignore"):
            self.created[".gitignore"] = f"/{site_dir}/\n/.cache/\n"
        elif len(self.project.git.ignored([f"{site_dir}/index.html", ".cache/hearsay/any"])) < 2:
            self.notes.append(f"Add `/{site_dir}/` and `/.cache/` to .gitignore.")

    def _add_entry(self, key: str, name: str) -> None:
        file = self.project.host.files[0]
        config, inherited = self.project.path_from_root(file), read_config(file, self.project.root)[0].get(key)
        text = page_text(config, self.draft.read(config), CODE)
        self.draft.replace(config, [list_entry(config, text, key, name, inherited)])
        self.added.append(f"Added `{name}` to `{key}` in {config}")

    def _add_guard(self) -> None:
        try:
            self._add_entry("markdown_extensions", guard.NAME)
        except Problem as problem:
            self.notes.append(f"So that Zensical cannot publish the site unchecked, {problem.help}.")

    def _existing_site(self) -> None:
        project = self.project
        self._add_entry("plugins", "hearsay")
        if not any(self._is_there(from_root(project.docs_dir, name)) for name in ("index.md", "README.md")):
            self.created[from_root(project.docs_dir, "index.md")] = starter("index.md")
        (glossary,), (reports,) = project.settings.glossary, project.settings.library
        if not self._is_there(glossary):  # as comments, so that the site gains no page that nobody asked for
            self.created[f"{glossary}/terms.yml"] = re.sub(r"(?m)^(?=[^#\n])", "# ", starter("terms.yml"))
        if self._is_there(reports):
            self.notes.append(f"The Markdown in {reports}/ is now published too. `library` and `exclude` change that.")
        if others := self._markdown_places([project.docs_dir, reports]):
            listed = ", ".join(others[:8]) + (", …" if others[8:] else "")
            self.notes.append(f"To publish more Markdown, list it under `library`: {listed}")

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
