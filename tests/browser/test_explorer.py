"""The cost explorer in the browser."""

import math
import random

import pytest
from playwright.sync_api import expect
from sklearn.metrics import roc_curve

from tests.browser.touch import swipe
from tests.fence_study import EXPLORER, SETTINGS, fence, simulated, study_files

SIGNS = {"probe": 1, "base": -1, "sure": -1}


@pytest.fixture(scope="module")
def site(publish):
    pages = {f"reports/{name}.md": fence("try", f"explorer: {name}\ncosts: [brief, averse]") for name in SIGNS}
    computed = "explorer: calibrate(probe, probe)\ncalibration: llr\ncosts: [brief]"
    pages["reports/computed.md"] = fence("try", computed) + "Words.\n\n" * 30
    return publish(study_files() | pages | {"docs/index.md": "# Home\n\n" + fence("try", EXPLORER)}, **SETTINGS)


def opened(visit, url, **options):
    page = visit(url, **options)
    expect(page.get_by_role("button", name="Reset")).to_be_enabled()
    return page


def readouts(page):
    names = ["false_alarms", "misses", "p_fa", "p_miss", "dcf", "min_dcf", "bayes", "a", "b", "threshold"]
    texts = [*page.locator(".hs-explorer [data-slot]").all_text_contents()]
    texts.append(page.get_by_role("textbox", name="Threshold").input_value())
    plain = str.maketrans({"−": "-", "∞": "inf", ",": "", "%": ""})
    return dict(zip(names, (float(text.translate(plain)) for text in texts), strict=True))


def field_of(page):
    page.locator(".hs-explorer-field").scroll_into_view_if_needed()
    return page.locator(".hs-explorer-field").bounding_box()


@pytest.mark.parametrize("name", SIGNS)
def test_readouts_agree_with_the_scores(site, visit, name):
    page, draw, sign = opened(visit, f"{site}reports/{name}/"), random.Random(0), SIGNS[name]
    is_fake, scores = simulated(name)
    all_fa, all_hit, _ = roc_curve(is_fake, sign * scores)
    for _ in range(15):
        percent, false_alarm, miss = draw.randint(1, 99), draw.randint(1, 300) / 10, draw.randint(1, 300) / 10
        for label, value in (("Prior", percent), ("Cost of a false alarm", false_alarm), ("Cost of a miss", miss)):
            page.get_by_role("textbox", name=label).fill(str(value))
        field = field_of(page)
        page.mouse.click(field["x"] + draw.random() * field["width"], field["y"] + 40)
        shown = readouts(page)
        weights = false_alarm * (100 - percent), miss * percent
        a, b = (weight / min(weights) for weight in weights)
        is_flagged = sign * scores >= sign * shown["threshold"]
        assert (shown["false_alarms"], shown["misses"]) == (is_flagged[~is_fake].sum(), (~is_flagged[is_fake]).sum())
        p_fa, p_miss = is_flagged[~is_fake].mean(), 1 - is_flagged[is_fake].mean()
        assert (shown["p_fa"], shown["p_miss"]) == pytest.approx((100 * p_fa, 100 * p_miss), abs=0.00501)
        assert shown["dcf"] == pytest.approx(a * p_fa + b * p_miss, abs=0.0000501)
        assert shown["min_dcf"] == pytest.approx((a * all_fa + b * (1 - all_hit)).min(), abs=0.0000501)
        assert shown["bayes"] == pytest.approx((1 if name == "sure" else sign) * math.log(a / b), rel=0.000501)
    page.get_by_role("button", name="Jump to the optimum").click()
    assert readouts(page)["dcf"] == shown["min_dcf"]


@pytest.mark.parametrize("name", SIGNS)
def test_the_handle_follows_the_mouse_and_the_keys(site, visit, name):
    page = opened(visit, f"{site}reports/{name}/")
    field, handle = field_of(page), page.get_by_role("slider", name="Threshold")
    dot = page.locator(".hs-explorer-det .hs-explorer-dot")
    dot_before = dot.bounding_box()
    page.mouse.move(handle.bounding_box()["x"], field["y"] + 8)
    page.mouse.down()
    page.mouse.move(middle := field["x"] + field["width"] / 2, field["y"] - 60, steps=4)
    page.mouse.up()
    assert handle.bounding_box()["x"] == pytest.approx(middle, abs=8)
    assert dot.bounding_box() != dot_before
    before = readouts(page)["threshold"]
    page.keyboard.press("ArrowRight")
    assert readouts(page)["threshold"] > before
    page.keyboard.press("End" if SIGNS[name] > 0 else "Home")
    assert [readouts(page)[key] for key in ("p_fa", "p_miss", "dcf")] == [0, 100, 1]


