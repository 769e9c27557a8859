"""`mkdocs serve` shows what is wrong, follows every file, and goes on."""

import shutil
import sys
from urllib.parse import quote

import pytest
from bs4 import BeautifulSoup

from tests.hosts.mkdocs.sites import MATERIAL, Server

FILES = {
    "out/m.json": '{"a": 0.07168}',
    "docs/index.md": "# Home\n\nCost [0.07](/out/m.json#/a).\n",
    "reports/a.md": "# A\n\nThe EER is [0.072](../out/m.json#/a).\n",
    "glossary/terms.yml": "EER: A rate.\n",
    "tools/f.py": "def twice(x):\n    return 2 * x\n",
    ".gitignore": "big\n__pycache__\n.cache\n",
}
FAILED, READ = "hs-figure hs-failed", "hs-figure hs-read"


@pytest.mark.parametrize("theme", [MATERIAL, {}], ids=["material", "plain"])
def test_it_follows_sources_pages_terms_and_functions(repo, theme):
    repo.write(FILES).configure({**theme, "strict": True}, functions=["tools/f.py"]).commit()
    with Server(repo.root) as server:
        repo.write({"out/m.json": '{"a": 0.5}'})
        server.wait_for("reports/a/", FAILED)
        page = BeautifulSoup(server.get("reports/a/"), "html.parser")
        assert [page.select_one(selector).text for selector in ("a.hs-failed", ".hs-actual")] == ["0.072", "0.500"]
        assert "reports/a.md:3" in page.select_one(".hs-findings").text
        assert FAILED in server.get("")

        repo.write({"reports/b.md": '# B\n\n[6](/big/new/n.json#/n "= twice(x)")'})
        server.wait_for("reports/b/", "missing-source")
        repo.write({"big/new/n.json": '{"n": 3}'})
        server.wait_for("reports/b/", "hs-figure hs-recomputed")
        repo.write({"big/new/n.json": '{"n": 4}'})
        server.wait_for("reports/b/", ">8</ins>")
        repo.write({"tools/f.py": "def twice(x):\n    return 3 * x\n"})
        server.wait_for("reports/b/", ">12</ins>")
        repo.write({"glossary/terms.yml": "EER: Another rate.\n"})
        server.wait_for("reports/a/", "Another rate")


def test_diagrams_charts_and_entries_that_come_after_the_start(repo):
    repo.write({**FILES, "out/n.json": '{"n": [1, 2]}'}).configure(MATERIAL).commit()
    blocks = "```mermaid\ngraph LR\n  A --> B\n```\n\n```chart\nkind: bar\nseries: {N: /out/n.json#/n}\n```\n\n"
    with Server(repo.root) as server:
        repo.write({"reports/a.md": f"""# A\n\n{blocks}[3](# "= sum(at('/out/n.json#/n'))")"""})
        server.wait_for("reports/a/", "1 at 1; 2 at 2")
        server.wait_for("assets/hearsay/mermaid.min.js", "mermaid")
        repo.write({"out/n.json": '{"n": [1, 7]}'})
        server.wait_for("reports/a/", "1 at 1; 7 at 2")
        figure = BeautifulSoup(server.get("reports/a/"), "html.parser").select_one("a.hs-failed")
        server.wait_for("evidence/out/", f'id="{figure["href"].partition("#")[2]}"')


