"""Commands that write to the project: fix, lock, adopt and init."""
