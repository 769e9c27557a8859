"""The fields of a cost or of a function's result."""

from hearsay.formulas.values import field_names, kind_of, plain


def field_of(value: object, name: str) -> object:
    if name not in field_names(value):
        raise ValueError(f"there is no field `{name}` in {kind_of(value)}")
    return plain(getattr(value, name))