def test_a_finger_drags_it_on_a_phone(site, visit):
    page = opened(visit, site, width=390, has_touch=True)
    field, touch = field_of(page), page.context.new_cdp_session(page)
    for kind, share in (("touchStart", 0.7), ("touchMove", 0.5), ("touchMove", 0.3)):
        point = {"x": field["x"] + share * field["width"], "y": field["y"] + 50}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_url("**threshold=*")
    assert page.get_by_role("slider", name="Threshold").bounding_box()["x"] == pytest.approx(point["x"], abs=5)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_swipe_over_the_histogram_only_scrolls_and_a_tap_moves_it(site, visit):
    page = opened(visit, site + "reports/computed/", width=390, has_touch=True, is_mobile=True)
    before, field = readouts(page), page.locator(".hs-explorer-field")
    assert swipe(field, 0.2, right=5, down=-150) > 50
    assert readouts(page) == before
    field.tap(position={"x": 60, "y": 60})
    assert readouts(page)["threshold"] < before["threshold"]


def test_the_costs_the_histogram_and_the_readouts_share_a_phones_screen(site, visit):
    page = opened(visit, site, width=360)
    boxes = [page.locator(part).bounding_box() for part in ("[role=radiogroup]", ".hs-explorer-field")]
    assert max(box["y"] + box["height"] for box in boxes) - min(box["y"] for box in boxes) < 320
    assert page.locator(".hs-try-readout").last.bounding_box()["y"] - boxes[0]["y"] < 520


@pytest.mark.parametrize(
    ("name", "axis", "is_computed"),
    [
        ("base", "Score · higher means Negatives", False),
        ("sure", "Score, on a log-odds scale · higher means Negatives", False),
        ("computed", "Log-likelihood ratio · higher means Positives", True),
    ],
)
def test_it_says_what_the_axis_is(site, visit, name, axis, is_computed):
    page = visit(f"{site}reports/{name}/")
    expect(page.locator(".hs-explorer-score-axis")).to_have_text(axis)
    expect(page.get_by_text("may not be on the scale of the files")).to_have_count(int(is_computed))


def test_a_typed_threshold_says_where_it_snaps(site, visit):
    box = opened(visit, site + "reports/base/").get_by_role("textbox", name="Threshold")
    box.fill("0.25")  # these scores have one decimal, and lower ones are positive
    box.press("Enter")
    expect(box).to_have_value("0.2")
    expect(box).to_have_accessible_description("0.25 snaps to 0.2, the next threshold that this page holds.")
    box.fill("0.3")
    expect(box).to_have_accessible_description("")


def test_a_refused_value_blanks_what_rests_on_it(site, visit, violations):
    page = opened(visit, site)
    shown, defaults = page.locator(".hs-try-readout .hs-try-value"), readouts(page)
    page.get_by_role("textbox", name="Prior").fill("0.3")
    expect(shown).to_have_text(["—"] * 5)
    page.get_by_role("radio", name="brief").check()
    assert readouts(page) == defaults
    page.get_by_role("textbox", name="Threshold").fill("1/2")
    page.keyboard.press("Enter")
    expect(page.get_by_role("textbox", name="Threshold")).to_have_value("1/2")
    assert [text == "—" for text in shown.all_text_contents()] == [True, True, True, False, False]
    assert violations(page, ".hs-try") == []
    page.get_by_role("button", name="Jump to the optimum").click()
    assert readouts(page) == defaults


def test_named_costs_the_url_and_reset(site, visit):
    page = opened(visit, site)
    defaults = readouts(page)
    assert readouts(visit(site, java_script_enabled=False)) == defaults
    page.get_by_role("radio", name="averse").check()
    assert (readouts(page)["a"], readouts(page)["b"]) == (1, 4)
    page.get_by_role("textbox", name="Threshold").fill("2")
    page.keyboard.press("Enter")
    page.wait_for_url("**threshold=2*")
    again = opened(visit, page.url)
    assert readouts(again) == readouts(page)
    expect(again.get_by_role("radio", name="averse")).to_be_checked()
    again.get_by_role("button", name="Reset").click()
    assert (readouts(again), again.url) == (defaults, site)
    assert "clip0" not in page.content()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_is_accessible(site, visit, violations, scheme):
    assert violations(opened(visit, site, color_scheme=scheme), ".hs-try") == []
