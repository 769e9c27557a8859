"""The scoring core's functions, as formulas call them."""
