"""Charts as HTML and SVG."""

import re
import subprocess
import sys
from xml.etree import ElementTree

import matplotlib
import pytest

from hearsay.features.charts.html import render_block
from tests.conftest import CHECKOUT
from tests.fence_study import CHARTS, SETTINGS, Context, block_of, study_files


@pytest.fixture
def study(repo):
    return repo.write(study_files()).configure(**SETTINGS)


def html_of(repo, body, *language):
    return str(render_block(block_of(repo, "chart", body), Context(*language)))


def svg_of(html):
    return ElementTree.fromstring(html[html.index("<svg") : html.index("</svg>") + 6])


def texts_of(html):
    return [text.text for text in svg_of(html).iter("text")]


def cached(repo):
    return list(repo.root.glob(".cache/hearsay/charts/*"))


@pytest.mark.parametrize("kind", CHARTS)
def test_a_chart_takes_every_colour_and_font_from_the_page(study, kind):
    html = html_of(study, CHARTS[kind])
    assert "var(--hs-series-1)" in html
    assert not re.search(r'#[0-9a-f]{6}\b|<style|font-family|DejaVu|(?<!xmlns:xlink=")http', html)
    ids = {element.get("id") for element in svg_of(html).iter()} - {None}
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', html)) <= ids
    assert all(own.startswith("chart-1-") for own in ids)


def test_bytes_depend_on_neither_the_process_nor_its_matplotlib_settings(study):
    with matplotlib.rc_context({"lines.linewidth": 9, "text.usetex": True, "axes.facecolor": "red"}):
        first = html_of(study, CHARTS["line"])
    [file] = cached(study)
    file.unlink()
    script = (
        "import pathlib, sys; from tests.conftest import Repo; from tests.features.test_charts_html import *;"
        "sys.stdout.buffer.write(html_of(Repo(pathlib.Path(sys.argv[1])), CHARTS['line']).encode())"
    )
    again = subprocess.run([sys.executable, "-c", script, study.root], cwd=CHECKOUT, capture_output=True, check=True)
    assert again.stdout.decode() == first


def test_the_cache_is_used_and_never_changes_a_result(study, monkeypatch):
    first = html_of(study, CHARTS["line"])
    [file] = cached(study)
    with monkeypatch.context() as patch:
        patch.delattr("hearsay.features.charts.drawing.draw")
        assert html_of(study, CHARTS["line"]) == first
    for damage in (b"", file.read_bytes()[:-9], file.read_bytes().replace(b"0.3", b"0.8")):
        file.write_bytes(damage)
        assert html_of(study, CHARTS["line"]) == first
    file.unlink()
    file.parent.rmdir()
    file.parent.write_text("a file, so that nothing can be written under it")
    assert html_of(study, CHARTS["line"]) == first


def test_labels_stay_text(study):
    labels = ["</text><script>a</script>", r"$\nope{$ & $x^2$", 'url(#a) id="b" #abcd00', "错误率 0.12345", "--><!--"]
    attack = "'\"><img src=x>'"
    body = f"kind: bar\ntitle: {attack}\ny_label: {attack}\nseries:\n  {attack}: [1, 2, 3, 4, 5]\nx:\n"
    html = html_of(study, body + "".join(f"  - '{label}'\n" for label in labels))
    assert set(labels) <= set(texts_of(html))
    assert "<script" not in html
    assert "<img" not in html


def test_alt_text_and_data_in_the_page_s_language(study):
    html = html_of(study, CHARTS["line"], "vi")
    assert "Inner: thấp nhất 0,12 tại 9, cao nhất 0,41 tại 3" in html
    assert "Inner: lowest 0,12 at 9, highest 0,41 at 3" in html_of(study, CHARTS["line"], "de")
    assert "<tr><td>9</td><td>0,12</td><td>0,17</td></tr>" in html
    assert "0,3" in texts_of(html)
    assert 'aria-label="My words"' in html_of(study, CHARTS["line"] + "alt: My words")


@pytest.mark.parametrize(
    "body",
    [
        "kind: line\nseries: {A: 0}",
        "kind: line\nseries: {A: [5, 5]}\ny_scale: log",
        "kind: line\nseries: {A: [1, 1]}\ny_scale: log",
        "kind: line\nseries: {A: [1e-90, 1e90]}\ny_scale: log",
        "kind: line\nseries: {A: [1e99, 1e99]}\ny_scale: log",
        "kind: line\nx: [a]\nseries: {A: [-3]}",
        "kind: bar\nseries: {A: 0}",
        "kind: bar\nseries: {A: [-1e99, 1e-99]}",
        *(f"kind: {kind}\nseries: [flat, apart]" for kind in ("det", "roc", "histogram")),
        "kind: cost\ncost: brief\nseries: [flat, apart]",
    ],
)
def test_degenerate_data_is_drawn(study, body):
    study.write({"flat.csv": "id,score,label\na,1,y\nb,1,n\n", "apart.csv": "id,score,label\na,2,y\nb,1,n\n"})
    scores = {name: {"file": f"{name}.csv", "positive": "y", "higher": "positive"} for name in ("flat", "apart")}
    study.configure(**SETTINGS | {"scores": scores})
    html = html_of(study, body)
    assert len(texts_of(html)) >= 2
    assert not re.search(r"\b(nan|inf)\b", html)
