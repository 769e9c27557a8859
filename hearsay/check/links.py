"""Which of a page's links are citations, and whether the others lead anywhere."""

import re

from hearsay.check.docs_links import is_left_to_host
from hearsay.check.judge import times_in
from hearsay.check.results import Binding, Claim, PlainLink
from hearsay.check.values.bindings import make_binding
from hearsay.check.values.evaluator import Evaluator
from hearsay.core.figures import DASHES, SPACES, SUPERSCRIPTS, Figure, find_figures, is_word_character
from hearsay.core.findings import Finding, Problem
from hearsay.core.lazy import lazy_pattern
from hearsay.core.placeholders import form_of
from hearsay.core.signs import sign_before
from hearsay.markdown.page import Page
from hearsay.markdown.scan import Link
from hearsay.project.outputs import outputs_among
from hearsay.project.project import is_markdown
from hearsay.project.settings import covers
from hearsay.sources.catalogue import Catalogue
from hearsay.sources.formats.markdown_files import find_section
from hearsay.sources.targets import Target, is_url, parse_target

_EMPHASIS = "*_`~"
_EMPHASIS_AND_CURRENCY = _EMPHASIS + "\\$€£¥"  # a dollar may be escaped
_TOUCHING_AFTER = re.compile(
    rf"[*_`]*(?:[{SPACES}]?(?:(?:\$(?:\\,)?)?\\?[%％]|&#37;|&percnt;)|&nbsp;%|[0-9]|[.,][0-9]|(?:B|pp|[eE][-+]?[0-9]+)(?![^\W_])"
    rf"|[{SPACES}$]*(?:[×x·]|\\times|\\cdot|&times;)[{SPACES}]?10(?:\^[-−+{{}}0-9]+|[{SUPERSCRIPTS}]+|<sup>[^<]*</sup>))"
)
_FORGE_PAGE = lazy_pattern(r"\.\./\.\./(?:issues|pulls?|releases|wiki|discussions|actions|commits?|compare)(?:/|\Z)")
_SIGN_ENTITY = lazy_pattern(r"&(?:minus|ndash|plus|#8722|#x2212|#45);\Z")
_BARE_FORMULA = lazy_pattern(r"(?=.*(?<![\w.])(?<!\w )x(?![\w]|-[a-z]))(?=.*[-+*/<>=(])(?!.*[^\W\d]{2} [^\W\d]).*")
_DETACHED_SIGN = lazy_pattern(rf"\s*(?:[{DASHES}]\s+|[—≠]\s*)\Z")


