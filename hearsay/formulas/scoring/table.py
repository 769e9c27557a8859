"""The scoring core's functions in formulas. NumPy is imported only when one of them is given a score set."""

import inspect
from types import ModuleType

from hearsay.formulas.functions import Function
from hearsay.formulas.scoring import comparisons as scoring_comparisons
from hearsay.formulas.scoring import readouts as scoring_readouts
from hearsay.formulas.scoring.arguments import checked
from hearsay.scoring import cost as costs
from hearsay.scoring import robustness
from hearsay.scoring.cost import Cost


def cost(prior: float, false_alarm: float, miss: float) -> Cost:
    """A cost made on the spot, from the prior share of positives and the price of each error."""
    return Cost(prior=prior, false_alarm=false_alarm, miss=miss)


def _functions_of(module: ModuleType, *, is_closed_form: bool) -> dict[str, Function]:
    return {
        name: Function(checked(function), is_closed_form)
        for name, function in vars(module).items()
        if inspect.isfunction(function)
        and function.__module__ == module.__name__
        and not name.startswith("_")
        and function is not costs.require
    }


FUNCTIONS = {
    "cost": Function(checked(cost), is_closed_form=True),
    **_functions_of(costs, is_closed_form=True),
    **_functions_of(robustness, is_closed_form=True),
    **_functions_of(scoring_readouts, is_closed_form=False),
    **_functions_of(scoring_comparisons, is_closed_form=False),
}
