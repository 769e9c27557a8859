"""Diagrams: syntax, sources, checked figures, and the cache of verdicts."""

import hashlib

import pytest

from hearsay.core import limits
from hearsay.features.diagrams import mermaid_parser
from hearsay.features.diagrams.html import SITE_FILES


def findings(repo, diagram, margin="", ending="\n"):
    """Codes and lines, the diagram's first line being 1."""
    lines = ["```mermaid", *diagram.split("\n"), "```", ""]
    repo.write({"a.md": ending.join(margin + line for line in lines)})
    return [(finding["code"], finding["line"] - 1) for finding in repo.check("a.md")["findings"]]


SOUND = [
    'flowchart LR\n  A["tỉ lệ<br/>错误率 😀"] --> url(x)\n  classDef a fill:#fff',
    "---\ntitle: T\n---\n%%{init: {'theme': 'forest'}}%%\ngraph TD; A-->B",
    'flowchart LR\n  A@{ img: "logo.png", label: "Ours" }',
    "sequenceDiagram\n  A->>B: details\n  loop each\n  B-->>A: ok\n  end",
    "classDiagram\n  A <|-- B\n  A : +int n",
    "stateDiagram-v2\n  [*] --> A\n  state A {\n  B --> C\n  }",
    "erDiagram\n  A ||--o{ B : has",
    'pie\n  "a": 1',
    "gantt\n  dateFormat YYYY-MM-DD\n  x :a, 2020-01-01, 3d",
    "mindmap\n  root\n    a",
    "gitGraph\n  commit\n  branch b\n  commit",
    "timeline\n  2020 : a",
    "journey\n  section S\n    Task: 5: Me",
    "xychart-beta\n  x-axis [a, b]\n  bar [1, 2]",
    "quadrantChart\n  A: [0.3, 0.6]",
    "sankey-beta\n\na,b,1",
    "block-beta\n  a b",
    "kanban\n  Todo\n    a[Task]@{ priority: 'High' }",
    'C4Context\n  Person(a, "A")',
    "architecture-beta\n  service db(database)[Data]",
]


@pytest.mark.parametrize("diagram", SOUND)
def test_sound_diagrams_pass(repo, diagram):
    assert findings(repo, diagram) == []


@pytest.mark.parametrize(
    ("diagram", "line"),
    [
        ("%% note\n\nflowchart LR\n  %% note\n  A --> B\n\n  B --> [\n  C --> D", 7),
        ("---\ntitle: T\n---\nflowchart LR\n  A[f(x)] --> B\n  C", 5),
        ('flowchart LR\n  A --> B\n  C("open\n  D --> E\n  F', 3),
        ("flowchart LR\n  subgraph a\n  A\n  end\n  subgraph b\n  B", 5),
        ("flowchart LR\n  A --> B\n  linkStyle 5 stroke:red\n  C", 3),
        ("sequenceDiagram\n  A->>B: x\n  A->\n  B->>A: y", 3),
        ('pie\n  %% note\n  "a": 1\n  b b\n  "c": 2', 4),
        ("%% note\nflowchar LR\n  A", 2),
        ("", 1),
        ("flowchart LR\n" + "  A\n" * limits.DIAGRAM_LENGTH, 1),
    ],
    ids=range(10),
)
def test_a_mistake_is_found_at_its_line(repo, diagram, line):
    assert findings(repo, diagram) == [("bad-diagram", line)]


@pytest.mark.parametrize(("margin", "ending"), [("> ", "\n"), ("  ", "\r\n")])
def test_margins_and_line_ends_move_nothing(repo, margin, ending):
    diagram = "flowchart LR\n\n  %% check: 3 = 1 + 1\n  A[3] --> ]"
    assert findings(repo, diagram, margin, ending) == [("drift", 3), ("bad-diagram", 4)]


@pytest.mark.parametrize(
    "line",
    [
        "style A background:url(//example.invalid/a)",
        'B@{ img: "https://example.invalid/a.png" }',
        'B@{ "\\x69mg": "//example.invalid/a.png" }',
        '%%{init: {"fontFamily": "a;background:\\u0075rl(//example.invalid)"}}%%',
    ],
)
def test_a_diagram_may_load_nothing_from_elsewhere(repo, line):
    assert findings(repo, f"flowchart LR\n  A\n  {line}") == [("bad-diagram", 3)]


