"""The manual's pages that are made from tables in the code. `make reference` writes them, and a test compares them."""

import inspect

from hearsay.core.findings import ERRORS, WARNINGS
from hearsay.formulas.functions import FUNCTIONS, ScoringFunction
from tests.conftest import CHECKOUT

NOTE = "<!-- Written by `make reference` from {}. -->"


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |" for cells in lines)


def functions_page():
    groups = {"General": [], "Costs and robustness": [], "Score sets": []}
    for name, function in FUNCTIONS.items():
        closed = "Costs and robustness" if function.is_closed_form else "Score sets"
        summary = " ".join(inspect.getdoc(function.call).split("\n\n")[0].split())
        groups[closed if isinstance(function, ScoringFunction) else "General"].append(
            [f"`{name}{function.signature}`", summary]
        )
    lead = (
        "[Formulas](formulas.md) can call these, `at('path#selector')`, and your own. "
        "Those that need no score set also work on a\n"
        "[calculator's](calculators.md) live inputs. [Scoring](scoring.md) has the definitions."
    )
    sections = [f"## {title}\n\n{table(['Function', 'Gives'], rows)}" for title, rows in groups.items()]
    return "\n\n".join(["# Functions", NOTE.format("the functions' docstrings"), lead, *sections]) + "\n"


def findings_page():
    lead = (
        "An error fails `hearsay check` and `mkdocs build`; a warning fails them only under `--strict`. "
        "The build goes on past\n`nothing-checked`. "
        "The [setting](settings.md) `ignore` silences codes by path, but never a citation's own error."
    )
    sections = [
        f"## {title}\n\n{table(['Code', 'Meaning'], [[f'`{code}`', meaning] for code, meaning in codes.items()])}"
        for title, codes in (("Errors", ERRORS), ("Warnings", WARNINGS))
    ]
    return "\n\n".join(["# Finding codes", NOTE.format("hearsay/core/findings.py"), lead, *sections]) + "\n"


PAGES = {"functions.md": functions_page, "findings.md": findings_page}

if __name__ == "__main__":
    for name, page in PAGES.items():
        (CHECKOUT / "docs" / name).write_text(page(), encoding="utf-8")
