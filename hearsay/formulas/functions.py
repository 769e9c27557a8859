"""The table of functions that formulas may call."""

from collections.abc import Callable
from typing import NamedTuple


class Function(NamedTuple):
    """A function of formulas. Its signature and the first paragraph of its docstring make its line in the manual.

    Arguments arrive as formulas hold them: numbers, text, lists, costs and score sets. The function coerces them with
    `values.as_number` and `values.as_numbers`, and raises ValueError or TypeError for what it cannot compute.
    """

    call: Callable[..., object]
    is_closed_form: bool = False  # needs no file or score set, so a calculator may call it on live inputs
    keeps_unit: bool = False  # its result is in the unit of its arguments

    @property
    def signature(self) -> str:
        """The parameters with their defaults, without annotations: `(scores, convention='nearest')`."""
        import inspect

        signature = inspect.signature(self.call)
        parameters = [parameter.replace(annotation=parameter.empty) for parameter in signature.parameters.values()]
        return str(inspect.Signature(parameters))


def find_function(name: str) -> Function | None:
    from hearsay.formulas.basic_functions import FUNCTIONS

    return FUNCTIONS.get(name) or all_functions().get(name)


def all_functions() -> dict[str, Function]:
    from hearsay.formulas import basic_functions
    from hearsay.formulas.scoring import table as scoring_functions

    return basic_functions.FUNCTIONS | scoring_functions.FUNCTIONS
