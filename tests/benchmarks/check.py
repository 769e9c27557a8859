"""`hearsay check` against `cog --check` on the same values: 5,000 citations in 500 pages over 500 JSON files."""

import json
import random
import statistics
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.timing import run_command

PAGES, FIGURES, PAIRS = 500, 10, 11
SENTENCE = "the probe reaches a lower cost on held out speech than its baseline while errors stay rare in every fold"


def lay_out(root):
    """Each figure has a paragraph of 40 words. For cog, one block a page loads the file, and one prints each figure."""
    generator = random.Random(8)
    for page in range(PAGES):
        values = {f"m{index}": generator.random() for index in range(FIGURES)}
        cited, cogged = [f"# Report {page}"], [f"# Report {page}"]
        cogged.append(f"<!-- [[[cog import json; m = json.load(open('out/{page}.json')) ]]] -->\n<!-- [[[end]]] -->")
        for key, value in values.items():
            prose = " ".join(generator.choices(SENTENCE.split(), k=40))
            cited.append(f"{prose}\n[{value:.4f}](../out/{page}.json#/holdout/{key})")
            block = f"<!-- [[[cog cog.outl(f\"{{m['holdout']['{key}']:.4f}}\") ]]] -->"
            cogged.append(f"{prose}\n{block}\n{value:.4f}\n<!-- [[[end]]] -->")
        files = {f"out/{page}.json": json.dumps({"holdout": values}, indent=2)}
        files |= {f"reports/{page}.md": "\n\n".join(cited) + "\n", f"cogged/{page}.md": "\n\n".join(cogged) + "\n"}
        for name, text in files.items():
            (root / name).parent.mkdir(exist_ok=True)
            (root / name).write_text(text)
    (root / "mkdocs.yml").write_text("site_name: Benchmark\nplugins: [hearsay]\n")


def main():
    programs = Path(sys.executable).parent
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        lay_out(root)
        run_command(["git", "init", "-q"], root)
        run_command(["git", "add", "-A"], root)
        ours = [programs / "hearsay", "check"]
        theirs = [programs / "cog", "--check", "--verbosity=0", *(f"cogged/{page}.md" for page in range(PAGES))]
        assert f"{PAGES * FIGURES:,} read" in run_command(ours, root).output
        pairs = [(run_command(ours, root), run_command(theirs, root)) for _ in range(PAIRS)]
    own, peer = (statistics.median(run.seconds for run in runs) for runs in zip(*pairs, strict=True))
    ratio = statistics.median(other.seconds / run.seconds for run, other in pairs)
    memory = f"{pairs[0][0].megabytes:.0f} MB / {pairs[0][1].megabytes:.0f} MB"
    print(
        f"| `hearsay check`, 5,000 citations | `cog --check` | {own:.3f} s | {peer:.3f} s | {ratio:.1f}× | {memory} |"
    )


if __name__ == "__main__":
    main()
