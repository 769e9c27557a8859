"""With a hook, `serve` shows a saved page before the build ends, and still ends with the site of a clean build."""

import re
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from tests.hosts.mkdocs.sites import MATERIAL, Built, Server, build

PAGES = {f"reports/r{number}.md": f"# R{number}\n\nLead.\n\n[0.5](/m.json#/a)\n" for number in range(12)}
FILES = PAGES | {"m.json": '{"a": 0.5}', "docs/story.md": "# Story\n\nIn YEAR, [0.5](/m.json#/a).\n"}
# It logs the pages that it saw, and holds a build at its end for as long as there is a file `hold`.
HOOK = """import pathlib, time
seen, here = [], pathlib.Path(__file__).parent
def on_page_markdown(markdown, page, **_):
    seen.append(page.url)
    return markdown.replace("YEAR", "2026")
def on_post_build(config):
    pathlib.Path(config.site_dir, "seen.txt").write_text(" ".join(seen))
    seen.clear()
    while (here / "hold").exists():
        time.sleep(0.01)
    if (here / "stamp").exists():
        with open(config.site_dir + "/reports/r5/index.html", "a") as page:
            page.write((here / "stamp").read_text())
"""
SLOW_START = """
def on_nav(nav, **_):
    while (here / "slow").exists():
        (here / "started").touch()
        time.sleep(0.01)
"""
NUMBERING = """
def on_post_page(output, page, **_):
    seen.append("written")
    return output + f"<!-- {len(seen)} -->"
"""


def project(repo, hook=HOOK):
    files = FILES | {"hook.py": hook, ".gitignore": "hold\nslow\nstarted\nstamp\nclean\n__pycache__\n"}
    repo.write(files).configure(MATERIAL | {"hooks": ["hook.py"], "plugins": ["search", "hearsay"]}).commit()
    return repo


def epoch(server):
    """A browser reloads when this is later than that of the page which it shows."""
    return int(re.findall(r"livereload\((\d+),", server.get("reports/r0/") or "livereload(0,")[-1])


def wait_for_clean_site(repo, server):
    url = f"http://127.0.0.1:{server.port}/"
    clean = build(repo, command="serve", site_dir="clean", site_url=url).files()
    server.wait_until(lambda: len(list(server.folder.parent.glob("tmp*/site"))) == 0)
    assert Built(True, "", server.folder).files() == clean


@pytest.mark.parametrize(("path", "url"), [("reports/r3.md", "reports/r3/"), ("docs/story.md", "story/")])
def test_a_saved_page_is_served_while_the_build_goes_on(repo, path, url):
    with Server(project(repo).root, patience=30) as server:
        before = epoch(server)
        repo.write({"hold": "", path: FILES[path] + "\nSaved in YEAR.\n"})
        server.wait_for(url, "Saved in")
        early, shown = server.get(url), epoch(server)
        assert shown > before
        assert server.get("sitemap.xml")
        (repo.root / "hold").unlink()
        wait_for_clean_site(repo, server)
        assert epoch(server) == shown
        assert server.get(url).partition("livereload(")[0] == early.partition("livereload(")[0]


def test_a_request_that_waits_for_the_build_gets_its_page(repo):
    with Server(project(repo, HOOK + SLOW_START).root, patience=30) as server, ThreadPoolExecutor() as pool:
        repo.write({"hold": "", "slow": "", "reports/r3.md": FILES["reports/r3.md"] + "\nSaved.\n"})
        server.wait_until((repo.root / "started").exists)
        waiting = pool.submit(server.get, "reports/r3/")
        assert not wait([waiting], timeout=0.3).done
        (repo.root / "slow").unlink()
        assert "Saved" in waiting.result()


def test_a_file_that_only_the_new_site_has_is_waited_for(repo):
    with Server(project(repo).root, patience=30) as server, ThreadPoolExecutor() as pool:
        repo.write(
            {"hold": "", "docs/p.svg": "<svg/>", "docs/story.md": FILES["docs/story.md"] + "\n![Saved](p.svg)\n"}
        )
        server.wait_for("story/", "Saved")
        waiting = pool.submit(server.get, "p.svg")
        wait([waiting], timeout=0.3)
        (repo.root / "hold").unlink()
        assert (waiting.result(), server.get("none.svg")) == ("<svg/>", "")


def test_browsers_reload_again_where_the_end_of_the_build_changes_a_page(repo):
    with Server(project(repo).root, patience=30) as server:
        repo.write({"hold": "", "stamp": "Stamped", "reports/r3.md": FILES["reports/r3.md"] + "\nSaved.\n"})
        server.wait_for("reports/r3/", "Saved")
        shown = epoch(server)
        (repo.root / "hold").unlink()
        server.wait_until(lambda: epoch(server) > shown)
        assert "Stamped" in server.get("reports/r5/")


def test_a_hook_that_sees_pages_written_sees_each_once(repo):
    with Server(project(repo, HOOK + NUMBERING).root, patience=30) as server:
        repo.write({"reports/r3.md": FILES["reports/r3.md"] + "\nSaved.\n"})
        server.wait_for("reports/r3/", "Saved")
        wait_for_clean_site(repo, server)
