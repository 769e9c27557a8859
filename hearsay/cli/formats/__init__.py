"""The commands' output formats."""
