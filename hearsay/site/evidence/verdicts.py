"""A gate or bands, rule by rule. They are read back from a name's text, which is all that the lock keeps of them."""

import ast
import re
from functools import lru_cache
from typing import NamedTuple

from hearsay.formulas.parse import parse_formula

_STATUS = "passed|failed|not run|undecided"
_GATE = re.compile(rf"({_STATUS}) \((.*\))", re.DOTALL)
_RULE = re.compile(rf"(.+?): ({_STATUS})(?:, margin ([-+][\w.+-]+))?(?:( \()|(\)*)(?:[;,] |\]?\Z))", re.DOTALL)


class Rule(NamedTuple):
    path: tuple[str, ...]  # the groups that it is in, and its own name
    status: str
    margin: str


class Verdicts(NamedTuple):
    status: str  # of a gate; bands have none
    rules: list[Rule]

    def cited_by(self, formula: str) -> list[Rule]:
        """The rules that a formula names, else those that explain the outcome."""
        words = _words_in(formula)
        named = [rule for rule in self.rules if words.issuperset(rule.path)]
        groups = {rule.path[:-1] for rule in named}
        telling = ("passed",) if not self.status else () if self.status == "passed" else (self.status,)
        own = [rule for rule in self.rules if len(rule.path) == 1 and rule.status in telling]
        return [rule for rule in named if rule.path not in groups] or own

    def is_cited_by(self, formula: str) -> bool:
        return any(rule.path[0] in _words_in(formula) for rule in self.rules)


@lru_cache(maxsize=256)
def verdicts_in(shown: str) -> Verdicts | None:
    gate = _GATE.fullmatch(shown)
    if not (gate or shown.startswith("[")):
        return None
    text, position, rules = gate[2] if gate else shown[1:], 0, []
    groups: list[str] = []
    while rule := _RULE.match(text, position):
        rules.append(Rule((*groups, rule[1]), rule[2], rule[3] or ""))
        groups = [*groups, rule[1]] if rule[4] else groups[: max(0, len(groups) - len(rule[5]))]
        position = rule.end()
    return Verdicts(gate[1] if gate else "", rules) if rules and position == len(text) else None


@lru_cache(maxsize=4096)
def _words_in(formula: str) -> frozenset[object]:
    """The keys and fields that a formula asks for."""
    nodes = list(ast.walk(parse_formula(formula).tree))
    keys = [node.value for node in nodes if isinstance(node, ast.Constant)]
    return frozenset([*keys, *(node.attr for node in nodes if isinstance(node, ast.Attribute))])
