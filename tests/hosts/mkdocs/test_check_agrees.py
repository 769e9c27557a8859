"""`hearsay check` reports the same `unscanned` errors as the build, whose renderer is the oracle."""

import random
import re
import subprocess
import sys

import pytest

from tests.hosts.mkdocs.sites import build

CITATIONS = [
    "[9](m.json#/n)",
    "[5](m.json#/n) [**9**](m.json#/n)",
    '[9](# "= 1 + 1")',
    '[9](# "= at("m.json#/n")")',
    "[9](m x.json#/n)",
    "[9][r]\n\n[r]: m.json#/n",
    "[9][r]\n[r]: m.json#/n",
    "[9] [r]\n\n[r]: m.json#/n",
    "[9][r]\n\n[r]: https://example.org\n[r]: m.json#/n",
    "`[9](m.json#/n)`",
    '<a href="m.json#/n">9</a>',
    "<!-- hearsay: m.json#/{row} -->\n\n| K | V |\n|---|---|\n| n | 9 |",
    '--8<-- "part.txt"',
    "[9][appended]",
]
OPENINGS = [
    *("", "<img src='x'>\n", "<br>\n", "<div>\n", "<div markdown>\n", "</div>\n", "<!-- a --> ", "<!-- a\n\n"),
    *("```\n", "~~~\n", "```\na\n````\n", "``` a b\n", "> ```\n> ", "- a\n  ```\n  ", "`a\n", "    ", "- a\n\n      "),
    *("!!! note\n\n    ", "a[^1]\n\n[^1]: a\n\n    ", "a|b\n-|-\n1|2|", "T\n: ", "$$\n", "\\", "!", "[a ", "# "),
]
ENDINGS = ["", "\n```", "\n</div>", " `"]
FILES = {
    "docs/m.json": '{"n": 5}',
    "part.txt": "[9](m.json#/n)\n",
    "links.txt": "*[EER]: equal error rate\n[appended]: m.json#/n\n",
}


@pytest.mark.parametrize("is_extended", [False, True])
def test_the_same_errors(repo, monkeypatch, is_extended):
    monkeypatch.chdir(repo.root)
    pick = random.Random(0).choice
    pages = [*CITATIONS, *(opening + CITATIONS[0] for opening in OPENINGS)]
    pages += ["".join(map(pick, (OPENINGS, OPENINGS, CITATIONS, ENDINGS))) for _ in range(150)]
    extensions = ["abbr", "admonition", "attr_list", "def_list", "footnotes", "md_in_html", "pymdownx.superfences"]
    extensions += [{"pymdownx.snippets": {"auto_append": ["links.txt"]}}]
    repo.write(FILES | {f"docs/{number}.md": f"{page}\n" for number, page in enumerate(pages)})
    repo.configure({"markdown_extensions": extensions * is_extended, "nav": ["index.md"]})

    findings = [finding for finding in repo.check()["findings"] if finding["code"] == "unscanned"]
    checked = {(finding["path"], str(finding["line"]), finding["message"]) for finding in findings}
    built = set(re.findall(r"(docs/\d+\.md):(\d+):\d+: error\[unscanned\]:? (.*)", build(repo, strict=False).log))
    assert len(built) > 20
    assert checked == built


@pytest.mark.parametrize(
    ("page", "loaded"),
    [("[5](m.json#/n) [5][r] x[0]\n\n[r]: m.json#/n\n", []), ("<img src='x'>\n[5](m.json#/n)\n", ["markdown"])],
)
def test_only_a_page_in_doubt_is_rendered_and_never_by_mkdocs(repo, page, loaded):
    repo.write(FILES | {"docs/a.md": page}).configure()
    code = "import sys; from hearsay.cli.main import main; main(['check'])"
    code += "; print([name for name in ('markdown', 'mkdocs') if name in sys.modules])"
    done = subprocess.run([sys.executable, "-c", code], cwd=repo.root, capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == str(loaded)
