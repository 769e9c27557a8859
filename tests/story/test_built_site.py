from hashlib import sha256
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from tests.story.own_site import built_copy

SITE_URL = "https://example.invalid/team/site/"


def build(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SITE_URL", SITE_URL)
        return built_copy(folder).root / "site"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("story"))


def files_of(site):
    return {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path.is_file()}


class Markup(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.addresses = set(), []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.ids |= {value for name, value in attrs if name == "id"}
        self.addresses += [(tag, value) for name, value in attrs if name in ("href", "src") and value]


def test_two_builds_are_byte_identical(site, tmp_path):
    first, second = (
        {name: sha256(path.read_bytes()).hexdigest() for name, path in files_of(folder).items()}
        for folder in (site, build(tmp_path))
    )
    assert first == second


def test_every_link_and_anchor_resolves_under_a_sub_path(site):
    files = files_of(site)
    pages = {name: Markup(path) for name, path in files.items() if name.endswith(".html")}
    assert {"index.html", "glossary/index.html", "evidence/index.html", "docs/tutorial/index.html"} <= pages.keys()
    dead = []
    for name, page in pages.items():
        for tag, address in page.addresses:
            url = urlsplit(urljoin(SITE_URL + name, address))
            if url.scheme == "data" or (tag == "a" and url.netloc != urlsplit(SITE_URL).netloc):
                continue
            target = unquote(f"{url.scheme}://{url.netloc}{url.path}").removeprefix(SITE_URL)
            target += "index.html" if url.path.endswith("/") else ""
            if target not in files or (
                url.fragment and target in pages and unquote(url.fragment) not in pages[target].ids
            ):
                dead.append((name, address))
    assert dead == []
