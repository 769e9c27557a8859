"""Real Chromium on built sites. Any console error, or request to another host, fails the test."""

import functools
import http.server
import os
import shutil
import threading

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from tests.conftest import Repo

SUB_PATH = "/team/site/"
THEME = {
    "name": "material",
    "font": False,
    "palette": [
        {
            "media": "(prefers-color-scheme: light)",
            "scheme": "default",
            "toggle": {"icon": "material/weather-night", "name": "Dark"},
        },
        {
            "media": "(prefers-color-scheme: dark)",
            "scheme": "slate",
            "toggle": {"icon": "material/weather-sunny", "name": "Light"},
        },
    ],
}


class SubPathHandler(http.server.SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]) if path.startswith(SUB_PATH) else "/absent")

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def chromium():
    executable = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if executable is None:
        (pytest.fail if os.environ.get("HEARSAY_NEEDS_BROWSER") else pytest.skip)("Chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=["--disable-quic"])
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def publish(chromium, tmp_path_factory):
    """`publish(files, mkdocs={…}, **hearsay_settings)` builds a site strictly, serves it and returns its URL."""
    servers = []

    def publish(files, mkdocs=None, **hearsay):
        repo = Repo(tmp_path_factory.mktemp("site")).write(files)
        handler = functools.partial(SubPathHandler, directory=repo.root / "site")
        servers.append(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=servers[-1].serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{servers[-1].server_port}{SUB_PATH}"
        config = {"site_url": url, "theme": THEME, "plugins": ["search", {"hearsay": hearsay}], **(mkdocs or {})}
        built = repo.configure(config).build("--strict")
        assert built.code == 0, built.err
        return url

    yield publish
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def visit(chromium):
    """`visit(url, width=390, color_scheme="dark", has_touch=True, java_script_enabled=False)` opens a page."""
    contexts, faults = [], []

    def visit(url, width=1280, **options):
        contexts.append(chromium.new_context(viewport={"width": width, "height": 900}, **options))
        origin = url[: url.index(SUB_PATH)] + "/"

        def refuse(route):
            faults.append(f"outside request: {route.request.url}")
            route.abort()

        contexts[-1].route(lambda requested: not requested.startswith((origin, "data:", "blob:")), refuse)
        page = contexts[-1].new_page()
        page.on(
            "console", lambda message: message.type == "error" and faults.append(f"{message.text} {message.location}")
        )
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def violations():
    """`violations(page, selector)` lists axe-core's serious findings inside the selected elements."""

    def violations(page, selector="article"):
        found = Axe().run(page, context=selector).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        return [(each["id"], [node["html"][:200] for node in each["nodes"][:3]]) for each in serious]

    return violations
