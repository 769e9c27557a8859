"""The hearsay command and its output formats."""