def sort_links(
    page: Page, evaluator: Evaluator, docs_dir: str | None
) -> tuple[list[Claim], list[PlainLink], list[Finding]]:
    """The citations, the ordinary links and their warnings. The first rule of docs/citations.md that fits decides.

    `docs_dir` is given for a page in it.
    """
    catalogue = evaluator.catalogue
    claims, plain = [], []
    findings: list[Finding] = []
    faults: list[tuple[Link, Target, Problem | None, Problem | None]] = []
    for link in page.scan.links:
        _, _, _, _, text, written, title, is_image = link
        title = title.strip()
        if title[:1] == "=" and not is_image:
            claims.append(_with_formula(page, link, title[1:].strip()))
            continue
        if is_url(written) or not written:
            continue
        target = parse_target(written, page.folder, page.path)
        is_ordinary = is_image or title == "link"
        form = "" if is_ordinary or target.kind not in ("pointer", "name", "narrowed") else form_of(text)
        if form and link_kind(form, [], target, catalogue) == "citation":
            claims.append(_claim(page, link, [], Binding(target))._replace(form=form))
            continue
        figures = [] if is_ordinary else find_figures(text, page.decimal_mark)
        if not (figures or is_ordinary):
            figures = times_in(text, page, Binding(target), evaluator)
        if title and not is_ordinary and target.kind == "pointer" and _BARE_FORMULA.fullmatch(title):
            stray = Problem("unchecked", f"the title of `{text}` looks like a formula", "start it with `=`")
            findings.append(stray.finding(page.place(link.start, link.end)))
        if figures and written[0] == "#" and '"=' in written:
            help = "put a plain space before the title, not a no-break space"
            stray = Problem("unchecked", f"the formula of `{text}` is part of its target", help)
            findings.append(stray.finding(page.place(link.start, link.end)))
            continue
        is_own_anchor = written[0] == "#" and target.kind in ("section", "lines")
        verdict = link_kind(text, figures, target, catalogue) if figures and not is_own_anchor else "ordinary"
        if verdict == "citation" and docs_dir is not None and _is_to_section_in(docs_dir, target):
            from hearsay.markdown.non_figures import is_software_version

            verdict = "ordinary" if all(is_software_version(figure, text) for figure in figures) else verdict
        if verdict == "citation":
            claims.append(_claim(page, link, figures, Binding(target)))
            continue
        is_there = catalogue.tree.exists(target.path)
        plain.append(PlainLink(link, target, is_there))
        may_be_dead = not is_there or bool(target.selector)
        if may_be_dead and docs_dir is not None:
            may_be_dead = not is_left_to_host(written, target, page, docs_dir, catalogue.tree)
        problem = dead_link(target, catalogue) if may_be_dead else None
        unchecked = _unchecked(link, target) if verdict == "unchecked" else None
        if target.kind == "pointer" and not is_ordinary:
            unchecked = _spelled_out(link)
        if problem or unchecked:
            faults.append((link, target, problem, unchecked))
    if docs_dir is not None and not claims:  # `[step 2](a.md#setup)` is then just a link between two pages
        faults = [fault for fault in faults if fault[2] or not _is_to_section_in(docs_dir, fault[1])]
    if not faults:
        return claims, plain, findings
    # A clone lacks the git-ignored files, and must give the same findings as the machine that has them.
    outputs = outputs_among((target.path for _, target, dead, _ in faults if dead), catalogue.tree)
    for link, target, dead, unchecked in faults:
        if problem := dead if dead and target.path not in outputs else unchecked:
            findings.append(problem.finding(page.place(link.start, link.end)))
    return claims, plain, findings


def _is_to_section_in(folder: str, target: Target) -> bool:
    return target.kind == "section" and covers([folder], target.path)


def dead_link(target: Target, catalogue: Catalogue) -> Problem | None:
    """The warning for an ordinary link, if its file or selector is not there. `../../issues/3` is GitHub's."""
    if target.kind == "section" and (target.slug == "top" or target.slug.startswith(("fn:", "fnref:", "__"))):
        target = Target(target.path)  # browsers and Material make these anchors
    if _FORGE_PAGE.match(target.path):
        return None
    try:
        catalogue.refer(target)
    except Problem as problem:
        if problem.code in ("missing-source", "outside-root", "bad-selector"):
            return Problem("dead-link", problem.message, problem.help)
    return None


def link_kind(text: str, figures: list[Figure], target: Target, catalogue: Catalogue) -> str:
    if target.kind in ("pointer", "narrowed"):
        return "citation"
    if target.kind == "name":
        try:
            return "ordinary" if catalogue.module(target.path).definition(target.selector) else "citation"
        except Problem:
            return "citation"
    has_decimal = any(figure.is_decimal_or_percent for figure in figures)
    starts_with_figure = not text[: figures[0].start].strip()
    if target.is_weak:
        if repeats_anchor(text, figures, target, catalogue):
            return "ordinary"
        return "citation" if starts_with_figure or has_decimal else "unchecked"
    is_alone = len(figures) == 1 and starts_with_figure and not text[figures[0].end :].strip()
    if is_alone and catalogue.file(target.path).has_keys:
        return "citation"
    if target.kind == "other" and target.path.lower().endswith((".pdf", ".html", ".htm")):
        return "ordinary"
    if target.kind == "other" and starts_with_figure:
        return "unchecked"
    return "unchecked" if has_decimal and (is_alone or not is_markdown(target.path)) else "ordinary"


