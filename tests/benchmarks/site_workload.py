"""A seeded site of reports, laid out for hearsay and for the builders that it is measured against."""

import json
import random
import tempfile
from pathlib import Path

import yaml

from tests.conftest import Repo

BUILDERS = {"hearsay": "mkdocs", "Material": "mkdocs", "Zensical": "zensical"}
REPORT_BYTES, CITATIONS, TERMS, SECTIONS, FOLDER_SIZE = 12_000, 20, 100, 10, 25
SYLLABLES = [start + vowel for start in "bdfgklmnprstv" for vowel in "aeiou"]
THEME = {"name": "material", "font": False, "features": ["navigation.prune"]}
EXTENSIONS = ["tables", "footnotes", "pymdownx.superfences"]
HOOK = 'def on_page_markdown(markdown, **_):\n    return markdown.replace("%YEAR%", "2026")\n'
PROBE_KEY = "m0"


def report_name(number):
    return f"study{number // FOLDER_SIZE:03}/r{number:05}"


def source_name(number):
    return report_name(number).replace("/", "/outputs/") + ".json"


def with_peers(repo, reports, peers):
    """The root of each builder's site. The peers' are laid out anew, beside hearsay's."""
    roots = {peer: Path(tempfile.mkdtemp(dir=repo.root.parent)) for peer in peers}
    for root in roots.values():
        lay_out(Repo(root), reports, is_checked=False, in_docs_dir=True)
    return {"hearsay": repo.root, **roots}


def lay_out(repo, reports, *, is_checked=True, in_docs_dir=False):
    """The same pages for every builder. Hearsay also gets the glossary; to its peers a citation is a plain link."""
    generator = random.Random(8)
    words = list(dict.fromkeys("".join(generator.choices(SYLLABLES, k=generator.randint(1, 4))) for _ in range(3_000)))
    terms = [word for word in words if len(word) > 5][-TERMS:]
    weights = [1 / (rank + 10) for rank in range(len(words))]
    weights = [max(weight, 0.002) if word in terms else weight for word, weight in zip(words, weights, strict=True)]
    folder = "docs/reports" if in_docs_dir else "reports"
    files = {"docs/index.md": "# Home\n", "hook.py": HOOK, ".gitignore": "site/\n__pycache__/\n"}
    for number in range(reports):
        values = {f"m{index}": generator.random() for index in range(CITATIONS)}
        files[f"{folder}/{source_name(number)}"] = json.dumps({"holdout": values}, indent=2)
        text = _report(number, values, generator.choices(words, weights, k=2_500))
        files[f"{folder}/{report_name(number)}.md"] = text
    if is_checked:
        files["glossary/terms.yml"] = yaml.safe_dump({term: " ".join(generator.choices(words, k=20)) for term in terms})
    plugins = ["search", "hearsay"] if is_checked else ["search"]
    config = {"theme": THEME, "markdown_extensions": EXTENSIONS, "plugins": plugins, "hooks": ["hook.py"]}
    repo.write(files).configure(config).commit()


def _report(number, values, words):
    def prose(count):
        return " ".join(words.pop() for _ in range(count))

    source = source_name(number).partition("/")[2]
    cited = [f"[{value:.4f}]({source}#/holdout/{key})" for key, value in values.items()]
    blocks = [f"# Report {number}"]
    for section in range(SECTIONS):
        blocks += [f"## {prose(3)} {section}", f"{prose(25)} {cited.pop(0)} {prose(15)} **{prose(2)}** {prose(15)}."]
        blocks.append(f"{prose(20)} `{prose(1)}` {prose(10)} {cited.pop(0)} {prose(20)}.")
        if section % 4 == 1:
            blocks.append("\n".join(f"- {prose(10)}" for _ in range(4)))
        if section % 5 == 2:
            rows = [f"| {prose(1)} | {prose(2)} | {prose(2)} |" for _ in range(6)]
            blocks.append("\n".join([rows[0], "|---|---|---|", *rows[1:]]))
        if section % 5 == 3:
            code = [f"{prose(1)} = load('{prose(1)}', limit={section})  # {prose(3)}" for _ in range(4)]
            blocks.append("\n".join(["```python", *code, f"print({prose(1)}.mean())", "```"]))
    while sum(map(len, blocks)) + 2 * len(blocks) < REPORT_BYTES - 150:
        blocks.append(f"{prose(50)}.")
    return "\n\n".join(blocks) + "\n"
