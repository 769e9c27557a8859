"""An open page of `mkdocs serve` says when it is out of date, and comes back by itself."""

import contextlib

import pytest
from playwright.sync_api import expect

from tests.hosts.mkdocs.sites import MATERIAL, Server

FILES = {
    "out/m.json": '{"a": 0.07168}',
    "docs/index.md": "# Home\n\nCost [0.07](/out/m.json#/a).\n",
    "reports/a.md": "# A\n\nThe EER is [0.072](../out/m.json#/a).\n",
}
PATIENCE = 60_000


@contextlib.contextmanager
def preview(chromium, repo, url):
    with Server(repo.root) as server, chromium.new_context() as context:
        origin = f"http://127.0.0.1:{server.port}/"
        context.route(lambda requested: not requested.startswith(origin), lambda route: route.abort())
        page = context.new_page()
        page.goto(origin + url)
        yield page


def test_a_failed_rebuild_is_told_until_it_is_mended(chromium, repo):
    extensions = [{"pymdownx.snippets": {"check_paths": True}}]
    config = MATERIAL | {"strict": True, "markdown_extensions": extensions}
    repo.write(FILES).configure(config).commit()
    settings = repo.read("mkdocs.yml")
    faults = [  # each with its remedy, and a word of its reason
        ({"mkdocs.yml": None}, {"mkdocs.yml": settings}, "mkdocs.yml"),
        ({"mkdocs.yml": settings.replace("material", "<b>x")}, {"mkdocs.yml": settings}, "<b>x"),
        ({"hearsay.lock": "<<<<<<< HEAD\n=======\n>>>>>>> other\n"}, {"hearsay.lock": None}, "hearsay lock"),
        ({"docs/b.md": "# B", "mkdocs.yml": f"{settings}\nnav: [c.md]"}, {"mkdocs.yml": settings}, "c.md"),
        ({"docs/b.md": '--8<-- "new/deep/part.txt"'}, {"new/deep/part.txt": "Part"}, "part.txt"),
    ]

    def change(files):
        for path, text in files.items():
            (repo.root / path).unlink() if text is None else repo.write({path: text})

    with preview(chromium, repo, "reports/a/") as page:
        notice = page.get_by_role("alert")
        for fault, remedy, reason in faults:
            change(fault)
            expect(notice).to_contain_text(reason, timeout=PATIENCE)
            expect(notice).to_contain_text("out of date")
            expect(notice).to_be_in_viewport()
            change(remedy)
            expect(page.locator("body:not(:has(.hs-out-of-date)) a.hs-read")).to_have_text("0.072", timeout=PATIENCE)


@pytest.mark.parametrize("theme", [MATERIAL, {"theme": {"name": "mkdocs", "highlightjs": False}}])
def test_a_page_that_was_gone_comes_back(chromium, repo, theme):
    repo.write(FILES).configure(theme).commit()
    with preview(chromium, repo, "reports/a/") as page:
        (repo.root / "reports/a.md").unlink()
        expect(page.locator("h1")).to_contain_text("404", timeout=PATIENCE)
        repo.write(FILES)
        expect(page.locator("a.hs-read")).to_have_text("0.072", timeout=PATIENCE)