def test_it_survives_broken_files_and_a_branch_switch(repo):
    repo.write(FILES).configure(MATERIAL | {"repo_url": "https://github.com/a/b"}).commit()
    settings = repo.read("mkdocs.yml")
    repo.git("checkout", "-qb", "other")
    shutil.rmtree(repo.root / "reports")
    other = repo.write({"reports/c.md": "# C\n\n[9](/out/m.json#/a)", "out/m.json": '{"a": 9}'}).commit()
    repo.git("checkout", "-q", "main")
    with Server(repo.root) as server:
        for broken, code in [('{"a": 0.0', "bad-source"), (None, "missing-source")]:
            repo.write({"out/m.json": broken}) if broken else shutil.rmtree(repo.root / "out")
            server.wait_for("reports/a/", code)
            repo.write(FILES)
            server.wait_for("reports/a/", READ)
        for page, url in [("reports/a.md", "reports/a/"), ("docs/index.md", "")]:
            repo.write({page: b"\xff"})
            server.wait_for(url, "not UTF-8")
            repo.write(FILES)
            server.wait_for(url, READ)
        for count, broken in enumerate(["plugins: [", settings.replace("hearsay: {}", "hearsay: {lang: 7}")], 1):
            repo.write({"mkdocs.yml": broken})
            server.wait_until(lambda count=count: server.log.count("was not rebuilt") >= count)
            assert "hs-out-of-date" in server.get("reports/a/")
        repo.write({"mkdocs.yml": settings.replace("Test", "Renamed")})
        server.wait_for("reports/a/", "Renamed")
        repo.write({"mkdocs.yml": settings})
        repo.git("checkout", "-q", "other")
        server.wait_for("reports/c/", f"blob/{other}/out/m.json")
        assert READ in server.get("reports/c/")
        assert server.get("reports/a/") == ""


@pytest.mark.parametrize("command", [["properdocs", "serve", "-f", "mkdocs.yml"], ["mkdocs", "serve", "--dirty"]])
def test_other_ways_to_serve_follow_a_source_and_tell_of_a_failure(repo, command):
    with Server(repo.write(FILES).configure(MATERIAL).root, [sys.executable, "-m", *command]) as server:
        repo.write({"out/m.json": '{"a": 0.5}'})
        server.wait_for("reports/a/", FAILED)
        server.wait_for("", FAILED)
        repo.write({"mkdocs.yml": repo.read("mkdocs.yml").replace("material", "unheard-of")})
        server.wait_for("", "unheard-of")


def test_it_tells_of_a_build_that_breaks_off_and_goes_on(repo):
    hook = "def on_post_page(output, page, config):\n    if 'Stop here' in output:\n        raise SystemExit('Halted')"
    with Server(repo.write({**FILES, "hook.py": hook}).configure(MATERIAL | {"hooks": ["hook.py"]}).root) as server:
        repo.write({"reports/a.md": "# A\n\n## B\n\n- Stop here"})
        server.wait_for("", "Halted")
        repo.write(FILES)
        server.wait_for("reports/a/", READ)
        assert "hs-out-of-date" not in server.get("")


def test_it_follows_a_source_through_a_symlink(repo):
    repo.write(
        {**FILES, "runs/1/m.json": '{"a": 1}', "runs/2/m.json": '{"a": 2}', "reports/a.md": "[1](/runs/last/m.json#/a)"}
    )
    (repo.root / "runs/last").symlink_to("1")
    with Server(repo.configure(MATERIAL).root) as server:
        repo.write({"runs/1/m.json": '{"a": 3}'})
        server.wait_for("reports/a/", ">3</ins>")
        (repo.root / "runs/last").unlink()
        (repo.root / "runs/last").symlink_to("2")
        server.wait_for("reports/a/", ">2</ins>")
        repo.write({"runs/2/m.json": '{"a": 4}'})
        server.wait_for("reports/a/", ">4</ins>")


