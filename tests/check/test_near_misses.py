"""A mistyped keyword gets a warning, and other words get none."""

import pytest
from pygments.lexers import get_all_lexers

TABLE = "\n| Key | Value |\n|---|---|\n| n | 7.5 |\n"
BODIES = {
    "try": "inputs:\n  a: {value: 1, min: 0, max: 2}\noutputs:\n  b: {formula: a}",
    "chart": "kind: bar\nseries: {A: m.json#/n}",
    "mermaid": "flowchart LR\n  A[0.5] --> B",
}


def slips(word):
    """Each letter dropped, doubled, swapped with the next or, but for the first, replaced."""
    found = set()
    for at in range(len(word)):
        before, letter, after = word[:at], word[at], word[at + 1 :]
        found |= {before + after, before + letter * 2 + after, before + after[:1] + letter + after[1:]}
        found |= {f"{before}z{after}"} if at else set()
    return sorted(found - {word})


def unchecked(repo, pages):
    repo.write({"m.json": '{"n": 5}'} | {f"{number}.md": page for number, page in enumerate(pages)})
    paths = {finding["path"] for finding in repo.check()["findings"] if finding["code"] == "unchecked"}
    return [page for number, page in enumerate(pages) if f"{number}.md" in paths]


def diagram(comment):
    return f"```mermaid\n{BODIES['mermaid']}\n  {comment}\n```\n"


@pytest.mark.parametrize("keyword", BODIES)
def test_every_slip_in_a_fence(repo, keyword):
    pages = [f"```{word}\n{BODIES[keyword]}\n```\n" for word in slips(keyword)]
    assert unchecked(repo, pages) == pages


def test_every_slip_in_a_table_comment(repo):
    pages = [f"<!-- {word}: m.json#/{{row}} -->{TABLE}" for word in [*slips("hearsay"), "Heresay", "hear-say"]]
    pages += [f"<!-- hearsy\ncells: m.json#/{{row}}\n-->{TABLE}", "> <!--hersay\n> bold: {Value: max}\n> -->"]
    pages += [f"<!-- hearsy: = 1 + 1 -->{TABLE}", f"<!-- hear say: m.json#/{{row}} -->{TABLE}"]
    assert unchecked(repo, pages) == pages


def test_every_slip_in_a_diagram(repo):
    comments = [f"%% {word}: 0.5 = 1 / 2" for word in slips("check")]
    comments += [f"%% {word}: m.json, a/b.py#f" for word in slips("cites") if word != "cite"]
    comments += ["%% check 0.5 = 1 / 2", "%% check; 0.5 = 1 / 2", "%% cite m.json", "%%cites m.json#/n"]
    comments += ["%% chek: ~0.5 = m.json#/n", "%% citse: src/models/"]
    pages = [diagram(comment) for comment in comments]
    assert unchecked(repo, pages) == pages


def test_other_languages_and_comments_are_left_alone(repo):
    languages = {alias for _, aliases, _, _ in get_all_lexers() for alias in aliases}
    languages |= {"chat", "char", "chars", "tty", "tree", "trace", "chartjs", "merman"}
    pages = ["".join(f"```{name}\ntitle: a\nkind: b\ntry x = 1\n```\n\n" for name in sorted(languages))]
    pages += [f"```{name}\n{body}\n```\n" for name in ("yaml", "text", "tex", "tsx", "md") for body in BODIES.values()]
    comments = ["heresy: see #12", "hearsay-free zone", "header: a.md#/b", "hearing: {row}", "TODO: m.json#/{row}"]
    pages += [f"<!-- {comment} -->{TABLE}" for comment in comments]
    comments = ["check this later", "cities: Paris, Rome", "sites: example.org", "chunk: 5 = big", "cite the paper."]
    pages += [diagram(f"%% {comment}") for comment in [*comments, "cite: m.json", "checks: 0.5 = 1 / 2"]]
    pages += ["````markdown\n```chrat\nkind: bar\nseries: {}\n```\n````\n", "`<!-- hearsy: m.json#/{row} -->`"]
    assert unchecked(repo, pages) == []


def test_a_fence_in_raw_html(repo):
    fence = f"```chart\n{BODIES['chart']}\n```\n"
    pages = [f"<details>\n{fence}</details>\n", f"<!--\n{fence}-->\n", f"<pre>\n{fence}</pre>\n"]
    assert unchecked(repo, pages) == pages[:1]