def repeats_anchor(text: str, figures: list[Figure], target: Target, catalogue: Catalogue) -> bool:
    """Whether the text's numbers only name the place that it links to."""
    if any(figure.sign or figure.bound for figure in figures):
        return False
    if target.kind == "lines":
        return all(not figure.exponent and figure.units in target.line_range for figure in figures)
    bare = (figure.digits.whole + figure.digits.fraction for figure in figures)
    if not all(re.search(rf"(?<![^\W_]){digits}(?![0-9])", target.slug) for digits in bare):
        return False
    try:
        title = find_section(catalogue.page(target.path), target).title
    except Problem:
        return True
    # An anchor has lost its points and signs: `2.5` is not the number of the heading `Epoch 25`.
    return all(text[figure.digits_start : figure.end] in title for figure in figures if figure.exponent)


def _unchecked(link: Link, target: Target) -> Problem:
    cite = "start the text with the figure" if target.is_weak else "add a selector such as `#/key` or `#L12`"
    help = f'to cite it, {cite}; for an ordinary link, add the title "link"'
    return Problem("unchecked", f"`{link.text}` holds a figure, but this link does not check it", help)


def _spelled_out(link: Link) -> Problem | None:
    """`[three](m.json#/n)` is checked only with a formula. `one` is as likely a pronoun."""
    from hearsay.check.words import is_number_word

    if (word := link.text.partition(" ")[0].lower()) == "one" or not is_number_word(word):
        return None
    help = 'to cite it, add a title such as "= x" or "= len(x)"; for an ordinary link, add the title "link"'
    return Problem("unchecked", f"`{link.text}` spells out a number, but this link does not check it", help)


def _with_formula(page: Page, link: Link, formula: str) -> Claim:
    binding = make_binding(link.target, formula or "=", page)
    claim = _claim(page, link, find_figures(link.text, page.decimal_mark), binding)
    if not formula:
        return claim._replace(flaw=Problem("bad-formula", "the formula is empty"))
    if form := form_of(link.text):
        claim = claim._replace(figures=[], form=form)
    return claim._replace(url=link.target) if is_url(link.target) else claim


def _claim(page: Page, link: Link, figures: list[Figure], binding: Binding) -> Claim:
    flaw = None
    if figures and (stray := _stray_mark(page.text, link, figures, binding.target)):
        message = f"`{stray}` is not part of the figure in `{link.text}`, though a reader takes it to be"
        flaw = Problem("bad-figure", message, "write it inside the link, right beside the digits")
    start, end, text_start, text_end, text, _, _, _ = link
    return Claim(page, "link", start, end, text_start, text_end, text, figures, binding, "", flaw)


def _stray_mark(markdown: str, link: Link, figures: list[Figure], target: Target | None) -> str:
    """A sign, digit, scale or percent sign that touches the link from outside, and so changes what a reader sees."""
    if figures[-1].digits_end == len(link.text) and (after := _TOUCHING_AFTER.match(markdown, link.end)):
        return after[0].strip(_EMPHASIS + SPACES)
    if figures[0].start:
        detached = _DETACHED_SIGN.match(link.text[: figures[0].start])
        return detached[0].strip() if detached else ""
    before = markdown[max(0, link.start - 16) : link.start].rstrip(_EMPHASIS_AND_CURRENCY)
    if not before or before[-1].isspace():
        if figures[0].sign or not ("inus" in before or "egative" in before or "−" in before):
            return ""
        words = re.sub(f"[{re.escape(_EMPHASIS_AND_CURRENCY)}]", "", markdown[max(0, link.start - 60) : link.start])
        return sign_before(words, target.selector if target else "").strip()
    if entity := _SIGN_ENTITY.search(before):
        before = before[: entity.start()] + "−"
    if before[-1] in DASHES + "+":
        # After a figure, a word or another citation, a dash is a range or a hyphen.
        previous = before[:-1].removesuffix("\\").rstrip(_EMPHASIS)[-1:]
        return "" if previous and (is_word_character(previous) or previous in ")]%×-/+") else before[-1]
    return before[-1] if re.search(r"[0-9][.,]?\Z", before) else ""