def test_sources_must_be_there(repo):
    repo.write({"src/cost.py": "C = 4\n", "notes.md": "# Costs\n"})
    assert findings(repo, "%% cites: cost.py#C, src/cost.py:1, notes.md#costs\ngraph LR\n  A") == []
    assert findings(repo, "graph LR\n%% cites: gone.py, cost.py#D\n  A") == [("dead-link", 2)] * 2


@pytest.mark.parametrize(
    ("check", "label", "codes"),
    [
        ("9.33 = 4 * 0.7 / 0.3", "A[counts 9.33]", []),
        ("9.33 = 28 / 3", 'A["cost<br/>9.33 · P"]', []),
        ("9.33 = 28 / 3", "A --9.33--> B", []),
        ("9.33 = 28 / 3", "A -->|9.33| B", []),
        ("7% = at('m.json#/eer')", "A[EER 7%]", []),
        ("<= 0.1 = 0.07", 'A["p <= 0.1"]', []),
        ("9.33 = 9", "A[9.33]", ["drift"]),
        ("9.33 = 28 / 3", "A[19.33]", ["drift"]),
        ("9.33 = 28 / 3", "A[9.330]", ["drift"]),
        ("9.33 = 28 / 3", "A[-9.33]", ["drift"]),
        ("9.33 = 28 / 3", "A[9.34]\n  %% 9.33", ["drift"]),
        ("2 = 1 + 1", "A[3]\n  style A stroke-width: 2", ["drift"]),
        ("9.33", "A[9.33]", ["bad-formula"]),
        ("cost = 1", "A[1]", ["bad-figure"]),
    ],
)
def test_a_checked_figure_must_hold_and_be_shown(repo, check, label, codes):
    repo.write({"m.json": '{"eer": 0.07}'})
    assert findings(repo, f"%% check: {check}\nflowchart LR\n  {label}") == [(code, 1) for code in codes]


def test_verdicts_are_cached_by_content_and_out_of_git(repo, monkeypatch):
    repo.commit()
    assert findings(repo, "graph LR\n  A --> ]") == [("bad-diagram", 2)]
    assert repo.git("status", "--porcelain") == "?? a.md"
    monkeypatch.setattr(mermaid_parser, "find_fault", lambda _: mermaid_parser.Fault(0, "parsed again"))
    assert findings(repo, "graph LR\n  A --> ]") == [("bad-diagram", 2)]
    assert findings(repo, "graph LR\n  A --> B") == [("bad-diagram", 1)]


@pytest.mark.parametrize("junk", [b"", b"\xff", b"null", b'["other", null]'])
def test_a_corrupt_cache_is_harmless(repo, junk):
    findings(repo, "graph LR\n  A --> ]")
    (verdict,) = repo.root.glob(".cache/hearsay/diagrams/*")
    verdict.write_bytes(junk)
    assert findings(repo, "graph LR\n  A --> ]") == [("bad-diagram", 2)]


def test_a_cache_that_cannot_be_written_is_harmless(repo):
    assert findings(repo.write({".cache": "a file"}), "graph LR\n  A") == []


def test_a_parse_that_takes_too_long_is_refused_and_not_remembered(repo, monkeypatch):
    diagram = "graph LR\n" + "".join(f"  A{n}[label] --> B{n}\n" for n in range(200))
    with monkeypatch.context() as patch:
        patch.setattr(limits, "DIAGRAM_SECONDS", 0.001)
        assert findings(repo, diagram) == [("bad-diagram", 1)]
    assert findings(repo, diagram) == []


def test_the_script_is_mermaid_11_16_0():
    digest = hashlib.sha256(SITE_FILES["mermaid.min.js"].read_bytes()).hexdigest()
    assert digest == "74d7c46dabca328c2294733910a8aa1ed0c37451776e8d5295da38a2b758fb9b"