def test_it_follows_edits_in_a_folder_that_was_moved_in(repo, tmp_path_factory):
    repo.write({**FILES, "reports/a.md": "[0](/out/run/deep/m.json#/a)"}).configure(MATERIAL).commit()
    with Server(repo.root) as server:
        for first in (1, 4):  # the second takes the place of the first
            outside = tmp_path_factory.mktemp("outside")
            (outside / "run/deep").mkdir(parents=True)
            (outside / "run/deep/m.json").write_text(f'{{"a": {first}}}')
            if first > 1:
                (repo.root / "out/run").rename(outside / "old")
            (outside / "run").rename(repo.root / "out/run")
            for value in (first, first + 1):
                server.wait_for("reports/a/", f">{value}</ins>")
                repo.write({"out/run/deep/m.json": f'{{"a": {value + 1}}}'})
            server.wait_for("reports/a/", f">{first + 2}</ins>")
        (outside / "more").mkdir()
        (outside / "more/b.md").write_text("# Before")
        (outside / "more").rename(repo.root / "reports/more")
        server.wait_for("reports/more/b/", "Before")
        repo.write({"reports/more/b.md": "# After"})
        server.wait_for("reports/more/b/", "After")


@pytest.mark.parametrize(
    ("pattern", "files"),
    [
        ("out/runs/*/m.json", ["out/runs/1/m.json", "out/runs/2/m.json"]),
        ("big/*/m_*.json", ["big/a/m_1.json", "big/a/m_2.json", "big/b/m_1.json"]),
        ("out/**/n.json", ["out/n.json", "out/a/b/c/n.json", "out/a/b/n.json"]),
        ("*/n.json", ["new/n.json", "big/n.json"]),
        ("link/n*.json", ["out/n1.json", "out/n2.json"]),
    ],
    ids=["new-folder", "ignored", "any-depth", "top-folder", "symlink"],
)
def test_it_follows_the_files_that_a_wildcard_matches(repo, pattern, files):
    page = f'[0](/{pattern}#/a "= sum(x)")'
    repo.write({**FILES, "reports/a.md": page, "docs/index.md": page}).configure(MATERIAL).commit()
    (repo.root / "link").symlink_to("out")
    with Server(repo.root) as server:
        for count, file in enumerate(files, 1):
            repo.write({file: '{"a": 1}'})
            server.wait_for("reports/a/", f">{count}</ins>")
            assert f">{count}</ins>" in server.get("")
        (repo.root / files[0]).unlink()
        server.wait_for("reports/a/", f">{len(files) - 1}</ins>")


def test_it_follows_the_names_in_front_matter(repo):
    page = '---\nvalues:\n  k: {}\n---\n# A\n\n## Result\n\nIt is [2](# "= k").\n'
    files = {"reports/a.md": page.format(2), "docs/index.md": "As [2](/reports/a.md#result) says."}
    with Server(repo.write(FILES | files).configure(MATERIAL).root) as server:
        assert FAILED not in server.get("reports/a/") + server.get("")
        repo.write({"reports/a.md": page.format(3)})
        server.wait_for("reports/a/", ">3</ins>")
        repo.write({"reports/a.md": page.format("/out/m.json#/a = x * 100")})
        server.wait_for("reports/a/", ">7</ins>")
        repo.write({"out/m.json": '{"a": 0.02}'})
        server.wait_until(lambda: FAILED not in server.get("reports/a/") + server.get(""))


@pytest.mark.parametrize(
    ("page", "name", "text"),
    [
        ("docs/index.md", "a.js", '<script src="big/a.js"></script>'),
        ("docs/index.md", "my plot.svg", "![p](big/my%20plot.svg)"),
        ("docs/index.md", "a.html", '<iframe src="big/a.html"></iframe>'),
        ("reports/a.md", "p.svg", "![p](../docs/big/p.svg)"),
    ],
    ids=["script", "image", "frame", "library"],
)
def test_an_ignored_file_is_served_for_as_long_as_a_page_asks_for_it(repo, page, name, text):
    url = f"big/{quote(name)}"
    with Server(repo.write(FILES | {f"docs/big/{name}": "made"}).configure(MATERIAL).root, patience=15) as server:
        assert server.get(url) == ""
        repo.write({page: f"{FILES[page]}\n{text}\n"})
        server.wait_for(url, "made")
        repo.write({page: FILES[page]})
        server.wait_until(lambda: server.get(url) == "")
