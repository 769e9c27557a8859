"""The form in which a table's figures are written, for a cell that has none yet."""

from collections import Counter
from collections.abc import Iterable

from hearsay.core.figures import find_figures
from hearsay.core.placeholders import form_like, form_of, with_digits
from hearsay.markdown.prose import Cell


def forms_among(cells: Iterable[Cell], decimal_mark: str) -> list[str]:
    """The commonest first. Forms that differ only in how many whole digits they have are one."""
    texts = [cell.text for cell in cells]
    written = _forms_of((text for text in texts if "?" not in text), decimal_mark)
    # In a table that is not filled yet, the placeholders show the form.
    marked = (form for text in texts if "?" in text or ".x" in text.lower() if (form := form_of(text)) != "?")
    return written or _forms_of(map(with_digits, marked), decimal_mark)


def _forms_of(texts: Iterable[str], decimal_mark: str) -> list[str]:
    forms: dict[tuple[object, ...], str] = {}
    counts: Counter[tuple[object, ...]] = Counter()
    for text in texts:
        figures = find_figures(text, decimal_mark, clocks=True)
        if not figures or figures[0].start or figures[0].bound:
            continue
        ends = [figure.start for figure in figures[1:]] + [len(text)]
        shape = tuple(
            (len(figure.digits.fraction), bool(figure.power), text[figure.digits_end : end])
            for figure, end in zip(figures, ends, strict=True)
        )
        counts[shape] += 1
        # The longest shows how thousands are grouped, and whether a gain has its `+`.
        forms[shape] = max(forms.get(shape, ""), form_like(text, figures), key=len)
    return [forms[shape] for shape, _ in counts.most_common()]


def joined_forms(forms: list[str], formula: str) -> str:
    """The form of a cell with several figures, where no other cell shows one."""
    return (" ± " if "std(" in formula or "sem(" in formula else "–" if len(forms) == 2 else " / ").join(forms)
