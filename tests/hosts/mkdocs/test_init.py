import json
import os
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest
import yaml

from hearsay.hosts.mkdocs.init import requirement
from hearsay.hosts.mkdocs.init.workflow import WORKFLOW
from tests.conftest import CHECKOUT, Repo
from tests.hosts.mkdocs.sites import built

PAGES = {"README.md": "# Study\n", "2026/a.md": "# A\n\nEER [0.07](m.json#/eer)\n", "2026/m.json": '{"eer": 0.0712}'}
GUARD = "hearsay.hosts.guard"


def snapshot(repo):
    return {path: path.read_bytes() for path in repo.root.rglob("*") if path.is_file()}


def test_a_bare_repository_builds_an_offline_site(repo):
    repo.write(PAGES | {".github/ISSUE_TEMPLATE/bug.md": "x"})
    assert repo.run("init").code == 0
    assert yaml.safe_load(repo.read("mkdocs.yml"))["plugins"][1]["hearsay"]["library"] == ["2026", "README.md"]
    assert repo.statuses() == ["read"]
    built = repo.build("--strict")
    assert built.code == 0, built.err
    page = repo.read("site/2026/a/index.html")
    assert "0.07" in page
    assert not re.search(r'<(?:link|script|img)[^>]*(?:href|src)="(?:https?:)?//', page)


def test_folders_of_the_user_are_neither_published_whole_nor_emptied(repo):
    own = {"docs/guide.md": "# Guide\n", "docs/key.txt": "secret", "site/work.html": "mine", "glossary/a.yml": "- 1"}
    before = snapshot(repo.write(PAGES | own | {".gitignore": "*.pyc\n"}))
    repo.run("init")
    built = repo.build("--strict")
    assert built.code == 0, built.err
    assert before.items() <= snapshot(repo).items()
    assert (repo.root / "site_build/docs/guide/index.html").exists()
    assert not list((repo.root / "site_build").rglob("key.txt"))


def test_no_two_pages_get_one_url(repo):
    pages = dict.fromkeys(["index.md", "a/index.md", "a/README.md", "glossary.md"], "# Mine\n")
    assert "a/README.md is under `exclude`" in repo.write(PAGES | pages).run("init").out
    built = repo.build("--strict")
    assert built.code == 0, built.err
    assert "Mine" in repo.read("site/index.html")


def test_a_second_run_changes_nothing(repo):
    repo.write(PAGES).run("init")
    before = snapshot(repo)
    assert "Nothing was changed" in repo.run("init").out
    assert snapshot(repo) == before


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# mine", "# mine\n\nplugins:\n  - search\n  - hearsay\n"),
        ("plugins:\n- search # why\n\n# next\nnav: []\n", "plugins:\n- search # why\n- hearsay\n\n# next\nnav: []\n"),
        ("plugins:\r\n    - a:\r\n        b: 1", "plugins:\r\n    - a:\r\n        b: 1\r\n    - hearsay\r\n"),
        ("plugins:\n  # one\n\n  search: {}\n", "plugins:\n  # one\n\n  search: {}\n  hearsay: {}\n"),
        ("plugins: [search] # why\n", "plugins: [hearsay, search] # why\n"),
        ("plugins: []\n", "plugins: [hearsay]\n"),
        ("plugins:\nx: !!python/name:a.b\n", "plugins:\n  - search\n  - hearsay\nx: !!python/name:a.b\n"),
    ],
)
def test_the_plugin_is_added_to_an_existing_site(repo, before, after):
    before, after = (f"markdown_extensions: [{GUARD}]\n{text}" for text in (before, after))
    repo.write({"mkdocs.yml": f"\ufeffsite_name: É\n{before}", "docs/index.md": "# Mine\n"})
    assert repo.run("init").code == 0
    assert repo.read("mkdocs.yml").replace("\r\n", "\n") == f"\ufeffsite_name: É\n{after}".replace("\r\n", "\n")
    assert repo.read("mkdocs.yml").count("\r") == after.count("\r")
    assert repo.read("docs/index.md") == "# Mine\n"


def test_an_existing_site_gains_no_page(repo):
    repo.write({"mkdocs.yml": "site_name: Mine\n", "docs/index.md": "# Mine\n\nA cited figure.\n"})
    before = built(repo)
    pages, home = [name for name in before.files() if name.endswith(".html")], before.article()
    assert repo.run("init").code == 0
    after = built(repo)
    assert [name for name in after.files() if name.endswith(".html")] == pages
    assert after.article() == home


