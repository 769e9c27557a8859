"""Built and served sites, for tests to read."""

import contextlib
import http.client
import io
import logging
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote, urljoin, urlsplit

from bs4 import BeautifulSoup
from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

MATERIAL = {"theme": {"name": "material", "font": False}}
_ORIGIN = "http://site.invalid/"


class Built(NamedTuple):
    is_ok: bool
    log: str  # the warnings and errors
    folder: Path

    def page(self, url=""):
        file = self.folder / unquote(url)
        return BeautifulSoup((file / "index.html" if file.is_dir() else file).read_text(), "html.parser")

    def article(self, url=""):
        return self.page(url).select_one("article, [role=main]")

    def follow(self, url, link):
        """The URL that a link of a page leads to, and the element that its fragment names."""
        parts = urlsplit(urljoin(_ORIGIN + url, link["href"]))
        page = self.page(parts.path[1:])
        return parts.path[1:], page.find(id=unquote(parts.fragment)) if parts.fragment else page

    def targets(self, name):
        """The URLs that the links and images of a page's article lead to."""
        written = (each.get("href") or each["src"] for each in self.article(name).select("[href], [src]"))
        return [unquote(urljoin(_ORIGIN + quote(name.removesuffix("index.html")), url)) for url in written]

    def files(self):
        files = (file for file in sorted(self.folder.rglob("*")) if file.is_file())
        return {file.relative_to(self.folder).as_posix(): file.read_bytes() for file in files}

    def dead_links(self):
        pages = {name: self.page(name) for name in self.files() if name.endswith(".html") and name != "404.html"}
        ids = {name: {element["id"] for element in page.find_all(id=True)} for name, page in pages.items()}
        dead = []
        for name, page in pages.items():
            for element in page.select(":is(article, [role=main], .md-nav) :is([href], [src])"):
                parts = urlsplit(urljoin(_ORIGIN + quote(name), element.get("href") or element.get("src")))
                path = unquote(parts.path[1:]) + "index.html" * parts.path.endswith("/")
                lacks_anchor = parts.fragment and path in pages and unquote(parts.fragment) not in ids[path]
                if parts.netloc in _ORIGIN and (lacks_anchor or not (self.folder / path).is_file()):
                    dead.append((name, str(element)))
        return dead


def build(repo, *, command="build", strict=True, site_dir="site", **settings):
    """Builds in this process. With the command `serve`, pages show their findings and errors do not stop it."""
    log = io.StringIO()
    handler = logging.StreamHandler(log)
    handler.setLevel(logging.WARNING)
    logging.getLogger("mkdocs").addHandler(handler)
    config = load_config(str(repo.root / "mkdocs.yml"), strict=strict, site_dir=str(repo.root / site_dir), **settings)
    config.plugins.on_startup(command=command, dirty=False)
    try:
        mkdocs_build(config)
    except Abort:
        return Built(False, log.getvalue(), Path(config.site_dir))
    finally:
        config.plugins.on_shutdown()
        logging.getLogger("mkdocs").removeHandler(handler)
    return Built(True, log.getvalue(), Path(config.site_dir))


def built(repo, **options):
    """A site that must build with no warning."""
    site = build(repo, **options)
    assert (site.is_ok, site.log) == (True, ""), site.log
    return site


class Server:
    """`mkdocs serve` in a process of its own, on a free port of this machine."""

    def __init__(self, root, command=(sys.executable, "-m", "mkdocs", "serve"), patience=60):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.patience = patience
        self._scratch = tempfile.TemporaryDirectory()
        self._log = Path(self._scratch.name, "log")
        environment = os.environ | {"TMPDIR": self._scratch.name}
        with self._log.open("w") as log:
            command = [*command, "-a", f"127.0.0.1:{self.port}"]
            self.process = subprocess.Popen(command, cwd=root, stdout=log, stderr=log, env=environment)

    def __enter__(self):
        try:
            self.wait_for("", "<html")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self._scratch.cleanup()

    @property
    def log(self):
        return self._log.read_text()

    @property
    def folder(self):
        """Where MkDocs writes the site that it serves."""
        return next(Path(self._scratch.name).glob("mkdocs_*"))

    def get(self, url):
        """A page's text; empty where there is none."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=self.patience)
        with contextlib.closing(connection), contextlib.suppress(ConnectionError, http.client.HTTPException):
            connection.request("GET", f"/{url}")
            response = connection.getresponse()
            return response.read().decode() if response.status == 200 else ""
        return ""

    def wait_for(self, url, text):
        self.wait_until(lambda: text in self.get(url))

    def wait_until(self, condition):
        deadline = time.monotonic() + self.patience
        while not condition():
            assert self.process.poll() is None, self.log[-3000:]
            assert time.monotonic() < deadline, self.log[-3000:]
            time.sleep(0.01)
