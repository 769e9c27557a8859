"""The fast paths give what MkDocs and Material give by themselves."""

import json
import re

import pytest

from hearsay.hosts.mkdocs import undocumented
from tests.benchmarks.site_workload import lay_out
from tests.hosts.mkdocs.sites import built

PAGES = {
    "nested": "# A & B\n\nLead.\n\n## One &lt;b&gt;\n\n### Deep `x`\n\nx\n\n## Two\n\n- a\n  - b\n\n|a|\n|-|\n|b|",
    "flat": '# Flat\n\nOnly "text", &copy; a<sup>2</sup> < 3.\n\n```python\nif a < b:\n\n    pass\n```\n',
    "no-title": "Before.\n\n## First\n\n![alt](https://example.org/a.png)\n\n## Đổi\n\nEER[^1]\n\n[^1]: Note.",
    "quoted": "# Q\n\n> ## Inside\n> text\n\nafter\n\n<details><summary>S</summary>\n\nbody <!-- c -->\n\n</details>\n",
    "sub/one": "# One\n\n## S\n\n$x^2$ and EER",
    "sub/two": "---\ntags: [t]\ndescription: D\n---\n# Two\n\n## S\n",
    "sub/three": "---\nsearch: {exclude: true}\n---\n# Three\n\n## S\n",
}
DOCS_ONLY = '# H\n\n!!! note\n\n    In <script>no()</script>a note.\n\n<p data-search-exclude="1">Hidden</p>\n\n## T\n'
FEATURES = ["navigation.tabs", "navigation.path", "navigation.footer", "navigation.indexes", "content.action.edit"]


def project(repo, features=()):
    repo.write({f"{folder}/{name}.md": text for name, text in PAGES.items() for folder in ("reports", "docs/story")})
    repo.write(
        {
            "docs/index.md": DOCS_ONLY,
            "docs/story/sub.md": "# Above",
            "docs/more/a.md": "# A",
            "glossary/g.yml": "EER: A rate.",
        }
    )
    config = {
        "site_url": "https://example.org/a/b/",
        "repo_url": "https://github.com/a/b",
        "theme": {"name": "material", "features": list(features)},
        "markdown_extensions": ["admonition", "footnotes", "pymdownx.superfences", {"toc": {"permalink": True}}],
        "plugins": ["search", "hearsay"],
    }
    return repo.configure(config)


@pytest.mark.parametrize("features", [[], FEATURES, ["toc.integrate", "navigation.prune", "navigation.sections"]])
def test_the_hastened_theme_renders_what_the_stock_theme_does(repo, monkeypatch, features):
    fast = built(project(repo, features)).files()
    monkeypatch.setattr(undocumented, "hasten_theme", lambda *_: None)
    assert fast == built(repo).files()


@pytest.mark.parametrize("is_workload", [False, True])
def test_search_entries_are_materials_but_for_white_space(repo, monkeypatch, is_workload):
    def entries():
        docs = json.loads(built(repo).files()["search/search_index.json"])["docs"]
        return [{key: re.sub(r"\s+", " ", str(value)) for key, value in entry.items()} for entry in docs]

    lay_out(repo, 3) if is_workload else project(repo)
    fast = entries()
    monkeypatch.setattr(undocumented, "search_sections", lambda _: None)
    assert fast == entries()
    assert not any("Read from a file" in entry["text"] or "Rendered from" in entry["text"] for entry in fast)
