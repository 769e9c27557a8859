import pytest

from hearsay.check.rules.prose_arithmetic import arithmetic_findings
from hearsay.markdown.page import Page

WRONG = [
    "74 + 10 + 4 + 11 = 98 rows",
    "so 2 + 3 × 4 = 20.",
    "so (2 + 3) × 4 = 14.",
    "(that is, 180/200=95%)",
    "**180/200** = **95%**",
    "180/200 ≈ 95%",
    "1/3 ≈ 0.34",
    "0.2936 − 0.2649 = 0.0387",
    "0.9·0.1+0.1·0.9=0.38",
    "90 / 50 = 1.6×",
    "99 = 74 + 10 + 4 + 12",
    "rate = 3/4 = 0.85",
    "| total | 2k + 3k = 7k |",
    "20,000 + 1,500 = 22,500",
    "-2 + 5 = 7",
    "an accuracy of 180/200 = 95%",
    "准确率180/200=95%。",
]
NOT_WRONG = [
    "so 2 + 3 × 4 = 14, and (2 + 3) × 4 = 20.",
    "0.33 + 0.33 + 0.33 = 1.00",
    "0.29 − 0.26 = 0.04",
    "10/3 = 3, or 11/3 = 3",
    "4096 × 3 ≈ 12,000",
    "180/200 = 90",
    "180/200 × 100 = 90%",
    "92.1 − 90.3 = 1.8%",
    "100 + 10% = 110",
    "100/80 = +25%",
    "64 × 1024 = 64K",
    "60 × 10 = 10 min",
    "4096 × 4096 × 2 = 32MB",
    "2 + 3 = 5 × 2 = 10",
    "a + 2 + 3 = 9",
    "f(x) + 2 + 3 = 9",
    "2^3 + 1 = 9",
    "√4 + 1 = 3",
    "2 x 3 + 4 = 10",
    "2(3 + 4) = 14",
    "50% of 200 + 10 = 110",
    "log 10 + 1 = 2",
    "1 + 2 = 6 / n",
    "layers 3 + 4 = 0.2",
    "seed 42/1337 = 1.08",
    "acc 1/5 = 83.7/96.2",
    "Recall@1/5 = 83.7",
    "on 1/2/2026 = 5",
    "1 1/2 = 1.5",
    "1 + 1 != 3, 1 + 1 <= 3, 1 + 1 == 3",
    "`7/2 = 1`",
    "```\n1 + 1 = 3\n```",
    "1/0 = 5",
    "2*3 + 4*5 = 26",
    "1 + 2 + ... + 9 + 10 = 55",
    "1000 × 30 = 3万, 4 × 256 = 1 Ki",
    "F1 at 50/50 = 0.72",
    "~~1 + 1 = 3~~",
    r"$\frac{1}{2} + 1 + 1 = 2.5$",
]


def warnings(text, lang="en"):
    return [finding.message for finding in arithmetic_findings(Page("a.md", text, lang))]


@pytest.mark.parametrize("text", WRONG)
def test_wrong_arithmetic_is_reported_once(repo, text):
    assert repo.write({"a.md": text}).codes("a.md") == ["arithmetic"]


@pytest.mark.parametrize("text", NOT_WRONG)
def test_right_or_doubtful_arithmetic_is_not(text):
    assert warnings(text) == []


def test_the_language_decides_what_a_figure_is():
    assert warnings("1.500 + 500 = 2.000", "vi") == []
    assert warnings("1.500 + 500 = 2.000", "en") == ["`1.500 + 500 = 2.000` cannot be right: the left side is 501.5"]
    assert len(warnings("đúng 1.780/1.800≈97,89%;", "vi")) == 1


def test_real_reports_give_no_warning(shared):
    pages = [*(shared / "data/reports").rglob("*.md"), *(shared / "seeds").iterdir()]
    found = {page: warnings(page.read_text("utf-8"), "vi" if page.name.startswith("004") else "en") for page in pages}
    assert len(found) > 30
    assert {page: messages for page, messages in found.items() if messages} == {}
