"""The manual's pages that are made from tables in the code. `make reference` writes them, and a test compares them."""

import inspect

from hearsay.core.findings import ERRORS, WARNINGS
from hearsay.formulas.functions import FUNCTIONS, ScoringFunction, ScoringOrListFunction
from tests.conftest import CHECKOUT

NOTE = "<!-- Written by `make reference` from {}. -->"


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |" for cells in lines)


def functions_page():
    groups = {"General": [], "Costs and robustness": [], "Score sets": []}
    for name, function in FUNCTIONS.items():
        is_general = not isinstance(function, ScoringFunction) or name == "wilson"
        group = "General" if is_general else "Costs and robustness" if function.is_closed_form else "Score sets"
        has_two = isinstance(function, ScoringOrListFunction)
        forms = {"General": function.for_lists, group: function.for_scores} if has_two else {group: function}
        for title, form in forms.items():
            summary = " ".join(inspect.getdoc(form.call).split("\n\n")[0].split())
            groups[title].append([f"`{name}{form.signature}`", summary])
    lead = (
        "[Formulas](formulas.md) can call these, `at('path#selector')`, and "
        "[your own or a library's](own-functions.md).\n"
        "Those that need no score set also work on a [calculator's](calculators.md) inputs, except `argmin`, "
        "`argmax`,\n`keys`, `bootstrap` and `paired_difference`. Below, `s` is a [score set](score-files.md), and "
        "[Scoring](scoring.md) defines the metrics."
    )
    sections = [f"## {title}\n\n{table(['Function', 'Gives'], rows)}" for title, rows in groups.items()]
    return "\n\n".join(["# Functions", NOTE.format("the functions' docstrings"), lead, *sections]) + "\n"


def findings_page():
    lead = (
        "Each problem that hearsay reports is a finding, with one of these codes. An error fails `hearsay check` and\n"
        "`mkdocs build`, though `nothing-checked` does not fail the build. A warning fails them only under "
        "`--strict`.\nThe [setting](settings.md) `ignore` silences codes by path, but never a failed citation."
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
