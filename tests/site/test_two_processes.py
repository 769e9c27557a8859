"""A site that two processes drew is the site that one draws, also after an edit."""

import os
import shutil
import subprocess
import sys

import pytest

from hearsay.check.halves import FEWEST_PAGES
from tests.hosts.mkdocs.sites import MATERIAL, Built, Server

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs Linux and two cores"
)
RICH = """# Rich

The EER is [0.5](/m.json#/a), twice that [1.0](/m.json#/a "= x * 2"), as [0.5](r050.md#result) says. $x^2$

![A figure](/figure.svg) and [the next](r051.md).

```chart
kind: bar
series: {A: /m.json#/a}
```
"""
# Lists the pages that this process drew itself.
HOOK = """from hearsay.site.pages.checked_page import LibraryPage
drawn, draw = [], LibraryPage.__init__
LibraryPage.__init__ = lambda self, *rest: (drawn.append(self), draw(self, *rest))[1]
def on_post_build(config):
    print("drawn here:", len(drawn), flush=True)
    drawn.clear()
"""


@pytest.fixture
def many(repo):
    pages = {f"reports/r{at:03}.md": "# R\n\n## Result\n\n[0.5](/n.json#/a)\n" for at in range(FEWEST_PAGES)}
    files = {"m.json": '{"a": 0.5}', "n.json": '{"a": 0.5}', "figure.svg": "<svg/>", "hook.py": HOOK}
    files |= {"reports/r000.md": RICH, "glossary/g.yml": "EER: It is [0.5](/m.json#/a).", ".gitignore": "site\n"}
    repo.write(pages | files).configure(
        MATERIAL | {"hooks": ["hook.py"], "repo_url": "https://github.com/a/b"}
    ).commit()
    return repo


def site_on(repo, cores):
    shutil.rmtree(repo.root / ".cache", ignore_errors=True)
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    start = f"import os; os.sched_setaffinity(0, {allowed}); from mkdocs.__main__ import cli; cli(['build', '-s'])"
    done = subprocess.run([sys.executable, "-c", start], cwd=repo.root, capture_output=True, text=True, check=True)
    assert f"drawn here: {FEWEST_PAGES // cores}\n" in done.stdout
    return Built(True, "", repo.root / "site").files()


def test_two_processes_draw_what_one_draws(many):
    assert site_on(many, cores=2) == site_on(many, cores=1)


def test_serve_keeps_and_follows_the_pages_that_the_other_process_drew(many):
    with Server(many.root) as server:
        many.write({"figure.svg": "<svg id='new'/>"})
        server.wait_for("assets/hearsay/images/figure.svg", "new")
        server.wait_until(lambda: "drawn here: 1\n" in server.log)  # the page that shows it
        many.write({"m.json": '{"a": 0.7}'})
        server.wait_for("reports/r000/", "hs-figure hs-failed")
