"""`try` fences: general calculators and the cost explorer."""
