"""Bindings as authors write them: `TARGET`, `TARGET = FORMULA` or `= FORMULA`."""

import re

from hearsay.check.results import Binding
from hearsay.core.findings import Problem
from hearsay.markdown.page import Page
from hearsay.sources.targets import is_url, parse_target

_FORMULA_START = re.compile(r"(?:^|\s)=")
# A formula has `#` only in quotes, and a lone `=` only in brackets.
_TARGET_FIRST = re.compile(r"""(?!=)(?:[^'"#]*#|(?:[^'"(]|\([^()'"]*\))*?\s=(?!=))""")


def is_target(written: str) -> bool:
    """Where a formula may do without its `=`: whether this starts with a target instead."""
    return _TARGET_FIRST.match(written) is not None


def split_binding(written: str) -> tuple[str, str]:
    """The target and the formula, either of which may be empty. A space before `=` starts the formula."""
    target, *formula = _FORMULA_START.split(written.strip(), maxsplit=1)
    if not (formula[0] if formula else target).strip():
        raise Problem("bad-formula", "the formula is empty" if formula else "the binding is empty")
    return target.strip(), "".join(formula).strip()


def without_strings(formula: str) -> str:
    """So that a `/` or a word in a quoted target is not taken for the formula's own."""
    return re.sub(r"'[^']*'|\"[^\"]*\"", "", formula)


def make_binding(target: str, formula: str, where: Page | str) -> Binding:
    """`where` is the page that holds the binding, or the folder of the settings."""
    folder, own_path = (where, "") if isinstance(where, str) else (where.folder, where.path)
    values = None if isinstance(where, str) else where.meta.get("values")
    has_target = not formula or not (target in ("", "#") or is_url(target))
    return Binding(parse_target(target, folder, own_path) if has_target else None, formula, folder, values)


def parse_binding(written: str, where: Page | str) -> Binding:
    return make_binding(*split_binding(written), where)
