"""A mutation sweep: make each citation false in several ways, and see that the check fails it.

`python -m tests.trust.mutants` runs it whole, on this repository's site and on adopted third-party reports. Whether a
mutant is false is decided here, with fractions, and not by the rounding rule under test.
"""

import contextlib
import json
import random
import re
import shutil
import tempfile
from collections import Counter
from fractions import Fraction
from pathlib import Path

from hearsay.check.checker import Checker
from hearsay.edits.figure_edits import figure_offset
from hearsay.edits.writing import Draft
from hearsay.hosts.mkdocs.config.project import open_project
from hearsay.sources.targets import unescape_step
from tests.conftest import CHECKOUT, Repo

SITE = [
    "benchmarks",
    "examples",
    "mkdocs.yml",
    "README.md",
    "CHANGELOG.md",
    ".gitignore",
    "site_src",
    "reports",
    "glossary",
    "docs",
]


def own_site(root):
    for name in SITE:
        (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(CHECKOUT / name, root / name)
    return Repo(root)


def locked_site(root):
    """The site as CI would see it if its outputs were git-ignored."""
    repo = own_site(root).write({".gitignore": "reports/outputs/\n"})
    repo.commit()
    assert repo.run("lock").code == 0
    shutil.rmtree(root / "reports/outputs")
    return repo


def timings(root):
    """Simulated timings and sizes, whose keys and text state their units."""
    chance = random.Random(4)
    runs = [(chance.randrange(1_100, 9_900), chance.randrange(1_100, 9_900)) for _ in range(20)]
    files = {f"r{at}.json": json.dumps({"mean_ms": ms, "size": f"{mb} MB"}) for at, (ms, mb) in enumerate(runs)}
    lines = (
        f"[{ms / 1000:.3f} s](r{at}.json#/mean_ms), [{ms} ms](r{at}.json#/mean_ms), "
        f"[{mb / 1000:.3f} GB](r{at}.json#/size)"
        for at, (ms, mb) in enumerate(runs)
    )
    return Repo(root).write({**files, "a.md": "\n\n".join(lines)})


def replaced_lines(repo, count=20):
    """How many quotes of a line are still flagged after `fix`, once their value has gone to another key's line."""
    chance, caught = random.Random(5), 0
    for _ in range(count):
        values = [value / 1000 for value in chance.sample(range(101, 999), 8)]
        cited, other = chance.sample(range(8), 2)
        repo.write({"c.yml": "".join(f"key_{chr(97 + at)}: {value}\n" for at, value in enumerate(values))})
        repo.write({"a.md": f"[{values[cited]}](c.yml#L{cited + 1})\n"}).commit()
        values[cited], values[other] = values[other], values[cited]
        repo.write({"c.yml": "".join(f"key_{chr(97 + at)}: {value}\n" for at, value in enumerate(values))})
        repo.run("fix")
        caught += repo.statuses() == ["failed"]
    return caught


def adopted_reports(root, shared):
    shutil.copytree(shared / "data/reports", root, dirs_exist_ok=True, copy_function=shutil.copyfile)
    for folder in [root, *filter(Path.is_dir, root.rglob("*"))]:
        folder.chmod(0o755)
    repo = Repo(root)
    repo.run("adopt", "--write")
    repo.run("fix")  # these reports have stale cells
    return repo


def is_false(figure, units, value):
    """Whether the figure, with these digits in place of its own, misstates the value."""
    unit = Fraction(10) ** figure.exponent
    gap = Fraction(value) - units * unit
    if figure.bound:
        return gap > 0 if "<" in figure.bound else gap < 0
    allowed = unit * 10 ** len(str(units)) if figure.is_approximate and not figure.digits.fraction else unit
    return abs(gap) > allowed * Fraction(501, 1000)


def figure_mutants(citation):
    """Edits of the page, as (kind, start, end, text), that make one figure false."""
    claim, values = citation.claim, citation.outcome.value
    for figure, value in zip(claim.figures, values if isinstance(values, list) else [values], strict=False):
        is_in_diagram = claim.kind == "diagram"
        start = claim.start + figure.digits_start if is_in_diagram else figure_offset(claim, figure)
        written = claim.text[figure.digits_start : figure.digits_end - len(figure.power)]
        if isinstance(value, bool) or not claim.page.text.startswith(written, start):
            continue
        end, sign, last = start + len(written), -1 if figure.units < 0 else 1, int(written[-1])
        # One step is enough, unless the value lies on the very edge between two figures.
        steps = [step for step in (1, -1, 2, -2) if 0 <= last + step <= 9]
        if step := next((step for step in steps if is_false(figure, figure.units + sign * step, value)), 0):
            yield "figure moved", end - 1, end, str(last + step)
        if is_false(figure, -figure.units, value):
            yield "sign flipped", start - len(figure.sign), start, "" if sign < 0 else "−"
        whole, fraction = figure.digits.whole, figure.digits.fraction + "00"
        if is_false(figure, figure.units * 100, value):
            # A fourth decimal keeps the result from being read as a thousand.
            yield "scaled by 100", start, end, f"{int(whole + fraction[:2])}.{fraction[2:].ljust(4, '0')}"


def wording_mutants(citation):
    """Edits of the page that leave a link's digits alone, and make it false by its unit or by a bound in words."""
    claim, value = citation.claim, citation.outcome.value
    if claim.kind != "link" or len(claim.figures) != 1 or isinstance(value, bool) or citation.status == "quoted":
        return
    figure, written = claim.figures[0], claim.page.text[claim.text_start : claim.text_end]
    if written != claim.text or figure.start or figure.bound or not value:
        return
    gap = Fraction(f"{value:.15g}") - figure.units * Fraction(10) ** figure.exponent
    yield "bound crossed", claim.text_start, claim.text_start, "less than " if gap >= 0 else "more than "
    unit = re.fullmatch(r" ?(ms|s|MB|GB|kHz|Hz)", written[figure.digits_end :])
    if unit and any(form.unit for form in citation.outcome.forms):
        other = {"ms": "s", "s": "ms", "MB": "GB", "GB": "MB", "kHz": "Hz", "Hz": "kHz"}[unit[1]]
        yield "wrong unit", claim.text_end - len(unit[1]), claim.text_end, other


def source_mutants(citation, read):
    """Edits of the citation's own source, as (kind, path, bytes)."""
    if citation.status == "locked" or not citation.outcome.readings:
        return
    reading = citation.outcome.readings[0]
    if reading.target.path == "mkdocs.yml" or any(isinstance(value, str) for value in reading.values):
        return  # the checker reads settings once, and text has no digits to move
    path, kind = reading.target.path, reading.target.kind
    text = read(path).decode()
    if kind == "none" and path.endswith(".csv"):
        yield "key deleted", path, re.sub(r"\bscore\b", "gone", text, count=1).encode()
    if not reading.values:
        return
    lines = text.split("\n")
    for place in sorted({reading.locate(index) for index in range(len(reading.values))}, reverse=True):
        line, at = lines[place.line - 1], place.column - 1
        lines[place.line - 1] = line[:at] + re.sub(r"(?<!\w)(?=\d)", "71", line[at:], count=1)
    yield "source moved", path, "\n".join(lines).encode()
    steps = [unescape_step(step) for step in reading.target.steps if not step.isdigit()]
    if key := reading.target.selector.rpartition(".")[2] if kind == "name" else "".join(steps[-1:]).partition("=")[0]:
        yield "key deleted", path, text.replace(key, "gone").encode()


def sweep(repo, sample=None):
    """Counts by (status, kind of mutant, verdict), and the mutants that passed."""
    counts, survivors = Counter(), []
    with contextlib.chdir(repo.root):
        project = open_project()
        draft = Draft(project.tree)
        checker = Checker(project, draft)
        report = checker.check(project.pages_at([]))
        assert not report.has_errors, report.findings[:3]
        cited = {}
        for citation in report.citations:
            cited.setdefault(citation.claim.page.path, []).append(citation)
        mutants = {}
        for page, citations in cited.items():
            for index, citation in enumerate(citations):
                file, offset = citation.claim.page.lines.text, citation.claim.page.file_offset
                edits = [
                    (
                        kind,
                        page,
                        (
                            file[: offset(start)] + text + file[offset(end - 1) + 1 if end > start else offset(start) :]
                        ).encode(),
                    )
                    for kind, start, end, text in [*figure_mutants(citation), *wording_mutants(citation)]
                ]
                for edit in [*edits, *source_mutants(citation, draft.read)]:
                    mutants.setdefault(edit, []).append((page, index))
        chosen = random.Random(9).sample(list(mutants), sample) if sample else list(mutants)
        for kind, path, data in sorted(chosen, key=lambda mutant: mutant[1]):
            draft.edited = {path: data}
            checker.forget([path])
            for page, index in mutants[kind, path, data]:
                before, after = cited[page][index], checker.check([page]).citations
                # A mutant that turns a citation into an ordinary link has passed too.
                verdict = verdict_on(before, after[index], kind) if len(after) == len(cited[page]) else "passed"
                counts[before.status, kind, verdict] += 1
                if verdict == "passed":
                    survivors.append((before.status, kind, before.claim.place, before.claim.text))
            draft.edited = {}
            checker.forget([path])
    return counts, survivors


def verdict_on(before, after, kind):
    if after.status == "failed":
        return "caught"
    if kind != "source moved" or (before.status != "recomputed" and not before.claim.figures[0].bound):
        return "passed"
    # A formula may not care for the moved value, as with a count or a claim in words; but it must have seen it.
    has_seen = list(after.outcome.readings[0].values) != list(before.outcome.readings[0].values)
    values = after.outcome.value if isinstance(after.outcome.value, list) else [after.outcome.value]
    if not after.claim.figures:  # words, which hold as long as their value stays
        return "still true" if has_seen and after.outcome.value == before.outcome.value else "passed"
    pairs = [] if values == [True] else zip(after.claim.figures, values, strict=True)
    return (
        "still true" if has_seen and not any(is_false(each, each.units, value) for each, value in pairs) else "passed"
    )


def main():
    projects = {"this site": own_site, "this site, locked": locked_site, "timings": timings}
    if (CHECKOUT.parent / "shared/data").is_dir():
        projects["adopted reports"] = lambda root: adopted_reports(root, CHECKOUT.parent / "shared")
    print("| Project | Status | False mutants | Caught |\n|---|---|---|---|")
    for name, lay_out in projects.items():
        with tempfile.TemporaryDirectory() as folder:
            counts, survivors = sweep(lay_out(Path(folder)))
        for status in sorted({status for status, _, _ in counts}):
            caught, passed = (
                sum(n for key, n in counts.items() if key[::2] == (status, v)) for v in ("caught", "passed")
            )
            print(f"| {name} | `{status}` | {caught + passed:,} | {caught:,} ({caught / (caught + passed):.1%}) |")
        for survivor in survivors:
            print("passed:", *survivor)
    with tempfile.TemporaryDirectory() as folder:
        caught = replaced_lines(Repo(Path(folder)), 100)
    print(f"| replaced lines, after `fix` | `quoted` | 100 | {caught} ({caught / 100:.1%}) |")


if __name__ == "__main__":
    main()
