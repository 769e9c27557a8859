"""TeX, drawn as MathML."""
