"""Reading cited files: a selector gives values, each with its place."""
