"""One reader per file format: a selector gives values, each with its line."""