def test_an_inherited_list_of_plugins_is_not_replaced(repo):
    before = snapshot(repo.write({"mkdocs.yml": "INHERIT: base.yml\n", "base.yml": "plugins: [tags]\n"}))
    run = repo.run("init")
    assert (run.code, "add `hearsay` to `plugins`" in run.err) == (2, True)
    assert snapshot(repo) == before


@pytest.mark.parametrize(
    ("origin", "installs"),
    [
        (
            {"url": "https://me:token@example.org/h.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            "git+https://example.org/h.git@abc",
        ),
        ({"url": "https://example.org/h.whl?token=1", "archive_info": {}}, "https://example.org/h.whl"),
        ({"url": "file:///home/me/hearsay", "dir_info": {}}, "${{ vars.HEARSAY }}"),
        ({}, "${{ vars.HEARSAY }}"),
    ],
)
def test_the_workflow_installs_from_where_this_copy_came(repo, monkeypatch, origin, installs):
    monkeypatch.setattr(requirement, "distribution", lambda _: SimpleNamespace(read_text=lambda _: json.dumps(origin)))
    run = repo.run("init")
    workflow = yaml.safe_load(repo.read(WORKFLOW))
    assert workflow["env"]["HEARSAY"] == installs
    assert list(workflow["jobs"]) == ["check", "publish"]
    assert ("set the Actions variable" in run.out) == ("vars." in installs)


@pytest.mark.parametrize(
    ("source", "installs"),
    [
        ("hearsay", "./hearsay"),
        ("https://example.org/h.git@v1", "git+https://example.org/h.git@v1"),
        ("mkdocs-hearsay", None),
        ("/home/me/hearsay", None),
        ("git+https://token@example.org/h.git", None),
    ],
)
def test_install_from(repo, source, installs):
    run = repo.write({"hearsay/pyproject.toml": ""}).run("init", "--install-from", source)
    if installs:
        assert yaml.safe_load(repo.read(WORKFLOW))["env"]["HEARSAY"] == installs
    else:
        assert (run.code, (repo.root / "mkdocs.yml").exists()) == (2, False)


def test_no_second_workflow_publishes(repo):
    repo.write({".github/workflows/docs.yml": "run: mkdocs gh-deploy"}).run("init")
    assert list(yaml.safe_load(repo.read(WORKFLOW))["jobs"]) == ["check"]


def test_the_pre_commit_hook_fails_when_only_a_source_changed(repo):
    (hook,) = yaml.safe_load((CHECKOUT / ".pre-commit-hooks.yaml").read_text())
    assert (hook["always_run"], hook["pass_filenames"]) == (True, False)
    assert repo.write(PAGES).run(*hook["entry"].split()[1:]).code == 0
    assert repo.write({"2026/m.json": '{"eer": 0.09}'}).run(*hook["entry"].split()[1:]).code == 1


@pytest.mark.parametrize(
    ("files", "options"),
    [
        ({".gitattributes": "# *.csv filter=lfs\n*.md text\n"}, {}),
        ({"2026/.gitattributes": "*.csv filter=lfs diff=lfs merge=lfs -text\r\n"}, {"lfs": True}),
        ({".gitmodules": '[submodule "a"]\n\tpath = a\n'}, {"submodules": "recursive"}),
    ],
)
def test_the_workflow_fetches_what_the_repository_has(repo, files, options):
    repo.write(PAGES | files).commit()
    repo.run("init")
    checkout = yaml.safe_load(repo.read(WORKFLOW))["jobs"]["check"]["steps"][0]["with"]
    assert checkout == {"fetch-depth": 0, "persist-credentials": False, **options}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", f"\nmarkdown_extensions:\n  - {GUARD}\n"),
        (
            "markdown_extensions:\n- toc: # why\n    a: 1\n",
            f"markdown_extensions:\n- toc: # why\n    a: 1\n- {GUARD}\n",
        ),
        ("markdown_extensions: {toc: {}}\n", f"markdown_extensions: {{{GUARD}: {{}}, toc: {{}}}}\n"),
        ("INHERIT: base.yml\n", "INHERIT: base.yml\n"),
    ],
)
def test_the_guard_is_added_to_a_site_that_has_the_plugin(repo, before, after):
    start = "site_name: T\nplugins: [hearsay]\n"
    run = repo.write({"mkdocs.yml": start + before, "base.yml": "markdown_extensions: [toc]\n"}).run("init")
    assert (run.code, repo.read("mkdocs.yml")) == (0, start + after)
    assert (f"add `{GUARD}` to `markdown_extensions`" in run.out) == (before == after)


