"""A seeded site of reports, laid out for hearsay and for the builders that it is measured against."""

import json
import random

import yaml

REPORT_BYTES, CITATIONS, TERMS, SECTIONS = 12_000, 20, 100, 10
SYLLABLES = [start + vowel for start in "bdfgklmnprstv" for vowel in "aeiou"]
THEME = {"name": "material", "font": False, "features": ["navigation.prune"]}
EXTENSIONS = ["tables", "footnotes", "pymdownx.superfences"]
PROBE_KEY = "m0"


def report_name(number):
    return f"r{number:05}"


def lay_out(root, reports, *, is_checked, in_docs_dir):
    """The same pages for every builder. Hearsay also gets the glossary; to its peers a citation is a plain link."""
    generator = random.Random(8)
    words = list(dict.fromkeys("".join(generator.choices(SYLLABLES, k=generator.randint(1, 4))) for _ in range(3_000)))
    terms = [word for word in words if len(word) > 5][-TERMS:]
    weights = [1 / (rank + 10) for rank in range(len(words))]
    weights = [max(weight, 0.002) if word in terms else weight for word, weight in zip(words, weights, strict=True)]
    folder = "docs/reports" if in_docs_dir else "reports"
    files = {"docs/index.md": "# Home\n"}
    for number in range(reports):
        values = {f"m{index}": generator.random() for index in range(CITATIONS)}
        name = report_name(number)
        files[f"{folder}/outputs/{name}.json"] = json.dumps({"holdout": values}, indent=2)
        files[f"{folder}/{name}.md"] = _report(number, values, generator.choices(words, weights, k=2_500))
    if is_checked:
        files["glossary/terms.yml"] = yaml.safe_dump({term: " ".join(generator.choices(words, k=20)) for term in terms})
    plugins = ["search", "hearsay"] if is_checked else ["search"]
    files["mkdocs.yml"] = yaml.safe_dump(
        {"site_name": "Benchmark", "theme": THEME, "markdown_extensions": EXTENSIONS, "plugins": plugins}
    )
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root / folder


def _report(number, values, words):
    def prose(count):
        return " ".join(words.pop() for _ in range(count))

    cited = [f"[{value:.4f}](outputs/{report_name(number)}.json#/holdout/{key})" for key, value in values.items()]
    blocks = [f"# Report {number}"]
    for section in range(SECTIONS):
        blocks += [f"## {prose(3)} {section}", f"{prose(25)} {cited.pop(0)} {prose(15)} **{prose(2)}** {prose(15)}."]
        blocks.append(f"{prose(20)} `{prose(1)}` {prose(10)} {cited.pop(0)} {prose(20)}.")
        if section % 4 == 1:
            blocks.append("\n".join(f"- {prose(10)}" for _ in range(4)))
        if section % 5 == 2:
            rows = [f"| {prose(1)} | {prose(2)} | {prose(2)} |" for _ in range(6)]
            blocks.append("\n".join([rows[0], "|---|---|---|", *rows[1:]]))
    blocks.append(f"```python\n{prose(1)} = load('{prose(1)}')\nprint({prose(1)}.mean())\n```")
    while sum(map(len, blocks)) + 2 * len(blocks) < REPORT_BYTES - 150:
        blocks.append(f"{prose(50)}.")
    return "\n\n".join(blocks) + "\n"
