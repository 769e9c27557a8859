"""No cache changes a result: after each of a seeded run of edits, the served site equals a clean build."""

import contextlib
import os
import random
import re
import shutil

import pytest

from hearsay.hosts.outline import MOST_PAGES_IN_SIDEBAR
from tests.hosts.mkdocs.sites import Built, Server, build

ROUNDS = int(os.environ.get("HEARSAY_EDIT_ROUNDS", "1"))
PAGES = ["docs/index.md", "docs/story.md", "reports/a.md", "reports/sub/b.md", "reports/sub/c.md", "log/r0.md"]
SENTENCES = [
    "Cost [0.5](/out/m.json#/a).",
    'Twice [1.0](/out/m.json#/a "= twice(x)"), and [7](# "= limit").',
    "As [0.5](/reports/a.md#result) says, the EER of a probe is low.",
    "See [new](/reports/new.md#result), `tools/f.py:1`, `extra.json` and [3](/out/extra.json#/n).",
    "![A figure](/out/figure.svg) with $x^2$.",
    'In all [1.0](/runs/*/m.json#/a "= sum(x)"), at most [?.??](/big/**/n*.json#/n "= max(x)"), and [2](# "= own").',
    "<!-- hearsay\ncells: /runs/{row}/m.json#/{column}\ncomplete: [rows, columns]\n-->\n"
    "| run | a |\n|---|---|\n| r0 | |",
    '--8<-- "docs/story.md:3:3"',
]


class Editor:
    def __init__(self, repo, seed):
        self.repo, self.random, self.limit = repo, random.Random(seed), 7
        self.has_overrides = False

    def lay_out(self):
        for path in PAGES:
            self.write_page(path)
        self.repo.write({f"log/r{number}.md": "# R\n## S" for number in range(1, MOST_PAGES_IN_SIDEBAR + 1)})
        self.repo.write(
            {".gitignore": "clean\nbig\n__pycache__\n.cache\n", "overrides/main.html": '{% extends "base.html" %}'}
        )
        self.repo.write({"runs/r0/m.json": '{"a": 1}'})
        for edit in (self.source, self.glossary, self.function, self.image, self.settings, self.commit):
            edit()

    def write_page(self, path, title="Title"):
        sentences = self.random.sample(SENTENCES[:-1] if path == "docs/story.md" else SENTENCES, 6)
        top = f"---\nvalues: {{own: 2}}\n---\n# {title}\n\nLead {self.random.randrange(99)}.\n\n## Result"
        self.repo.write({path: "\n\n".join([top, *sentences])})

    def own_name(self):
        for path in self.random.sample(PAGES, 3):
            value = self.random.choice(["3", "/out/m.json#/a", "/runs/*/m.json#/a = len(x)"])
            self.repo.write({path: re.sub("{own: .*}", f'{{own: "{value}"}}', self.repo.read(path))})

    def run(self):
        folder = f"runs/r{self.random.randrange(1, 4)}"
        if (self.repo.root / folder).exists():
            shutil.rmtree(self.repo.root / folder)
        else:
            self.repo.write({f"{folder}/m.json": f'{{"a": {self.random.random()}, "{self.random.choice("bc")}": 2}}'})

    def moved_in_run(self):
        name = f"m{self.random.randrange(10**9)}"
        self.repo.write({f".cache/{name}/m.json": '{"a": 5}'})
        (self.repo.root / ".cache" / name).rename(self.repo.root / "runs" / name)

    def rerun(self):
        for file in sorted(self.repo.root.glob("runs/*/m.json")):
            file.write_text(f'{{"a": {self.random.random()}}}')

    def ignored_match(self):
        path = self.random.choice(["big/n1.json", "big/a/n1.json", "big/a/b/n2.json"])
        self.come_or_go(path, f'{{"n": {self.random.random()}}}')

    def library_page(self):
        self.write_page(self.random.choice(PAGES[2:]))

    def story_page(self):
        self.write_page("docs/story.md")

    def title(self):
        self.write_page(self.random.choice(PAGES), f"Title {self.random.randrange(99)}")

    def unlisted_title(self):
        self.write_page("log/r0.md", f"Title {self.random.randrange(99)}")

    def source(self):
        self.repo.write({"out/m.json": "\n" * self.random.randrange(3) + f'{{"a": 0.{self.random.choice("556")}}}'})

    def same_size_and_time(self):
        file = self.repo.root / "out/m.json"
        before, text = file.stat(), file.read_text()
        file.write_text(text.replace("5", "6") if "5" in text else text.replace("6", "5"))
        os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))

    def glossary(self):
        term, definition = self.random.choice(["EER", "probe"]), self.random.random()
        self.repo.write({"glossary/g.yml": f"{term}: It is [0.5](/out/m.json#/a).\nlow: {definition}"})

    def function(self):
        self.repo.write({"tools/f.py": f"def twice(x):\n    return x * {self.random.choice([2, 3, 4])}\n"})

    def image(self):
        self.repo.write({"out/figure.svg": f"<svg id='{self.random.random()}'/>"})

    def settings(self):
        self.limit = 15 - self.limit
        settings = {
            "library": ["reports", "log"],
            "functions": ["tools"],
            "publish": ["tools"],
            "values": {"limit": self.limit},
        }
        config = {
            "repo_url": "https://github.com/a/b",
            "theme": {"name": "material", "features": ["navigation.footer"]}
            | ({"custom_dir": "overrides"} if self.has_overrides else {}),
            "markdown_extensions": ["pymdownx.snippets"],
            "plugins": ["search", {"hearsay": settings}],
        }
        self.repo.configure(config)

    def come_or_go(self, path, text):
        file = self.repo.root / path
        file.unlink() if file.exists() else self.repo.write({path: text})

    def new_page(self):
        self.come_or_go("reports/new.md", "# New\n## Result\n")

    def new_source(self):
        self.come_or_go("out/extra.json", '{"n": 3}')

    def new_docs_file(self):
        self.come_or_go(self.random.choice(["docs/more.md", "docs/more.txt"]), "# More")

    def commit(self):
        self.repo.commit()

    def use_overrides(self):
        self.has_overrides = True
        self.settings()

    def template(self):
        self.repo.write({"overrides/main.html": '{% extends "base.html" %}{% block footer %}Changed{% endblock %}'})

    def edits(self):
        edits = [self.library_page, self.story_page, self.title, self.unlisted_title, self.source, self.glossary]
        edits += [self.same_size_and_time, self.function, self.image, self.settings, self.commit, self.new_docs_file]
        edits += [self.own_name, self.moved_in_run, self.rerun]
        edits += [self.new_page, self.new_source, self.run, self.ignored_match] * 2
        return [*self.random.sample(edits * ROUNDS, len(edits) * ROUNDS), self.use_overrides, self.template]


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_the_served_site_equals_a_clean_build(repo, monkeypatch, seed):
    editor = Editor(repo, seed)
    editor.lay_out()
    monkeypatch.chdir(repo.root)
    with Server(repo.root, patience=30) as server:
        for edit in editor.edits():
            edit()
            url = f"http://127.0.0.1:{server.port}/"
            clean = build(repo, command="serve", strict=False, site_dir="clean", site_url=url).files()
            differing = [None]

            def is_same(clean=clean, differing=differing):
                with contextlib.suppress(OSError):  # a build is under way
                    served = Built(True, "", server.folder).files()
                    differing[:] = [name for name in served | clean if served.get(name) != clean.get(name)]
                return not differing

            with contextlib.suppress(AssertionError):
                server.wait_until(is_same)
            assert differing == [], f"after {edit.__name__}: {server.log[-1500:]}"