def test_the_plugin_and_the_guard_are_added_together(repo):
    repo.write({"mkdocs.yml": "site_name: T"}).run("init")
    config = yaml.safe_load(repo.read("mkdocs.yml"))
    assert config == {"site_name": "T", "plugins": ["search", "hearsay"], "markdown_extensions": [GUARD]}


@pytest.mark.parametrize(
    ("origin", "url"),
    [
        ("git@github.com:Team/study.git", "https://team.github.io/study/"),
        ("https://me:token@github.com/team/team.github.io", "https://team.github.io/"),
        ("https://example.org/github.com/team/study", None),
    ],
)
def test_the_sites_address_comes_from_the_forge(repo, origin, url):
    repo.write(PAGES).commit()
    repo.git("remote", "add", "origin", origin)
    repo.run("init")
    assert yaml.safe_load(repo.read("mkdocs.yml")).get("site_url") == url


@pytest.mark.parametrize("host", ["mkdocs", "zensical"])
def test_the_workflows_commands_give_a_summary_and_a_site_at_its_address(repo, tmp_path, host):
    repo.write(PAGES).run("init", "--host", host)
    repo.commit()
    base = "a$(touch${IFS}hacked)"
    repo.git("update-ref", f"refs/remotes/origin/{base}", "HEAD")
    repo.write({"2026/m.json": '{"eer": 0.09}', "2026/a.md": PAGES["2026/a.md"].replace("0.07", "0.09")})
    steps = yaml.safe_load(repo.read(WORKFLOW))["jobs"]["check"]["steps"]
    variables = {
        "PATH": os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]]),
        "GITHUB_BASE_REF": base,
        "GITHUB_STEP_SUMMARY": str(tmp_path / "summary"),
        "RUNNER_TEMP": str(tmp_path),
    }
    for step in (step for step in steps if "run" in step):
        script = "\n".join(line for line in step["run"].splitlines() if not line.startswith("pip "))
        own = dict.fromkeys(step.get("env", []), "https://example.org/study")
        subprocess.run(["bash", "-ec", script], cwd=repo.root, env=os.environ | variables | own, check=True)
    site = tmp_path / steps[-1]["with"]["path"].removeprefix("${{ runner.temp }}/")
    assert "0.07 → 0.09" in (tmp_path / "summary").read_text("utf-8")
    assert not (repo.root / "hacked").exists()
    assert "https://example.org/study/2026/a/" in (site / "sitemap.xml").read_text()
    assert 'href="/study/assets/stylesheets/' in (site / "404.html").read_text()


@pytest.mark.parametrize(
    ("functions", "files", "installs"),
    [
        ([], {"requirements.txt": ""}, []),
        (["f.py"], {"requirements.txt": "", "setup.py": ""}, ["pip install -r requirements.txt"]),
        (["statistics:mean"], {"pyproject.toml": "[project]\n"}, ["pip install ."]),
        (["f.py"], {"pyproject.toml": "[tool.ruff]\n"}, []),
    ],
)
def test_the_workflow_installs_what_functions_need(repo, functions, files, installs):
    repo.write(files | {"f.py": ""}).configure(functions=functions).run("init")
    steps = yaml.safe_load(repo.read(WORKFLOW))["jobs"]["check"]["steps"]
    assert [step["run"] for step in steps if "`functions`" in step.get("name", "")] == installs


@pytest.mark.parametrize(("on_disk", "is_overwritten"), [("9.8.3", True), ("10.2.3", False)])
def test_an_overwritten_materialx_is_noticed(repo, tmp_path, monkeypatch, on_disk, is_overwritten):
    packages = {
        "mkdocs_materialx-10.2.3.dist-info/METADATA": "Name: mkdocs-materialx\nVersion: 10.2.3\n",
        "material/__init__.py": f'__version__ = "{on_disk}"\n',
    }
    monkeypatch.syspath_prepend(Repo(tmp_path / "packages").write(packages).root)
    assert ("--no-deps mkdocs-materialx==10.2.3" in repo.run("init").out) == is_overwritten
