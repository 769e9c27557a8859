"""Parse and interpret formulas. Sources and settings reach them through a scope."""
