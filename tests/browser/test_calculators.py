"""General calculators in the browser."""

import pytest
from playwright.sync_api import expect

from tests.fence_study import DOSS, SETTINGS, WEIGHT, fence, study_files

ATTACK = "</script><img src=x onerror=alert(1)>'\\\"&amp;"
HOSTILE = f"""
title: "{ATTACK}"
inputs:
  a: {{label: "{ATTACK}", choices: ["{ATTACK}", b], value: b}}
  n: {{value: 1, unit: "{ATTACK}"}}
outputs: {{same: a}}
text: "{ATTACK} {{same}} {{n}}"
"""


@pytest.fixture(scope="module")
def site(publish):
    pages = {
        "docs/index.md": "# Home\n\n" + fence("try", WEIGHT) + fence("try", DOSS) + "[Lesson](lesson.md)\n",
        "docs/lesson.md": "---\nlang: vi\n---\n# Bài học\n\n" + fence("try", WEIGHT),
        "reports/nested.md": "# Nested\n\n- Item\n\n  " + fence("try", WEIGHT).replace("\n", "\n  "),
        "reports/hostile.md": "# Hostile\n\n" + fence("try", HOSTILE),
    }
    theme = {"name": "material", "font": False, "features": ["navigation.instant"]}
    return publish(study_files() | pages, {"theme": theme}, **SETTINGS)


@pytest.fixture
def page(site, visit):
    return visit(site)


def box(page, label):
    found = page.get_by_role("textbox", name=label).first
    expect(found).to_be_enabled()
    return found


def sentence(page):
    return page.locator(".hs-try-results p").first


@pytest.mark.parametrize("path", ["", "reports/nested/"])
def test_typing_keys_and_reset(site, visit, path):
    page = visit(site + path)
    box(page, "Share of fakes").fill("50")
    expect(sentence(page)).to_have_text("One point of false alarms costs 4.00 points of misses.")
    page.get_by_role("slider", name="Cost of a false alarm").press("ArrowRight")
    expect(box(page, "Cost of a false alarm")).to_have_value("4.1")
    expect(sentence(page)).to_contain_text("4.10")
    page.get_by_role("button", name="Reset").first.click()
    expect(sentence(page)).to_contain_text("9.33")
    assert "?" not in page.url


def test_state_lives_in_the_url(page, visit, site):
    box(page, "Web").fill("400")
    page.get_by_role("radio", name="Miss-averse").check()
    page.wait_for_url("**rule=Miss-averse*")
    second = visit(page.url).locator(".hs-try").nth(1)
    expect(second).to_contain_text("Under Miss-averse, an even block is best called synthetic.")
    expect(second.locator(".hs-try-bar .hs-try-value")).to_have_text(["50.0%", "50.0%"])
    damaged = visit(f"{site}?hs-try-1.c_fa=1e9&hs-try-1.prior=<b>&hs-try-2.rule=none")
    expect(sentence(damaged)).to_contain_text("46.67")


def test_a_bar_is_as_long_as_its_value(page):
    box(page, "Web").fill("25")
    share = "bar => parseFloat(getComputedStyle(bar, '::before').width) / bar.offsetWidth"
    assert page.locator(".hs-try-bar i").last.evaluate(share) == pytest.approx(0.2, abs=0.01)


def test_bad_typing_is_marked_and_a_broken_rule_is_named(page):
    price = box(page, "Cost of a false alarm")
    price.fill("four")
    expect(price).to_have_attribute("aria-invalid", "true")
    price.press("Enter")
    expect(price).to_have_value("4")
    price.fill("99")
    price.press("Enter")
    expect(price).to_have_value("20")
    second = page.locator(".hs-try").nth(1)
    second.get_by_role("textbox", name="Share of fakes").fill("150")
    expect(second).to_contain_text("must lie strictly between 0 and 1")
    expect(second.locator(".hs-try-readout .hs-try-value")).to_have_text(["500", "—"])


def test_decimal_commas_after_instant_navigation(page):
    box(page, "Share of fakes")
    page.evaluate("window.isSameDocument = true")
    page.locator("article").get_by_role("link", name="Lesson").click()
    expect(sentence(page)).to_contain_text("9,33")
    for typed, shown in (("1,5", "3,50"), ("4.5", "10,50")):
        box(page, "Cost of a false alarm").fill(typed)
        expect(sentence(page)).to_contain_text(shown)
    assert page.evaluate("window.isSameDocument")


def test_defaults_without_javascript_and_in_print(site, visit, page):
    plain = visit(site, java_script_enabled=False)
    expect(sentence(plain)).to_contain_text("9.33")
    expect(plain.get_by_role("slider").first).to_be_disabled()
    box(page, "Share of fakes").fill("50")
    page.emulate_media(media="print")
    expect(sentence(page)).to_contain_text("9.33")
    page.emulate_media(media="screen")
    expect(sentence(page)).to_contain_text("4.00")


def test_touch_on_a_phone(site, visit, violations):
    page = visit(site, width=390, has_touch=True)
    box(page, "Web")
    page.get_by_role("slider", name="Web").tap(position={"x": 2, "y": 12})
    expect(box(page, "Web")).to_have_value("1")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert violations(page, ".hs-try") == []


def test_text_stays_text(site, visit):
    page = visit(site + "reports/hostile/")
    page.locator(".hs-try").get_by_role("radio").first.check()
    attack = ATTACK.replace("\\", "")
    expect(sentence(page)).to_have_text(f"{attack} {attack} 1{attack}")
    assert page.locator(".hs-try img").count() == 0
